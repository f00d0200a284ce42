#include "app/editor/controls/point_editor.h"
#include "app/editor/common/theme.h"
#include "app/project/project.h"
#include <QKeyEvent>
#include <QPainter>

namespace shotglass {
namespace {

constexpr int markerHeight = 17;

} // namespace

PointEditor::PointEditor(bool strip, int pictureHeight) : isStrip(strip) {
    setFixedHeight(pictureHeight + (strip ? markerHeight : 2 * margin));
    setFocusPolicy(Qt::StrongFocus);
    setStatusTip("Click to add, drag to move, right-click or Delete to remove. Arrows nudge; Page Up and Page Down "
                 "choose; Insert adds.");
}

void PointEditor::showPoints(std::vector<Point> shown) {
    points = std::move(shown);
    choose(current);
}

void PointEditor::choose(int index) {
    current = std::max(0, std::min(index, static_cast<int>(points.size()) - 1));
    update();
    if (picked && !points.empty())
        picked();
}

QRectF PointEditor::area() const {
    return QRectF(rect()).adjusted(margin, isStrip ? 0 : margin, -margin, isStrip ? -markerHeight : -margin);
}

QPointF PointEditor::place(Vec2 at) const {
    return {area().left() + at.x * area().width(), area().bottom() - (isStrip ? 0 : at.y * area().height())};
}

Vec2 PointEditor::unitAt(QPointF position) const {
    const Vec2 unit((position.x() - area().left()) / area().width(),
                    (area().bottom() - position.y()) / area().height());
    return glm::round(glm::clamp(unit, 0.0, 1.0) * 200.0) / 200.0;
}

void PointEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPicture(painter, area());
    painter.setRenderHint(QPainter::Antialiasing);
    const int count = static_cast<int>(points.size());
    // The chosen one is drawn last, on top.
    for (int i = 1; i <= count; ++i) {
        const Point& point = points[(current + i) % count];
        const QPointF at = place(point.at);
        painter.setPen(i == count ? QPen(hasFocus() ? theme::accent : theme::text, 2) : QPen(theme::dim, 1));
        painter.setBrush(toQColor(point.color.opaque()));
        if (isStrip)
            painter.drawPolygon(QPolygonF({{0, 0}, {5.5, 6}, {5.5, 15}, {-5.5, 15}, {-5.5, 6}}).translated(at));
        else
            painter.drawEllipse(at, 4, 4);
    }
}

void PointEditor::mousePressEvent(QMouseEvent* event) {
    pressedAt = event->position();
    dragging = false;
    grip.reset();
    gesture = Project::newGesture();
    int nearest = -1;
    double least = margin;
    for (int i = 0; i < std::ssize(points); ++i) {
        const QPointF away = place(points[i].at) - pressedAt;
        const double distance = std::hypot(away.x(), isStrip ? 0 : away.y()) - (i == current ? 0.5 : 0);
        if (distance < least)
            nearest = i;
        least = std::min(least, distance);
    }
    if (event->button() == Qt::RightButton && nearest >= 0)
        removed(nearest);
    if (event->button() != Qt::LeftButton)
        return;
    if (nearest < 0) {
        const std::size_t before = points.size();
        added(unitAt(pressedAt), gesture);
        if (points.size() == before)
            return;
        nearest = static_cast<int>(points.size()) - 1;
    }
    choose(nearest);
    grip = place(points[current].at) - pressedAt;
}

void PointEditor::mouseMoveEvent(QMouseEvent* event) {
    dragging = dragging || (event->position() - pressedAt).manhattanLength() >= 3;
    if (grip && dragging && !points.empty())
        moved(current, unitAt(event->position() + *grip), gesture);
}

void PointEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (activated && event->button() == Qt::LeftButton)
        activated();
}

void PointEditor::keyPressEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat())
        gesture = Project::newGesture();
    if (event->key() == Qt::Key_Insert) {
        added(Vec2(0.5), gesture);
        return choose(INT_MAX);
    }
    if (points.empty())
        return QWidget::keyPressEvent(event);
    const auto nudge = [&](Vec2 by) {
        moved(current, glm::clamp(glm::round(points[current].at * 1000.0 + by * 10.0) / 1000.0, 0.0, 1.0), gesture);
    };
    switch (event->key()) {
    case Qt::Key_Left: return nudge({-1, 0});
    case Qt::Key_Right: return nudge({1, 0});
    case Qt::Key_Up: return nudge({0, 1});
    case Qt::Key_Down: return nudge({0, -1});
    case Qt::Key_PageUp: return choose(current - 1);
    case Qt::Key_PageDown: return choose(current + 1);
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return removed(current);
    default: return QWidget::keyPressEvent(event);
    }
}

} // namespace shotglass
