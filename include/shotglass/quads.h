#pragma once

#include <shotglass/frame.h>

#include <array>

namespace shotglass::live {

/// The bullets, bursts and lasers of a Frame as instance arrays and textures, for a game with its own renderer.
/// Keep one for as long as the game runs.
class Quads {
public:
    /// Four vec4 attributes for each instance, at locations 0 to 3.
    using Record = std::array<float, 16>;
    /// One instanced draw of a triangle strip of four vertices, blended with (ONE, ONE_MINUS_SRC_ALPHA).
    struct Batch {
        bool lasers = false; ///< For the shaders' uniform of that name.
        std::vector<Record> records;
    };
    static constexpr int lookColumns = 1024;

    Quads();

    /// In the order of drawing, and in the presets' pixels. The frame's camera and its other effects are left out.
    std::vector<Batch> batchesOf(const Frame& frame);
    /// The RGBA float texture `looks` for the last batches, `lookColumns` texels wide.
    const std::vector<float>& looks() const;
    /// It changes when the textures `shapes` and `ramps` must be uploaded again.
    std::size_t revision() const;
    Bitmap shapes() const;
    Bitmap ramps() const;

    /// GLSL 3.30 or ES 3.00, without the #version line. The further uniforms are `toClip`, a mat4, and `viewZoom`,
    /// the screen's pixels to one of the presets'. No texture needs filtering or mipmaps.
    static std::string vertexShader();
    static std::string fragmentShader();

private:
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
