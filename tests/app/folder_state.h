#pragma once
#include "app/project/files.h"
#include "core/base/file_system.h"
#include <filesystem>

namespace shotglass::test {

/// Everything in and below a folder, hidden or not, with its bytes. A subfolder has none.
inline std::map<std::string, std::string> filesIn(const std::string& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(diskPath(folder)))
        files[entry.path().lexically_relative(diskPath(folder)).generic_string()] =
            readIfPossible(entry.path().string()).value_or("");
    return files;
}

/// Without what is hidden in the folder itself.
inline std::map<std::string, std::string> shownFilesIn(const std::string& folder) {
    std::map<std::string, std::string> files = filesIn(folder);
    std::erase_if(files, [](const auto& file) { return file.first.starts_with('.'); });
    return files;
}

} // namespace shotglass::test
