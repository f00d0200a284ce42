#pragma once
#include "core/pattern/pattern_scene.h"
#include "tests/support/support.h"

namespace shotglass::test {

struct Flying {
    Vec2 at;
    double angle; ///< From -180 to 180.
    double speed;
    int style;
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
