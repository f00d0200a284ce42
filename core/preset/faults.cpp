#include "core/preset/faults.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/document.h"

#include <algorithm>

namespace shotglass {
namespace {

using Sort = Field::Sort;
constexpr std::size_t longestPath = 4096;
constexpr std::size_t longestValueInMessage = 40;

/// Counts the bytes of UTF-8 that begin a character.
std::size_t characterCount(const std::string& text) {
    return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string numberFault(const Field& field, const Value& json) {
    const bool whole = field.sort == Sort::Integer || field.sort == Sort::Integers;
    if (!json.isNumber() || (whole && json.number() != std::floor(json.number())))
        return "expected " + std::string(whole ? "a whole number" : "a number") + ", found " + described(json);
    if (json.number() >= field.spec.min && json.number() <= field.spec.max)
        return "";
    return described(json) + " is out of range, expected " + numberText(field.spec.min) + " to " +
           numberText(field.spec.max);
}

std::string lengthFault(const Field& field, std::size_t length, const std::string& what) {
    if (length > static_cast<std::size_t>(field.spec.longest))
        return std::to_string(length) + " " + what + " are past the limit of " + std::to_string(field.spec.longest);
    if (length >= static_cast<std::size_t>(field.spec.shortest))
        return "";
    return (length == 0 ? "may not be empty" : "is too short") +
           (", expected at least " + std::to_string(field.spec.shortest));
}

} // namespace

std::string described(const Value& value) {
    if (value.isText())
        return "the text " + inQuotes(value.text());
    if (value.isArray())
        return "a list of " + std::to_string(value.items().size());
    return value.isObject() ? "an object" : writeJsonLine(value).substr(0, longestValueInMessage);
}

std::string suggestion(const std::string& word, const std::vector<std::string>& known) {
    if (const auto nearest = nearestWord(word, known))
        return "did you mean " + inQuotes(*nearest) + "?";
    return "the file may be from a newer release (known here: " + join(known, ", ") + ")";
}

std::string faultOf(const Field& field, const Value& json) {
    const bool isPath = json.isText() && !json.text().empty() && json.text().size() <= longestPath &&
                        json.text().find('\0') == std::string::npos;
    bool fits = false;
    switch (field.sort) {
    case Sort::Integer:
    case Sort::Number: return numberFault(field, json);
    case Sort::Integers:
    case Sort::Numbers:
        if (field.spec.oneForBoth && json.isNumber())
            return numberFault(field, json);
        fits = json.items().size() == static_cast<std::size_t>(field.length);
        for (const Value& item : json.items())
            if (std::string fault = numberFault(field, item); fits && !fault.empty())
                return fault;
        break;
    case Sort::Text:
        if (!json.isText())
            break;
        return lengthFault(field, characterCount(json.text()), "characters");
    case Sort::List:
        if (!json.isArray())
            break;
        return lengthFault(field, json.items().size(), "items");
    case Sort::Choice:
        fits = std::find(field.choices.begin(), field.choices.end(), json.text()) != field.choices.end();
        if (!fits && json.isText())
            return "unknown value " + inQuotes(json.text()) + "; " + suggestion(json.text(), field.choices);
        break;
    case Sort::Flag: fits = json.isFlag(); break;
    case Sort::Color: fits = Color::parse(json.text()) || (field.nullable && json.isNull()); break;
    case Sort::Group: fits = json.isObject(); break;
    case Sort::Reference: fits = json.isNull() || isPath || json.isObject(); break;
    case Sort::Script:
    case Sort::Image: fits = json.isNull() || isPath; break;
    }
    return fits ? "" : "expected " + expectation(field) + ", found " + described(json);
}

std::string expectation(const Field& field) {
    std::string range = numberText(field.spec.min) + " to " + numberText(field.spec.max);
    const std::string pair = field.spec.oneForBoth ? "a number or [x, y]" : "[x, y]";
    const std::string row = field.length == 2 ? pair : std::to_string(field.length) + " numbers";
    switch (field.sort) {
    case Sort::Flag: return "true or false";
    case Sort::Integer: return "a whole number, " + range;
    case Sort::Number: return range;
    case Sort::Text: return "text of up to " + std::to_string(field.spec.longest) + " characters";
    case Sort::Color: return std::string("a colour, #rrggbb or #rrggbbaa") + (field.nullable ? ", or null" : "");
    case Sort::Choice: return "one of " + join(field.choices, ", ");
    case Sort::Integers: return row + ", whole, each " + range;
    case Sort::Numbers: return row + ", each " + range;
    case Sort::Group: return "an object";
    case Sort::List:
        return "a list of " + std::to_string(field.spec.shortest) + " to " + std::to_string(field.spec.longest);
    case Sort::Reference: return "a " + join(field.kinds(), " or ") + " (a path, stock:NAME or an object) or null";
    case Sort::Image: return "an image's path or null";
    case Sort::Script: return "a BulletML file's path or null";
    }
    return "";
}

} // namespace shotglass
