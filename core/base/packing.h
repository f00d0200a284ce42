#pragma once

#include "core/base/geometry.h"

#include <memory>
#include <optional>
#include <vector>

namespace shotglass {

/// Places rectangles one by one, on a sheet that grows downwards.
class RectanglePacker {
public:
    static constexpr int endless = 1 << 29;

    explicit RectanglePacker(int width, int height = endless);
    ~RectanglePacker();

    /// Gives its corner. One that is too wide gets rows of its own, and widens the sheet.
    Int2 place(Int2 rectangle);
    /// Nothing if the sheet has no room left for it.
    std::optional<Int2> placeIfRoom(Int2 rectangle);
    Int2 size() const { return used; }

private:
    struct Skyline;
    std::unique_ptr<Skyline> skyline;
    Int2 used{1};
};

/// Where rectangles go on one sheet, each with `padding` all round it.
struct Packing {
    Int2 size{1};
    std::vector<Int2> corners;
};
Packing packRectangles(const std::vector<Int2>& sizes, int padding);

} // namespace shotglass
