#pragma once

#include "core/program/formula.h"

namespace shotglass {

/// Reads BulletML's arithmetic: numbers, $1 and on, $rand, $rank, + - * / % and brackets. $1 is slot 0.
Formula readFormula(std::string_view text);

} // namespace shotglass
