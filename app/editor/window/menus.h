#pragma once
#include "app/editor/window/dock_layout.h"
#include "app/editor/window/importer.h"
#include "app/editor/window/library_dock.h"
#include "app/editor/window/status_line.h"
#include <QMenuBar>

namespace shotglass {

/// Gives each command its place in a menu, and its keys.
class Menus : public QMenuBar {
public:
    Menus(QWidget& parent, Workspace& shared, Panels& allPanels);

    /// Each adds its menu at the right.
    void addFileMenu(ProjectSession& session, Importer& importer, QMenu& newMenu, StatusLine& statusLine);
    void addEditMenu(LibraryDock& library);
    void addViewAndArenaMenus();
    void addWindowMenu(DockLayout& docks, const QList<QAction*>& dockToggles);
    void addHelpMenu();

private:
    Workspace& workspace;
    Panels& panels;
};

} // namespace shotglass
