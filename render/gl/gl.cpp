#include "render/gl/gl.h"

#include "core/base/problem.h"

#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace shotglass::gl {
namespace {

Error noRoomFor(Int2 size) {
    return Error("the graphics driver has no room for a picture of " + std::to_string(size.x) + "x" +
                 std::to_string(size.y));
}

} // namespace

void setEnabled(GLenum capability, bool enabled) {
    if (enabled)
        glEnable(capability);
    else
        glDisable(capability);
}

std::string deviceName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

bool isSoftware() {
    const std::string device = deviceName();
    return device.starts_with("llvmpipe") || device.starts_with("softpipe");
}

int largestSide() {
    GLint texture = 0;
    GLint surface = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &surface);
    return std::min(texture, surface);
}

bool fits(Int2 size) {
    const int longest = std::max(size.x, size.y);
    // Asking may wait for the driver's thread.
    return longest <= safeSide || longest <= largestSide();
}

void unbindTextures() {
    for (int unit = 0; unit < textureUnits; ++unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, 0);
    }
}

Handle::~Handle() {
    if (name == 0)
        return;
    switch (type) {
    case Object::Texture: glDeleteTextures(1, &name); break;
    case Object::Buffer: glDeleteBuffers(1, &name); break;
    case Object::VertexArray: glDeleteVertexArrays(1, &name); break;
    case Object::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case Object::Program: glDeleteProgram(name); break;
    }
}

GLuint Handle::get() {
    if (name != 0)
        return name;
    switch (type) {
    case Object::Texture: glGenTextures(1, &name); break;
    case Object::Buffer: glGenBuffers(1, &name); break;
    case Object::VertexArray: glGenVertexArrays(1, &name); break;
    case Object::Framebuffer: glGenFramebuffers(1, &name); break;
    case Object::Program: name = glCreateProgram(); break;
    }
    return name;
}

void Texture::upload(Int2 pixels, Format format, const void* data) {
    if (!fits(pixels))
        throw noRoomFor(pixels);
    // The last unit is kept for uploads, so that they disturb no texture that is bound for a draw.
    glActiveTexture(GL_TEXTURE0 + textureUnits);
    glBindTexture(GL_TEXTURE_2D, handle.get());
    // New storage each time: writing into the old would wait for the draws that still read it.
    if (data && pixels == size) {
        handle = Handle(Object::Texture);
        glBindTexture(GL_TEXTURE_2D, handle.get());
    }
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format.internal), pixels.x, pixels.y, 0, format.channels,
                 format.type, data);
    size = pixels;
}

void Texture::bind(int unit, GLint filter, GLint wrap) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, handle.get());
    for (const GLenum which : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, which, filter);
    for (const GLenum which : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, which, wrap);
}

void Surface::bind(const Layout& wanted) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.get());
    glViewport(0, 0, wanted.size.x, wanted.size.y);
    if (wanted == layout)
        return;
    color.upload(wanted.size, {wanted.format, GL_RGBA, GL_UNSIGNED_BYTE}, nullptr);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, color.handle.get(), 0);
    layout = {};
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw noRoomFor(wanted.size);
    layout = wanted;
}

void Vertices::uploadOrder(std::span<const std::uint32_t> indices) {
    bind();
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, order.get());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STREAM_DRAW);
}

void Vertices::uploadBytes(std::span<const std::byte> bytes, int stride, std::initializer_list<Attribute> attributes,
                           Rate rate, GLuint location) {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, buffers.try_emplace(location, Object::Buffer).first->second.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STREAM_DRAW);
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, attribute.components, attribute.type, attribute.normalised, stride,
                              reinterpret_cast<const void*>(attribute.offset));
        glVertexAttribDivisor(location, rate == Rate::PerInstance ? 1 : 0);
        ++location;
    }
}

void Program::compileStage(GLenum stage, const std::string& code) {
    const std::string source = shaderVersion + code;
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(handle.get(), shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 2048> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glDeleteShader(shader);
    if (!compiled && failure.empty())
        failure = "the graphics driver refuses the shader " + name + ": " + log.data();
}

Program& Program::use() {
    if (!handle.exists()) {
        compileStage(GL_VERTEX_SHADER, vertex);
        compileStage(GL_FRAGMENT_SHADER, fragment);
        glLinkProgram(handle.get());
        GLint linked = 0;
        glGetProgramiv(handle.get(), GL_LINK_STATUS, &linked);
        if (!linked && failure.empty())
            failure = "the graphics driver cannot link the shader " + name;
    }
    if (!failure.empty())
        throw Error(failure);
    glUseProgram(handle.get());
    return *this;
}

GLint Program::location(const char* uniform) {
    auto known = locations.find(uniform);
    if (known == locations.end())
        known = locations.emplace(uniform, glGetUniformLocation(handle.get(), uniform)).first;
    return known->second;
}

Program& Program::set(const char* uniform, int value) {
    glUniform1i(location(uniform), value);
    return *this;
}

Program& Program::set(const char* uniform, double value) {
    glUniform1f(location(uniform), static_cast<float>(value));
    return *this;
}

Program& Program::set(const char* uniform, Vec2 value) {
    glUniform2fv(location(uniform), 1, glm::value_ptr(glm::vec2(value)));
    return *this;
}

Program& Program::set(const char* uniform, glm::dvec4 value) {
    return set(uniform, std::array{glm::vec4(value)});
}

Program& Program::set(const char* uniform, const glm::dmat3& value) {
    glUniformMatrix3fv(location(uniform), 1, GL_FALSE, glm::value_ptr(glm::mat3(value)));
    return *this;
}

Program& Program::set(const char* uniform, const glm::dmat4& value) {
    glUniformMatrix4fv(location(uniform), 1, GL_FALSE, glm::value_ptr(glm::mat4(value)));
    return *this;
}

Program& Program::set(const char* uniform, std::span<const glm::vec4> values) {
    if (!values.empty())
        glUniform4fv(location(uniform), static_cast<GLsizei>(values.size()), glm::value_ptr(values[0]));
    return *this;
}

} // namespace shotglass::gl
