#include "core/pattern/emitter.h"

#include "core/program/assembler.h"

namespace shotglass {

void Emitter::fire(const Pattern& pattern, int age, const Muzzle& muzzle, Barrage& barrage, int tick) {
    const bool startsOver = compiled != pattern.compiled() || age != lastAge + 1;
    if (startsOver) {
        compiled = pattern.compiled();
        layers.clear();
        for (const int entry : compiled->entries) {
            Runner& layer = layers.emplace_back(Runner{.program = {compiled, &compiled->program}});
            layer.threads.push_back(Thread::at(entry, std::array{Assembler::forever}));
            layer.threads[0].clock = age - age % pattern.cycleTicks();
        }
    }
    // A beam would come back without its warning.
    const bool wasInterrupted = tick != lastTick + 1;
    lastAge = age;
    lastTick = tick;
    // It is 0 in the first shooter's first cycle, which is thus what a preview starts with.
    const std::uint32_t variety =
        pattern.repeatsExactly ? 0 : scramble(scramble(muzzle.shooter) + age / pattern.cycleTicks());
    const TickContext context{.tick = tick, .target = muzzle.target, .firstFiringTick = startsOver ? age : INT_MIN};
    barrage.interpret(context, [&](Interpreter& interpreter) {
        for (std::size_t i = 0; i < layers.size(); ++i) {
            if ((muzzle.muted >> i & 1U) != 0)
                continue;
            Runner& layer = layers[i];
            layer.firstStyle = muzzle.firstStyle;
            layer.aim = muzzle.aim;
            layer.salt = muzzle.seed + variety;
            layer[Register::Rank] = muzzle.rank;
            if (wasInterrupted)
                std::erase_if(layer.threads, [](const Thread& thread) { return thread.shines; });
            const std::string& name = pattern.layers[i].socket;
            const std::optional<Vec2> socket = muzzle.socketAt && !name.empty() ? muzzle.socketAt(name) : std::nullopt;
            interpreter.run(layer, {socket.value_or(muzzle.at), muzzle.facing, socket ? 0 : muzzle.radius}, age);
            layer.fly();
            // When a script's emitter vanishes, the thread that starts it in each cycle stays.
            if (std::exchange(layer[Register::Gone], 0) != 0)
                layer.threads.resize(1);
        }
    });
    // The threads were stopped half way.
    if (barrage.fault)
        compiled = nullptr;
}

void Emitter::digest(Digest& into) const {
    into.add(lastAge);
    into.add(lastTick);
    for (const Runner& layer : layers)
        layer.digest(into);
}

} // namespace shotglass
