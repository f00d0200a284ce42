#pragma once
#include "tests/support/support.h"

// Presets' fields, drawn at random from all that can make a bullet hit or leave.
namespace shotglass::test {

/// Both are 160 by 200 px, so that a search is quick. The emitter or the boss stands 70 px above the middle.
std::string randomPattern(Random& random);
std::string randomArena(Random& random);

/// How many seeds a property test tries: `usual`, or as many as the variable SEEDS says.
int seedCount(int usual);

} // namespace shotglass::test
