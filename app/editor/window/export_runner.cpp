#include "app/editor/window/exporting.h"
#include "app/export/export_run.h"
#include "core/base/cancelling.h"
#include "core/base/text.h"
#include <QElapsedTimer>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>

namespace shotglass {
namespace {

void tell(QWidget* parent, QMessageBox::Icon level, const QString& title, const QString& text) {
    auto* box = new QMessageBox(level, title, "", QMessageBox::Ok, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->open();
}

/// What the window and the exporting thread share.
struct Exporting {
    // It reads the saved files through a loader of its own, so edits made meanwhile do not reach it.
    QtHost host;
    Loader loader{host};
    std::optional<ExportRun> run;
    std::atomic<double> progress = 0;
    std::atomic<bool> cancelled = false;
};

class ExportRunner : public QProgressDialog {
public:
    ExportRunner(Workspace& shared, QWidget* parent, const std::vector<ExportJob>& jobs, const ExportOptions& options,
                 std::function<void()> done)
        : QProgressDialog("Exporting…", "Cancel", 0, 1000, parent), workspace(shared),
          place(groupsOf(jobs).size() == 1 ? " to " + qt(jobs[0].folder) : ""), finished(std::move(done)) {
        setWindowTitle("Export");
        setAutoReset(false);
        connect(this, &QProgressDialog::canceled, this, [this] { stop(); });
        connect(&timer, &QTimer::timeout, this, [this] {
            // A heavy frame takes long, so the time shows that the export is alive.
            setLabelText(QString("Exporting, for %1 s so far…").arg(running.elapsed() / 1000));
            setValue(static_cast<int>(work->progress * maximum()));
        });
        running.start();
        timer.start(100);
        commitAfter([jobs, options, &drawer = workspace.exporter](Exporting& state) {
            ExportRun& run = state.run.emplace(
                state.loader, jobs, [&drawer](const DrawList& list) { return drawer.draw(list); }, options);
            while (!state.cancelled && run.step())
                state.progress = run.progress();
        });
    }
    ~ExportRunner() override {
        work->cancelled = true;
        // Its staged files may be many, so the other thread removes them.
        workspace.exporter.start([state = std::move(work)]() mutable { state.reset(); });
    }

private:
    void stop() {
        work->cancelled = true;
        timer.stop();
        hide();
        deleteLater();
    }

    QString withShortPaths(const std::string& text) const {
        return qt(text).remove(qt(workspace.project.root() + "/"));
    }

    void commitAfter(const std::function<void(Exporting&)>& prepare) {
        const auto task = [state = work, prepare] {
            const Cancellable byTheUser(state->cancelled);
            prepare(*state);
            Cancellable::check();
            return state->run->commit();
        };
        workspace.exporter.run(this, task, [this](const auto& outcome) {
            try {
                if (!work->cancelled)
                    succeed(outcome.get());
            } catch (const WouldReplace& refusal) {
                askToReplace(refusal.reasons);
            } catch (const std::exception& error) {
                stop();
                tell(parentWidget(), QMessageBox::Critical, "Export Failed", withShortPaths(explanationOf(error)));
            }
        });
    }

    QString linesOf(const Problems& problems, const char* separator) const {
        constexpr std::size_t mostLines = 12;
        QStringList lines;
        for (std::size_t i = 0; i < std::min(problems.size(), mostLines); ++i)
            lines << withShortPaths(problems[i].text());
        if (problems.size() > mostLines)
            lines << QString("and %1 more").arg(problems.size() - mostLines);
        return lines.join(separator);
    }

    void askToReplace(const Problems& reasons) {
        timer.stop();
        reset();
        hide();
        auto* box =
            new QMessageBox(QMessageBox::Warning, "Replace These Files?", "", QMessageBox::Cancel, parentWidget());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->setText("The export would replace files that are not its own. Nothing has been changed yet.\n\n" +
                     linesOf(reasons, "\n"));
        const QPushButton* replace = box->addButton("Replace", QMessageBox::DestructiveRole);
        box->setDefaultButton(QMessageBox::Cancel);
        connect(box, &QDialog::finished, this, [=, this] {
            if (box->clickedButton() == replace)
                commitAfter([](Exporting& state) { state.run->force(); });
            else
                stop();
        });
        box->open();
    }

    void succeed(const ExportRun::Outcome& outcome) {
        stop();
        const QString summary = "Exported " + counted(outcome.files, "file") + place;
        if (!finished && !outcome.warnings.empty()) {
            Q_EMIT workspace.said(summary + ", with " + counted(outcome.warnings.size(), "warning") + ". " +
                                  linesOf(outcome.warnings, " "));
            return;
        }
        Q_EMIT workspace.said(outcome.remarks.empty() ? summary
                                                      : summary + ". " + withShortPaths(join(outcome.remarks, " ")));
        QWidget* window = parentWidget()->parentWidget() ? parentWidget()->parentWidget() : parentWidget();
        if (!outcome.warnings.empty())
            tell(window, QMessageBox::Warning, "Exported, with Warnings", linesOf(outcome.warnings, "\n\n"));
        if (finished)
            finished();
    }

    Workspace& workspace;
    QString place;
    std::function<void()> finished;
    std::shared_ptr<Exporting> work = std::make_shared<Exporting>();
    QTimer timer;
    QElapsedTimer running;
};

} // namespace

bool saveForExport(Workspace& workspace, QWidget* parent) {
    workspace.encodePaintedImages(parent);
    return workspace.attempt([&] { workspace.project.saveAll(); });
}

void runExports(Workspace& workspace, QWidget* parent, const std::vector<ExportJob>& jobs, bool recorded,
                std::function<void()> finished) {
    if (!saveForExport(workspace, parent))
        return;
    const ExportOptions options{.projectFile = recorded ? workspace.projectFile() : ""};
    (new ExportRunner(workspace, parent, jobs, options, std::move(finished)))->show();
}

} // namespace shotglass
