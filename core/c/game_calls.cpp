#include "core/arena/replay/replay.h"
#include "core/c/flying.h"
#include "core/play/controls.h"
#include "core/play/replay_files.h"
#include "core/preset/paths.h"

namespace shotglass::c {

namespace {

static_assert(SG_BOMB == int{Input::Bomb} && SG_FIRE == int{Input::Fire} && SG_KEY_UP == int{ArrowUp} &&
              SG_KEY_SHIFT == int{ShiftKey} && SG_IS_LOST == static_cast<int>(World::Outcome::Lost));

std::shared_ptr<const Replay> replayOfText(std::string_view text) {
    struct OneFile : Host {
        std::string read(const std::string& path, std::size_t /*limit*/) override {
            if (bytes.size() > limits::replayBytes)
                throw Error(path, "is past the limit of " + std::to_string(limits::replayBytes >> 20U) + " MiB");
            return std::string(bytes);
        }
        bool holds(const std::string& /*path*/) override { return true; }

        std::string_view bytes;
    } file;
    file.bytes = text;
    return Loader(file).require("the replay", Replay::kind)->as<Replay>();
}

class GameEffect : public Flying, public InArena {
public:
    static constexpr const char* sort = "game";

    GameEffect(const Preset& preset, const Start& start) : arenaHandle(preset.handle), arena(preset.as<Arena>()) {
        begin({}, start);
    }

    const Barrage& barrage() const override { return run->world().barrage; }
    const std::vector<BulletStyle>& styles() const override { return run->world().obstacles.styles; }
    const Encounter& encounter() const override { return run->world().encounter(); }
    void describe(sg_status& status) const override {
        const World& world = run->world();
        status.player_x = world.player().position.x;
        status.player_y = world.player().position.y;
        status.health = world.player().health;
        status.score = world.score();
        status.outcome = static_cast<std::int32_t>(world.outcome());
        status.bombs = world.bombsLeft();
        status.hits = world.player().hitsTaken;
        status.replay_ticks = replay ? replay->ticks : -1;
        status.has_departed = hasDeparted;
    }

    void follow(const std::shared_ptr<const Replay>& watched) {
        const Preset& preset = the<Preset>(arenaHandle);
        if (const std::optional<std::string> changed = changedSince(*watched, preset.bundle->presets(), preset.path))
            throw Error("the replay was recorded in another arena, or " + inQuotes(presetName(*changed)) +
                        " has changed in its gameplay fields since; record it again");
        begin(watched->script(), watched->start());
        replay = watched;
    }
    void step() override {
        catchUp();
        const bool wasSound = !barrage().fault;
        if (replay)
            run->seek(run->tick() + 1);
        else
            run->play(controls ? controls->take(controls->aimIn(run->world(), pointedAt())) : Input{});
        tellOfStep();
        compareWithReplay();
        if (const std::optional<Problem>& fault = barrage().fault; fault && wasSound)
            throw Error(*fault);
    }
    void catchUp() override {
        if (run->world().arena() != arena.shared())
            run->adopt(arena.shared());
    }
    Controls& steered() { return controls ? *controls : controls.emplace(); }
    std::string recording() const {
        if (run->tick() > limits::ticks)
            throw Error("a replay holds no more than an hour");
        const Preset& preset = the<Preset>(arenaHandle);
        return Replay::of(*run, gameplayDigests(preset.bundle->presets(), preset.path)).text();
    }

    std::unique_ptr<ArenaRun> run;
    Box area;
    int look = SG_SHOWS_DISPLAY | SG_SHOWS_KEYS | SG_WOBBLES | SG_FLICKERS;
    std::optional<Vec2> cursor;

private:
    void begin(std::vector<Input> script, const Start& start) {
        run = std::make_unique<ArenaRun>(arena.shared(), std::move(script), start);
        hasDeparted = false;
        events.clear();
        eventsOfLastStep = 0;
        forgetIndices();
        tellOfStep();
    }
    void tellOfStep() {
        const World& world = run->world();
        // A restart gives out the same serial numbers again.
        if (encounter().startedAt() == world.tick())
            forgetIndices();
        if (const auto& added = barrage().bullets.added)
            tellFired(*added);
        for (const Impact& impact : world.lastStep().impacts)
            tell(SG_HIT, impact, impact.target);
        for (const Impact& bullet : world.lastStep().grazes)
            tell(SG_GRAZED, bullet, playerId);
        tell(encounter(), world.lastStep().events);
        tellOutcome(encounter(), static_cast<int>(world.outcome()));
    }
    void compareWithReplay() {
        if (!replay || hasDeparted || (run->tick() % ticksPerSecond != 0 && run->tick() != replay->ticks))
            return;
        try {
            replay->requireFollowedBy(*run);
        } catch (const Error&) {
            hasDeparted = true;
        }
    }
    std::optional<Vec2> pointedAt() const {
        if (!cursor || !lastCamera)
            return std::nullopt;
        return run->aimAt(*lastCamera, (*cursor - lastPlacement.offset) / lastPlacement.scale);
    }
    DrawList drawn(View& view) override {
        catchUp();
        DrawList list = view.only(area);
        if (view.part != SG_MAIN)
            return list;
        run->options = {.wobble = (look & SG_WOBBLES) != 0,
                        .flicker = (look & SG_FLICKERS) != 0,
                        .hud = (look & SG_SHOWS_DISPLAY) != 0,
                        .back = view.back};
        run->hudOptions.device =
            (look & SG_SHOWS_KEYS) != 0 ? HudOptions::Device::Keyboard : HudOptions::Device::Gamepad;
        list.background = black;
        lastCamera = list.camera = run->fittedTo(list.size);
        lastPlacement = view.placement;
        run->draw(list);
        return list;
    }

    sg_handle arenaHandle;
    Linked<Arena> arena;
    std::shared_ptr<const Replay> replay;
    bool hasDeparted = false;
    std::optional<Controls> controls; ///< Until the player does something, the input is as idle as in `simulate`.
    std::optional<Camera> lastCamera;
    Placement lastPlacement;
};

} // namespace

extern "C" {

SG_API sg_handle sg_game_create(sg_handle arena, int32_t phase, double rank) {
    return handleFrom(__func__,
                      [&] { return std::make_shared<GameEffect>(the<Preset>(arena), checkedStart(phase, rank)); });
}

SG_API int32_t sg_game_replay(sg_handle game, const char* text, uint32_t size) {
    return numberFrom(__func__, [&] { the<GameEffect>(game).follow(replayOfText({present("text", text), size})); });
}

SG_API const char* sg_game_recording(sg_handle game) {
    return textFrom(__func__, [&] { return the<GameEffect>(game).recording(); });
}

SG_API const char* sg_game_hash(sg_handle game) {
    return textFrom(__func__, [&] { return the<GameEffect>(game).run->world().hash(); });
}

SG_API int32_t sg_game_set_area(sg_handle game, double left, double top, double right, double bottom) {
    return numberFrom(__func__, [&] { the<GameEffect>(game).area = checkedBox(left, top, right, bottom); });
}

SG_API int32_t sg_game_key(sg_handle game, int32_t key, int32_t is_down) {
    return numberFrom(__func__, [&] {
        GameEffect& played = the<GameEffect>(game);
        return buttonOfKey(key) && played.steered().key(key, is_down != 0);
    });
}

SG_API int32_t sg_game_point(sg_handle game, double x, double y) {
    return numberFrom(__func__, [&] {
        GameEffect& played = the<GameEffect>(game);
        played.cursor = checked("place", {x, y});
        played.steered();
    });
}

SG_API int32_t sg_game_pad(sg_handle game, double move_x, double move_y, double aim_x, double aim_y, int32_t buttons) {
    return numberFrom(__func__, [&] {
        const Gamepad pad{checked("move", {move_x, move_y}), checked("aim", {aim_x, aim_y}),
                          static_cast<int>(checked("buttons", buttons, 0, 2 * SG_BOMB - 1))};
        Controls& controls = the<GameEffect>(game).steered();
        controls.follow(pad);
        controls.invulnerable = (buttons & SG_INVULNERABLE) != 0;
    });
}

SG_API int32_t sg_game_set_look(sg_handle game, int32_t look) {
    return numberFrom(__func__, [&] { the<GameEffect>(game).look = static_cast<int>(checked("look", look, 0, 15)); });
}
}

} // namespace shotglass::c
