#include "core/flight/steering.h"

#include "core/base/processor.h"

namespace shotglass {
namespace {

constexpr std::size_t runnersFetchedAtOnce = 512;

template <class T>
void prefetchWhole(const T& object) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof object; offset += cacheLine)
        prefetch(reinterpret_cast<const char*>(&object) + offset);
}

/// Turns a runner, and any turn that it is making, by as much as a lens has bent its bullet.
void bendBy(Runner& runner, double degrees) {
    runner[Register::Bearing] += degrees;
    for (Thread& thread : runner.threads) {
        RegisterChange& turn = thread.changes[static_cast<std::size_t>(Register::Bearing)];
        turn.from += degrees;
        turn.to += degrees;
    }
}

/// Scripts are written for games that remove what leaves the screen, so many would otherwise fire or breed without end.
bool holdsFire(const BulletField& bullets, std::size_t bullet, const Obstacles& obstacles) {
    if (obstacles.edges.value_or(obstacles.bounds).grown(edgeMargin).contains(bullets.position(bullet)))
        return false;
    const std::size_t style = bullets.detail(bullet).style;
    return style < obstacles.styles.size() && obstacles.styles[style].isScripted;
}

/// Hands a runner's motion to its bullet, and gives the next tick at which the two would part.
int steer(const Runner& runner, BulletField& bullets, std::size_t bullet, int tick) {
    int wakesAt = INT_MAX;
    std::array<double, 4> rates{};
    for (const Thread& thread : runner.threads) {
        if (thread.next >= 0)
            wakesAt = std::min(wakesAt, thread.clock);
        for (std::size_t i = 0; i < rates.size(); ++i)
            if (thread.changes[i].active) {
                rates[i] = thread.changes[i].rate;
                wakesAt = std::min(wakesAt, thread.changes[i].end);
            }
    }
    const auto [turn, gain, driftGainX, driftGainY] = rates;
    const double bearing = runner[Register::Bearing];
    if (runner.drift() == Vec2(0) && driftGainX == 0 && driftGainY == 0) {
        // A move begins by turning and gaining, so the bullet is set a tick back.
        bullets.steer(bullet, headingOf(bearing - turn), runner[Register::Speed] - gain,
                      turn == 0 ? Vec2(1, 0) : direction(turn), gain);
        return wakesAt;
    }
    // The sum of two velocities does not change evenly, so it is worked out in each tick that either changes.
    const Vec2 velocity = runner.velocity();
    bullets.steer(bullet, unitOr(velocity, headingOf(bearing)), glm::length(velocity), {1, 0}, 0);
    return rates == std::array<double, 4>{} ? wakesAt : tick + 1;
}

} // namespace

void Steering::add(Births::NewRunner born, BulletField& bullets, std::size_t firstBullet) {
    const std::size_t bullet = firstBullet + born.shot;
    if (born.shot >= 0 && bullet >= bullets.size())
        return;
    schedules.push_back(
        {.wakesAt = INT_MIN, .handle = born.shot < 0 ? -1 : bullets.track(bullet), .expires = born.expires});
    runners.push_back(std::move(born.runner));
}

void Steering::fetchThoseDue(std::size_t first, int tick) const {
    std::array<const Runner*, runnersFetchedAtOnce> due; // NOLINT: filled before it is read
    std::size_t count = 0;
    for (std::size_t i = first; i < std::min(first + due.size(), schedules.size()); ++i) {
        due[count] = &runners[i];
        count += schedules[i].wakesAt <= tick ? 1 : 0;
    }
    // The processor fetches ahead by itself when most are due.
    if (count > due.size() / 2)
        return;
    // Each pointer leads to the next, so they are followed a step at a time, for all runners at once.
    for (const Runner* runner : std::span(due.data(), count))
        prefetchWhole(*runner);
    for (const Runner* runner : std::span(due.data(), count))
        for (const Thread& thread : runner->threads)
            prefetchWhole(thread);
    for (const Runner* runner : std::span(due.data(), count))
        for (const Thread& thread : runner->threads)
            prefetch(thread.stack.data());
}

void Steering::run(BulletField& bullets, Interpreter& interpreter, const Obstacles& obstacles, int tick) {
    std::size_t fetchedUpTo = 0;
    for (std::size_t i = 0; i < schedules.size();) {
        if (i == fetchedUpTo) {
            fetchThoseDue(i, tick);
            fetchedUpTo += runnersFetchedAtOnce;
        }
        const int handle = schedules[i].handle;
        bool goesOn = handle < 0 || bullets.tracked(handle).index >= 0;
        if (goesOn && schedules[i].wakesAt <= tick)
            goesOn = handle < 0 ? runWithoutBullet(i, interpreter, tick)
                                : runWithBullet(i, bullets, interpreter, obstacles, tick);
        if (goesOn) {
            ++i;
            continue;
        }
        if (handle >= 0)
            bullets.release(handle);
        schedules[i] = schedules.back();
        std::swap(runners[i], runners.back());
        schedules.pop_back();
        runners.pop_back();
    }
}

bool Steering::runWithBullet(std::size_t index, BulletField& bullets, Interpreter& interpreter,
                             const Obstacles& obstacles, int tick) {
    Runner& runner = runners[index];
    BulletField::Tracked& tracked = bullets.tracked(schedules[index].handle);
    const auto bullet = static_cast<std::size_t>(tracked.index);
    if (tracked.bend != 0)
        bendBy(runner, std::exchange(tracked.bend, 0.0F));
    interpreter.run(runner, {.at = bullets.position(bullet), .holdsFire = holdsFire(bullets, bullet, obstacles)}, tick);
    if (runner[Register::Gone] != 0) {
        bullets.remove(bullet);
        return false;
    }
    bullets.detail(bullet).style = static_cast<std::uint16_t>(runner.firstStyle + runner[Register::Style]);
    schedules[index].wakesAt = steer(runner, bullets, bullet, tick);
    return !runner.threads.empty();
}

bool Steering::runWithoutBullet(std::size_t index, Interpreter& interpreter, int tick) {
    Runner& runner = runners[index];
    interpreter.run(runner, {}, tick);
    runner.fly();
    return runner[Register::Gone] == 0 && !runner.threads.empty() && tick < schedules[index].expires;
}

void Steering::endRunnersWithoutBullet() {
    for (std::size_t i = 0; i < schedules.size(); ++i)
        if (schedules[i].handle < 0)
            runners[i].threads.clear();
}

void Steering::forEach(const BulletField& bullets, const std::function<void(std::size_t, const Runner&)>& visit) const {
    for (std::size_t i = 0; i < schedules.size(); ++i)
        if (schedules[i].handle >= 0 && bullets.tracked(schedules[i].handle).index >= 0)
            visit(static_cast<std::size_t>(bullets.tracked(schedules[i].handle).index), runners[i]);
}

void Steering::digest(Digest& into) const {
    for (const Runner& runner : runners)
        runner.digest(into);
}

} // namespace shotglass
