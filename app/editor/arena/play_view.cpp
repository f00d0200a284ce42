#include "app/editor/arena/arena_editor.h"
#include "app/editor/arena/phase_menu.h"
#include "app/editor/arena/report_bar.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/number_field.h"
#include "app/project/files.h"
#include "app/project/qt_keys.h"
#include "app/project/write_guard.h"
#include "core/arena/rules/autopilot.h"
#include "core/play/game.h"
#include "core/play/replay_files.h"
#include "player/gamepads.h"
#include "player/run_saver.h"
#include <QApplication>
#include <QElapsedTimer>
#include <QFileDialog>

namespace shotglass {
namespace {

class PlayView : public View {
public:
    explicit PlayView(Subject& shown)
        : View(shown, "Play",
               "Click to take over. WASD or the arrows move, the mouse or Z fires, Shift focuses, X bombs, and Space "
               "puts down a lens. A gamepad works too."),
          phases(new PhaseMenu(shown, this, "Opening", [this] { restart(); })) {
        footer = reportBar;
        showsInspector = false;
        hasBackdrop = false;
        addButton("reset", "Restart", [this] { restart(); });
        addToggle("autopilot", "Autopilot while you edit", usesAutopilot);
        recordAction = addButton("record", "Record a replay…", [this] { toggleRecording(); });
        recordAction->setCheckable(true);
        tools << phases->menuAction();
        addRankSlider();
        const qsizetype firstAid = tools.size();
        addToggle("", "Loop the Chosen Phase", loopsPhase);
        addToggle("", "Invulnerable", controls.invulnerable);
        addToggle("", "Hit Boxes", options.hitBoxes);
        addToggle("", "Paths", options.paths);
        addToggle("", "Sight Cones", options.sightCones);
        addToggle("", "Overdraw Heat Map", overdraw);
        addToggle("", "Wobble", options.wobble);
        addToggle("", "Flicker", options.flicker);
        addButton("", "Watch a Replay…", [this] { watchInItsArena(askForReplay()); });
        addButton("", "Play a Replay's Inputs Anyway…", [this] { watch(askForReplay(), false); });
        groupTools("Testing", firstAid);
        tryAction = addToggle("", "Try Out Selection", triesOut);
        tryAction->setToolTip(
            "Put the preset that you are editing where it will be seen. The arena's file stays as it is.");
        const auto followSelection = [this] {
            const std::string selected = subject.workspace.firstSelected();
            if (run && triesOut && !selected.empty() && subject.workspace.load(selected) != tried)
                requestRefresh();
        };
        connect(&subject.workspace, &Workspace::selectionChanged, this, followSelection);
        connect(&subject.workspace.project, &Project::changed, this, followSelection);
        betweenFrames.setInterval(Gamepads::millisecondsBetweenReads);
        connect(&betweenFrames, &QTimer::timeout, this, [this] { followPlayer(); });
        connect(this, &View::measured, this, [this](double milliseconds, int drawCalls) {
            Q_EMIT subject.workspace.metered(QString("%1 bullets · %2 draw calls · tick %3 ms · frame %4 ms")
                                                 .arg(run->world().barrage.bullets.size())
                                                 .arg(drawCalls)
                                                 .arg(tickMilliseconds, 0, 'f', 2)
                                                 .arg(milliseconds, 0, 'f', 1));
        });
    }
    ~PlayView() override { finishRecording(); }

    void refresh(bool isAnotherPreset) override {
        phases->refresh();
        if (isAnotherPreset) {
            rank.reset();
            reportBar->showReport({});
        }
        rankField->showValue(rank.value_or(subject.as<Arena>()->rank));
        // Inputs that are played anyway start over after an edit, to show whether it helped.
        if (watching && !isChecked && !isAnotherPreset && run->world().arena() != subject.loaded().as<Arena>())
            run.emplace(subject.loaded().as<Arena>(), std::vector(run->inputs()),
                        Start(run->world().encounter().start()));
        else if (isExact() && (isAnotherPreset || (isChecked && gameplayDigests(subject.workspace.project.loader,
                                                                                subject.path()) != digests))) {
            finishRecording();
            watching = false;
        }
        const std::string selected = subject.workspace.firstSelected();
        tried = selected.empty() ? nullptr : subject.workspace.load(selected);
        // The copy that its panel shows, so that what is derived from it is worked out once.
        const LoadedPtr shown = triesOut && tried && !isExact() ? previews().of(tried) : nullptr;
        std::shared_ptr<const Arena> arena = shown ? tryingOut(*shown) : nullptr;
        const bool triesReduced = arena && shown != tried;
        tryAction->setIconText(arena ? "Trying " + plainLabel(rankField->fontMetrics().elidedText(
                                                       Workspace::titleOf(selected), Qt::ElideLeft, 70))
                                     : "Try Out");
        const std::shared_ptr<const Arena> whole = arena ? arena : subject.loaded().as<Arena>();
        if (isExact())
            arena = whole;
        else
            arena = arena ? reducedTo(arena, previews().budget) : subject.as<Arena>();
        reduced = triesReduced || arena != whole;
        if (isAnotherPreset)
            run.emplace(arena, std::vector<Input>(), start());
        else if (arena != run->world().arena())
            run->adopt(arena);
    }

    std::vector<Pane> panes() const override { return {paneOf(*run->world().arena(), viewportPixels)}; }
    Timing timing() const override { return {static_cast<int>(run->inputs().size()), 0, !watching}; }

    std::vector<Mark> marks() const override { return marksOf(run->cues(run->duration())); }

    bool isReduced() const override { return reduced; }

    std::optional<Problem> fault() const override { return run ? faultOf(*run) : std::nullopt; }

    std::optional<WatchedReplay> watchedReplay() const override {
        return watching ? std::optional(WatchedReplay{watchedFile, isChecked}) : std::nullopt;
    }

    bool seek(int tick) override {
        if (isPlayedByPerson())
            controls.follow(pad);
        // What has been played is shown again, unless the user takes over from here.
        const bool takesOver = byHand && !rewinding && tick <= run->tick() + ticksPerSecond;
        const int shownAgain = takesOver ? run->tick() : static_cast<int>(run->inputs().size());
        rewinding = !previews().reach(*run, std::min(tick, shownAgain));
        while (!rewinding && run->tick() < tick) {
            Input input = controls.take(controls.aimIn(run->world(), aim));
            if (!byHand && usesAutopilot && recordingTo.empty()) {
                const Input flown = autopilot.decide(run->world());
                input = {flown.buttons | input.buttons, flown.aim};
            }
            input.buttons |= hasLeftItsPhase() ? Input::Restart : 0;
            QElapsedTimer clock;
            clock.start();
            run->play(input);
            tickMilliseconds += (static_cast<double>(clock.nsecsElapsed()) / 1e6 - tickMilliseconds) / 10;
            if (!previews().hasTimeLeft())
                break;
        }
        if (const std::size_t count = run->cues(tick).size(); count != std::exchange(cuesShown, count))
            QTimer::singleShot(0, this, &View::changed);
        return run->tick() == tick;
    }

    void draw(int /*pane*/, DrawList& list) override {
        run->options = options;
        run->options.arriving = run->tick() > 0;
        run->notice = watching               ? "Replay"
                      : !recordingTo.empty() ? (run->tick() > 0 ? "Recording" : "Click to start recording")
                      : byHand               ? ""
                                             : "Click to play";
        run->draw(list);
        list.screen.overdraw = overdraw;
    }

    void press(const Pointer& pointer) override {
        takeOver();
        aim = pointer.at;
        controls.key(gameKey(pointer.button), true);
    }
    void release(Qt::MouseButton button) override { controls.key(gameKey(button), false); }
    void hover(const std::optional<Pointer>& pointer) override {
        if (pointer)
            aim = pointer->at;
    }
    bool key(const QKeyEvent& event, bool down) override {
        if (event.key() == Qt::Key_Escape)
            focusLost();
        if (!buttonOfKey(gameKey(event)) || (gameKey(event) == ShiftKey && !byHand))
            return false;
        if (event.isAutoRepeat())
            return true;
        if (down)
            takeOver();
        controls.key(gameKey(event), down);
        return true;
    }
    void focusLost() override {
        controls.releaseAll();
        byHand = false;
    }

    bool openFile(const std::string& path) override {
        watch(path);
        return true;
    }

private:
    /// The arena with a preset put where it will be seen. Null if that needs no change.
    std::shared_ptr<const Arena> tryingOut(const Loaded& preset) const {
        if (!preset.kind)
            return nullptr;
        const EffectEditor::TryOut& tryOut = subject.workspace.editorOf(*preset.kind).tryOut;
        Arena changed = *subject.loaded().as<Arena>();
        if (!tryOut || !tryOut(changed, preset, subject.loaded().uses.contains(preset.path)))
            return nullptr;
        // A phase that was chosen must be the one that plays.
        if (phases->phase > 0 && changed.boss.phases.size() != subject.loaded().as<Arena>()->boss.phases.size())
            return nullptr;
        return std::make_shared<const Arena>(std::move(changed));
    }

    void addRankSlider() {
        rankField = new NumberField({.min = 0, .max = 1}, false);
        rankField->prefix = "Rank";
        rankField->setFixedWidth(76);
        rankField->edited = [this](double value, int /*gesture*/) {
            rank = value;
            restart();
        };
        addWidget(rankField, "Rank");
    }

    Start start() const { return {phases->phase, rank}; }

    bool hasLeftItsPhase() const {
        const World& world = run->world();
        const int chosen = std::min(phases->phase, static_cast<int>(world.arena()->boss.phases.size()));
        return loopsPhase && chosen > 0 && !isExact() &&
               (world.encounter().foe(bossId).duePhase() + 1 > chosen || world.outcome() != World::Outcome::Playing);
    }

    /// A replay holds only for the arena as it is in its file.
    bool isExact() const { return watching || !recordingTo.empty(); }

    void requirePlayableInFull() const {
        if (subject.loaded().isHeavy())
            throw Error(subject.path(), "is too heavy to play in full here; use shotglass play for its replays");
    }

    bool isPlayedByPerson() const { return byHand || !recordingTo.empty(); }

    /// What waits for a device or the disk, and so has no place in a tick.
    void followPlayer() {
        if (!isPlayedByPerson()) {
            pad = {};
            return betweenFrames.stop();
        }
        if (!gamepads)
            gamepads.emplace();
        pad = gamepads->read();
        if (saver && !rewinding)
            subject.workspace.attempt([this] { saver->keepUp(*run); });
    }

    void takeOver() {
        byHand = !watching;
        if (!betweenFrames.isActive())
            betweenFrames.start();
        Q_EMIT playRequested(true);
    }

    void restart(const Replay* watched = nullptr) {
        watching = watched != nullptr && watched->ticks > 0;
        reportBar->showReport({});
        isChecked = !watching || watched->isChecked;
        if (watching && watched->hasOtherRules())
            Q_EMIT subject.workspace.said(QString("This replay was %1.").arg(Replay::otherRulesNotice));
        if (watching) {
            phases->phase = watched->start().phase;
            rank = watched->start().rank;
        }
        run.emplace(isExact() ? subject.loaded().as<Arena>() : subject.as<Arena>(),
                    watching ? watched->script() : std::vector<Input>(), watching ? watched->start() : start());
        digests = gameplayDigests(subject.workspace.project.loader, subject.path());
        Q_EMIT seekRequested(0);
        Q_EMIT playRequested(true);
        requestRefresh();
    }

    std::string askForReplay() const {
        return utf8(QFileDialog::getOpenFileName(QApplication::activeWindow(), "Choose a replay",
                                                 qt(subject.workspace.project.root()),
                                                 "Replays and reports (*replay*.json report*.json);;All files (*)"));
    }

    void watchInItsArena(const std::string& file) {
        if (file.empty())
            return;
        Workspace& workspace = subject.workspace;
        workspace.project.loader.forget(file);
        if (workspace.attempt([&] { workspace.project.loader.require(file, Replay::kind); }))
            Q_EMIT workspace.showRequested({file});
    }

    void watch(const std::string& file, bool mustFit = true) {
        if (file.empty())
            return;
        finishRecording();
        subject.workspace.project.loader.forget(file);
        subject.workspace.attempt([&] {
            Loader& loader = subject.workspace.project.loader;
            const auto report = OpenedReport::of(*loader.require(file, Replay::kind)->as<Replay>(), file);
            // The note and the picture are shown even if the arena has changed, and the replay is refused.
            reportBar->showReport(report);
            requirePlayableInFull();
            restart((mustFit ? loadReplay(loader, file, subject.path()) : loadInputs(loader, file)).get());
            watchedFile = file;
            reportBar->showReport(report);
            if (report && mustFit)
                showReportedMoment(report->note);
        });
    }

    void showReportedMoment(const QString& note) {
        const int last = static_cast<int>(run->inputs().size());
        Q_EMIT playRequested(false);
        Q_EMIT seekRequested(last);
        Q_EMIT subject.workspace.said(QString("Reported at tick %1. ").arg(last) + note.simplified());
    }

    void toggleRecording() {
        if (!recordingTo.empty())
            return finishRecording();
        const std::string usual =
            joinPath(subject.workspace.project.root(), presetName(subject.path()) + ".replay.json");
        const std::string file =
            utf8(QFileDialog::getSaveFileName(QApplication::activeWindow(), "Record a Replay", qt(usual)));
        const auto mayWrite = [&] {
            requirePlayableInFull();
            // The dialog has already asked whether to replace the file.
            WriteGuard(subject.workspace.project.loader, {subject.path()}).require({{.path = file}}, true);
            requireWritable(file);
        };
        if (!file.empty() && subject.workspace.attempt(mayWrite))
            recordingTo = file;
        recordAction->setChecked(!recordingTo.empty());
        if (recordingTo.empty())
            return;
        restart();
        saver.emplace(digests, [file](const std::string& text) { writeFile(file, text); });
        betweenFrames.start();
        // It starts when the user clicks the arena, or presses a key in it.
        Q_EMIT playRequested(false);
    }

    void finishRecording() {
        const std::string file = std::exchange(recordingTo, "");
        recordAction->setChecked(false);
        // The picture says "Recording" until it is drawn again.
        QTimer::singleShot(0, this, &View::changed);
        if (saver && subject.workspace.attempt([&] { saver->save(*run); }))
            Q_EMIT subject.workspace.said("The recording has ended, and is saved as " + qt(fileName(file)));
        saver.reset();
    }

    PhaseMenu* phases;
    ReportBar* reportBar = new ReportBar;
    NumberField* rankField = nullptr;
    std::optional<double> rank;
    std::optional<ArenaRun> run;
    LoadedPtr tried;
    Autopilot autopilot;
    Controls controls;
    std::optional<Gamepads> gamepads;
    Gamepad pad;
    QTimer betweenFrames;
    StageOptions options;
    Vec2 aim{0};
    std::string watchedFile;
    std::string recordingTo;
    std::optional<RunSaver> saver;
    std::vector<PresetDigest> digests;
    QAction* recordAction;
    QAction* tryAction;
    double tickMilliseconds = 0;
    std::size_t cuesShown = 0;
    bool byHand = false;
    bool usesAutopilot = true;
    bool triesOut = true;
    bool loopsPhase = true;
    bool isChecked = true;
    bool overdraw = false;
    bool watching = false;
    bool rewinding = false;
    bool reduced = false;
};

} // namespace

View* playView(Subject& subject) {
    return new PlayView(subject);
}

} // namespace shotglass
