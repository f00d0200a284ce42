#include "core/bullet/burst.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

using Thrower = BurstLayer;

bool showsParticles(const Thrower& layer) {
    return layer.style != Thrower::Style::ShockWave;
}

/// Of the fields of a look, a shock wave has only a size.
Fields hiddenForWaves(Fields fields) {
    for (Field& each : fields)
        if (each.key != fieldOf(&BulletArt::size).key)
            each.applies = [usual = each.applies](const void* layer) {
                return showsParticles(*static_cast<const Thrower*>(layer)) && (!usual || usual(layer));
            };
    return fields;
}

Fields styleFields() {
    const auto isWave = [](const Thrower& layer) { return !showsParticles(layer); };
    return {
        field("name", &Thrower::name, "What the layer is called on the timeline, such as smoke.", {.longest = 64}),
        field("style", &Thrower::style,
              "Whether its particles are drawn one by one, run together into blobs as fire does, "
              "or are rings that bend the picture behind them.",
              {.choices = "particles|merged|shock_wave"}),
        field("light", &Thrower::light, "Lights the blobs from the upper left, which makes them look round.",
              {.min = 0, .max = 4, .slider = 2},
              [](const Thrower& layer) { return layer.style == Thrower::Style::Merged; }),
        field("bend", &Thrower::bend,
              "How far the ring pushes the picture outwards, or inwards below 0. The opacity curve weakens it.",
              {.min = -256, .max = 256, .unit = "px", .slider = 32}, isWave),
        field("bend_width", &Thrower::bendWidth, "How far the bending reaches to each side of the ring, in radii.",
              {.min = 0.01, .max = 1}, isWave),
    };
}

Fields emissionFields() {
    return {
        field("count", &Thrower::count, "How many particles the layer throws at once.",
              {.min = 0, .max = 10'000, .slider = 48}),
        field("rate", &Thrower::rate, "How many more particles it throws each second, in a stream.",
              {.min = 0, .max = 1e7, .unit = "/s", .slider = 120}),
        field("delay", &Thrower::delay, "How long after the burst's start the first particles appear.",
              {.min = 0, .max = 10, .unit = "s", .slider = 0.5}),
        field("duration", &Thrower::duration,
              "How long the stream lasts. At 0 it lasts for as long as the burst plays.",
              {.min = 0, .max = 60, .unit = "s", .slider = 2, .zeroName = "All"},
              [](const Thrower& layer) { return layer.rate > 0; }),
        field("lifetime", &Thrower::lifetime, "How long the longest-lived particles last.",
              {.min = 0.02, .max = 10, .unit = "s", .slider = 1.5}),
        field("variation", &Thrower::variation,
              "The largest share of its speed, size and lifetime that a particle loses at random.", unitRange),
        field("birth", &Thrower::birth, "Where the particles start: at a point, on a shape or on a picture.",
              {.control = Control::Folded}),
    };
}

Fields throwFields() {
    return {
        field("direction", &Thrower::angle,
              "Where the particles are thrown: 0 is the way that the bullet flies, and 180 is back.", angleRange),
        field("spread", &Thrower::spread, "The angle that the particles cover. At 360 they go all round.",
              {.min = 0, .max = 360, .unit = "°"}),
        field("even", &Thrower::even, "Spaces the particles evenly, and not at random."),
        field("radius", &Thrower::radius, "How far along its way each particle starts.",
              {.min = 0, .max = 2048, .unit = "px", .slider = 64}),
        field("speed", &Thrower::speed, "How fast the fastest particles start. Below 0 they fly inwards.",
              {.min = -5000, .max = 5000, .unit = "px/s", .slider = 600}),
        field("drag", &Thrower::drag, "How quickly the particles slow down. At 0 they keep their speed.",
              {.min = 0, .max = 60, .unit = "/s", .slider = 20}, [](const Thrower& layer) { return layer.speed != 0; }),
        field("pointing", &Thrower::pointing,
              "Whether a particle points along its flight, tumbles from a random angle, or stays upright.",
              {.choices = "flight|tumbling|upright"}, showsParticles),
        field("spin", &Thrower::spin, "The most that a tumbling particle turns each second, either way.",
              {.min = 0, .max = 7200, .unit = "°/s", .slider = 720},
              [](const Thrower& layer) {
                  return showsParticles(layer) && layer.pointing == Thrower::Pointing::Tumbling;
              }),
        field(
            "stretch", &Thrower::stretch, "Draws a particle out into a streak while it is fast.",
            {.min = 0, .max = 4, .slider = 2},
            [](const Thrower& layer) { return showsParticles(layer) && layer.pointing == Thrower::Pointing::Flight; }),
    };
}

Fields forceFields() {
    return {
        field("gravity", &Thrower::gravity, "Pulls the particles along x and y, whichever way the burst points.",
              {.min = -5000, .max = 5000, .unit = "px/s²"}),
        field("orbit", &Thrower::orbit, "Carries the particles clockwise round the burst's centre.",
              {.min = -7200, .max = 7200, .unit = "°/s", .slider = 720}),
        field("pull", &Thrower::pull, "How quickly the particles are drawn in to the burst's centre.",
              {.min = 0, .max = 60, .unit = "/s", .slider = 8}),
        field("turbulence", &Thrower::turbulence, "How far eddies push the particles off their way.",
              {.min = 0, .max = 1024, .unit = "px", .slider = 32}),
        field("turbulence_size", &Thrower::turbulenceSize, "How large the eddies are.",
              {.min = 1, .max = 4096, .unit = "px", .slider = 200},
              [](const Thrower& layer) { return layer.turbulence > 0; }),
        field("follows", &Thrower::follows,
              "On a bullet or a socket: at 0 the particles are left behind, as smoke is, and at 1 they move along "
              "with it, as a flame does.",
              unitRange),
    };
}

Fields ageingFields() {
    const auto curveUpTo = [](double most) {
        return Spec{.min = 0, .max = most, .shortest = 1, .longest = 16, .control = Control::Curve};
    };
    return {
        field("size_curve", &Thrower::sizeCurve, "Multiplies a particle's size, from its birth to its end.",
              curveUpTo(2)),
        field("opacity_curve", &Thrower::opacityCurve, "A particle's opacity, from its birth to its end.",
              curveUpTo(1)),
        field("ramp_curve", &Thrower::rampCurve,
              "How far a particle's colours have moved to the ramp's right, from its birth to its end.", curveUpTo(1),
              [](const Thrower& layer) { return showsParticles(layer) && !layer.keepsColors(); }),
        field("breakup", &Thrower::breakup,
              "Holes eat each particle away over this last share of its life, so that smoke breaks up.", unitRange,
              showsParticles),
        field("holes", &Thrower::holes, "About how many holes lie across a particle.",
              {.min = 1, .max = 16, .slider = 8},
              [](const Thrower& layer) { return showsParticles(layer) && layer.breakup > 0; }),
        field("child", &Thrower::child, "A burst that plays once where each particle ends."),
        field("child_scale", &Thrower::childScale, "Enlarges the child, so that one preset serves for any size.",
              {.min = 0.05, .max = 16, .unit = "×", .slider = 2},
              [](const Thrower& layer) { return static_cast<bool>(layer.child); }),
    };
}

} // namespace

const Fields& Birthplace::fields() {
    using Self = Birthplace;
    const auto isSpread = [](const Self& birth) { return birth.shape != Form::Point; };
    constexpr Spec side{.min = 0, .max = 8192, .unit = "px", .slider = 200};
    static const Fields all{
        field("shape", &Self::shape, "The particles start at one point, or anywhere on this shape.",
              {.choices = "point|line|ring|disc|box|image"}),
        field("image", &Self::image, "The particles start on the visible pixels of this picture, such as a sprite's.",
              {}, [](const Self& birth) { return birth.shape == Form::Image; }),
        field("width", &Self::width, "How wide the shape is.", side, isSpread),
        field("height", &Self::height, "How high the shape is.", side,
              [](const Self& birth) { return birth.shape >= Form::Ring && birth.shape <= Form::Box; }),
        field("angle", &Self::angle, "Turns the shape clockwise about its middle.", angleRange, isSpread),
        field("offset", &Self::offset, "Where its middle lies, from the centre of a burst that points right.",
              pointRange),
        field("outwards", &Self::outwards, "Measures the layer's direction from the shape's middle outwards.", {},
              isSpread),
    };
    return all;
}

void Birthplace::validate(Report& report) const {
    if (shape == Form::Image && image && pixels().empty())
        report.warning(pointerTo(&Birthplace::image), "has no visible pixel, so the particles start at its middle");
}

const std::vector<glm::vec2>& Birthplace::pixels() const {
    return *foundPixels.get([this] {
        constexpr int longestSide = 512;
        std::vector<glm::vec2> found;
        if (!image)
            return found;
        const Image& picture = *image->first();
        const int step = (std::max(picture.width, picture.height) - 1) / longestSide + 1;
        for (int y = step / 2; y < picture.height; y += step)
            for (int x = step / 2; x < picture.width; x += step)
                if (picture.at(x, y).a >= 128)
                    found.emplace_back((Vec2(x, y) + 0.5 - Vec2(picture.size()) / 2.0) / (1.0 * picture.width));
        return found;
    });
}

const Fields& BurstLayer::fields() {
    static const Fields all = [] {
        Field facing = fieldOf(&BurstLayer::facing);
        facing.applies = [](const void* layer) { return static_cast<const BurstLayer*>(layer)->image != nullptr; };
        return sections({
            {"", styleFields()},
            {"Emission", emissionFields()},
            {"Throw", throwFields()},
            {"Forces", forceFields()},
            {"Over the life", ageingFields()},
            {"Shape", hiddenForWaves(joined({shapeFields(), {facing}}))},
            {"Colour", hiddenForWaves(colourFields())},
        });
    }();
    return all;
}

} // namespace shotglass
