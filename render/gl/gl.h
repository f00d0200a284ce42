#pragma once

#include "core/base/image.h"
#include "render/gl/dialect.h"

#include <map>
#include <span>
#include <utility>

// Small move-only owners of OpenGL objects.
namespace shotglass::gl {

/// glEnable or glDisable.
void setEnabled(GLenum capability, bool enabled);
/// The driver's name for the GPU.
std::string deviceName();
/// Whether the processor draws, for want of a GPU.
bool isSoftware();
/// The longest side of a texture that every WebGL 2 takes.
constexpr int safeSide = 2048;
/// The longest side of a texture or a surface that this driver takes.
int largestSide();
bool fits(Int2 size);

enum class Object { Texture, Buffer, VertexArray, Framebuffer, Program };

/// Owns one object, by the number that OpenGL calls its name.
class Handle {
public:
    explicit Handle(Object what) : type(what) {}
    Handle(Handle&& other) noexcept : type(other.type) { std::swap(name, other.name); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name, other.name);
        return *this;
    }
    ~Handle();

    /// The object is made on first use, so a renderer pays only for the effects that it draws.
    GLuint get();
    bool exists() const { return name != 0; }

private:
    Object type;
    GLuint name = 0;
};

struct Format {
    GLenum internal;
    GLenum channels;
    GLenum type;
};
constexpr Format rgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Format rgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT};
constexpr Format rg32ui{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT};

/// How many texture units a draw uses.
constexpr int textureUnits = 5;
/// Leaves those empty.
void unbindTextures();

class Texture {
public:
    /// Replaces the texture's pixels. Throws if the driver takes no texture of that size.
    void upload(Int2 pixels, Format format, const void* data);
    void bind(int unit, GLint filter, GLint wrap = GL_CLAMP_TO_EDGE);

    Handle handle{Object::Texture};
    Int2 size{0};
};

/// A texture to draw into.
class Surface {
public:
    struct Layout {
        Int2 size{0};
        GLenum format = GL_RGBA8;

        bool operator==(const Layout&) const = default;
    };

    /// Binds it for drawing, with the viewport over all of it.
    void bind(const Layout& wanted);

    Handle framebuffer{Object::Framebuffer};
    Texture color;
    Layout layout;
};

struct Attribute {
    int components;
    GLenum type;
    bool normalised = false; ///< The shader sees a whole number as a share of the largest.
    std::size_t offset;
};

/// Whether a buffer has an item for each vertex, or one for each instance.
enum class Rate { PerVertex, PerInstance };

class Vertices {
public:
    /// Binds the array, with the attributes at locations `first` and up. Each `first` has a buffer of its own.
    template <class Items>
    void upload(const Items& items, std::initializer_list<Attribute> attributes, Rate rate, GLuint first = 0) {
        uploadBytes(std::as_bytes(std::span(items)), sizeof items[0], attributes, rate, first);
    }
    /// The indices for glDrawElements.
    void uploadOrder(std::span<const std::uint32_t> indices);
    void bind() { glBindVertexArray(array.get()); }

private:
    void uploadBytes(std::span<const std::byte> bytes, int stride, std::initializer_list<Attribute> attributes,
                     Rate rate, GLuint location);

    Handle array{Object::VertexArray};
    std::map<GLuint, Handle> buffers;
    Handle order{Object::Buffer};
};

class Program {
public:
    /// The sources lack their #version line. The name is for messages.
    Program(std::string shaderName, std::string vertexSource, std::string fragmentSource)
        : name(std::move(shaderName)), vertex(std::move(vertexSource)), fragment(std::move(fragmentSource)) {}

    /// Makes the program current, and builds it on first use. Throws, each time, if the driver cannot build it.
    Program& use();
    Program& set(const char* uniform, int value);
    Program& set(const char* uniform, double value);
    Program& set(const char* uniform, Vec2 value);
    Program& set(const char* uniform, glm::dvec4 value);
    Program& set(const char* uniform, const glm::dmat3& value);
    Program& set(const char* uniform, const glm::dmat4& value);
    Program& set(const char* uniform, std::span<const glm::vec4> values);

private:
    void compileStage(GLenum stage, const std::string& code);
    GLint location(const char* uniform);

    std::string name;
    std::string vertex;
    std::string fragment;
    std::string failure; ///< Why it could not be built.
    Handle handle{Object::Program};
    std::map<std::string, GLint, std::less<>> locations;
};

} // namespace shotglass::gl
