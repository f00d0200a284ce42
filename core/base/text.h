#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// None of these depends on the locale.
namespace shotglass {

/// The shortest text that reads back as the same number.
std::string numberText(double number);
std::string numberText(double number, int decimals);
std::optional<double> parseNumber(std::string_view text);

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// In double quotes for a message, cut short if long.
std::string inQuotes(std::string_view text);
/// The characters of UTF-8 text, each as its own bytes.
std::vector<std::string> characters(std::string_view text);
/// The candidate that `word` most likely misspells.
std::optional<std::string> nearestWord(std::string_view word, const std::vector<std::string>& candidates);

} // namespace shotglass
