#include "core/preset/project_file.h"

#include "core/fields/declare.h"
#include "core/preset/paths.h"

namespace shotglass {

namespace {

bool jobIsFilm(const ExportJob& job) {
    return job.isFilm();
}

bool jobIsFilmOfEach(const ExportJob& job) {
    return job.isFilmOfEach();
}

/// An engine gets a picture of each ramp and font.
bool jobTakesPictures(const ExportJob& job) {
    return job.isFilm() || job.isForEngine();
}

} // namespace

const Fields& ExportJob::fields() {
    using To = ExportTarget;
    const auto isSized = [](const ExportJob& job) { return jobTakesPictures(job) || job.to == To::Font; };
    const auto hasBackground = [](const ExportJob& job) { return jobTakesPictures(job) || job.to == To::Svg; };
    const auto hasCells = [](const ExportJob& job) {
        return job.to == To::Sheet || job.to == To::Packed || job.to == To::Atlas || job.to == To::Font;
    };
    const auto isSheet = [](const ExportJob& job) { return job.to == To::Sheet; };
    const auto hasPlatform = [](const ExportJob& job) { return job.to == To::Pack; };
    static const Fields all{
        field("presets", &ExportJob::presets,
              "The presets and folders to export, as paths relative to the project file.",
              {.shortest = 1, .longest = 10'000}),
        field("to", &ExportJob::to, "The format or game engine to export to.", {.choices = exportTargetChoices}),
        field("folder", &ExportJob::folder,
              "The folder to write into, as a path relative to the project file. A pack or a web page can be a .zip.",
              {.shortest = 1, .longest = 4096}),
        field("size", &ExportJob::size,
              "The width and height of each frame, in the image's pixels. A 0 makes that side hold the whole effect. "
              "For a font, the height is that of a line.",
              {.min = 0, .max = limits::imageSide, .unit = "px"}, isSized),
        field("fps", &ExportJob::fps, "How many frames are exported for each second of the effect.",
              {.min = 0.01, .max = 1000, .slider = 60}, jobIsFilm),
        field("frames", &ExportJob::frames, "How many frames to export. At 0 there are enough for the whole effect.",
              {.min = 0, .max = limits::frames, .slider = 120}, jobIsFilm),
        field("background", &ExportJob::background,
              "The colour behind the effect. Without one it is clear, or black in a GIF. With an alpha of 0, a GIF is "
              "clear too, and its edges are blended with this colour.",
              {}, hasBackground),
        field("padding", &ExportJob::padding,
              "Repeats the edge of each cell of a sheet this far, so that neighbouring cells do not bleed into "
              "each other.",
              {.min = 0, .max = 64, .unit = "px", .slider = 8}, hasCells),
        field("prewarm", &ExportJob::prewarm,
              "Starts an effect that has to fill up already full, and a bullet after its way in. A pattern then loops "
              "without a seam.",
              {}, jobIsFilm),
        field("scale", &ExportJob::scale,
              "Draws the effect this many times its own size. A whole number keeps pixel art crisp.",
              {.min = 0.01, .max = 64, .unit = "×", .slider = 8}, jobIsFilm),
        field("start", &ExportJob::start, "The tick that the first frame shows. A second has 60 ticks.",
              {.min = 0, .max = limits::ticks, .slider = 240}, jobIsFilm),
        field("trim", &ExportJob::trim, "Crops every frame to the one box that holds what all of them show.", {},
              jobIsFilmOfEach),
        field("columns", &ExportJob::columns, "How many cells wide the sheet is. At 0 it is as square as it can be.",
              {.min = 0, .max = limits::frames, .slider = 32}, isSheet),
        field("layout", &ExportJob::layout,
              "How the sheet's JSON lists the frames: as an array for most tools, as Aseprite does for Phaser, "
              "or for PixiJS.",
              {.choices = "array|aseprite|pixi"}, isSheet),
        field("hide_sprite", &ExportJob::hideSprite,
              "Leaves out the sprite that a shield or a trail is shown with, so that your game can draw its own. "
              "On a clear background, a trail's ground and sky are left out too.",
              {}, jobIsFilm),
        field("with_bursts", &ExportJob::withBursts,
              "Also exports each bullet's muzzle, impact and cancel bursts, in that bullet's hue and size.", {},
              jobIsFilm),
        field("palette", &ExportJob::palette,
              "The palette preset that every frame is snapped to, as a path relative to the project file. Left empty, "
              "the frames keep their colours.",
              {.longest = 4096}, jobIsFilm),
        field("replay", &ExportJob::replay,
              "The recorded run that an arena is filmed with, as a path relative to the project file.",
              {.longest = 4096}, jobIsFilmOfEach),
        field("anyway", &ExportJob::anyway, "Plays the replay's keys even if the presets have changed since.", {},
              jobIsFilmOfEach),
        field("autopilot", &ExportJob::autopilot,
              "Lets the scripted player play an arena that is filmed without a replay. Otherwise the player stands "
              "still.",
              {}, jobIsFilmOfEach),
        field("hide_hud", &ExportJob::hideHud, "Films an arena without its display of score, lives and health.", {},
              jobIsFilmOfEach),
        field("crop", &ExportJob::crop,
              "The part of an arena's picture that is filmed: its left, top, width and height at a scale of 1. A width "
              "or a height of 0 reaches to the edge.",
              {.min = 0, .max = limits::coordinate, .unit = "px"}, jobIsFilmOfEach),
        field("platform", &ExportJob::platform,
              "The system that a pack plays on. Left at own, it is the system that exports it.",
              {.choices = "own|linux|windows"}, hasPlatform),
        field(
            "id", &ExportJob::id,
            "The name by which a folder knows this job's files, wherever the project lies. The export dialog sets it.",
            {.longest = 64}),
    };
    return all;
}

const Fields& Backdrop::fields() {
    static const Fields all{
        field("image", &Backdrop::image, "A screenshot of one of your levels, to judge bullets against."),
        field("folder", &Backdrop::folder,
              "Only the bullets in this folder, and in the folders inside it, are judged against the backdrop. "
              "Left empty, all are.",
              {.longest = 1024}),
    };
    return all;
}

bool Backdrop::isBehind(const std::string& bullet, const std::string& projectFile) const {
    if (trimmed(folder).empty())
        return true;
    std::string within = lowerCase(resolvePath(projectFile, std::string(trimmed(folder))));
    if (!within.ends_with('/'))
        within += '/';
    return lowerCase(bullet).starts_with(within);
}

const Fields& ProjectFile::fields() {
    static const Fields all{
        field("backdrops", &ProjectFile::backdrops,
              "The screenshots of your levels on which bullets must be easy to see.", {.longest = 64}),
        field("exports", &ProjectFile::exports, "The saved export jobs, which F7 and `shotglass jobs` run.",
              {.longest = 256}),
    };
    return all;
}

} // namespace shotglass
