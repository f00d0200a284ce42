#pragma once

#include "core/c/handles.h"

namespace shotglass::c {

/// A game's view of an effect, and the draw list whose pixels lie on that canvas's.
class View {
public:
    /// Throws if a number is out of range.
    explicit View(const sg_view& given);

    /// As in a window that is minimised, or under a scale of 0.
    bool showsNothing() const { return visible.empty(); }
    /// A list in the effect's own coordinates, of all that is seen and a margin, since a view may be a frame late.
    DrawList everything();
    /// A list of just one rectangle of them, or with no size, of what is seen. Nothing is drawn outside it.
    DrawList only(const Box& area);

    int part;
    double back;
    int largestTexture;
    Placement placement; ///< Of the list that was last made.

private:
    DrawList listOf(const Box& area, bool clips);

    Box visible;
    glm::dmat3x2 toPicture{1}; ///< From the effect's coordinates.
    double zoom = 1;
    bool isTurned = false;
};

} // namespace shotglass::c
