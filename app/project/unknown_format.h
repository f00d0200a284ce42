#pragma once

#include "core/base/problem.h"

namespace shotglass {

/// A file of a format that is not read, as opposed to a damaged one. The message names its type, if Qt knows that.
class UnknownFormat : public Error {
public:
    /// `wanted` is what the file should have been, such as "an image".
    explicit UnknownFormat(std::string_view bytes, const std::string& wanted = "an image",
                           const std::string& cure = "save it as PNG, or as GIF if it is animated");
};

} // namespace shotglass
