#include "core/authoring/readability/appearance.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

// Distances are in Oklab, where black to white is 1.
constexpr double leastCentreChroma = 0.04;
constexpr double leastColorDistance = 0.07;
constexpr double leastContrast = 0.12;
/// Two bullets look alike if their sizes, and their shapes, differ by no more than about this share.
constexpr double lookAlikeShare = 0.2;
constexpr double leastVisibleAlpha = 0.05;
constexpr int sampleSide = 16;

/// What `movedRamp` and `tintBullet` make of a texel in the shader.
Rgba drawnColor(const Bullet& bullet, Color texel, double age) {
    Color plain = texel.opaque();
    if (!bullet.keepsColors()) {
        const BulletLife& life = bullet.life;
        const double still = 1 - texel.r / 255.0;
        const double shifted = saturate(still + life.rampShift * std::min(age / life.shiftTime, 1.0));
        const double cycled = std::abs(std::remainder(shifted - 2 * life.rampCycle * age, 2.0));
        const auto rampAt = [&](double place) {
            return bullet.ramp->baked()->at(static_cast<int>(std::lround(place * 255)), 0);
        };
        plain = rampAt(cycled);
        plain.a = rampAt(std::max(still, shifted)).a;
    }
    return hueShifted(plain, bullet.hue).unit() * Rgba(1, 1, 1, texel.a / 255.0);
}

} // namespace

ColorByVision colorByVision(Rgb color) {
    ColorByVision all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = toOklab(seenWith(allVisions[i], color));
    return all;
}

bool areConfused(glm::dvec3 a, glm::dvec3 b) {
    // Lightness counts for half, since a bullet's own shading already spans much of it.
    return glm::length((a - b) * glm::dvec3(0.5, 1, 1)) < leastColorDistance;
}

std::vector<Appearance> Appearance::allOf(const std::shared_ptr<const Bullet>& bullet) {
    constexpr std::size_t mostFrames = 64;
    constexpr int rampSteps = 8;
    const std::vector<Reel::Frame>& frames = bullet->reel()->frames;
    std::vector<Appearance> all{{bullet, 0}};
    for (std::size_t i = 1; i < frames.size(); i += 1 + (frames.size() - 1) / mostFrames)
        all.emplace_back(bullet, (frames[i - 1].end + frames[i].end) / 2);
    const BulletLife& life = bullet->life;
    for (int step = 1; step <= rampSteps && !bullet->keepsColors(); ++step) {
        if (life.rampShift != 0)
            all.emplace_back(bullet, life.shiftTime * step / rampSteps);
        if (life.rampCycle != 0)
            all.emplace_back(bullet, 1.0 * step / rampSteps / std::max(std::abs(life.rampCycle), 1e-3));
    }
    return all;
}

Appearance::Appearance(std::shared_ptr<const Bullet> shown, double seconds) : bullet(std::move(shown)), age(seconds) {
    const Shape& shape = bullet->shapeAt(age);
    const Image& small = *shape.level(shape.levelFor(2 * sampleSide));
    Image sampled{Int2(sampleSide)};
    for (int i = 0; i < sampleSide * sampleSide; ++i) {
        const Int2 at = (2 * Int2(i % sampleSide, i / sampleSide) + 1) * small.size() / (2 * sampleSide);
        sampled.pixels[i] = Color::fromUnit(texels.emplace_back(drawnColor(*bullet, small.at(at.x, at.y), age)));
    }
    color = strongestColor(sampled);
    colorSeen = colorByVision(color);
    const std::vector<Color>& full = shape.level(shape.levelFor(128))->pixels;
    const Color lightest =
        *std::max_element(full.begin(), full.end(), [](Color a, Color b) { return a.r * a.a < b.r * b.a; });
    // A highlight does not make a coloured picture pale.
    centre = bullet->keepsColors() ? Rgba(color, 1) : drawnColor(*bullet, lightest, age);
}

bool Appearance::hasPaleCentre() const {
    const glm::dvec3 lab = toOklab(Rgb(centre) * centre.a);
    return std::hypot(lab.y, lab.z) < leastCentreChroma;
}

bool Appearance::looksLike(const Appearance& other) const {
    if (std::abs(std::log(bullet->drawnSize().x / other.bullet->drawnSize().x)) > lookAlikeShare ||
        !areConfused(colorSeen[0], other.colorSeen[0]))
        return false;
    double apart = 0;
    double total = 0;
    for (std::size_t i = 0; i < texels.size(); ++i) {
        const double mine = glm::length(Rgb(texels[i])) * texels[i].a;
        const double theirs = glm::length(Rgb(other.texels[i])) * other.texels[i].a;
        apart += std::abs(mine - theirs);
        total += std::max(mine, theirs);
    }
    return apart <= lookAlikeShare * total;
}

bool Appearance::vanishesOn(Rgb backdrop) const {
    const glm::dvec3 behind = toOklab(backdrop);
    int visible = 0;
    int standingOut = 0;
    for (const Rgba& texel : texels) {
        if (texel.a < leastVisibleAlpha)
            continue;
        const Rgb shown =
            glm::min(Rgb(texel) * texel.a + backdrop * (bullet->blend == Blend::Alpha ? 1 - texel.a : 1), 1.0);
        ++visible;
        standingOut += glm::distance(toOklab(shown), behind) >= leastContrast ? 1 : 0;
    }
    return standingOut * 10 <= visible;
}

std::string Appearance::when() const {
    if (bullet->isPlaying())
        return " on frame " + std::to_string(bullet->frameAt(age));
    return age > 0 ? " at " + numberText(age, 2) + " s" : "";
}

} // namespace shotglass
