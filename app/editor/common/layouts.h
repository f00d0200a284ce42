#pragma once
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>

namespace shotglass {

/// Widgets side by side or stacked, with no margin. A null one is empty space that stretches.
QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 4);
QWidget* columnOf(std::initializer_list<QWidget*> widgets, int spacing = 4);
inline QBoxLayout* boxOf(QWidget* holder) {
    return static_cast<QBoxLayout*>(holder->layout());
}
/// Deletes a widget's children once control is back in the event loop, since one may be handling an event.
void removeChildren(QWidget* holder);

/// Shows its text as it is, wrapped. `role` is "note" or "alarm".
QLabel* plainText(const QString& text = "", const char* role = "note");
/// Shows users' text as it is, where Qt would take it for markup.
struct PlainMessageBox : QMessageBox {
    PlainMessageBox(Icon picture, const QString& title, const QString& message, StandardButtons answers, QWidget* owner)
        : QMessageBox(picture, title, "", answers, owner) {
        setTextFormat(Qt::PlainText);
        setText(message);
    }
};
/// A combo box that takes the wheel only when it has the focus.
QComboBox* choiceBox(const QStringList& choices);
/// Shows a popup under a widget, within the screen, and deletes it when it closes.
void popUp(QFrame* popup, QWidget* under);
/// Likewise a menu. It outlives the button, which one of its entries may take away.
void popUpMenu(QWidget* button, const std::function<void(QMenu&)>& fill);

} // namespace shotglass
