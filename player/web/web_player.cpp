// What the page of a web pack calls. The page owns the canvas, the clock and the devices; the game is all here.
#include "core/base/json.h"
#include "core/play/game.h"
#include "render/renderer.h"

namespace shotglass {
namespace {

const char* const arenaFile = "/pack/arena.json";

struct WebPack {
    Host host;
    Loader loader{host};
    Renderer renderer;
    std::optional<Game> started;

    Game& game() {
        if (!started)
            throw Error("the game has not been started");
        return *started;
    }
};

WebPack& pack() {
    static WebPack only;
    return only;
}

/// As JSON: what the work gives, or {"error": …}. The text lasts until the next answer.
const char* answer(const std::function<Value()>& work) {
    static std::string text;
    try {
        text = writeJson(work());
    } catch (const std::exception& error) {
        text = writeJson(Value::object({{"error", error.what()}}));
    }
    return text.c_str();
}

/// A browser names a key by its place on an American keyboard, as in KeyW and Digit1.
int codeOfKey(std::string_view name) {
    static const std::map<std::string_view, int> named{{"ArrowUp", ArrowUp},
                                                       {"ArrowDown", ArrowDown},
                                                       {"ArrowLeft", ArrowLeft},
                                                       {"ArrowRight", ArrowRight},
                                                       {"ShiftLeft", ShiftKey},
                                                       {"ShiftRight", ShiftKey},
                                                       {"Space", ' '},
                                                       {"Period", '.'},
                                                       {"MainButton", MainMouseButton},
                                                       {"RightButton", RightMouseButton}};
    if (name.starts_with("Key") || name.starts_with("Digit"))
        return name.back();
    const auto found = named.find(name);
    return found == named.end() ? 0 : found->second;
}

/// The game's buttons, from a bit for each button of the browsers' standard gamepad.
int buttonsOfPad(int held) {
    constexpr std::array<std::pair<int, Input::Button>, 10> buttons{{{0, Input::Fire},
                                                                     {1, Input::Bomb},
                                                                     {2, Input::PlaceLens},
                                                                     {4, Input::Focus},
                                                                     {5, Input::Focus},
                                                                     {9, Input::Restart},
                                                                     {12, Input::Up},
                                                                     {13, Input::Down},
                                                                     {14, Input::Left},
                                                                     {15, Input::Right}}};
    int all = 0;
    for (const auto& [index, button] : buttons)
        all |= (held >> index & 1) != 0 ? button : 0;
    return all;
}

} // namespace

extern "C" {

const char* packOpen() {
    return answer([] {
        const auto arena = pack().loader.require(arenaFile, Arena::kind)->as<Arena>();
        Value::Array phases;
        if (arena->boss.enabled)
            for (const BossPhase& phase : arena->boss.phases)
                phases.emplace_back(phase.name);
        const Player& player = arena->player;
        const Value abilities = Value::object({{"aim", player.fires == Player::Fire::AtCursor},
                                               {"focus", player.focus < 1},
                                               {"bomb", player.bombs > 0},
                                               {"lens", static_cast<bool>(player.lens)}});
        return Value::object({{"name", pack().loader.document(arenaFile)["name"].text()},
                              {"phases", phases},
                              {"rank", arena->rank},
                              {"screen", Vec2(arena->look.screen)},
                              {"abilities", abilities}});
    });
}

const char* packStart(int phase, double rank) {
    return answer([&] {
        pack().started.emplace(pack().loader, arenaFile, nullptr, Start{.phase = phase, .rank = rank});
        pack().game().run.hudOptions.moreKeys += "\nF8 report a bug";
        return Value();
    });
}

const char* packKey(const char* name, bool down) {
    return answer([&] {
        const int code = codeOfKey(name);
        pack().game().key(code, down);
        return Value(code != 0);
    });
}

const char* packPad(double moveX, double moveY, double aimX, double aimY, int held) {
    return answer([&] {
        return Value(pack().game().controls.follow(
            {.move = {moveX, moveY}, .aim = {aimX, aimY}, .buttons = buttonsOfPad(held)}));
    });
}

const char* packRelease() {
    return answer([] {
        pack().game().controls.releaseAll();
        return Value();
    });
}

const char* packResume() {
    return answer([] {
        pack().game().resume();
        return Value();
    });
}

const char* packSetCalm(bool calm) {
    return answer([&] {
        pack().game().setCalm(calm);
        return Value();
    });
}

const char* packSuit(const char* device, double leastUnit, bool fillsTarget) {
    return answer([&] {
        using Device = HudOptions::Device;
        static const std::map<std::string_view, Device> named{
            {"keyboard", Device::Keyboard}, {"touch", Device::Touch}, {"gamepad", Device::Gamepad}};
        HudOptions& options = pack().game().run.hudOptions;
        options.device = named.at(device);
        options.leastUnit = leastUnit;
        pack().game().run.options.fillsTarget = fillsTarget;
        return Value();
    });
}

const char* packPlay(double seconds, bool hasCursor, double cursorX, double cursorY, int width, int height) {
    return answer([&] {
        Game& game = pack().game();
        game.advance(seconds, hasCursor ? std::optional(Vec2(cursorX, cursorY)) : std::nullopt, {width, height});
        pack().renderer.draw(game.frame({width, height}), 0);
        const World& world = game.run.world();
        return Value::object({{"tick", game.run.tick()},
                              {"isOver", world.outcome() != World::Outcome::Playing},
                              {"bombs", world.bombsLeft()}});
    });
}

/// The text of a report's file. With a width of 0 it has no picture, and needs no graphics.
const char* packReport(const char* note, const char* system, int width, int height) {
    return answer([&] {
        Game& game = pack().game();
        std::optional<Image> screenshot;
        if (width > 0) {
            pack().renderer.drawOffscreen(game.frameForReport({width, height}));
            screenshot = pack().renderer.offscreenImage();
        }
        Replay reported = game.report(system, screenshot);
        reported.report.note = note;
        return Value(reported.text());
    });
}

} // extern "C"
} // namespace shotglass
