// Sprites, bullets and fonts from an image, or from a file that describes one.
#include "app/project/art_file.h"
#include "app/project/files.h"
#include "app/project/numbered_files.h"
#include "core/authoring/sheets/bmfont_file.h"
#include "core/authoring/sheets/ink.h"
#include "core/authoring/sheets/look_guess.h"
#include "core/authoring/sheets/proposal.h"
#include "core/base/file_system.h"
#include "core/bullet/bullet.h"
#include "core/fields/declare.h"
#include "core/sheet/frame_name.h"
#include "core/sheet/sheet_file.h"
#include "core/sprite/sprite.h"

namespace shotglass {
namespace {

/// A font with only one page may also have it under its own name.
std::string pageOfFont(const std::string& font, const std::string& named, bool isTheOnly) {
    const std::string namesake = pathText(diskPath(font).filename().replace_extension(".png"));
    const auto pathOf = [&](const std::string& name) { return joinPath(folderOf(font), name); };
    const auto exists = [&](const std::string& name) { return fileExists(pathOf(name)) && !isFolder(pathOf(name)); };
    return absolutePath(pathOf(findPageImage(named, isTheOnly ? namesake : "", exists)));
}

/// A new preset that refers to an image, to be saved at `presetPath`.
template <class Preset>
class PresetOfImage {
public:
    PresetOfImage(const ArtFile& file, std::string savedAt)
        : loader(file.loader),
          presetPath(std::move(savedAt)), made{presetName(file.path), defaultDocument(Preset::kind)} {}

    /// Makes the preset refer to an image, and gives that image.
    PicturePtr use(const std::string& image) {
        set(&Preset::image, referenceTo(presetPath, image));
        PicturePtr picture = loader.picture(image);
        warn(picture->warnings);
        return picture;
    }
    void useAsProposed(const std::string& image) {
        const Proposal proposal = proposalFor(Preset::kind, use(image));
        setAll(proposal.fields);
        if (!proposal.summary.empty())
            warn({proposal.summary});
    }
    void useFramesOf(const ArtFile& file) {
        const std::string image = imageOrItsRun(loader, file.path);
        useAsProposed(image);
        if (image == file.path)
            return;
        const std::string family = FrameName(fileName(*loader.partsOf(image).found.begin())).family();
        made.name = family.empty() ? fileName(folderOf(absolutePath(image))) : family;
        if (!isFolder(file.path))
            warn({"it was taken for the first of " + std::to_string(loader.picture(image)->cells.size()) +
                  " numbered frames"});
    }
    template <class Member>
    void set(Member member, const Value& value) {
        made.document = made.document.with(pointerTo(member), value);
    }
    void setAll(const Value& fields) {
        for (const auto& [key, value] : fields.members())
            made.document = made.document.with(childPointer("", key), value);
    }
    void warn(const std::vector<std::string>& messages) {
        made.warnings.insert(made.warnings.end(), messages.begin(), messages.end());
    }

    /// The preset with the fields that have been set so far.
    std::shared_ptr<const Preset> preset() const {
        return loader.link(presetPath, made.document)->template as<Preset>();
    }
    /// Throws if the image does not fit such a preset.
    std::vector<Imported> checked() {
        const LoadedPtr linked = loader.link(presetPath, made.document);
        for (const Problem& problem : linked->problems)
            if (!problem.isWarning())
                throw Error("cannot become a " + std::string(Preset::kind) + ": " + problem.place + " " +
                            problem.message);
        made.document = linked->document;
        return {made};
    }

private:
    Loader& loader;
    std::string presetPath;
    Imported made;
};

} // namespace

std::vector<Imported> importBullet(const ArtFile& file, const std::string& presetPath) {
    constexpr int widestAtFirst = 64;
    PresetOfImage<Bullet> bullet(file, presetPath);
    bullet.useFramesOf(file);
    bullet.setAll(guessBulletLook(*bullet.preset()));
    bullet.set(&Bullet::size, std::min(bullet.preset()->frameSize().x, widestAtFirst));
    const double scale = bullet.preset()->size / bullet.preset()->frameSize().x;
    // A file gives its pivot as a share of the frame, with few digits.
    bullet.set(&Bullet::pivot, glm::round(bullet.preset()->filePivot() * scale * 100.0) / 100.0 + 0.0);
    const bool isParticle = bullet.preset()->alphaShades || bullet.preset()->shading.depth > 0;
    bullet.set(&Bullet::ramp, isParticle ? "stock:flame" : "stock:molten");
    return bullet.checked();
}

std::vector<Imported> importSprite(const ArtFile& file, const std::string& presetPath) {
    PresetOfImage<Sprite> sprite(file, presetPath);
    sprite.useFramesOf(file);
    const Int2 size = sprite.preset()->frameSize();
    const int longer = std::max(size.x, size.y);
    if (longer > limits::spriteSide)
        throw Error(sizeInWords(size) + " is past the limit of " + std::to_string(limits::spriteSide) +
                    " pixels a side for a sprite; scale it down, or import it as another kind");
    // About the size of a ship in the arena.
    sprite.set(&Sprite::cell, std::clamp(64 / longer, 1, 8));
    return sprite.checked();
}

std::vector<Imported> importFont(const ArtFile& file, const std::string& presetPath) {
    PresetOfImage<Font> font(file, presetPath);
    if (!isBmFont(file.bytes)) {
        font.useAsProposed(file.path);
        return font.checked();
    }
    BmFontFile read = readBmFont(file.bytes);
    std::vector<PicturePtr> pages;
    Value::Array laterPages;
    for (const std::string& name : read.pages) {
        const std::string path = pageOfFont(file.path, name, read.pages.size() == 1);
        if (!pages.empty())
            laterPages.emplace_back(referenceTo(presetPath, path));
        pages.push_back(pages.empty() ? font.use(path) : file.loader.picture(path));
    }
    clearOpaqueGround(read, pages);
    font.setAll(cuttingFields(read.font));
    font.set(&Font::pages, laterPages);
    font.set(&Font::kerning, encoded(&Font::kerning, read.font.kerning));
    font.warn(read.warnings);
    return font.checked();
}

} // namespace shotglass
