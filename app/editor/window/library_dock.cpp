#include "app/editor/window/library_dock.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/preset_button.h"
#include "app/project/files.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include <QDesktopServices>
#include <QInputDialog>
#include <QScopeGuard>
#include <QUrl>

namespace shotglass {

LibraryDock::LibraryDock(Workspace& shared) : QDockWidget("Library"), grid(new PresetGrid(shared)), workspace(shared) {
    setObjectName("Library");
    search->setPlaceholderText("Search");
    search->setAccessibleName("Search the library");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, grid, &PresetGrid::search);
    grid->setSelectionMode(QAbstractItemView::ExtendedSelection);
    grid->setProperty("role", "list");
    grid->setDragEnabled(true);
    grid->picked = [this] { Q_EMIT workspace.showRequested(grid->selectedPaths()); };

    for (const std::string& kind : effectKinds()) {
        const QString title = qt(kind).left(1).toUpper() + qt(kind).mid(1);
        const std::vector<EffectEditor::Starter>& starters = workspace.editorOf(*findKind(kind)).starters;
        if (starters.empty())
            newMenu->addAction(title, [this, kind] { create(kind, {}); });
        QMenu* choices = starters.empty() ? nullptr : newMenu->addMenu(title);
        for (const EffectEditor::Starter& starter : starters) {
            if (starter.startsGroup)
                choices->addSeparator();
            choices->addAction(starter.text, [this, kind, &starter] { create(kind, starter); });
        }
    }
    newMenu->addSeparator();
    for (const EffectEditor& effect : workspace.editors)
        for (const EffectEditor::Command& command : effect.newCommands)
            newMenu->addAction(command.text, command.keys, [this, &command] { command.run(workspace, window()); });
    QToolButton* add = iconButton("add", "New preset", {});
    add->setMenu(newMenu);
    add->setPopupMode(QToolButton::InstantPopup);

    const auto offer = [this](const QString& text, const QKeySequence& keys, void (LibraryDock::*act)()) {
        presetActions << grid->addAction(text, keys, this, act);
        return presetActions.back();
    };
    offer("&Duplicate", QKeySequence("Ctrl+D"), &LibraryDock::duplicate);
    offer("Re&name or Move…", Qt::Key_F2, &LibraryDock::rename);
    offer("E&xport Selected…", {}, &LibraryDock::exportSelected);
    offer("Show in &Folder", {}, &LibraryDock::showInFolder);
    offer("Move to &Trash", QKeySequence::Delete, &LibraryDock::trash)->setShortcutContext(Qt::WidgetShortcut);
    for (const EffectEditor& effect : workspace.editors)
        for (const EffectEditor::Command& command : effect.selectionCommands)
            presetActions << grid->addAction(command.text, command.keys,
                                             [this, &command] { command.run(workspace, window()); });
    grid->setContextMenuPolicy(Qt::ActionsContextMenu);

    QWidget* top = rowOf({search, add});
    top->layout()->setContentsMargins(4, 4, 4, 4);
    setWidget(columnOf({top, grid}, 0));
    connect(&workspace.project, &Project::changed, this, &LibraryDock::regroup);
    connect(&workspace.project, &Project::opened, this, [this] {
        grid->folded.clear();
        if (workspace.project.presets().empty())
            return;
        for (const std::string& kind : effectKinds())
            grid->folded.insert("Stock " + pluralTitle(kind).toLower());
    });
    connect(&workspace, &Workspace::selectionChanged, this, &LibraryDock::showSelection);
    grid->settled = [this] { showSelection(); };
}

void LibraryDock::showSelection() {
    const std::vector<std::string> selected = workspace.selection();
    grid->selectPaths(selected);
    if (selected.size() < 2)
        return;
    // Those that a search or a folded group hides are not edited unseen.
    const std::vector<std::string> highlighted = grid->selectedPaths();
    const PathSet visible(highlighted.begin(), highlighted.end());
    std::vector<std::string> kept = selected;
    std::erase_if(kept, [&](const std::string& path) { return !visible.contains(path); });
    workspace.select(kept.empty() ? std::vector{selected.front()} : kept);
}

void LibraryDock::regroup() {
    const Project& project = workspace.project;
    std::map<QString, PresetGrid::Group> groups;
    for (const std::string& path : project.presets()) {
        const std::string& kind = project.current(path).document["kind"].text();
        if (findKind(kind) && findKind(kind)->role != Kind::Role::Effect)
            continue;
        // What lies in the project's own folder is sorted by kind.
        const std::string folder = folderOf(path);
        const QString title = folder != project.root() ? qt(project.shortPath(folder)) + "/"
                              : kind.empty()           ? "Unreadable"
                                                       : pluralTitle(kind);
        groups.try_emplace(title, PresetGrid::Group{title, folder}).first->second.paths.push_back(path);
    }
    std::vector<PresetGrid::Group> all;
    all.reserve(groups.size());
    for (auto& entry : groups)
        all.push_back(std::move(entry.second));
    for (const std::string& kind : effectKinds())
        all.push_back({"Stock " + pluralTitle(kind).toLower(), "", stockPresets(kind)});
    grid->showGroups(std::move(all));
}

void LibraryDock::create(const std::string& kind, const EffectEditor::Starter& starter) {
    std::string made;
    if (workspace.edit("New " + kind, [&](Draft& draft) {
            const bool isTemplate = !starter.stock.empty() && starter.changes.empty();
            const std::string& stock = starter.stock.empty() ? findKind(kind)->starter : starter.stock;
            made = draft.create(workspace.project.folderFor(kind), isTemplate ? presetName(stock) : kind,
                                draft.document(stock), stock);
            draft.setAll(made, "", starter.changes);
        }))
        Q_EMIT workspace.showRequested({made});
}

void LibraryDock::duplicate() {
    std::vector<std::string> made;
    const bool done = workspace.edit("Duplicate", [&](Draft& draft) {
        for (const std::string& path : workspace.selection()) {
            if (hasErrors(workspace.load(path)->problems, Problem::Level::Error))
                throw Error(path, "has errors; mend it first");
            const Value document = draft.document(path);
            made.push_back(
                draft.create(isStock(path) ? workspace.project.folderFor(document["kind"].text()) : folderOf(path),
                             presetName(path), document, path));
        }
    });
    if (done)
        Q_EMIT workspace.showRequested(made);
}

void LibraryDock::requireInProject(const std::string& path, const std::string& typed) const {
    if (!path.starts_with(workspace.project.root() + "/") || workspace.project.shortPath(path).starts_with('.') ||
        fileName(path).starts_with('.'))
        throw Error(typed, "would be hidden or outside the project; choose another name");
}

void LibraryDock::askUntilAccepted(const QString& title, const QString& question, QString answer,
                                   const std::function<void(const std::string&)>& use) {
    for (QString refusal;;) {
        answer =
            QInputDialog::getText(window(), title, plainTip(question + refusal), QLineEdit::Normal, answer).trimmed();
        if (answer.isEmpty())
            return;
        try {
            return use(utf8(answer));
        } catch (const Error& error) {
            refusal = "\n\n" + qt(error.what()).remove(qt(workspace.project.root() + "/"));
            Q_EMIT workspace.complained(refusal.trimmed());
        }
    }
}

void LibraryDock::rename() {
    std::vector<std::string> paths = workspace.selection();
    if (std::ranges::any_of(paths, isStock))
        return Q_EMIT workspace.complained("A stock preset keeps its name. Duplicate it, and rename the copy.");
    if (paths.size() > 1)
        moveSeveral(paths);
    if (paths.size() != 1)
        return;
    const std::string& from = paths.front();
    askUntilAccepted("Rename or Move", "New name, or folder/name. References follow.", qt(presetName(from)),
                     [&](const std::string& name) {
                         const std::string to =
                             joinPath(name.find('/') == std::string::npos ? folderOf(from) : workspace.project.root(),
                                      name.substr(name.starts_with('/') ? 1 : 0) +
                                          fileName(from).substr(presetName(from).size()));
                         requireInProject(to, name);
                         workspace.project.move(from, to);
                     });
}

void LibraryDock::moveSeveral(const std::vector<std::string>& paths) {
    Project& project = workspace.project;
    const QString presets = counted(paths.size(), "preset");
    askUntilAccepted("Move " + presets, "The folder to move them to, or / for the project's own. References follow.",
                     "", [&](const std::string& folder) {
                         std::map<std::string, std::string> sources;
                         for (const std::string& from : paths) {
                             const std::string to =
                                 joinPath(joinPath(project.root(), folder.substr(folder.starts_with('/') ? 1 : 0)),
                                          fileName(from));
                             requireInProject(to, folder);
                             if (to != from && (project.current(to).exists() || !sources.emplace(to, from).second))
                                 throw Error(to, "is taken; rename one of them first");
                         }
                         if (sources.empty())
                             return;
                         project.history.beginMacro("Move " + presets);
                         const auto oneStep = qScopeGuard([&] { project.history.endMacro(); });
                         workspace.attempt([&] {
                             for (const auto& [to, from] : sources)
                                 project.move(from, to);
                         });
                     });
}

void LibraryDock::exportSelected() {
    if (!workspace.selection().empty())
        Q_EMIT workspace.exportRequested(workspace.selection());
}

void LibraryDock::showInFolder() {
    const std::string path = workspace.firstSelected();
    if (isStock(path))
        return Q_EMIT workspace.complained(
            "A stock preset is part of Shotglass, and has no file. Duplicate it to get one.");
    const bool hasFolder = !path.empty() && isFolder(folderOf(path));
    const QString folder = qt(hasFolder ? folderOf(path) : workspace.project.root());
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        Q_EMIT workspace.complained("No file manager could be started. The folder is " + folder);
}

void LibraryDock::trash() {
    std::vector<std::string> paths = workspace.selection();
    std::erase_if(paths, isStock);
    if (paths.empty())
        return Q_EMIT workspace.complained("Stock presets cannot be deleted.");
    std::set<std::string> users;
    for (const std::string& path : paths)
        for (const std::string& user : workspace.project.usersOf(path))
            if (std::count(paths.begin(), paths.end(), user) == 0)
                users.insert(user);
    PlainMessageBox question(QMessageBox::Question, "Move to Trash",
                             fileList(workspace.project, paths) + "\nUsed by " + counted(users.size(), "other preset") +
                                 ", whose references will break. Move to the trash anyway?",
                             QMessageBox::Yes | QMessageBox::No, window());
    question.setDefaultButton(QMessageBox::No);
    if (!users.empty() && question.exec() != QMessageBox::Yes)
        return;
    if (workspace.attempt([&] { workspace.project.trash(paths); }))
        Q_EMIT workspace.said("Moved to the trash. Undo brings it back.");
}

} // namespace shotglass
