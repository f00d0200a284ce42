#pragma once

#include "core/base/text.h"

#include <zlib.h>

namespace shotglass::fuzz {

/// No mutation would get past the checksum of a bundle's line, so one that begins with "?" is given the right one.
inline std::string withChecksums(std::string_view bytes) {
    std::vector<std::string> lines = split(bytes, '\n');
    for (std::string& line : lines)
        if (line.starts_with("? "))
            line.replace(0, 1, std::to_string(crc32_z(0, reinterpret_cast<const Bytef*>(&line[2]), line.size() - 2)));
    return join(lines, "\n");
}

} // namespace shotglass::fuzz
