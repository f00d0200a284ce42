#include "core/bullet/particle_motion.h"

#include "core/base/processor.h"
#include "core/base/random.h"

// Each step is a loop without branches or calls, which the compiler vectorises.
namespace shotglass {
namespace {

using Floats = ParticleBlock::Column<float>;

/// What a particle draws from its stream of random numbers, in this order.
enum class Drawn : std::uint32_t { Life = 1, Angle, Speed, Size, Start, Spin, Along, Across, EddyX, EddyY };

inline float drawnOf(std::uint32_t chance, Drawn which) {
    const std::uint32_t bits = scramble(chance + static_cast<std::uint32_t>(which) * Random::stride);
    return static_cast<float>(static_cast<std::int32_t>(bits >> 8U)) * 0x1p-24F;
}

inline float sineOfTurns(float turns) {
    // Adding this leaves a float no room for a fraction.
    constexpr float rounder = 0x1.8p23F;
    const float rest = turns - ((turns + rounder) - rounder);
    const float x = std::min(std::abs(rest), 0.5F - std::abs(rest)) * static_cast<float>(2 * pi);
    const float s = x * x;
    const float series = 1 - s * (1.0F / 6 - s * (1.0F / 120 - s * (1.0F / 5040 - s * (1.0F / 362880 - s * 2.4e-8F))));
    return std::copysign(x * series, rest);
}

inline float cosineOfTurns(float turns) {
    return sineOfTurns(turns + 0.25F);
}

/// 1 − e^(−x), which stays exact near 0. It is the series for a 64th of x, doubled six times.
inline float decayedBy(float x) {
    const float y = std::min(x, 32.0F) * (1.0F / 64);
    float lost = y * (1 - y * (0.5F - y * (1.0F / 6 - y * (1.0F / 24))));
    for (int doubling = 0; doubling < 6; ++doubling)
        lost *= 2 - lost;
    return lost;
}

inline void turnBy(float& x, float& y, float cosine, float sine) {
    const float turnedX = x * cosine - y * sine;
    y = x * sine + y * cosine;
    x = turnedX;
}

/// Makes it of length 1, or takes another direction if it has none.
inline void makeUnit(float& x, float& y, float otherX, float otherY) {
    const float length = std::sqrt(x * x + y * y);
    const float inverse = 1 / std::max(length, 1e-9F);
    x = length > 1e-9F ? x * inverse : otherX;
    y = length > 1e-9F ? y * inverse : otherY;
}

/// The particles' ways, relative to their burst's centre and at a scale of 1.
struct Flights {
    Floats thrownX, thrownY, velocityX, velocityY;
};

SHOTGLASS_WITH_AVX2_IF_PRESENT
void ageParticles(float longestLife, float variation, NewParticles& __restrict block) {
    for (std::size_t i = 0; i < block.count; ++i) {
        block.life[i] = longestLife * (1 - variation * drawnOf(block.chance[i], Drawn::Life));
        const float lived = std::min(block.age[i], block.life[i]);
        block.seconds[i] = lived * static_cast<float>(tickSeconds);
        block.share[i] = lived / block.life[i];
        block.scale[i] = 1 - variation * drawnOf(block.chance[i], Drawn::Size);
    }
}

/// On a shape that is 1 wide and 1 high.
glm::vec2 placeOnShape(const Birthplace& birth, const std::vector<glm::vec2>& pixels, float along, float across) {
    const glm::vec2 round(cosineOfTurns(along), sineOfTurns(along));
    switch (birth.shape) {
    case Birthplace::Form::Line: return {along - 0.5F, 0};
    case Birthplace::Form::Ring: return round * 0.5F;
    case Birthplace::Form::Disc: return round * (0.5F * std::sqrt(across));
    case Birthplace::Form::Box: return {along - 0.5F, across - 0.5F};
    default:
        return pixels.empty() ? glm::vec2(0)
                              : pixels[std::min(static_cast<std::size_t>(along * static_cast<float>(pixels.size())),
                                                pixels.size() - 1)];
    }
}

/// Sets the places, and in `thrown` what the layer's direction is measured from. Both are in the burst's own axes.
void placeAtBirth(const BurstLayer& layer, NewParticles& block, Flights& flights) {
    const Birthplace& birth = layer.birth;
    const glm::vec2 offset = birth.offset;
    std::fill_n(block.x.begin(), block.count, offset.x);
    std::fill_n(block.y.begin(), block.count, offset.y);
    std::fill_n(flights.thrownX.begin(), block.count, 1);
    std::fill_n(flights.thrownY.begin(), block.count, 0);
    if (birth.shape == Birthplace::Form::Point)
        return;
    const std::vector<glm::vec2>& pixels = birth.pixels();
    const glm::vec2 size(birth.width, birth.shape == Birthplace::Form::Image ? birth.width : birth.height);
    const glm::vec2 tilt = direction(birth.angle);
    for (std::size_t i = 0; i < block.count; ++i) {
        const float along = layer.even ? block.turn[i] : drawnOf(block.chance[i], Drawn::Along);
        glm::vec2 place = placeOnShape(birth, pixels, along, drawnOf(block.chance[i], Drawn::Across)) * size;
        turnBy(place.x, place.y, tilt.x, tilt.y);
        block.x[i] += place.x;
        block.y[i] += place.y;
        if (birth.outwards) {
            makeUnit(place.x, place.y, 1, 0);
            flights.thrownX[i] = place.x;
            flights.thrownY[i] = place.y;
        }
    }
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void throwParticles(const BurstLayer& layer, NewParticles& __restrict block, Flights& __restrict flights) {
    const auto spread = static_cast<float>(layer.spread / 360);
    // An even ring starts at the direction, and any other spread lies about it.
    const auto first = static_cast<float>(std::remainder(layer.angle, 360) / 360) -
                       (layer.even && layer.spread == 360 ? 0 : spread / 2);
    const float evenness = layer.even ? 1 : 0;
    const auto drag = static_cast<float>(std::max(layer.drag, 1e-6));
    const glm::vec3 own(layer.speed, layer.variation, layer.radius);
    for (std::size_t i = 0; i < block.count; ++i) {
        const float turns =
            first + spread * (evenness * block.turn[i] + (1 - evenness) * drawnOf(block.chance[i], Drawn::Angle));
        float alongX = flights.thrownX[i];
        float alongY = flights.thrownY[i];
        turnBy(alongX, alongY, cosineOfTurns(turns), sineOfTurns(turns));
        turnBy(alongX, alongY, block.aheadX[i], block.aheadY[i]);
        turnBy(block.x[i], block.y[i], block.aheadX[i], block.aheadY[i]);
        const float speed = own.x * (1 - own.y * drawnOf(block.chance[i], Drawn::Speed));
        const float slowed = decayedBy(drag * block.seconds[i]);
        const float distance = own.z + speed * slowed * (1 / drag);
        block.x[i] += alongX * distance;
        block.y[i] += alongY * distance;
        flights.thrownX[i] = alongX;
        flights.thrownY[i] = alongY;
        flights.velocityX[i] = alongX * speed * (1 - slowed);
        flights.velocityY[i] = alongY * speed * (1 - slowed);
    }
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void swirlParticles(float turnsASecond, float pull, NewParticles& __restrict block, Flights& __restrict flights) {
    const float radiansASecond = turnsASecond * static_cast<float>(2 * pi);
    for (std::size_t i = 0; i < block.count; ++i) {
        const float left = 1 - decayedBy(pull * block.seconds[i]);
        const float cosine = cosineOfTurns(turnsASecond * block.seconds[i]) * left;
        const float sine = sineOfTurns(turnsASecond * block.seconds[i]) * left;
        turnBy(block.x[i], block.y[i], cosine, sine);
        turnBy(flights.velocityX[i], flights.velocityY[i], cosine, sine);
        flights.velocityX[i] -= pull * block.x[i] + radiansASecond * block.y[i];
        flights.velocityY[i] -= pull * block.y[i] - radiansASecond * block.x[i];
    }
}

/// Neighbours sway alike, and each a little in its own way. The sway grows over the first half of a life.
SHOTGLASS_WITH_AVX2_IF_PRESENT
void stirParticles(float reach, float eddiesAPixel, NewParticles& __restrict block) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const float x = block.x[i] * eddiesAPixel;
        const float y = block.y[i] * eddiesAPixel;
        const float time = block.seconds[i];
        const float ownX = drawnOf(block.chance[i], Drawn::EddyX);
        const float ownY = drawnOf(block.chance[i], Drawn::EddyY);
        const float sway = reach * std::min(2 * block.share[i], 1.0F);
        block.x[i] += sway * (0.4F * sineOfTurns(y + 0.7F * time) + 0.6F * sineOfTurns(0.6F * y + ownX - 0.9F * time));
        block.y[i] += sway * (0.4F * sineOfTurns(x - 0.8F * time) + 0.6F * sineOfTurns(0.6F * x + ownY + 1.1F * time));
    }
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void dropParticles(glm::vec2 gravity, NewParticles& __restrict block, Flights& __restrict flights) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const float time = block.seconds[i];
        block.x[i] += gravity.x * (time * time * 0.5F);
        block.y[i] += gravity.y * (time * time * 0.5F);
        float alongX = flights.velocityX[i] + gravity.x * time;
        float alongY = flights.velocityY[i] + gravity.y * time;
        block.speed[i] = std::sqrt(alongX * alongX + alongY * alongY);
        makeUnit(alongX, alongY, flights.thrownX[i], flights.thrownY[i]);
        block.headingX[i] = alongX;
        block.headingY[i] = alongY;
    }
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void tumbleParticles(float mostTurnsASecond, NewParticles& __restrict block) {
    for (std::size_t i = 0; i < block.count; ++i) {
        const float spin = mostTurnsASecond * (2 * drawnOf(block.chance[i], Drawn::Spin) - 1);
        const float turns = drawnOf(block.chance[i], Drawn::Start) - 0.5F + spin * block.seconds[i];
        block.headingX[i] = cosineOfTurns(turns);
        block.headingY[i] = sineOfTurns(turns);
    }
}

/// As `curveAt`, for a column: each stretch of the curve adds as much of its rise as has been passed.
SHOTGLASS_WITH_AVX2_IF_PRESENT
void followCurve(const Curve& sorted, std::size_t count, const Floats& __restrict shares, Floats& __restrict values) {
    std::fill_n(values.begin(), count, sorted.empty() ? 1 : static_cast<float>(sorted.front().y));
    for (std::size_t point = 1; point < sorted.size(); ++point) {
        const auto end = static_cast<float>(sorted[point].x);
        const auto steepness = static_cast<float>(1 / std::max(sorted[point].x - sorted[point - 1].x, 1e-20));
        const auto rise = static_cast<float>(sorted[point].y - sorted[point - 1].y);
        for (std::size_t i = 0; i < count; ++i)
            values[i] += rise * (1 - std::min(std::max((end - shares[i]) * steepness, 0.0F), 1.0F));
    }
}

void readCurve(const Curve& curve, const ParticleBlock& block, Floats& values) {
    const auto isEarlier = [](Vec2 a, Vec2 b) { return a.x < b.x; };
    if (std::ranges::is_sorted(curve, isEarlier))
        return followCurve(curve, block.count, block.share, values);
    for (std::size_t i = 0; i < block.count; ++i)
        values[i] = static_cast<float>(curveAt(curve, block.share[i]));
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
void placeInWorld(const Floats& __restrict sizes, NewParticles& __restrict block) {
    for (std::size_t i = 0; i < block.count; ++i) {
        block.x[i] = block.originX[i] + block.x[i] * block.enlarged[i];
        block.y[i] = block.originY[i] + block.y[i] * block.enlarged[i];
        block.scale[i] *= sizes[i];
    }
}

} // namespace

void moveParticles(const BurstLayer& layer, float longestLife, NewParticles& block) {
    Flights flights; // NOLINT: filled before it is read
    Floats sizes;    // NOLINT: likewise
    ageParticles(longestLife, static_cast<float>(layer.variation), block);
    placeAtBirth(layer, block, flights);
    throwParticles(layer, block, flights);
    if (layer.orbit != 0 || layer.pull > 0)
        swirlParticles(static_cast<float>(layer.orbit / 360), static_cast<float>(layer.pull), block, flights);
    dropParticles(layer.gravity, block, flights);
    if (layer.turbulence > 0)
        stirParticles(static_cast<float>(layer.turbulence), static_cast<float>(1 / layer.turbulenceSize), block);
    if (layer.pointing == BurstLayer::Pointing::Tumbling)
        tumbleParticles(static_cast<float>(layer.spin / 360), block);
    if (layer.pointing == BurstLayer::Pointing::Upright) {
        const glm::vec2 facing = direction(layer.facing);
        std::fill_n(block.headingX.begin(), block.count, facing.x);
        std::fill_n(block.headingY.begin(), block.count, facing.y);
    }
    readCurve(layer.sizeCurve, block, sizes);
    readCurve(layer.opacityCurve, block, block.opacity);
    readCurve(layer.rampCurve, block, block.rampShift);
    placeInWorld(sizes, block);
}

} // namespace shotglass
