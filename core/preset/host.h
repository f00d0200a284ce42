#pragma once

#include "core/base/image.h"

#include <string_view>

namespace shotglass {

/// Where files and decoded images come from. What reads them throws an Error that says why it cannot.
class Host {
public:
    virtual ~Host() = default;
    /// Reads from the file system unless overridden. A file of more than `limit` bytes is refused unread.
    virtual std::string read(const std::string& path, std::size_t limit);
    /// Whether there is a file to read. Asks the file system unless overridden.
    virtual bool holds(const std::string& path);
    /// Reads the built-in formats unless overridden.
    virtual Picture decodeImage(std::string_view bytes);
};

} // namespace shotglass
