#pragma once
#include "app/editor/view/layer_tracks.h"
#include "core/pattern/pattern.h"

namespace shotglass {

/// One cycle of a pattern. Its layers' starts, bursts and rests are dragged here.
class PatternTracks : public LayerTracks {
public:
    explicit PatternTracks(Subject& shown)
        : LayerTracks(shown, pointerTo(&Pattern::layers), fieldOf(&PatternLayer::name)) {}

    void showPattern(std::shared_ptr<const Pattern> shown, double atRank, bool isAnotherPreset);

private:
    /// The ticks of each volley, burst by burst.
    using Bursts = std::vector<std::vector<int>>;

    std::optional<Grip> gripAt(std::optional<std::size_t> layer, double x) const override;
    Grip startGrip(std::size_t layer, int start) const;
    Grip burstGrip(std::size_t layer, std::size_t volleysShown) const;
    void paintLane(QPainter& painter, std::size_t index, const QColor& color) const override;

    std::shared_ptr<const Pattern> pattern = std::make_shared<const Pattern>();
    std::vector<Bursts> tracks;
};

} // namespace shotglass
