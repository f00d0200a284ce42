#include "app/export/engine/engine_sheet.h"
#include "app/export/film/film.h"
#include "app/export/film/sheet_drawing.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

/// Every graphics card takes a texture of this size, and it costs 64 MiB.
constexpr int engineSheetSide = 4096;
constexpr int engineSheetPadding = 1;

/// Lowers the frame rate until the frames fit one sheet, and warns of that.
void thinToFit(Film& film, Export& out, const ExportInput& input) {
    const Int2 cells = glm::max(SheetLayout::room(film.size, engineSheetPadding, engineSheetSide), 1);
    const int room = cells.x * cells.y;
    if (film.count <= room)
        return;
    // The last frame of an effect that ends must stay its last state.
    const int end = film.scene->loops() || room == 1 ? 0 : 1;
    film.fps *= 1.0 * (room - end) / (film.count - end);
    out.warn(input, "only " + std::to_string(room) + " of its " + std::to_string(film.count) +
                        " frames fit a sheet of 4096 pixels a side, so it plays at " + numberText(film.fps, 1) +
                        " frames a second; lower --size or --frames");
    film.count = room;
}

} // namespace

Value planEngineSheet(EngineFolder& folder, const ExportInput& input, bool prefersPoster) {
    Export& out = folder.out;
    // The modules lay a sheet over the preset's own pixels, from its first tick.
    ExportJob job = *input.job;
    job.scale = 1;
    job.start = 0;
    const bool poster = prefersPoster && job.frames == 0;
    if (poster)
        job.frames = 1;
    const auto film = std::make_shared<Film>(*input.loaded, job);
    thinToFit(*film, out, input);
    const SheetLayout layout = SheetLayout::widest(film->size, film->count, engineSheetPadding, engineSheetSide);
    naming(input.source, [&] { requireImageSize(layout.size().x, layout.size().y); });

    const std::string file = folder.reserveImage(input.name);
    const auto frame = [&out, film, poster](int index) {
        return out.draw(poster ? film->poster() : film->frame(index));
    };
    const ImagePtr sheet = queueSheet(
        out, layout.count, [layout] { return layout; }, frame);
    out.then([&folder, file, sheet] { folder.writeReservedImage(file, *sheet); });
    return Value::object({{"image", file},
                          {"frame_size", layout.frame},
                          {"padding", layout.padding},
                          {"columns", layout.columns},
                          {"frames", layout.count},
                          {"fps", film->fps},
                          {"loops", film->scene->loops()}});
}

} // namespace shotglass
