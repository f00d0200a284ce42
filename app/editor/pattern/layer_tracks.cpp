#include "app/editor/pattern/layer_tracks.h"
#include "app/editor/common/theme.h"
#include "core/base/text.h"
#include "core/pattern/pattern_scene.h"
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace shotglass {
namespace {

constexpr int rulerHeight = 16;
constexpr int trackHeight = 20;
constexpr int switchWidth = 18;
constexpr int namesWidth = 124;
constexpr double laneMargin = 8;
/// A burst is drawn this much wider than its volleys, to either side.
constexpr double burstRim = 4;

/// The fewest decimals that still give this many ticks.
double tidySeconds(int ticks) {
    for (const double scale : {10.0, 100.0})
        if (const double rounded = std::round(toSeconds(ticks) * scale) / scale; toTicks(rounded) == ticks)
            return rounded;
    return toSeconds(ticks);
}

} // namespace

std::size_t chosenLayerOf(const Subject& subject) {
    const std::size_t count = subject.as<Pattern>()->layers.size();
    for (std::size_t i = 0; i < count; ++i)
        if (subject.chosen() == pointerTo(&Pattern::layers, i))
            return i;
    return 0;
}

LayerTracks::LayerTracks(Subject& shown) : subject(shown) {
    setAccessibleName("Layers");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

int LayerTracks::heightFor(std::size_t layers) {
    return rulerHeight + trackHeight * static_cast<int>(layers) + 2;
}

void LayerTracks::showPattern(std::shared_ptr<const Pattern> shown, double atRank, bool isAnotherPreset) {
    // The switches go by position, which an added or removed layer changes.
    if (isAnotherPreset || shown->layers.size() != pattern->layers.size())
        muted = solo = 0;
    pattern = std::move(shown);
    tracks.clear();
    for (const std::vector<int>& volleys : volleyTicksOf(*pattern, atRank, pattern->cycleTicks())) {
        const PatternLayer& layer = pattern->layers[tracks.size()];
        const auto inBurst = static_cast<std::size_t>(std::lround(valueAtRank(layer, &PatternLayer::burst, atRank)));
        Bursts& bursts = tracks.emplace_back();
        for (const int tick : volleys) {
            if (bursts.empty() || (!layer.isScript() && bursts.back().size() == inBurst))
                bursts.emplace_back();
            bursts.back().push_back(tick);
        }
    }
    setFixedHeight(heightFor(tracks.size()));
    update();
}

void LayerTracks::showTick(int tick) {
    // Each repaint of a plain widget costs an upload, so in play it moves in small jumps.
    constexpr int playingStride = 4;
    const int inCycle = tick % pattern->cycleTicks();
    if (inCycle > now && inCycle < now + playingStride && std::abs(xOf(inCycle) - xOf(now)) < 4)
        return;
    now = inCycle;
    update();
}

double LayerTracks::xOf(int tick) const {
    return namesWidth + laneMargin + (width() - namesWidth - 2 * laneMargin) * tick / pattern->cycleTicks();
}

int LayerTracks::tickAt(double x) const {
    return static_cast<int>(std::lround((x - xOf(0)) / (xOf(pattern->cycleTicks()) - xOf(0)) * pattern->cycleTicks()));
}

QRectF LayerTracks::placeOf(std::size_t layer, Part part) const {
    const int left = 2 + static_cast<int>(part) * switchWidth;
    return QRect(left, rulerHeight + static_cast<int>(layer) * trackHeight,
                 part == Part::Name ? namesWidth - left : switchWidth, trackHeight);
}

QPointF LayerTracks::placeOf(std::size_t layer, int tick) const {
    return {xOf(tick), placeOf(layer, Part::Name).center().y()};
}

LayerTracks::Target LayerTracks::targetAt(QPointF position) const {
    const double row = std::floor((position.y() - rulerHeight) / trackHeight);
    if (row < 0 || row >= static_cast<double>(tracks.size()))
        return {.grip = position.x() > namesWidth ? Grip::Time : Grip::None, .layer = tracks.size()};
    const auto layer = static_cast<std::size_t>(row);
    for (const Part part : {Part::Mute, Part::Solo, Part::Name})
        if (placeOf(layer, part).contains(position))
            return {.layer = layer, .part = part};
    const Bursts& bursts = tracks[layer];
    for (std::size_t i = 0; i < bursts.size(); ++i) {
        const std::vector<int>& volleys = bursts[i];
        const double end = xOf(volleys.back());
        if (position.x() < xOf(volleys.front()) - burstRim - 1 || position.x() > end + burstRim + 4)
            continue;
        if (pattern->layers[layer].isScript())
            return {Grip::Start, layer};
        if (position.x() > end + (volleys.size() > 1 ? -2 : 2))
            return {Grip::Burst, layer, i};
        const bool hasRoom = volleys.size() > 2 && xOf(volleys[1]) - xOf(volleys[0]) >= 9;
        if (i == 0 && hasRoom && std::abs(position.x() - xOf(volleys[1])) <= 3)
            return {Grip::Interval, layer};
        return {i == 0 ? Grip::Start : Grip::Rest, layer, i};
    }
    // A layer that starts too late has no burst to be dragged back by.
    return {bursts.empty() ? Grip::Start : Grip::Time, layer};
}

void LayerTracks::dragTo(double x) {
    const Target target = drag->target;
    if (target.grip == Grip::Time)
        return scrubbed(std::clamp(tickAt(x), 0, pattern->cycleTicks() - 1));
    const PatternLayer layer = drag->before;
    const int moved = tickAt(x) - tickAt(drag->pressedAt);
    const int gap = std::max(toTicks(layer.interval), 1);
    Value::Object fields;
    QString said;
    const auto setTime = [&](double PatternLayer::*member, int ticks) {
        const Field& field = fieldOf(member);
        const double seconds = std::clamp(tidySeconds(ticks), field.spec.min, field.spec.max);
        fields.emplace_back(field.key, seconds);
        said += qt(field.label() + " " + numberText(seconds) + " s. ");
    };
    if (target.grip == Grip::Start) {
        const int from = drag->bursts.empty() ? tickAt(drag->pressedAt) : toTicks(layer.start);
        setTime(&PatternLayer::start, std::clamp(from + moved, 0, pattern->cycleTicks() - 1));
    } else if (target.grip == Grip::Interval) {
        setTime(&PatternLayer::interval, std::max(gap + moved, 1));
    } else if (target.grip == Grip::Rest) {
        setTime(&PatternLayer::rest, toTicks(layer.rest) + moved / static_cast<int>(target.burst));
    } else {
        const double own = layer.burst > 0 ? layer.burst : static_cast<double>(drag->bursts[target.burst].size());
        const double volleys =
            std::clamp(std::round(own + 1.0 * moved / gap), 1.0, fieldOf(&PatternLayer::burst).spec.max);
        fields.emplace_back(fieldOf(&PatternLayer::burst).key, volleys);
        said = "Bursts of " + qt(numberText(volleys)) + ". ";
        // Without a rest, the burst would not show.
        if (toTicks(layer.rest) == 0)
            setTime(&PatternLayer::rest, std::max(2 * gap, ticksPerSecond));
    }
    subject.edit(
        "Time " + layer.title(target.layer),
        [&](Draft& draft, const std::string& path) {
            draft.setAll(path, pointerTo(&Pattern::layers, target.layer), fields);
        },
        drag->gesture);
    Q_EMIT subject.workspace.hinted(said);
}

void LayerTracks::rename(std::size_t layer) {
    auto* line = new QLineEdit(qt(pattern->layers[layer].title(layer)), this);
    line->setAccessibleName("Layer's name");
    line->setMaxLength(fieldOf(&PatternLayer::name).spec.longest);
    line->setGeometry(placeOf(layer, Part::Name).toRect().adjusted(0, -1, 60, 1));
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        line->deleteLater();
        if (line->isModified())
            subject.set(pointerTo(&Pattern::layers, layer, &PatternLayer::name), utf8(line->text()));
    });
    line->show();
    line->selectAll();
    line->setFocus();
}

void LayerTracks::mousePressEvent(QMouseEvent* event) {
    const Target target = targetAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    if (target.part == Part::Mute || target.part == Part::Solo) {
        (target.part == Part::Mute ? muted : solo) ^= 1U << target.layer;
        return silencedChanged();
    }
    const bool isOnTrack = target.layer < tracks.size();
    if (target.grip != Grip::None)
        drag = {target, event->position().x(), Project::newGesture(),
                isOnTrack ? subject.loaded().as<Pattern>()->layers[target.layer] : PatternLayer{},
                isOnTrack ? tracks[target.layer] : Bursts{}};
    if (isOnTrack)
        subject.choose(pointerTo(&Pattern::layers, target.layer));
    if (target.grip == Grip::Time && !isOnTrack)
        dragTo(event->position().x());
}

void LayerTracks::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Target target = targetAt(event->position()); target.part == Part::Name)
        rename(target.layer);
    else
        mousePressEvent(event);
}

void LayerTracks::mouseMoveEvent(QMouseEvent* event) {
    if (drag) {
        drag->moved = drag->moved || std::abs(event->position().x() - drag->pressedAt) >= 3;
        if (drag->moved)
            dragTo(event->position().x());
        return;
    }
    constexpr std::array partHints{"Mute this layer in the preview (M).", "Show only this layer in the preview (S).",
                                   "Click to choose this layer, and double-click to rename it (F2)."};
    constexpr std::array gripHints{"",
                                   "Drag to go through one cycle of the pattern.",
                                   "Drag to set when the layer starts.",
                                   "Drag to set the time between volleys.",
                                   "Drag to set how many volleys a burst has.",
                                   "Drag to set the rest between bursts."};
    const Target under = targetAt(event->position());
    const bool moves = under.grip == Grip::Start || under.grip == Grip::Rest;
    const bool stretches = under.grip == Grip::Burst || under.grip == Grip::Interval;
    setCursor(moves ? Qt::OpenHandCursor : stretches ? Qt::SplitHCursor : Qt::ArrowCursor);
    Q_EMIT subject.workspace.hinted(under.part ? partHints[static_cast<std::size_t>(*under.part)]
                                               : gripHints[static_cast<std::size_t>(under.grip)]);
}

void LayerTracks::keyPressEvent(QKeyEvent* event) {
    const std::size_t layer = chosenLayerOf(subject);
    const int key = tracks.empty() ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const std::size_t next = (layer + (key == Qt::Key_Up ? tracks.size() - 1 : 1)) % tracks.size();
        subject.choose(pointerTo(&Pattern::layers, next));
    } else if (key == Qt::Key_M || key == Qt::Key_S) {
        (key == Qt::Key_M ? muted : solo) ^= 1U << layer;
        silencedChanged();
    } else if (key == Qt::Key_F2) {
        rename(layer);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LayerTracks::paintRuler(QPainter& painter) const {
    constexpr double leastGap = 36;
    int every = ticksPerSecond / 2;
    for (const int seconds : {1, 2, 5, 10, 30, 60, 120})
        every = xOf(every) - xOf(0) < leastGap ? seconds * ticksPerSecond : every;
    for (int tick = 0; tick <= pattern->cycleTicks(); tick += every) {
        const double x = std::round(xOf(tick));
        painter.fillRect(QRectF(x, 3, 1, height() - 5), theme::raised);
        painter.setPen(theme::dim);
        if (x + leastGap * 0.7 < width())
            painter.drawText(QRectF(x + 3, 0, leastGap, rulerHeight), Qt::AlignVCenter,
                             qt(numberText(toSeconds(tick)) + " s"));
    }
}

void LayerTracks::paintTrack(QPainter& painter, std::size_t index) const {
    const PatternLayer& layer = pattern->layers[index];
    const bool isChosen = index == chosenLayerOf(subject);
    const bool isSilent = (silenced() >> index & 1U) != 0;
    const QRectF name = placeOf(index, Part::Name);
    if (isChosen)
        painter.fillRect(QRectF(0, name.top(), width(), trackHeight), QColor(255, 255, 255, hasFocus() ? 26 : 16));
    for (const Part part : {Part::Mute, Part::Solo}) {
        const bool isOn = ((part == Part::Mute ? muted : solo) >> index & 1U) != 0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(!isOn ? theme::raised : part == Part::Mute ? theme::alarm : theme::cool);
        painter.drawRoundedRect(placeOf(index, part).adjusted(1, 3, -1, -3), 3, 3);
        painter.setPen(isOn ? theme::base : theme::dim);
        painter.drawText(placeOf(index, part), Qt::AlignCenter, part == Part::Mute ? "M" : "S");
    }
    painter.setPen(isChosen && !isSilent ? theme::text : theme::dim);
    painter.drawText(name.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(qt(layer.title(index)).simplified(), Qt::ElideRight,
                                                      static_cast<int>(name.width()) - 4));

    const QColor color = isSilent ? theme::dim.darker(160) : isChosen ? theme::accent : theme::cool.darker(125);
    const auto faded = [&](int alpha) { return QColor(color.red(), color.green(), color.blue(), alpha); };
    const auto span = [&](double from, double to, double inset) {
        return QRectF(QPointF(from, name.top() + inset), QPointF(to, name.bottom() - inset));
    };
    painter.setPen(Qt::NoPen);
    for (const std::vector<int>& volleys : tracks[index]) {
        painter.setBrush(faded(95));
        painter.drawRoundedRect(span(xOf(volleys.front()) - burstRim, xOf(volleys.back()) + burstRim, 3), 3, 3);
        double lastX = -1e9;
        for (const int tick : volleys) {
            if (xOf(tick) - lastX < 3)
                continue;
            lastX = xOf(tick);
            painter.fillRect(span(std::round(lastX) - 1, std::round(lastX) + 1, 5), color);
            const int lit = layer.firesBeams() ? tick + layer.laser->warningTicks() : INT_MAX / 2;
            painter.fillRect(span(xOf(lit), xOf(lit + toTicks(layer.lifetime)), 8), faded(170));
        }
    }
}

void LayerTracks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < tracks.size(); ++i)
        paintTrack(painter, i);
    painter.fillRect(QRectF(std::round(xOf(now)), 2, 1, height() - 3), theme::text);
}

} // namespace shotglass
