#pragma once
#include "app/export/film/sheet_pages.h"
#include <map>

namespace shotglass {

/// Trims frames, keeps one of each that are equal, and packs those onto pages.
/// It fills a page as soon as it has enough for one, so it holds few pixels however many frames pass through it.
class PagePacker {
public:
    /// What a frame shows, and where that lies in it. An empty frame shows one clear pixel.
    struct Trimmed {
        explicit Trimmed(const Image& frame);

        Image pixels;
        Int2 offset{0};
    };
    struct Cell {
        Int2 size{1};
        int page = 0;
        Int2 corner{0};
    };
    using PageDone = std::function<void(int page, const Image& image)>;

    /// Without `done`, it only works out the places.
    explicit PagePacker(int cellPadding, PageDone done = {}) : padding(cellPadding), pageDone(std::move(done)) {}

    int largestSide() const { return safeTextureSide - 2 * padding; }
    /// Gives the index of its cell, which has its place after `finish` at the latest. No side may be past the largest.
    std::size_t add(Image pixels);
    void finish();

    std::vector<Cell> cells;
    std::vector<Int2> pageSizes;

private:
    struct Layout {
        Int2 size{1};
        std::map<std::size_t, Int2> corners; ///< Of the cells that have found room.
    };

    Layout layoutOfWaiting(int width) const;
    void fillPage();

    int padding;
    PageDone pageDone;
    std::map<std::string, std::size_t> cellOfHash;
    /// The pixels of the cells that have no place yet.
    std::map<std::size_t, Image> waiting;
    double waitingArea = 0;
};

} // namespace shotglass
