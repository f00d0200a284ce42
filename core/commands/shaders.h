#pragma once

#include <initializer_list>
#include <string>

namespace shotglass {

/// The files of resources/shaders/commands.
enum class Shader {
    Fill,
    Image,
    Billboard,
    Triangles,
    Floor,
    Stroke,
    Bullet,
    Crowd,
    Laser,
    Shield,
    Trail,
    Screen,
    Ribbon,
    Finish,
    Merge,
    Wave
};

/// A shader with its switches, which shaders.cpp names. They are constants, since software GL runs both sides of a
/// branch.
int shaderNumber(Shader shader, std::initializer_list<bool> switches = {});
/// The same shader, for what may be hidden by walls.
int behindWalls(int shader);

/// As resources/shaders/command.glsl describes. These throw if there is no such shader.
std::string shaderBody(int shader);
/// For OpenGL 3.3 and ES 3, without the line that says which.
std::string vertexShaderOf(int shader);
std::string fragmentShaderOf(int shader);

} // namespace shotglass
