#include "app/editor/common/workspace.h"
#include "app/editor/common/waiting.h"
#include "app/project/files.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"
#include <QFileDialog>

namespace shotglass {

Workspace::Workspace(const std::vector<EffectEditor>& table) : editors(table) {
    heart.setTimerType(Qt::PreciseTimer);
    heart.setInterval(16);
    connect(&heart, &QTimer::timeout, this, &Workspace::beat);
    connect(&project, &Project::failed, this, [this](const std::string& message) { Q_EMIT complained(qt(message)); });
    connect(&project, &Project::opened, this, [this] {
        previewPalette.clear();
        selected.clear();
    });
    connect(&project, &Project::moved, this, [this](const std::string& from, const std::string& to) {
        if (previewPalette == from)
            previewPalette = to;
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
    std::erase_if(openedFrom, [&](const auto& entry) { return std::ranges::count(paths, entry.first) == 0; });
    Q_EMIT selectionChanged();
}

void Workspace::wantBeat(const QObject* listener, bool wanted) {
    if (wanted)
        listeners.insert(listener);
    else
        listeners.erase(listener);
    if (listeners.empty())
        heart.stop();
    else if (!heart.isActive())
        heart.start();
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
