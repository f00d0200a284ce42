#include "app/export/records/film_props.h"
#include "core/palette/palette.h"
#include "core/play/replay_files.h"

namespace shotglass {

FilmProps FilmProps::of(Loader& loader, const Loaded& preset, const ExportJob& job) {
    FilmProps props;
    if (job.isFilm() && !job.palette.empty())
        props.palette = loader.require(job.palette, Palette::kind);
    if (job.isFilmOfEach() && !job.replay.empty() && preset.as<Arena>())
        props.replay = job.anyway ? loadInputs(loader, job.replay) : loadReplay(loader, job.replay, preset.path);
    return props;
}

} // namespace shotglass
