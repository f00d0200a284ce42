#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/point_editor.h"
#include "app/editor/inspector/binding.h"
#include "core/base/curve.h"
#include "core/base/text.h"
#include <QPainter>

namespace shotglass {

QWidget* curveEditor(const Binding& binding) {
    const Vec2 range(1, binding.field->spec.max);
    auto* graph = new PointEditor(false, 64);
    const auto curve = [binding] {
        Curve points;
        const Value value = binding.value();
        for (const Value& point : value.items())
            points.push_back(point.point());
        return points;
    };
    graph->paintPicture = [=](QPainter& painter, const QRectF& area) {
        painter.fillRect(area, theme::base);
        painter.fillRect(QRectF(area.left(), area.bottom() - area.height() / range.y, area.width(), 1), theme::raised);
        const Curve points = curve();
        painter.setPen(theme::dim);
        if (graph->hasFocus() && graph->chosen() < std::ssize(points)) {
            const Vec2 chosen = points[graph->chosen()];
            const QString reading =
                QString("%1 at %2%").arg(qt(numberText(chosen.y, 2))).arg(std::round(chosen.x * 100));
            // Away from the point, which would hide it.
            const Qt::Alignment side = chosen.y > range.y / 2 ? Qt::AlignBottom : Qt::AlignTop;
            painter.drawText(area, static_cast<int>(side | Qt::AlignHCenter), reading);
        } else {
            painter.drawText(area.adjusted(0, 0, -8, 0), Qt::AlignTop | Qt::AlignRight, qt(numberText(range.y)));
        }
        QPolygonF line;
        for (int x = 0; x <= area.width(); ++x)
            line << QPointF(area.left() + x,
                            area.bottom() - curveAt(points, x / area.width()) / range.y * area.height());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme::accent, 1.5));
        painter.drawPolyline(line);
    };
    graph->moved = [=](int index, Vec2 to, int gesture) { binding.item(index).set(to * range, gesture); };
    graph->added = [=](Vec2 at, int gesture) {
        binding.subject->editList(
            "Add curve point", binding.pointer, [&](Value::Array& points) { points.emplace_back(at * range); },
            gesture);
    };
    graph->removed = [binding](int index) { binding.subject->remove("Remove curve point", binding.pointer, index); };
    binding.watch(graph, [=](const Value&) {
        std::vector<PointEditor::Point> points;
        for (const Vec2 point : curve())
            points.push_back({point / range, Color::hex(0xdde0ec)});
        graph->showPoints(points);
    });
    graph->setAccessibleName(qt(binding.field->label()));
    QWidget* reset = resetButton(binding);
    reset->setFixedSize(18, 18);
    return columnOf({rowOf({plainText(graph->accessibleName()), reset}), graph}, 0);
}

} // namespace shotglass
