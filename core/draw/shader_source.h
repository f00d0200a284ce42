#pragma once

#include "core/base/resources.h"

#include <map>
#include <set>
#include <string>

// Each effect's shading is a function in resources/shaders/NAME.glsl. The renderer and each export wrap it in a shader
// that says `#include "NAME.glsl"`. What such a file "Needs", the wrapper defines above that line.
//
// Those files keep to what GLSL 3.30, ES 3.00, LÖVE and Godot all accept. Godot sets the limits: no other # lines, no
// uniforms, arrays or overloads, and no name that a Godot wrapper gives to a uniform.
namespace shotglass {

/// Joins the parts of one shader.
class ShaderJoiner {
public:
    /// Files that only one engine's wrappers include, by name.
    using OwnFiles = std::map<std::string, std::string_view>;

    /// Puts each included file in place of the first line that names it, whatever #ifdef is around that line.
    /// Throws if there is no such file.
    static std::string join(std::string_view source, const OwnFiles& own = {}) {
        ShaderJoiner joiner;
        joiner.append(source, own);
        return joiner.joined;
    }

private:
    void append(std::string_view source, const OwnFiles& own) {
        constexpr std::string_view directive = "#include \"";
        while (!source.empty()) {
            const std::size_t end = source.find('\n');
            const std::string_view line = end == std::string_view::npos ? source : source.substr(0, end + 1);
            source.remove_prefix(line.size());
            if (!line.starts_with(directive)) {
                joined += line;
                continue;
            }
            const std::string name(line.substr(directive.size(), line.rfind('"') - directive.size()));
            if (included.contains(name))
                continue;
            included.insert(name);
            append(own.contains(name) ? own.at(name) : resource("shaders/" + name), own);
        }
    }

    std::string joined;
    std::set<std::string> included;
};

} // namespace shotglass
