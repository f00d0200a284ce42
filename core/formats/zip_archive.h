#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace shotglass {

/// A ZIP archive in memory, read by minizip. Each call throws if it meets damage.
class ZipArchive {
public:
    struct Entry {
        std::uint64_t offset = 0;
        /// The unpacked size that the archive declares.
        std::uint64_t bytes = 0;
    };

    explicit ZipArchive(std::string_view bytes);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    void list(const std::function<void(std::string_view name, const Entry&)>& visit);
    /// The entry's first `count` bytes.
    std::string unpack(const Entry& entry, std::size_t count);

private:
    std::string_view whole;
    std::size_t position = 0;
    void* zip = nullptr;
};

} // namespace shotglass
