#pragma once

#include "core/draw/draw_list.h"

namespace shotglass {

/// The tiles of a sheet that some items may touch, so that a pass over those items leaves the rest alone.
class Coverage {
public:
    /// Each item reaches `spill` pixels further than it is drawn.
    Coverage(Int2 sheetSize, double spill);

    void add(const Box& pixels);
    void add(const DrawList::Item& item, const Camera& camera);
    /// Of all that has been added, within the sheet.
    const std::optional<Box>& bounds() const { return touched; }
    /// The tiles that are touched, or the others, with those in a row joined.
    std::vector<Box> runs(bool areTouched = true) const;

private:
    Box sheet;
    double margin;
    int tileSide;
    Raster<std::uint8_t> tiles;
    std::optional<Box> touched;
};

} // namespace shotglass
