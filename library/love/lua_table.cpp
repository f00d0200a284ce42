// LÖVE reads no JSON, so the library hands it over as Lua.
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/c/handles.h"

namespace shotglass::c {

namespace {

/// All but letters and digits is escaped, so that no text can end the string.
std::string luaString(const std::string& text) {
    std::string quoted = "\"";
    for (const unsigned char byte : text) {
        const bool isPlain = (byte >= '0' && byte <= '9') || ((byte | 32U) >= 'a' && (byte | 32U) <= 'z');
        quoted += isPlain ? std::string(1, static_cast<char>(byte)) : "\\" + std::to_string(1000 + byte).substr(1);
    }
    return quoted + '"';
}

std::string luaLiteral(const Value& value) {
    if (value.isNull())
        return "nil";
    if (value.isText())
        return luaString(value.text());
    if (!value.isArray() && !value.isObject())
        return writeJsonLine(value);
    std::string table = "{";
    for (const Value& item : value.items())
        table += luaLiteral(item) + ",";
    for (const auto& [key, member] : value.members())
        table += "[" + luaString(key) + "]=" + luaLiteral(member) + ",";
    return table + "}";
}

} // namespace

/// A Lua chunk that returns the value.
extern "C" SG_API const char* sg_lua_from_json(const char* json) {
    return textFrom(__func__, [&] { return "return " + luaLiteral(parseJson(present("json", json))); });
}

} // namespace shotglass::c
