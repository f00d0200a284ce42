#pragma once
#include "app/editor/view/view.h"

namespace shotglass {

/// Lays panes out in a viewport, and holds the zoom and pan that they share. Lengths are device pixels.
class Framing {
public:
    /// Lays the panes out. Until the user zooms or pans, they are also fitted to their content.
    void arrange(std::vector<Pane> shown, Int2 size, double titleHeight);
    void fit();
    /// Keeps the frame as it is from now on.
    void hold() { held = true; }
    void pan(Vec2 by);
    void zoomAt(Vec2 cursor, double factor);

    const std::vector<Pane>& panes() const { return framedPanes; }
    Box area(int pane) const;
    int paneAt(Vec2 point) const;
    /// A pane's camera, looking straight down, as scenes take it.
    Camera camera(int pane) const;
    /// A pane's camera, turned by the pane's `angles`.
    Camera angled(int pane) const;

private:
    Box stage(int pane) const;

    std::vector<Pane> framedPanes;
    Vec2 whole{1};
    Int2 grid{1};
    double title = 0;
    double zoom = 1;
    Vec2 shift{0};
    bool held = false;
};

} // namespace shotglass
