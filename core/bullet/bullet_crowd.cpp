#include "core/bullet/bullet_crowd.h"

#include "core/base/processor.h"
#include "core/bullet/birth_order.h"

#include <bit>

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
    if (bullets.boost[i] != 1 && crowd.boosted) {
        const glm::dvec3 shown = crowd.boosted->hsv(bullets.boost[i]);
        made.paint.hue = BulletDraw::hueCode(shown.x);
        made.paint.saturation = static_cast<std::uint8_t>(shown.y * 255);
        made.paint.value = static_cast<std::uint8_t>(shown.z * 255);
    }
    return made;
}

inline BulletDraw::Moment momentOf(const BulletColumns& bullets, std::size_t i, int tick) {
    return {.age = static_cast<float>(bullets.details[i].ageAt(tick) * tickSeconds),
            .left = static_cast<float>((1.0 * bullets.expiries[i] - tick) * tickSeconds),
            .speed = std::abs(bullets.speed[i])};
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void writePoses(const BulletColumns& bullets, std::size_t count, int tick, float secondsBack, float* __restrict x,
                float* __restrict y, float* __restrict bearing, float* __restrict styleAndHue) {
    SHOTGLASS_EIGHT_AT_ONCE
    for (std::size_t i = 0; i < count; ++i) {
        // Member by member, the loop would not be vectorised.
        const auto detail = std::bit_cast<std::uint64_t>(bullets.details[i]);
        const auto style = static_cast<std::int32_t>(detail & 0xffff);
        const auto hue = static_cast<std::int32_t>(static_cast<std::uint32_t>(detail) >> 16);
        const auto born = static_cast<std::int32_t>(detail >> 48);
        styleAndHue[i] = static_cast<float>(std::min<std::int32_t>(style, BulletCrowd::mostStyles) << 16 | hue);

        const float speed = bullets.speed[i];
        const glm::vec2 facing(bullets.headingX[i], bullets.headingY[i]);
        const float stepBack = born == (tick & 0xffff) ? 0 : speed * secondsBack;
        x[i] = bullets.x[i] - facing.x * stepBack;
        y[i] = bullets.y[i] - facing.y * stepBack;
        const glm::vec2 heading = facing * (speed < 0 ? -1.0F : 1.0F);
        const float down = heading.y / (std::abs(heading.x) + std::abs(heading.y));
        bearing[i] = heading.x < 0 ? 2 - down : down;
    }
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void writeMoments(const BulletColumns& bullets, std::size_t count, int tick, float* __restrict age,
                  float* __restrict left, float* __restrict speed) {
    for (std::size_t i = 0; i < count; ++i) {
        const BulletDraw::Moment moment = momentOf(bullets, i, tick);
        age[i] = moment.age;
        left[i] = moment.left;
        speed[i] = moment.speed;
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
            batch.add(blend, instanceIn(*this, i), momentOf(*bullets, i, tick));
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

std::size_t BulletCrowd::writeColumns(std::span<float> room) const {
    const std::size_t count = std::min(bullets->size(), room.size() / columnCount());
    const auto column = [&](std::size_t number) { return room.data() + number * count; };
    writePoses(*bullets, count, tick, static_cast<float>(back * tickSeconds), column(0), column(1), column(2),
               column(3));
    if (isAnimated)
        writeMoments(*bullets, count, tick, column(4), column(5), column(6));
    if (boosted)
        std::copy_n(bullets->boost.begin(), count, column(columnCount() - 1));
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
