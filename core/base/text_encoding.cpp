#include "core/base/text_encoding.h"

#include "core/base/byte_reader.h"

#include <base64.hpp>
#include <utf8.h>

#include <iterator>

namespace shotglass {

std::string utf8Text(std::string_view bytes) {
    const bool isLittleEndian = bytes.starts_with("\xff\xfe");
    if (!isLittleEndian && !bytes.starts_with("\xfe\xff"))
        return std::string(bytes.substr(bytes.starts_with("\xef\xbb\xbf") ? 3 : 0));
    ByteReader reader(bytes.substr(2), isLittleEndian ? ByteReader::Order::LittleEndian : ByteReader::Order::BigEndian);
    std::u16string units;
    while (reader.rest().size() >= 2)
        units += static_cast<char16_t>(reader.u16());
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::invalid_utf16&) {
        // Half of a character: what follows is no text.
        text += "\xef\xbf\xbd";
    }
    return text;
}

std::string validUtf8(std::string_view text) {
    std::string valid;
    utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    return valid;
}

std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isSpace = text.substr(i, 2) == "\xc2\xa0";
        plain += isSpace ? ' ' : text[i];
        i += isSpace ? 1 : 0;
    }
    return plain;
}

std::string toBase64(const std::string& bytes) {
    return websocketpp::base64_encode(bytes);
}

std::string fromBase64(const std::string& text) {
    return websocketpp::base64_decode(text);
}

} // namespace shotglass
