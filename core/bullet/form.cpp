#include "core/bullet/form.h"

#include "core/bullet/halo.h"
#include "core/fields/declare.h"

#include <algorithm>

// Lengths here are in halves of the plain shape's image, which so spans -1 to 1. Shapes point right.
namespace shotglass {
namespace {

constexpr double softHaloReach = 0.66;

double toSegment(Vec2 p, Vec2 from, Vec2 to) {
    return glm::distance(p,
                         glm::mix(from, to, saturate(glm::dot(p - from, to - from) / glm::dot(to - from, to - from))));
}

double toPolygon(Vec2 p, const std::vector<Vec2>& corners) {
    double nearest = 1e9;
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % corners.size()];
        nearest = std::min(nearest, toSegment(p, a, b));
        if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

/// A shape's solid body, before it is stretched.
class Outline {
public:
    Outline(BuiltInShape chosen, const Form& form) : shape(chosen), thickness(form.thickness) {
        const double valley = std::min(0.28 * thickness, 0.62);
        for (int i = 0; i < 2 * form.points; ++i)
            star.push_back(direction(180.0 / form.points * i) * (i % 2 == 0 ? 0.64 : valley));
    }

    /// Negative inside.
    double distanceTo(Vec2 p) const {
        switch (shape) {
        case BuiltInShape::Orb: return glm::length(p) - 0.54;
        case BuiltInShape::Ring: {
            // A thicker ring grows inwards.
            const double band = std::min(0.15 * thickness, 0.33);
            return std::abs(glm::length(p) - (0.52 - (band - 0.15))) - band;
        }
        case BuiltInShape::Needle: return toPolygon(p, needle) - 0.035;
        case BuiltInShape::Rice: return glm::length(Vec2(p.x, std::abs(p.y) + 0.62)) - 0.92;
        case BuiltInShape::Diamond: return toPolygon(p, diamond) - 0.02;
        case BuiltInShape::Star: return toPolygon(p, star) - 0.04;
        case BuiltInShape::Crescent:
            return std::max(glm::distance(p, {-0.1, 0}) - 0.64, 0.62 - glm::distance(p, {-0.1 - 0.4 * thickness, 0}));
        case BuiltInShape::Arrow: return toPolygon(p, arrow) - 0.04;
        case BuiltInShape::Puff: return toLobe(p, nearestLobe(p));
        }
        return 0;
    }
    /// From 0 to 1 within a puff, whose lobes are balls that are lit from the upper left. Other shapes have no light.
    std::optional<double> lightAt(Vec2 p) const {
        if (shape != BuiltInShape::Puff)
            return std::nullopt;
        const auto front = std::ranges::find_if(lobes, [&](glm::dvec3 lobe) { return toLobe(p, lobe) < 0; });
        const glm::dvec3 lobe = front == lobes.end() ? nearestLobe(p) : *front;
        const Vec2 fromLight = (p - Vec2(lobe)) / lobe.z - Vec2(-0.3, -0.36);
        return saturate(1.02 - 0.5 * glm::dot(fromLight, fromLight) - 0.16 * (lobe.x + lobe.y + 0.4));
    }

private:
    /// Centres and radii, the nearest to the eye first.
    static inline const std::array<glm::dvec3, 6> lobes{{{-0.04, 0.04, 0.43},
                                                         {0.1, 0.39, 0.28},
                                                         {0.4, 0.06, 0.29},
                                                         {-0.4, 0.2, 0.26},
                                                         {0.16, -0.33, 0.33},
                                                         {-0.28, -0.22, 0.33}}};

    static double toLobe(Vec2 p, glm::dvec3 lobe) { return glm::distance(p, Vec2(lobe)) - lobe.z; }
    static glm::dvec3 nearestLobe(Vec2 p) {
        return *std::ranges::min_element(lobes, {}, [&](glm::dvec3 lobe) { return toLobe(p, lobe); });
    }

    BuiltInShape shape;
    double thickness;
    std::vector<Vec2> star;
    std::vector<Vec2> needle{{0.74, 0}, {-0.35, 0.085}, {-0.72, 0}, {-0.35, -0.085}};
    std::vector<Vec2> diamond{{0.68, 0}, {0, 0.4}, {-0.68, 0}, {0, -0.4}};
    std::vector<Vec2> arrow{{0.66, 0}, {-0.48, 0.44}, {-0.22, 0}, {-0.48, -0.44}};
};

/// A ring, a star and a crescent take their thickness within the same height.
Vec2 stretchOf(BuiltInShape shape, const Form& form) {
    const bool keepsHeight =
        shape == BuiltInShape::Ring || shape == BuiltInShape::Star || shape == BuiltInShape::Crescent;
    return {form.length, keepsHeight ? 1 : form.thickness};
}

/// The radius within which the hard-edged halo ends.
double hardHaloLimit(const Form& form) {
    return 1 + 0.4 * std::max(form.halo - 1, 0.0);
}

double bodyGrey(double depth, const Form& form) {
    return 0.5 + 0.5 * (1 - std::pow(1 - saturate(depth), form.core));
}

/// `depths` are 1 in the middle of the body, and 0 at its edge and outside.
Raster<Rgba> softTexels(const Mask& covered, const Mask& depths, double reach, double crease, const Form& form) {
    const Mask halo = haloAround(covered, reach);
    const Mask rounded = blurred(depths, crease);
    const float deepest = std::max(*std::max_element(rounded.pixels.begin(), rounded.pixels.end()), 1e-6F);
    Raster<Rgba> texels(covered.size());
    for (std::size_t i = 0; i < texels.pixels.size(); ++i) {
        // The blur takes the creases out of the middle, and the edge stays where it is.
        const double depth =
            glm::mix(depths.pixels[i], rounded.pixels[i] / deepest, glm::smoothstep(0.0F, 0.7F, depths.pixels[i]));
        texels.pixels[i] = glm::mix(haloTexel(halo.pixels[i]), Rgba(Rgb(bodyGrey(depth, form)), 1), covered.pixels[i]);
    }
    return texels;
}

} // namespace

const Fields& Form::fields() {
    static const Fields all{
        field("length", &Form::length, "Stretches the shape along the way that it points.",
              {.min = 0.1, .max = 8, .unit = "×", .slider = 4}),
        field("thickness", &Form::thickness,
              "Widens the shape. Of a ring, a star or a crescent, it fattens the band, the points or the belly.",
              {.min = 0.1, .max = 4, .unit = "×", .slider = 2}),
        field("points", &Form::points, "How many points the star has.", {.min = 3, .max = 16}),
        field("core", &Form::core, "How much of the body is bright. At 0 it is one flat colour.",
              {.min = 0, .max = 8, .unit = "×", .slider = 4}),
        field("halo", &Form::halo, "How far the light reaches beyond the body. At 0 there is none.",
              {.min = 0, .max = 3, .unit = "×"}),
        field("softness", &Form::softness,
              "At 0 the halo is a band with the shape's outline. At 1 it is a glow that fades away.", unitRange),
    };
    return all;
}

Vec2 Form::extent(BuiltInShape shape) const {
    constexpr double widestBody = 0.72;
    const Vec2 stretch = stretchOf(shape, *this);
    const Vec2 hard = stretch * hardHaloLimit(*this);
    return softness > 0 ? glm::max(hard, stretch * widestBody + softHaloReach * halo) : hard;
}

Image Form::drawn(BuiltInShape shape) const {
    constexpr double plainSide = 128;
    constexpr double longestSide = 384;
    const Vec2 half = extent(shape);
    const double perUnit = std::min(plainSide, longestSide / std::max(half.x, half.y)) / 2;
    const Int2 size = 2 * Int2(glm::max(glm::round(half * perUnit), 4.0));
    const auto place = [&, stretch = stretchOf(shape, *this)](int x, int y) {
        return ((Vec2(x, y) + 0.5) / (Vec2(size) / 2.0) - 1.0) * half / stretch;
    };
    const Outline outline(shape, *this);
    Raster<double> distances(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            distances.at(x, y) = outline.distanceTo(place(x, y));
    const double depth = std::max(-*std::min_element(distances.pixels.begin(), distances.pixels.end()), 1e-6);

    Raster<Rgba> hard(size);
    Mask covered(size);
    Mask depths(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const double distance = distances.at(x, y);
            const double perPixel = glm::length(Vec2(distances.clampedAt(x + 1, y) - distances.clampedAt(x - 1, y),
                                                     distances.clampedAt(x, y + 1) - distances.clampedAt(x, y - 1))) /
                                        2 +
                                    1e-9;
            const double room = std::max(1e-6, 0.99 * hardHaloLimit(*this) - glm::length(place(x, y)));
            const double width = std::max((0.2 + depth * 0.5) * halo, perPixel);
            const double out = saturate(distance / std::min(width, std::max(distance, 0.0) + room));
            const double inside = distance < 0 ? outline.lightAt(place(x, y)).value_or(-distance / depth) : 0;
            const double grey = distance < 0 ? bodyGrey(inside, *this) : 0.5 * (1 - out);
            hard.at(x, y) = {Rgb(grey), glm::smoothstep(0.0, 0.3, 1 - out)};
            covered.at(x, y) = static_cast<float>(saturate(0.5 - distance / perPixel));
            depths.at(x, y) = static_cast<float>(saturate(inside));
        }

    const Raster<Rgba> soft =
        softness > 0 ? softTexels(covered, depths, softHaloReach * halo * perUnit, 0.3 * depth * perUnit, *this) : hard;
    Image image(size);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i] = Color::fromUnit(glm::mix(hard.pixels[i], soft.pixels[i], softness));
    return image;
}

} // namespace shotglass
