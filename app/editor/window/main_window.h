#pragma once
#include "app/editor/window/dock_layout.h"
#include "app/editor/window/importer.h"
#include "app/editor/window/library_dock.h"
#include "app/editor/window/recovery_questions.h"

namespace shotglass {

/// Owns the parts of the editor, and joins them.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workspace workspace;
    Recovery recovery;
    LibraryDock* const library = new LibraryDock(workspace);
    ProblemsDock* const problems = new ProblemsDock(workspace);
    Panels panels{workspace};
    ProjectSession session{*this, workspace, recovery, panels};
    RecoveryQuestions questions{workspace, recovery, session};

private:
    void showPresets(const std::vector<std::string>& paths, const std::string& pointer);
    bool focusNextPrevChild(bool next) override;
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    DockLayout docks{*this, panels, *library, *problems};
    Importer importer{*this, workspace, panels, session};
    bool hasBeenShown = false;
};

/// Runs the editor until its window closes. An Application must exist.
int runEditor(const std::string& path);

} // namespace shotglass
