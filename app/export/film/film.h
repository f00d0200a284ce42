#pragma once
#include "core/draw/scene.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// "640x360"
inline std::string sizeText(Int2 size) {
    return std::to_string(size.x) + "x" + std::to_string(size.y);
}

/// The size of a picture of a scene. A side that is `wanted` as 0 holds the whole effect at that scale.
Int2 pictureSize(const Scene& scene, Int2 wanted, double scale);

/// How many ticks a frame lies after the first.
int ticksBeforeFrame(int index, double fps);
/// How many frames lie no more than `ticks` after the first, with the first itself.
int framesWithin(int ticks, double fps);

/// The frames of a preset as an export job asks for them.
class Film {
public:
    /// Throws if the size or the number of frames is past its limit.
    Film(std::unique_ptr<Scene> filmed, const std::string& path, const ExportJob& job);

    int tickOf(int index) const;
    /// The frame that comes closest to a tick of the scene.
    int frameNear(int tick) const;
    DrawList frame(int index) const;
    /// In units of which a second has `perSecond`, with the rounding carried forward.
    int duration(int index, int perSecond) const;

    std::shared_ptr<Scene> scene;
    Int2 size;
    double scale;
    double fps;
    int count;
    int loopFrom; ///< The frames before this one are the opening. 0 unless the film has both parts.
    Color background;

private:
    int firstTick;
};

} // namespace shotglass
