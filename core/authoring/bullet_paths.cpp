#include "core/authoring/bullet_paths.h"

namespace shotglass {
namespace {

constexpr int tracedTicks = 8 * ticksPerSecond;
/// There are many children, and their whole paths would hide the rest.
constexpr std::size_t ticksOfChildPaths = 60;
constexpr std::size_t mostTracedPaths = 256;
constexpr std::size_t mostBulletsWhileTracing = 3000;

class PathTracer {
public:
    PathTracer(const PatternLayer& traced, const Box& playfield) : layer(traced), area(playfield) {}

    /// Extends the paths by one tick. Returns whether any may still grow.
    bool follow(const Barrage& barrage, int tick) {
        const BulletField& bullets = barrage.bullets;
        for (const LaserPath& beam : barrage.lasers.paths())
            if (layer.firesBeams() && beam.age == 0 && beams.size() < mostTracedPaths)
                beams.push_back({{beam.nodes.front().at, beam.nodes.back().at}});
        if (!firstTick && bullets.size() + beams.size() > 0)
            firstTick = tick;
        std::map<std::size_t, int> steps;
        barrage.steering.forEach(bullets, [&](std::size_t index, const Runner& runner) {
            // The instruction that it waits in.
            const Thread& own = runner.threads.front();
            const Program& program = *runner.program;
            steps[index] = own.next > 0 ? program.sources[program.code[own.next - 1].source].step : -1;
        });
        for (std::size_t i = 0; i < bullets.size(); ++i) {
            const std::uint32_t serial = bullets.record(i).serial;
            if (flights.size() >= mostTracedPaths / (layer.isScript() ? 8 : 1) && !flights.contains(serial))
                continue;
            Flight& flight = flights.try_emplace(serial, Flight{{.isChild = tick != firstTick}}).first->second;
            if (!flight.path.points.empty())
                reach(flight, steps.contains(i) && steps[i] >= 0 ? steps[i] : lastStep());
            if (!flight.path.isChild || flight.path.points.size() < ticksOfChildPaths)
                flight.path.points.push_back(bullets.position(i));
            flight.seenAt = tick;
        }
        for (auto& [serial, flight] : flights)
            if (flight.seenAt == tick - 1 && area.contains(flight.path.points.back()) &&
                std::ssize(flight.path.points) < toTicks(layer.lifetime))
                reach(flight, lastStep());
        const bool isOver =
            firstTick && (tick - *firstTick >= tracedTicks || (bullets.size() == 0 && !layer.isScript()));
        return !isOver && bullets.size() < mostBulletsWhileTracing;
    }

    std::vector<BulletPath> paths() const {
        std::vector<BulletPath> all = beams;
        for (const auto& [serial, flight] : flights)
            all.push_back(flight.path);
        return all;
    }

private:
    struct Flight {
        BulletPath path;
        int step = -1;
        int seenAt = 0;
    };

    int lastStep() const { return static_cast<int>(layer.steps.size()) - 1; }

    void reach(Flight& flight, int step) const {
        step = std::min(step, lastStep());
        if (layer.followsSteps() && !flight.path.isChild && step != flight.step)
            flight.path.marks.push_back({flight.path.points.back(), std::min(flight.step + 1, step), step});
        flight.step = step;
    }

    const PatternLayer& layer;
    Box area;
    std::optional<int> firstTick;
    std::map<std::uint32_t, Flight> flights;
    std::vector<BulletPath> beams;
};

} // namespace

std::vector<BulletPath> pathsOfFirstVolley(const Pattern& pattern, std::size_t layer, PatternTrial trial) {
    const auto alone = std::make_shared<Pattern>(pattern);
    PatternLayer& traced = alone->layers.at(layer);
    traced.interval = fieldOf(&PatternLayer::interval).spec.max;
    std::erase_if(traced.vary,
                  [](const Variation& each) { return each.field == fieldOf(&PatternLayer::interval).key; });
    const int lastTick =
        std::min(toTicks(rangeOf(traced, &PatternLayer::start).second), pattern.cycleTicks()) + tracedTicks;
    alone->duration = std::max(pattern.duration, toSeconds(lastTick + 1));
    trial.muted = ~(1U << layer);

    PatternScene scene(alone, trial);
    PathTracer tracer(traced, pattern.playfield());
    while (tracer.follow(*scene.barrage(), scene.tick()) && scene.tick() < lastTick)
        scene.seek(scene.tick() + 1);
    return tracer.paths();
}

} // namespace shotglass
