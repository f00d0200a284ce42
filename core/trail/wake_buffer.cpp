#include "core/bullet/shape.h"
#include "core/trail/wake.h"

#include <algorithm>

// The buffer is small, so it is filled here in floating point: an 8-bit target would round faint particles away.
namespace shotglass {
namespace {

/// Lightness and alpha at a place from 0 to 1, filtered bilinearly.
Vec2 sampled(const Image& image, Vec2 place) {
    if (!Box{Vec2(0), Vec2(1)}.contains(place))
        return Vec2(0);
    const Vec2 texel = place * Vec2(image.size()) - 0.5;
    const Int2 first = glm::floor(texel);
    const Vec2 share = texel - Vec2(first);
    const auto at = [&](int dx, int dy) {
        const Color color = image.clampedAt(first.x + dx, first.y + dy);
        return Vec2(color.r, color.a) / 255.0;
    };
    return glm::mix(glm::mix(at(0, 0), at(1, 0), share.x), glm::mix(at(0, 1), at(1, 1), share.x), share.y);
}

/// Calls `paint(value, from the centre)` for each texel within `reach`. Lengths are in texels.
template <class Paint>
void forEachTexelAround(Raster<float>& values, Vec2 centre, double reach, Paint paint) {
    const Int2 first = glm::clamp(glm::ceil(centre - reach - 0.5), Vec2(0), Vec2(values.size()));
    const Int2 end = glm::clamp(glm::floor(centre + reach + 0.5), Vec2(0), Vec2(values.size()));
    for (int y = first.y; y < end.y; ++y)
        for (int x = first.x; x < end.x; ++x)
            paint(values.at(x, y), Vec2(x + 0.5, y + 0.5) - centre);
}

Vec2 extentOf(const PicturePtr& image, double width) {
    return {width, image ? width * image->first()->height / image->first()->width : width};
}

Vec2 stampCentre(const TrailStamp& stamp, const Wake& wake) {
    return wake.at + (stamp.turns ? turned(stamp.offset, wake.heading) : stamp.offset);
}

Raster<std::uint8_t> fillBuffer(const Trail& trail, const Wake& wake, const std::vector<Wake::Particle>& particles,
                                Vec2 corner, Int2 size) {
    const double scale = 1.0 / trail.downscale;
    Raster<float> values(size);
    const auto shape = trail.emitter.image ? Shape::of(trail.emitter.image->first()) : nullptr;
    for (const Wake::Particle& particle : particles) {
        const Vec2 extent = extentOf(trail.emitter.image, particle.size * scale);
        if (extent.x <= 0)
            continue;
        const Vec2 centre = (particle.position - corner) * scale;
        if (shape) {
            const Image& image = *shape->level(shape->levelFor(extent.x));
            forEachTexelAround(values, centre, std::max(extent.x, extent.y) / 2, [&](float& value, Vec2 away) {
                const Vec2 texel = sampled(image, away / extent + 0.5);
                value += static_cast<float>(particle.weight * texel.x * texel.y);
            });
            continue;
        }
        const double perSquaredRadius = 4 / (extent.x * extent.x);
        forEachTexelAround(values, centre, extent.x / 2, [&](float& value, Vec2 away) {
            const double inside = std::max(0.0, 1 - glm::dot(away, away) * perSquaredRadius);
            value += static_cast<float>(particle.weight * inside * inside);
        });
    }
    for (float& value : values.pixels)
        value = std::min(value, 1.0F);

    for (const TrailStamp& stamp : wake.stamped ? trail.stamps : std::vector<TrailStamp>()) {
        const Vec2 extent = extentOf(stamp.image, stamp.size * scale);
        const Vec2 back = stamp.turns ? Vec2(wake.heading.x, -wake.heading.y) : Vec2(1, 0);
        const auto art = stamp.image ? Shape::of(stamp.image->first()) : nullptr;
        const Image* image = art ? art->level(art->levelFor(extent.x)).get() : nullptr;
        const bool adds = stamp.mode == TrailStamp::Mode::Add;
        // A mask may be drawn in black on nothing, so only a fully opaque one is read by its lightness.
        const auto isTranslucent = [](Color pixel) { return pixel.a < 255; };
        const bool byAlpha = image && !adds && std::ranges::any_of(image->pixels, isTranslucent);
        forEachTexelAround(
            values, (stampCentre(stamp, wake) - corner) * scale, glm::length(extent) / 2, [&](float& value, Vec2 away) {
                const Vec2 texel = image ? sampled(*image, turned(away, back) / extent + 0.5)
                                         : Vec2(1, 1 - glm::smoothstep(0.5, 1.0, 2 * glm::length(away) / extent.x));
                const auto cover = static_cast<float>(byAlpha ? texel.y : texel.x * texel.y);
                value = adds ? std::min(1.0F, value + cover) : value * (1 - cover);
            });
    }
    Raster<std::uint8_t> buffer(size);
    std::transform(values.pixels.begin(), values.pixels.end(), buffer.pixels.begin(),
                   [](float value) { return static_cast<std::uint8_t>(static_cast<int>(value * 510 + 1) / 2); });
    return buffer;
}

} // namespace

Raster<std::uint8_t> Wake::buffer(const Trail& trail, Vec2 corner, Int2 size) const {
    return fillBuffer(trail, *this, particles(trail), corner, size);
}

TrailDraw Wake::output(const std::shared_ptr<const Trail>& trail, const Box& visible) const {
    const std::vector<Particle> live = particles(*trail);
    const auto reach = [](Vec2 centre, Vec2 extent) {
        return Box::around(centre, Vec2(std::max(extent.x, extent.y) / 2));
    };
    constexpr double turnedStampScale = 1.42; // The diagonal of a square, rounded up.
    Box covered{at, at};
    for (const Particle& particle : live)
        covered = covered.including(reach(particle.position, extentOf(trail->emitter.image, particle.size)));
    for (const TrailStamp& stamp : trail->stamps)
        covered =
            covered.including(reach(stampCentre(stamp, *this), extentOf(stamp.image, stamp.size * turnedStampScale)));

    const double texel = trail->downscale;
    covered = covered.grown(texel).within(visible);
    const Vec2 corner = glm::floor(covered.low / texel) * texel;
    const Int2 size = glm::clamp(glm::ceil((covered.high - corner) / texel), 1.0, double{limits::imageSide});
    return {.trail = trail,
            .box = {corner, glm::min(corner + Vec2(size) * texel, glm::ceil(visible.high))},
            .ground = glm::round(groundAt(now)),
            .buffer = fillBuffer(*trail, *this, live, corner, size)};
}

} // namespace shotglass
