#pragma once

#include "core/base/value.h"

namespace shotglass {

/// Reads strict JSON. Throws an Error with the line and column, or the pointer of a repeated key.
Value parseJson(std::string_view text);
/// For another program's file, where a key may repeat. Each of them is kept, in its order.
Value parseForeignJson(std::string_view text);
/// Indented by two spaces, one value a line, but for points and other short rows of numbers.
std::string writeJson(const Value& value);
std::string writeJsonLine(const Value& value);
bool isWellFormedJson(std::string_view text);

} // namespace shotglass
