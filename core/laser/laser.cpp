#include "core/laser/laser.h"

#include "core/draw/scene.h"
#include "core/fields/declare.h"
#include "core/laser/laser_draw.h"

namespace shotglass {
namespace {

/// A straight laser's whole life, or a curved one's weaving flight.
class LaserScene : public Scene {
public:
    explicit LaserScene(std::shared_ptr<const Laser> shown) : laser(std::move(shown)) {}

    Box bounds() const override {
        const double margin = laser->width * std::max(LaserDraw::glowReach / 2, LaserDraw::flareReach * laser->flare);
        return laser->finish.drawn().around(
            Box::around(Vec2(0), Vec2(halfLength(), laser->isStraight() ? 0 : swing) + std::ceil(margin)));
    }
    int duration() const override {
        return laser->isStraight() ? laser->warningTicks() + burnTicks + Laser::fadeTicks + pauseTicks
                                   : flightTicks + laser->trailTicks();
    }
    bool loops() const override { return true; }
    int posterTick() const override {
        return laser->isStraight() ? laser->warningTicks() + burnTicks / 2 : flightTicks * 7 / 8;
    }
    void draw(DrawList& list) const override {
        LaserDraw batch{laser};
        batch.add(pathAt(tick() % duration()));
        drawLasers(std::move(batch), list);
    }

private:
    static constexpr int burnTicks = 90;
    static constexpr int pauseTicks = 18;
    static constexpr int flightTicks = 64;
    static constexpr double swing = 36;

    double halfLength() const { return laser->isStraight() ? std::min(laser->length / 2, 130.0) : 130; }

    LaserPath pathAt(int age) const {
        if (laser->isStraight())
            return {.nodes = {{{-halfLength(), 0}}, {{halfLength(), 0}}},
                    .age = age,
                    .left = duration() - pauseTicks - age,
                    .lands = true};
        std::vector<Vec2> way;
        for (int at = 0; at <= std::min(age, flightTicks); ++at) {
            const double share = 1.0 * at / flightTicks;
            way.emplace_back(halfLength() * (2 * share - 1), swing * direction(450 * share).x);
        }
        LaserPath path = LaserPath::behind(*laser, way, std::max(age - flightTicks, 0));
        path.age = age;
        return path;
    }

    std::shared_ptr<const Laser> laser;
};

} // namespace

const Fields& Laser::fields() {
    const auto straight = [](const Laser& laser) { return laser.isStraight(); };
    const auto curved = [](const Laser& laser) { return !laser.isStraight(); };
    const auto noisy = [](const Laser& laser) { return laser.noise > 0; };
    static const Fields all = sections({
        {"Shape",
         {
             field("path", &Laser::path,
                   "A straight laser is a beam from where it is fired. "
                   "A curved one is a ribbon that flies like a bullet, and follows its layer's steps.",
                   {.choices = "straight|curved"}),
             field("width", &Laser::width, "How wide the bright part is. Its glow reaches further.",
                   {.min = 1, .max = 512, .unit = "px", .slider = 64}),
             field("length", &Laser::length, "How far the beam reaches if nothing stops it.",
                   {.min = 1, .max = 20'000, .unit = "px", .slider = 2000}, straight),
             field("trail", &Laser::trail, "How much of its flight the ribbon covers.",
                   {.min = 0.05, .max = 4, .unit = "s", .slider = 2}, curved),
             field("flare", &Laser::flare, "The size of the star of light at each end.",
                   cosmetic({.min = 0, .max = 4, .unit = "×", .slider = 2})),
             field("noise", &Laser::noise, "How much the laser's edges and its core churn.", cosmetic(unitRange)),
             field("noise_size", &Laser::noiseSize, "How long each swell of the noise is.",
                   cosmetic({.min = 2, .max = 1000, .unit = "px", .slider = 200}), noisy),
             field("noise_speed", &Laser::noiseSpeed, "How fast the noise runs away from the source.",
                   cosmetic({.min = -5000, .max = 5000, .unit = "px/s", .slider = 1500}), noisy),
         }},
        {"Colour",
         {
             field("ramp", &Laser::ramp,
                   "The gradient that colours the laser. Its core takes the ramp's left end, and its glow the right.",
                   {.control = Control::Expanded, .cosmetic = true}),
             fieldLike(&BulletArt::hue, &Laser::hue),
             field("blend", &Laser::blend,
                   "How the laser is laid over the scene. Additive ones brighten where they cross, "
                   "and alpha ones can be dark.",
                   fieldOf(&BulletArt::blend).spec),
             field("finish", &Laser::finish, Finish::help, Finish::spec),
         }},
        {"Game",
         {
             field("warning", &Laser::warning, "How long a thin, harmless line shows before the beam fires.",
                   {.min = 0, .max = 30, .unit = "s", .slider = 2}, straight),
             field("side", &Laser::side, "Who fires it in a game, and so whom it hurts.", fieldOf(&Bullet::side).spec),
             field("damage", &Laser::damage, "The health that it takes in each tick that it touches someone.",
                   fieldOf(&Bullet::damage).spec),
             field("hit_width", &Laser::hitWidth, "How wide the part that hurts is, along its whole length.",
                   {.min = 0, .max = 512, .unit = "px", .slider = 64}),
         }},
    });
    return all;
}

Cost Laser::crowdCost(double count, double reach) const {
    constexpr double usualSpeed = 200;
    // Its noise makes a pixel dearer than a bullet's.
    constexpr double pixelWeight = 2;
    const double drawn = std::min(isStraight() ? length : trail * usualSpeed, reach);
    return {.frame = count * 2e-4 * (isStraight() ? 10 : trailTicks()),
            .pixels = count * drawn * width * LaserDraw::glowReach * pixelWeight};
}

Burdens<Laser> Laser::burdens() const {
    return {burdenOf(*this, &Laser::ramp, "remove stops"), finishBurden(*this)};
}

const std::shared_ptr<const Bullet>& Laser::head() const {
    return madeHead.get([this] {
        Bullet made;
        made.size = width * LaserDraw::glowReach;
        made.side = side;
        made.damage = damage;
        made.hitRadius = hitWidth / 2;
        return made;
    });
}

LaserPath LaserPath::behind(const Laser& laser, std::span<const Vec2> way, int since) {
    const int ticks = laser.trailTicks();
    const int count = static_cast<int>(way.size());
    LaserPath path{.lands = since == 0};
    for (int i = std::max(count - 1 + since - ticks, 0); i < count; ++i) {
        // A round head, widest a quarter of the way back, and a long tail. The first points narrow to their source.
        const double back = std::sqrt((count - 1.0 - i + since) / ticks);
        path.nodes.push_back({way[i], 4 * back * (1 - back) * std::min(std::sqrt(1.0 * i / sourceTicks), 1.0)});
    }
    return path;
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Laser> laser) {
    return std::make_unique<LaserScene>(std::move(laser));
}

} // namespace shotglass
