#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/view/panel.h"
#include "app/editor/window/export_form.h"
#include "app/editor/window/export_preview.h"
#include "app/editor/window/export_rehearsal.h"
#include "app/export/effects/effect_export.h"
#include "app/export/jobs.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "core/arena/arena.h"
#include "core/base/text.h"
#include "core/fields/declare.h"
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace shotglass {
namespace {

QStringList targetTitles() {
    QStringList titles;
    for (const Target& each : targets())
        titles << qt(each.title);
    return titles;
}

QString dimensionsText(Int2 size) {
    return QString("%1×%2").arg(size.x).arg(size.y);
}

QString pagesText(const ExportPreview::Forecast& forecast) {
    Int2 largest(0);
    for (const Int2 page : forecast.pages)
        largest = glm::max(largest, page);
    if (forecast.pages.size() > 1)
        return ", on " + counted(forecast.pages.size(), "page") + " of up to " + dimensionsText(largest);
    if (forecast.pages.empty())
        return "";
    return (forecast.distinctFrames > 0 ? ", on a page of " : ", on a sheet of ") + dimensionsText(largest);
}

QString fileSizeText(double bytes) {
    if (bytes < 999'500)
        return QString("%1 KB").arg(std::max(1, qRound(bytes / 1e3)));
    return QString("%1 MB").arg(bytes / 1e6, 0, 'f', bytes < 1e7 ? 1 : 0);
}

QString resultText(const ExportPreview::Forecast& forecast) {
    const QString frames = counted(forecast.frames, "frame");
    if (forecast.isMeasuring)
        return frames + ", being trimmed…";
    const bool hasEquals = forecast.distinctFrames > 0 && forecast.distinctFrames < forecast.frames;
    return frames + " of " + dimensionsText(forecast.frameSize) +
           (hasEquals ? QString(", stored as %1").arg(forecast.distinctFrames) : "") + pagesText(forecast) +
           (forecast.bytes > 0 ? ", about " + fileSizeText(forecast.bytes) : "") + ".";
}

QString adviceOn(const Loaded& preset, const ExportJob& job) {
    QString advice = qt(exportOf(preset).advice(preset, job));
    if (exportOf(preset).played && job.isFilmOfEach())
        advice += " Drag over the picture to crop it.";
    if (!job.palette.empty())
        advice += " Every frame is snapped to " + Workspace::titleOf(job.palette) + ".";
    else if (job.isClearGif())
        advice += " A GIF's pixels are either clear or opaque, so faint light is lost; a sheet keeps it.";
    return advice.trimmed();
}

/// The replay that the arena's panel shows, if that is the one preset.
std::optional<WatchedReplay> replayWatchedIn(const QWidget* parent, const std::vector<std::string>& presets) {
    for (const Panel* panel : parent->window()->findChildren<Panel*>())
        if (panel->shows(Arena::kind) && panel->view() && presets == std::vector{panel->subject.path()})
            return panel->view()->watchedReplay();
    return std::nullopt;
}

class ExportDialog : public QDialog {
public:
    ExportDialog(Workspace& shared, QWidget* parent, std::vector<std::string> chosen, ExportTarget first,
                 std::optional<TickRange> ticks)
        : QDialog(parent), workspace(shared), asked(std::move(chosen)), selection(asked),
          scope(choiceBox({selectionTitle(), "The whole project"})),
          form(new ExportForm(shared, asked, ticks, replayWatchedIn(parent, asked))) {
        setWindowTitle("Export");
        setAttribute(Qt::WA_DeleteOnClose);
        target->setCurrentIndex(static_cast<int>(first));
        start->setText(workspace.project.modified().empty() ? "Export" : "Save All and Export");
        arrange();

        form->edited = [this] { plan(); };
        preview->foreseen = [this](const ExportPreview::Forecast& forecast) { showForecast(forecast); };
        preview->refused = [this](const std::string& reason) { refuse(form->withLabels(reason)); };
        rehearsal.found = [this](const Problems& found) {
            forewarnings = found;
            showWarnings();
        };
        for (QComboBox* box : {scope, target})
            connect(box, &QComboBox::currentIndexChanged, this, [this] { plan(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { run(); });
        imageWait.setSingleShot(true);
        connect(&imageWait, &QTimer::timeout, this, [this] { plan(); });
        plan();
    }

private:
    void arrange() {
        QToolButton* browse = iconButton("more", "Choose the folder", [this] {
            if (const QString picked =
                    QFileDialog::getExistingDirectory(this, "Export To", qt(workspace.project.root()));
                !picked.isEmpty()) {
                folder->setText(picked);
                folder->setModified(true);
            }
        });
        QWidget* where =
            columnOf({labelled("What", scope), labelled("As", target), labelled("Folder", folder, browse)});
        QWidget* left = columnOf({where, form, hint, nullptr}, 12);
        left->setFixedWidth(330);

        hint->setAccessibleName("Advice");
        summary->setAccessibleName("Result");
        warnings->setAccessibleName("Warnings");
        QWidget* right = columnOf({preview, summary, warnings, nullptr});
        right->setFixedWidth(preview->width());
        // With room for a warning, the buttons stay where they are when one comes.
        right->setMinimumHeight(preview->height() + 6 * fontMetrics().lineSpacing());

        auto* all = new QVBoxLayout(this);
        all->addWidget(rowOf({left, right}, 12));
        all->addWidget(rowOf({keep, buttons}));
    }

    QString selectionTitle() const {
        return selection.size() == 1 ? Workspace::titleOf(selection[0])
                                     : QString("The %1 selected presets").arg(selection.size());
    }

    /// A target that takes only an arena gets the open one, whatever the dialog was opened on.
    void fitSelectionToTarget() {
        selection = asked;
        const bool needsArena = targets()[target->currentIndex()].kinds == std::vector<std::string>{Arena::kind};
        for (const Panel* panel : parentWidget()->window()->findChildren<Panel*>())
            if (needsArena && kindOf(asked.front()) != Arena::kind && panel->shows(Arena::kind))
                selection = {panel->subject.path()};
        scope->setItemText(0, selectionTitle());
    }

    /// Those of the chosen presets that the target takes.
    std::vector<std::string> takenPresets() const {
        std::vector<std::string> taken = scope->currentIndex() == 0 ? selection : workspace.project.presets();
        std::erase_if(taken,
                      [&](const std::string& path) { return !targets()[target->currentIndex()].takes(kindOf(path)); });
        return taken;
    }

    std::string kindOf(const std::string& path) const { return workspace.project.loader.document(path)["kind"].text(); }

    ExportJob chosenJob() {
        constexpr std::size_t mostToLoad = 16;
        const std::vector<std::string> paths = takenPresets();
        TakenPresets taken;
        for (const std::string& path : paths) {
            taken.kinds.insert(kindOf(path));
            if (paths.size() <= mostToLoad && workspace.previews.areOn() && !hasErrors(workspace.load(path)->problems))
                taken.loaded.push_back(workspace.preview(path));
        }
        return form->fitTo({.presets = scope->currentIndex() == 0 ? selection : std::vector{workspace.project.root()},
                            .to = static_cast<ExportTarget>(target->currentIndex()),
                            .folder = joinPath(workspace.project.root(), utf8(folder->text().trimmed()))},
                           taken);
    }

    /// A pack holds one arena, so each has a folder of its own.
    QString usualFolder() const {
        const Target& chosen = targets()[target->currentIndex()];
        const std::vector<std::string> taken = takenPresets();
        const bool isOfOneArena = ExportJob{.to = chosen.id}.isPack() && !taken.empty();
        return qt("exports/" + (isOfOneArena ? presetName(taken.front()) + "-" : "") + chosen.name);
    }

    void plan() {
        fitSelectionToTarget();
        if (!folder->isModified())
            folder->setText(usualFolder());
        const ExportJob job = chosenJob();
        const std::vector<std::string> taken = takenPresets();
        hint->clear();
        previewed.clear();
        ofPreviewed.clear();
        forewarnings.clear();
        if (taken.empty() || (scope->currentIndex() == 0 && taken.size() < selection.size()))
            return refuse("This target takes only these kinds of preset: " + qt(join(targetOf(job.to).kinds, ", ")) +
                          ". A packed atlas takes any effects.");
        start->setEnabled(true);
        if (job.isPack())
            hint->setText("End the folder's name in .zip to get one file, as itch.io takes it.");
        else if (job.sharesFiles())
            hint->setText("Presets that were exported into this folder before stay in it.");
        cautions.clear();
        for (const std::string& warning : warningsOfJob(job))
            cautions << form->withLabels(warning);
        if (!workspace.snapPalette().empty() && !job.isFilm() && job.to != ExportTarget::Lut)
            cautions << "The views are snapped to " + Workspace::titleOf(workspace.snapPalette()) +
                            ", but this target keeps the true colours. Sheets, frames, GIFs and the packed atlas "
                            "take a palette.";
        if (workspace.previews.areOn())
            rehearsal.rehearse(job);
        try {
            // The first preset alone would say nothing of the pages that they share.
            const bool sharePages = job.to == ExportTarget::Packed && taken.size() > 1;
            if (job.isFilm() && !sharePages && play(taken, job))
                return;
            preview->showThumbnails(taken);
            summary->setText(counted(taken.size(), "preset") + (sharePages ? ", in one atlas." : "."));
            showWarnings();
        } catch (const Error& error) {
            refuse(qt(error.problem.message));
        }
    }

    /// False if there is nothing to play for now.
    bool play(const std::vector<std::string>& taken, const ExportJob& job) {
        const LoadedPtr preset = workspace.project.loader.require(taken.front());
        if (preset->awaitsImage)
            imageWait.start(200);
        if (preset->awaitsImage || !workspace.previews.areOn())
            return false;
        const LoadedPtr affordable = workspace.previews.of(preset);
        if (affordable != preset)
            cautions << "The preview is reduced. The export leaves nothing out, and may take long.";
        lead = taken.size() == 1 ? ""
                                 : counted(taken.size(), "preset") + ". " + Workspace::titleOf(preset->path) + " has ";
        hint->setText((adviceOn(*preset, job) + " " + hint->text()).trimmed());
        previewed = preset->path;
        preview->cropped = nullptr;
        if (exportOf(*preset).played && job.isFilmOfEach())
            preview->cropped = [this](glm::ivec4 crop) { form->cropTo(crop); };
        // A reduced arena cannot follow a recording.
        ExportJob shown = job;
        shown.anyway = job.anyway || affordable != preset;
        preview->play(affordable, job, FilmProps::of(workspace.project.loader, *preset, shown));
        return true;
    }

    void showForecast(const ExportPreview::Forecast& forecast) {
        form->showEnd(forecast.lastTick);
        summary->setText(lead + resultText(forecast));
        ofPreviewed = forecast.warnings;
        showWarnings();
    }

    void showWarnings() {
        constexpr qsizetype mostLines = 5;
        QStringList lines = cautions;
        for (const std::string& warning : ofPreviewed)
            lines << form->withLabels(warning);
        for (const Problem& problem : forewarnings) {
            const QString sentence = form->withLabels(problem.message);
            // The forecast has the warnings of the preset that plays.
            if (cautions.contains(sentence) || (problem.file == previewed && problem.isWarning()))
                continue;
            const QString file = qt(problem.file).remove(qt(workspace.project.root() + "/"));
            lines << (file.isEmpty() ? sentence : file + ": " + sentence);
        }
        if (lines.size() > mostLines)
            lines = lines.first(mostLines - 1) << QString("And %1 more.").arg(lines.size() - mostLines + 1);
        warnings->setText(lines.join('\n'));
    }

    void refuse(const QString& reason) {
        rehearsal.cancel();
        preview->showThumbnails({});
        summary->setText("This cannot be exported.");
        warnings->setText(reason);
        start->setEnabled(false);
    }

    void run() {
        const ExportJob wanted = chosenJob();
        std::vector<ExportJob> jobs{wanted};
        if (keep->isChecked()) {
            const auto addJob = [&](Draft& draft, const std::string& path) {
                draft.set(path, pointerTo(&ProjectFile::exports),
                          encoded(&ProjectFile::exports, withJobKept(workspace.project.loader, wanted, path)));
            };
            if (!saveForExport(workspace, this) || !workspace.editProjectFile("Add export job", addJob))
                return;
            jobs = listedJobs(workspace.project.loader, workspace.projectFile());
            std::erase_if(jobs, [&](const ExportJob& job) { return !exportTogether(job, wanted); });
        }
        rehearsal.cancel();
        workspace.rememberExport(wanted);
        runExports(workspace, this, jobs, keep->isChecked(), [this] { accept(); });
    }

    Workspace& workspace;
    std::vector<std::string> asked;
    std::vector<std::string> selection;
    QString lead;         ///< Comes before the forecast, to say which preset it is of.
    QStringList cautions; ///< The warnings that need no forecast.
    std::string previewed;
    std::vector<std::string> ofPreviewed; ///< Its warnings.
    Problems forewarnings;
    ExportRehearsal rehearsal{workspace};
    QTimer imageWait;
    QComboBox* scope;
    QComboBox* target = choiceBox(targetTitles());
    QLineEdit* folder = new QLineEdit;
    ExportForm* form;
    QLabel* hint = plainText();
    ExportPreview* preview = new ExportPreview(workspace);
    QLabel* summary = plainText("", "");
    QLabel* warnings = plainText("", "alarm");
    QCheckBox* keep = new QCheckBox("Keep as a job, for File > Run Export Jobs");
    QDialogButtonBox* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* start = buttons->button(QDialogButtonBox::Ok);
};

} // namespace

void askForExport(Workspace& workspace, QWidget* parent, std::vector<std::string> presets,
                  std::optional<ExportTarget> target, std::optional<TickRange> ticks) {
    ExportTarget usual = usualTarget(workspace.project.loader.document(presets.front())["kind"].text());
    const LoadedPtr first = workspace.load(presets.front());
    if (presets.size() == 1 && first->kind && first->kind->scene && exportOf(*first).prefersSheet(*first))
        usual = ExportTarget::Sheet;
    if (std::ranges::any_of(presets, [&](const std::string& path) {
            return workspace.project.loader.document(path)["kind"] != first->document["kind"];
        }))
        usual = ExportTarget::Packed;
    // The bullet atlas is coloured by a shader, so it cannot hold what a snapped view shows.
    if (usual == ExportTarget::Atlas && !workspace.snapPalette().empty())
        usual = ExportTarget::Sheet;
    if (ExportJob{.to = usual}.isFilmOfEach() && workspace.lastExport().isFilm())
        usual = workspace.lastExport().to;
    if (ticks && !ExportJob{.to = usual}.isFilm())
        usual = ExportTarget::Sheet;
    if (replayWatchedIn(parent, presets))
        usual = ExportTarget::Gif;
    (new ExportDialog(workspace, parent, std::move(presets), target.value_or(usual), ticks))->open();
}

} // namespace shotglass
