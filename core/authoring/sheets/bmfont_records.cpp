#include "core/authoring/sheets/bmfont_records.h"

#include "core/authoring/importers/text_lines.h"
#include "core/base/byte_reader.h"
#include "core/base/format_limits.h"
#include "core/base/text.h"

#include <pugixml.hpp>

namespace shotglass {
namespace {

BmFontRecord recordOfLine(const TextLine& line) {
    std::string_view rest = trimmed(line.text);
    const auto takeUpTo = [&rest](const char* ends) {
        const std::string_view taken = rest.substr(0, rest.find_first_of(ends));
        rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
        return taken;
    };
    BmFontRecord record{.type = lowerCase(takeUpTo(" \t")), .place = std::to_string(line.number) + ":1"};
    while (!rest.empty()) {
        const std::string name = lowerCase(trimmed(takeUpTo("=")));
        rest = trimmed(rest);
        const bool isQuoted = rest.starts_with('"');
        rest.remove_prefix(isQuoted ? 1 : 0);
        // Some writers leave no space between a number and the next name.
        const std::size_t afterNumber = rest.find_first_not_of("+-.,0123456789");
        const std::string_view word = rest.substr(0, std::min<std::size_t>(rest.size(), 64));
        if (!isQuoted && afterNumber > 0 && word.find('=') < word.find_first_of(" \t")) {
            record.values.emplace(name, rest.substr(0, afterNumber));
            rest.remove_prefix(afterNumber);
        } else {
            record.values.emplace(name, takeUpTo(isQuoted ? "\"" : " \t"));
        }
    }
    return record;
}

std::vector<BmFontRecord> xmlRecords(std::string_view bytes) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size()); !result)
        throw Error("the font's XML is damaged near byte " + std::to_string(result.offset) + ": " +
                    lowerCase(result.description()));
    std::vector<BmFontRecord> records;
    const auto add = [&](const pugi::xml_node& element) {
        records.push_back({.type = lowerCase(element.name())});
        for (const pugi::xml_attribute& attribute : element.attributes())
            records.back().values.emplace(lowerCase(attribute.name()), attribute.value());
    };
    for (const pugi::xml_node& part : document.document_element().children()) {
        add(part);
        for (const pugi::xml_node& item : part.children())
            add(item);
    }
    return records;
}

std::vector<BmFontRecord> binaryRecords(std::string_view bytes) {
    enum Block : std::uint8_t { Common = 2, Pages = 3, Characters = 4, Kernings = 5 };
    ByteReader file(bytes.substr(3), ByteReader::Order::LittleEndian);
    if (file.u8() != 3)
        throw Error("this binary BMFont is not of version 3; export it as text or XML");
    std::vector<BmFontRecord> records;
    int pages = 0;
    while (!file.rest().empty()) {
        const int type = file.u8();
        ByteReader block = file.part(file.u32());
        const auto set = [&](const char* name, long long value) {
            records.back().values[name] = std::to_string(value);
        };
        if (type == Common) {
            records.push_back({.type = "common"});
            set("lineheight", block.u16());
            block.skip(8);
            set("packed", block.u8() != 0 ? 1 : 0);
        }
        while (type == Pages && !block.rest().empty()) {
            records.push_back({"page", {{"file", std::string(block.take(block.rest().find('\0')))}}});
            set("id", pages++);
            block.skip(1);
        }
        while (type == Characters && !block.rest().empty()) {
            records.push_back({.type = "char"});
            set("id", block.u32());
            for (const char* name : {"x", "y", "width", "height", "xoffset", "yoffset", "xadvance"})
                set(name, block.i16());
            set("page", block.u8());
            block.skip(1);
        }
        while (type == Kernings && !block.rest().empty()) {
            records.push_back({.type = "kerning"});
            set("first", block.u32());
            set("second", block.u32());
            set("amount", block.i16());
        }
    }
    return records;
}

} // namespace

bool isBinaryBmFont(std::string_view bytes) {
    // A BMP begins with "BM" and its size, whose first byte may be an "F".
    constexpr std::size_t headerBytes = 9;
    if (!bytes.starts_with("BMF") || bytes.size() < headerBytes)
        return false;
    ByteReader file(bytes.substr(3), ByteReader::Order::LittleEndian);
    const int version = file.u8();
    const int firstBlock = file.u8();
    const std::size_t blockBytes = file.u32();
    return version >= 1 && version < ' ' && (firstBlock == 1 || firstBlock == 2) && blockBytes > 0 && blockBytes < 4096;
}

bool isXmlBmFont(std::string_view bytes) {
    // A broken file still gives the elements before the fault.
    pugi::xml_document document;
    document.load_buffer(bytes.data(), std::min<std::size_t>(bytes.size(), 65'536));
    const pugi::xml_node root = document.document_element();
    return lowerCase(root.name()) == "font" &&
           root.find_child([](const pugi::xml_node& part) { return lowerCase(part.name()) == "common"; });
}

std::vector<BmFontRecord> bmFontRecords(std::string_view bytes) {
    if (bytes.size() > limits::textFileBytes)
        throw Error("the file is past the limit of 8 MiB for a BMFont");
    if (isBinaryBmFont(bytes))
        return binaryRecords(bytes);
    if (textHeading(bytes).beginsWith("<"))
        return xmlRecords(bytes);
    std::vector<BmFontRecord> records;
    for (const TextLine& line : textLines(bytes))
        if (!line.isComment())
            records.push_back(recordOfLine(line));
    return records;
}

} // namespace shotglass
