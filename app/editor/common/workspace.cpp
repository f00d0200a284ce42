#include "app/editor/common/workspace.h"
#include "app/editor/common/waiting.h"
#include "app/project/files.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include <QFileDialog>

namespace shotglass {

Workspace::Workspace(const std::vector<EffectEditor>& table) : editors(table) {
    frameTimer.setTimerType(Qt::PreciseTimer);
    frameTimer.setInterval(16);
    connect(&frameTimer, &QTimer::timeout, this, &Workspace::frameDue);
    connect(&project, &Project::failed, this, [this](const std::string& message) { Q_EMIT complained(qt(message)); });
    connect(&project, &Project::opened, this, [this] {
        palette.clear();
        selected.clear();
    });
    connect(&project, &Project::moved, this, [this](const std::string& from, const std::string& to) {
        if (palette == from)
            palette = to;
        std::ranges::replace(selected, from, to);
    });
}

bool Workspace::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        Q_EMIT complained(qt(error.what()).remove(qt(project.root() + "/")));
        return false;
    }
    return true;
}

bool Workspace::edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture) {
    return attempt([&] {
        project.edit(label, change, gesture);
        Q_EMIT edited();
    });
}

std::vector<std::string> Workspace::available(std::string_view kind) const {
    std::vector<std::string> paths = project.presets(kind);
    for (const std::string& path : stockPresets(kind))
        paths.push_back(path);
    return paths;
}

std::string Workspace::projectFile() const {
    const std::string standard = joinPath(project.root(), ProjectFile::standardName);
    const std::vector<std::string> existing = project.presets(ProjectFile::kind);
    return existing.empty() || project.current(standard).exists() ? standard : existing.front();
}

bool Workspace::editProjectFile(const std::string& label,
                                const std::function<void(Draft&, const std::string&)>& change) {
    return edit(label, [&](Draft& draft) {
        const std::string path = project.current(projectFile()).exists()
                                     ? projectFile()
                                     : draft.freePath(project.root(), "project", ".json");
        if (!project.current(path).exists())
            draft.put(path, {defaultDocument(ProjectFile::kind)});
        change(draft, path);
    });
}

void Workspace::encodePaintedImages(QWidget* window) const {
    std::vector<Content> painted;
    for (const std::string& path : project.modified())
        if (project.current(path).picture)
            painted.push_back(project.current(path));
    if (!painted.empty())
        waitFor(window, "Saving…", [&] { std::ranges::for_each(painted, &Content::png); });
}

std::string Workspace::askForFile(QWidget* parent, const QString& title) const {
    return utf8(QFileDialog::getOpenFileName(parent ? parent->window() : nullptr, title, qt(project.root())));
}

void Workspace::select(const std::vector<std::string>& paths) {
    if (selected == paths)
        return;
    selected = paths;
    if (std::ranges::count(paths, openedStock) == 0)
        openedStock.clear();
    Q_EMIT selectionChanged();
}

void Workspace::showFrom(const std::string& holder, const std::string& target) {
    Q_EMIT showRequested({target});
    openedStock = isStock(target) && !isStock(holder) ? target : "";
    openedFrom = holder;
}

void Workspace::snapTo(const std::string& path) {
    palette = path;
    Q_EMIT snapChanged();
}

void Workspace::toggleSnapSplit() {
    isSplit = !isSplit;
    Q_EMIT snapChanged();
}

void Workspace::setReadability(std::vector<ReadabilityWarning> found) {
    warnings = std::move(found);
    Q_EMIT readabilityChanged();
}

void Workspace::rememberExport(const ExportJob& job) {
    // Only a film has all the options, so another target leaves them as they were.
    if (job.isFilm())
        exported = job;
    exported.to = job.to;
    exported.platform = job.platform;
}

void Workspace::wantFrames(const QObject* listener, bool wanted) {
    if (wanted)
        frameListeners.insert(listener);
    else
        frameListeners.erase(listener);
    if (frameListeners.empty())
        frameTimer.stop();
    else if (!frameTimer.isActive())
        frameTimer.start();
}

QString fileList(const Project& project, const std::vector<std::string>& paths, std::size_t mostLines) {
    QStringList lines;
    for (std::size_t i = 0; i < std::min(paths.size(), mostLines); ++i)
        lines << qt(project.shortPath(paths[i]));
    if (paths.size() > mostLines)
        lines << QString("and %1 more").arg(paths.size() - mostLines);
    return lines.join('\n');
}

} // namespace shotglass
