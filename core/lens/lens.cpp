#include "core/lens/lens.h"

#include "core/fields/declare.h"

namespace shotglass {

constexpr int mostRays = 10'000;

const Fields& ThinLens::fields() {
    static const Fields all{
        field("at", &ThinLens::at, "The position of the lens's centre in the diagram.", pointRange),
        field("angle", &ThinLens::angle,
              "The direction of the optical axis, which runs through the lens at right angles. "
              "At 0 it points right.",
              angleRange),
        field("focal", &ThinLens::focal,
              "The distance from the lens to its focal point F, which may not be 0. "
              "A positive one gathers rays, and a negative one spreads them.",
              {.min = -1e6, .max = 1e6, .unit = "px", .slider = 400}),
        field("aperture", &ThinLens::aperture, "The length of the lens, from rim to rim.",
              {.min = 0.01, .max = 1e6, .unit = "px", .slider = 400}),
        field("gain", &ThinLens::gain, "Multiplies the damage of each ray or bullet that passes through the lens.",
              {.min = 0, .max = 1000, .unit = "×", .slider = 4}),
    };
    return all;
}

void ThinLens::validate(Report& report) const {
    if (std::abs(focal) < 1e-6)
        report.error(pointerTo(&ThinLens::focal),
                     "may not be 0; use a positive length to converge, a negative one to diverge");
}

const Fields& RaySource::fields() {
    static const Fields all{
        field("from", &RaySource::from, "The point of the diagram where the rays start.", pointRange),
        field("angle", &RaySource::angle, "The direction that the rays start in: 0 is right, and 90 is down.",
              angleRange),
        field("count", &RaySource::count, "How many rays this source sends out.", {.min = 1, .max = 256, .slider = 24}),
        field("width", &RaySource::width, "Lays the rays side by side, as a beam of this width.",
              {.min = 0, .unit = "px", .slider = 300}),
        field("spread", &RaySource::spread, "Fans the rays out across this angle.",
              {.min = 0, .max = 360, .unit = "°", .slider = 90}),
    };
    return all;
}

const Fields& GaussObject::fields() {
    const auto isShown = [](const GaussObject& object) { return object.show; };
    static const Fields all{
        field("show", &GaussObject::show,
              "Draws an object, its image and the principal rays between them, which is Gauss's construction."),
        field("at", &GaussObject::at, "The position of the object's tip in the diagram.", pointRange, isShown),
        field("lens", &GaussObject::lens, "Which of the diagram's lenses forms the image, counted from 0.",
              {.min = 0, .max = 1023, .slider = 8}, isShown),
        field("through_all", &GaussObject::throughAll,
              "Lets the principal rays go on through the lenses behind that one, and draws the image that all form "
              "together.",
              {}, isShown),
    };
    return all;
}

const Fields& PlayerLens::fields() {
    static const Fields all{
        field("focal", &PlayerLens::focal,
              "The distance from the lens to its focal point F, which may not be 0. "
              "A positive one gathers shots, and a negative one spreads them.",
              {.unit = "px", .slider = 400}),
        field("aperture", &PlayerLens::aperture, "The length of the lens, from rim to rim.",
              {.min = 1, .max = 4096, .unit = "px", .slider = 300}),
        field("gain", &PlayerLens::gain, "Multiplies the damage of the player's shots that pass through the lens.",
              {.min = 0, .max = 1000, .unit = "×", .slider = 4}),
        field("lifetime", &PlayerLens::lifetime, "How long the lens stays after the player puts it down.",
              {.min = 0.1, .max = 3600, .unit = "s", .slider = 20}),
        field("cooldown", &PlayerLens::cooldown, "How long the player must wait before putting down another lens.",
              {.min = 0, .max = 3600, .unit = "s", .slider = 10}),
        field("bends_enemy_bullets", &PlayerLens::bendsEnemyBullets,
              "Makes the lens bend enemy bullets too. Their damage stays the same."),
    };
    return all;
}

void PlayerLens::validate(Report& report) const {
    ThinLens{.focal = focal}.validate(report);
}

const Fields& DamageColors::fields() {
    static const Spec hue{.min = -720, .max = 720, .unit = "°", .slider = 360, .control = Control::Hue};
    static const Fields all{
        field("hue_from", &DamageColors::hueFrom,
              "The hue at which the range begins, for a shot with its starting damage.", hue),
        field("hue_to", &DamageColors::hueTo,
              "The hue at which the range ends, for a shot that has reached the maximum damage.", hue),
        field("max_damage", &DamageColors::maxDamage,
              "The multiple of the starting damage at which the colour stops changing. "
              "It does not limit the damage itself.",
              {.min = 1.01, .max = 1e6, .unit = "×", .slider = 64}),
        field("saturation_from", &DamageColors::saturationFrom,
              "The saturation at the starting damage. It rises to 1 as the damage grows.", unitRange),
        field("value_from", &DamageColors::valueFrom,
              "The brightness at the starting damage. It rises to 1 as the damage grows.", unitRange),
    };
    return all;
}

BoostColors DamageColors::boostColors() const {
    return {.weakest = {hueFrom, saturationFrom, valueFrom}, .strongest = {hueTo, 1, 1}, .strongestBoost = maxDamage};
}

const Fields& Lens::fields() {
    static const Fields all = sections({
        {"Diagram",
         {
             field("lenses", &Lens::lenses, "The lenses that stand in the ray diagram.",
                   {.longest = 1024, .cosmetic = true}),
             field("rays", &Lens::rays, "The single rays, beams and fans that are traced through the diagram.",
                   {.longest = mostRays, .cosmetic = true}),
             field("object", &Lens::object, "An object whose image through one of the lenses can be drawn.",
                   cosmetic()),
             field("bullet", &Lens::bullet,
                   "A bullet to fire along the diagram's rays. Without one, only the rays are drawn.", cosmetic()),
         }},
        {"In play",
         {
             field("play", &Lens::play, "The lens that the player puts down in an arena."),
             field("colors", &Lens::colors,
                   "The range of colours that shows how much a lens has raised a shot's damage. "
                   "Keep it clear of the enemies' hues.",
                   cosmetic()),
             field("finish", &Lens::finish, Finish::help, Finish::spec),
         }},
    });
    return all;
}

void Lens::validate(Report& report) const {
    int total = 0;
    for (const RaySource& source : rays)
        total += source.count;
    if (total > mostRays)
        report.error(pointerTo(&Lens::rays),
                     std::to_string(total) + " rays in all are past the limit of " + std::to_string(mostRays));
    if (object.show && object.lens >= std::ssize(lenses))
        report.warning(pointerTo(&Lens::object, &GaussObject::lens),
                       "there is no such lens, so the object has no image");
}

std::vector<PlacedLens> Lens::placed() const {
    std::vector<PlacedLens> all(lenses.size());
    std::ranges::transform(lenses, all.begin(), &ThinLens::placed);
    return all;
}

std::vector<TracedRay> Lens::traced() const {
    const std::vector<PlacedLens> all = placed();
    std::vector<TracedRay> result;
    for (const RaySource& source : rays)
        for (int i = 0; i < source.count; ++i) {
            const double place = source.count == 1 ? 0 : i / (source.count - 1.0) - 0.5;
            const Vec2 start = source.from + perpendicular(direction(source.angle)) * (place * source.width);
            result.push_back(traceRay(all, start, direction(source.angle + place * source.spread)));
        }
    return result;
}

} // namespace shotglass
