#include "core/base/resources.h"

#include <zlib.h>

#include <stdexcept>
#include <string>

namespace shotglass {

void unpackResources(std::span<const unsigned char> packed, std::span<char> bytes) {
    constexpr int gzipWindow = 16 + MAX_WBITS;
    z_stream stream{.next_in = const_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(bytes.size())};
    const bool isWhole = inflateInit2(&stream, gzipWindow) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    if (!isWhole)
        throw std::runtime_error("the built-in files cannot be unpacked");
}

std::string_view findResource(std::span<const Resource> among, std::string_view path) {
    for (const Resource& candidate : among)
        if (candidate.path == path)
            return candidate.bytes;
    throw std::logic_error("no built-in file " + std::string(path));
}

std::string_view programVersion() {
    return SHOTGLASS_VERSION;
}

} // namespace shotglass
