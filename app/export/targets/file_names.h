#pragma once
#include <string>

namespace shotglass {

/// NAME-0000.
std::string numberedName(const std::string& name, int index);
/// NAME-0000.png.
std::string frameName(const std::string& name, int index);
/// For formats whose quoted strings have no escapes: what would end the string or the line becomes "_".
std::string quotable(std::string text);

} // namespace shotglass
