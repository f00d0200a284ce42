#include "app/editor/view/timeline.h"
#include "app/editor/common/theme.h"
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace shotglass {
namespace {

constexpr double sideRoom = 7;
constexpr double trackTop = 12;
constexpr double trackBottom = 21;
constexpr double gripReach = 6;
/// A mark is drawn this much wider than its ticks, to either side.
constexpr double markRim = 3.5;

QString timelineHint(bool offersRange) {
    return QString("Click to go there.") +
           (offersRange ? " Drag the brackets below, or press I and O, to choose what is exported." : "");
}

} // namespace

Timeline::Timeline() : QSlider(Qt::Horizontal) {
    setAccessibleName("Time");
    setPageStep(ticksPerSecond / 2);
    setMouseTracking(true);
    setStatusTip(timelineHint(offersRange));
}

void Timeline::offerRange(bool isOffered) {
    offersRange = isOffered;
    setStatusTip(timelineHint(offersRange));
    if (!offersRange)
        chooseRange({});
}

void Timeline::showHint(const QString& hint) {
    QStatusTipEvent tip(hint);
    QCoreApplication::sendEvent(this, &tip);
}

void Timeline::showLength(int ticks) {
    length = ticks;
    if (held.grip == Grip::None)
        setMaximum(length);
}

void Timeline::showMarks(std::vector<Mark> shown) {
    marks = std::move(shown);
    update();
}

void Timeline::chooseRange(std::optional<TickRange> ticks) {
    if (!offersRange || ticks == TickRange{0, maximum()})
        ticks.reset();
    if (ticks == chosenRange)
        return;
    chosenRange = ticks;
    update();
    rangeChanged();
}

double Timeline::xOf(int tick) const {
    return sideRoom + (width() - 2 * sideRoom) * std::min(tick, maximum()) / std::max(maximum(), 1);
}

int Timeline::tickAt(double x) const {
    return static_cast<int>(std::lround((x - sideRoom) / (width() - 2 * sideRoom) * maximum()));
}

QPointF Timeline::placeOf(int tick, Lane lane) const {
    const std::array heights{trackTop / 2, (trackTop + trackBottom) / 2, (trackBottom + height()) / 2};
    return {xOf(tick), heights[static_cast<std::size_t>(lane)]};
}

Timeline::Target Timeline::targetAt(QPointF position) const {
    const auto distanceTo = [&](int tick) { return std::abs(xOf(tick) - position.x()); };
    if (offersRange && position.y() > trackBottom) {
        const TickRange ends = shownRange();
        if (std::min(distanceTo(ends.first), distanceTo(ends.last)) > gripReach + 2)
            return {Grip::Time};
        return {position.x() < (xOf(ends.first) + xOf(ends.last)) / 2 ? Grip::RangeStart : Grip::RangeEnd};
    }
    Target nearest{Grip::Time};
    double least = position.y() < trackTop ? gripReach + 2 : 0;
    for (const Mark& mark : marks) {
        const double distance = std::max({xOf(mark.first) - position.x(), position.x() - xOf(mark.last), 0.0});
        if (distance >= least)
            continue;
        least = distance;
        nearest = {Grip::Mark, mark};
        if (!mark.trim)
            continue;
        // A short one has no room for three grips, so its ends are gripped just outside it.
        const double inset = xOf(mark.last) - xOf(mark.first) < 2 * gripReach ? -markRim : gripReach - 2;
        if (position.x() < xOf(mark.first) + inset)
            nearest.grip = Grip::MarkStart;
        if (position.x() > xOf(mark.last) - inset)
            nearest.grip = Grip::MarkEnd;
    }
    return nearest;
}

void Timeline::dragTo(double x) {
    const int tick = std::clamp(tickAt(x), 0, maximum());
    const TickRange ends = shownRange();
    if (held.grip == Grip::RangeStart)
        return chooseRange(TickRange{std::min(tick, ends.last), ends.last});
    if (held.grip == Grip::RangeEnd)
        return chooseRange(TickRange{ends.first, std::max(tick, ends.first)});
    if (!held.mark || !held.mark->move)
        return setValue(tick);
    const TickRange covered = dragMarkTo(x);
    setValue(held.grip == Grip::MarkEnd ? covered.last : covered.first);
    showHint(covered.first == covered.last ? QString("At tick %1.").arg(covered.first)
                                           : QString("From tick %1 to %2.").arg(covered.first).arg(covered.last));
}

TickRange Timeline::dragMarkTo(double x) const {
    const Mark& mark = *held.mark;
    if (held.grip == Grip::Mark) {
        const int moved = std::clamp(tickAt(x) - tickAt(pressedAt), -mark.first, limits::ticks - mark.last);
        mark.move(moved, gesture);
        return {mark.first + moved, mark.last + moved};
    }
    const int tick = std::clamp(tickAt(x), 0, maximum());
    const TickRange covered = held.grip == Grip::MarkStart ? TickRange{std::min(tick, mark.last), mark.last}
                                                           : TickRange{mark.first, std::max(tick, mark.first)};
    mark.trim(covered.first, covered.last, gesture);
    return covered;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    pressedAt = event->position().x();
    dragging = false;
    gesture = Project::newGesture();
    held = targetAt(event->position());
    if (held.grip == Grip::RangeStart || held.grip == Grip::RangeEnd)
        return;
    setSliderDown(true);
    setValue(held.mark ? held.mark->first : tickAt(pressedAt));
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (held.grip != Grip::None) {
        dragging = dragging || std::abs(event->position().x() - pressedAt) >= 3;
        if (dragging)
            dragTo(event->position().x());
        return;
    }
    const Target under = targetAt(event->position());
    const bool isMovable = under.mark && under.mark->move;
    const bool isEnd = under.grip != Grip::Time && under.grip != Grip::Mark;
    setCursor(isEnd ? Qt::SplitHCursor : isMovable ? Qt::OpenHandCursor : Qt::ArrowCursor);
    QString hint = statusTip();
    if (under.mark)
        hint = QString("%1, at tick %2.").arg(under.mark->name).arg(under.mark->first) +
               (isMovable ? " Drag it to another time." : "") +
               (under.mark->trim ? " Drag its ends to trim or hold it." : "") +
               (under.mark->remove ? " Right-click to remove it." : "");
    showHint(hint);
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held = {};
    setSliderDown(false);
    const QSignalBlocker quiet(this);
    setMaximum(length);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const TickRange ends = shownRange();
    if (event->key() == Qt::Key_I)
        chooseRange(TickRange{value(), std::max(value(), ends.last)});
    else if (event->key() == Qt::Key_O)
        chooseRange(TickRange{std::min(value(), ends.first), value()});
    else
        QSlider::keyPressEvent(event);
}

void Timeline::contextMenuEvent(QContextMenuEvent* event) {
    if (!offersRange)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const Target under = targetAt(event->pos()); under.mark && under.mark->remove) {
        menu->addAction("Remove " + under.mark->name, under.mark->remove);
        menu->addSeparator();
    }
    const int tick = std::clamp(tickAt(event->pos().x()), 0, maximum());
    const TickRange ends = shownRange();
    menu->addAction("Start the Range Here", [=, this] { chooseRange(TickRange{tick, std::max(tick, ends.last)}); });
    menu->addAction("End the Range Here", [=, this] { chooseRange(TickRange{std::min(tick, ends.first), tick}); });
    menu->addAction("Clear the Range", [this] { chooseRange({}); })->setEnabled(chosenRange.has_value());
    menu->addAction("Export…", exportWanted);
    menu->popup(event->globalPos());
}

void Timeline::paintMarks(QPainter& painter) const {
    double lastX = -1e9;
    for (const Mark& mark : marks) {
        const double x = xOf(mark.first);
        if (mark.move || mark.isHighlighted) {
            painter.setPen(QPen(theme::base, 1));
            painter.setBrush(mark.remove ? theme::accent : theme::alarm);
            painter.drawRoundedRect(QRectF(QPointF(x - markRim, 1), QPointF(xOf(mark.last) + markRim, trackTop - 1)),
                                    2.5, 2.5);
        } else if (std::abs(x - lastX) >= 2) {
            painter.fillRect(QRectF(std::round(x) - 1, 4, 1.5, trackTop - 5), theme::dim);
            lastX = x;
        }
    }
}

void Timeline::paintRange(QPainter& painter) const {
    const double left = xOf(shownRange().first);
    const double right = xOf(shownRange().last);
    const double bottom = height() - 3;
    const QColor color = chosenRange ? theme::cool : theme::dim;
    if (chosenRange)
        painter.fillRect(QRectF(QPointF(left, trackTop), QPointF(right, bottom)),
                         QColor(color.red(), color.green(), color.blue(), 56));
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const auto& [x, inwards] : {std::pair{left, 5.0}, {right, -5.0}})
        painter.drawPolyline(QPolygonF({{x, trackBottom + 2}, {x, bottom}, {x + inwards, bottom}}));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double now = xOf(value());
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::base.darker(125));
    painter.drawRoundedRect(QRectF(QPointF(sideRoom - 2, trackTop), QPointF(width() - sideRoom + 2, trackBottom)), 3,
                            3);
    painter.setBrush(theme::raised.lighter(125));
    painter.drawRoundedRect(QRectF(QPointF(sideRoom - 2, trackTop), QPointF(now, trackBottom)), 3, 3);
    if (offersRange)
        paintRange(painter);
    paintMarks(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? theme::accent : theme::text);
    painter.drawRoundedRect(QRectF(QPointF(now - 1.5, trackTop - 3), QPointF(now + 1.5, trackBottom + 3)), 1.5, 1.5);
}

} // namespace shotglass
