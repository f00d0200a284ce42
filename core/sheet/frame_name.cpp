#include "core/sheet/frame_name.h"

#include "core/base/text.h"
#include "core/base/text_encoding.h"

#include <algorithm>

namespace shotglass {
namespace {

std::string_view withoutExtensionAndScale(std::string_view name) {
    const std::string lower = lowerCase(name);
    const std::size_t dot = lower.find_last_not_of("abcdefghijklmnopqrstuvwxyz");
    if (dot != std::string::npos && name[dot] == '.')
        name = name.substr(0, dot);
    const std::size_t at = name.rfind('@');
    if (at != std::string_view::npos && name.ends_with('x') && parseNumber(name.substr(at + 1, name.size() - at - 2)))
        name = name.substr(0, at);
    return name;
}

} // namespace

FrameName::FrameName(std::string_view name) {
    constexpr std::size_t mostDigits = 9;
    const std::string_view stem = withoutExtensionAndScale(name);
    std::size_t end = stem.find_last_not_of(")] ") + 1;
    std::size_t begin = stem.substr(0, end).find_last_not_of("0123456789") + 1;
    if (begin == end)
        begin = end = stem.size();
    begin = std::max(begin, end - std::min(end, mostDigits));
    before = name.substr(0, begin);
    digits = name.substr(begin, end - begin);
    after = name.substr(end);
}

std::string FrameName::family() const {
    const std::string plain = withPlainSpaces(before);
    return plain.substr(0, plain.find_last_not_of(" _-./:#([") + 1);
}

std::optional<int> FrameName::number() const {
    return digits.empty() ? std::nullopt : std::optional(std::stoi(digits));
}

} // namespace shotglass
