#include "core/sprite/font.h"

#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/draw/scene.h"
#include "core/fields/declare.h"

#include <set>

namespace shotglass {
namespace {

class FontScene : public Scene {
public:
    explicit FontScene(const Font& font) {
        std::string text;
        constexpr int charactersPerLine = 16;
        int count = 0;
        for (const std::string& character : characters(font.characters)) {
            text += character;
            ++count;
            if (count % charactersPerLine == 0)
                text += '\n';
        }
        sample.pose = {std::make_shared<const SpriteMesh>(font.mesh(text)), Lattice(Tiling::Square, 4, false)};
    }

    Box bounds() const override { return Box::around(Vec2(0), sample.pose.halfExtent()); }
    void draw(DrawList& list) const override { list.add(sample); }

private:
    SpriteDraw sample;
};

/// Reads the stock font, which is complete and sound, and refers to stock art alone.
class StockDecoder : public Decoder {
    void error(const std::string& /*pointer*/, const std::string& /*message*/) override {}
    void mismatch(const std::string& /*pointer*/, const std::string& /*message*/) override {}
    void warning(const std::string& /*pointer*/, const std::string& /*message*/) override {}
    std::shared_ptr<const void> preset(const Field& /*field*/, const Value& /*reference*/) override { return nullptr; }
    PicturePtr picture(const Value& reference) override {
        return reference.isNull() ? nullptr : std::make_shared<const Picture>(stockPicture(reference.text()));
    }
};

} // namespace

const Fields& GlyphSetting::fields() {
    const auto hasOwnCell = [](const GlyphSetting& setting) { return setting.size != Int2(0); };
    static const Fields all{
        field("character", &GlyphSetting::character, "The character whose glyph these settings apply to.",
              {.shortest = 1, .longest = 1}),
        field("advance", &GlyphSetting::advance,
              "The distance from the start of this glyph to the start of the next. "
              "At 0 it follows the font's usual spacing.",
              {.min = 0, .max = 256, .unit = "px", .slider = 16}),
        field("offset", &GlyphSetting::offset,
              "Picks how this glyph's hexagons and triangles are arranged, as a sprite's offset does.", {}),
        field("at", &GlyphSetting::at, "The top left corner of the glyph on the sheet, if it has a size of its own.",
              {.min = 0, .max = limits::imageSide, .unit = "px"}, hasOwnCell),
        field("size", &GlyphSetting::size,
              "The glyph's width and height on a sheet that has no grid. At 0 the glyph is its cell of the grid. "
              "With only one side at 0 it is blank.",
              {.min = 0, .max = Font::largestGlyph, .unit = "px"}),
        field("shift", &GlyphSetting::shift, "Moves the glyph to the right and down within its line.",
              {.min = 0, .max = Font::largestGlyph, .unit = "px"}),
        field("page", &GlyphSetting::page,
              "The sheet that holds a glyph with a size of its own: 0 for the font's image, and from 1 its pages.",
              {.min = 0, .max = Font::mostGlyphs, .slider = 8}, hasOwnCell),
    };
    return all;
}

const Fields& KerningPair::fields() {
    static const Fields all{
        field("first", &KerningPair::first, "The character on the left.", {.shortest = 1, .longest = 1}),
        field("second", &KerningPair::second, "The character that follows it.", {.shortest = 1, .longest = 1}),
        field("amount", &KerningPair::amount,
              "Moves the second character to the right. Below 0 it draws the two closer.",
              {.min = -Font::largestGlyph, .max = Font::largestGlyph, .unit = "px", .slider = 8}),
    };
    return all;
}

const Fields& Font::fields() {
    const auto isMeasured = [](const Font& font) { return !font.monospace; };
    static const Fields all{
        field("image", &Font::image,
              "The sheet that holds the font's glyphs in a grid. Without one, the stock sheet is used.",
              {.control = Control::Sheet}),
        field<Font, Int2>("grid", &Font::grid, "The width and height of one glyph's cell on the sheet.",
                          {.min = 1, .max = largestGlyph, .unit = "px"}),
        fieldOf(&Font::gridMargin),
        fieldOf(&Font::gridSpacing),
        fieldOf(&Font::colorKey),
        field("characters", &Font::characters,
              "The characters on the sheet, in order from left to right and row by row.",
              {.shortest = 1, .longest = mostGlyphs}),
        field("spacing", &Font::spacing,
              "The gap after each glyph, unless the font is monospaced or the glyph has its own advance.",
              {.min = 0, .max = 32, .unit = "px", .slider = 8}, isMeasured),
        field("space_width", &Font::spaceWidth,
              "The width of a space, and of any other empty glyph. With Monospace, it counts only for a character that "
              "the sheet lacks.",
              {.min = 1, .max = largestGlyph, .unit = "px", .slider = 16}),
        field("monospace", &Font::monospace, "Gives every glyph the full width of its cell."),
        field("whiten", &Font::whiten, "Draws every glyph white, so that a text's colour shows on a dark font too."),
        field("black_is_clear", &Font::blackIsClear,
              "Draws a sheet that is white on black as white, with its greys partly transparent."),
        field("pages", &Font::pages, "Further sheets, for a font whose glyphs do not all lie on its image.",
              {.longest = mostGlyphs, .control = Control::Closed}),
        field("glyphs", &Font::glyphs, "Settings for single glyphs: their advance, offset and place on the sheet.",
              {.longest = mostGlyphs, .control = Control::Closed}),
        field("kerning", &Font::kerning, "Pairs of characters that stand closer together or further apart than usual.",
              {.longest = mostKerningPairs, .control = Control::Closed}),
    };
    return all;
}

const std::shared_ptr<const Font>& Font::standard() {
    static const std::shared_ptr<const Font> font = [] {
        StockDecoder decoder;
        auto stock = std::make_shared<Font>();
        decodeMembers(fields(), parseJson(stockPresetText("stock:pixel")), stock.get(), decoder);
        return stock;
    }();
    return font;
}

void Font::validate(Report& report) const {
    const bool fits = glm::all(glm::lessThanEqual(gridMargin + grid, sheet().size()));
    const Int2 cells = fits ? cellCounts(sheet().size()) : Int2(0);
    std::set<std::string> placed;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        if (glyphs[i].size == Int2(0))
            continue;
        placed.insert(glyphs[i].character);
        if (glyphs[i].page > std::ssize(pages))
            return report.error(pointerTo(&Font::glyphs, i, &GlyphSetting::page), "\"pages\" lists no such page");
        if (glm::any(glm::greaterThan(glyphs[i].at + glyphs[i].size, sheet(glyphs[i].page).size())))
            return report.mismatch(pointerTo(&Font::glyphs, i), "lies outside the image; import the font again");
    }
    std::vector<std::string> onGrid = shotglass::characters(characters);
    while (!onGrid.empty() && placed.contains(onGrid.back()))
        onGrid.pop_back();
    const int needed = static_cast<int>(onGrid.size());
    if (cells.x * cells.y < needed)
        report.mismatch(pointerTo(&Font::grid), "the sheet holds " + std::to_string(cells.x * cells.y) +
                                                    " cells of this size, but \"characters\" lists " +
                                                    std::to_string(needed));
}

Burdens<Font> Font::burdens() const {
    const std::vector<std::string> all = shotglass::characters(characters);
    const Cost cutting{.setUp = 2e-4 * grid.x * grid.y * static_cast<double>(all.size())};
    const std::string firstHalf = join({all.begin(), all.begin() + (std::ssize(all) + 1) / 2}, "");
    return {{pointerTo(&Font::characters), "use fewer or smaller glyphs", cutting,
             [firstHalf](Font& font) { font.characters = firstHalf; }}};
}

const Image& Font::sheet(int page) const {
    static const Picture stock = stockPicture("stock:pixel");
    const Picture* picture = page == 0 ? image.get() : page <= std::ssize(pages) ? pages[page - 1].get() : nullptr;
    return *(picture ? *picture : stock).first();
}

Image Font::cellPixels(const Glyph& glyph) const {
    Image cell = keyed(sheet(glyph.page).cropped(glyph.corner, glyph.size));
    if (blackIsClear)
        for (Color& pixel : cell.pixels)
            pixel = white.faded(std::max({pixel.r, pixel.g, pixel.b}) / 255.0 * pixel.unit().a);
    if (whiten)
        for (Color& pixel : cell.pixels)
            pixel = {255, 255, 255, pixel.a};
    return cell;
}

std::optional<Font::Glyph> Font::placeOf(const std::string& character) const {
    const std::size_t byte = characters.find(character);
    if (byte == std::string::npos)
        return std::nullopt;
    const int index = static_cast<int>(shotglass::characters(characters.substr(0, byte)).size());
    Glyph made{.character = character, .corner = cellCorner(sheet().size(), index), .size = grid};
    for (const GlyphSetting& setting : glyphs) {
        if (setting.character != character)
            continue;
        made.offset = setting.offset;
        made.shift = setting.shift;
        if (setting.advance > 0)
            made.advance = setting.advance;
        if (setting.size != Int2(0)) {
            made.page = setting.page;
            made.corner = setting.at;
            made.size = setting.size;
        }
    }
    return made;
}

std::optional<Font::Glyph> Font::glyph(const std::string& character) const {
    const std::optional<Glyph> placed = placeOf(character);
    if (!placed && character == " ")
        return Glyph{.character = character, .image = Image({0, grid.y}), .advance = spaceWidth};
    if (!placed)
        return std::nullopt;
    Glyph made = *placed;
    const Image cell = cellPixels(made);
    int width = 0;
    for (int y = 0; y < cell.height; ++y)
        for (int x = 0; x < cell.width; ++x)
            if (cell.at(x, y).a > 0)
                width = std::max(width, made.shift.x + x + 1);
    made.image = cell.cropped(-made.shift, {width, grid.y});
    const int measuredAdvance = width > 0 ? width + spacing : spaceWidth;
    if (made.advance == 0)
        made.advance = monospace ? grid.x : measuredAdvance;
    return made;
}

int Font::kerningOf(const std::string& first, const std::string& second) const {
    const auto& amounts = *kerningByPair.get([this] {
        std::map<std::pair<std::string, std::string>, int> made;
        for (const KerningPair& pair : kerning)
            made[{pair.first, pair.second}] = pair.amount;
        return made;
    });
    const auto found = amounts.find({first, second});
    return found == amounts.end() ? 0 : found->second;
}

std::vector<Font::Placed> Font::layOut(const std::string& text) const {
    std::vector<Placed> placed;
    Int2 pen(0);
    std::string before;
    for (const std::string& character : shotglass::characters(text)) {
        if (character == "\n") {
            pen = {0, pen.y + grid.y};
            before.clear();
        }
        if (character == "\n" || character == "\r")
            continue;
        const bool isLetter = lowerCase(character)[0] >= 'a' && lowerCase(character)[0] <= 'z';
        std::optional<Glyph> found = glyph(character == "\t" ? " " : character);
        if (!found && isLetter)
            found = glyph(std::string(1, static_cast<char>(character[0] ^ ('a' - 'A'))));
        if (!found)
            found = glyph("?");
        if (found) {
            pen.x = std::max(0, pen.x + kerningOf(before, found->character));
            placed.push_back({*found, pen});
        }
        before = found ? found->character : "";
        pen.x += found ? found->advance : spaceWidth;
    }
    return placed;
}

SpriteMesh Font::mesh(const std::string& text, Color color) const {
    SpriteMesh made;
    for (const auto& [each, at] : layOut(text))
        made.add(each.image, at, each.offset, color);
    return made;
}

std::unique_ptr<Scene> makeScene(const std::shared_ptr<const Font>& font) {
    return std::make_unique<FontScene>(*font);
}

} // namespace shotglass
