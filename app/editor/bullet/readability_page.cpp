#include "app/editor/bullet/readability_page.h"

namespace shotglass {
namespace {

/// Gives each band an equal share of the height that is left, around its bullets.
void spreadOver(int height, ReadabilityPage& page) {
    if (page.bands.empty())
        return;
    const double extra = std::floor(std::max(0.0, height - page.bands.back().box.high.y) / std::ssize(page.bands));
    const auto bandsAbove = [&](const Box& box) {
        return static_cast<double>(
            std::ranges::count_if(page.bands, [&](const auto& band) { return band.box.high.y <= box.low.y; }));
    };
    for (ReadabilityPage::Cell& cell : page.cells) {
        const Vec2 down(0, std::floor(extra * (bandsAbove(cell.box) + 0.5)));
        cell.box = {cell.box.low + down, cell.box.high + down};
    }
    double added = 0;
    for (ReadabilityPage::Band& band : page.bands) {
        band.box.low.y += added;
        added += extra;
        band.box.high.y += added;
    }
}

} // namespace

std::vector<ReadabilityPage> ReadabilityPage::layOut(const std::vector<Level>& levels, const Measures& measures) {
    const int columns = std::max(1, measures.page.x / measures.cell.x);
    const int left = std::max(0, (measures.page.x - columns * measures.cell.x) / 2);
    std::vector<ReadabilityPage> pages(1);
    int top = 0;
    for (const Level& level : levels) {
        const int count = static_cast<int>(level.bullets.size());
        for (int first = 0; first < std::max(count, 1); first += columns) {
            const bool overflows =
                top > 0 && top + (first == 0 ? measures.line : 0) + measures.cell.y > measures.page.y;
            if (overflows) {
                pages.emplace_back();
                top = 0;
            }
            ReadabilityPage& page = pages.back();
            if (first == 0 || overflows) {
                page.bands.push_back({{Vec2(0, top), Vec2(measures.page.x, top)}, level.title, level.backdrop});
                top += measures.line;
            }
            for (int i = first; i < std::min(count, first + columns); ++i) {
                const Vec2 corner(left + (i - first) * measures.cell.x, top);
                page.cells.push_back({{corner, corner + Vec2(measures.cell)}, level.bullets[i], level.index});
            }
            top += measures.cell.y;
            page.bands.back().box.high.y = top;
        }
    }
    for (ReadabilityPage& page : pages)
        spreadOver(measures.page.y, page);
    return pages;
}

DrawList ReadabilityPage::backdrops(Int2 size) const {
    DrawList list(size);
    list.background = black;
    list.camera = {Vec2(0)};
    for (const Band& band : bands) {
        const Image& shot = *band.backdrop;
        const Int2 shown = glm::min(Int2(band.box.size()), shot.size());
        list.add(ImageDraw{.image = std::make_shared<const Image>(shot.cropped((shot.size() - shown) / 2, shown)),
                           .box = band.box,
                           .repeats = band.box.size() / Vec2(shown)});
    }
    return list;
}

} // namespace shotglass
