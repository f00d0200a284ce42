#include "core/authoring/importers/text_lines.h"

#include "core/base/format_limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"

#include <algorithm>
#include <cmath>

namespace shotglass {

std::vector<std::string_view> TextLine::words(std::size_t most) const {
    std::vector<std::string_view> found;
    for (std::string_view rest = trimmed(text); !rest.empty() && found.size() < most;) {
        found.push_back(rest.substr(0, rest.find_first_of(" \t")));
        rest = trimmed(rest.substr(found.back().size()));
    }
    return found;
}

bool TextLine::beginsWith(std::string_view start) const {
    std::string spaced;
    for (const std::string_view word : words(3))
        spaced += lowerCase(word.substr(0, start.size())) + ' ';
    return spaced.starts_with(start);
}

Error TextLine::error(const std::string& message, std::string_view word) const {
    const std::ptrdiff_t column = word.empty() ? 1 : word.data() - text.data() + 1;
    return Error(Problem{"", std::to_string(number) + ":" + std::to_string(column), message});
}

int TextLine::integer(std::string_view word, int most, const std::string& what) const {
    const std::optional<double> value = parseNumber(word);
    if (!value || *value < 0 || *value > most || *value != std::floor(*value))
        throw error(inQuotes(word) + " is not " + what + "; expected a whole number from 0 to " + std::to_string(most),
                    word);
    return static_cast<int>(*value);
}

std::vector<TextLine> textLines(std::string_view bytes) {
    if (bytes.size() > limits::textFileBytes)
        throw Error(std::to_string(bytes.size()) + " bytes are past the limit of " +
                    std::to_string(limits::textFileBytes >> 20U) + " MiB for a palette or gradient");
    const std::string text = withPlainSpaces(utf8Text(bytes));
    // DOS programs end a file with Ctrl+Z.
    std::string_view rest = std::string_view(text).substr(0, text.find_last_not_of('\x1a') + 1);
    std::vector<TextLine> lines;
    for (int number = 1; !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        if (!trimmed(line).empty())
            lines.push_back({number, std::string(line)});
        if (lines.size() > limits::textFileLines)
            throw Error("there are more lines than the limit of " + std::to_string(limits::textFileLines) +
                        " for a palette or gradient");
        rest.remove_prefix(line.size());
        rest.remove_prefix(std::min<std::size_t>(rest.size(), rest.starts_with("\r\n") ? 2 : 1));
    }
    return lines;
}

TextLine textHeading(std::string_view bytes) {
    for (TextLine& line : textLines(bytes.substr(0, 4096)))
        if (!line.isComment())
            return std::move(line);
    return {};
}

} // namespace shotglass
