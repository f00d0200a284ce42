#pragma once

#include "core/arena/staging/hud.h"
#include "core/draw/checkpoints.h"
#include "core/draw/scene.h"

namespace shotglass {

/// An arena with the inputs that it has had, so it can be scrubbed and saved as a replay.
/// Past its last input the player is idle.
class ArenaRun : public Scene {
public:
    explicit ArenaRun(std::shared_ptr<const Arena> arena, std::vector<Input> script = {}, const Start& start = {});

    /// One more tick, which replaces whatever came after this one.
    void play(const Input& input);
    void adopt(std::shared_ptr<const Arena> edited);

    const World& world() const { return present.world; }
    const std::vector<Input>& inputs() const { return recorded; }
    /// The state's hash at the end of each second so far.
    const std::vector<std::string>& hashes() const { return hashEachSecond; }
    /// The flat camera that fits the arena into a target.
    Camera fittedTo(Int2 size) const;
    /// The point of the plane of play under a screen pixel.
    Vec2 aimAt(const Camera& flat, Vec2 screen) const;

    Box bounds() const override { return Stage::boundsOf(*world().arena()); }
    int duration() const override { return recorded.empty() ? 6 * ticksPerSecond : static_cast<int>(recorded.size()); }
    int posterTick() const override { return 150; }
    /// The phases, the hits on the player and the outcome, as far as it has been played.
    std::vector<Cue> cues(int /*lastTick*/) const override { return happened; }
    void draw(DrawList& list) const override;
    Value::Object state() const override;
    const Barrage* barrage() const override { return &world().barrage; }

    StageOptions options;
    std::string notice;
    HudOptions hudOptions;

private:
    struct State {
        World world;
        Stage stage{world};
    };

    int jumpTowards(int target) override;
    void stepTo(int next) override;
    void noteCues();

    State present;
    std::vector<Input> recorded;
    std::vector<std::string> hashEachSecond;
    std::vector<Cue> happened;
    int notedUpTo = 0;
    Checkpoints<State> checkpoints{5 * ticksPerSecond};
    mutable Hud hud;
};

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Arena> arena);

} // namespace shotglass
