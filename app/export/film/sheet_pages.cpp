#include "app/export/film/sheet_pages.h"

namespace shotglass {
namespace {

SheetLayout layoutWithin(int side, Int2 frame, int count, const ExportJob& job) {
    SheetLayout layout = SheetLayout::squarest(frame, count, job.padding, side);
    if (job.columns > 0)
        layout.columns = job.columns;
    return layout;
}

} // namespace

std::vector<SheetLayout> sheetPages(Int2 frame, int count, const ExportJob& job) {
    const SheetLayout whole = layoutWithin(limits::imageSide, frame, count, job);
    if (std::max(whole.size().x, whole.size().y) <= limits::imageSide)
        return {whole};
    for (const int side : {safeTextureSide, limits::imageSide}) {
        const Int2 room = SheetLayout::room(frame, job.padding, side);
        if (room.y < 1 || room.x < std::max(1, job.columns))
            continue;
        const int perPage = (job.columns > 0 ? job.columns : room.x) * room.y;
        std::vector<SheetLayout> pages;
        for (int first = 0; first < count; first += perPage)
            pages.push_back(layoutWithin(side, frame, std::min(perPage, count - first), job));
        return pages;
    }
    return {};
}

} // namespace shotglass
