#include "core/authoring/sheets/grid_guess.h"

#include "core/authoring/sheets/ink.h"

#include <bit>
#include <set>

namespace shotglass {
namespace {

constexpr int smallestCell = 6;
constexpr int widestGutter = 32;

/// One way to cut a sheet along one axis.
struct Cut {
    int margin = 0;
    int cell = 0;
    int spacing = 0;
    int count = 1;
    double inkCut = 0;
    /// Whether the middle of the art lies at one place in every cell.
    bool isSteady = false;
    double merit = 0;

    bool hasGutters() const { return margin > 0 || spacing > 0; }
};

/// Artists draw on cells of 16, 24 or 32 far more often than on cells of 18.
double roundness(int cell) {
    if (std::has_single_bit(static_cast<unsigned>(cell)))
        return 3;
    if (cell % 8 == 0)
        return 2.5;
    return cell % 4 == 0 ? 1 : 0;
}

/// The empty lines before the ink in a cell, which must have some, less those after it.
int lopsidedness(const InkProfile& profile, int first, int cell) {
    int before = 0;
    int after = 0;
    while (profile.ink(first, first + before + 1) == 0)
        ++before;
    while (profile.ink(first + cell - after - 1, first + cell) == 0)
        ++after;
    return before - after;
}

/// The cut with its merit, if its gutters are empty and its cells are not.
std::optional<Cut> judged(Cut cut, const InkProfile& profile) {
    long long inkInCells = 0;
    bool cellsAreSolid = true;
    for (int i = 0; i < cut.count; ++i) {
        const int first = cut.margin + i * (cut.cell + cut.spacing);
        if (profile.ink(first, first + cut.cell) == 0)
            return std::nullopt;
        inkInCells += profile.ink(first, first + cut.cell);
        cellsAreSolid = cellsAreSolid && profile.inkedLines(first, first + cut.cell) == cut.cell;
    }
    if (inkInCells != profile.ink(0, profile.length()))
        return std::nullopt;
    cut.inkCut = cut.hasGutters() ? 0 : profile.inkCutAt(cut.cell);
    if (cut.inkCut > 0.5)
        return std::nullopt;
    cut.merit = roundness(cut.cell) + 0.75 * std::log2(cut.count) - 0.5 * std::max(0, cut.spacing - 2);
    // Two cuts may both miss all the art, and then the one that centres it is the likelier.
    std::vector<int> leanings;
    for (int i = 0; i < cut.count; ++i) {
        leanings.push_back(lopsidedness(profile, cut.margin + i * (cut.cell + cut.spacing), cut.cell));
        cut.merit -= 1.0 * std::abs(leanings.back()) / cut.cell / cut.count;
    }
    cut.isSteady = std::ranges::max(leanings) - std::ranges::min(leanings) <= 1;
    if (!cut.hasGutters())
        cut.merit += 1.25;
    else if (cellsAreSolid && cut.count > 1)
        cut.merit += 3;
    return cut;
}

/// The best few.
std::vector<Cut> cutsAlong(const InkProfile& profile) {
    std::vector<Cut> cuts;
    const auto tryCut = [&](int margin, int spacing, int count, int farMargin) {
        const int inCells = profile.length() - margin - farMargin - (count - 1) * spacing;
        if (inCells % count != 0 || inCells < (count == 1 ? 1 : count * smallestCell))
            return;
        if (std::optional<Cut> cut = judged({margin, inCells / count, spacing, count}, profile)) {
            // Where both fit, equal margins are the likelier.
            cut->merit -= margin == farMargin ? 0 : 0.25;
            cuts.push_back(*cut);
        }
    };
    for (int margin = 0; margin <= std::min(widestGutter, profile.length()) && profile.ink(0, margin) == 0; ++margin) {
        tryCut(margin, 0, 1, margin);
        for (int spacing = margin > 0 ? 1 : 0; spacing <= widestGutter; ++spacing)
            for (int count = 2; count * (smallestCell + spacing) <= profile.length() + spacing; ++count) {
                tryCut(margin, spacing, count, margin);
                // Some tools put a gutter before each cell, or after each, and no margin opposite.
                if (margin == spacing && margin > 0)
                    tryCut(margin, spacing, count, 0);
                if (margin == 0 && spacing > 0)
                    tryCut(margin, spacing, count, spacing);
            }
    }
    // Where plain cells hold the art still, gutters that make it jump are not the artist's, however round their cells.
    std::set<int> steadyCounts;
    for (const Cut& cut : cuts)
        if (cut.isSteady && !cut.hasGutters())
            steadyCounts.insert(cut.count);
    std::erase_if(cuts, [&](const Cut& cut) { return !cut.isSteady && steadyCounts.contains(cut.count); });
    constexpr std::size_t kept = 200;
    std::stable_sort(cuts.begin(), cuts.end(), [](const Cut& a, const Cut& b) { return a.merit > b.merit; });
    cuts.resize(std::min(cuts.size(), kept));
    return cuts;
}

/// Nothing if the two would sooner cut one picture to pieces than part several.
std::optional<double> jointMerit(const Cut& across, const Cut& down) {
    const int count = across.count * down.count;
    const double aspect = 1.0 * std::max(across.cell, down.cell) / std::min(across.cell, down.cell);
    const bool isSquareStrip = aspect == 1 && std::min(across.count, down.count) == 1;
    if (count == 1 || (count == 2 && aspect > 1.5) || aspect > 8)
        return std::nullopt;
    // Art that fills its cell touches its neighbour here and there, as a dart does that is drawn at every angle.
    const double inkCut = std::max(across.inkCut, down.inkCut);
    const bool onlyGrazes = aspect == 1 && count >= 8 && inkCut < 0.3;
    if (inkCut > 0 && !isSquareStrip && !onlyGrazes)
        return std::nullopt;
    const bool spacingsAgree = across.spacing == down.spacing || std::min(across.count, down.count) == 1;
    const bool guttersAgree = across.margin == down.margin && spacingsAgree;
    return across.merit + down.merit + (aspect == 1 ? 1 : 0) + (guttersAgree ? 2 : 0);
}

/// A round size may hold four or nine cells of a size that is not. The art stands still in those.
int finestSteadyCell(int side, const std::vector<Cut>& acrosses, const std::vector<Cut>& downs) {
    const auto holdsStill = [](const Cut& cut) { return cut.isSteady && !cut.hasGutters(); };
    int finest = side;
    for (const Cut& across : acrosses)
        for (const Cut& down : downs)
            if (across.cell == down.cell && side % across.cell == 0 && holdsStill(across) && holdsStill(down) &&
                jointMerit(across, down))
                finest = std::min(finest, across.cell);
    return finest;
}

void cutByGutters(Flipbook& book, std::optional<Color> background) {
    const Image& sheet = *book.image->first();
    const std::vector<Cut> acrosses = cutsAlong({sheet, background, 0});
    const std::vector<Cut> downs = cutsAlong({sheet, background, 1});
    // A gap that falls by chance in one picture, as between a letter and its dot, earns less than this.
    double best = 5;
    for (const Cut& across : acrosses)
        for (const Cut& down : downs)
            if (const std::optional<double> merit = jointMerit(across, down); merit && *merit > best) {
                best = *merit;
                book.grid = {across.cell, down.cell};
                book.gridMargin = {across.margin, down.margin};
                book.gridSpacing = {across.count > 1 ? across.spacing : down.spacing,
                                    down.count > 1 ? down.spacing : across.spacing};
            }
    if (book.grid.x > 0 && book.grid.x == book.grid.y && book.gridMargin + book.gridSpacing == Int2(0))
        book.grid = Int2(finestSteadyCell(book.grid.x, acrosses, downs));
}

/// The gutters may be lines of one colour around cells of another, or around clear cells.
std::optional<Color> keyWithinCells(const Flipbook& book) {
    const Image& sheet = *book.image->first();
    const Int2 counts = book.cellCounts(sheet.size());
    const Int2 far = book.frameSize() - 1;
    std::vector<Color> corners;
    for (int i = 0; i < counts.x * counts.y; ++i)
        for (const Int2 corner : {Int2(0), Int2(far.x, 0), Int2(0, far.y), far}) {
            const Int2 at = book.cellCorner(sheet.size(), i) + corner;
            corners.push_back(sheet.at(at.x, at.y));
        }
    const Color commonest = commonestColor(corners);
    const bool fillsCorners = 2 * std::ranges::count(corners, commonest) > std::ssize(corners);
    const auto isOtherColor = [&](Color pixel) { return pixel != commonest && pixel != sheet.at(0, 0); };
    if (commonest.a == 255 && fillsCorners && std::ranges::any_of(sheet.pixels, isOtherColor))
        return commonest;
    return std::nullopt;
}

/// The number of cells up to the last that has any art.
int usedCells(const Flipbook& book) {
    int used = book.frameCount();
    const auto isEmpty = [&](int index) {
        return std::ranges::none_of(book.frameImage(index).pixels, [](Color pixel) { return pixel.a > 0; });
    };
    while (used > 1 && isEmpty(used - 1))
        --used;
    return used;
}

/// A sheet's own file has said where the frames are. Its first animation plays.
Flipbook listedFrames(const PicturePtr& image) {
    Flipbook book;
    book.image = image;
    const auto moves = std::ranges::find_if(image->tags, [](const Picture::Tag& tag) { return tag.last > tag.first; });
    if (moves != image->tags.end())
        book.tag = moves->name;
    book.play = image->tags.empty() ? image->cells.size() > 1 : moves != image->tags.end();
    const bool framesArePages =
        image->cells.size() == image->frames.size() && book.frameSize() == image->first()->size();
    if (framesArePages && flatBorder(*image->first()))
        book.colorKey = keyWithinCells(book);
    return book;
}

} // namespace

Flipbook guessFrames(const PicturePtr& image) {
    if (!image->cells.empty())
        return listedFrames(image);
    Flipbook book;
    book.image = image;
    const Image& sheet = *image->first();
    const std::optional<Color> border = flatBorder(sheet);
    // An animation's own frames are not sheets.
    if (image->frames.size() == 1)
        cutByGutters(book, border);
    if (border)
        book.colorKey = keyWithinCells(book);
    const Int2 counts = book.cellCounts(sheet.size());
    const int used = usedCells(book);
    // Two cells are as likely two things as two frames, and several rows are often several animations.
    const bool isStrip = std::min(counts.x, counts.y) == 1 && used > 2;
    book.play = (image->frames.size() > 1 || isStrip) && book.frameCount() <= limits::frames;
    return book;
}

} // namespace shotglass
