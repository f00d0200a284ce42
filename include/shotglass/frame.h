#pragma once

#include <shotglass/library.h>

namespace shotglass::live {

class Palette {
public:
    Palette(Library& library, const std::string& path);

    /// The nearest colour of the palette, with the alpha kept.
    Color snap(Color color) const;

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

/// What effects draw into, in the order of their calls. It is plain data: only the Renderer needs OpenGL.
class Frame {
public:
    /// In the target's pixels. Until `look` is called, (0, 0) is the top left and the zoom is 1.
    Frame(int width, int height);

    /// For what is drawn next, puts `centre` in the middle, with `zoom` target pixels to a preset pixel.
    void look(Point centre, double zoom = 1);

    // These two apply last, and also to what the game has drawn under the frame.
    void snapTo(const Palette& palette);
    /// Shifts the picture by up to `pixels`, in waves that repeat each time `phase` grows by 1.
    void wobble(double pixels, double phase);

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
