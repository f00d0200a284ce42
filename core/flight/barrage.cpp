#include "core/flight/barrage.h"

namespace shotglass {

std::vector<Impact> Barrage::step(const Obstacles& obstacles, int tick) {
    bullets.expire(tick);
    interpret({.tick = tick,
               .target = obstacles.aimedAt,
               .edges = obstacles.edges.value_or(obstacles.bounds),
               .walls = obstacles.bouncedOff.empty() ? obstacles.walls : obstacles.bouncedOff},
              [&](Interpreter& interpreter) { steering.run(bullets, interpreter, obstacles, tick); });
    std::vector<Impact> impacts = stepBullets(bullets, obstacles, tick, sweeps ? &*sweeps : nullptr);
    deliver();
    try {
        lasers.follow(births.beams, bullets, obstacles, tick, impacts);
    } catch (const Error& error) {
        stopFor(error);
    }
    births.beams.clear();
    return impacts;
}

void Barrage::deliver() {
    const std::size_t first = bullets.size();
    for (const BulletField::Shot& shot : births.shots)
        bullets.add(shot);
    for (Births::NewRunner& born : births.runners)
        steering.add(std::move(born), bullets, first);
    births.shots.clear();
    births.runners.clear();
}

void Barrage::interpret(TickContext context, const std::function<void(Interpreter&)>& work) {
    if (fault)
        return;
    context.bullets = bullets.size();
    context.runners = steering.size();
    try {
        Interpreter interpreter(context, births);
        work(interpreter);
        instructionsRun += interpreter.instructionsRun();
    } catch (const Error& error) {
        stopFor(error);
    }
}

std::vector<Impact> Barrage::cancelHostile(const std::vector<BulletStyle>& styles) {
    std::vector<Impact> cancelled;
    for (std::size_t i = bullets.size(); i-- > 0;) {
        const BulletField::Detail detail = bullets.detail(i);
        if (detail.style >= styles.size() || !styles[detail.style].hostile)
            continue;
        cancelled.push_back({Impact::wall, bullets.position(i), bullets.heading(i), 0, true, detail.style, detail.hue});
        bullets.remove(i);
    }
    steering.endRunnersWithoutBullet();
    lasers = {};
    return cancelled;
}

void Barrage::clear() {
    BulletField emptied = bullets.emptied();
    *this = {};
    bullets = std::move(emptied);
}

void Barrage::stopFor(const Error& error) {
    clear();
    fault = error.problem;
}

void Barrage::digest(Digest& into) const {
    bullets.digest(into);
    steering.digest(into);
    lasers.digest(into);
}

void Barrage::draw(const std::vector<BulletStyle>& styles, int tick, DrawList& list,
                   const std::optional<BoostColors>& boosted, double back) const {
    lasers.draw(styles, list);
    list.add(bullets.draw(styles, tick, boosted, back, list.prefersCrowds));
}

std::optional<Problem> faultOf(const Scene& scene) {
    return scene.barrage() ? scene.barrage()->fault : std::nullopt;
}

void requireNoFault(const Scene& scene) {
    if (const std::optional<Problem> fault = faultOf(scene))
        throw Error(*fault);
}

} // namespace shotglass
