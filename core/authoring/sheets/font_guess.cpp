#include "core/authoring/sheets/font_guess.h"

#include "core/authoring/sheets/ink.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

constexpr int fewestGlyphs = 10;

struct GlyphBox {
    Int2 at;
    Int2 size;
};

/// The runs of lines that have ink, as their first line and their length.
std::vector<Int2> inkedRuns(int length, const std::function<bool(int)>& hasInk) {
    std::vector<Int2> runs;
    for (int line = 0; line < length; ++line) {
        if (!hasInk(line))
            continue;
        if (runs.empty() || runs.back().x + runs.back().y < line)
            runs.emplace_back(line, 0);
        ++runs.back().y;
    }
    return runs;
}

/// The rectangles between lines of the top left pixel's colour. None if the sheet is not drawn so.
std::vector<GlyphBox> separatedBoxes(const Image& sheet) {
    const Color separator = sheet.at(0, 0);
    const auto isFree = [&](int x, int y) { return sheet.at(x, y) != separator; };
    const auto rowIsUsed = [&](int y) { return !inkedRuns(sheet.width, [&](int x) { return isFree(x, y); }).empty(); };
    std::vector<GlyphBox> boxes;
    if (separator.a < 255)
        return boxes;
    for (const Int2 rows : inkedRuns(sheet.height, rowIsUsed)) {
        const auto runsOf = [&](int y) { return inkedRuns(sheet.width, [&](int x) { return isFree(x, y); }); };
        const std::vector<Int2> columns = runsOf(rows.x);
        for (int y = rows.x + 1; y < rows.x + rows.y; ++y)
            if (runsOf(y) != columns)
                return {};
        for (const Int2 run : columns)
            boxes.push_back({{run.x, rows.x}, {run.y, rows.y}});
    }
    const auto fitsAFont = [](const GlyphBox& box) { return std::max(box.size.x, box.size.y) < Font::largestGlyph; };
    const bool isFont = std::ssize(boxes) >= fewestGlyphs && std::ranges::all_of(boxes, fitsAFont);
    return isFont ? boxes : std::vector<GlyphBox>();
}

/// Half the true pitch cuts nothing either if the glyphs are small, but leaves every other band empty.
bool spreadsInkEvenly(const InkProfile& profile, int pitch) {
    const int bands = profile.length() / pitch;
    for (int period = 2; period <= std::min(bands, 4); ++period) {
        std::vector<long long> shares(period);
        for (int band = 0; band < bands; ++band)
            shares[band % period] += profile.ink(band * pitch, (band + 1) * pitch);
        // A code page has few rows, and its first and last may well be empty.
        if (bands >= 2 * period && 5 * std::ranges::min(shares) < std::ranges::max(shares))
            return false;
    }
    return true;
}

/// The smallest at which cuts miss the glyphs, or one a little larger: that fills the sheet exactly, or else that
/// misses them best and is even.
std::optional<int> glyphPitch(const InkProfile& profile) {
    const int length = profile.length();
    std::vector<int> fitting;
    for (int pitch = 3; pitch <= std::min(length, Font::largestGlyph); ++pitch)
        if (profile.ink(length - length % pitch, length) == 0 && profile.inkCutAt(pitch) < 0.2 &&
            spreadsInkEvenly(profile, pitch))
            fitting.push_back(pitch);
    if (fitting.empty())
        return std::nullopt;
    std::erase_if(fitting, [largest = 1.25 * fitting.front()](int pitch) { return pitch > largest; });
    if (const auto exact = std::ranges::find_if(fitting, [&](int pitch) { return length % pitch == 0; });
        exact != fitting.end())
        return *exact;
    return std::ranges::min(fitting, {}, [&](int pitch) { return std::pair(profile.inkCutAt(pitch), pitch % 2); });
}

/// How the ink of each line of a sheet goes on from the line before. Where glyphs touch, it goes on less than in a
/// glyph.
class GlyphSeams {
public:
    GlyphSeams(const Image& sheet, std::optional<Color> ground, int axis) : lines(sheet.size()[axis]) {
        const Int2 back = axis == 0 ? Int2(1, 0) : Int2(0, 1);
        for (int y = back.y; y < sheet.height; ++y)
            for (int x = back.x; x < sheet.width; ++x) {
                const bool here = isInk(sheet.at(x, y), ground);
                const bool before = isInk(sheet.at(x - back.x, y - back.y), ground);
                Overlap& line = lines[Int2(x, y)[axis]];
                line.both += here && before ? 1 : 0;
                line.either += here || before ? 1 : 0;
            }
        // An enlarged font repeats its lines, which says nothing of its strokes.
        for (const Overlap& line : lines)
            if (line.both < line.either)
                usual.add(line);
    }

    /// How surely cuts at a pitch fall between glyphs: the more of them, the surer. 0 if they are like any others.
    double sureness(int pitch) const {
        constexpr double leastContrast = 0.1;
        Overlap cut;
        for (std::size_t line = pitch; line < lines.size(); line += pitch)
            cut.add(lines[line]);
        const double contrast = usual.share() - cut.share();
        return contrast < leastContrast ? 0 : contrast * std::sqrt(cut.either);
    }

private:
    struct Overlap {
        double both = 0;
        double either = 0;

        void add(const Overlap& other) { *this = {both + other.both, either + other.either}; }
        double share() const { return both / std::max(either, 1.0); }
    };

    std::vector<Overlap> lines;
    Overlap usual;
};

/// For glyphs that fill their cells, so that no cut misses them.
std::optional<int> touchingPitch(const InkProfile& profile, const GlyphSeams& seams) {
    const int length = profile.length();
    std::optional<int> best;
    double surest = 0;
    for (int pitch = 5; pitch <= std::min(length / 2, Font::largestGlyph); ++pitch)
        if (profile.ink(length - length % pitch, length) == 0 && spreadsInkEvenly(profile, pitch) &&
            seams.sureness(pitch) > surest) {
            best = pitch;
            surest = seams.sureness(pitch);
        }
    return best;
}

/// Cuts that miss the glyphs are preferred, unless each of their cells seems to hold several.
std::optional<Int2> glyphCell(const Image& sheet, std::optional<Color> ground) {
    Int2 clean(0);
    Int2 touching(0);
    for (int axis = 0; axis < 2; ++axis) {
        const InkProfile profile(sheet, ground, axis);
        clean[axis] = glyphPitch(profile).value_or(0);
        touching[axis] = touchingPitch(profile, {sheet, ground, axis}).value_or(clean[axis]);
    }
    Int2 cell(clean.x > 0 ? clean.x : touching.x, clean.y > 0 ? clean.y : touching.y);
    if (cell.x == 0 || cell.y == 0)
        return std::nullopt;
    const auto beginsWithSpace = [&](Int2 size) {
        return std::ranges::none_of(sheet.cropped(Int2(0), size).pixels,
                                    [&](Color pixel) { return isInk(pixel, ground); });
    };
    const auto isInProportion = [](Int2 size) { return size.y <= 2 * size.x && 2 * size.x <= 3 * size.y; };
    const Int2 smaller = glm::min(cell, touching);
    for (const Int2 other : {Int2(cell.x, smaller.y), Int2(smaller.x, cell.y), smaller})
        if (isInProportion(other) && (!isInProportion(cell) || (beginsWithSpace(other) && !beginsWithSpace(cell))))
            cell = other;
    return cell;
}

/// The grid of the usual layout for the 95 ASCII characters whose cells are nearest to square.
Int2 usualGrid(Int2 sheet) {
    Int2 best(1);
    double leastMisfit = 1e9;
    for (const Int2 cells : {Int2(16, 6), Int2(32, 3), Int2(19, 5), Int2(12, 8), Int2(10, 10), Int2(8, 12), Int2(48, 2),
                             Int2(95, 1), Int2(96, 1)}) {
        const Int2 grid = glm::clamp(sheet / cells, 1, Font::largestGlyph);
        const double misfit = std::abs(std::log(1.0 * grid.x / grid.y)) + (grid * cells == sheet ? 0 : 1);
        if (misfit < leastMisfit) {
            leastMisfit = misfit;
            best = grid;
        }
    }
    return best;
}

/// The characters that glyphs most often stand for, given which of them are inked.
std::string likelyOrder(std::vector<bool> inked) {
    const std::string ascii = Font().characters;
    const std::string capitals = ascii.substr(ascii.find('A'), 26);
    const std::string digits = ascii.substr(ascii.find('0'), 10);
    while (!inked.empty() && !inked.back())
        inked.pop_back();
    const std::size_t used = inked.size();
    std::string order = ascii;
    if (used > 100 && !inked[' '] && inked['!']) {
        order = "␀☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" + ascii + "⌂";
        order += "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                 "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■";
    } else if (used == 0 || !inked[0]) {
        order = ascii;
    } else if (used == digits.size()) {
        order = digits;
    } else if (used == 52 || used == 62) {
        order = capitals + lowerCase(capitals) + digits;
    } else if (used < 58) {
        order = capitals + digits + ".,!?:;'\"-+/()";
    } else {
        order = ascii.substr(1);
    }
    std::vector<std::string> each = characters(order);
    each.resize(used == 0 ? each.size() : std::min(each.size(), used));
    return join(each, "");
}

/// Whether most glyphs stand clear of their cell's left edge, so that measuring them would space them unevenly.
bool areCentred(const std::vector<Image>& cells) {
    int clear = 0;
    int inked = 0;
    for (const Image& cell : cells) {
        const InkProfile columns(cell, std::nullopt, 0);
        if (columns.ink(0, cell.width) == 0)
            continue;
        ++inked;
        clear += columns.ink(0, std::min(2, cell.width)) == 0 ? 1 : 0;
    }
    return 2 * clear > inked;
}

/// Sets what follows from the glyphs' pixels.
void readGlyphs(Font& font, const std::vector<GlyphBox>& boxes) {
    std::vector<Image> cells;
    std::vector<bool> inked;
    bool isDark = true;
    for (const GlyphBox& box : boxes) {
        cells.push_back(font.keyed(font.sheet().cropped(box.at, box.size)));
        inked.push_back(false);
        for (const Color pixel : cells.back().pixels)
            if (isInk(pixel, std::nullopt)) {
                inked.back() = true;
                isDark = isDark && std::max({pixel.r, pixel.g, pixel.b}) < 64;
            }
    }
    font.characters = likelyOrder(inked);
    font.whiten = isDark && std::count(inked.begin(), inked.end(), true) > 0;
    font.monospace = areCentred(cells);
}

void takeBoxes(Font& font, std::vector<GlyphBox> boxes) {
    if (std::ssize(boxes) > Font::mostGlyphs)
        boxes.erase(boxes.begin() + Font::mostGlyphs, boxes.end());
    std::vector<Color> inside;
    font.grid = Int2(1);
    for (const GlyphBox& box : boxes) {
        const Image cell = font.sheet().cropped(box.at, box.size);
        inside.insert(inside.end(), cell.pixels.begin(), cell.pixels.end());
        font.grid = glm::max(font.grid, box.size + 1);
    }
    // In a bold font the ink is commoner than the ground, but a space has only ground.
    const Image first = font.sheet().cropped(boxes[0].at, boxes[0].size);
    const Color ground = flatBorder(first).value_or(commonestColor(inside));
    if (std::ranges::all_of(inside, [](Color pixel) { return pixel.a == 255; }))
        font.colorKey = ground;
    readGlyphs(font, boxes);
    font.monospace = false;
    const std::vector<std::string> order = characters(font.characters);
    for (std::size_t i = 0; i < std::min(order.size(), boxes.size()); ++i)
        font.glyphs.push_back(
            {.character = order[i], .advance = boxes[i].size.x + 1, .at = boxes[i].at, .size = boxes[i].size});
}

void takeGrid(Font& font) {
    const Image& sheet = font.sheet();
    const bool isOpaque = std::ranges::all_of(sheet.pixels, [](Color pixel) { return pixel.a == 255; });
    const std::optional<Color> ground = isOpaque ? std::optional(commonestColor(sheet.pixels)) : std::nullopt;
    const bool hasInk = std::ranges::any_of(sheet.pixels, [&](Color pixel) { return isInk(pixel, ground); });
    const std::optional<Int2> cell = hasInk ? glyphCell(sheet, ground) : std::nullopt;
    if (!cell || (sheet.width / cell->x) * (sheet.height / cell->y) < fewestGlyphs) {
        font.grid = usualGrid(sheet.size());
        font.colorKey = hasInk ? ground : std::nullopt;
        return;
    }
    font.grid = *cell;
    font.colorKey = ground;
    font.spacing = std::max(1, cell->x / 8);
    font.spaceWidth = std::max(1, cell->x / 2);
    const Int2 counts = font.cellCounts(sheet.size());
    std::vector<GlyphBox> cells(std::min(counts.x * counts.y, Font::mostGlyphs));
    for (int i = 0; i < std::ssize(cells); ++i)
        cells[i] = {font.cellCorner(sheet.size(), i), font.grid};
    readGlyphs(font, cells);
}

} // namespace

Font guessFont(const PicturePtr& image) {
    Font font;
    font.image = image;
    if (const std::vector<GlyphBox> boxes = separatedBoxes(font.sheet()); !boxes.empty())
        takeBoxes(font, boxes);
    else
        takeGrid(font);
    return font;
}

} // namespace shotglass
