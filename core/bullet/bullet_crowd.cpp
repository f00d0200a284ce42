#include "core/bullet/bullet_crowd.h"

#include "core/bullet/birth_order.h"

namespace shotglass {
namespace {

BulletDraw::Moment momentIn(const BulletCrowd& crowd, std::size_t i) {
    const BulletDetail& detail = crowd.bullets->details[i];
    return {.age = static_cast<float>(toSeconds(detail.ageAt(crowd.tick))),
            .left = static_cast<float>((1.0 * detail.expires - crowd.tick) * tickSeconds),
            .speed = std::abs(crowd.bullets->speed[i])};
}

} // namespace

glm::dvec3 BoostColors::hsv(double boost) const {
    return glm::mix(weakest, strongest, saturate(std::log(std::max(boost, 1.0)) / std::log(strongestBoost)));
}

BulletDraw::Paint BulletCrowd::boostedPaint(BulletDraw::Paint paint, double boost) const {
    const glm::dvec3 shown = boosted->hsv(boost);
    paint.hue = BulletDraw::hueCode(shown.x);
    paint.saturation = static_cast<std::uint8_t>(shown.y * 255);
    paint.value = static_cast<std::uint8_t>(shown.z * 255);
    return paint;
}

bool BulletCrowd::uses(Blend blend) const {
    return std::ranges::find(styles, blend, &Style::blend) != styles.end();
}

void BulletCrowd::listInto(BulletDraw& batch) const {
    const auto addIfIn = [&](Blend blend, std::size_t i) {
        const std::size_t style = bullets->details[i].style;
        if (style >= styles.size() || styles[style].blend != blend)
            return;
        if (isAnimated)
            batch.add(blend, instanceAt(i), momentIn(*this, i));
        else
            batch.instances(blend).push_back(instanceAt(i));
    };
    if (uses(Blend::Additive)) {
        batch.instances(Blend::Additive).reserve(bullets->size());
        for (std::size_t i = 0; i < bullets->size(); ++i)
            addIfIn(Blend::Additive, i);
    }
    if (BirthOrder order; uses(Blend::Alpha))
        for (const std::uint32_t i : order.of(*bullets))
            addIfIn(Blend::Alpha, i);
}

BulletDraw BulletDraw::listed() const {
    BulletDraw batch = *this;
    batch.crowd.reset();
    if (crowd)
        crowd->listInto(batch);
    return batch;
}

} // namespace shotglass
