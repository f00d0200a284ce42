#pragma once
#include "app/editor/common/workspace.h"
#include <QAction>

namespace shotglass {

/// The switch that saves each edit and runs the project's jobs for game engines, so that a running game can follow.
class LiveLink : public QAction {
public:
    LiveLink(Workspace& shared, QWidget* parent);

    /// Shows while it is on, so that nobody forgets that edits are being saved.
    QWidget* makeIndicator();

private:
    void noteChange(const PathSet& paths);
    void send();
    std::vector<ExportJob> engineJobs() const;

    Workspace& workspace;
    QWidget* window;
    QTimer sendTimer;
    std::string root; ///< Of the project for which it was turned on.
    bool isSaving = false;
    bool isExporting = false;
    bool hasUnsentChanges = false;
};

} // namespace shotglass
