#include "core/base/json.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <set>

namespace shotglass {
namespace {

using Json = nlohmann::json;

/// Says what a person did, where the parser would only say which token it met.
std::string likelyCause(std::string_view text, std::size_t offset, const std::string& parserMessage) {
    const std::string_view before = trimmed(text.substr(0, offset));
    const std::string_view here = text.substr(offset);
    if (trimmed(text).empty())
        return "the file is empty";
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") || text.substr(0, 2).find('\0') < 2)
        return "the file is not UTF-8 (it looks like UTF-16); save it as UTF-8";
    if (here.starts_with("<<<<<<<") || here.starts_with("=======") || here.starts_with(">>>>>>>"))
        return "the file holds merge conflict markers; resolve the conflict";
    if (here.starts_with("//") || here.starts_with("/*") || here.starts_with('#'))
        return "JSON has no comments; remove it, or keep notes under \"meta\"";
    if (before.ends_with(',') && (here.starts_with('}') || here.starts_with(']')))
        return "JSON allows no comma after the last item; remove it";
    if (here.starts_with('\'') || here.starts_with("“") || here.starts_with("„"))
        return "JSON needs plain double quotes (\")";
    if (here.starts_with("\xc2\xa0"))
        return "this is a no-break space; replace it with a plain one";
    if (parserMessage.find("ill-formed UTF-8") != std::string::npos)
        return "the file is not UTF-8; save it as UTF-8";
    if (parserMessage.find("after backslash") != std::string::npos)
        return "a backslash must be doubled in JSON; in a path, write / instead";
    if (parserMessage.find("overflow") != std::string::npos)
        return "this number is too large";
    if (parserMessage.find("unexpected number literal; expected string") != std::string::npos)
        return "expected a key in quotes; if this is a decimal comma, write a point";
    const std::size_t start = parserMessage.find(" - ");
    const std::string detail = parserMessage.substr(start == std::string::npos ? 0 : start + 3);
    return "not valid JSON: " + detail.substr(0, detail.find("; last read"));
}

class ValueBuilder : public nlohmann::json_sax<Json> {
public:
    ValueBuilder(std::string_view source, bool allowsRepeats) : text(source), keysMayRepeat(allowsRepeats) {}

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return addWhole(number, number < -largestExact); }
    bool number_unsigned(std::uint64_t number) override { return addWhole(number, number > largestExact); }
    bool number_float(double number, const std::string& digits) override {
        return digits.find_first_not_of("-0123456789") == std::string::npos ? add(Value::Digits{digits}) : add(number);
    }
    bool string(std::string& content) override { return add(std::move(content)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return begin(true); }
    bool start_array(std::size_t /*size*/) override { return begin(false); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }
    bool key(std::string& name) override {
        open.back().members.emplace_back(name, Value());
        if (!keysMayRepeat && !open.back().keys.insert(name).second)
            throw Error({"", pointer(), "the key " + inQuotes(name) + " is given twice; keep one"});
        return true;
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) override {
        const std::size_t offset = std::min(text.size(), position > 0 ? position - 1 : 0);
        const std::string_view before = text.substr(0, offset);
        const std::size_t line = std::count(before.begin(), before.end(), '\n') + 1;
        const std::size_t column = offset - (before.rfind('\n') + 1) + 1;
        throw Error({"", std::to_string(line) + ":" + std::to_string(column), likelyCause(text, offset, error.what())});
    }

    Value result;

private:
    static constexpr std::int64_t largestExact = 1'000'000'000'000'000 - 1;
    struct Container {
        bool isObject;
        Value::Array items;
        Value::Object members;
        std::set<std::string> keys;
    };

    std::string pointer() const {
        std::string path;
        for (const Container& each : open)
            path =
                each.isObject ? childPointer(path, each.members.back().first) : childPointer(path, each.items.size());
        return path;
    }
    template <class Whole>
    bool addWhole(Whole number, bool large) {
        return large ? add(Value::Digits{std::to_string(number)}) : add(static_cast<double>(number));
    }
    bool add(Value value) {
        if (open.empty())
            result = std::move(value);
        else if (open.back().isObject)
            open.back().members.back().second = std::move(value);
        else
            open.back().items.push_back(std::move(value));
        return true;
    }
    bool begin(bool isObject) {
        if (open.size() == limits::nesting)
            throw Error({"", pointer(), "nested deeper than the limit of " + std::to_string(limits::nesting)});
        open.push_back({isObject});
        return true;
    }
    bool end() {
        Container done = std::move(open.back());
        open.pop_back();
        return add(done.isObject ? Value(std::move(done.members)) : Value(std::move(done.items)));
    }

    std::string_view text;
    bool keysMayRepeat;
    std::vector<Container> open;
};

std::string jsonString(const std::string& text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A negative `depth` keeps everything on one line.
void appendJson(std::string& out, const Value& value, int depth) {
    if (value.isNull())
        out += "null";
    else if (value.isFlag())
        out += value.flag() ? "true" : "false";
    else if (value.digits())
        out += value.digits()->text;
    else if (value.isNumber())
        out += numberText(value.number());
    else if (value.isText())
        out += jsonString(value.text());
    if (!value.isArray() && !value.isObject())
        return;

    const Value::Array& items = value.items();
    const std::size_t count = items.size() + value.members().size();
    const bool shortRow =
        value.isArray() && count <= 4 && std::all_of(items.begin(), items.end(), std::mem_fn(&Value::isNumber));
    const bool oneLine = depth < 0 || count == 0 || shortRow;
    out += value.isArray() ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0)
            out += oneLine ? ", " : ",";
        if (!oneLine)
            out.append("\n").append(2 * depth + 2, ' ');
        if (value.isObject())
            out += jsonString(value.members()[i].first) + ": ";
        appendJson(out, value.isArray() ? items[i] : value.members()[i].second, oneLine ? -1 : depth + 1);
    }
    if (!oneLine)
        out.append("\n").append(2 * depth, ' ');
    out += value.isArray() ? ']' : '}';
}

} // namespace

Value parseJson(std::string_view text) {
    ValueBuilder builder(text, false);
    Json::sax_parse(text, &builder);
    return builder.result;
}

Value parseForeignJson(std::string_view text) {
    ValueBuilder builder(text, true);
    Json::sax_parse(text, &builder);
    return builder.result;
}

bool isWellFormedJson(std::string_view text) {
    return Json::accept(text);
}

std::string writeJson(const Value& value) {
    std::string out;
    appendJson(out, value, 0);
    return out + '\n';
}

std::string writeJsonLine(const Value& value) {
    std::string out;
    appendJson(out, value, -1);
    return out;
}

} // namespace shotglass
