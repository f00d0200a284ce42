#pragma once

#include "core/base/image.h"

#include <string_view>

namespace shotglass {

/// For programs without Qt. Takes the stored values as they are, with no gamma or profile applied.
Image decodePng(std::string_view bytes);

} // namespace shotglass
