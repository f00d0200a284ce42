// How a viewport takes the mouse and the keys.
#include "app/editor/controls/preset_grid.h"
#include "app/editor/view/viewport.h"
#include "app/project/qt_keys.h"

namespace shotglass {
namespace {

/// The event with a Latin letter for its key, so that no view has to know of other layouts.
QKeyEvent inLatinLetters(const QKeyEvent& event) {
    return {event.type(),           keyByLetter(event),       event.modifiers(),
            event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers(),
            event.text(),           event.isAutoRepeat()};
}

} // namespace

Pointer Viewport::pointerAt(QPointF position, int pane) const {
    const Camera camera = framing.angled(pane);
    return {pane, camera.toPlane(device(position)), pressed ? pressed->button : Qt::NoButton,
            pressed ? pressed->gesture : 0, 9 * devicePixelRatioF() / camera.zoom};
}

std::optional<Handle> Viewport::handleAt(const Pointer& pointer) const {
    const Camera camera = framing.angled(pointer.pane);
    std::optional<Handle> nearest;
    double least = pointer.reach;
    for (Handle& handle : view->handles(pointer.pane))
        if (const double distance = glm::length(camera.project(handle.at - pointer.at)); distance < least) {
            least = distance;
            nearest = std::move(handle);
        }
    return nearest;
}

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        marks->update();
    const bool isInput = event->isInputEvent() || event->type() == QEvent::Leave || event->type() == QEvent::FocusOut ||
                         event->type() == QEvent::DragEnter;
    return view || !isInput ? QOpenGLWidget::event(event) : false;
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    lastPosition = event->position();
    dragging = false;
    panning = event->button() == Qt::MiddleButton || spaceHeld;
    if (panning)
        return setCursor(Qt::ClosedHandCursor);
    Pointer pointer = pointerAt(lastPosition, framing.paneAt(device(lastPosition)));
    pointer.button = event->button();
    pointer.gesture = Project::newGesture();
    removeChosen = {};
    const std::optional<Handle> handle = handleAt(pointer);
    if (!handle) {
        pressed = pointer;
        return event->type() == QEvent::MouseButtonDblClick ? view->doubleClick(pointer) : view->press(pointer);
    }
    if (event->button() == Qt::RightButton && handle->remove)
        return handle->remove();
    pressed = pointer;
    grab = {*handle, pointer.pane, handle->at - pointer.at};
    removeChosen = handle->remove;
    if (!handle->pointer.empty())
        Q_EMIT view->revealRequested(handle->pointer);
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (panning) {
        framing.pan(device(event->position() - lastPosition));
        lastPosition = event->position();
        return refresh();
    }
    const bool held = pressed && pressed->pane < std::ssize(framing.panes());
    const Pointer pointer =
        pointerAt(event->position(), held ? pressed->pane : framing.paneAt(device(event->position())));
    if (grab) {
        dragging = dragging || (event->position() - lastPosition).manhattanLength() >= 3;
        if (!dragging)
            return;
        framing.hold();
        return Handle(grab->handle).drag(pointer.at + grab->offset, pointer.gesture);
    }
    const std::optional<Handle> handle = held ? std::nullopt : handleAt(pointer);
    setCursor(spaceHeld ? Qt::OpenHandCursor : handle ? Qt::SizeAllCursor : Qt::CrossCursor);
    Q_EMIT workspace.hinted(handle ? handle->hint + (handle->remove ? " Right-click removes it." : "") : view->hint);
    view->hover(pointer);
    if (held)
        view->drag(pointer);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!grab && !panning)
        view->release(event->button());
    if (event->buttons() != Qt::NoButton)
        return;
    panning = false;
    pressed.reset();
    grab.reset();
    unsetCursor();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() != 0)
        framing.zoomAt(device(event->position()), std::pow(1.2, event->angleDelta().y() / 120.0));
    refresh();
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (view->key(inLatinLetters(*event), true))
        return;
    const int key = keyByLetter(*event);
    if (key == Qt::Key_Space) {
        spaceHeld = true;
        setCursor(Qt::OpenHandCursor);
    } else if (key == Qt::Key_F) {
        fit();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        framing.zoomAt(framing.area(0).centre(), key == Qt::Key_Minus ? 1 / 1.2 : 1.2);
        refresh();
    } else if (key == Qt::Key_Delete && removeChosen && !grab) {
        const std::function<void()> remove = std::exchange(removeChosen, {});
        remove();
    } else {
        QOpenGLWidget::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (view->key(inLatinLetters(*event), false) || event->key() != Qt::Key_Space || event->isAutoRepeat())
        return;
    spaceHeld = false;
    unsetCursor();
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld = false;
    removeChosen = {};
    view->focusLost();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    Q_EMIT workspace.hinted("");
    view->hover(std::nullopt);
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(view->takesPresets && draggedPresets(*event->mimeData()).size() == 1);
}

void Viewport::dropEvent(QDropEvent* event) {
    view->dropPreset(pointerAt(event->position(), framing.paneAt(device(event->position()))),
                     draggedPresets(*event->mimeData()).front());
}

} // namespace shotglass
