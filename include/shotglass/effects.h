#pragma once

#include <shotglass/frame.h>

namespace shotglass::live {

class Shield {
public:
    Shield(Library& library, const std::string& path);

    double radius() const;
    /// Lights it up nearest to `offset`, which is measured from its centre.
    void hit(Point offset, double damage = 1);
    /// From 1 to 0. The lower, the more it flickers; at 0 it bursts, if the preset says so.
    void setHealth(double health);
    /// One tick.
    void step();
    void draw(Frame& frame, Point at) const;

private:
    struct State;
    detail::Hidden<State> state;
};

class Trail {
public:
    Trail(Library& library, const std::string& path, Point start);

    /// One tick, in which the emitter goes to `to`.
    void move(Point to);
    /// One tick with no emitter, as when its ship is gone.
    void fade();
    /// Puts the emitter elsewhere, leaving nothing on the way.
    void jump(Point to);
    void draw(Frame& frame) const;
    /// The preset's background clouds, over the whole frame.
    void drawClouds(Frame& frame) const;

private:
    struct State;
    detail::Hidden<State> state;
};

enum class Tiling { Square, Hexagon, Triangle };
enum class Animation { None, Fade, Teleport, Explode };

/// Pixel art or text. It starts with the preset's own animation.
class Sprite {
public:
    /// From a sprite preset, or from a font preset for text.
    Sprite(Library& library, const std::string& path);

    /// Shows UTF-8 text in place of any image.
    void setText(const std::string& text, Color color = {255, 255, 255});
    void setTiling(Tiling tiling);
    /// The width of one polygon.
    void setCell(double pixels);
    /// Holds one frame of the image.
    void showFrame(int index);
    /// Plays the frames of a tag in a loop, or all frames.
    void play(const std::string& tag = "");

    /// Reversed, it makes the sprite appear.
    void animate(Animation animation, double seconds, bool reverse = false);
    void morphTo(Tiling tiling, double seconds);
    bool animating() const;

    /// Width and height at rest.
    Point size() const;
    /// One tick.
    void step();
    /// Centred on `at`. `flash` goes from 0 to 1, which is white.
    void draw(Frame& frame, Point at, double flash = 0) const;

private:
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
