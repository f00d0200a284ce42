#pragma once
#include "app/editor/common/offscreen.h"
#include "core/bullet/bullet.h"

namespace shotglass {

/// One screenful of bullets at game size, in a band for each backdrop.
struct ReadabilityPage {
    /// A backdrop, and the bullets that are judged against it.
    struct Level {
        QString title;
        ImagePtr backdrop;
        std::vector<std::string> bullets;
        std::size_t index = 0; ///< Among the project file's backdrops.
    };
    struct Band {
        Box box;
        QString title;
        ImagePtr backdrop;
    };
    struct Cell {
        Box box; ///< With the name under the bullet.
        std::string path;
        std::size_t backdrop; ///< Its level's index.
    };
    /// In pixels of the screen.
    struct Measures {
        Int2 page;
        Int2 cell;
        int line; ///< The height of a title or a name.
    };

    /// Spreads the levels' bullets over as many pages as they need, and at least one.
    static std::vector<ReadabilityPage> layOut(const std::vector<Level>& levels, const Measures& measures);
    /// Draws the bands' backdrops, without the bullets.
    DrawList backdrops(Int2 size) const;

    std::vector<Band> bands;
    std::vector<Cell> cells;
};

} // namespace shotglass
