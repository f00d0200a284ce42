#pragma once
#include "app/editor/window/panels.h"
#include "app/editor/window/problems_dock.h"
#include <QMainWindow>

namespace shotglass {

/// Where the window and its docks are.
class DockLayout {
public:
    DockLayout(QMainWindow& arranged, Panels& allPanels, QDockWidget& libraryDock, ProblemsDock& problemsDock);

    /// Where it was last time, as far as the screen allows.
    void placeWindow();
    void reset();
    void restore();
    void remember() const;
    /// Gives the active panel all the room beside the Library, or brings the others back.
    void toggleEnlarged();
    void toggleFloating();

private:
    void makeRoomForProblems();

    QMainWindow& window;
    Panels& panels;
    QDockWidget& library;
    ProblemsDock& problems;
    QByteArray beforeEnlarging; ///< Empty unless a panel is enlarged.
};

} // namespace shotglass
