#pragma once
#include "core/bullet/bullet_draw.h"
#include "core/draw/scene.h"

namespace shotglass::test {

struct SeenParticle {
    Vec2 at;
    Vec2 heading;
    BulletDraw::Moment moment;
    double size;
};

/// The particles and animated bullets of a list, in the order of drawing. With a size, only those of that look.
inline std::vector<SeenParticle> particlesOf(const DrawList& list, double size = 0) {
    std::vector<SeenParticle> seen;
    for (const DrawList::Entry& entry : list.entries)
        if (const auto* shared = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item))
            for (std::size_t blend = 0; blend < 2; ++blend)
                for (std::size_t i = 0; i < (*shared)->moments[blend].size(); ++i) {
                    const BulletDraw::Instance& each = (*shared)->byBlend[blend][i];
                    if (const double own = (*shared)->looks[each.paint.look].size.x; size == 0 || own == size)
                        seen.push_back({each.position, each.heading, (*shared)->moments[blend][i], own});
                }
    return seen;
}

inline std::vector<SeenParticle> particlesOf(Scene& scene, int tick, double size = 0) {
    scene.seek(tick);
    return particlesOf(framed(scene, Int2(100)), size);
}

} // namespace shotglass::test
