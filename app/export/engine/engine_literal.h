#pragma once
#include "core/base/value.h"

namespace shotglass {

// A value as a literal of a script language. Whatever a text holds, it stays text.
std::string luaLiteral(const Value& value);
/// In the syntax that Godot 3 and 4 share. Every number is a float, so that no division is a whole one.
std::string gdscriptLiteral(const Value& value);
/// JSON that Godot reads without loss.
std::string jsonLiteral(const Value& value);

} // namespace shotglass
