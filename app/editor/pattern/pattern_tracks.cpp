#include "app/editor/pattern/pattern_tracks.h"
#include "core/pattern/pattern_scene.h"
#include <QPainter>

namespace shotglass {
namespace {

/// A burst is drawn this much wider than its volleys, to either side.
constexpr double burstRim = 4;

int ticksBetweenVolleys(const PatternLayer& layer) {
    return std::max(toTicks(layer.interval), 1);
}

} // namespace

void PatternTracks::showPattern(std::shared_ptr<const Pattern> shown, double atRank, bool isAnotherPreset) {
    pattern = std::move(shown);
    tracks.clear();
    std::vector<std::string> names;
    for (const std::vector<int>& volleys : volleyTicksOf(*pattern, atRank, pattern->cycleTicks())) {
        const PatternLayer& layer = pattern->layers[tracks.size()];
        names.push_back(layer.title(tracks.size()));
        const auto inBurst = static_cast<std::size_t>(std::lround(valueAtRank(layer, &PatternLayer::burst, atRank)));
        Bursts& bursts = tracks.emplace_back();
        for (const int tick : volleys) {
            if (bursts.empty() || (!layer.isScript() && bursts.back().size() == inBurst))
                bursts.emplace_back();
            bursts.back().push_back(tick);
        }
    }
    showLayers(std::move(names), pattern->cycleTicks(), isAnotherPreset);
}

LayerTracks::Grip PatternTracks::startGrip(std::size_t layer, int start) const {
    return {"Drag to set when the layer starts.", false, [=, last = pattern->cycleTicks() - 1](int moved) {
                return Settings{{pointerTo(&Pattern::layers, layer, &PatternLayer::start),
                                 tidySeconds(std::clamp(start + moved, 0, last))}};
            }};
}

LayerTracks::Grip PatternTracks::burstGrip(std::size_t layer, std::size_t volleysShown) const {
    const PatternLayer& before = pattern->layers[layer];
    const double volleys = before.burst > 0 ? before.burst : static_cast<double>(volleysShown);
    return {"Drag to set how many volleys a burst has.", true,
            [=, gap = ticksBetweenVolleys(before), rests = toTicks(before.rest) > 0](int moved) {
                Settings settings{{pointerTo(&Pattern::layers, layer, &PatternLayer::burst),
                                   std::max(std::round(volleys + 1.0 * moved / gap), 1.0)}};
                // Without a rest, the burst would not show.
                if (!rests)
                    settings.push_back({pointerTo(&Pattern::layers, layer, &PatternLayer::rest),
                                        tidySeconds(std::max(2 * gap, ticksPerSecond))});
                return settings;
            }};
}

std::optional<LayerTracks::Grip> PatternTracks::gripAt(std::optional<std::size_t> layer, double x) const {
    if (!layer)
        return std::nullopt;
    const std::size_t index = *layer;
    const PatternLayer& before = pattern->layers[index];
    const Bursts& bursts = tracks[index];
    // A layer that starts too late has no burst to be dragged back by.
    if (bursts.empty())
        return startGrip(index, tickAt(x));
    for (std::size_t i = 0; i < bursts.size(); ++i) {
        const std::vector<int>& volleys = bursts[i];
        const double end = xOf(volleys.back());
        if (x < xOf(volleys.front()) - burstRim - 1 || x > end + burstRim + 4)
            continue;
        if (before.isScript())
            return startGrip(index, toTicks(before.start));
        if (x > end + (volleys.size() > 1 ? -2 : 2))
            return burstGrip(index, volleys.size());
        const bool hasRoom = volleys.size() > 2 && xOf(volleys[1]) - xOf(volleys[0]) >= 9;
        if (i == 0 && hasRoom && std::abs(x - xOf(volleys[1])) <= 3)
            return Grip{"Drag to set the time between volleys.", true,
                        [index, gap = ticksBetweenVolleys(before)](int moved) {
                            return Settings{{pointerTo(&Pattern::layers, index, &PatternLayer::interval),
                                             tidySeconds(std::max(gap + moved, 1))}};
                        }};
        if (i == 0)
            return startGrip(index, toTicks(before.start));
        return Grip{"Drag to set the rest between bursts.", false, [index, i, rest = toTicks(before.rest)](int moved) {
                        return Settings{{pointerTo(&Pattern::layers, index, &PatternLayer::rest),
                                         tidySeconds(rest + moved / static_cast<int>(i))}};
                    }};
    }
    return std::nullopt;
}

void PatternTracks::paintLane(QPainter& painter, std::size_t index, const QColor& color) const {
    const PatternLayer& layer = pattern->layers[index];
    for (const std::vector<int>& volleys : tracks[index]) {
        painter.setBrush(faded(color, 95));
        painter.drawRoundedRect(spanOf(index, xOf(volleys.front()) - burstRim, xOf(volleys.back()) + burstRim, 3), 3,
                                3);
        double lastX = -1e9;
        for (const int tick : volleys) {
            if (xOf(tick) - lastX < 3)
                continue;
            lastX = xOf(tick);
            painter.fillRect(spanOf(index, std::round(lastX) - 1, std::round(lastX) + 1, 5), color);
            if (!layer.firesBeams())
                continue;
            const int lit = tick + layer.laser->warningTicks();
            painter.fillRect(spanOf(index, xOf(lit), xOf(lit + toTicks(layer.lifetime)), 8), faded(color, 170));
        }
    }
}

} // namespace shotglass
