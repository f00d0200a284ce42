#include "app/editor/window/gesture_ender.h"
#include <QApplication>
#include <QMouseEvent>

namespace shotglass {

GestureEnder::GestureEnder(QCoreApplication* application) : QObject(application) {
    application->installEventFilter(this);
}

bool GestureEnder::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::WindowBlocked:
        if (pressedWidget && watched == pressedWidget->window())
            release(heldButtons);
        break;
    // Drag and drop has taken the gesture over, and ends it by itself.
    case QEvent::DragEnter: heldButtons = {}; break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        // An open menu shares its gesture with the button or the bar that opened it.
        if (watched->isWidgetType() && event->spontaneous() && !QApplication::activePopupWidget())
            follow(static_cast<QWidget*>(watched), *static_cast<QMouseEvent*>(event));
        break;
    default: break;
    }
    return false;
}

void GestureEnder::follow(QWidget* widget, const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonRelease && widget == pressedWidget)
        heldButtons &= ~event.button();
    const bool presses = event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick;
    const QPointer pressed(presses ? widget : nullptr);
    // The release of a button that is up, or is going down again, has been lost.
    if (event.type() != QEvent::MouseButtonRelease)
        release(heldButtons & (~event.buttons() | event.button()));
    if (!pressed)
        return;
    heldButtons = (pressed == pressedWidget ? heldButtons : Qt::NoButton) | event.button();
    pressedWidget = pressed;
}

void GestureEnder::release(Qt::MouseButtons buttons) {
    // Where no control takes it for a click.
    constexpr QPointF outside(-100'000, -100'000);
    for (unsigned bit = 1; bit <= static_cast<unsigned>(Qt::MaxMouseButton); bit <<= 1U) {
        const auto button = static_cast<Qt::MouseButton>(bit);
        if (!buttons.testFlag(button))
            continue;
        heldButtons &= ~button;
        if (!pressedWidget)
            continue;
        QMouseEvent event(QEvent::MouseButtonRelease, outside, pressedWidget->mapToGlobal(outside), button, heldButtons,
                          {});
        QApplication::sendEvent(pressedWidget, &event);
    }
}

} // namespace shotglass
