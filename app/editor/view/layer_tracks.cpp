#include "app/editor/view/layer_tracks.h"
#include "app/editor/common/theme.h"
#include "core/base/text.h"
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace shotglass {
namespace {

constexpr int trackHeight = 20;
constexpr int switchWidth = 18;
constexpr int namesWidth = 124;
constexpr double laneMargin = 8;

} // namespace

LayerTracks::LayerTracks(Subject& shown, std::string list, const Field& name)
    : subject(shown), listPointer(std::move(list)), nameField(name) {
    setAccessibleName("Layers");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&subject, &Subject::chose, this, &LayerTracks::showChosen, Qt::QueuedConnection);
}

QWidget* LayerTracks::inScroller() {
    scroller = new QScrollArea;
    scroller->setWidget(this);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

void LayerTracks::showLayers(std::vector<std::string> layerTitles, int rulerTicks, bool isAnotherPreset) {
    constexpr std::size_t mostTracksShown = 8;
    const auto heightFor = [](std::size_t layers) { return rulerHeight + trackHeight * static_cast<int>(layers) + 2; };
    // The switches go by position, which an added or removed layer changes.
    if (isAnotherPreset || layerTitles.size() != titles.size())
        muted = solo = 0;
    titles = std::move(layerTitles);
    length = std::max(rulerTicks, 1);
    if (!drag)
        shownLength = length;
    setFixedHeight(heightFor(titles.size()));
    if (scroller)
        scroller->setFixedHeight(heightFor(std::min(titles.size(), mostTracksShown)));
    update();
}

void LayerTracks::showTick(int tickOfRuler) {
    // Each repaint of a plain widget costs an upload, so in play it moves in small jumps.
    constexpr int playingStride = 4;
    if (tickOfRuler > now && tickOfRuler < now + playingStride && xOf(tickOfRuler) - xOf(now) < 4)
        return;
    now = tickOfRuler;
    update();
}

double LayerTracks::tidySeconds(int ticks) {
    for (const double scale : {10.0, 100.0})
        if (const double rounded = std::round(toSeconds(ticks) * scale) / scale; toTicks(rounded) == ticks)
            return rounded;
    return toSeconds(ticks);
}

double LayerTracks::xOf(double tick) const {
    return namesWidth + laneMargin + (width() - namesWidth - 2 * laneMargin) * tick / shownLength;
}

int LayerTracks::tickAt(double x) const {
    return static_cast<int>(std::lround((x - xOf(0)) / (xOf(shownLength) - xOf(0)) * shownLength));
}

QRectF LayerTracks::placeOf(std::size_t layer, Part part) const {
    const int left = 2 + static_cast<int>(part) * switchWidth;
    return QRect(left, rulerHeight + static_cast<int>(layer) * trackHeight,
                 part == Part::Name ? namesWidth - left : switchWidth, trackHeight);
}

QPointF LayerTracks::placeOf(std::size_t layer, int tick) const {
    return {xOf(tick), placeOf(layer, Part::Name).center().y()};
}

QRectF LayerTracks::spanOf(std::size_t layer, double left, double right, double inset) const {
    const QRectF name = placeOf(layer, Part::Name);
    return {QPointF(left, name.top() + inset), QPointF(right, name.bottom() - inset)};
}

LayerTracks::Target LayerTracks::targetAt(QPointF position) const {
    const double row = std::floor((position.y() - rulerHeight) / trackHeight);
    if (row < 0 || row >= static_cast<double>(titles.size()))
        return {.grip = gripAt(std::nullopt, position.x())};
    const auto layer = static_cast<std::size_t>(row);
    for (const Part part : {Part::Mute, Part::Solo, Part::Name})
        if (placeOf(layer, part).contains(position))
            return {layer, part};
    return {.layer = layer, .grip = gripAt(layer, position.x())};
}

void LayerTracks::dragTo(const Drag& held, double x) {
    if (!held.target.grip)
        return scrubbed(std::clamp(tickAt(x), 0, shownLength - 1));
    Settings settings = held.target.grip->settings(tickAt(x) - tickAt(held.pressedAt));
    QString said;
    for (auto& [pointer, value] : settings) {
        const Field& field = *fieldAt(subject.kind(), pointer);
        value = std::clamp(value, field.spec.min, field.spec.max);
        const bool isNamed = value == 0 && !field.spec.zeroName.empty();
        said += qt(field.label()) + ": " +
                (isNamed ? qt(field.spec.zeroName) : (qt(numberText(value)) + " " + qt(field.spec.unit)).trimmed()) +
                ". ";
    }
    const auto change = [&](Draft& draft, const std::string& path) {
        for (const auto& [pointer, value] : settings)
            draft.set(path, pointer, value);
    };
    const std::optional<std::size_t> layer = held.target.layer;
    if (subject.edit("Time " + (layer && *layer < titles.size() ? titles[*layer] : presetName(subject.path())), change,
                     held.gesture))
        Q_EMIT subject.workspace.hinted(said);
}

void LayerTracks::showChosen() {
    if (scroller && !drag)
        scroller->ensureVisible(0, static_cast<int>(placeOf(chosenLayer(), Part::Name).center().y()), 0, trackHeight);
    update();
}

void LayerTracks::toggle(Part part, std::size_t layer) {
    (part == Part::Mute ? muted : solo) ^= 1U << layer;
    silencedChanged();
}

void LayerTracks::rename(std::size_t layer) {
    auto* line = new QLineEdit(qt(titles[layer]), this);
    line->setAccessibleName("Layer's name");
    line->setMaxLength(nameField.spec.longest);
    line->setGeometry(placeOf(layer, Part::Name).toRect().adjusted(0, -1, 60, 1));
    connect(line, &QLineEdit::editingFinished, this, [=, this] {
        line->deleteLater();
        if (line->isModified())
            subject.set(childPointer(childPointer(listPointer, layer), nameField.key), utf8(line->text()));
    });
    line->show();
    line->selectAll();
    line->setFocus();
}

void LayerTracks::mousePressEvent(QMouseEvent* event) {
    const Target target = targetAt(event->position());
    if (event->button() != Qt::LeftButton)
        return;
    if (target.layer && target.part && target.part != Part::Name)
        return toggle(*target.part, *target.layer);
    if (target.layer)
        subject.choose(childPointer(listPointer, *target.layer));
    if (event->position().x() <= namesWidth)
        return;
    drag = {target, event->position().x(), Project::newGesture()};
    if (!target.layer && !target.grip)
        dragTo(*drag, event->position().x());
}

void LayerTracks::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Target target = targetAt(event->position()); target.layer && target.part == Part::Name)
        rename(*target.layer);
    else
        mousePressEvent(event);
}

void LayerTracks::mouseMoveEvent(QMouseEvent* event) {
    if (drag) {
        drag->moved = drag->moved || std::abs(event->position().x() - drag->pressedAt) >= 3;
        if (drag->moved)
            dragTo(*drag, event->position().x());
        return;
    }
    constexpr std::array partHints{"Mute this layer in the preview (M).", "Show only this layer in the preview (S).",
                                   "Click to choose this layer, and double-click to rename it (F2)."};
    const Target under = targetAt(event->position());
    setCursor(!under.grip ? Qt::ArrowCursor : under.grip->stretches ? Qt::SplitHCursor : Qt::OpenHandCursor);
    Q_EMIT subject.workspace.hinted(under.part   ? partHints[static_cast<std::size_t>(*under.part)]
                                    : under.grip ? under.grip->hint
                                                 : "Drag to go through the time.");
}

void LayerTracks::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag.reset();
    shownLength = length;
    update();
}

void LayerTracks::keyPressEvent(QKeyEvent* event) {
    const std::size_t layer = chosenLayer();
    const int key = titles.empty() ? 0 : event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        subject.choose(
            childPointer(listPointer, (layer + (key == Qt::Key_Up ? titles.size() - 1 : 1)) % titles.size()));
    else if (key == Qt::Key_M || key == Qt::Key_S)
        toggle(key == Qt::Key_M ? Part::Mute : Part::Solo, layer);
    else if (key == Qt::Key_F2)
        rename(layer);
    else
        QWidget::keyPressEvent(event);
}

void LayerTracks::paintRuler(QPainter& painter) const {
    constexpr double leastGap = 40;
    int every = ticksPerSecond / 10;
    for (const double seconds : {0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0})
        every = xOf(every) - xOf(0) < leastGap ? toTicks(seconds) : every;
    for (int tick = 0; tick <= shownLength; tick += every) {
        const double x = std::round(xOf(tick));
        painter.fillRect(QRectF(x, 3, 1, height() - 5), theme::raised);
        painter.setPen(theme::dim);
        if (x + leastGap * 0.7 < width())
            painter.drawText(QRectF(x + 3, 0, leastGap, rulerHeight), Qt::AlignVCenter,
                             qt(numberText(tidySeconds(tick)) + " s"));
    }
}

void LayerTracks::paintTrack(QPainter& painter, std::size_t layer) const {
    const bool isChosen = layer == chosenLayer();
    const bool isSilent = (silenced() >> layer & 1U) != 0;
    const QRectF name = placeOf(layer, Part::Name);
    if (isChosen)
        painter.fillRect(QRectF(0, name.top(), width(), trackHeight), QColor(255, 255, 255, hasFocus() ? 26 : 16));
    for (const Part part : {Part::Mute, Part::Solo}) {
        const bool isOn = ((part == Part::Mute ? muted : solo) >> layer & 1U) != 0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(!isOn ? theme::raised : part == Part::Mute ? theme::alarm : theme::cool);
        painter.drawRoundedRect(placeOf(layer, part).adjusted(1, 3, -1, -3), 3, 3);
        painter.setPen(isOn ? theme::base : theme::dim);
        painter.drawText(placeOf(layer, part), Qt::AlignCenter, part == Part::Mute ? "M" : "S");
    }
    painter.setPen(isChosen && !isSilent ? theme::text : theme::dim);
    painter.drawText(name.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(qt(titles[layer]).simplified(), Qt::ElideRight,
                                                      static_cast<int>(name.width()) - 4));
    painter.setPen(Qt::NoPen);
    paintLane(painter, layer, isSilent ? theme::dim.darker(160) : isChosen ? theme::accent : theme::cool.darker(125));
}

void LayerTracks::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::base);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    painter.setFont(small);
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < titles.size(); ++i)
        paintTrack(painter, i);
    paintOverLanes(painter);
    painter.fillRect(QRectF(std::round(xOf(now)), 2, 1, height() - 3), theme::text);
}

} // namespace shotglass
