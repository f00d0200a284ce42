#pragma once

#include "core/bullet/burst.h"
#include "core/fields/attachment.h"
#include "core/sheet/flipbook.h"
#include "core/sprite/logo.h"

namespace shotglass {

struct SpriteAnimation {
    enum class Easing { Linear, In, Out, InOut };

    Motion type = Motion::None;
    double duration = 0.6;
    Tiling to = Tiling::Hexagon;
    bool reverse = false;
    Easing easing = Easing::Out;
    double speed = 1;
    double scatter = 0.8;
    int chunk = 0;
    double linger = 1;

    static const Fields& fields();
    /// From 0 at rest to 1 at the end.
    double progress(double seconds) const;
};

/// A named point of a sprite, for an exhaust or a gun.
struct Socket {
    std::string name = "socket";
    Vec2 at{0};
    double angle = 0;
    Attachment carries;
    double scale = 1;
    bool inFront = false;

    static const Fields& fields();
};

struct Sprite : Flipbook {
    static constexpr const char* kind = "sprite";

    std::string text;
    Ref<Font> font;
    Color color = white;
    Logo logo;
    Tiling tiling = Tiling::Square;
    Int2 offset{0};
    double cell = 8;
    bool keepAspect = false;
    double gap = 0;
    Color outline{};
    SpriteAnimation animation;
    std::vector<Socket> sockets;

    static const Fields& fields();
    void validate(Report& report) const;
    Burdens<Sprite> burdens() const;

    const Font& typeface() const { return font ? *font : *Font::standard(); }
    Lattice lattice(Tiling in) const { return {in, cell, keepAspect}; }
    /// Of a frame or of the text, in its own pixels.
    Int2 pixelSize() const { return image ? frameSize() : mesh(0)->size; }
    /// No more of a frame than a sprite may have.
    Image framePixels(int index) const { return frameImage(index, limits::spriteSide); }
    std::shared_ptr<const SpriteMesh> mesh(int index) const;
    /// How large one of its own pixels is drawn, on average.
    Vec2 pixelExtent() const;
    /// Letter case and blanks around it do not count. Null if there is none.
    const Socket* socketNamed(std::string_view name) const;
    /// Of one of its own sockets, from its centre, when its right side points along `turn`.
    Burst::Placing placingOf(const Socket& socket, Vec2 turn = {1, 0}) const;
    /// How it flies apart when it explodes.
    Blast blast() const;
    /// At rest, but for the playback of frames.
    SpriteDraw::Pose pose(double seconds) const;
    SpriteDraw::Pose animatedPose(double seconds) const;

    Memo<const SpriteMesh> meshes;
};

} // namespace shotglass
