#pragma once
#include "core/arena/rules/encounter.h"
#include "core/pattern/pattern_scene.h"
#include "tests/support/support.h"

namespace shotglass::test {

struct Flying {
    Vec2 at;
    double angle; ///< From -180 to 180.
    double speed;
    int style;
};

/// An arena's foes against a player that stands at its start, and is never hit.
struct EncounterGame {
    explicit EncounterGame(std::shared_ptr<const Arena> arena) : encounter(std::move(arena)) { step(); }
    void step() { encounter.step({encounter.cast().player.at}, {barrage, obstacles, encounter.tick() + 1}); }

    Encounter encounter;
    Barrage barrage;
    Obstacles obstacles = encounter.obstacles();
};

/// A pattern with one volley in each layer unless it says otherwise, in an area that nothing leaves.
LoadedPtr patternOf(const std::vector<std::string>& layers, const std::string& more = "");
/// Oldest first.
std::vector<Flying> flyingIn(const Barrage& barrage);
std::vector<Flying> flyingAt(const LoadedPtr& pattern, int tick, const PatternTrial& trial = {});

} // namespace shotglass::test

#define QNEAR_POINT(actual, expected, tolerance)                                                                       \
    QVERIFY2(glm::distance(actual, expected) <= (tolerance), qPrintable(QString("(%1, %2), expected (%3, %4)")         \
                                                                            .arg((actual).x)                           \
                                                                            .arg((actual).y)                           \
                                                                            .arg((expected).x)                         \
                                                                            .arg((expected).y)))
