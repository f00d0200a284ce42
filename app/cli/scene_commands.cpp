// The commands that run a preset to a tick.
#include "app/cli/commands.h"
#include "app/cli/fight_options.h"
#include "app/export/film/film.h"
#include "app/project/files.h"
#include "core/arena/rules/autopilot.h"
#include "core/base/json.h"
#include "core/fields/pointer.h"
#include "core/pattern/pattern_scene.h"
#include "core/play/replay_files.h"
#include <numeric>

namespace shotglass {
namespace {

const Option targetOption{"target", "X,Y", "Aim a pattern at this point, from its emitter; by default at its target."};

std::unique_ptr<Scene> sceneAsAsked(const Call& call, const Loaded& loaded) {
    const std::shared_ptr<const Pattern> pattern = loaded.as<Pattern>();
    const std::shared_ptr<const Arena> arena = loaded.as<Arena>();
    if ((!pattern && call.has("target")) || (!arena && call.has("phase")) || (!pattern && !arena && call.has("rank")))
        throw UsageError("--target goes only with a pattern, --phase with an arena, and --rank with either");
    if (arena)
        return std::make_unique<ArenaRun>(arena, std::vector<Input>(), startAsAsked(call, loaded));
    if (!pattern)
        return loaded.scene();
    PatternTrial trial;
    if (call.has("rank"))
        trial.rank = call.number("rank", 0, 1);
    if (call.has("target"))
        trial.target = call.point("target");
    return std::make_unique<PatternScene>(pattern, trial);
}

/// The live bullets, oldest first.
Value shotsOf(const Barrage& barrage) {
    const BulletField& bullets = barrage.bullets;
    std::vector<std::size_t> order(bullets.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return bullets.record(i).serial; });
    Value::Array shots;
    for (const std::size_t i : order) {
        const double angle = degreesOf(bullets.heading(i) * (bullets.speedOf(i) < 0 ? -1.0 : 1.0));
        shots.push_back(Value::object({{"position", bullets.position(i)},
                                       {"angle", angle < 0 ? std::fmod(angle + 360, 360) : angle},
                                       {"speed", bullets.speedOf(i)}}));
    }
    return shots;
}

struct Playback {
    Playback(Call& call, const std::string& path)
        : loaded(call.loader.require(path, call.has("replay") ? Arena::kind : "")) {
        replay = replayAsAsked(call, path);
        scene = sceneAsAsked(call, *loaded);
        if (replay)
            scene = std::make_unique<ArenaRun>(loaded->as<Arena>(), replay->script(), replay->start());
    }

    void runTo(Call& call, int tick) const {
        scene->seekWhile(tick, [&] {
            const int now = scene->tick();
            // A replay has a hash for each second, and one for its end.
            if (replay && (now % ticksPerSecond == 0 || now == replay->ticks))
                naming(call.text("replay"), [&] { replay->requireFollowedBy(static_cast<const ArenaRun&>(*scene)); });
            ProgressLine::advanceTo(1.0 * now / tick);
            return !faultOf(*scene);
        });
        naming(loaded->path, [&] { requireNoFault(*scene); });
    }

    LoadedPtr loaded;
    std::shared_ptr<const Replay> replay;
    std::unique_ptr<Scene> scene;
};

int runRender(Call& call) {
    const std::string path = call.operand("PRESET");
    const std::string output = call.text("o");
    const int tick = call.has("tick") ? call.integer("tick", 0, limits::ticks) : 0;
    const Color background = call.has("background") ? call.color("background") : Color{};
    if (call.has("scale") && call.has("zoom"))
        throw UsageError("give --scale or --zoom, not both");
    const char* scaleFlag = call.has("zoom") ? "zoom" : "scale";
    const double scale = call.has(scaleFlag) ? call.number(scaleFlag, fieldOf(&ExportJob::scale).spec) : 1;
    const bool buffer = call.has("stage") && Call::choice("stage", call.text("stage"), {"output", "buffer"}) == 1;
    const Int2 wanted = call.has("size") ? call.size("size") : Int2(0);

    const Playback playback(call, path);
    if (buffer && !playback.scene->hasBuffer())
        throw Error(path, "only a trail has the stage \"buffer\"");
    const Int2 size = pictureSize(*playback.scene, wanted, scale);
    naming(path, [&] { requireImageSize(size.x, size.y); });
    call.requireMayWrite(output, call.withFileOf("replay", path));
    playback.runTo(call, tick);
    writeFile(output, pngBytes(buffer ? playback.scene->bufferImage()
                                      : call.renderer().render(framed(*playback.scene, size, background, scale))));
    return 0;
}

/// Lets the scripted player play, and saves its run as a replay.
std::unique_ptr<Scene> recordAutopilot(Call& call, const Loaded& arena, int ticks) {
    const std::string output = call.text("autopilot");
    call.requireMayWrite(output, {arena.path}, Output::Replaces::ScriptedRun);
    auto run = std::make_unique<ArenaRun>(arena.as<Arena>(), std::vector<Input>(), startAsAsked(call, arena));
    Autopilot autopilot;
    while (run->tick() < ticks) {
        run->play(autopilot.decide(run->world()));
        ProgressLine::advanceTo(1.0 * run->tick() / ticks);
    }
    writeScriptedRun(call, output, *run, arena.path);
    return run;
}

int runSimulate(Call& call) {
    if (call.has("autopilot") && call.has("replay"))
        throw UsageError("give --autopilot or --replay, not both");
    const std::string path = call.operand("PRESET");
    const bool toEndOfReplay = call.has("replay") && !call.has("ticks");
    const int asked = toEndOfReplay ? 0 : call.integer("ticks", 0, limits::ticks);
    Playback playback(call, path);
    if (call.has("shots") && !playback.scene->barrage())
        throw UsageError("--shots goes only with a pattern or an arena");
    if (call.has("autopilot"))
        playback.scene = recordAutopilot(call, *call.loader.require(path, Arena::kind), asked);
    playback.runTo(call, toEndOfReplay ? playback.replay->ticks : asked);
    Value::Object state = playback.scene->state();
    state.insert(state.begin(), {"tick", playback.scene->tick()});
    if (call.has("shots"))
        state.emplace_back("shots", shotsOf(*playback.scene->barrage()));
    printResult(writeJsonLine(state));
    return 0;
}

} // namespace

Command renderCommand() {
    return {
        .name = "render",
        .usage = "PRESET -o PNG",
        .summary = "Saves a picture of one preset, alone and centred.",
        .options =
            {{"o", "PNG", "Save the picture here."},
             {"size", "WxH", "Make the picture this many pixels wide and high; by default it holds the whole effect."},
             {"tick", "N", "Show the effect this many sixtieths of a second after its start; 0 by default."},
             {"background", "COLOR",
              "Put this colour, #rrggbb or #rrggbbaa, behind the effect; transparent by default."},
             {"scale", "N", "Draw the effect this many times its own size; 1 by default."},
             {"zoom", "N", "The same as --scale."},
             {"stage", "NAME",
              "Save a trail as it looks (output, the default), or the grey image that it is coloured from (buffer)."},
             {"replay", "FILE", "Play the keys of this replay in the arena that is drawn."},
             rankOption,
             targetOption,
             phaseOption,
             anywayOption,
             forceOption},
        .run = runRender};
}

Command simulateCommand() {
    return {
        .name = "simulate",
        .usage = "PRESET --ticks N",
        .summary = "Runs a preset without drawing it, and prints the state that it reaches as JSON.",
        .options = {{"ticks", "N", "Run for this many sixtieths of a second; with a replay, to its end by default."},
                    {"replay", "FILE", "Play the keys of this replay in the arena."},
                    {"autopilot", "FILE",
                     "Let the computer play the arena, and save its run in this file as a replay."},
                    rankOption,
                    targetOption,
                    phaseOption,
                    anywayOption,
                    {"shots", nullptr, "Also print the position, the angle and the speed of each live bullet."},
                    forceOption},
        .run = runSimulate};
}

} // namespace shotglass
