#pragma once
#include "app/editor/view/view.h"
#include "core/pattern/pattern.h"

namespace shotglass {

/// Where a layer fires from and how it points at its first volley, from the playfield's middle.
class LayerHandles {
public:
    /// `arm` is how far out the handles for directions lie.
    LayerHandles(Subject& edited, std::size_t layerIndex, double arm);

    std::vector<Handle> handles() const;
    void annotate(Overlay& overlay) const;

private:
    Handle handleFor(Vec2 at, const QString& hint, const std::string& field, std::function<Value(Vec2)> valueAt) const;
    bool fans() const;
    Vec2 pointing(double turn = 0) const { return direction(zeroAngle + layer.angle + turn); }
    Vec2 lineEnd(double side) const { return place - perpendicular(pointing()) * (side * layer.length / 2); }

    Subject& subject;
    std::shared_ptr<const Pattern> pattern;
    std::size_t index;
    const PatternLayer& layer;
    double reach;
    Vec2 orbited; ///< How far its offset has orbited by the first volley.
    Vec2 place;
    double zeroAngle; ///< Where an `angle` of 0 points.
};

} // namespace shotglass
