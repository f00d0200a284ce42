#pragma once

#include "core/base/problem.h"

#include <string_view>

namespace shotglass {

struct TextLine {
    int number = 0;
    std::string text;

    /// The first `most` words, as views into `text`.
    std::vector<std::string_view> words(std::size_t most) const;
    /// Whether the line begins with `start`, which is in lower case, whatever its own case and spacing.
    bool beginsWith(std::string_view start) const;
    bool isComment() const { return beginsWith("#") || beginsWith(";") || beginsWith("//"); }
    /// An error at the column of `word`, a view into `text`, or else at the line's start.
    Error error(const std::string& message, std::string_view word = {}) const;
    /// Throws unless `word` is a whole number from 0 to `most`.
    int integer(std::string_view word, int most, const std::string& what) const;
};

/// The lines that are not blank, from UTF-8 or UTF-16 with any line ends.
std::vector<TextLine> textLines(std::string_view bytes);
/// The start of the first line that is not a comment: where a text format names itself.
TextLine textHeading(std::string_view bytes);

} // namespace shotglass
