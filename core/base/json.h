#pragma once

#include "core/base/value.h"

namespace shotglass {

/// Reads strict JSON. Throws an Error with the line and column, or the pointer of a repeated key.
Value parseJson(std::string_view text);
/// Reads another program's JSON, in which a key may repeat. Every repeat is kept, in order.
Value parseForeignJson(std::string_view text);
/// Indented by two spaces, one value a line, but for points and other short rows of numbers.
std::string writeJson(const Value& value);
std::string writeJsonLine(const Value& value);
bool isWellFormedJson(std::string_view text);

} // namespace shotglass
