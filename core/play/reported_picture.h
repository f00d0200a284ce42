#pragma once

#include "core/base/image.h"

namespace shotglass {

/// A PNG in base64. One of more pixels than a 4K screen's is halved, so that the report stays within a replay's limit.
std::string reportedPicture(Image screenshot);

} // namespace shotglass
