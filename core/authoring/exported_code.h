#pragma once

#include <map>
#include <string>

namespace shotglass {

/// The files that are the same in every export to a target, such as "love", by their names in the exported folder.
/// Empty if the target has no such files.
std::map<std::string, std::string> exportedCode(const std::string& target);

} // namespace shotglass
