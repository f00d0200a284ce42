#include "core/bullet/burst.h"

#include "core/fields/declare.h"

// A burst's fields, its schedule and its costs. Its particles are in particles.cpp.
namespace shotglass {
namespace {

/// In its own ticks: until the last stream stops, or a throw's particles have had their life.
double playingTimeOf(const Burst& burst) {
    if (burst.loops())
        return std::max(toTicks(burst.loop), 1) * burst.speed;
    int last = 1;
    for (const BurstLayer& layer : burst.layers)
        if (layer.throwsAny())
            last = std::max(last, toTicks(layer.delay) +
                                      toTicks(layer.rate > 0 && layer.duration > 0 ? layer.duration : layer.lifetime));
    return last;
}

Burst::LayerTimes timesOf(const BurstLayer& layer, double playing, bool isCycle, bool repeats) {
    Burst::LayerTimes times{.delay = 1.0 * toTicks(layer.delay),
                            .life = 1.0 * toTicks(layer.lifetime),
                            .childLife = layer.child ? 1.0 * layer.child->ticks() : 0};
    if (layer.rate > 0) {
        const double all = isCycle ? playing : playing - times.delay;
        const double span = layer.duration > 0 ? std::min<double>(std::max(toTicks(layer.duration), 1), playing) : all;
        // A whole number of them, so that each cycle is like the last.
        times.streamed = static_cast<int>(std::clamp(std::round(layer.rate * span * tickSeconds), 1.0, 1e9));
        times.gap = span / times.streamed;
    }
    const auto bornWithin = [&](double ticks) {
        const double cycles = repeats ? std::ceil(ticks / playing) : 1;
        const double streamed = times.streamed > 0 ? std::ceil(ticks / times.gap) : 0;
        return layer.count * cycles + std::min(streamed, times.streamed * cycles);
    };
    times.particles = bornWithin(times.life);
    times.children = layer.child ? bornWithin(times.childLife + times.life * layer.variation) : 0;
    times.descendants = layer.child ? times.children * layer.child->schedule(false).particles : 0;
    if (layer.style != BurstLayer::Style::ShockWave)
        times.pixels = layer.crowdCost(times.particles * (1 + layer.stretch)).pixels;
    if (layer.child)
        times.pixels += times.children * layer.child->schedule(false).pixels * layer.childScale * layer.childScale;
    return times;
}

Burst::Schedule scheduleOf(const Burst& burst, bool repeats) {
    const auto inTicks = [&](double own) {
        return static_cast<int>(std::min<double>(std::ceil(own / burst.speed - 1e-6), limits::ticks));
    };
    Burst::Schedule schedule{.period = std::max(inTicks(playingTimeOf(burst)), 1)};
    const double playing = repeats ? schedule.period * burst.speed : playingTimeOf(burst);
    for (const BurstLayer& layer : burst.layers) {
        const Burst::LayerTimes times = timesOf(layer, playing, repeats || burst.loops(), repeats);
        schedule.layers.push_back(times);
        if (!layer.throwsAny())
            continue;
        const double lastBirth = times.delay + std::max(times.streamed - 1, 0) * times.gap;
        schedule.ticks = std::max(schedule.ticks, inTicks(lastBirth + times.life + times.childLife));
        schedule.longestLife = std::max(schedule.longestLife, inTicks(times.life + times.childLife));
        schedule.particles += times.particles + times.descendants;
        schedule.pixels += times.pixels * burst.size * burst.size;
    }
    // Its last frame is held to its end.
    if (const double framesATick = burst.finish.fps / ticksPerSecond; framesATick > 0 && !repeats)
        schedule.ticks = inTicks(std::ceil(schedule.ticks * framesATick - 1e-4) / framesATick * burst.speed);
    return schedule;
}

/// The field that does most to make a layer's particles many, and what to do about it.
std::pair<std::string, const char*> causeOfCrowd(const Burst& burst, std::size_t index) {
    const BurstLayer& layer = burst.layers[index];
    const Burst::LayerTimes& times = burst.schedule(burst.loops()).layers[index];
    if (times.descendants > times.particles)
        return {pointerTo(&Burst::layers, index, &BurstLayer::child), "use a smaller child, or throw fewer particles"};
    if (layer.rate * layer.lifetime >= times.particles / 2)
        return {pointerTo(&Burst::layers, index, &BurstLayer::rate), "lower the rate, the lifetime or the size"};
    if (times.particles > 2 * layer.count)
        return {pointerTo(&Burst::loop), "lengthen the loop, or lower the count or the lifetime"};
    return {pointerTo(&Burst::layers, index, &BurstLayer::count), "lower the count or the size"};
}

void thinOutBurst(Burst& burst, std::size_t heaviest) {
    BurstLayer& layer = burst.layers[heaviest];
    if (layer.count <= 1 && layer.rate * layer.lifetime <= 1) {
        layer.size /= 2;
        halve(layer.child);
        layer.lifetime =
            burst.loops() ? std::max(layer.lifetime / 2, std::min(layer.lifetime, burst.loop)) : layer.lifetime;
    }
    // All layers, so that the burst keeps its mixture.
    for (BurstLayer& each : burst.layers) {
        each.count = (each.count + 1) / 2;
        each.rate /= 2;
    }
}

} // namespace

const Fields& Burst::fields() {
    static const Fields all{
        field("loop", &Burst::loop,
              "Above 0 the burst plays for ever, and once it is full its picture repeats exactly after this time.",
              {.min = 0, .max = 60, .unit = "s", .slider = 3, .zeroName = "Off"}),
        field("size", &Burst::size, "Enlarges the whole burst. The squares of its finish stay as they are.",
              {.min = 0.05, .max = 16, .unit = "×", .slider = 3}),
        field("speed", &Burst::speed, "Plays the whole burst faster or slower. A loop keeps its length.",
              {.min = 0.1, .max = 10, .unit = "×", .slider = 3}),
        field("seed", &Burst::seed, "Picks the random variation. The same seed always gives the same burst.",
              seedRange),
        field("takes_hue", &Burst::takesHue, "Turns the burst's colours by the hue of the bullet that sets it off."),
        field("finish", &Burst::finish, Finish::help, Finish::spec),
        field("layers", &Burst::layers,
              "The groups of particles that make up the burst. Additive ones are drawn over the others.",
              {.longest = 16, .control = Control::Folded}),
    };
    return all;
}

const Burst::Schedule& Burst::schedule(bool repeats) const {
    return *schedules.get([&] { return scheduleOf(*this, repeats); }, repeats);
}

int Burst::ticksToFill() const {
    return std::max(schedule(true).ticks - schedule(true).period, 0);
}

void Burst::validate(Report& report) const {
    const Schedule& planned = schedule(loops());
    if (planned.particles <= limits::burstParticles)
        return;
    const auto fullest = std::ranges::max_element(
        planned.layers, {}, [](const LayerTimes& times) { return times.particles + times.descendants; });
    const auto [pointer, cure] = causeOfCrowd(*this, fullest - planned.layers.begin());
    report.error(pointer, "would keep " + numberText(planned.particles, 0) +
                              " particles alive at once, past the limit of 200,000; " + cure);
}

Burdens<Burst> Burst::burdens() const {
    // Finding its bounds goes through every particle at some forty ages.
    constexpr double framesOfSetUp = 40;
    constexpr double frameEach = 4e-5;
    constexpr double frameEachChild = 4e-4;
    Burdens<Burst> all{finishBurden(*this)};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const BurstLayer& layer = layers[i];
        const LayerTimes& times = schedule(loops()).layers[i];
        const double working = (times.particles + times.descendants) * frameEach + times.children * frameEachChild;
        const auto [pointer, cure] = causeOfCrowd(*this, i);
        all.push_back(
            {pointer, cure, {framesOfSetUp * working, working, times.pixels * size * size}, [i](Burst& burst) {
                 thinOutBurst(burst, i);
             }});
        all.push_back({pointerTo(&Burst::layers, i, &BurstLayer::image), "scale the image down", layer.shapeCost(),
                       [i](Burst& burst) { burst.layers[i].halveFrames(); }});
    }
    return all;
}

} // namespace shotglass
