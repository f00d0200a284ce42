#include "app/export/film/film.h"
#include "core/flight/barrage.h"

namespace shotglass {

Int2 pictureSize(const Scene& scene, Int2 wanted, double scale) {
    const Int2 whole = glm::clamp(glm::ceil(Vec2(naturalSize(scene)) * scale), 1.0, 1e9);
    return {wanted.x > 0 ? wanted.x : whole.x, wanted.y > 0 ? wanted.y : whole.y};
}

int ticksBeforeFrame(int index, double fps) {
    return static_cast<int>(std::lround(ticksPerSecond * index / fps));
}

int framesWithin(int ticks, double fps) {
    return static_cast<int>(std::ceil((ticks + 0.5) * fps / ticksPerSecond));
}

Film::Film(std::unique_ptr<Scene> filmed, const std::string& path, const ExportJob& job)
    : scene(std::move(filmed)), size(pictureSize(*scene, job.size, job.scale)), scale(job.scale), fps(job.fps),
      background(job.backgroundColor()), firstTick(job.start + (job.prewarm ? scene->warmUp() : 0)) {
    if (std::max(size.x, size.y) > limits::imageSide)
        throw Error(path, "a frame of " + sizeText(size) +
                              " is past the limit of 8192 pixels a side; lower --scale or set --size");
    // A loop comes round to wherever it started, and any other effect has less left to show.
    const int ticks = scene->loops() ? scene->duration() : std::max(0, scene->duration() - job.start);
    const double span = toSeconds(ticks) * fps;
    const double opening = std::ceil(toSeconds(std::max(0, scene->opening() - firstTick)) * fps - 1e-9);
    // A loop's last tick is its first again; any other effect ends on its last state.
    const double whole = scene->loops() ? opening + std::max(1.0, std::round(span)) : std::ceil(span - 1e-9) + 1;
    if (job.frames == 0 && whole > limits::frames)
        throw Error(path, "its " + std::to_string(std::llround(whole)) + " frames are past the limit of " +
                              std::to_string(limits::frames) + "; set --frames or lower --fps");
    count = job.frames > 0 ? job.frames : static_cast<int>(whole);
    loopFrom = opening < count ? static_cast<int>(opening) : 0;
    if (firstTick + (count - 1) / fps * ticksPerSecond > limits::ticks)
        throw Error(path, "the last frame is past the limit of " + std::to_string(limits::ticks) +
                              " ticks; lower --start or --frames, or raise --fps");
}

int Film::tickOf(int index) const {
    return firstTick + ticksBeforeFrame(index, fps);
}

int Film::frameNear(int tick) const {
    return std::clamp(framesWithin(tick - firstTick, fps) - 1, 0, count - 1);
}

DrawList Film::frame(int index) const {
    scene->seek(tickOf(index));
    requireNoFault(*scene);
    return framed(*scene, size, background, scale);
}

int Film::duration(int index, int perSecond) const {
    return static_cast<int>(std::llround((index + 1.0) * perSecond / fps) -
                            std::llround(1.0 * index * perSecond / fps));
}

} // namespace shotglass
