#include "core/commands/shaders.h"

#include "core/base/problem.h"
#include "core/draw/shader_source.h"

#include <array>
#include <vector>

namespace shotglass {

namespace {

struct ShaderFile {
    std::string name;
    std::vector<std::string> switches;
};

/// A number has a bit for walls, three for the switches, and then the file.
constexpr int firstFileBit = 4;

const ShaderFile& shaderFileOf(int shader) {
    static const std::vector<ShaderFile> files{
        {"fill"},
        {"image", {"IS_SMOOTH", "REPEATS", "IS_TARGET"}},
        {"billboard", {"IS_TURNED", "IN_PIECES", "IS_OUTLINED"}},
        {"triangles"},
        {"floor", {"HAS_IMAGE"}},
        {"stroke"},
        {"bullet", {"ERODES"}},
        {"crowd", {"IS_IN_ORDER"}},
        {"laser"},
        {"shield", {"HAS_RAMP", "HAS_PATTERN", "HAS_FACETS"}},
        {"trail", {"IS_SKY", "IS_CLOUD", "IS_TEXTURED"}},
        {"screen", {"HAS_PALETTE", "SHOWS_OVERDRAW"}},
        {"ribbon", {"IS_TEXTURED"}},
        {"finish", {"HAS_PALETTE", "IS_HARD", "IS_OUTLINED"}},
        {"merge"},
        {"wave", {"IS_BENT", "IS_OVER_GAME"}},
    };
    if (shader < 0 || shader >> firstFileBit >= std::ssize(files))
        throw Error("there is no shader " + std::to_string(shader));
    return files[shader >> firstFileBit];
}

std::string switchLine(const std::string& name, bool isOn) {
    return "const bool " + name + (isOn ? " = true;\n" : " = false;\n");
}

} // namespace

int shaderNumber(Shader shader, std::initializer_list<bool> switches) {
    int number = static_cast<int>(shader) << firstFileBit;
    int bit = 1;
    for (const bool isOn : switches)
        number |= int{isOn} << bit++;
    return number;
}

int behindWalls(int shader) {
    return shader | 1;
}

std::string shaderBody(int shader) {
    const ShaderFile& file = shaderFileOf(shader);
    std::string source = switchLine("BEHIND_WALLS", (shader & 1) != 0);
    for (std::size_t i = 0; i < file.switches.size(); ++i)
        source += switchLine(file.switches[i], (shader >> (i + 1) & 1) != 0);
    return ShaderJoiner::join(source + "#include \"command.glsl\"\n#include \"commands/" + file.name +
                              ".glsl\"\n#include \"command_end.glsl\"\n");
}

std::string vertexShaderOf(int shader) {
    return std::string(resource("shaders/command_gl.head")) + "#define fwidth(value) (value)\n" + shaderBody(shader) +
           std::string(resource("shaders/command_gl.vert"));
}

std::string fragmentShaderOf(int shader) {
    return std::string(resource("shaders/command_gl.head")) + shaderBody(shader) +
           std::string(resource("shaders/command_gl.frag"));
}

} // namespace shotglass
