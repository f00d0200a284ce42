#include "core/bullet/bullet_art.h"
#include "core/fields/declare.h"
#include "core/trail/wake.h"

namespace shotglass {

const Fields& Ribbon::fields() {
    const auto curveUpTo = [](double most) {
        return Spec{.min = 0, .max = most, .shortest = 1, .longest = 16, .control = Control::Curve};
    };
    const auto isTextured = [](const Ribbon& ribbon) { return ribbon.texture != nullptr; };
    static const Fields all{
        field("lifetime", &Ribbon::lifetime, "How much of the emitter's way the ribbon covers.",
              {.min = 0.02, .max = 10, .unit = "s", .slider = 2}),
        field("width", &Ribbon::width, "How wide the ribbon is.",
              {.min = 0.5, .max = 1024, .unit = "px", .slider = 64}),
        field("width_curve", &Ribbon::widthCurve, "Multiplies its width, from its head to its tail.", curveUpTo(2)),
        field("opacity_curve", &Ribbon::opacityCurve, "Its opacity, from its head to its tail.", curveUpTo(1)),
        field("ramp_curve", &Ribbon::rampCurve,
              "How far its colours have moved to the ramp's right, from its head to its tail.", curveUpTo(1)),
        field("across", &Ribbon::across,
              "How much of the ramp lies between its middle and its edge. At 0 the colour changes only along it.",
              unitRange),
        field("ramp", &Ribbon::ramp, "The gradient that colours the ribbon. Its middle takes the ramp's left end.",
              {.control = Control::Expanded}),
        fieldLike(&BulletArt::hue, &Ribbon::hue),
        field("takes_hue", &Ribbon::takesHue, "Turns the ribbon's colours by the hue of the bullet that leaves it."),
        field("blend", &Ribbon::blend,
              "How the ribbon is laid over the scene. An additive one is light, and an alpha one can be dark.",
              fieldOf(&BulletArt::blend).spec),
        field("texture", &Ribbon::texture,
              "A picture that repeats along the ribbon, with its right side ahead. Its dark parts take colours from "
              "further right on the ramp."),
        field("texture_length", &Ribbon::textureLength, "How long each repeat of the texture is.",
              {.min = 1, .max = 8192, .unit = "px", .slider = 256}, isTextured),
        field("texture_speed", &Ribbon::textureSpeed, "How fast the texture runs from the head to the tail.",
              {.min = -5000, .max = 5000, .unit = "px/s", .slider = 600}, isTextured),
    };
    return all;
}

void Wake::addRibbon(RibbonDraw& ribbons, double hue, double secondsBack) const {
    const Ribbon& ribbon = ribbons.trail->ribbon;
    const double shownAt = now - secondsBack;
    const double agedTo = Finishing{.fps = ribbons.trail->finish.fps}.held(shownAt * ticksPerSecond) * tickSeconds;
    const Vec2 ground = groundAt(shownAt);
    const double spacing = ribbon.spacing();
    const float hueCode = 2.0F * wrap(static_cast<int>(std::lround(ribbon.takesHue ? hue / 360 * RibbonDraw::hues : 0)),
                                      RibbonDraw::hues);
    const auto shareAt = [&, pace = 1 / ribbon.lifetime](double time) { return std::max(agedTo - time, 0.0) * pace; };
    ribbons.seconds = agedTo;

    // The head lies on the emitter's last move.
    const double back = std::clamp(movedAt - shownAt, 0.0, lastMove.seconds) / std::max(lastMove.seconds, 1e-9);
    const double headTravelled = travelled - back * glm::length(lastMove.step);
    glm::vec4 last(lastMove.end - lastMove.step * back + ground, shareAt(movedAt), 0);
    if (last.z >= 1)
        return;
    const auto add = [&](glm::vec4 node) { ribbons.nodes.emplace_back(node.x, node.y, node.z + hueCode, node.w); };
    add(last);
    for (auto birth = births.rbegin(); birth != births.rend() && last.z < 1; ++birth) {
        const glm::vec4 node(birth->onGround + ground, shareAt(birth->time), headTravelled - birth->number * spacing);
        // One just behind the head would give it a direction by chance.
        if (node.w < spacing / 4 && birth->number > 0 && !birth->followsJump)
            continue;
        if (node.w > 0) {
            last = node.z > 1 ? glm::mix(last, node, (1 - last.z) / (node.z - last.z)) : node;
            last.z = std::min(node.z, 1.0F);
            add(last);
        }
        if (birth->followsJump)
            ribbons.nodes.push_back(RibbonDraw::gap);
    }
    ribbons.nodes.push_back(RibbonDraw::gap);
}

void drawRibbons(RibbonDraw ribbons, DrawList& list) {
    const FinishScope scope(list, ribbons.trail->finish.drawn());
    list.add(std::move(ribbons));
}

} // namespace shotglass
