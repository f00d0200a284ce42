#include "app/editor/window/live_link.h"
#include "app/editor/window/exporting.h"
#include "app/export/export_run.h"
#include <QScopedValueRollback>
#include <QTime>
#include <QToolButton>

namespace shotglass {

LiveLink::LiveLink(Workspace& shared, QWidget* parent)
    : QAction("Live Lin&k", parent), workspace(shared), window(parent) {
    // Long enough to join the steps of a drag.
    constexpr int milliseconds = 100;
    setCheckable(true);
    setShortcut(QKeySequence("Shift+F7"));
    setToolTip("Saves each edit, and exports it to your running game.");
    sendTimer.setSingleShot(true);
    sendTimer.setInterval(milliseconds);
    connect(&sendTimer, &QTimer::timeout, this, [this] { send(); });
    connect(&workspace.project, &Project::changed, this, [this](const PathSet& paths) { noteChange(paths); });
    connect(this, &QAction::toggled, this, [this](bool isOn) {
        root = workspace.project.root();
        if (isOn)
            send();
        else
            Q_EMIT workspace.said("Live Link is off.");
    });
}

QWidget* LiveLink::makeIndicator() {
    auto* button = new QToolButton;
    button->setText("Live Link: saving each edit  ×");
    button->setAccessibleName("Turn Live Link off");
    button->setProperty("role", "notice");
    button->hide();
    connect(button, &QToolButton::clicked, this, &QAction::toggle);
    connect(this, &QAction::toggled, button, &QWidget::setVisible);
    return button;
}

void LiveLink::noteChange(const PathSet& paths) {
    if (!isChecked() || isSaving || paths.empty())
        return;
    hasUnsentChanges = true;
    if (!sendTimer.isActive())
        sendTimer.start();
}

std::vector<ExportJob> LiveLink::engineJobs() const {
    std::vector<ExportJob> jobs = listedJobs(workspace.project.loader, workspace.projectFile());
    std::erase_if(jobs, [](const ExportJob& job) { return !job.isForEngine(); });
    return jobs;
}

void LiveLink::send() {
    // Nobody has agreed to the saving of another project's edits.
    if (root != workspace.project.root())
        setChecked(false);
    if (!isChecked() || isExporting)
        return;
    hasUnsentChanges = false;
    {
        const QScopedValueRollback saving(isSaving, true);
        if (!saveForExport(workspace, window))
            return;
    }
    const std::vector<ExportJob> jobs = engineJobs();
    if (jobs.empty()) {
        Q_EMIT workspace.said("Live Link saves each edit, which a C++ game follows. "
                              "For any other engine, tick \"Keep as a job\" in File > Export.");
        return;
    }
    const ExportOptions options{.projectFile = workspace.projectFile()};
    const auto exportAll = [jobs, options, &drawer = workspace.exporter] {
        QtHost host;
        Loader loader(host);
        const auto draw = [&drawer](const DrawList& list) { return drawer.draw(list); };
        ExportRun run(loader, jobs, draw, options);
        while (run.step()) {
        }
        return run.commit();
    };
    isExporting = true;
    workspace.exporter.run(this, exportAll, [this](const auto& outcome) {
        isExporting = false;
        try {
            outcome.get();
            Q_EMIT workspace.said("Live Link: exported at " + QTime::currentTime().toString());
        } catch (const std::exception& error) {
            Q_EMIT workspace.complained("Live Link: the game keeps the last export. " + qt(explanationOf(error)));
        }
        if (hasUnsentChanges)
            send();
    });
}

} // namespace shotglass
