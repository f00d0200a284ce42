#include "core/arena/foes.h"

#include "core/fields/declare.h"

namespace shotglass {

const Fields& Enemy::fields() {
    static const Fields all{
        field("at", &Enemy::at, "The enemy's starting position, measured from the arena's centre.", placeRange),
        field("pattern", &Enemy::pattern, "The pattern that the enemy fires while it sees the player."),
        field("sprite", &Enemy::sprite, "The sprite that shows the enemy. Without one, a ring marks its place.",
              cosmetic()),
        field("shield", &Enemy::shield, "The shield that lights up where shots hit the enemy.", cosmetic()),
        field("trail", &Enemy::trail, "The trail that the enemy leaves on the floor.", cosmetic()),
        field("health", &Enemy::health, "How much health the enemy starts with.", healthRange),
        field("radius", &Enemy::radius, "The radius of the enemy's body, which shots hit and walls stop.", bodyRange),
        field("speed", &Enemy::speed, "How fast the enemy walks towards the player. At 0 it stands still, as a turret.",
              walkRange),
        field("keep_distance", &Enemy::keepDistance, "While the enemy sees the player, it comes no nearer than this.",
              {.min = 0, .max = 4096, .unit = "px", .slider = 500}),
        field("turn_rate", &Enemy::turnRate, "The fastest that the enemy can turn.",
              {.min = 0, .max = 3600, .unit = "°/s", .slider = 360}),
        field("sight", &Enemy::sight, "How far the enemy can see.",
              {.min = 0, .max = 8192, .unit = "px", .slider = 1000}),
        field("cone", &Enemy::cone, "The full angle of the enemy's cone of sight.",
              {.min = 0, .max = 360, .unit = "°"}),
        field("score", &Enemy::score, "The points that the player earns for shooting this enemy down.", scoreRange),
        field("aims", &Enemy::aims,
              "Turns it towards the player. Otherwise it faces down, as a pattern's preview does."),
        field("from_rim", &Enemy::fromRim,
              "Starts its bullets at the edge of its body. Otherwise they start at its centre, as in a pattern's "
              "preview."),
        field("seed", &Enemy::seed, "Is added to the seeds of its patterns, which picks other random numbers for it.",
              seedRange),
        field("front", &Enemy::front,
              "The side of its sprite that turns to where it faces. With none, it stays upright.",
              cosmetic({.choices = "none|top|bottom|left|right"})),
    };
    return all;
}

const Fields& Wave::fields() {
    static const Fields all{
        field("name", &Wave::name, "What the wave is called in the editor.", cosmetic({.longest = 64})),
        field("start", &Wave::start, "When its first member arrives, from the start of the game.",
              {.min = 0, .max = 3600, .unit = "s", .slider = 30}),
        field("count", &Wave::count, "How many enemies the wave has.", {.min = 1, .max = 16}),
        field("interval", &Wave::interval, "The time from one member's arrival to the next.",
              {.min = 0, .max = 60, .unit = "s", .slider = 2}),
        field("speed", &Wave::speed, "How fast the members fly along the path.",
              {.min = 1, .max = 2000, .unit = "px/s", .slider = 400}),
        field("pattern", &Wave::pattern, "The pattern that each member fires, facing down, while it is in the arena."),
        fieldLike(&Enemy::sprite, &Wave::sprite),
        field("front", &Wave::front, "The side of the sprite that turns along the path. With none, it stays upright.",
              cosmetic({.choices = fieldOf(&Enemy::front).spec.choices})),
        fieldLike(&Enemy::health, &Wave::health),
        fieldLike(&Enemy::radius, &Wave::radius),
        fieldLike(&Enemy::score, &Wave::score),
        field("path", &Wave::path,
              "The points that each member passes. It appears at the first, and leaves at the last.",
              {.min = -4096, .max = 4096, .unit = "px", .shortest = 2, .longest = 64, .control = Control::Closed}),
    };
    return all;
}

const Fields& BossPhase::fields() {
    static const Fields all{
        field("name", &BossPhase::name, "What the phase is called, on the screen and on the timeline.",
              cosmetic({.longest = 64})),
        field("below", &BossPhase::below,
              "The phase begins when the boss has this share of its health left, where 1 is full health.", unitRange),
        field("timeout", &BossPhase::timeout,
              "The time after which the next phase in the list begins, whatever the boss's health. At 0 it never does.",
              {.min = 0, .max = 3600, .unit = "s", .slider = 60, .zeroName = "Never"}),
        field("pattern", &BossPhase::pattern, "The pattern that the boss fires in this phase."),
        field("more_patterns", &BossPhase::morePatterns, "Further patterns that the boss fires at the same time.",
              {.longest = 7}),
        field("cancels", &BossPhase::cancels, "Clears all enemy bullets when the phase ends, or the boss dies in it."),
        field("path", &BossPhase::path,
              "The points that the boss circles through. Without any, it walks at the player.",
              {.min = -4096, .max = 4096, .unit = "px", .longest = 64, .control = Control::Closed}),
        field("speed", &BossPhase::speed,
              "How fast the boss moves in this phase, along its path or towards the player.", walkRange),
        field("color", &BossPhase::color, "The colour of the boss's teapot in this phase.", cosmetic()),
    };
    return all;
}

std::vector<Ref<Pattern>> BossPhase::patterns() const {
    std::vector<Ref<Pattern>> all{pattern};
    all.insert(all.end(), morePatterns.begin(), morePatterns.end());
    return all;
}

const Fields& Boss::fields() {
    const auto isTeapot = [](const Boss& boss) { return boss.enabled && !boss.sprite; };
    const auto hasSprite = [](const Boss& boss) { return boss.enabled && boss.sprite; };
    const auto isEnabled = [](const Boss& boss) { return boss.enabled; };
    static const Fields all{
        field("enabled", &Boss::enabled, "Gives the arena a boss to fight."),
        field("at", &Boss::at, "The boss's starting position, measured from the arena's centre.", placeRange,
              isEnabled),
        field("health", &Boss::health, "How much health the boss starts with.", healthRange, isEnabled),
        field("radius", &Boss::radius, "The radius of the boss's body, which shots hit and walls stop.", bodyRange,
              isEnabled),
        field("sprite", &Boss::sprite, "The sprite that shows the boss. Without one, it is a teapot.", cosmetic(),
              isEnabled),
        fieldLike(&Enemy::front, &Boss::front, hasSprite),
        field("size", &Boss::size, "How wide the boss's teapot is drawn, from handle to spout.",
              cosmetic({.min = 8, .max = 1024, .unit = "px", .slider = 300}), isTeapot),
        field("pixel_size", &Boss::pixelSize,
              "The size of the blocks that the teapot is drawn in. Larger blocks look more pixelated.",
              cosmetic({.min = 1, .max = 64, .unit = "px", .slider = 12}), isTeapot),
        field("waits", &Boss::waits, "Keeps the boss asleep until it is hit or all the enemies and waves are gone.", {},
              isEnabled),
        fieldLike(&Enemy::aims, &Boss::aims, isEnabled),
        fieldLike(&Enemy::fromRim, &Boss::fromRim, isEnabled),
        fieldLike(&Enemy::seed, &Boss::seed, isEnabled),
        field("score", &Boss::score, "The points that the player earns for shooting the boss down.", scoreRange,
              isEnabled),
        field("shield", &Boss::shield, "The shield that lights up where shots hit the boss.", cosmetic(), isEnabled),
        field("phases", &Boss::phases,
              "The stages of the fight. The boss moves from one to the next as its health falls.",
              {.shortest = 1, .longest = 16}, isEnabled),
    };
    return all;
}

void Boss::validate(Report& report) const {
    for (std::size_t i = 0; enabled && i < phases.size(); ++i) {
        const bool followsTimeout = i > 0 && phases[i - 1].timeout > 0;
        const auto hasSameShare = [&](const BossPhase& earlier) { return earlier.below == phases[i].below; };
        const bool isHidden = std::ranges::any_of(std::span(phases).first(i), hasSameShare);
        if (i > 0 && !followsTimeout && (isHidden || phases[i].below == 0))
            report.warning(pointerTo(&Boss::phases, i, &BossPhase::below),
                           "this phase never plays; give it a share of health above 0 that no earlier phase has, "
                           "or give the phase before it a timeout");
        if (!phases[i].path.empty() && phases[i].speed == 0)
            report.warning(pointerTo(&Boss::phases, i, &BossPhase::speed),
                           "at a speed of 0 the boss cannot follow its path");
    }
}

} // namespace shotglass
