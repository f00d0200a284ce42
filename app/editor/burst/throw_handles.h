#pragma once
#include "app/editor/view/view.h"
#include "core/bullet/burst.h"

namespace shotglass {

/// Where a burst's layer is born, and which way it is thrown.
class ThrowHandles {
public:
    /// `arm` is how far out the handles for directions lie.
    ThrowHandles(Subject& edited, std::size_t layerIndex, double arm);

    std::vector<Handle> handles() const;
    void annotate(Overlay& overlay) const;

private:
    bool isThrown() const { return layer.speed != 0 || layer.radius > 0; }
    /// All round, a direction makes no difference.
    bool isAimed() const { return isThrown() && layer.spread < 360; }
    bool hasHeight() const;
    /// Where a corner of the birthplace is, which is at 1 or -1 along each of its axes.
    Vec2 cornerAt(Vec2 unit) const;
    Vec2 armAt(double turn, double share) const { return place + direction(layer.angle + turn) * (reach * share); }

    Subject& subject;
    std::shared_ptr<const Burst> burst;
    std::string pointer;
    const BurstLayer& layer;
    double reach;
    Vec2 place;
};

} // namespace shotglass
