#pragma once

#include "core/draw/checkpoints.h"
#include "core/draw/scene.h"
#include "core/flight/burst_field.h"
#include "core/pattern/pattern_flight.h"

namespace shotglass {

/// A pattern in its playfield.
class PatternScene : public Scene {
public:
    explicit PatternScene(std::shared_ptr<const Pattern> shown, PatternTrial tried = {});

    Box bounds() const override { return pattern->playfield(); }
    int duration() const override { return pattern->cycleTicks(); }
    bool loops() const override { return true; }
    int warmUp() const override;
    int posterTick() const override;
    /// Around the emitter, where a small picture is sure to find something.
    Box posterBounds() const override { return Box::around(pattern->emitter * -0.3, bounds().size() / 2.0); }
    std::vector<Cue> cues(int lastTick) const override;
    void draw(DrawList& list) const override;
    Value::Object state() const override;
    const Barrage* barrage() const override { return &present.flight.barrage; }

private:
    struct State {
        PatternFlight flight;
        BurstField bursts;
    };

    int jumpTowards(int target) override;
    void stepTo(int next) override;

    std::shared_ptr<const Pattern> pattern;
    PatternTrial trial;
    State present;
    Checkpoints<State> checkpoints{ticksPerSecond};
};

/// For each layer, the ticks of the first cycle at which it fires.
std::vector<std::vector<int>> volleyTicksOf(const Pattern& pattern, double rank, int lastTick);

} // namespace shotglass
