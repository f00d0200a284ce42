#include "core/preset/format_1_arena.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/base/resources.h"
#include "core/fields/declare.h"
#include "core/preset/document.h"

namespace shotglass {
namespace {

/// What `debris` and `explosion` held, besides a `burst` that could take its place.
struct OldSparks {
    int count = 0;
    double speed = 0;
    double size = 0;
    double lifetime = 0;
    Color color;
    Color fadeTo;

    static const Fields& fields() {
        static const Fields all{
            field("count", &OldSparks::count, "", {.min = 0, .max = 1000}),
            field("speed", &OldSparks::speed, "", {.min = 0, .max = 2000, .unit = "px/s"}),
            field("size", &OldSparks::size, "", {.min = 1, .max = 64, .unit = "px"}),
            field("lifetime", &OldSparks::lifetime, "", {.min = 0.05, .max = 10, .unit = "s"}),
            field("color", &OldSparks::color, ""),
            field("fade_to", &OldSparks::fadeTo, ""),
        };
        return all;
    }
};

const OldSparks oldDebris{3, 70, 3, 0.4, Color::hex(0xb8c4ff), Color::hex(0x4a5590)};
const OldSparks oldExplosion{60, 190, 6, 0.9, Color::hex(0xfff3c4), Color::hex(0xe8431f)};

/// Fills a burst's template in. Its first layer is the sparks, and a second is their flash.
Value burstOfSparks(Value burst, const Value& sparks) {
    const std::string layer = "/layers/0/";
    for (const std::string key : {"count", "speed", "size", "lifetime"})
        burst = burst.with(layer + key, sparks[key]);
    // With this drag they get as far as sparks that slowed evenly to a stop.
    burst = burst.with(layer + "drag", std::round(160 / sparks["lifetime"].number()) / 100)
                .with(layer + "ramp/stops/0/color", sparks["color"])
                .with(layer + "ramp/stops/1/color", sparks["fade_to"]);
    if (burst["layers"].items().size() == 1)
        return burst;
    const Color flash = mix(*Color::parse(sparks["color"].text()), *Color::parse(sparks["fade_to"].text()), 0.4);
    return burst.with("/layers/1/count", std::min(sparks["count"].integer(), 1))
        .with("/layers/1/ramp/stops/0/color", flash.text());
}

Value withBurstForSparks(const Value& arena, const std::string& key, const OldSparks& defaults, Problems& problems) {
    static const Value templates = parseJson(resource("format-1/sparks.json"));
    Field group = declare::describe<OldSparks>({});
    group.fallback = encoded(defaults);
    const Value given = arena.find(key) ? arena[key] : Value(Value::Object());
    const Value sparks = completed(group, given.isObject() ? given.without("burst") : given, "/" + key, problems);
    return arena.with("/" + key, given["burst"].isNull() ? burstOfSparks(templates[key], sparks) : given["burst"]);
}

/// One that aimed or fired from its rim had random numbers of its own, named by the arena's seed and its place.
Value withOwnSeed(const Value& foe, const Value& arena, int place) {
    if (!foe["aims"].flag() && !foe["from_rim"].flag())
        return foe;
    const double seed = arena.find("seed") ? glm::clamp(arena["seed"].number(), seedRange.min, seedRange.max) : 1;
    return foe.with("/seed", static_cast<int>(scramble(static_cast<int>(seed)) + place));
}

} // namespace

Value migratedArena(Value arena, Problems& problems) {
    if (const Value look = arena["look"]; look.isObject() && look.find("style")) {
        const Field style{.sort = Field::Sort::Choice, .choices = {"classic", "arcade"}};
        completed(style, look["style"], "/look/style", problems);
        arena = arena.with("/look", look.without("style"));
    }
    arena = withBurstForSparks(arena, "debris", oldDebris, problems);
    arena = withBurstForSparks(arena, "explosion", oldExplosion, problems);
    arena = arena.with("/boss", withOwnSeed(arena["boss"], arena, 1));
    Value::Array enemies;
    for (const Value& enemy : arena["enemies"].items())
        enemies.push_back(withOwnSeed(enemy, arena, static_cast<int>(enemies.size()) + 2));
    return enemies.empty() ? arena : arena.with("/enemies", enemies);
}

} // namespace shotglass
