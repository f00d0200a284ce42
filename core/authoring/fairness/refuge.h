#pragma once

#include "core/authoring/fairness/course.h"

namespace shotglass {

/// True only if every way through a course is hit. It follows all the places where an unhurt player could be, and errs
/// only in the player's favour. What is fired must not depend on the player.
bool leavesNoRefuge(const Course& start, int ticks);

} // namespace shotglass
