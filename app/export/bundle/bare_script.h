#pragma once
#include "core/bulletml/script.h"

namespace shotglass {

/// A script's elements, labels, types and formulas, and nothing else of its file. Each element keeps its line and
/// column, so that a fault in a game names a place in the designer's own file.
std::string bareScript(const Script& script);

} // namespace shotglass
