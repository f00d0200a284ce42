#include "app/editor/burst/burst_tracks.h"
#include "app/editor/common/theme.h"
#include <QPainter>

namespace shotglass {
namespace {

constexpr double endReach = 5;
constexpr double loopFlagWidth = 20;

} // namespace

void BurstTracks::showBurst(std::shared_ptr<const Burst> shown, bool isAnotherPreset) {
    burst = std::move(shown);
    std::vector<std::string> names;
    names.reserve(burst->layers.size());
    for (const BurstLayer& layer : burst->layers)
        names.push_back(layer.title(names.size()));
    // With room to drag the last end into.
    const int ticks = std::max({schedule().ticks, schedule().period, ticksPerSecond / 4});
    showLayers(std::move(names), ticks + ticks / 5, isAnotherPreset);
}

BurstTracks::Lane BurstTracks::laneOf(std::size_t layer) const {
    const Burst::LayerTimes& times = schedule().layers[layer];
    const auto placeOfOwn = [this](double ticks) { return xOf(ticks / burst->speed); };
    return {placeOfOwn(times.delay), placeOfOwn(times.streamEnd()), placeOfOwn(times.streamEnd() + times.life),
            placeOfOwn(times.streamEnd() + times.life + times.childLife)};
}

std::optional<LayerTracks::Grip> BurstTracks::loopGripAt(double x) const {
    const int period = schedule().period;
    if (!burst->loops() || x < xOf(period) - endReach || x > xOf(period) + loopFlagWidth)
        return std::nullopt;
    return Grip{"Drag to set the length of the loop.", true, [period](int moved) {
                    return Settings{{pointerTo(&Burst::loop), tidySeconds(std::max(period + moved, 1))}};
                }};
}

std::optional<LayerTracks::Grip> BurstTracks::gripAt(std::optional<std::size_t> layer, double x) const {
    if (!layer)
        return loopGripAt(x);
    const Burst::LayerTimes& times = schedule().layers[*layer];
    const Lane lane = laneOf(*layer);
    // A layer's times are its burst's own, which pass at its speed.
    const auto timing = [&](double BurstLayer::*member, double ticks, int least, double ticksForAll = 1e9) {
        return [=, pointer = pointerTo(&Burst::layers, *layer, member), speed = burst->speed](int moved) {
            const int wanted = std::max(static_cast<int>(std::lround(ticks + moved * speed)), least);
            return Settings{{pointer, wanted < ticksForAll ? tidySeconds(wanted) : 0}};
        };
    };
    if (times.streamed > 0 && std::abs(x - lane.streamEnd) <= endReach && x < (lane.streamEnd + lane.end) / 2)
        return Grip{"Drag to set how long the stream lasts.", true,
                    timing(&BurstLayer::duration, times.streamEnd() - times.delay, 1,
                           burst->loops() ? schedule().period * burst->speed : 1e9)};
    if (std::abs(x - lane.end) <= endReach && x > (lane.start + lane.end) / 2)
        return Grip{"Drag to set how long the particles live.", true, timing(&BurstLayer::lifetime, times.life, 1)};
    if (x >= lane.start - endReach && x <= lane.childrenEnd)
        return Grip{"Drag to set when the layer starts.", false, timing(&BurstLayer::delay, times.delay, 0)};
    return std::nullopt;
}

void BurstTracks::paintLane(QPainter& painter, std::size_t layer, const QColor& color) const {
    const Lane lane = laneOf(layer);
    const BurstLayer& shown = burst->layers[layer];
    const QRectF tail = spanOf(layer, lane.streamEnd, lane.end, 4);
    QLinearGradient fading(tail.topLeft(), tail.topRight());
    fading.setColorAt(0, faded(color, shown.throwsAny() ? 150 : 40));
    fading.setColorAt(1, faded(color, 40));
    painter.setBrush(fading);
    painter.drawPolygon(QPolygonF(
        {tail.topLeft(), tail.topRight() + QPointF(0, 3), tail.bottomRight() - QPointF(0, 3), tail.bottomLeft()}));
    painter.fillRect(spanOf(layer, lane.start, lane.streamEnd, 4), faded(color, 225));
    painter.fillRect(spanOf(layer, lane.end, lane.childrenEnd, 9), faded(color, 110));
    painter.setBrush(color);
    if (shown.count > 0)
        painter.drawRoundedRect(spanOf(layer, lane.start - 2, lane.start + 2, 2), 1.5, 1.5);
    painter.drawRoundedRect(spanOf(layer, lane.end - 1, lane.end + 1, 5), 1, 1);
}

void BurstTracks::paintOverLanes(QPainter& painter) const {
    if (!burst->loops())
        return;
    // What lies past the loop's end plays on in the next cycle.
    const double x = std::round(xOf(schedule().period));
    painter.fillRect(QRectF(x, rulerHeight, width() - x, height()), faded(theme::base, 80));
    painter.fillRect(QRectF(x, 0, 1, height()), theme::cool);
    painter.fillRect(QRectF(x + 1, 0, 2 * loopFlagWidth, rulerHeight), theme::base);
    painter.fillRect(QRectF(x + 1, 0, loopFlagWidth, rulerHeight), theme::cool.darker(220));
    icon("loop").paint(&painter, QRect(static_cast<int>(x) + 5, 2, 12, 12));
}

} // namespace shotglass
