#pragma once
#include "core/draw/camera.h"
#include <QDeadlineTimer>
#include <QPainter>
#include <span>

namespace shotglass {

/// Draws the editor's own marks over a pane. Places are in preset pixels, widths on screen.
class Overlay {
public:
    Overlay(QPainter& target, const Camera& view, double pixelRatio, const QRectF& pane)
        : painter(target), area(pane), camera(view), ratio(pixelRatio) {}

    /// Marks that are asked for after this has turned false are left out, so that thousands cannot hold up the window.
    bool hasTimeLeft() const { return !deadline.hasExpired(); }
    QPointF map(Vec2 point) const;
    /// Screen pixels to a preset pixel.
    double zoom() const { return camera.zoom / ratio; }
    void line(Vec2 from, Vec2 to, const QColor& color, double width = 1, Qt::PenStyle style = Qt::SolidLine);
    void polygon(std::span<const Vec2> corners, const QColor& color, double width = 1);
    void box(const Box& shown, const QColor& color, double width = 1);
    void ellipse(Vec2 centre, Vec2 radii, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    /// Draws text on a dark plate, centred on a point and moved by `shift` on screen.
    void label(Vec2 at, const QString& text, QPointF shift = {});
    void labelAt(QPointF centre, const QString& text, const QColor& color);

    QPainter& painter;
    const QRectF area;

private:
    Camera camera;
    double ratio;
    QDeadlineTimer deadline{30};
};

} // namespace shotglass
