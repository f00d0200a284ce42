#include "app/editor/inspector/section.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include <QPainter>

namespace shotglass {
namespace {

bool& rememberedAsOpen(const std::string& key, bool opensFirst) {
    static std::map<std::string, bool> opened;
    return opened.emplace(key, opensFirst).first->second;
}

} // namespace

class Section::Header : public QToolButton {
    QSize minimumSizeHint() const override { return sizeHint(); }
    QSize sizeHint() const override { return {60, fontMetrics().height() + 8}; }
    void paintEvent(QPaintEvent* event) override {
        QToolButton::paintEvent(event);
        QPainter painter(this);
        shotglass::icon(isChecked() ? "open" : "closed").paint(&painter, QRect(3, height() / 2 - 6, 12, 12));
        painter.drawText(rect().adjusted(19, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - 21));
    }
};

Section::Section(const QString& title, Level level, const std::string& key, bool opensFirst,
                 std::function<QWidget*()> buildBody)
    : isKeptOpen(rememberedAsOpen(key, opensFirst)), header(new Header), top(rowOf({header}, 0)) {
    header->setProperty("role", level == Level::Heading ? "heading" : "group");
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header->setCheckable(true);
    setTitle(title);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(top);
    connect(header, &QToolButton::toggled, this, [=, this, build = std::move(buildBody)](bool isOpen) {
        isKeptOpen = isOpen;
        if (!body) {
            body = build();
            body->layout()->setContentsMargins(level == Level::Heading ? 2 : 6, 0, 0, 4);
            layout->addWidget(body);
        }
        body->setVisible(isOpen);
    });
    setOpen(isKeptOpen);
}

void Section::showEvent(QShowEvent* /*event*/) {
    setOpen(isKeptOpen);
}

void Section::whenOpened(const std::function<void()>& act) {
    connect(header, &QToolButton::clicked, this, [act](bool isOpen) {
        if (isOpen)
            act();
    });
}

void Section::setTitle(const QString& title) {
    header->setAccessibleName(title);
    header->update();
}

void Section::addButton(QWidget* button) {
    top->layout()->addWidget(button);
}

} // namespace shotglass
