#include "core/bullet/bullet.h"

#include "core/fields/declare.h"

namespace shotglass {
namespace {

/// The period, in ticks, of each of the bullet's repeating animations.
std::vector<double> periodsOf(const Bullet& bullet) {
    std::vector<double> periods;
    for (const double perSecond :
         {bullet.isPlaying() && !bullet.stops() ? 1 / bullet.timeline().back().end : 0, bullet.spin / 360,
          bullet.life.pulse > 0 ? bullet.life.pulseRate : 0, bullet.keepsColors() ? 0 : bullet.life.rampCycle})
        if (perSecond != 0)
            periods.push_back(ticksPerSecond / std::abs(perSecond));
    return periods;
}

} // namespace

const Fields& BulletBursts::fields() {
    using Self = BulletBursts;
    static const Fields all{
        field("muzzle", &Self::muzzle, "The burst that plays where the bullet is fired."),
        field("impact", &Self::impact, "The burst that plays where the bullet hits something."),
        field("cancel", &Self::cancel, "The burst that plays where the bullet ends without a hit."),
        field("scale", &Self::scale, "Enlarges these bursts, so that one preset serves bullets of any size.",
              {.min = 0.05, .max = 16, .unit = "×", .slider = 3}, [](const Self& bursts) { return bursts.any(); }),
    };
    return all;
}

const Fields& Bullet::fields() {
    static const Fields all = sections({
        {"Shape", shapeFields()},
        {"Colour", joined({colourFields(), {field("finish", &Bullet::finish, Finish::help, Finish::spec)}})},
        {"Animation",
         {
             field("spin", &Bullet::spin, "How fast the bullet's picture turns clockwise about its pivot.",
                   cosmetic({.min = -7200, .max = 7200, .unit = "°/s", .slider = 720})),
             field("life", &Bullet::life, "How the bullet appears, pulses, stretches, changes colour and leaves.",
                   cosmetic()),
             field("bursts", &Bullet::bursts, "The flashes of the bullet's firing, of its hit, and of its end.",
                   cosmetic()),
             field("trail", &Bullet::trail, "A ribbon or a burst that the bullet leaves behind, and that outlives it.",
                   cosmetic()),
             field("trail_offset", &Bullet::trailOffset, "How far behind the bullet's pivot its trail starts.",
                   cosmetic({.min = -4096, .max = 4096, .unit = "px", .slider = 32}),
                   [](const Bullet& bullet) { return static_cast<bool>(bullet.trail); }),
         }},
        {"Game",
         {
             field("side", &Bullet::side,
                   "Whether the player or an enemy fires this bullet. The readability warnings and your game use it.",
                   {.choices = "player|enemy", .cosmetic = true}),
             field("damage", &Bullet::damage, "How much health one hit takes away.",
                   {.min = 0, .max = 1e6, .slider = 20}),
             field("hit_radius", &Bullet::hitRadius,
                   "The radius of the circle, around the pivot, that counts as a hit.",
                   {.min = 0, .max = 4096, .unit = "px", .slider = 32}),
             field("pivot", &Bullet::pivot,
                   "The point of the image that sits at the bullet's position, measured from the image's centre.",
                   cosmetic(pointRange)),
             fieldOf(&Bullet::facing),
             field("turns", &Bullet::turns, "Turns the bullet to point the way that it flies.", cosmetic()),
             field("accept", &Bullet::accept,
                   "The readability warnings that you have accepted for this bullet. They are no longer reported.",
                   {.choices = "pale_centre|like_player|look_alike|vanishes", .longest = 4, .cosmetic = true}),
         }},
    });
    return all;
}

Burdens<Bullet> Bullet::burdens() const {
    const auto halveBursts = [](Bullet& bullet) {
        for (Ref<Burst>* burst : {&bullet.bursts.muzzle, &bullet.bursts.impact, &bullet.bursts.cancel})
            halve(*burst);
    };
    return {
        {pointerTo(&Bullet::image), "scale the image down", shapeCost(), [](Bullet& bullet) { bullet.halveFrames(); }},
        {pointerTo(&Bullet::bursts), "use lighter bursts",
         costOf(bursts.muzzle) + costOf(bursts.impact) + costOf(bursts.cancel), halveBursts},
        burdenOf(*this, &Bullet::trail, "use a lighter trail"),
        finishBurden(*this)};
}

int Bullet::loopTicks() const {
    constexpr int longest = 10 * ticksPerSecond;
    const std::vector<double> periods = periodsOf(*this);
    if (periods.empty())
        return 0;
    const double slowest = *std::max_element(periods.begin(), periods.end());
    const int shortest = static_cast<int>(std::clamp(std::round(slowest), 1.0, 1.0 * limits::ticks));
    int best = shortest;
    double leastJump = 1e9;
    for (int ticks = shortest; ticks <= longest; ++ticks) {
        double jump = 0;
        for (const double period : periods)
            jump = std::max(jump, std::abs(std::remainder(ticks, period)));
        // A jump of up to half a tick cannot be seen.
        if (jump < 0.501)
            return ticks;
        if (jump < leastJump - 0.01) {
            leastJump = jump;
            best = ticks;
        }
    }
    return best;
}

int Bullet::posterTick() const {
    return static_cast<int>(std::ceil(life.settlingTime() * ticksPerSecond - 1e-6));
}

Box Bullet::uprightBounds() const {
    const Vec2 half = drawnSize() / 2.0;
    Vec2 reach = half + glm::abs(pivot);
    if (spin != 0)
        reach = Vec2(glm::length(reach));
    Vec2 scale(life.largestScale(BulletLife::usualSpeed));
    if (turns && std::fmod(facing, 90) == 0)
        scale[std::fmod(facing, 180) == 0 ? 1 : 0] = life.largestScale(0);
    if (spin == 0 && scale == Vec2(1))
        return Box::around(Vec2(0), half);
    // Whole pixels are added, so that the image's own stay on the grid.
    return Box::around(Vec2(0), half + glm::ceil(reach * scale + glm::abs(pivot) - half - 1e-9));
}

} // namespace shotglass
