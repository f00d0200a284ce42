#include "app/editor/controls/number_field.h"
#include "app/editor/common/theme.h"
#include "app/project/project.h"
#include "app/project/qt_text.h"
#include "core/base/text.h"
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace shotglass {

NumberField::NumberField(const Spec& range, bool whole)
    : spec(range), isWhole(whole), low(spec.control == Control::Hue ? 0
                                       : spec.slider > 0            ? std::max(spec.min, -spec.slider)
                                                                    : spec.min),
      high(spec.slider > 0 ? spec.slider : spec.max) {
    zeroText = qt(spec.zeroName);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setMinimumWidth(40);
    showValue(0);
}

void NumberField::showValue(double shown) {
    if (current != shown || !isModified())
        setText(qt(numberText(shown)));
    current = shown;
    update();
}

double NumberField::step() const {
    const double fine = hasBar() ? std::pow(10, std::floor(std::log10((high - low) / 60))) : 1;
    return isWhole ? std::max(1.0, fine) : fine;
}

void NumberField::propose(double wanted, double granularity) {
    // Dividing by a whole number gives the double nearest to the short decimal.
    const double rounded = granularity <= 0   ? wanted
                           : granularity >= 1 ? std::round(wanted)
                                              : std::round(wanted / granularity) / std::round(1 / granularity);
    const double allowed = std::clamp(isWhole ? std::round(rounded) : rounded, spec.min, spec.max) + 0.0;
    const bool differs = allowed != current || isMixed;
    setModified(false);
    showValue(allowed);
    if (differs && edited)
        edited(allowed, gesture);
}

void NumberField::takeText() {
    if (!isModified())
        return;
    const std::optional<double> typed = parseNumber(utf8(text().remove(qt(spec.unit)).replace(',', '.').trimmed()));
    if (!typed || *typed < spec.min || *typed > spec.max)
        QToolTip::showText(mapToGlobal(rect().center()),
                           qt("Expected a number from " + numberText(spec.min) + " to " + numberText(spec.max)));
    gesture = Project::newGesture();
    propose(typed.value_or(current), 0);
}

void NumberField::paintEvent(QPaintEvent* event) {
    if (hasFocus())
        return QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 4, 4);
    painter.fillPath(outline, theme::base);
    painter.setClipPath(outline);
    const bool isHue = spec.control == Control::Hue;
    const double end = width() * saturate(((isHue ? glm::mod(current, 360.0) : current) - low) / (high - low));
    if (hasBar() && !isMixed) {
        painter.fillRect(QRectF(0, 0, end, height()),
                         underMouse() ? theme::raised.lighter(135) : theme::raised.lighter(112));
        painter.fillRect(isHue ? QRectF(end - 1, height() - 8, 2, 4) : QRectF(0, height() - 2, end, 2),
                         isEnabled() ? theme::accent.darker(underMouse() || isHue ? 100 : 160) : theme::raised);
    }
    for (int x = 0; isHue && x < width(); ++x)
        painter.fillRect(x, height() - 4, 1, 4, QColor::fromHsv(360 * x / width(), 220, 255));
    const QRect inner = rect().adjusted(6, 0, -6, 0);
    painter.setPen(theme::dim);
    painter.drawText(inner, Qt::AlignVCenter, prefix);
    const QString number =
        current == 0 && !zeroText.isEmpty() ? zeroText : qt(numberText(std::round(current * 1e4) / 1e4));
    const QRect rest = inner.adjusted(prefix.isEmpty() ? 0 : fontMetrics().horizontalAdvance(prefix + " "), 0, 0, 0);
    const QString after = remark.isEmpty() ? qt(spec.unit) : remark;
    painter.setPen(remark.isEmpty() ? theme::dim : theme::accent);
    if (fontMetrics().horizontalAdvance(number + " " + after) < rest.width())
        painter.drawText(inner, Qt::AlignVCenter | Qt::AlignRight, after);
    painter.setPen(isEnabled() && !isMixed ? theme::text : theme::dim);
    painter.drawText(rest, Qt::AlignVCenter, isMixed ? "Mixed" : number);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (hasFocus())
        return QLineEdit::mousePressEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    pressedAt = event->position().x();
    dragged = current;
    dragging = false;
    gesture = Project::newGesture();
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt)
        return QLineEdit::mouseMoveEvent(event);
    const double moved = event->position().x() - *pressedAt;
    if (!dragging && std::abs(moved) < 3)
        return;
    dragging = true;
    pressedAt = event->position().x();
    const double slowing = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    dragged += moved * slowing * (hasBar() ? (high - low) / width() : 1);
    propose(dragged, step() * slowing);
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (!pressedAt)
        return QLineEdit::mouseReleaseEvent(event);
    pressedAt.reset();
    if (!dragging)
        setFocus(Qt::TabFocusReason);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        takeText();
        propose(current +
                    (key == Qt::Key_Up ? step() : -step()) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1),
                step() / 1000);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        if (key == Qt::Key_Escape)
            setText(qt(numberText(current)));
        clearFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (!hasFocus())
        return event->ignore();
    const int steps = wheel.take(*event);
    if (steps != 0)
        propose(current + steps * step(), step() / 1000);
}

void NumberField::focusInEvent(QFocusEvent* event) {
    gesture = Project::newGesture();
    setCursor(Qt::IBeamCursor);
    QLineEdit::focusInEvent(event);
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    setCursor(Qt::SizeHorCursor);
    QLineEdit::focusOutEvent(event);
    takeText();
}

bool NumberField::event(QEvent* event) {
    // With nothing typed, undo is the project's and not the text's.
    if (event->type() == QEvent::ShortcutOverride && !isModified() &&
        static_cast<QKeyEvent*>(event)->modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        update();
    return QLineEdit::event(event);
}

} // namespace shotglass
