#include "core/preset/host.h"

#include "core/base/file_system.h"
#include "core/base/problem.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"

#include <cerrno>
#include <filesystem>
#include <memory>

namespace shotglass {
namespace {

/// The existing path that differs from `wanted` in letter case alone, as happens to projects made on Windows.
std::optional<std::string> inOtherCase(const std::filesystem::path& wanted) {
    std::filesystem::path found;
    std::error_code ignored;
    for (const std::filesystem::path& part : wanted) {
        std::filesystem::path next = found / part;
        if (!exists(next, ignored))
            for (const auto& entry : std::filesystem::directory_iterator(found.empty() ? "." : found, ignored))
                if (lowerCase(entry.path().filename().string()) == lowerCase(part.string()))
                    next = found / entry.path().filename();
        if (!exists(next, ignored))
            return std::nullopt;
        found = next;
    }
    return pathText(found);
}

} // namespace

std::string Host::read(const std::string& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(diskPath(path), error);
    if (error == std::errc::no_such_file_or_directory) {
        const auto other = inOtherCase(diskPath(path));
        throw Error(path, other && *other != path ? "no such file, but " + inQuotes(*other) +
                                                        " differs only in letter case; use that spelling"
                                                  : "no such file");
    }
    if (error)
        throw Error(path, "cannot be read as a file: " + error.message());
    if (size > limit)
        throw Error(path,
                    std::to_string(size) + " bytes are past the limit of " + std::to_string(limit >> 20U) + " MiB");
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(openToRead(diskPath(path)), std::fclose);
    if (!file)
        throw Error(path, "cannot be read: " + std::generic_category().message(errno));
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (bytes.starts_with("version https://git-lfs"))
        throw Error(path, "this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    return bytes;
}

bool Host::holds(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(diskPath(path), ignored);
}

Picture Host::decodeImage(std::string_view bytes) {
    return readImage(bytes);
}

} // namespace shotglass
