#pragma once
#include "app/editor/window/panels.h"
#include <QMenu>

namespace shotglass {

/// Undo and redo, which say what they did and bring it into view.
class UndoCommands : public QObject {
public:
    /// Adds both to a menu, which then owns this.
    UndoCommands(QWidget& parent, QMenu& menu, Workspace& shared, Panels& allPanels);

private:
    bool mayUndo();
    void undo();
    void redo();
    /// Shows one of some changed files, unless a panel already does.
    void bringIntoView(const std::vector<std::string>& files);

    QWidget& window;
    Workspace& workspace;
    History& history;
    Panels& panels;
};

} // namespace shotglass
