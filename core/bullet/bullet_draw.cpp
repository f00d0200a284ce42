#include "core/bullet/bullet_draw.h"

#include <algorithm>

namespace shotglass {
namespace {

template <class T>
std::uint16_t indexAdding(std::vector<T>& known, const T& wanted) {
    const auto found = std::find(known.begin(), known.end(), wanted);
    const auto index = static_cast<std::uint16_t>(found - known.begin());
    if (found == known.end())
        known.push_back(wanted);
    return index;
}

} // namespace

BulletDraw::Look BulletDraw::Look::of(const BulletArt& art) {
    return {.reel = art.reel(),
            .size = art.drawnSize(),
            .facing = art.facing,
            .ownColors = art.keepsColors(),
            .pixelated = art.image && art.pixelated};
}

BulletDraw::Look BulletDraw::Look::of(const Bullet& bullet) {
    Look look = of(static_cast<const BulletArt&>(bullet));
    look.pivot = bullet.pivot;
    look.turns = bullet.turns;
    look.spin = bullet.spin;
    look.life = bullet.life;
    look.finishing = bullet.finish.drawn();
    return look;
}

BulletDraw::Look BulletDraw::Look::of(const BurstLayer& layer) {
    Look look = of(static_cast<const BulletArt&>(layer));
    look.life.stretch = layer.pointing == BurstLayer::Pointing::Flight ? layer.stretch : 0;
    return look;
}

BulletDraw::Paint BulletDraw::paintFor(const BulletArt& art, const Look& look) {
    return {.row = indexAdding(ramps, art.ramp->baked()), .hue = hueCode(art.hue), .look = indexAdding(looks, look)};
}

void BulletDraw::add(Blend blend, const Instance& instance, const Moment& moment) {
    std::vector<Moment>& ofBlend = moments[static_cast<std::size_t>(blend)];
    if (ofBlend.size() < instances(blend).size())
        ofBlend.resize(instances(blend).size());
    ofBlend.push_back(moment);
    instances(blend).push_back(instance);
}

void BulletDraw::add(const Bullet& bullet, Vec2 at, Vec2 heading, const Moment& moment, double addedHue) {
    Instance instance{at, heading, paintFor(bullet)};
    instance.paint.hue += hueCode(addedHue);
    if (bullet.isAnimated())
        add(bullet.blend, instance, moment);
    else
        instances(bullet.blend).push_back(instance);
}

void BulletDraw::addUpright(const Bullet& bullet, Vec2 centre, const Moment& moment) {
    add(bullet, centre + bullet.pivot, direction(bullet.facing), moment);
}

} // namespace shotglass
