#pragma once
#include "app/editor/window/panels.h"
#include "app/project/recovery.h"

namespace shotglass {

/// Opens, saves and leaves projects, and remembers which were open with which presets.
class ProjectSession {
public:
    ProjectSession(QWidget& parent, Workspace& shared, Recovery& kept, Panels& allPanels)
        : window(parent), workspace(shared), recovery(kept), panels(allPanels) {}

    /// A folder, a preset or "stock:NAME". Empty, the last project, or the demo project on the first start.
    void openPath(const std::string& path);
    /// Asks about unsaved edits first. This and `close` give false if the user wants to stay.
    bool switchTo(const std::string& folder);
    bool close();
    void switchToDemo();
    void askForNewProject();
    void askForProject();
    /// Opens the project at its new place, with the unsaved edits.
    void followTo(const std::string& folder);
    /// The active panel's presets with what they use, or all files.
    void save(bool all);
    void showSettings();

private:
    void open(const std::string& folder);
    void openDemo();
    bool mayLeave();
    void rememberOpenPresets() const;
    void reopenPresets();

    QWidget& window;
    Workspace& workspace;
    Recovery& recovery;
    Panels& panels;
};

/// Their folders, the latest first.
QStringList recentProjects();
/// Where the editor keeps its own files.
std::string dataFolder();

} // namespace shotglass
