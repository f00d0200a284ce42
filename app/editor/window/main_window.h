#pragma once
#include "app/editor/view/panel.h"
#include "app/editor/window/banner.h"
#include "app/editor/window/library_dock.h"
#include "app/editor/window/problems_dock.h"
#include "app/editor/window/status_line.h"
#include "app/project/recovery.h"
#include <QMainWindow>

namespace shotglass {

class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// A folder, a preset or "stock:NAME". Empty, the last project, or the demo project on the first start.
    void openPath(const std::string& path);
    /// Turns the previews off, and asks whether to show them.
    void startWithoutPreviews();
    Panel* panelFor(const std::string& kind) const;

    Workspace workspace;
    Recovery recovery;
    LibraryDock* library;
    ProblemsDock* problems;
    std::vector<Panel*> panels; ///< The arena's is last.

private:
    // main_window.cpp: the docks.
    void resetLayout();
    /// Brings a panel to the front, and gives it the keys.
    void turnTo(Panel* panel);
    /// Gives a panel all the room beside the Library; called again, it brings the others back.
    void enlarge(Panel* panel);
    void showPresets(const std::vector<std::string>& paths, const std::string& pointer);
    void placeOnScreen();
    void makeRoomForProblems();
    void showStatus(const QString& message, bool isComplaint) { statusLine->tell(message, isComplaint); }
    /// Notes which panel the user turns to with a click or a key.
    void followInput(QWidget* widget);
    void updateTitle();
    /// The panel that the user is working in.
    Panel* activePanel() const;
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

    // menus.cpp
    void buildMenus();
    void buildFileMenu();
    void buildViewMenu();
    void fillPanelMenu(QMenu& menu, Panel& panel);

    // file_commands.cpp
    void openProject(const std::string& folder);
    void rememberOpenPresets() const;
    void reopenPresets();
    void openDemo();
    void askForProject(bool isNew);
    /// Asks about unsaved edits; false if the user wants to stay.
    bool mayLeaveProject();
    void save(bool all);
    void playReplay(const std::string& file);
    void showProjectSettings();

    // undoing.cpp
    void undo();
    /// One step back for -1, and one forward for 1.
    void stepHistory(int way);
    /// Shows one of some changed files, unless a panel already does.
    void bringIntoView(const std::vector<std::string>& files);

    // importing.cpp
    void askForImport();
    void takeFile(const std::string& file, const std::string& preferredKind);
    void importArt(const std::string& file, const std::string& kind);
    /// Takes what is dropped on the window.
    bool eventFilter(QObject* watched, QEvent* event) override;

    // questions.cpp
    std::optional<Question> nextQuestion();
    Question aboutLostFolder();
    Question aboutOrphan(const Recovery::Orphan& orphan);
    std::string askForNewPlace(const std::string& oldFolder);
    /// Opens the project at its new place, with the unsaved edits.
    void followProject(const std::string& folder);
    void askToDiscard(const std::string& store, const std::vector<std::string>& paths);

    StatusLine* statusLine;
    QByteArray layoutBeforeEnlarging;
    bool layoutRestored = false;
    bool asksAboutPreviews = false;
    Banner* banner;
    Panel* lastUsed = nullptr;
    Panel* enlarged = nullptr;
};

/// Runs the editor until its window closes. An Application must exist.
int runEditor(const std::string& path);

} // namespace shotglass
