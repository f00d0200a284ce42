// What the window does with projects and files.
#include "app/editor/common/layouts.h"
#include "app/editor/common/waiting.h"
#include "app/editor/window/main_window.h"
#include "app/project/demo_project.h"
#include "app/project/files.h"
#include "core/play/replay_files.h"
#include "core/preset/project_file.h"
#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace shotglass {
namespace {

/// The nearest folder above a preset that has a project file or is a recent project; else its own.
std::string projectAround(const std::string& preset) {
    const QStringList recent = QSettings().value("recent").toStringList();
    QtHost host;
    Loader reader(host);
    for (const std::string& folder : foldersUpFrom(folderOf(preset)))
        if (recent.contains(qt(folder)) ||
            reader.document(joinPath(folder, ProjectFile::standardName))["kind"] == ProjectFile::kind)
            return folder;
    return folderOf(preset);
}

/// A value that is still being typed counts as entered.
void finishTyping() {
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field && field->isModified())
        field->clearFocus();
}

void showFailure(QWidget* parent, const QString& title, const Error& error) {
    QMessageBox box(QMessageBox::Critical, title, "", QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(error.what());
    box.exec();
}

} // namespace

void MainWindow::openPath(const std::string& path) {
    const std::string given = path.empty() ? "" : absolutePath(path);
    const std::string last = utf8(QSettings().value("recent").toStringList().value(0));
    if (!given.empty() && !isStock(given))
        openProject(isFolder(given) ? given : projectAround(given));
    else if (isFolder(last))
        openProject(last);
    else
        openDemo();
    if (!given.empty() && !isFolder(given))
        showPresets({given}, "");
}

void MainWindow::openProject(const std::string& folder) {
    if (!isFolder(folder))
        return showStatus(qt(folder) + " is no longer there.", true);
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->close();
    rememberOpenPresets();
    workspace.project.open(
        waitFor(this, "Reading " + qt(folder) + "…", [&] { return scanFolder(absolutePath(folder)); }));
    reopenPresets();
    workspace.select(activePanel()->subject.paths());
    QSettings settings;
    QStringList recent = settings.value("recent").toStringList();
    recent.removeAll(qt(workspace.project.root()));
    recent.prepend(qt(workspace.project.root()));
    settings.setValue("recent", recent.mid(0, 8));
}

void MainWindow::rememberOpenPresets() const {
    if (workspace.project.root().empty())
        return;
    QStringList paths;
    for (const Panel* panel : panels)
        paths << qt(panel->subject.path());
    QSettings settings;
    QVariantMap byProject = settings.value("openPresets").toMap();
    byProject[qt(workspace.project.root())] = paths;
    const QStringList recent = settings.value("recent").toStringList();
    byProject.removeIf([&](QVariantMap::iterator entry) { return !recent.contains(entry.key()); });
    settings.setValue("openPresets", byProject);
}

void MainWindow::reopenPresets() {
    for (const QString& remembered :
         QSettings().value("openPresets").toMap().value(qt(workspace.project.root())).toStringList()) {
        const std::string path = utf8(remembered);
        // A panel that showed stock for want of anything else should find what the project has gained since.
        if (isStock(path) && !workspace.project.presets(workspace.project.loader.document(path)["kind"].text()).empty())
            continue;
        if (Panel* panel = panelFor(workspace.project.loader.document(path)["kind"].text()))
            panel->subject.select({path});
    }
}

void MainWindow::openDemo() {
    const std::string folder = utf8(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) + "/Demo";
    if (listFolder(folder).files.empty())
        workspace.attempt([&] { writeDemoProject(folder); });
    if (isFolder(folder))
        openProject(folder);
    else
        workspace.project.open(folder);
}

void MainWindow::askForProject(bool isNew) {
    const std::string folder =
        utf8(isNew ? QFileDialog::getSaveFileName(this, "New Project: Name Its Folder", QDir::homePath() + "/My Game",
                                                  "", nullptr, QFileDialog::DontConfirmOverwrite)
                   : QFileDialog::getExistingDirectory(this, "Open a Project's Folder",
                                                       qt(folderOf(workspace.project.root()))));
    if (!folder.empty() && mayLeaveProject() && workspace.attempt([&] { makeFolder(folder); }))
        openProject(folder);
}

bool MainWindow::mayLeaveProject() {
    finishTyping();
    const std::vector<std::string> unsaved = workspace.project.modified();
    if (unsaved.empty())
        return true;
    QMessageBox box(QMessageBox::Question, "Unsaved Edits", "",
                    QMessageBox::SaveAll | QMessageBox::Discard | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText("Save the changes to these files?\n\n" + fileList(workspace.project, unsaved));
    const int answer = box.exec();
    if (answer == QMessageBox::SaveAll)
        save(true);
    return answer == QMessageBox::Discard || (answer == QMessageBox::SaveAll && workspace.project.modified().empty());
}

void MainWindow::save(bool all) {
    finishTyping();
    Project& project = workspace.project;
    const std::size_t before = project.modified().size();
    std::vector<std::string> paths = activePanel()->subject.paths();
    paths.insert(paths.end(), {workspace.focus(), workspace.projectFile()});
    workspace.encodePaintedImages(this);
    try {
        if (all)
            project.saveAll();
        else
            project.save(paths);
    } catch (const Error& error) {
        return showFailure(this, "Not Saved: Your Edits Are Still Open", error);
    }
    recovery.flush();
    const std::size_t left = project.modified().size();
    showStatus("Saved " + counted(before - std::min(before, left), "file") + "." +
                   (left > 0 ? " Save All (Ctrl+Shift+S) saves " + counted(left, "other") + "." : ""),
               false);
}

void MainWindow::playReplay(const std::string& file) {
    workspace.attempt([&] {
        Loader& loader = workspace.project.loader;
        loader.forget(file);
        const auto replay = loader.require(file, Replay::kind)->as<Replay>();
        std::vector<std::string> arenas = workspace.available(Arena::kind);
        // Of those that fit equally well, the one that is showing.
        std::stable_partition(arenas.begin(), arenas.end(),
                              [&](const std::string& each) { return each == panelFor(Arena::kind)->subject.path(); });
        const std::string arena = arenaOf(*replay, loader, arenas);
        if (arena.empty())
            throw Error(file, "was recorded in an arena that is not in this project, or has changed since; open its "
                              "project, or choose Testing > Play a Replay's Inputs Anyway");
        showPresets({arena}, "");
        panelFor(Arena::kind)->openFile(file);
    });
}

void MainWindow::showProjectSettings() {
    if (!workspace.editProjectFile("Add project file", [](Draft&, const std::string&) {}))
        return;
    if (!workspace.load(workspace.projectFile())->as<ProjectFile>())
        return showStatus("The project file cannot be read; see Problems.", true);
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Backdrops and Export Jobs");
    dialog->resize(420, 520);
    auto* subject = new Subject(workspace, ProjectFile::kind);
    (new QVBoxLayout(dialog))->addWidget(new Inspector(*subject));
    subject->setParent(dialog);
    connect(&workspace.project, &Project::changed, dialog, [this, dialog] {
        if (workspace.project.presets(ProjectFile::kind).empty())
            dialog->close();
    });
    dialog->show();
}

} // namespace shotglass
