#pragma once

#include <string>
#include <string_view>

namespace shotglass {

/// A text file's bytes as UTF-8 with no byte order mark. A file that has UTF-16's mark is converted, and any other is
/// taken as it is. It never throws, so it may be given the start of a file, or one that is no text.
std::string utf8Text(std::string_view bytes);
/// Without the no-break spaces that web pages hand out.
std::string withPlainSpaces(std::string_view text);
/// With the replacement character for each byte that is not UTF-8.
std::string validUtf8(std::string_view text);

std::string toBase64(const std::string& bytes);
/// Stops at the first character that is not base64.
std::string fromBase64(const std::string& text);

} // namespace shotglass
