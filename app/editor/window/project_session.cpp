#include "app/editor/window/project_session.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/waiting.h"
#include "app/project/demo_project.h"
#include "app/project/files.h"
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QStandardPaths>

namespace shotglass {
namespace {

/// The nearest folder above a preset that has a project file or is a recent project; else its own.
std::string projectAround(const std::string& preset) {
    QtHost host;
    Loader reader(host);
    for (const std::string& folder : foldersUpFrom(folderOf(preset)))
        if (recentProjects().contains(qt(folder)) ||
            reader.document(joinPath(folder, ProjectFile::standardName))["kind"] == ProjectFile::kind)
            return folder;
    return folderOf(preset);
}

/// A value that is still being typed counts as entered.
void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field && field->isModified())
        field->clearFocus();
}

} // namespace

QStringList recentProjects() {
    return QSettings().value("recent").toStringList();
}

std::string dataFolder() {
    return utf8(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

void ProjectSession::openPath(const std::string& path) {
    const std::string given = path.empty() ? "" : absolutePath(path);
    const std::string last = utf8(recentProjects().value(0));
    if (!given.empty() && !isStock(given))
        open(isFolder(given) ? given : projectAround(given));
    else if (isFolder(last))
        open(last);
    else
        openDemo();
    if (!given.empty() && !isFolder(given))
        Q_EMIT workspace.showRequested({given});
}

void ProjectSession::open(const std::string& folder) {
    if (!isFolder(folder))
        return Q_EMIT workspace.complained(qt(folder) + " is no longer there.");
    for (QDialog* dialog : window.findChildren<QDialog*>())
        dialog->close();
    rememberOpenPresets();
    workspace.project.open(
        waitFor(&window, "Reading " + qt(folder) + "…", [&] { return scanFolder(absolutePath(folder)); }));
    reopenPresets();
    workspace.select(panels.active().subject.paths());
    QStringList recent = recentProjects();
    recent.removeAll(qt(workspace.project.root()));
    recent.prepend(qt(workspace.project.root()));
    QSettings().setValue("recent", recent.mid(0, 8));
}

void ProjectSession::rememberOpenPresets() const {
    if (workspace.project.root().empty())
        return;
    QStringList paths;
    for (const Panel* panel : panels.all())
        paths << qt(panel->subject.path());
    QSettings settings;
    QVariantMap byProject = settings.value("openPresets").toMap();
    byProject[qt(workspace.project.root())] = paths;
    byProject.removeIf([](QVariantMap::iterator entry) { return !recentProjects().contains(entry.key()); });
    settings.setValue("openPresets", byProject);
}

void ProjectSession::reopenPresets() {
    for (const QString& remembered :
         QSettings().value("openPresets").toMap().value(qt(workspace.project.root())).toStringList()) {
        const std::string path = utf8(remembered);
        const std::string kind = workspace.project.loader.document(path)["kind"].text();
        // A panel that showed stock for want of anything else should find what the project has gained since.
        if (Panel* panel = panels.forKind(kind); panel && (!isStock(path) || workspace.project.presets(kind).empty()))
            panel->subject.select({path});
    }
}

void ProjectSession::openDemo() {
    const std::string folder = dataFolder() + "/Demo";
    if (listFolder(folder).files.empty())
        workspace.attempt([&] { writeDemoProject(folder); });
    if (isFolder(folder))
        open(folder);
    else
        workspace.project.open(folder);
}

bool ProjectSession::switchTo(const std::string& folder) {
    if (folder.empty() || !mayLeave())
        return false;
    open(folder);
    return true;
}

bool ProjectSession::close() {
    if (!mayLeave())
        return false;
    recovery.discardOwnEdits();
    rememberOpenPresets();
    return true;
}

void ProjectSession::switchToDemo() {
    if (mayLeave())
        openDemo();
}

void ProjectSession::askForNewProject() {
    const std::string folder =
        utf8(QFileDialog::getSaveFileName(&window, "New Project: Name Its Folder", QDir::homePath() + "/My Game", "",
                                          nullptr, QFileDialog::DontConfirmOverwrite));
    if (!folder.empty() && mayLeave() && workspace.attempt([&] { makeFolder(folder); }))
        open(folder);
}

void ProjectSession::askForProject() {
    switchTo(utf8(
        QFileDialog::getExistingDirectory(&window, "Open a Project's Folder", qt(folderOf(workspace.project.root())))));
}

void ProjectSession::followTo(const std::string& folder) {
    if (folder.empty())
        return;
    Project& project = workspace.project;
    const auto moved = [folder, old = project.root()](const std::string& path) {
        return path.starts_with(old + "/") ? folder + path.substr(old.size()) : path;
    };
    std::vector<std::string> selected = workspace.selection();
    std::ranges::transform(selected, selected.begin(), moved);
    std::map<Panel*, std::string> shown;
    for (Panel* panel : panels.all())
        shown[panel] = moved(panel->subject.path());
    const bool followed = workspace.attempt([&] {
        const std::string store = project.modified().empty() ? "" : recovery.releaseOwnEdits();
        open(folder);
        if (!store.empty())
            recovery.restore(store);
    });
    if (!followed)
        return;
    // Otherwise one undo, meant for the last edit, would take back all of them.
    project.history.clear();
    for (const auto& [panel, path] : shown)
        panel->subject.select({path});
    std::erase_if(selected, [&](const std::string& path) { return !workspace.load(path)->kind; });
    Q_EMIT workspace.showRequested(selected);
    Q_EMIT workspace.said("The project is now open in " + qt(folder) + ", with your edits. Undo starts afresh.");
}

bool ProjectSession::mayLeave() {
    finishTyping();
    const std::vector<std::string> unsaved = workspace.project.modified();
    if (unsaved.empty())
        return true;
    const int answer = PlainMessageBox(QMessageBox::Question, "Unsaved Edits",
                                       "Save the changes to these files?\n\n" + fileList(workspace.project, unsaved),
                                       QMessageBox::SaveAll | QMessageBox::Discard | QMessageBox::Cancel, &window)
                           .exec();
    if (answer == QMessageBox::SaveAll)
        save(true);
    return answer == QMessageBox::Discard || (answer == QMessageBox::SaveAll && workspace.project.modified().empty());
}

void ProjectSession::save(bool all) {
    finishTyping();
    Project& project = workspace.project;
    const std::size_t before = project.modified().size();
    std::vector<std::string> paths = panels.active().subject.paths();
    paths.insert(paths.end(), {workspace.firstSelected(), workspace.projectFile()});
    workspace.encodePaintedImages(&window);
    try {
        if (all)
            project.saveAll();
        else
            project.save(paths);
    } catch (const Error& error) {
        PlainMessageBox(QMessageBox::Critical, "Not Saved: Your Edits Are Still Open", error.what(), QMessageBox::Ok,
                        &window)
            .exec();
        return;
    }
    recovery.flush();
    const std::size_t left = project.modified().size();
    Q_EMIT workspace.said("Saved " + counted(before - std::min(before, left), "file") + "." +
                          (left > 0 ? " Save All (Ctrl+Shift+S) saves " + counted(left, "other") + "." : ""));
}

void ProjectSession::showSettings() {
    if (!workspace.editProjectFile("Add project file", [](Draft&, const std::string&) {}))
        return;
    if (!workspace.load(workspace.projectFile())->as<ProjectFile>())
        return Q_EMIT workspace.complained("The project file cannot be read; see Problems.");
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Backdrops and Export Jobs");
    dialog->resize(420, 520);
    auto* subject = new Subject(workspace, ProjectFile::kind);
    (new QVBoxLayout(dialog))->addWidget(new Inspector(*subject));
    subject->setParent(dialog);
    QObject::connect(&workspace.project, &Project::changed, dialog, [this, dialog] {
        if (workspace.project.presets(ProjectFile::kind).empty())
            dialog->close();
    });
    dialog->show();
}

} // namespace shotglass
