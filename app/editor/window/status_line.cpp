#include "app/editor/window/status_line.h"
#include "app/editor/common/theme.h"

namespace shotglass {
namespace {

QToolButton* snapIndicator(Workspace& workspace) {
    auto* button = new QToolButton;
    button->setAccessibleName("Stop snapping to the palette");
    button->setToolTip("The views are snapped to this palette. Click to see their true colours.");
    button->setProperty("role", "notice");
    button->hide();
    QObject::connect(button, &QToolButton::clicked, button, [&workspace] { workspace.snapTo(""); });
    const auto update = [button, &workspace] {
        button->setText("Snapped to " + plainLabel(Workspace::titleOf(workspace.snapPalette())) + "  ×");
        button->setHidden(workspace.snapPalette().empty());
    };
    QObject::connect(&workspace, &Workspace::snapChanged, button, update);
    QObject::connect(&workspace.project, &Project::changed, button, update);
    return button;
}

} // namespace

StatusLine::StatusLine(Workspace& workspace) {
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setTextFormat(Qt::PlainText);
    hint->setAccessibleName("Status");
    hint->setIndent(6);
    meter->setAccessibleName("Meter");
    meter->setProperty("role", "note");
    meter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    meter->setMinimumWidth(
        fontMetrics().horizontalAdvance("0000 bullets · 00 draw calls · tick 0.00 ms · frame 00.0 ms"));
    addWidget(hint, 1);
    addPermanentWidget(snapIndicator(workspace));
    addPermanentWidget(meter);

    messageTime.setSingleShot(true);
    connect(&messageTime, &QTimer::timeout, this, &StatusLine::dropMessage);
    connect(&workspace, &Workspace::complained, this, [this](const QString& message) { tell(message, true); });
    connect(&workspace, &Workspace::said, this, [this](const QString& message) { tell(message, false); });
    connect(&workspace, &Workspace::metered, meter, &QLabel::setText);
    connect(&workspace, &Workspace::hinted, this, [this](const QString& text) {
        // A hint replaces a message only near the end of the message's time.
        constexpr int lastMilliseconds = 6000;
        if (messageTime.remainingTime() > lastMilliseconds || (messageTime.isActive() && text.isEmpty()))
            return;
        dropMessage();
        showText(text, QPalette::PlaceholderText);
    });
    connect(&workspace, &Workspace::edited, this, [this] {
        if (showsComplaint)
            dropMessage();
    });
}

void StatusLine::tell(const QString& message, bool isComplaint) {
    showText(message, isComplaint ? QPalette::BrightText : QPalette::WindowText);
    hint->setToolTip(plainTip(message));
    showsComplaint = isComplaint;
    messageTime.start(isComplaint ? 14'000 : 10'000);
}

void StatusLine::showText(const QString& text, QPalette::ColorRole role) {
    hint->setForegroundRole(role);
    hint->setText(text);
}

void StatusLine::dropMessage() {
    messageTime.stop();
    showsComplaint = false;
    hint->clear();
    hint->setToolTip({});
}

} // namespace shotglass
