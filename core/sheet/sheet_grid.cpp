#include "core/sheet/sheet_grid.h"

#include "core/fields/declare.h"

namespace shotglass {

const Fields& SheetGrid::fields() {
    using Self = SheetGrid;
    constexpr Spec gutter{.min = 0, .max = limits::imageSide, .unit = "px", .slider = 16, .oneForBoth = true};
    const auto hasImage = [](const Self& sheet) { return sheet.image != nullptr; };
    const auto takesGrid = [](const Self& sheet) {
        return sheet.image && (sheet.image->cells.empty() || sheet.grid != Int2(0));
    };
    const auto hasMargin = [](const Self& sheet) {
        return sheet.image && (sheet.grid != Int2(0) || sheet.gridMargin != Int2(0));
    };
    const auto hasCells = [](const Self& sheet) { return sheet.image && sheet.grid != Int2(0); };
    static const Fields all{
        field("image", &Self::image, "The picture, or the sheet of pictures, to draw.", {.control = Control::Sheet}),
        field("grid", &Self::grid,
              "The width and height of one frame, if the image is a sheet. "
              "A 0 takes the image's whole width or height.",
              {.min = 0, .max = limits::imageSide, .unit = "px"}, takesGrid),
        field("grid_margin", &Self::gridMargin, "The pixels around the sheet that belong to no cell.", gutter,
              hasMargin),
        field("grid_spacing", &Self::gridSpacing, "The pixels between one cell of the sheet and the next.", gutter,
              hasCells),
        field("color_key", &Self::colorKey, "A colour of the image that counts as transparent, such as magenta.", {},
              hasImage),
    };
    return all;
}

Int2 SheetGrid::cellSize(Int2 sheet) const {
    const Int2 inside = glm::max(sheet - 2 * gridMargin, 1);
    return glm::min(sheet, Int2(grid.x > 0 ? grid.x : inside.x, grid.y > 0 ? grid.y : inside.y));
}

Int2 SheetGrid::cellCounts(Int2 sheet) const {
    const Int2 pitch = cellSize(sheet) + gridSpacing;
    // Many sheets lack the margin at their far side, so a cell may reach into it, but not begin there.
    const Int2 whole = (sheet - gridMargin + gridSpacing) / pitch;
    const Int2 begun = (sheet - 2 * gridMargin + pitch - 1) / pitch;
    return glm::max(glm::min(whole, begun), 1);
}

Int2 SheetGrid::cellCorner(Int2 sheet, int index) const {
    const int columns = cellCounts(sheet).x;
    return gridMargin + Int2(index % columns, index / columns) * (cellSize(sheet) + gridSpacing);
}

Image SheetGrid::keyed(Image pixels) const {
    if (!colorKey)
        return pixels;
    for (Color& pixel : pixels.pixels)
        if (pixel.opaque() == colorKey->opaque())
            pixel = {};
    return pixels;
}

} // namespace shotglass
