#pragma once
#include "core/base/problem.h"
#include <optional>

namespace shotglass {

/// Why one file's or folder's name would not work on every system, to follow the name: "ends in a dot, which…".
std::optional<std::string> whyNotPortable(const std::string& name);
/// Whether a user's text is short and plain enough to be a preset's file name on every system.
bool canNameAFile(const std::string& text);
/// Equal for paths that Windows or macOS takes for one.
std::string withoutCase(const std::string& path);
/// Warnings for such names on the way from `root` to each path, and for names that differ only in letter case.
/// A folder is reported once, with the first path that leads through it. Stock names are passed over.
Problems unportableNames(const std::vector<std::string>& paths, const std::string& root);

} // namespace shotglass
