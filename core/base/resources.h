#pragma once

#include <span>
#include <string_view>

namespace shotglass {

/// A file from resources/, compiled into the library.
struct Resource {
    std::string_view path;
    std::string_view bytes;
};

/// Fills `bytes` from a gzip stream of just that size. The code that cmake/Embed.cmake writes calls it once.
void unpackResources(std::span<const unsigned char> packed, std::span<char> bytes);
/// Throws if there is none with that path.
std::string_view findResource(std::span<const Resource> among, std::string_view path);
/// The shaders, the stock presets, and what the migration of format 1 writes.
std::span<const Resource> resources();
inline std::string_view resource(std::string_view path) {
    return findResource(resources(), path);
}
std::string_view programVersion();

} // namespace shotglass
