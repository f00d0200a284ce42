#include "app/export/effects/effect_export.h"
#include "core/arena/rules/autopilot.h"

namespace shotglass {
namespace {

/// An arena as a replay plays it, or the scripted player, or nobody.
class FilmedRun : public Scene {
public:
    FilmedRun(const Loaded& arena, const ExportJob& job, const FilmProps& props)
        : replay(props.replay), replayPath(job.replay),
          run(arena.as<Arena>(), replay ? replay->script() : std::vector<Input>(), replay ? replay->start() : Start()),
          length(replay ? replay->ticks : run.duration()) {
        constexpr int scriptedTicks = 10 * ticksPerSecond;
        run.options.hud = !job.hideHud;
        if (job.autopilot && !replay) {
            autopilot.emplace();
            length = job.start + scriptedTicks;
        }
    }

    void draw(DrawList& list) const override { run.draw(list); }
    Box bounds() const override { return run.bounds(); }
    int duration() const override { return length; }
    int posterTick() const override { return run.posterTick(); }
    const Barrage* barrage() const override { return run.barrage(); }

private:
    int jumpTowards(int target) override {
        if (target < run.tick())
            run.seek(target);
        return run.tick();
    }

    void stepTo(int next) override {
        if (autopilot && next > std::ssize(run.inputs()))
            run.play(autopilot->decide(run.world()));
        else
            run.seek(next);
        // A replay has a hash for each second, and one for its end.
        if (replay && (next % ticksPerSecond == 0 || next == replay->ticks))
            naming(replayPath, [&] { replay->requireFollowedBy(run); });
    }

    std::shared_ptr<const Replay> replay;
    std::string replayPath;
    ArenaRun run;
    int length;
    std::optional<Autopilot> autopilot;
};

} // namespace

EffectExport arenaExport() {
    return {.kind = Arena::kind,
            .usualTarget = ExportTarget::Pack,
            .ownPalette = [](const Loaded& loaded) { return loaded.as<Arena>()->look.palette.preset; },
            .played = [](const Loaded& arena, const ExportJob& job,
                         const FilmProps& props) { return std::make_unique<FilmedRun>(arena, job, props); }};
}

} // namespace shotglass
