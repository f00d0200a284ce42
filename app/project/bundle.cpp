#include "app/project/bundle.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "core/bulletml/script.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::string imageBytes(Loader& loader, const std::string& path) {
    const PicturePtr picture = loader.picture(path);
    // A rewritable picture may hold strokes that are not saved yet.
    return isStock(path) || picture->rewritable ? pngBytes(*picture->first())
                                                : loader.host.read(path, limits::imageFileBytes);
}

/// Copies presets and all that they use into a FileSet, each once.
class Bundler {
public:
    Bundler(Loader& presets, bool withStock) : loader(presets), copyStock(withStock) {}

    void copyPreset(const std::string& from, const std::string& to) {
        Value document = loader.require(from)->document;
        for (const Link& link : linksOf(document)) {
            const std::string source = resolvePath(from, link.target);
            if (copyStock || !isStock(source))
                document = document.with(link.pointer, referenceTo(to, placeOf(source, *link.field)));
        }
        files[to] = documentText(document);
    }

    FileSet files;

private:
    /// Where the copy of a file lies, which is made if there is none yet.
    std::string placeOf(const std::string& source, const Field& link) {
        const Kind* kind = findKind(link.kind);
        const bool isScript = link.sort == Field::Sort::Script;
        std::string& place = placed[{source, kind}];
        if (!place.empty())
            return place;
        std::string name = fileName(source);
        if (isStock(source))
            name += kind ? "." + kind->name + ".json" : ".png";
        const std::string folder = (kind ? kind->plural() : isScript ? "scripts" : "images") + "/";
        place = folder + name;
        for (int number = 2; files.contains(place); ++number)
            place = joinPath(folder + std::to_string(number), name);
        if (kind) {
            files[place] = ""; // Takes the name before what the preset uses can.
            copyPreset(source, place);
        } else {
            files[place] = isScript ? loader.script(source)->text : imageBytes(loader, source);
        }
        return place;
    }

    Loader& loader;
    bool copyStock;
    std::map<std::pair<std::string, const Kind*>, std::string> placed;
};

} // namespace

FileSet bundle(Loader& loader, const std::string& preset, const std::string& name, bool copyStock) {
    Bundler bundler(loader, copyStock);
    bundler.copyPreset(preset, name);
    return std::move(bundler.files);
}

} // namespace shotglass
