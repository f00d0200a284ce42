#pragma once
#include "app/editor/view/view.h"

namespace shotglass {

/// A path that is being drawn: a boss's in one phase, or a wave's.
struct EditedPath {
    /// One for each point, which can be dragged and removed.
    std::vector<Handle> handles(Subject& subject) const;
    /// Between the two points that it is nearest to, or at an end.
    void insert(Subject& subject, Vec2 point) const;
    void annotate(Overlay& overlay, bool isChosen) const;

    std::string owner; ///< The pointer of the phase or the wave.
    std::string pointer;
    std::vector<Vec2> points;
    bool closed;
    QString name;
};

std::vector<EditedPath> pathsOf(const Arena& arena);

} // namespace shotglass
