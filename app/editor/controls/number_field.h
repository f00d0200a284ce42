#pragma once
#include "app/editor/common/wheel_steps.h"
#include "core/fields/field.h"
#include <QLineEdit>

namespace shotglass {

/// A slider that is dragged sideways, and turns into a text field when clicked.
class NumberField : public QLineEdit {
public:
    NumberField(const Spec& range, bool whole);

    void showValue(double shown);
    double value() const { return current; }
    /// Called with what the user sets, and an id that all values of one drag share.
    std::function<void(double value, int gesture)> edited;
    /// Dim letters before the value, such as "x".
    QString prefix;
    /// If set, it is shown in place of the unit, and stands out.
    QString remark;
    /// If set, it is shown in place of a 0.
    QString zeroText;
    /// It stands for several values that differ, so even the one that it has counts as an edit.
    bool isMixed = false;

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    QSize sizeHint() const override { return {70, QLineEdit::sizeHint().height()}; }

    bool hasBar() const { return spec.slider > 0 || high - low <= 1000; }
    double step() const;
    void propose(double wanted, double granularity);
    void takeText();

    Spec spec;
    bool isWhole;
    double low;
    double high;
    double current = 0;
    int gesture = 0;
    std::optional<double> pressedAt;
    double dragged = 0;
    bool dragging = false;
    WheelSteps wheel;
};

} // namespace shotglass
