#include "app/editor/common/flat_style.h"
#include "app/editor/common/theme.h"
#include <QPainter>
#include <QStyleOption>

namespace shotglass {
namespace {

void paintPlate(QPainter& painter, const QStyleOption& option, const QColor& fill, const QColor& edge) {
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(!focused ? edge : fill == theme::accent ? theme::text : theme::accent);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    painter.restore();
}

} // namespace

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    if (which == SP_TitleBarCloseButton || which == SP_LineEditClearButton)
        return icon("remove");
    if (which == SP_ToolBarHorizontalExtensionButton)
        return icon("more");
    return which == SP_TitleBarNormalButton ? icon("float") : QProxyStyle::standardIcon(which, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame ||
        hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
        const bool on = option->state.testFlag(State_On);
        paintPlate(*painter, *option, on ? theme::accent : theme::base, on ? theme::accent : theme::dim.darker(160));
        if (on)
            icon("tick").paint(painter, option->rect);
    } else if (element == PE_PanelButtonCommand) {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const QColor fill = theme::raised.lighter(option->state.testFlag(State_MouseOver) ? 135 : 110);
        paintPlate(*painter, *option, fill,
                   button && button->features.testFlag(QStyleOptionButton::DefaultButton) ? theme::accent : fill);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ComboBox)
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QColor fill = option->state.testFlag(State_MouseOver) ? theme::raised : theme::base;
    paintPlate(*painter, *option, fill, fill);
    icon("open").paint(painter, QRect(option->rect.right() - 16, option->rect.center().y() - 5, 12, 12));
}

} // namespace shotglass
