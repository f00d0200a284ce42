#pragma once

#include "core/fields/field.h"

#include <optional>

namespace shotglass {

/// How an image is cut into cells. Sprites, bullets and fonts share these fields.
struct SheetGrid {
    PicturePtr image;
    Int2 grid{0};
    Int2 gridMargin{0};
    Int2 gridSpacing{0};
    std::optional<Color> colorKey;

    static const Fields& fields();

    // Each of these is for a sheet of the given size.
    Int2 cellSize(Int2 sheet) const;
    /// The number of cells across and down; at least one each way.
    Int2 cellCounts(Int2 sheet) const;
    /// The top left of a cell. Cells count row by row.
    Int2 cellCorner(Int2 sheet, int index) const;

    /// The pixels with the key colour made transparent.
    Image keyed(Image pixels) const;
};

} // namespace shotglass
