#pragma once

#include <span>
#include <string_view>

namespace shotglass {

/// A file from resources/, compiled into the library.
struct Resource {
    std::string_view path;
    std::string_view bytes;
};

std::span<const Resource> resources();
std::string_view resource(std::string_view path);
std::string_view programVersion();

} // namespace shotglass
