// What LÖVE needs beside the C interface. runtimes/love/shotglass/core.lua declares these calls.
#include "core/base/json.h"
#include "core/c/bullet_set.h"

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

extern "C" {

/// LÖVE reads no JSON. This gives a chunk of Lua that returns the value.
SG_API const char* sg_lua_from_json(const char* json) {
    return textFrom(__func__, [&] { return "return " + luaLiteral(parseJson(present("json", json))); });
}

/// As sg_lens_bend, for a move of a bullet that the game keeps itself.
SG_API int32_t sg_lua_bend(sg_handle lens, double from_x, double from_y, double x, double y, sg_ray* ray) {
    return numberFrom(__func__, [&] {
        const auto bent = the<LensEffect>(lens).live.bend(checked("place", {from_x, from_y}), checked("place", {x, y}));
        if (bent)
            *present("ray", ray) = {bent->at.x, bent->at.y, bent->heading.x, bent->heading.y, bent->gain};
        return bent.has_value();
    });
}

/// The hue, saturation and value that show a multiple of the starting damage.
SG_API int32_t sg_lua_boost_color(sg_handle lens, double boost, double* hsv) {
    return numberFrom(__func__, [&] {
        const glm::dvec3 color = the<LensEffect>(lens).live.preset->colors.boostColors().hsv(boost);
        std::ranges::copy(std::array{color.x, color.y, color.z}, present("hsv", hsv));
    });
}
}

} // namespace shotglass::c
