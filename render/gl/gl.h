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
/// Whether this driver takes a texture or a surface of a size.
bool fits(Int2 size);

enum class Object { Texture, Buffer, VertexArray, Framebuffer, Renderbuffer, Program };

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
constexpr Format r32f{GL_R32F, GL_RED, GL_FLOAT};

/// How many texture units the passes use.
constexpr int textureUnits = 4;
/// Leaves the passes' texture units empty.
void unbindTextures();

class Texture {
public:
    /// Replaces the texture's pixels. Throws if the driver takes no texture of that size.
    void upload(Int2 pixels, Format format, const void* data);
    void upload(const Image& image) { upload(image.size(), rgba8, image.pixels.data()); }
    void bind(int unit, GLint filter, GLint wrap = GL_CLAMP_TO_EDGE);

    Handle handle{Object::Texture};
    Int2 size{0};
};

/// Textures of images that stay the same from frame to frame. Each lives as long as its image.
class TextureCache {
public:
    Texture& of(const std::shared_ptr<const void>& owner, const std::function<void(Texture&)>& upload);
    /// The texture of an image, which is halved until the driver takes it.
    Texture& of(const ImagePtr& image);

private:
    std::map<std::weak_ptr<const void>, Texture, std::owner_less<>> textures;
};

/// Something to draw into. Without samples, its colour is a texture.
class Surface {
public:
    struct Layout {
        Int2 size{0};
        GLenum format = GL_RGBA8;
        bool depth = false;
        int samples = 0;

        bool operator==(const Layout&) const = default;
    };

    /// Binds it for drawing, with the viewport over all of it.
    void bind(const Layout& wanted);

    Handle framebuffer{Object::Framebuffer};
    Texture color;
    Layout layout;

private:
    Handle sampled{Object::Renderbuffer};
    Handle depth{Object::Renderbuffer};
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

/// resources/shaders/NAME.vert and NAME.frag, each after common.glsl and joined to what it includes.
class Program {
public:
    explicit Program(std::string shaderName, std::string definitions = "")
        : file(std::move(shaderName)), defines(std::move(definitions)) {}

    /// Makes the program current, and builds it on first use. Throws, each time, if the driver cannot build it.
    Program& use();
    Program& set(const char* uniform, int value);
    Program& set(const char* uniform, double value);
    Program& set(const char* uniform, Vec2 value);
    Program& set(const char* uniform, glm::dvec4 value);
    Program& set(const char* uniform, Color value) { return set(uniform, value.unit()); }
    Program& set(const char* uniform, const Box& value) { return set(uniform, glm::dvec4(value.low, value.high)); }
    Program& set(const char* uniform, const glm::dmat4& value);
    Program& set(const char* uniform, std::span<const glm::vec4> values);

private:
    void compileStage(GLenum stage, const std::string& ending);
    GLint location(const char* uniform);

    std::string file;
    std::string defines;
    std::string failure; ///< Why it could not be built.
    Handle handle{Object::Program};
    std::map<std::string, GLint, std::less<>> locations;
};

} // namespace shotglass::gl
