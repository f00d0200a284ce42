#pragma once
#include "app/editor/view/layer_tracks.h"
#include "core/bullet/burst.h"

namespace shotglass {

/// One cycle of a burst. A track is solid while its layer throws, and tapers while the last particles live.
class BurstTracks : public LayerTracks {
public:
    explicit BurstTracks(Subject& shown) : LayerTracks(shown, pointerTo(&Burst::layers), fieldOf(&BurstLayer::name)) {}

    void showBurst(std::shared_ptr<const Burst> shown, bool isAnotherPreset);

private:
    /// Where a layer's times lie in the widget.
    struct Lane {
        double start;
        double streamEnd;
        double end;
        double childrenEnd;
    };

    const Burst::Schedule& schedule() const { return burst->schedule(burst->loops()); }
    Lane laneOf(std::size_t layer) const;
    std::optional<Grip> gripAt(std::optional<std::size_t> layer, double x) const override;
    std::optional<Grip> loopGripAt(double x) const;
    void paintLane(QPainter& painter, std::size_t layer, const QColor& color) const override;
    void paintOverLanes(QPainter& painter) const override;

    std::shared_ptr<const Burst> burst = std::make_shared<const Burst>();
};

} // namespace shotglass
