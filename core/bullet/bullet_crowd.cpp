#include "core/bullet/bullet_crowd.h"

#include "core/base/processor.h"
#include "core/bullet/birth_order.h"

namespace shotglass {
namespace {

BulletDraw::Instance instanceIn(const BulletCrowd& crowd, std::size_t i) {
    const BulletColumns& bullets = *crowd.bullets;
    const BulletDetail& detail = bullets.details[i];
    const glm::vec2 facing(bullets.headingX[i], bullets.headingY[i]);
    BulletDraw::Instance made{
        {bullets.x[i], bullets.y[i]}, bullets.speed[i] < 0 ? -facing : facing, crowd.styles[detail.style].paint};
    made.paint.hue += detail.hue;
    if (crowd.back > 0 && detail.ageAt(crowd.tick) > 0)
        made.position -= Vec2(facing) * (bullets.speed[i] * tickSeconds) * crowd.back;
    if (detail.boost != 1 && crowd.boosted) {
        const glm::dvec3 shown = crowd.boosted->hsv(detail.boost);
        made.paint.hue = BulletDraw::hueCode(shown.x);
        made.paint.saturation = static_cast<std::uint8_t>(shown.y * 255);
        made.paint.value = static_cast<std::uint8_t>(shown.z * 255);
    }
    return made;
}

BulletDraw::Moment momentIn(const BulletCrowd& crowd, std::size_t i) {
    const BulletDetail& detail = crowd.bullets->details[i];
    return {.age = static_cast<float>(toSeconds(detail.ageAt(crowd.tick))),
            .left = static_cast<float>((1.0 * detail.expires - crowd.tick) * tickSeconds),
            .speed = std::abs(crowd.bullets->speed[i])};
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void pose(const BulletColumns& bullets, std::size_t count, float secondsBack, float* __restrict x, float* __restrict y,
          float* __restrict bearing) {
    for (std::size_t i = 0; i < count; ++i) {
        const float speed = bullets.speed[i];
        const glm::vec2 facing(bullets.headingX[i], bullets.headingY[i]);
        const float stepBack = speed * secondsBack;
        x[i] = bullets.x[i] - facing.x * stepBack;
        y[i] = bullets.y[i] - facing.y * stepBack;
        const glm::vec2 heading = facing * (speed < 0 ? -1.0F : 1.0F);
        const float down = heading.y / (std::abs(heading.x) + std::abs(heading.y));
        bearing[i] = heading.x < 0 ? 2 - down : down;
    }
}

} // namespace

glm::dvec3 BoostColors::hsv(double boost) const {
    return glm::mix(weakest, strongest, saturate(std::log(std::max(boost, 1.0)) / std::log(strongestBoost)));
}

std::array<glm::vec4, 2> BulletCrowd::boostUniforms() const {
    const BoostColors colors = boosted.value_or(BoostColors{.strongestBoost = 1});
    const glm::dvec3 hueInTurns(1.0 / 360, 1, 1);
    return {glm::vec4(colors.weakest * hueInTurns, boosted.has_value()),
            glm::vec4(colors.strongest * hueInTurns, std::log(colors.strongestBoost))};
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
            batch.add(blend, instanceIn(*this, i), momentIn(*this, i));
        else
            batch.instances(blend).push_back(instanceIn(*this, i));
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

std::size_t BulletCrowd::writePoses(std::span<float> room) const {
    const std::size_t count = std::min(bullets->size(), room.size() / floatsInPose);
    float* const x = room.data();
    float* const y = x + count;
    float* const styleAndHue = x + 3 * count;
    pose(*bullets, count, static_cast<float>(back * tickSeconds), x, y, x + 2 * count);
    // Apart, since the details do not lie in columns, and would slow the vectorised loop.
    const BulletDetail* const details = bullets->details.data();
    const auto now = static_cast<std::uint16_t>(tick);
    for (std::size_t i = 0; i < count; ++i) {
        styleAndHue[i] = static_cast<float>(std::min<int>(details[i].style, mostStyles) << 16 | details[i].hue);
        if (details[i].born == now) [[unlikely]] {
            x[i] = bullets->x[i];
            y[i] = bullets->y[i];
        }
    }
    return count;
}

BulletDraw BulletDraw::listed() const {
    BulletDraw batch = *this;
    batch.crowd.reset();
    if (crowd)
        crowd->listInto(batch);
    return batch;
}

} // namespace shotglass
