#include "app/project/import.h"
#include "app/project/art_file.h"
#include "app/project/numbered_files.h"
#include "app/project/unknown_format.h"
#include "core/authoring/importers/gradient_file.h"
#include "core/authoring/importers/palette_file.h"
#include "core/authoring/importers/ramp_fit.h"
#include "core/authoring/importers/text_lines.h"
#include "core/authoring/sheets/bmfont_file.h"
#include "core/base/text.h"
#include "core/bullet/bullet.h"
#include "core/bulletml/script.h"
#include "core/fields/declare.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/image_file.h"
#include "core/palette/palette.h"
#include "core/pattern/pattern.h"
#include "core/pattern/script_trial.h"
#include "core/preset/paths.h"
#include "core/sheet/sheet_file.h"
#include "core/sprite/sprite.h"

namespace shotglass {
namespace {

/// Only decoding tells whether a file with no signature of ours is an image.
void requireOtherImage(const ArtFile& file) {
    if (textHeading(file.bytes).beginsWith("{"))
        throw Error("this is JSON, but not a sheet's from Aseprite, TexturePacker or Piskel; a preset is opened as it "
                    "is, with no import, and colours are imported from a GIMP palette (.gpl) or a PNG");
    try {
        // An SVG that only defines a gradient draws nothing.
        const Picture picture = file.decoded();
        if (std::ranges::all_of(picture.first()->pixels, [](Color pixel) { return pixel.a == 0; }))
            throw UnknownFormat(file.bytes);
    } catch (const UnknownFormat&) {
        throw UnknownFormat(file.bytes, "an image, a palette, a gradient, a packed sheet, a BMFont or BulletML",
                            "save a picture as PNG, a palette as GIMP's .gpl or Adobe's .ase, and a gradient as "
                            "GIMP's .ggr");
    }
}

std::vector<Imported> importPalette(const ArtFile& file, const std::string& /*presetPath*/) {
    PaletteFile read;
    if (isPaletteFile(file.bytes, file.path))
        read = readPaletteFile(file.bytes, file.path);
    else if (isAseprite(file.bytes))
        read.colors = readAsepritePalette(file.bytes);
    if (read.colors.empty()) {
        const Picture picture = file.decoded();
        read = {colorsOfPicture(picture), picture.warnings};
    }
    Value::Array colors;
    for (const Color color : read.colors)
        colors.emplace_back(color.text());
    const Value document = defaultDocument(Palette::kind).with(pointerTo(&Palette::colors), colors);
    return {{presetName(file.path), document, read.warnings}};
}

std::vector<Imported> importRamps(const ArtFile& file, const std::string& /*presetPath*/) {
    if (isGradientFile(file.bytes)) {
        const std::vector<GradientFile> gradients = readGradientFile(file.bytes);
        std::vector<Imported> ramps;
        ramps.reserve(gradients.size());
        for (const GradientFile& gradient : gradients)
            ramps.push_back({gradients.size() > 1 && !gradient.name.empty() ? gradient.name : presetName(file.path),
                             rampDocument(gradient.stops), gradient.warnings});
        return ramps;
    }
    const Picture picture = file.decoded();
    const std::vector<int> rows = distinctRows(*picture.first());
    std::vector<Imported> all;
    all.reserve(rows.size());
    for (const int row : rows)
        all.push_back({presetName(file.path) + (rows.size() > 1 ? "-" + std::to_string(row) : ""),
                       rampDocument(stopsOfRow(*picture.first(), row))});
    all.front().warnings = picture.warnings;
    if (picture.frames.size() > 1)
        all.front().warnings.emplace_back("only the rows of the first frame were read");
    return all;
}

/// A pattern that runs a script, from the top of an upright playfield.
std::vector<Imported> importScript(const ArtFile& file, const std::string& presetPath) {
    constexpr double restSeconds = 2;
    const ScriptPtr script = Loader(file.loader.host).script(file.path);
    const ScriptTrial& trial = trialOf(script);
    if (trial.fault)
        throw Error(*trial.fault);
    Pattern pattern{.layers = {{.type = PatternLayer::Type::Script, .hueStep = -25}}};
    pattern.duration = std::max(pattern.duration, std::ceil(toSeconds(trial.lastShotTick)) + restSeconds);
    pattern.usePlayfield(playfields().front());
    Problems none;
    const Value json = encoded(pattern).with("/shotglass", formatVersion).with("/kind", Pattern::kind);
    return {{presetName(file.path),
             toDocument(json, none)
                 .with(pointerTo(&Pattern::layers, 0, &PatternLayer::bullet), "stock:petal")
                 .with(pointerTo(&Pattern::layers, 0, &PatternLayer::source), referenceTo(presetPath, file.path))}};
}

/// How an artist's file becomes presets of one kind.
struct Importer {
    std::string kind;
    std::vector<Imported> (*read)(const ArtFile& file, const std::string& presetPath);
    /// Whether a file is of the format, other than an image, that this kind is made from. Palettes are asked last.
    bool (*isOwnFormat)(std::string_view bytes) = nullptr;
    bool takesImages = true;
};

/// An image becomes the first unless the user says otherwise.
const std::vector<Importer>& importers() {
    static const std::vector<Importer> all{
        {.kind = Sprite::kind, .read = importSprite, .isOwnFormat = isSheetFile},
        {.kind = Bullet::kind, .read = importBullet, .isOwnFormat = isSheetFile},
        {.kind = Palette::kind, .read = importPalette},
        {.kind = Ramp::kind, .read = importRamps, .isOwnFormat = isGradientFile},
        {.kind = Font::kind, .read = importFont, .isOwnFormat = isBmFont},
        {.kind = Pattern::kind, .read = importScript, .isOwnFormat = isBulletml, .takesImages = false},
    };
    return all;
}

const Importer* findImporter(const std::string& kind) {
    const auto found = std::ranges::find(importers(), kind, &Importer::kind);
    return found == importers().end() ? nullptr : &*found;
}

std::vector<std::string> possibleKinds(const ArtFile& file) {
    if (!isStock(file.path) && isFolder(file.path))
        return {Sprite::kind, Bullet::kind};
    std::vector<std::string> kinds;
    for (const Importer& importer : importers())
        if (importer.isOwnFormat && importer.isOwnFormat(file.bytes))
            kinds.push_back(importer.kind);
    // A colour table has no signature, so any other file of its length passes for one too.
    if (kinds.empty() && isPaletteFile(file.bytes, file.path))
        return {Palette::kind};
    if (!kinds.empty())
        return kinds;
    if (!hasImageSignature(file.bytes))
        requireOtherImage(file);
    for (const Importer& importer : importers())
        if (importer.takesImages)
            kinds.push_back(importer.kind);
    return kinds;
}

} // namespace

std::vector<std::string> kindsWithImporter() {
    std::vector<std::string> names;
    for (const Importer& importer : importers())
        names.push_back(importer.kind);
    return names;
}

std::vector<std::string> importableKinds(Loader& loader, const std::string& file) {
    return naming(file, [&] { return possibleKinds(ArtFile(loader, file)); });
}

std::vector<std::string> withoutPartsOfOthers(Loader& loader, std::vector<std::string> files) {
    std::set<std::string> parts;
    for (const std::string& file : files) {
        if (parts.contains(file))
            continue;
        try {
            const std::string image = imageOrItsRun(loader, file);
            if (image != file || isSheetFile(ArtFile(loader, file).bytes))
                loader.picture(image);
            std::ranges::remove_copy(loader.partsOf(image).found, std::inserter(parts, parts.end()), file);
        } catch (const Error&) {
            // Importing it will say what is wrong.
            continue;
        }
    }
    std::erase_if(files, [&](const std::string& file) { return parts.contains(file); });
    return files;
}

std::vector<Imported> importFile(Loader& loader, const std::string& file, const std::string& kind,
                                 const std::string& presetPath) {
    return naming(file, [&] {
        const ArtFile art(loader, file);
        const std::vector<std::string> possible = possibleKinds(art);
        if (std::ranges::find(possible, kind) == possible.end())
            throw Error("cannot become a " + kind + ", only a " + join(possible, " or a "));
        return findImporter(kind)->read(art, presetPath);
    });
}

} // namespace shotglass
