#pragma once
#include "core/base/color.h"
#include "core/base/geometry.h"
#include <QWidget>

namespace shotglass {

/// Points in the unit square, or on a strip, that are added by a click, dragged, and removed by a right click or
/// Delete.
class PointEditor : public QWidget {
public:
    struct Point {
        Vec2 at;
        Color color;
    };

    /// On a strip, points are markers under the picture and have no y.
    PointEditor(bool strip, int pictureHeight);

    void showPoints(std::vector<Point> shown);
    void choose(int index);
    int chosen() const { return current; }

    std::function<void(QPainter&, const QRectF& area)> paintPicture;
    std::function<void(int index, Vec2 to, int gesture)> moved;
    /// Asks for a new point, which must be appended to the list.
    std::function<void(Vec2 at, int gesture)> added;
    std::function<void(int index)> removed;
    std::function<void()> picked;
    std::function<void()> activated;

    static constexpr int margin = 7;

private:
    QRectF area() const;
    QPointF place(Vec2 at) const;
    Vec2 unitAt(QPointF position) const;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { grip.reset(); }
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    bool isStrip;
    std::vector<Point> points;
    int current = 0;
    int gesture = 0;
    QPointF pressedAt;
    std::optional<QPointF> grip;
    bool dragging = false;
};

} // namespace shotglass
