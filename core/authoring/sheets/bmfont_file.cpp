#include "core/authoring/sheets/bmfont_file.h"

#include "core/authoring/importers/text_lines.h"
#include "core/authoring/sheets/bmfont_records.h"
#include "core/authoring/sheets/ink.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"

#include <climits>
#include <filesystem>
#include <set>

namespace shotglass {
namespace {

template <class Number>
Number numberIn(const BmFontRecord& record, const std::string& name, Number least, Number most) {
    const auto found = record.values.find(name);
    const std::optional<double> number = found == record.values.end() ? std::nullopt : parseNumber(found->second);
    if (!number || !(*number >= least && *number <= most))
        throw Error(Problem{"", record.place,
                            "the font's " + record.type + " needs " + inQuotes(name) + ", a number from " +
                                numberText(least) + " to " + numberText(most)});
    return static_cast<Number>(std::round(*number));
}

/// Nothing for the codes that stand for no character, such as the -1 of a font's "missing" box.
std::optional<std::string> characterOf(const BmFontRecord& record, const std::string& name) {
    // Some writers spell the -1 without a sign.
    const double code = numberIn<double>(record, name, INT_MIN, UINT_MAX);
    if (code < ' ' || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return std::nullopt;
    return std::filesystem::path(std::u32string(1, static_cast<char32_t>(code))).string();
}

GlyphSetting glyphOf(const BmFontRecord& record, const std::string& character) {
    constexpr int most = Font::largestGlyph;
    const int advance = std::max(1, numberIn(record, "xadvance", -most, most));
    const bool isBlank =
        character == " " || numberIn(record, "width", 0, most) == 0 || numberIn(record, "height", 0, most) == 0;
    // Writers leave any numbers in the place and offset of a glyph that draws nothing.
    if (isBlank)
        return {.character = character, .advance = advance, .size = {1, 0}};
    return {.character = character,
            .advance = advance,
            .at = {numberIn(record, "x", 0, limits::imageSide), numberIn(record, "y", 0, limits::imageSide)},
            .size = {numberIn(record, "width", 0, most), numberIn(record, "height", 0, most)},
            .shift = {numberIn(record, "xoffset", -most, most), numberIn(record, "yoffset", -most, most)}};
}

/// Ours cannot begin above or left of their pen, so all move alike until none does.
void fitIntoLine(Font& font, int lineHeight) {
    Int2 least(0);
    for (const GlyphSetting& glyph : font.glyphs)
        least = glm::min(least, glyph.shift);
    font.grid = {1, lineHeight};
    font.characters.clear();
    for (GlyphSetting& glyph : font.glyphs) {
        glyph.shift -= glyph.size.y > 0 ? least : Int2(0);
        font.grid = glm::max(font.grid, glyph.shift + glyph.size);
        font.characters += glyph.character;
    }
    if (std::max(font.grid.x, font.grid.y) > Font::largestGlyph)
        throw Error("the glyphs are past the limit of " + std::to_string(Font::largestGlyph) +
                    " pixels a side; export the font at a smaller size");
}

/// Pages come first, and kerning last, in whatever order the file has them.
class BmFontReader {
public:
    explicit BmFontReader(const std::vector<BmFontRecord>& records) {
        const auto each = [&](const char* type, void (BmFontReader::*take)(const BmFontRecord&)) {
            for (const BmFontRecord& record : records)
                if (record.type == type)
                    (this->*take)(record);
        };
        each("common", &BmFontReader::takeCommon);
        each("page", &BmFontReader::takePage);
        each("char", &BmFontReader::takeGlyph);
        each("kerning", &BmFontReader::takeKerning);
        if (file.pages.empty())
            throw Error("the font has no glyphs");
        fitIntoLine(file.font, lineHeight);
        file.warnings.assign(warnings.begin(), warnings.end());
    }

    BmFontFile file;

private:
    void takeCommon(const BmFontRecord& record) {
        lineHeight = numberIn(record, "lineheight", 1, Font::largestGlyph);
        if (record.values.contains("packed") && record.values.at("packed") == "1")
            throw Error("the glyphs are packed into colour channels; export the font with that option off");
    }

    void takePage(const BmFontRecord& record) {
        const int id = record.values.contains("id") ? numberIn(record, "id", 0, INT_MAX) : 0;
        pagesById.emplace(id, record.values.contains("file") ? record.values.at("file") : "");
    }

    void takeGlyph(const BmFontRecord& record) {
        const std::optional<std::string> character = characterOf(record, "id");
        if (!character || seen.contains(*character))
            return;
        GlyphSetting glyph = glyphOf(record, *character);
        if (*character == " ")
            file.font.spaceWidth = glyph.advance;
        if (std::ssize(file.font.glyphs) == Font::mostGlyphs) {
            warnings.insert("only the first " + std::to_string(Font::mostGlyphs) + " glyphs were read");
            return;
        }
        glyph.page = glyph.size.y > 0 ? pageOf(record) : 0;
        seen.insert(*character);
        file.font.glyphs.push_back(glyph);
    }

    /// Only the pages that are used are numbered.
    int pageOf(const BmFontRecord& glyph) {
        std::string name = pagesById.empty() ? "" : pagesById.begin()->second;
        if (pagesById.size() > 1) {
            const auto page = pagesById.find(numberIn(glyph, "page", 0, INT_MAX));
            if (page == pagesById.end())
                throw Error(Problem{"", glyph.place, "a glyph lies on a page that the font does not list"});
            name = page->second;
        }
        if (std::ranges::find(file.pages, name) == file.pages.end())
            file.pages.push_back(name);
        return static_cast<int>(std::ranges::find(file.pages, name) - file.pages.begin());
    }

    void takeKerning(const BmFontRecord& record) {
        constexpr int most = Font::largestGlyph;
        const KerningPair pair{characterOf(record, "first").value_or(""), characterOf(record, "second").value_or(""),
                               std::clamp(numberIn(record, "amount", INT16_MIN, INT16_MAX), -most, most)};
        const auto isDrawn = [&](const std::string& character) { return character == " " || seen.contains(character); };
        if (pair.amount == 0 || !isDrawn(pair.first) || !isDrawn(pair.second))
            return;
        if (std::ssize(file.font.kerning) < Font::mostKerningPairs)
            file.font.kerning.push_back(pair);
        else
            warnings.insert("only the first " + std::to_string(Font::mostKerningPairs) + " kerning pairs were read");
    }

    int lineHeight = 1;
    std::map<int, std::string> pagesById;
    std::set<std::string> seen;
    std::set<std::string> warnings;
};

} // namespace

bool isBmFont(std::string_view bytes) {
    if (isBinaryBmFont(bytes))
        return !hasImageSignature(bytes);
    const TextLine heading = textHeading(bytes);
    if (heading.beginsWith("<"))
        return isXmlBmFont(bytes);
    const bool namesAValue = heading.text.find('=') != std::string::npos;
    return namesAValue && (heading.beginsWith("info ") || heading.beginsWith("common "));
}

BmFontFile readBmFont(std::string_view bytes) {
    return BmFontReader(bmFontRecords(bytes)).file;
}

void clearOpaqueGround(BmFontFile& file, const std::vector<PicturePtr>& pages) {
    const auto allPixels = [&](bool (*are)(Color)) {
        return std::ranges::all_of(
            pages, [&](const PicturePtr& page) { return std::ranges::all_of(page->first()->pixels, are); });
    };
    if (!allPixels([](Color pixel) { return pixel.a == 255; }))
        return;
    // Between the glyphs there is only ground, while a bold font's ink may be the commonest colour of all.
    const Image& sheet = *pages.front()->first();
    Image unused = sheet;
    for (const GlyphSetting& glyph : file.font.glyphs)
        if (glyph.page == 0)
            unused.paste(Image(glyph.size), glyph.at);
    std::erase_if(unused.pixels, [](Color pixel) { return pixel.a == 0; });
    const Color ground = commonestColor(unused.pixels.empty() ? sheet.pixels : unused.pixels);
    // BMFont's 8-bit pages hold the glyphs' coverage as grey.
    file.font.blackIsClear =
        ground == black && allPixels([](Color pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; });
    if (file.font.blackIsClear)
        return;
    file.font.colorKey = ground;
    file.warnings.push_back("its page is opaque, so the colour " + ground.text() + " was taken for transparent");
}

} // namespace shotglass
