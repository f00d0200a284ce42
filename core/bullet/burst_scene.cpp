#include "core/bullet/burst_reach.h"
#include "core/draw/scene.h"

namespace shotglass {
namespace {

class BurstScene : public Scene {
public:
    explicit BurstScene(std::shared_ptr<const Burst> shown)
        : burst(std::move(shown)), reach(BurstReach::ofAll(playAt(0))) {}

    // The burst's centre is the picture's, so that a game needs no offset.
    Box bounds() const override { return burst->finish.drawn().around(Box::around(Vec2(0), reach.half)); }
    int duration() const override { return loops() ? burst->schedule(true).period : burst->ticks(); }
    bool loops() const override { return burst->loops(); }
    int opening() const override { return warmUp(); }
    int warmUp() const override {
        return loops() ? (burst->ticksToFill() + duration() - 1) / duration() * duration() : 0;
    }
    int posterTick() const override { return reach.fullest; }
    Box posterBounds() const override { return Box::around(Vec2(0), BurstReach::at(playAt(reach.fullest)).half); }
    std::vector<Cue> cues(int /*lastTick*/) const override {
        std::vector<Cue> all;
        for (std::size_t i = 0; i < burst->layers.size(); ++i) {
            const BurstLayer& layer = burst->layers[i];
            const Burst::LayerTimes& times = burst->schedule(loops()).layers[i];
            const std::string name =
                "Layer " + std::to_string(i + 1) + (layer.name.empty() ? "" : ", " + layer.name + ",");
            all.push_back({static_cast<int>(times.delay / burst->speed), name + " starts"});
            if (!loops())
                all.push_back({std::min(static_cast<int>((times.streamEnd() + times.life) / burst->speed), duration()),
                               name + " ends"});
        }
        return all;
    }
    void draw(DrawList& list) const override { drawCounting(list); }
    Value::Object state() const override {
        DrawList list(Int2(1));
        return {{"particles", drawCounting(list)}};
    }

private:
    BurstPlay playAt(int age) const { return {burst.get(), burst->previewPlacing, 1.0 * age, burst->loops()}; }
    int drawCounting(DrawList& list) const {
        BurstPlay play = playAt(tick());
        play.muted = burst->previewMuted;
        return drawBursts({&play, 1}, list);
    }

    std::shared_ptr<const Burst> burst;
    BurstReach reach;
};

} // namespace

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Burst> burst) {
    return std::make_unique<BurstScene>(std::move(burst));
}

} // namespace shotglass
