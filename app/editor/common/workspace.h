#pragma once
#include "app/editor/common/thumbnails.h"
#include "app/project/image_queue.h"
#include "app/project/qt_text.h"
#include "core/authoring/readability/readability.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// Both ends are part of it.
struct TickRange {
    int first = 0;
    int last = 0;

    bool operator==(const TickRange&) const = default;
};

/// What all parts of the editor share, and how they reach each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const std::vector<EffectEditor>& table);

    /// A kind that is not an effect gets a plain one.
    const EffectEditor& editorOf(const Kind& kind) const { return findEditor(editors, kind); }

    /// Runs `work`, and shows its error to the user if it throws one.
    bool attempt(const std::function<void()>& work);
    bool edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture = 0);
    LoadedPtr load(const std::string& path) { return project.loader.load(path); }
    /// The same within the budget of a preview.
    LoadedPtr preview(const std::string& path) { return previews.of(load(path)); }
    /// The project's presets of a kind, then the stock ones.
    std::vector<std::string> available(std::string_view kind) const;
    static QString titleOf(const std::string& path) { return qt(presetName(path)).simplified(); }
    std::string projectFile() const;
    /// Changes the project file, making it first if there is none.
    bool editProjectFile(const std::string& label, const std::function<void(Draft&, const std::string& path)>& change);
    /// Does the slow part of saving beforehand, on another thread.
    void encodePaintedImages(QWidget* window) const;
    /// Asks for an existing file; empty if the user cancels. `parent` is null when no window is active.
    std::string askForFile(QWidget* parent, const QString& title) const;

    /// The presets last chosen or edited. The Library highlights these, and an edit reaches no others.
    const std::vector<std::string>& selection() const { return selected; }
    void select(const std::vector<std::string>& paths);
    /// The first of them, which the arena tries out; empty if there is none.
    std::string focus() const { return selected.empty() ? "" : selected.front(); }
    /// All that moves does so on one `beat`, so that the window is composed once a frame.
    void wantBeat(const QObject* listener, bool wanted);

    const std::vector<EffectEditor>& editors;
    Project project;
    ImageQueue images{project};
    Previews previews;
    Offscreen offscreen;
    Offscreen exporter; ///< Apart from the other, so that previews go on during an export.
    Thumbnails thumbnails{project, editors, previews, offscreen};
    /// Every viewport is snapped to it, right of `paletteSplit` of its width.
    std::string previewPalette;
    double paletteSplit = 0;
    /// As the Problems dock last found them. `judged` tells of a change.
    std::vector<ReadabilityWarning> readability;
    /// The user's standing answer on images from outside the project: copy them, or link to them.
    std::optional<bool> copiesImages;
    /// What the export dialog last ran.
    ExportJob lastExport{.withBursts = true};
    /// Stock presets that were opened from a reference, and the preset that holds it.
    std::map<std::string, std::string> openedFrom;
    /// At which patterns are previewed.
    double patternRank = 0.5;

Q_SIGNALS:
    /// Asks the panel for their kind to show presets, and the field at a pointer.
    void showRequested(const std::vector<std::string>& paths, const std::string& pointer = "");
    /// Asks for the export dialog.
    void exportRequested(const std::vector<std::string>& paths, std::optional<TickRange> ticks = {});
    void complained(const QString& message);
    void said(const QString& message);
    /// About what is under the cursor.
    void hinted(const QString& hint);
    void metered(const QString& reading);
    /// An edit has worked.
    void edited();
    void selectionChanged();
    void previewChanged();
    void judged();
    void beat();

private:
    std::vector<std::string> selected;
    std::set<const QObject*> listeners;
    QTimer heart;
};

/// The first few of some files, a line each, for a question to the user.
QString fileList(const Project& project, const std::vector<std::string>& paths, std::size_t mostLines = 10);

} // namespace shotglass
