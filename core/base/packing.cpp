#include "core/base/packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// Static, since a game may link a copy of its own.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

namespace shotglass {

struct RectanglePacker::Skyline {
    stbrp_context context{};
    std::vector<stbrp_node> nodes;
};

RectanglePacker::RectanglePacker(int width, int height) : skyline(std::make_unique<Skyline>()) {
    skyline->nodes.resize(width);
    stbrp_init_target(&skyline->context, width, height, skyline->nodes.data(), width);
}

RectanglePacker::~RectanglePacker() = default;

Int2 RectanglePacker::place(Int2 rectangle) {
    const Int2 corner = placeIfRoom({std::min(rectangle.x, skyline->context.width), rectangle.y}).value_or(Int2(0));
    used = glm::max(used, corner + rectangle);
    return corner;
}

std::optional<Int2> RectanglePacker::placeIfRoom(Int2 rectangle) {
    stbrp_rect placed{.w = rectangle.x, .h = rectangle.y};
    if (stbrp_pack_rects(&skyline->context, &placed, 1) == 0)
        return std::nullopt;
    const Int2 corner(placed.x, placed.y);
    used = glm::max(used, corner + rectangle);
    return corner;
}

Packing packRectangles(const std::vector<Int2>& sizes, int padding) {
    double area = 0;
    int widest = 1;
    for (const Int2 size : sizes) {
        area += static_cast<double>(size.x + 2 * padding) * (size.y + 2 * padding);
        widest = std::max(widest, size.x + 2 * padding);
    }
    // stb's own sort is not stable, so its sheets would differ between systems.
    std::vector<std::size_t> tallestFirst(sizes.size());
    std::iota(tallestFirst.begin(), tallestFirst.end(), 0);
    std::ranges::stable_sort(tallestFirst, {}, [&](std::size_t index) { return -sizes[index].y; });

    RectanglePacker packer(std::max(widest, static_cast<int>(std::sqrt(area) * 1.2)));
    std::vector<Int2> corners(sizes.size());
    for (const std::size_t index : tallestFirst)
        corners[index] = packer.place(sizes[index] + 2 * padding) + padding;
    return {packer.size(), corners};
}

} // namespace shotglass
