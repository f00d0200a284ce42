#include "app/cli/commands.h"
#include "app/cli/fight_options.h"
#include "app/project/files.h"
#include "app/project/opengl.h"
#include "app/project/qt_keys.h"
#include "app/project/qt_text.h"
#include "core/base/text.h"
#include "core/play/game.h"
#include "core/play/replay_files.h"
#include "core/preset/paths.h"
#include "player/gamepads.h"
#include "player/run_saver.h"
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOpenGLWindow>
#include <QTimer>

namespace shotglass {
namespace {

class PlayWindow : public QOpenGLWindow {
public:
    explicit PlayWindow(Game& played) : game(played) { setCursor(Qt::CrossCursor); }
    ~PlayWindow() override {
        makeCurrent();
        renderer.reset();
    }

    std::optional<Error> failure;
    std::vector<double> frameSeconds;

private:
    void paintGL() override {
        const Int2 size = glm::round(Vec2(width(), height()) * devicePixelRatio());
        const double seconds = clock.isValid() ? static_cast<double>(clock.nsecsElapsed()) / 1e9 : 0;
        clock.start();
        if (frameSeconds.size() < limits::ticks)
            frameSeconds.push_back(seconds);
        try {
            if (!renderer)
                renderer.emplace();
            game.advance(seconds, cursor * devicePixelRatio(), size);
            renderer->draw(game.frame(size), defaultFramebufferObject());
            update();
        } catch (const std::exception& error) {
            // Nothing may be thrown through Qt's event loop.
            failure = Error(error.what());
            QGuiApplication::exit();
        }
    }

    void pass(const QKeyEvent& event, bool down) {
        if (!event.isAutoRepeat())
            game.key(gameKey(event), down);
    }
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape)
            close();
        pass(*event, true);
    }
    void keyReleaseEvent(QKeyEvent* event) override { pass(*event, false); }
    void mouseMoveEvent(QMouseEvent* event) override { cursor = {event->position().x(), event->position().y()}; }
    void mousePressEvent(QMouseEvent* event) override {
        mouseMoveEvent(event);
        game.key(gameKey(event->button()), true);
    }
    void mouseReleaseEvent(QMouseEvent* event) override { game.key(gameKey(event->button()), false); }
    void focusOutEvent(QFocusEvent* /*event*/) override { game.controls.releaseAll(); }

    Game& game;
    std::optional<Renderer> renderer;
    QElapsedTimer clock;
    Vec2 cursor{640, 300};
};

/// A full disk is no reason to stop playing. The last save reports it, if it is still full then.
void keepSaving(RunSaver& saver, Game& game) {
    try {
        saver.keepUp(game.run);
    } catch (const std::exception&) {
        game.say("Cannot save the run");
    }
}

int runPlay(Call& call) {
    const std::string arena = call.operand("ARENA");
    const Int2 size = call.has("size") ? call.size("size") : Int2(1280, 720);
    const Start start = startAsAsked(call, *call.loader.require(arena, Arena::kind));
    Game game(call.loader, arena, replayAsAsked(call, arena), start);
    if (call.has("record"))
        call.requireMayWrite(call.text("record"), call.withFileOf("replay", arena), Output::Replaces::ScriptedRun);
    if (!hasOpenGl33())
        throw Error(noOpenGlMessage);

    std::optional<RunSaver> saver;
    if (call.has("record"))
        saver.emplace(gameplayDigests(call.loader, arena),
                      [file = call.text("record")](const std::string& text) { writeFile(file, text); });
    Gamepads gamepads;
    QTimer betweenFrames;
    betweenFrames.callOnTimeout([&] {
        game.controls.follow(gamepads.read());
        if (saver)
            keepSaving(*saver, game);
    });
    betweenFrames.start(Gamepads::millisecondsBetweenReads);

    PlayWindow window(game);
    window.setTitle(qt(presetName(arena)) + " – Shotglass");
    window.resize(size.x, size.y);
    window.show();
    QGuiApplication::exec();
    if (saver)
        saver->save(game.run);
    if (window.failure)
        throw Error(call.has("replay") ? call.text("replay") : arena, window.failure->what());
    std::vector<double>& times = window.frameSeconds;
    if (call.has("stats") && !times.empty()) {
        std::sort(times.begin(), times.end());
        printResult("{\"frames\": " + std::to_string(times.size()) +
                    ", \"median_ms\": " + numberText(times[times.size() / 2] * 1000, 2) +
                    ", \"p95_ms\": " + numberText(times[times.size() * 95 / 100] * 1000, 2) + "}");
    }
    return 0;
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .usage = "ARENA",
            .summary = "Plays an arena in a window until you press Esc.",
            .options = {{"record", "FILE", "Save your run in this file as a replay, once a second and at the end."},
                        {"replay", "FILE", "Watch this replay instead of playing."},
                        anywayOption,
                        phaseOption,
                        rankOption,
                        {"size", "WxH", "Make the window this many pixels wide and high; 1280x720 by default."},
                        {"stats", nullptr, "Print how long the frames took when the window closes."},
                        forceOption},
            .run = runPlay,
            .needsDisplay = true};
}

} // namespace shotglass
