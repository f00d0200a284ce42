#include "app/editor/arena/report_bar.h"

#include "app/editor/common/layouts.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include <QDialog>
#include <QPlainTextEdit>
#include <QScreen>
#include <QToolButton>

namespace shotglass {
namespace {

constexpr QSize reportThumbnail(144, 84);

/// A report without its picture is still worth opening.
QImage screenshotOrNull(const std::string& png) {
    try {
        return toQImage(*readImage(png).first());
    } catch (const Error&) {
        return {};
    }
}

/// Release 0.1.0 saved a report as several files: in a folder for a pack, and under one name for a web page.
std::optional<OpenedReport> reportBeside(const std::string& replay) {
    const auto read = [&](const std::string& name) {
        return readIfPossible(joinPath(folderOf(replay), name), limits::replayBytes).value_or("");
    };
    if (const std::string system = read("system.txt"); !system.empty())
        return OpenedReport{qt(read("note.txt")), qt(system), screenshotOrNull(read("screenshot.png"))};
    const std::string name = fileName(replay);
    if (!name.starts_with("report-"))
        return std::nullopt;
    const std::string stem = name.substr(0, name.find('.'));
    const QString text = qt(read(stem + ".txt"));
    return OpenedReport{text.section('\n', 0, 0), text.section('\n', 1), screenshotOrNull(read(stem + ".png"))};
}

} // namespace

std::optional<OpenedReport> OpenedReport::of(const Replay& replay, const std::string& path) {
    const BugReport& report = replay.report;
    if (report == BugReport{})
        return reportBeside(path);
    const QByteArray png = QByteArray::fromBase64(QByteArray::fromStdString(report.picture));
    return OpenedReport{qt(report.note), qt(report.system), screenshotOrNull(png.toStdString())};
}

ReportBar::ReportBar() : thumbnail(new QToolButton), words(new QPlainTextEdit) {
    thumbnail->setAccessibleName("The tester's picture");
    thumbnail->setToolTip("What the tester saw. Click to enlarge it.");
    thumbnail->setIconSize(reportThumbnail);
    connect(thumbnail, &QToolButton::clicked, this, [this] { showWholePicture(); });
    words->setAccessibleName("The tester's note");
    words->setReadOnly(true);
    words->setFixedHeight(reportThumbnail.height() + 8);
    content = rowOf({thumbnail, words});
    content->layout()->setContentsMargins(4, 4, 4, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(content);
    content->hide();
}

void ReportBar::showReport(const std::optional<OpenedReport>& report) {
    for (QDialog* enlarged : findChildren<QDialog*>())
        enlarged->close();
    content->setVisible(report.has_value());
    if (!report)
        return;
    picture = report->picture;
    thumbnail->setVisible(!picture.isNull());
    if (!picture.isNull())
        thumbnail->setIcon(
            QPixmap::fromImage(picture.scaled(reportThumbnail * 2, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    words->setPlainText((report->note.trimmed() + "\n\n" + report->system.trimmed()).trimmed());
}

void ReportBar::showWholePicture() {
    const QSize room = screen()->availableSize() * 0.9 * devicePixelRatio();
    QPixmap shown = QPixmap::fromImage(
        picture.scaled(room.boundedTo(picture.size()), Qt::KeepAspectRatio, Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatio());
    auto* label = new QLabel;
    label->setPixmap(shown);
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("What the Tester Saw");
    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(label);
    dialog->show();
}

} // namespace shotglass
