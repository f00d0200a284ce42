#pragma once
#include "core/arena/replay/replay.h"
#include <QImage>
#include <QWidget>

class QPlainTextEdit;
class QToolButton;

namespace shotglass {

/// What a tester sent with a replay.
struct OpenedReport {
    /// Nothing if the replay at `path` is no report.
    static std::optional<OpenedReport> of(const Replay& replay, const std::string& path);

    QString note;
    QString system;
    QImage picture;
};

/// Shows a report's picture and note under the arena. It takes no room while there is none.
class ReportBar : public QWidget {
public:
    ReportBar();

    void showReport(const std::optional<OpenedReport>& report);

private:
    void showWholePicture();

    QWidget* content;
    QToolButton* thumbnail;
    QPlainTextEdit* words;
    QImage picture;
};

} // namespace shotglass
