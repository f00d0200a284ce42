#include "core/flight/interpreter.h"

namespace shotglass {
namespace {

constexpr int mostInstructionsInARun = 4'000'000;
constexpr int mostInstructionsInATick = 30'000'000;
/// For each runner. The most beams that are allowed can end and begin in one tick, beside its other threads.
constexpr std::size_t mostThreads = 5000;
/// The limit of any angle, speed or time. A tick plus one such wait still fits an int.
constexpr double largestNumber = 1e9;

int wholeTicks(double ticks) {
    return ticks >= 1 ? static_cast<int>(std::min(ticks, largestNumber)) : 0;
}

int laterBy(int tick, double ticks) {
    return static_cast<int>(std::min(tick + static_cast<double>(wholeTicks(ticks)), 2 * largestNumber));
}

bool isOver(const Thread& thread) {
    return thread.clock >= thread.until ||
           (thread.next < 0 && std::ranges::none_of(thread.changes, &RegisterChange::active));
}

} // namespace

void Interpreter::run(Runner& running, const RunnerPose& itsPose, int now) {
    runner = &running;
    pose = itsPose;
    std::vector<Thread>& threads = running.threads;
    for (std::size_t i = 0; i < threads.size(); ++i) {
        if (threads[i].clock == Thread::unstarted)
            threads[i].clock = now;
        applyChanges(threads[i], now);
        if (threads[i].next < 0 || threads[i].clock > now || threads[i].clock >= threads[i].until)
            continue;
        execute(threads[i], now);
        std::ranges::move(forked, std::back_inserter(threads));
        forked.clear();
    }
    std::erase_if(threads, isOver);
}

void Interpreter::execute(Thread& thread, int now) { // NOLINT(readability-function-cognitive-complexity): one table
    const std::vector<Instruction>& code = runner->program->code;
    double* top = std::ranges::copy(thread.stack, stack.data()).out;
    double* frame = &stack[thread.frame];
    int next = thread.next;
    scratchRegisters = {};
    ahead = {0, -1};
    scratch(Register::Now) = now;
    scratch(Register::Threads) = static_cast<double>(runner->threads.size());
    scratch(Register::Late) = thread.clock < context.firstFiringTick ? 1 : 0;

    const auto pop = [&] { return *--top; };
    const auto popAll = [&](int count) { return std::span<const double>(top -= count, count); };
    int spent = 0;
    for (bool isAwake = true; isAwake && next >= 0;) {
        const Instruction& instruction = *(current = &code[next++]);
        const auto address = [&] { return static_cast<int>(instruction.number); };
        if (++spent > mostInstructionsInARun)
            fail("this never waits: it is past the limit of 4,000,000 instructions in one tick");
        switch (instruction.op) {
        case Op::Push: *top++ = instruction.number; break;
        case Op::Local: *top++ = frame[instruction.count]; break;
        case Op::SetLocal: frame[instruction.count] = pop(); break;
        case Op::Get: *top++ = cell(thread, instruction.count); break;
        case Op::Put: cell(thread, instruction.count) = pop(); break;
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Divide:
        case Op::Remainder:
        case Op::Min:
        case Op::Max:
        case Op::Less:
            if (dividesByZero(instruction.op, pop()))
                fail("a formula here divides by zero");
            top[-1] = calculated(instruction.op, top[-1], top[0]);
            break;
        case Op::Floor:
        case Op::Sine:
        case Op::Wrap: top[-1] = calculated(instruction.op, finite(top[-1])); break;
        case Op::Select:
            top -= 2;
            top[-1] = top[-1] != 0 ? top[0] : top[1];
            break;
        case Op::Random: *top++ = runner->random.unit(); break;
        case Op::Seed:
            top -= 3;
            runner->random = Random(static_cast<int>(top[0]) + runner->salt, static_cast<std::uint32_t>(top[1]),
                                    static_cast<std::uint32_t>(top[2]));
            runner->children = 0;
            break;
        case Op::Aim: *top++ = bearingOf(towardsTarget()); break;
        case Op::Jump: next = address(); break;
        case Op::JumpIf: next = pop() != 0 ? address() : next; break;
        case Op::Loop: next = --frame[instruction.count] >= 1 ? address() : next; break;
        case Op::Call:
            *top++ = std::exchange(next, address());
            *top++ = static_cast<double>(frame - stack.data());
            frame = top - 2 - instruction.count;
            break;
        case Op::Enter:
            if (frame - stack.data() + instruction.count > deepestStack)
                fail("this refers to itself without end: it is past the limit of depth");
            for (; top < frame + instruction.count; ++top)
                *top = 0;
            top = frame + instruction.count;
            break;
        case Op::Return:
            top = frame;
            next = static_cast<int>(top[instruction.count]);
            frame = &stack[static_cast<std::size_t>(top[instruction.count + 1])];
            break;
        case Op::Fork: {
            if (runner->threads.size() + forked.size() > mostThreads)
                fail("past the limit of 2,000 lasers or actions at once");
            const int until = laterBy(thread.clock, pop());
            forked.push_back(Thread::at(address(), popAll(instruction.count)));
            forked.back().clock = thread.clock;
            forked.back().until = until;
            break;
        }
        case Op::Wait:
            thread.clock = laterBy(thread.clock, pop());
            scratch(Register::Late) = thread.clock < context.firstFiringTick ? 1 : 0;
            isAwake = thread.clock <= now && thread.clock < thread.until;
            break;
        case Op::Yield: isAwake = false; break;
        case Op::Change:
            top -= 2;
            startChange(thread, instruction, top[0], top[1], now);
            break;
        case Op::Bounce: bounce(); break;
        case Op::Face: face(static_cast<Direction>(instruction.count)); break;
        case Op::Fire: {
            const std::span<const double> aiming = popAll(2);
            fire(instruction, popAll(instruction.count), aiming[0], aiming[1]);
            break;
        }
        case Op::Shine:
            top -= 2;
            thread.shines = true;
            shine(top[0], top[1]);
            break;
        }
    }
    thread.next = next;
    thread.frame = static_cast<int>(frame - stack.data());
    thread.stack.assign(stack.data(), top);
    if ((spentInTick += spent) > mostInstructionsInATick)
        fail("the bullets together are past the limit of 30,000,000 instructions in one tick");
}

double& Interpreter::cell(Thread& thread, int number) {
    if (number < Thread::firstRegister)
        return runner->registers[number];
    return number < Thread::endRegister ? thread.registers[number - Thread::firstRegister]
                                        : scratchRegisters[number - Thread::endRegister];
}

void Interpreter::startChange(Thread& thread, const Instruction& instruction, double to, double ticks, int now) {
    const double from = runner->registers[instruction.count];
    const int start = thread.clock - static_cast<int>(instruction.number);
    thread.changes[instruction.count] = {.from = from,
                                         .rate = (finite(to) - from) / std::max(wholeTicks(ticks), 1),
                                         .to = to,
                                         .start = start,
                                         .end = laterBy(start, ticks),
                                         .active = true};
    if (instruction.number != 0)
        applyChanges(thread, now);
}

void Interpreter::applyChanges(Thread& thread, int now) {
    for (std::size_t i = 0; i < thread.changes.size(); ++i) {
        RegisterChange& change = thread.changes[i];
        if (!change.active)
            continue;
        change.active = now < change.end;
        runner->registers[i] = change.active ? change.from + change.rate * (now - change.start) : change.to;
    }
}

void Interpreter::bounce() {
    // A little more than a tick's move, which the bullet makes in floats.
    const Vec2 step = runner->velocity() * (1.01 * tickSeconds);
    const Vec2 end = pose.at + step;
    const Vec2 beyond = (end - context.edges.nearest(end)) * step;
    glm::bvec2 mirrors(beyond.x > 0, beyond.y > 0);
    for (const Box& wall : context.walls)
        if (entersBox(pose.at, step, wall))
            mirrors = mirrors || glm::notEqual(wall.nearest(pose.at), pose.at);
    double& bearing = (*runner)[Register::Bearing];
    bearing = mirrors.x ? -bearing : bearing;
    bearing = mirrors.y ? 180 - bearing : bearing;
}

void Interpreter::face(Direction way) {
    if (way == Direction::Up || way == Direction::Down)
        ahead = {0, way == Direction::Up ? -1 : 1};
    else
        ahead = way == Direction::Facing ? facing() : towardsTarget();
    scratch(Register::Ahead) = bearingOf(ahead);
}

void Interpreter::fire(const Instruction& instruction, std::span<const double> arguments, double angle, double speed) {
    if (scratch(Register::Late) != 0 || pose.holdsFire)
        return;
    if (runner->program->mayRunAway && context.bullets + births.shots.size() >= limits::liveObjects)
        fail("what is fired here is past the limit of 2,000,000 live bullets");
    const BulletField::Shot fired = shotAt(angle, speed);
    const bool isSeen = scratch(Register::ShotStyle) >= 0;
    if (isSeen)
        births.shots.push_back(fired);
    if (instruction.number < 0)
        return;
    if (context.runners + births.runners.size() >= limits::runners)
        fail("what is fired here is past the limit of 200,000 live bullets with steps or a script");
    Runner child{.program = runner->program,
                 .firstStyle = runner->firstStyle,
                 .salt = runner->salt,
                 .random = runner->random.branch(runner->children++),
                 .aim = runner->aim};
    child[Register::Bearing] = scratch(Register::Ahead) + angle;
    child[Register::Speed] = speed;
    child[Register::Style] = scratch(Register::ShotStyle);
    child[Register::Rank] = (*runner)[Register::Rank];
    child[Register::MovedX] = isSeen ? 0 : fired.position.x;
    child[Register::MovedY] = isSeen ? 0 : fired.position.y;
    child.threads.push_back(Thread::at(static_cast<int>(instruction.number), arguments));
    births.runners.push_back(
        {std::move(child), isSeen ? static_cast<int>(births.shots.size()) - 1 : -1, fired.expires});
}

void Interpreter::shine(double angle, double age) {
    if (births.beams.size() >= limits::lasers)
        fail("past the limit of 2,000 lasers at once");
    BulletField::Shot& beam = births.beams.emplace_back(shotAt(angle, 0));
    beam.born -= wholeTicks(age);
    beam.expires -= wholeTicks(age);
}

BulletField::Shot Interpreter::shotAt(double angle, double speed) {
    // Adding 0 turns -0 into 0, which a hash tells apart.
    const Vec2 heading = turned(ahead, direction(finite(angle) + 0.0));
    const double turn = scratch(Register::ShotTurn);
    const Vec2 start = origin() + heading * (pose.radius + scratch(Register::ShotAlong));
    const double across = scratch(Register::ShotAcross);
    return {.position = across == 0 ? start : start - perpendicular(heading) * across,
            .heading = heading,
            .speed = finite(speed),
            .acceleration = scratch(Register::ShotAcceleration),
            .turnPerTick = turn == 0 ? Vec2(1, 0) : direction(turn),
            .born = context.tick,
            .expires = laterBy(context.tick, scratch(Register::ShotTicks)),
            .style = runner->firstStyle + static_cast<int>(scratch(Register::ShotStyle)),
            .hue = scratch(Register::ShotHue)};
}

Vec2 Interpreter::towardsTarget() const {
    return unitOr((runner->aim ? runner->aim->value_or(origin()) : context.target) - origin(), facing());
}

Vec2 Interpreter::facing() const {
    return pose.facing ? *pose.facing : headingOf((*runner)[Register::Bearing]);
}

Vec2 Interpreter::origin() const {
    const Runner& own = *runner;
    const Vec2 moved(own[Register::MovedX], own[Register::MovedY]);
    const Vec2 place(own[Register::PlaceX], own[Register::PlaceY]);
    const Vec2 at = moved == Vec2(0) ? pose.at : pose.at + moved;
    return place == Vec2(0) ? at : at + turned(place, -perpendicular(facing()));
}

double Interpreter::finite(double number) const {
    if (!(std::abs(number) <= largestNumber))
        fail("a number here has grown past the limit of 1,000,000,000");
    return number;
}

void Interpreter::fail(const std::string& message) const {
    const Source& source = runner->program->sources[current->source];
    throw Error({source.file, source.place, message});
}

} // namespace shotglass
