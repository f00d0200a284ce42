#include "core/shield/shield.h"

#include "core/base/random.h"
#include "core/fields/declare.h"

namespace shotglass {

const Fields& ShieldHit::fields() {
    static const Fields all{
        field("tick", &ShieldHit::tick, "When the hit lands, in ticks of 1/60 s from the start.",
              {.min = 0, .max = limits::ticks, .slider = 600}),
        field("at", &ShieldHit::at, "Where the hit lands, measured from the shield's centre.",
              {.min = -1e6, .max = 1e6, .unit = "px"}),
        field("damage", &ShieldHit::damage, "The hit's damage, which scales its flash as far as Damage scale allows.",
              {.min = 0, .max = 1e6, .slider = 20}),
    };
    return all;
}

const Fields& Shield::fields() {
    const auto hasHexagons = [](const Shield& shield) { return !shield.texture; };
    const auto hasNoRamp = [](const Shield& shield) { return !shield.ramp; };
    static const Fields all = sections({
        {"Shape",
         {
             field("radius", &Shield::radius, "The distance from the shield's centre to its rim.",
                   {.min = 1, .max = 4096, .unit = "px", .slider = 200}),
             field("stretch", &Shield::stretch, "Multiplies the shield's width and height, to make it an ellipse.",
                   {.min = 0.1, .max = 10, .unit = "×"}),
             field("offset", &Shield::offset, "Moves the shield's centre away from the sprite that it protects.",
                   pointRange),
             field("sprite", &Shield::sprite, "A sprite to show inside the shield in previews and renders."),
         }},
        {"Flash",
         {
             field("strength", &Shield::strength,
                   "How much light a hit puts on the shield, where 1 is fully lit. "
                   "Values well above 1 give the light time to spread.",
                   {.min = 0, .max = 1e6, .slider = 200}),
             field("decay", &Shield::decay,
                   "The share of the light that is left after each tick. Higher values give a longer afterglow.",
                   {.min = 0, .max = 0.999}),
             field("spread", &Shield::spread,
                   "How fast light spreads, whatever the grid: 1 looks like 8 rings and 32 spokes. "
                   "At 0 it moves one cell a tick, so a finer grid makes the flash smaller.",
                   {.min = 0, .max = 4, .slider = 2}),
             field("damage_scale", &Shield::damageScale,
                   "How much a hit's damage affects its flash. "
                   "At 0 all hits look alike, and at 1 the flash is in proportion to the damage.",
                   unitRange),
             field("rings", &Shield::rings, "How many rings the grid of light has, from the centre to the rim.",
                   {.min = 1, .max = 256, .slider = 48}),
             field("spokes", &Shield::spokes, "How many spokes the grid of light has, all round the shield.",
                   {.min = 1, .max = 1024, .slider = 192}),
         }},
        {"Colour",
         {
             field("color", &Shield::color,
                   "The colour of the light when there is no ramp. The brightest light burns towards white.", {},
                   hasNoRamp),
             field("ramp", &Shield::ramp,
                   "A gradient that colours the light, in place of a single colour. "
                   "The brightest light takes its left end."),
             field("hue", &Shield::hue, "Turns the shield's colour or ramp around the colour wheel.",
                   {.min = -3600, .max = 3600, .unit = "°", .slider = 360, .control = Control::Hue}),
             field("blend", &Shield::blend,
                   "How the shield is laid over the scene. "
                   "Additive brightens what is behind it, and alpha covers it.",
                   {.choices = "additive|alpha"}),
             field("finish", &Shield::finish, Finish::help, Finish::spec),
             field("rim", &Shield::rim, "The strength of a constant light along the shield's edge.", unitRange),
             field("bloom", &Shield::bloom, "How strongly light spills past the rim, with a spark where a hit lands.",
                   {.min = 0, .max = 4, .slider = 2}),
             field("resting", &Shield::resting, "How visible the shield is while nothing hits it.", unitRange),
         }},
        {"Pattern",
         {
             field("pattern_scale", &Shield::patternScale,
                   "How many hexagons, or repeats of the texture, fit between the centre and the rim.",
                   {.min = 0.5, .max = 64, .slider = 20}),
             field("line_width", &Shield::lineWidth, "The width of the hexagons' outlines, as a share of a hexagon.",
                   unitRange, hasHexagons),
             field("fill", &Shield::fill, "The opacity of the surface between the hexagons' outlines.", unitRange),
             field("facets", &Shield::facets,
                   "How much each hexagon lights up as one flat piece. At 0 the light runs smoothly across them.",
                   unitRange),
             field("texture", &Shield::texture,
                   "Your own image for the surface, in place of the hexagons. Its white parts are opaque."),
         }},
        {"Health",
         {
             field("health", &Shield::health,
                   "The shield's health, from 1 down to 0: the lower it is, the more the shield flickers. "
                   "In an arena, play sets it.",
                   unitRange),
             field("health_curve", &Shield::healthCurve,
                   "Multiplies Health as time passes, in previews and exports. Where it reaches 0 the shield bursts.",
                   {.min = 0, .max = 1, .shortest = 1, .longest = 32, .control = Control::Curve}),
             field("health_time", &Shield::healthTime,
                   "How long the health curve takes, from its left end to its right.",
                   {.min = 0.02, .max = 3000, .unit = "s", .slider = 6},
                   [](const Shield& shield) { return shield.losesHealth(); }),
             field("flicker", &Shield::flicker, "How strongly the shield flickers as its health nears 0.", unitRange),
             field("burst", &Shield::burst,
                   "How long the shield takes to fly apart when its health is gone. At 0 it stays whole.",
                   {.min = 0, .max = 10, .unit = "s", .slider = 2}),
             field("seed", &Shield::seed, "Picks the random variation of the flicker.", seedRange),
         }},
        {"Take",
         {field("hits", &Shield::hits, "The recorded hits that play in previews and exports.", {.longest = 50'000})}},
    });
    return all;
}

std::optional<int> Shield::shattersAt() const {
    if (burst <= 0)
        return std::nullopt;
    if (healthAt(0) <= 0)
        return 0;
    std::optional<int> earliest;
    for (const Vec2 point : healthCurve)
        if (point.y <= 0)
            earliest = std::min(earliest.value_or(limits::ticks), toTicks(point.x * healthTime));
    return earliest;
}

Vec2 Shield::gridPoint(int ring, int spoke) const {
    return direction(360.0 * spoke / spokes) * stretch * (radius * (ring + 1) / rings);
}

ShieldDraw::ShieldDraw(std::shared_ptr<const Shield> drawn, const ShieldGrid& grid, int tick, double health,
                       double sinceDown)
    : shield(std::move(drawn)), values(grid.values().size()) {
    std::transform(grid.shown().pixels.begin(), grid.shown().pixels.end(), values.pixels.begin(),
                   [](double value) { return static_cast<float>(std::min(value, 1e6)); });
    const Finishing frames{.fps = shield->finish.fps};
    if (health <= 0 && shield->burst > 0) {
        const double heldBack = sinceDown * ticksPerSecond - frames.held(sinceDown * ticksPerSecond);
        burst = sinceDown >= shield->burst ? 1 : saturate((sinceDown - heldBack * tickSeconds) / shield->burst);
        glow = 1.5 * (1 - burst);
        brightness = 1 - burst * burst;
        return;
    }
    const double weakness = shield->flicker * (1 - saturate(health));
    constexpr int ticksPerFlicker = 3;
    Random random(shield->seed, static_cast<int>(frames.held(tick)) / ticksPerFlicker);
    brightness = 1 - 0.8 * weakness * random.unit();
    glow = 0.6 * weakness * weakness * std::pow(random.unit(), 2);
}

} // namespace shotglass
