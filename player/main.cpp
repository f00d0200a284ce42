#include "core/base/file_system.h"
#include "core/play/replay_files.h"
#include "player/game_window.h"
#include "player/signals.h"
#include "player/system.h"
#include "render/renderer.h"

#include <iostream>

namespace shotglass {
namespace {

/// A full disk is no reason to stop playing.
void tryWriting(Game& game, const std::function<void()>& write) {
    try {
        write();
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        game.say("Cannot save the run");
    }
}

void playPack(const std::filesystem::path& pack) {
    Host host;
    Loader loader(host);
    const std::string arena = pathText(pack / "arena.json");
    Game game(loader, arena);
    const std::string& name = loader.document(arena)["name"].text();
    GameWindow window(game, name.empty() ? pack.filename().string() : name);
    Renderer renderer;
    Recorder recorder(game.run, gameplayDigests(loader, arena), pack);
    const Signals signals(recorder);
    const std::string runs = recorder.folder.parent_path() == pack / "runs" ? "runs" : "your home";
    std::cerr << "Recording to " << recorder.folder.string() << '\n';
    game.run.hudOptions.moreKeys += "\nF8 report a bug";

    try {
        while (window.poll() && !Signals::askedToQuit()) {
            game.advance(window.secondsSinceLastAsked(), window.cursor(), window.size());
            tryWriting(game, [&] { recorder.keepUp(); });
            if (window.reportAsked) {
                window.reportAsked = false;
                tryWriting(game, [&] {
                    renderer.drawOffscreen(game.frameForReport(window.size()));
                    const std::filesystem::path report =
                        recorder.report(game.report("GPU: " + Renderer::deviceName(), renderer.offscreenImage()));
                    std::cerr << "Saved " << report.string() << '\n';
                    game.pause();
                    game.say("Report saved in " + runs + ".\nEnter adds a note.\nP goes on.");
                    window.takeNote = [&game, &recorder](const std::string& line) {
                        tryWriting(game, [&] {
                            recorder.addNote(line);
                            game.say("Note saved");
                        });
                    };
                });
            }
            renderer.draw(game.frame(window.size()), 0);
            window.show();
        }
    } catch (const std::exception&) {
        tryWriting(game, [&] { recorder.save(); });
        throw;
    }
    window.finishNote();
    tryWriting(game, [&] { recorder.save(); });
}

} // namespace
} // namespace shotglass

int main(int argc, char** argv) {
    shotglass::allowLongPaths();
    if (argc > 1) {
        const bool helpAsked = std::string_view(argv[1]) == "--help";
        (helpAsked ? std::cout : std::cerr)
            << "Usage: play\nPlays the arena.json beside it; README.txt has the keys.\n";
        return helpAsked ? 0 : 2;
    }
    try {
        shotglass::playPack(shotglass::programFolder());
        return 0;
    } catch (const std::exception& error) {
        shotglass::showFatalError(error.what());
        return 1;
    }
}
