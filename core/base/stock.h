#pragma once

#include "core/base/image.h"

#include <string_view>

namespace shotglass {

constexpr std::string_view stockPrefix = "stock:";

inline bool isStock(std::string_view path) {
    return path.starts_with(stockPrefix);
}
/// "stock:NAME" for each built-in preset of a kind, or of any.
std::vector<std::string> stockPresets(std::string_view kind = {});
/// The text of a stock preset, and a stock image. Both throw if there is no such name.
std::string_view stockPresetText(const std::string& path);
Picture stockPicture(const std::string& path);

} // namespace shotglass
