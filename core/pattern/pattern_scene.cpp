#include "core/pattern/pattern_scene.h"

namespace shotglass {
namespace {

/// Ticks from a layer's volley until the last of its descendants is gone.
int familyTicksOf(const PatternLayer& layer) {
    // One generation is enough for a loop to look full.
    double children = 0;
    for (const Step& step : layer.steps)
        for (std::size_t i = 0; step.fires() && step.pattern && i < step.pattern->layers.size(); ++i)
            children = std::max(children, step.pattern->layers[i].lifetime);
    return toTicks(rangeOf(layer, &PatternLayer::lifetime).second + children);
}

} // namespace

PatternScene::PatternScene(std::shared_ptr<const Pattern> shown, PatternTrial tried)
    : pattern(std::move(shown)), trial(std::move(tried)), present{{pattern, trial}} {
    PatternScene::stepTo(0);
}

int PatternScene::warmUp() const {
    int longest = 0;
    for (const PatternLayer& layer : pattern->layers)
        longest = std::max(longest, familyTicksOf(layer));
    return (longest / duration() + 1) * duration();
}

int PatternScene::posterTick() const {
    // Soon after a volley, since a sparse pattern is empty most of the time.
    constexpr int latestVolleyTick = 150;
    constexpr int ticksAfterVolley = 28;
    const std::vector<std::vector<int>> volleys = volleyTicksOf(*pattern, trial.rank, latestVolleyTick);
    if (volleys.empty())
        return latestVolleyTick + ticksAfterVolley;
    int volley = latestVolleyTick;
    while (volley > 0 && !std::ranges::binary_search(volleys[0], volley % duration()))
        --volley;
    const PatternLayer& first = pattern->layers[0];
    // Steps and beams take a while to show what they do.
    const int wait = first.firesBeams() ? first.laser->warningTicks() : 0;
    return (first.followsSteps() ? latestVolleyTick : volley + wait) + ticksAfterVolley;
}

std::vector<Cue> PatternScene::cues(int lastTick) const {
    const std::vector<std::vector<int>> volleys = volleyTicksOf(*pattern, trial.rank, lastTick);
    std::vector<Cue> all;
    for (int at = 0; at < lastTick && all.size() < mostCues; ++at)
        for (std::size_t i = 0; i < volleys.size(); ++i)
            if (const auto found = std::ranges::lower_bound(volleys[i], at % duration());
                found != volleys[i].end() && *found == at % duration())
                all.push_back(
                    {at, pattern->layers[i].title(i) + ", volley " + std::to_string(found - volleys[i].begin() + 1)});
    return all;
}

void PatternScene::draw(DrawList& list) const {
    present.bursts.trails.draw(tick(), list);
    present.flight.barrage.draw(pattern->styles(), tick(), list);
    present.bursts.draw(tick(), list);
}

Value::Object PatternScene::state() const {
    Digest digest;
    present.flight.barrage.digest(digest);
    Value::Object state{{"bullets", present.flight.barrage.bullets.size()}, {"hash", digest.text()}};
    if (std::ranges::any_of(pattern->styles(), [](const BulletStyle& style) { return style.laser != nullptr; }))
        state.insert(state.begin() + 1, {"lasers", present.flight.barrage.lasers.paths().size()});
    return state;
}

int PatternScene::jumpTowards(int target) {
    if (const auto* checkpoint = checkpoints.bestStartFor(target, tick())) {
        present = checkpoint->second;
        return checkpoint->first;
    }
    if (target >= tick())
        return tick();
    present = {{pattern, trial}};
    stepTo(0);
    return 0;
}

void PatternScene::stepTo(int next) {
    const std::vector<Vec2>& way = trial.way;
    present.flight.step(next, way.empty() ? trial.target.value_or(pattern->target)
                                          : way[std::min<std::size_t>(next, way.size() - 1)]);
    present.bursts.follow(present.flight.barrage.bullets, pattern->styles(), {}, next);
    checkpoints.offer(next, present, present.flight.barrage.bullets.size());
}

std::vector<std::vector<int>> volleyTicksOf(const Pattern& pattern, double rank, int lastTick) {
    // One plain bullet stands for each volley.
    Pattern sketch = pattern;
    for (PatternLayer& layer : sketch.layers) {
        layer.count = 1;
        layer.gap = 0;
        layer.laser = {};
        layer.steps.clear();
        for (Variation& variation : layer.vary)
            if (variation.field == fieldOf(&PatternLayer::count).key ||
                variation.field == fieldOf(&PatternLayer::gap).key)
                variation.field.clear();
    }
    constexpr std::size_t mostShots = 200'000;
    std::vector<std::vector<int>> ticks(pattern.layers.size());
    Barrage barrage;
    Emitter emitter;
    std::size_t shots = 0;
    for (int tick = 0; tick <= std::min(lastTick, pattern.cycleTicks() - 1) && shots < mostShots; ++tick) {
        emitter.fire(sketch, tick, {.target = pattern.target, .rank = rank}, barrage, tick);
        for (const BulletField::Shot& shot : barrage.births.shots)
            if (ticks[shot.style].empty() || ticks[shot.style].back() != tick)
                ticks[shot.style].push_back(tick);
        shots += barrage.births.shots.size();
        barrage.births = {};
    }
    return ticks;
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Pattern> pattern) {
    return std::make_unique<PatternScene>(std::move(pattern));
}

} // namespace shotglass
