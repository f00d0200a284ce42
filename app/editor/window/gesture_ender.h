#pragma once
#include <QCoreApplication>
#include <QPointer>
#include <QWidget>

namespace shotglass {

/// Sees to it that every press of a mouse button is followed by its release, so that no drag outlives its button.
/// Qt keeps the release from a widget that a dialog blocks, and gives it to a menu that has opened meanwhile.
class GestureEnder : public QObject {
public:
    /// Watches every widget of the application.
    explicit GestureEnder(QCoreApplication* application);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void follow(QWidget* widget, const QMouseEvent& event);
    void release(Qt::MouseButtons buttons);

    QPointer<QWidget> pressedWidget;
    Qt::MouseButtons heldButtons;
};

} // namespace shotglass
