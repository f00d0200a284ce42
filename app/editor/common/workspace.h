#pragma once
#include "app/editor/common/image_choice.h"
#include "app/editor/common/thumbnails.h"
#include "app/project/image_queue.h"
#include "app/project/qt_text.h"
#include "core/authoring/readability/readability.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// It includes both ends.
struct TickRange {
    int first = 0;
    int last = 0;

    bool operator==(const TickRange&) const = default;
};

struct WatchedReplay {
    std::string file;
    bool isChecked = true; ///< False if its inputs are played anyway.
};

/// What all parts of the editor share, and how they reach each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const std::vector<EffectEditor>& table);

    /// A kind that is not an effect gets an empty one.
    const EffectEditor& editorOf(const Kind& kind) const { return findEditor(editors, kind); }

    /// Runs `work`, and shows its error to the user if it throws one.
    bool attempt(const std::function<void()>& work);
    bool edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture = 0);
    LoadedPtr load(const std::string& path) { return project.loader.load(path); }
    /// Loads a preset, reduced to what a preview can afford.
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
    /// The one that the arena tries out; empty if there is none.
    std::string firstSelected() const { return selected.empty() ? "" : selected.front(); }
    /// Shows a preset that `holder` refers to. If it is stock and gets edited, the holder will use the copy.
    void showFrom(const std::string& holder, const std::string& target);
    /// The holder of a selected stock preset that was shown so; else empty.
    std::string holderOf(const std::string& stock) const { return stock == openedStock ? openedFrom : ""; }

    /// All that moves does so on one `frameDue`, so that the window is composed once a frame.
    void wantFrames(const QObject* listener, bool wanted);

    /// The palette that every viewport is snapped to; empty for none.
    const std::string& snapPalette() const { return palette; }
    void snapTo(const std::string& path);
    /// The share of a viewport's width, from the left, that keeps its true colours.
    double snapSplit() const { return isSplit ? 0.5 : 0; }
    void toggleSnapSplit();
    /// The rank at which patterns are previewed.
    double patternRank() const { return rank; }
    void setPatternRank(double wanted) { rank = wanted; }
    /// As the Problems dock last found them.
    const std::vector<ReadabilityWarning>& readability() const { return warnings; }
    void setReadability(std::vector<ReadabilityWarning> found);
    /// What the export dialog starts with.
    const ExportJob& lastExport() const { return exported; }
    void rememberExport(const ExportJob& job);

    const std::vector<EffectEditor>& editors;
    Project project;
    Previews previews;
    Offscreen offscreen;
    Offscreen exporter; ///< Apart from the other, so that previews go on during an export.
    Thumbnails thumbnails{project, editors, previews, offscreen};
    ImageChoice imageChoice{*this};

Q_SIGNALS:
    /// Asks the panel for their kind to show presets, and the field at a pointer.
    void showRequested(const std::vector<std::string>& paths, const std::string& pointer = "");
    /// Asks for the export dialog.
    void exportRequested(const std::vector<std::string>& paths, std::optional<TickRange> ticks = {});
    /// This and `said` show a message in the status bar.
    void complained(const QString& message);
    void said(const QString& message);
    /// About what is under the cursor.
    void hinted(const QString& hint);
    /// What the arena costs to run.
    void metered(const QString& reading);
    /// An edit has worked.
    void edited();
    void selectionChanged();
    void snapChanged();
    void readabilityChanged();
    void frameDue();

private:
    ImageQueue images{project};
    std::vector<std::string> selected;
    std::string openedStock;
    std::string openedFrom;
    std::set<const QObject*> frameListeners;
    QTimer frameTimer;
    std::string palette;
    bool isSplit = false;
    double rank = 0.5;
    std::vector<ReadabilityWarning> warnings;
    ExportJob exported;
};

/// The first few of some files, a line each, for a question to the user.
QString fileList(const Project& project, const std::vector<std::string>& paths, std::size_t mostLines = 10);

} // namespace shotglass
