#pragma once
#include "core/base/value.h"

namespace shotglass {

/// Whatever a text holds, it stays text. `margin` comes before each line but the first.
std::string luaLiteral(const Value& value, const std::string& margin = "");

} // namespace shotglass
