#pragma once
#include "app/editor/common/workspace.h"
#include <QLabel>
#include <QStatusBar>

namespace shotglass {

/// The window's bottom line: messages, hints, the palette that views are snapped to, and the arena's meter.
class StatusLine : public QStatusBar {
public:
    explicit StatusLine(Workspace& workspace);

    void clearMeter() { meter->clear(); }

private:
    /// It goes after some seconds, and a complaint also with the next edit that works.
    void tell(const QString& message, bool isComplaint);
    void showText(const QString& text, QPalette::ColorRole role);
    void dropMessage();

    QLabel* hint = new QLabel;
    QLabel* meter = new QLabel;
    QTimer messageTime;
    bool showsComplaint = false;
};

} // namespace shotglass
