#include "app/export/film/page_packer.h"
#include "app/export/film/trim_box.h"
#include "app/project/hashes.h"
#include "core/base/cancelling.h"
#include "core/base/packing.h"

namespace shotglass {
namespace {

double areaOfSize(Int2 size) {
    return static_cast<double>(size.x) * size.y;
}

} // namespace

PagePacker::Trimmed::Trimmed(const Image& frame) {
    TrimBox box;
    box.include(frame, Color{});
    offset = box.corner();
    pixels = frame.cropped(offset, box.size());
    // A colour that nobody sees must not keep two frames apart.
    std::ranges::replace_if(
        pixels.pixels, [](Color pixel) { return pixel.a == 0; }, Color{});
}

std::size_t PagePacker::add(Image pixels) {
    const std::string_view bytes(reinterpret_cast<const char*>(pixels.pixels.data()),
                                 pixels.pixels.size() * sizeof(Color));
    const auto [known, isNew] = cellOfHash.emplace(sha256(bytes) + std::to_string(pixels.width), cells.size());
    if (!isNew)
        return known->second;
    cells.push_back({.size = pixels.size()});
    waitingArea += areaOfSize(pixels.size() + 2 * padding);
    waiting[known->second] = pageDone ? std::move(pixels) : Image();
    // With more than a page to choose from, small frames are left to fill the gaps between large ones.
    while (waitingArea > 1.5 * areaOfSize(Int2(safeTextureSide)))
        fillPage();
    return known->second;
}

void PagePacker::finish() {
    while (!waiting.empty())
        fillPage();
}

PagePacker::Layout PagePacker::layoutOfWaiting(int width) const {
    Cancellable::check();
    std::vector<std::size_t> tallestFirst;
    for (const auto& each : waiting)
        tallestFirst.push_back(each.first);
    std::ranges::stable_sort(tallestFirst, {},
                             [&](std::size_t cell) { return std::pair(-cells[cell].size.y, -cells[cell].size.x); });
    RectanglePacker packer(width, safeTextureSide);
    Layout layout;
    for (const std::size_t cell : tallestFirst)
        if (const std::optional<Int2> corner = packer.placeIfRoom(cells[cell].size + 2 * padding))
            layout.corners[cell] = *corner + padding;
    layout.size = packer.size();
    return layout;
}

void PagePacker::fillPage() {
    Layout best = layoutOfWaiting(safeTextureSide);
    if (best.corners.size() == waiting.size()) {
        // The last page takes the width that wastes least, and of those nearly as good the squarest.
        const auto cost = [](Int2 size) {
            return areaOfSize(size) + 0.01 * areaOfSize(Int2(std::max(size.x, size.y)));
        };
        const double square = std::sqrt(waitingArea);
        for (int tenths = 7; tenths <= 20 && square * tenths / 10 < safeTextureSide; ++tenths) {
            Layout other = layoutOfWaiting(static_cast<int>(std::ceil(square * tenths / 10)));
            if (other.corners.size() == waiting.size() && cost(other.size) < cost(best.size))
                best = std::move(other);
        }
    }
    const int page = static_cast<int>(pageSizes.size());
    pageSizes.push_back(best.size);
    Image image(pageDone ? best.size : Int2(0));
    for (const auto& [index, corner] : best.corners) {
        Cell& cell = cells[index];
        cell.page = page;
        cell.corner = corner;
        if (pageDone)
            image.paste(waiting.at(index), corner, padding);
        waiting.erase(index);
        waitingArea -= areaOfSize(cell.size + 2 * padding);
    }
    if (pageDone)
        pageDone(page, image);
}

} // namespace shotglass
