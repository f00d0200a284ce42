#include "core/sheet/sheet_file.h"

#include "core/base/format_limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/image_file.h"
#include "core/sheet/packed_sheet.h"

#include <algorithm>

namespace shotglass {
namespace {

Image withStraightAlpha(Image image) {
    for (Color& pixel : image.pixels)
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b})
            if (pixel.a > 0)
                *channel = static_cast<std::uint8_t>(std::min((*channel * 255 + pixel.a / 2) / pixel.a, 255));
    return image;
}

Picture withItsPages(const PackedSheet& sheet, const std::string& fileName, SheetFolder& folder) {
    if (sheet.frames.empty())
        throw Error("the sheet has no frames");
    if (sheet.pages.size() > limits::sheetPages)
        throw Error("the sheet has more pages than the limit of " + std::to_string(limits::sheetPages));
    Picture picture{.tags = sheet.tags};
    const std::string namesake = sheet.pages.size() == 1 ? fileName.substr(0, fileName.rfind('.')) + ".png" : "";
    for (const PackedSheet::Page& page : sheet.pages) {
        addPage(picture, folder.image(findPageImage(page.image, namesake,
                                                    [&](const std::string& name) { return folder.holds(name); })));
        if (ImagePtr& pixels = picture.frames.back().image; page.isPremultiplied)
            pixels = std::make_shared<const Image>(withStraightAlpha(*pixels));
    }
    for (const auto& [name, cell] : sheet.frames) {
        const Int2 onPage = cell.quarterTurns % 2 == 0 ? cell.size : Int2(cell.size.y, cell.size.x);
        if (glm::any(glm::greaterThan(cell.at + onPage, picture.frames[cell.page].image->size())))
            throw Error("the frame " + inQuotes(name) + " lies outside the image; export the two together again");
        picture.cells.push_back(cell);
    }
    evenOutPages(picture);
    return picture;
}

} // namespace

std::string findPageImage(std::string named, const std::string& lastResort,
                          const std::function<bool(const std::string&)>& exists) {
    std::ranges::replace(named, '\\', '/');
    const std::string beside = named.substr(named.rfind('/') + 1);
    const bool isAbsolute = named.starts_with('/') || named.find(":/") == 1;
    for (const std::string& name : {isAbsolute ? beside : named, isAbsolute ? named : beside, lastResort})
        if (!name.empty() && exists(name))
            return name;
    throw Error("its image, " + (beside.empty() ? lastResort : beside) + ", is not beside it");
}

bool isSheetFile(std::string_view bytes) {
    if (hasImageSignature(bytes))
        return false;
    // A long list of frames may come before anything else that tells.
    const std::string text = utf8Text(bytes.substr(0, limits::textFileBytes));
    return isPiskel(text) || isJsonSheet(text) || isXmlSheet(text) || isLibgdxAtlas(text);
}

Picture readSheetFile(const std::string& fileName, std::string_view bytes, SheetFolder& folder) {
    const bool holdsPixels = isPiskel(utf8Text(bytes.substr(0, limits::textFileBytes)));
    const std::size_t limit = holdsPixels ? limits::piskelBytes : limits::textFileBytes;
    if (bytes.size() > limit)
        throw Error("the file is past the limit of " + std::to_string(limit >> 20U) + " MiB for its kind of sheet");
    const std::string text = validUtf8(utf8Text(bytes));
    if (holdsPixels)
        return readPiskel(text);
    if (isJsonSheet(text))
        return withItsPages(readJsonSheet(fileName, text, folder), fileName, folder);
    return withItsPages(isXmlSheet(text) ? readXmlSheet(text) : readLibgdxAtlas(text), fileName, folder);
}

} // namespace shotglass
