#include "app/editor/window/importer.h"
#include "app/editor/common/waiting.h"
#include "app/editor/controls/preset_grid.h"
#include "app/project/files.h"
#include "app/project/import.h"
#include "app/project/numbered_files.h"
#include "core/base/text.h"
#include "core/bullet/ramp.h"
#include "core/palette/palette.h"
#include "core/sheet/sheet_grid.h"
#include "core/sprite/font.h"
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMimeData>

namespace shotglass {

Importer::Importer(QWidget& target, Workspace& shared, Panels& allPanels, ProjectSession& openSession)
    : window(target), workspace(shared), panels(allPanels), session(openSession) {
    std::vector<QWidget*> dropTargets(panels.all().begin(), panels.all().end());
    dropTargets.push_back(&window);
    for (QWidget* each : dropTargets) {
        each->setAcceptDrops(true);
        each->installEventFilter(this);
    }
}

/// `read` gets a loader of its own, since the project's belongs to the window's thread.
template <class Read>
auto Importer::readInBackground(const std::string& file, Read read) {
    return waitFor(&window, "Reading " + qt(fileName(file)) + "…", [&] {
        Loader reader(workspace.project.host);
        return read(reader);
    });
}

/// None, with a complaint, if it is no artist's file.
std::vector<std::string> Importer::kindsOfArt(const std::string& file) {
    std::vector<std::string> kinds;
    workspace.attempt(
        [&] { kinds = readInBackground(file, [&](Loader& reader) { return importableKinds(reader, file); }); });
    return kinds;
}

/// A sheet that comes with its pages, or a run of frames, is one import, unless each image is wanted for itself.
std::vector<std::string> Importer::filesToImport(const QStringList& given, const std::string& kind) {
    std::vector<std::string> files;
    for (const QString& file : given)
        files.push_back(absolutePath(utf8(file)));
    if (files.size() < 2 || kind == Palette::kind || kind == Ramp::kind || kind == Font::kind)
        return files;
    workspace.attempt([&] {
        files = readInBackground(files.front(), [&](Loader& reader) { return withoutPartsOfOthers(reader, files); });
    });
    return files;
}

void Importer::askForFiles() {
    const QStringList chosen = QFileDialog::getOpenFileNames(
        &window, "Import Images, Sheets, Fonts, Palettes or Gradients", qt(workspace.project.root()));
    const std::string usualKind = panels.active().subject.kind().name;
    for (const std::string& file : filesToImport(chosen, usualKind)) {
        if (isPresetFile(workspace.project.host, file)) {
            takeFile(file, "");
            continue;
        }
        QStringList kinds;
        for (const std::string& kind : kindsOfArt(file))
            kinds << qt(kind);
        bool accepted = !kinds.isEmpty();
        const int usual = static_cast<int>(std::max<qsizetype>(0, kinds.indexOf(qt(usualKind))));
        const QString kind = kinds.size() < 2 ? kinds.value(0)
                                              : QInputDialog::getItem(&window, "Import " + qt(fileName(file)),
                                                                      "Import as", kinds, usual, false, &accepted);
        if (accepted)
            importArt(file, utf8(kind));
    }
}

void Importer::takeFile(const std::string& file, const std::string& preferredKind) {
    Project& project = workspace.project;
    if (isFolder(file) && !holdsOnlyARun(file))
        return void(session.switchTo(file));
    if (!project.current(file).document.isNull())
        return Q_EMIT workspace.showRequested({file});
    if (!isPresetFile(project.host, file)) {
        if (const std::vector<std::string> kinds = kindsOfArt(file); !kinds.empty())
            importArt(file, std::ranges::count(kinds, preferredKind) > 0 ? preferredKind : kinds.front());
        return;
    }
    Loader reader(project.host);
    if (isRecording(reader.document(file)))
        return panels.playReplay(file);
    std::string made;
    const bool done = workspace.edit("Import " + fileName(file), [&](Draft& draft) {
        const LoadedPtr preset = reader.require(file);
        if (!preset->kind->scene)
            throw Error(file, "is not an effect, so it cannot be imported");
        made = draft.create(project.folderFor(preset->kind->name), presetName(file), preset->document, file);
    });
    if (!done)
        return;
    Q_EMIT workspace.showRequested({made});
    Q_EMIT workspace.said("Imported as " + qt(project.shortPath(made)));
}

void Importer::importArt(const std::string& file, const std::string& kind) {
    const std::string folder = workspace.project.folderFor(kind);
    const std::string beside = joinPath(folder, "imported.json");
    std::vector<Imported> presets;
    if (!workspace.attempt([&] {
            presets = readInBackground(file, [&](Loader& reader) { return importFile(reader, file, kind, beside); });
        }))
        return;
    std::vector<std::string> warnings;
    for (Imported& preset : presets) {
        warnings.insert(warnings.end(), preset.warnings.begin(), preset.warnings.end());
        for (const Link& link : linksOf(preset.document)) {
            if (isStock(link.target))
                continue;
            const std::string image = workspace.imageChoice.place(&window, resolvePath(beside, link.target));
            if (image.empty())
                return;
            preset.document = preset.document.with(link.pointer, referenceTo(beside, image));
        }
    }
    std::vector<std::string> made;
    const bool done = workspace.edit("Import " + fileName(file), [&](Draft& draft) {
        for (const Imported& preset : presets)
            made.push_back(draft.create(folder, preset.name, preset.document, beside));
    });
    if (!done)
        return;
    Q_EMIT workspace.showRequested({made.front()});
    // A grid is a guess, so the artist is shown it.
    if (memberOf(presets.front().document, &SheetGrid::grid).point() != Vec2(0))
        panels.forKind(kind)->showViewNamed("Sheet");
    QString said = "Imported as " + qt(workspace.project.shortPath(made.front()));
    if (made.size() > 1)
        said += " and " + counted(made.size() - 1, "other") + " beside it";
    Q_EMIT workspace.said(warnings.empty() ? said : said + ": " + qt(join(warnings, "; ")) + ".");
}

bool Importer::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QList<QUrl> urls = drop->mimeData()->urls();
    const std::vector<std::string> presets = draggedPresets(*drop->mimeData());
    if (presets.empty() && (urls.isEmpty() || !urls.front().isLocalFile()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::DragEnter)
        return true;
    const auto* panel = qobject_cast<Panel*>(watched);
    std::string kind;
    if (const EffectEditor* effect = panel ? &panel->subject.editor() : nullptr)
        kind = effect->importsAs.empty() ? effect->kind : effect->importsAs;
    // Later, so that a question to the user does not hold up the program that the file came from.
    QTimer::singleShot(0, this, [=, this] {
        Q_EMIT workspace.showRequested(presets);
        QStringList dropped;
        for (const QUrl& url : urls)
            dropped << url.toLocalFile();
        for (const std::string& file : filesToImport(dropped, kind))
            takeFile(file, kind);
    });
    return true;
}

} // namespace shotglass
