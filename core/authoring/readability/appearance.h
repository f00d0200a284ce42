#pragma once
#include "core/authoring/readability/vision.h"
#include "core/bullet/bullet.h"

namespace shotglass {

/// A colour in Oklab, for each kind of vision.
using ColorByVision = std::array<glm::dvec3, allVisions.size()>;
ColorByVision colorByVision(Rgb color);
/// Whether a player would take two colours in Oklab for the same.
bool areConfused(glm::dvec3 a, glm::dvec3 b);

/// What a player sees of a bullet at one age.
struct Appearance {
    /// An appearance for each frame that plays and each step of a moving ramp, up to a few dozen. The way in and out do
    /// not count.
    static std::vector<Appearance> allOf(const std::shared_ptr<const Bullet>& bullet);
    Appearance(std::shared_ptr<const Bullet> shown, double seconds);

    bool hasPaleCentre() const;
    bool looksLike(const Appearance& other) const;
    /// Whether too little of it stands out from a colour.
    bool vanishesOn(Rgb backdrop) const;
    /// " on frame 2", " at 0.5 s", or nothing if the bullet always looks so.
    std::string when() const;

    std::shared_ptr<const Bullet> bullet;
    double age;
    std::vector<Rgba> texels;
    Rgb color{};
    ColorByVision colorSeen{};
    Rgba centre{};
};

} // namespace shotglass
