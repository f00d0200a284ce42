// The commands that take an artist's files.
#include "app/cli/commands.h"
#include "app/project/files.h"
#include "app/project/import.h"
#include "core/authoring/importers/gradient_file.h"
#include "core/authoring/importers/palette_file.h"
#include "core/authoring/importers/ramp_fit.h"
#include "core/authoring/importers/text_lines.h"
#include "core/base/sheet_layout.h"
#include "core/base/text.h"
#include "core/palette/palette.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

void warnAbout(const std::string& file, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings)
        printMessage(Problem{file, "", warning, Problem::Level::Warning}.text());
}

/// An option's value, which counts from 0 among the `count` rows or frames of `file`.
int indexOption(const Call& call, const char* option, int count, const std::string& file) {
    const int index = call.integer(option, 0, INT_MAX);
    if (index >= count)
        throw Error(file, std::string("--") + option + " " + std::to_string(index) +
                              " is out of range, expected 0 to " + std::to_string(count - 1));
    return index;
}

/// "fire-3.ramp.json" for "fire.ramp.json", or with a label "fire-3-dusk.ramp.json".
std::string numberedPath(const std::string& path, int number, const std::string& label = "") {
    const std::string name = presetName(path);
    return joinPath(folderOf(path), name + "-" + std::to_string(number) + (label.empty() ? "" : "-" + label) +
                                        fileName(path).substr(name.size()));
}

using PresetTexts = std::vector<std::pair<std::string, std::string>>;

/// What --as asks for; nothing if it is not given.
std::optional<std::string> askedKind(const Call& call) {
    if (!call.has("as"))
        return std::nullopt;
    const std::vector<std::string> names = kindsWithImporter();
    return names[Call::choice("kind", call.text("as"), names)];
}

std::string rampOfAskedRow(Call& call, const std::string& file) {
    if (askedKind(call).value_or(Ramp::kind) != Ramp::kind)
        throw UsageError("--row goes only with --as ramp");
    const PicturePtr picture = call.loader.picture(file);
    const int row = indexOption(call, "row", picture->first()->height, file);
    warnAbout(file, picture->warnings);
    return documentText(rampDocument(stopsOfRow(*picture->first(), row)));
}

/// A file's gradients are numbered and picked as an image's rows are.
PresetTexts rampsOfGradients(Call& call, const std::string& file, std::string_view bytes, const std::string& output) {
    std::vector<GradientFile> gradients = naming(file, [&] { return readGradientFile(bytes); });
    if (call.has("row"))
        gradients = {gradients[indexOption(call, "row", static_cast<int>(gradients.size()), file)]};
    PresetTexts texts;
    for (const GradientFile& gradient : gradients) {
        warnAbout(file, gradient.warnings);
        const int number = static_cast<int>(texts.size());
        texts.emplace_back(number == 0 ? output : numberedPath(output, number, gradient.name),
                           documentText(rampDocument(gradient.stops)));
    }
    return texts;
}

PresetTexts importedTexts(Call& call, const std::string& file, const std::string& output) {
    if (!isStock(file) && !isFolder(file) && askedKind(call).value_or(Ramp::kind) == Ramp::kind)
        if (const std::string bytes = call.host.read(file, limits::imageFileBytes); isGradientFile(bytes))
            return rampsOfGradients(call, file, bytes, output);
    if (call.has("row"))
        return {{output, rampOfAskedRow(call, file)}};
    const std::optional<std::string> asked = askedKind(call);
    const std::string kind = asked ? *asked : importableKinds(call.loader, file).front();
    const std::vector<Imported> imported = importFile(call.loader, file, kind, output);
    const std::vector<int> rows =
        imported.size() > 1 ? distinctRows(*call.loader.picture(file)->first()) : std::vector<int>();
    PresetTexts texts;
    for (std::size_t i = 0; i < imported.size(); ++i) {
        warnAbout(file, imported[i].warnings);
        texts.emplace_back(i == 0 ? output : numberedPath(output, rows[i]), documentText(imported[i].document));
    }
    return texts;
}

int runImport(Call& call) {
    const std::string file = call.operand("FILE");
    requireJsonName(call.text("o"));
    const PresetTexts texts = importedTexts(call, file, call.text("o"));
    std::vector<Output> outputs;
    for (const auto& [path, text] : texts) {
        const std::optional<std::string> old = readIfPossible(path);
        // An empty one, as mktemp makes, holds nothing to lose.
        outputs.push_back({.path = path, .isUnchanged = old == text || old == ""});
    }
    WriteGuard(call.loader, {file}).require(outputs, call.has("force"));
    writeFiles({texts.begin(), texts.end()});
    if (texts.size() > 1)
        for (const auto& written : texts)
            printResult(written.first);
    return 0;
}

/// Reads a palette from a preset, or from any file that can be imported as one.
std::shared_ptr<const Palette> givenPalette(Call& call, const std::string& path) {
    LoadedPtr loaded;
    const std::string bytes = isStock(path) ? "" : call.host.read(path, limits::imageFileBytes);
    // A colour table may begin with any byte.
    if (isStock(path) || (textHeading(bytes).beginsWith("{") && !isPaletteFile(bytes, path))) {
        loaded = call.loader.require(path, Palette::kind);
    } else {
        const Imported imported = importFile(call.loader, path, Palette::kind, path).front();
        warnAbout(path, imported.warnings);
        loaded = call.loader.link(path, imported.document);
    }
    for (const Problem& problem : loaded->problems)
        printMessage(problem.text());
    return loaded->as<Palette>();
}

/// The frames side by side, in as few rows as the limit of an image's width allows.
Image sheetOfFrames(const Picture& picture) {
    const int count = static_cast<int>(picture.frames.size());
    const auto layout = SheetLayout::widest(picture.first()->size(), count, 0, limits::imageSide);
    if (layout.size().y > limits::imageSide)
        throw Error("a sheet of its frames would pass the limit of " + std::to_string(limits::imageSide) +
                    " pixels a side; pick one with --frame");
    Image sheet(layout.size());
    for (int i = 0; i < count; ++i)
        sheet.paste(*picture.frames[i].image, layout.corner(i));
    return sheet;
}

int runSnap(Call& call) {
    const std::string file = call.operand("IMAGE");
    const std::string palettePath = call.text("palette");
    const std::string output = call.text("o");
    call.requireMayWrite(output, {file, palettePath});
    const std::shared_ptr<const Palette> palette = givenPalette(call, palettePath);
    const PicturePtr picture = call.loader.picture(file);
    warnAbout(file, picture->warnings);
    const int count = static_cast<int>(picture->frames.size());
    Image image = call.has("frame") ? *picture->frames[indexOption(call, "frame", count, file)].image
                                    : naming(file, [&] { return sheetOfFrames(*picture); });
    writeFile(output, pngBytes(palette->table()->snap(std::move(image))));
    if (count > 1 && !call.has("frame"))
        printMessage(output + ": holds the " + std::to_string(count) + " frames side by side; --frame picks one");
    return 0;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .usage = "FILE -o PRESET [--as KIND]",
            .summary = "Makes a preset from a palette, a gradient, an image, a sheet, numbered images or BulletML.",
            .options = {{"o", "PRESET",
                         "Save the preset here. Ramps of further rows or gradients go beside it, with their numbers."},
                        {"as", "KIND",
                         "Choose what the file becomes: " + join(kindsWithImporter(), ", ") +
                             ". An image becomes the first by default."},
                        {"row", "N",
                         "Make one ramp from this row of an image, or this gradient of a file; the first is 0."},
                        forceOption},
            .run = runImport};
}

Command snapCommand() {
    return {.name = "snap",
            .usage = "IMAGE --palette P -o PNG",
            .summary = "Replaces each colour of an image with the nearest colour of a palette.",
            .options = {{"palette", "P", "Take the colours from this palette preset, palette file or image."},
                        {"o", "PNG", "Save the result here. The frames of an animation go side by side."},
                        {"frame", "N", "Snap only this frame of an animation; the first is 0."},
                        forceOption},
            .run = runSnap};
}

} // namespace shotglass
