#include "app/editor/window/undo_commands.h"
#include "app/editor/common/layouts.h"
#include "app/editor/window/command_palette.h"
#include <QPushButton>

namespace shotglass {

UndoCommands::UndoCommands(QWidget& parent, QMenu& menu, Workspace& shared, Panels& allPanels)
    : QObject(&menu), window(parent), workspace(shared), history(shared.project.history), panels(allPanels) {
    const auto offer = [&](QAction* action, const QString& name, void (UndoCommands::*run)()) {
        // Qt keeps the action's label and state up to date, but must not take the step itself.
        disconnect(action, &QAction::triggered, nullptr, nullptr);
        connect(action, &QAction::triggered, this, run);
        setListedName(*action, name);
        menu.addAction(action);
        return action;
    };
    offer(history.createUndoAction(this, "&Undo"), "Undo", &UndoCommands::undo)->setShortcut(QKeySequence::Undo);
    offer(history.createRedoAction(this, "&Redo"), "Redo", &UndoCommands::redo)
        ->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
}

bool UndoCommands::mayUndo() {
    const std::vector<std::string> reloaded = history.reloadedByLastStep();
    if (reloaded.empty())
        return true;
    PlainMessageBox box(
        QMessageBox::Question, "Undo Another Program's Change?",
        "The last step was not yours: another program, such as Git, changed these files.\n\n" +
            fileList(workspace.project, reloaded) +
            "\n\nUndo brings back what they held before, and saving would then write that over the change.",
        QMessageBox::Cancel, &window);
    const QPushButton* takeBack = box.addButton("Take It Back", QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    const int stepAskedAbout = history.index();
    box.exec();
    return box.clickedButton() == takeBack && history.index() == stepAskedAbout;
}

void UndoCommands::undo() {
    if (!mayUndo())
        return;
    const std::vector<std::string> files = history.filesOfStep(history.index() - 1);
    // Said first, so that the complaint of a step that fails replaces it.
    Q_EMIT workspace.said("Undone: " + history.undoText());
    history.undo();
    bringIntoView(files);
}

void UndoCommands::redo() {
    const std::vector<std::string> files = history.filesOfStep(history.index());
    Q_EMIT workspace.said("Redone: " + history.redoText());
    history.redo();
    bringIntoView(files);
}

void UndoCommands::bringIntoView(const std::vector<std::string>& files) {
    std::vector<std::string> presets;
    for (const std::string& file : files) {
        const auto showsIt = [&](const Panel* panel) {
            // The arena uses nearly everything, and shows little of each.
            const bool isPart = panel != &panels.arena() && panel->subject.loaded().uses.contains(file);
            return panel->isAwake() && (isPart || std::ranges::count(panel->subject.paths(), file) > 0);
        };
        if (std::ranges::any_of(panels.all(), showsIt))
            return;
        const Content& content = workspace.project.current(file);
        const std::vector<std::string> shownIn = content.picture ? workspace.project.usersOf(file) : std::vector{file};
        for (const std::string& path : shownIn)
            if (panels.forKind(workspace.project.current(path).document["kind"].text()))
                presets.push_back(path);
    }
    if (!presets.empty())
        Q_EMIT workspace.showRequested({presets.front()});
}

} // namespace shotglass
