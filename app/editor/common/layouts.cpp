#include "app/editor/common/layouts.h"
#include "app/editor/common/wheel_steps.h"
#include <QScreen>

namespace shotglass {
namespace {

QWidget* lineOf(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing) {
    auto* holder = new QWidget;
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch(1);
    }
    return holder;
}

class ChoiceBox : public QComboBox {
    void wheelEvent(QWheelEvent* event) override {
        if (!hasFocus())
            return event->ignore();
        // Qt moves by one choice for each event, however small or large.
        for (int steps = std::abs(wheel.take(*event)); steps > 0; --steps)
            QComboBox::wheelEvent(event);
    }

    WheelSteps wheel;
};

} // namespace

QWidget* rowOf(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineOf(QBoxLayout::LeftToRight, widgets, spacing);
}
QWidget* columnOf(std::initializer_list<QWidget*> widgets, int spacing) {
    return lineOf(QBoxLayout::TopToBottom, widgets, spacing);
}

void removeChildren(QWidget* holder) {
    while (const std::unique_ptr<QLayoutItem> item{holder->layout()->takeAt(0)})
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setParent(nullptr);
            widget->deleteLater();
        }
}

QLabel* plainText(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

QComboBox* choiceBox(const QStringList& choices) {
    QComboBox* box = new ChoiceBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->addItems(choices);
    return box;
}

void popUp(QFrame* popup, QWidget* under) {
    popup->setParent(under, Qt::Popup);
    popup->setProperty("role", "popup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setAttribute(Qt::WA_NoMouseReplay);
    popup->adjustSize();
    const QRect screen = under->screen()->availableGeometry();
    QPoint corner = under->mapToGlobal(under->rect().bottomLeft());
    if (corner.y() + popup->height() > screen.bottom())
        corner.ry() -= popup->height() + under->height();
    popup->move(std::max(screen.left(), std::min(corner.x(), screen.right() - popup->width())),
                std::max(screen.top(), corner.y()));
    popup->show();
}

void popUpMenu(QWidget* button, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(button->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace shotglass
