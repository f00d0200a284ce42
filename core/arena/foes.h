#pragma once

#include "core/arena/foe.h"

// The three ways in which an arena's file places foes. A `Cast` makes a `Foe` of each.
namespace shotglass {

constexpr Spec placeRange{.min = -4096, .max = 4096, .unit = "px"};
constexpr Spec healthRange{.min = 0.01, .max = 1e9, .slider = 200};
constexpr Spec bodyRange{.min = 1, .max = 512, .unit = "px", .slider = 80};
constexpr Spec walkRange{.min = 0, .max = 2000, .unit = "px/s", .slider = 300};
constexpr Spec scoreRange{.min = 0, .max = 1e6, .slider = 2000};

struct Enemy {
    Vec2 at{0, -150};
    Ref<Pattern> pattern;
    Ref<Sprite> sprite;
    Ref<Shield> shield;
    Ref<Trail> trail;
    double health = 12;
    double radius = 22;
    double speed = 0;
    double keepDistance = 180;
    double turnRate = 150;
    double sight = 520;
    double cone = 360;
    int score = 100;
    bool aims = false;
    bool fromRim = false;
    int seed = 0;
    Front front = Front::None;

    static const Fields& fields();
};

/// Enemies that fly along a path, one after the other.
struct Wave {
    std::string name;
    double start = 1;
    int count = 5;
    double interval = 0.5;
    std::vector<Vec2> path{{-160, -360}, {-120, -80}, {300, 0}};
    double speed = 140;
    Ref<Pattern> pattern;
    Ref<Sprite> sprite;
    double health = 3;
    double radius = 16;
    int score = 100;
    Front front = Front::None;

    static const Fields& fields();
};

struct BossPhase {
    std::string name;
    double below = 1;
    double timeout = 0;
    Ref<Pattern> pattern;
    std::vector<Ref<Pattern>> morePatterns;
    std::vector<Vec2> path;
    double speed = 0;
    bool cancels = true;
    Color color = Color::hex(0xf2e6d8);

    static const Fields& fields();
    /// The first and the further ones. Some may be unset.
    std::vector<Ref<Pattern>> patterns() const;
    /// Its name, or "Phase 2" for the one at index 1.
    std::string title(std::size_t index) const { return name.empty() ? "Phase " + std::to_string(index + 1) : name; }
};

struct Boss {
    bool enabled = false;
    Vec2 at{0, -250};
    double health = 120;
    double radius = 56;
    double size = 130;
    double pixelSize = 3;
    bool waits = true;
    int score = 1000;
    Ref<Shield> shield;
    Ref<Sprite> sprite;
    Front front = Front::None;
    bool aims = false;
    bool fromRim = false;
    int seed = 0;
    std::vector<BossPhase> phases{BossPhase{}};

    static const Fields& fields();
    void validate(Report& report) const;
};

} // namespace shotglass
