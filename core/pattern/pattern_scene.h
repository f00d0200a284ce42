#pragma once

#include "core/draw/checkpoints.h"
#include "core/draw/scene.h"
#include "core/flight/burst_field.h"
#include "core/pattern/emitter.h"

namespace shotglass {

/// How a pattern is tried.
struct PatternTrial {
    double rank = Pattern::usualRank;
    std::optional<Vec2> target; ///< Unset, it is the pattern's own.
    std::uint32_t muted = 0;    ///< A bit for each layer.

    bool operator==(const PatternTrial&) const = default;
};

/// A pattern in its playfield.
class PatternScene : public Scene {
public:
    explicit PatternScene(std::shared_ptr<const Pattern> shown, const PatternTrial& trial = {});

    Box bounds() const override { return pattern->playfield(); }
    int duration() const override { return pattern->cycleTicks(); }
    bool loops() const override { return true; }
    int warmUp() const override;
    int posterTick() const override;
    std::vector<Cue> cues(int lastTick) const override;
    void draw(DrawList& list) const override;
    Value::Object state() const override;
    const Barrage* barrage() const override { return &present.barrage; }

private:
    struct State {
        Barrage barrage;
        Emitter emitter;
        BurstField bursts;
    };

    int jumpTowards(int target) override;
    void stepTo(int next) override;

    std::shared_ptr<const Pattern> pattern;
    Muzzle muzzle;
    Obstacles obstacles;
    State present;
    Checkpoints<State> checkpoints{ticksPerSecond};
};

/// For each layer, the ticks of the first cycle at which it fires.
std::vector<std::vector<int>> volleyTicksOf(const Pattern& pattern, double rank, int lastTick);

} // namespace shotglass
