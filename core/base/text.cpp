#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <fast_float/fast_float.h>
#include <numeric>

namespace shotglass {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (a[i] == b[j] ? 0 : 1)});
            diagonal = row[j + 1];
            row[j + 1] = best;
        }
    }
    return row.back();
}

} // namespace

std::string numberText(double number) {
    if (number == 0)
        return "0";
    // Some libraries would write "-nan(ind)".
    if (std::isnan(number))
        return "nan";
    std::array<char, 64> text{};
    const bool plain = std::abs(number) >= 1e-6 && std::abs(number) < 1e15;
    const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

std::string numberText(double number, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return numberText(std::round(number * scale) / scale);
}

std::optional<double> parseNumber(std::string_view text) {
    double number = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") - first + 1);
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == separator)
            parts.emplace_back();
        else
            parts.back() += letter;
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i)
        text.append(i > 0 ? separator : "").append(parts[i]);
    return text;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 120);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' '; }, '?');
    return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

std::vector<std::string> characters(std::string_view text) {
    std::vector<std::string> all;
    for (const char byte : text) {
        if (all.empty() || !continuesCharacter(byte))
            all.emplace_back();
        all.back() += byte;
    }
    return all;
}

std::optional<std::string> nearestWord(std::string_view word, const std::vector<std::string>& candidates) {
    if (word.size() > 64)
        return std::nullopt;
    std::optional<std::string> nearest;
    std::size_t least = std::max<std::size_t>(2, word.size() / 3) + 1;
    for (const std::string& candidate : candidates) {
        const std::size_t distance = editDistance(lowerCase(word), lowerCase(candidate));
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace shotglass
