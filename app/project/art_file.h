#pragma once
#include "app/project/files.h"
#include "app/project/import.h"
#include "core/preset/paths.h"

namespace shotglass {

/// An artist's file. Stock art and a folder of numbered images have no bytes.
struct ArtFile {
    ArtFile(Loader& owner, const std::string& file)
        : loader(owner), path(file),
          bytes(isStock(file) || isFolder(file) ? "" : owner.host.read(file, limits::imageFileBytes)) {}

    /// Decodes the file afresh, since the loader may remember an earlier state of a file that nothing watches.
    Picture decoded() const { return isStock(path) ? *loader.picture(path) : loader.host.decodeImage(bytes); }

    Loader& loader;
    std::string path;
    std::string bytes;
};

// The presets that go on using an image: the file itself, the run that it begins, or a BMFont's page.
std::vector<Imported> importSprite(const ArtFile& file, const std::string& presetPath);
std::vector<Imported> importBullet(const ArtFile& file, const std::string& presetPath);
std::vector<Imported> importFont(const ArtFile& file, const std::string& presetPath);

} // namespace shotglass
