#pragma once
#include "core/base/geometry.h"

namespace shotglass {

/// Frames of one size on a sheet, in rows from the top left.
struct SheetLayout {
    /// How many frames a sheet of `side` pixels each way holds, across and down.
    static Int2 room(Int2 frame, int padding, int side);

    // These choose the columns. The sheet may still be larger than `side`, if `room` is too small for the frames.
    /// In as few rows as possible.
    static SheetLayout widest(Int2 frame, int count, int padding, int side);
    /// In as few rows as leave no cell empty, for a reader that takes every cell for a frame.
    static SheetLayout widestFull(Int2 frame, int count, int padding, int side);
    /// As near to a square as fits.
    static SheetLayout squarest(Int2 frame, int count, int padding, int side);

    Int2 cell() const { return frame + 2 * padding; }
    Int2 size() const { return cell() * Int2(columns, (count + columns - 1) / columns); }
    /// The top left of a frame, inside its padding.
    Int2 corner(int index) const { return Int2(index % columns, index / columns) * cell() + padding; }

    Int2 frame{1};
    int count = 1;
    int padding = 0; ///< On each side of each frame.
    int columns = 1;
};

} // namespace shotglass
