#pragma once
#include "app/editor/controls/preset_grid.h"
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>

namespace shotglass {

/// The project's presets by folder, and the stock ones.
class LibraryDock : public QDockWidget {
public:
    explicit LibraryDock(Workspace& shared);

    PresetGrid* grid;
    QLineEdit* search = new QLineEdit;
    QMenu* newMenu = new QMenu("&New", this);
    /// Duplicate, rename, delete and so on.
    QList<QAction*> presetActions;

private:
    void showSelection();
    void regroup();
    void create(const std::string& kind, const EffectEditor::Starter& starter);
    void duplicate();
    void rename();
    void moveSeveral(const std::vector<std::string>& paths);
    /// Throws if a preset there would not be in the project.
    void requireInProject(const std::string& path, const std::string& typed) const;
    /// Asks again, with what was typed, for as long as `use` throws.
    void askUntilAccepted(const QString& title, const QString& question, QString answer,
                          const std::function<void(const std::string&)>& use);
    void exportSelected();
    void showInFolder();
    void trash();

    Workspace& workspace;
};

} // namespace shotglass
