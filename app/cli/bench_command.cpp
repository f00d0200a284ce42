#include "app/cli/commands.h"
#include "app/project/files.h"
#include "core/arena/staging/stage.h"
#include "core/base/json.h"
#include <chrono>

namespace shotglass {
namespace {

/// Keeps a field at one number of bullets, each with a motion of its own.
class BulletSupply {
public:
    explicit BulletSupply(int bullets) : count(bullets) {}

    void refill(BulletField& bullets, const Box& area, int style, int tick) {
        while (std::ssize(bullets) < count) {
            const Vec2 place{random.between(area.low.x, area.high.x), random.between(area.low.y, area.high.y)};
            bullets.add({.position = place,
                         .heading = direction(random.within(180)),
                         .speed = random.between(60, 180),
                         .acceleration = random.between(0, 20),
                         .turnPerTick = direction(random.within(30) * tickSeconds),
                         .born = tick,
                         .style = style});
        }
    }

private:
    int count;
    Random random{1};
};

template <class Work>
double milliseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return std::round((values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2 * 1e5) / 1e5;
}

struct Workload {
    std::function<void()> step;
    std::function<void(DrawList&)> draw;
};

Workload openField(const std::shared_ptr<const Bullet>& bullet, Int2 size,
                   const std::shared_ptr<BulletSupply>& supply) {
    const auto bullets = std::make_shared<BulletField>();
    // Fenced, or those that curve back would wait unseen, and fewer would be drawn.
    const Obstacles obstacles{.bounds = Box::around(Vec2(0), Vec2(size) / 2.0),
                              .fenced = true,
                              .styles = {{bullet}},
                              .targets = {{Vec2(0), 6, false, 0}}};
    const auto tick = std::make_shared<int>(0);
    const auto trails = std::make_shared<BulletTrails>();
    supply->refill(*bullets, obstacles.bounds, 0, *tick);
    return {[=] {
                stepBullets(*bullets, obstacles, ++*tick);
                supply->refill(*bullets, obstacles.bounds, 0, *tick);
                trails->follow(*bullets, obstacles.styles, {}, *tick);
            },
            [=](DrawList& list) {
                trails->draw(*tick, list);
                list.add(bullets->draw(obstacles.styles, *tick));
            }};
}

/// A loop from when it is full, and any other burst again and again.
Workload playing(const std::shared_ptr<Scene>& burst) {
    burst->seek(burst->warmUp());
    return {[=] { burst->seek(burst->loops() || burst->tick() < burst->duration() ? burst->tick() + 1 : 0); },
            [=](DrawList& list) { burst->draw(list); }};
}

/// An arena in play with eight lenses standing, which bend the supplied bullets too.
Workload inArena(const std::shared_ptr<const Bullet>& bullet, Arena rules,
                 const std::shared_ptr<BulletSupply>& supply) {
    Lens lens = *rules.player.lens;
    lens.play.lifetime = toSeconds(limits::ticks);
    lens.play.cooldown = 0;
    lens.play.bendsEnemyBullets = true;
    rules.player.lens.preset = std::make_shared<const Lens>(lens);
    const auto world = std::make_shared<World>(std::make_shared<const Arena>(rules));
    const auto stage = std::make_shared<Stage>(*world);
    const int style = static_cast<int>(world->obstacles.styles.size());
    world->obstacles.styles.push_back({bullet});
    for (int degrees = 0; degrees < 360; degrees += 45)
        world->step({Input::PlaceLens | Input::Invulnerable, direction(degrees) * rules.size * 0.3});
    supply->refill(world->barrage.bullets, rules.bounds(), style, world->tick());
    return {[=] {
                const Input input{Input::Invulnerable};
                world->step(input);
                stage->follow(*world, input);
                supply->refill(world->barrage.bullets, world->arena()->bounds(), style, world->tick());
            },
            [=](DrawList& list) {
                list.camera = Camera::fitting(Stage::boundsOf(*world->arena()), list.area());
                stage->draw(*world, {}, list);
            }};
}

int runBench(Call& call) {
    const std::string path = call.operand("BULLET");
    const bool isBurst = call.loader.load(path)->as<Burst>() != nullptr;
    const int count = isBurst ? 0 : call.integer("bullets", 1, limits::liveObjects);
    const int frames = call.integer("frames", 1, limits::ticks);
    const Int2 size = call.has("size") ? call.size("size") : Int2(1280, 720);
    const LoadedPtr loaded = call.loader.require(path, isBurst ? Burst::kind : Bullet::kind);
    if (call.has("o"))
        call.requireMayWrite(call.text("o"), call.withFileOf("arena", path));
    const auto supply = std::make_shared<BulletSupply>(count);
    const std::shared_ptr<Scene> burst = isBurst ? loaded->scene() : nullptr;
    const Workload work =
        burst ? playing(burst)
        : call.has("arena")
            ? inArena(loaded->as<Bullet>(), *call.loader.require(call.text("arena"), Arena::kind)->as<Arena>(), supply)
            : openField(loaded->as<Bullet>(), size, supply);
    Renderer& renderer = call.renderer();
    std::vector<double> stepTimes;
    std::vector<double> frameTimes;
    for (int frame = 0; frame < frames; ++frame) {
        stepTimes.push_back(milliseconds(work.step));
        frameTimes.push_back(milliseconds([&] {
            DrawList list(size);
            list.background = black;
            work.draw(list);
            renderer.drawOffscreen(list);
        }));
        ProgressLine::advanceTo(1.0 * frame / frames);
    }
    if (call.has("o"))
        writeFile(call.text("o"), pngBytes(renderer.offscreenImage()));
    printResult(
        writeJsonLine(Value::object({burst ? burst->state().front() : Value::Object::value_type("bullets", count),
                                     {"step_ms", median(stepTimes)},
                                     {"frame_ms", median(frameTimes)},
                                     {"renderer", Renderer::deviceName()}})));
    return 0;
}

} // namespace

Command benchCommand() {
    return {
        .name = "bench",
        .usage = "BULLET --bullets N --frames N",
        .summary = "Measures how fast this computer moves and draws many bullets, or a burst's particles.",
        .options = {{"bullets", "N", "Keep this many bullets flying. A burst in place of the bullet needs no number."},
                    {"frames", "N", "Time this many frames, and print the median time."},
                    {"size", "WxH", "Make the picture this many pixels wide and high; 1280x720 by default."},
                    {"arena", "ARENA", "Fly the bullets in this arena, among its walls and eight lenses."},
                    {"o", "PNG", "Save the last frame as this image."},
                    forceOption},
        .run = runBench};
}

} // namespace shotglass
