#include "core/bulletml/script_compiler.h"
#include "core/pattern/pattern_compiler.h"

// Turns a layer's timing, its shape and its variations into instructions. The order of the arithmetic is part of the
// format: another order rounds differently, and moves the bullets of saved presets.
namespace shotglass {
namespace {

/// How far a layer has come in its cycle.
template <class Number>
struct Progress {
    Number tick;
    Number volley;
    Number luck;
    /// What varying rates have added to the layer's direction and to its orbit.
    Number angleDrift;
    Number orbitDrift;
};

class LayerWriter {
public:
    using Layer = PatternLayer;
    using Type = Layer::Type;
    using Part = PatternCompiler::Part;
    using Slot = Assembler::Variable;

    LayerWriter(PatternCompiler& shared, const LayerSite& where)
        : compiler(shared), code(shared.code), site(where), layer(where.layer()),
          cycleTicks(where.pattern->cycleTicks()) {}

    void cycles() {
        if (layer.isScript() && !site.isChild)
            return scriptCycles();
        const Slot left{TicksToRun};
        code.repeatWhile(isLess(0, left), [&] {
            if (layer.isScript())
                leaveScript(lowerOf(left, cycleTicks));
            else
                code.fork(compiler.routine(Part::Volleys, site), lowerOf(left, cycleTicks));
            code.wait(cycleTicks);
            code.set(left, left - cycleTicks);
        });
    }

    void volleys() {
        const Progress<Slot> slots = newProgress();
        const Slot inBurst = code.variable(0);
        drawLuck(slots);
        pause(slots, code.held(ticksOf(number(&Layer::start))), 0);
        code.repeatWhile(1, [&] {
            drawLuck(slots);
            code.unless(Register::Late, [&] { volley(); });
            const Formula burst = code.held(nearestWhole(number(&Layer::burst)));
            Formula ticks = higherOf(ticksOf(number(&Layer::interval)), 1);
            if (!burst.is(0)) {
                code.set(inBurst, eitherOf(isLess(inBurst + 1, burst), inBurst + 1, 0));
                ticks = ticks + isLess(0, burst) * isLess(inBurst, 1) * ticksOf(number(&Layer::rest));
            }
            pause(slots, code.held(ticks), 1);
        });
    }

    void firstVolley() {
        if (layer.isScript())
            return leaveScript(ticksOf(number(&Layer::lifetime)));
        if (varies(Variation::By::Random))
            now.luck = code.held(Formula::of(Op::Random));
        volley();
    }

    /// Its direction is fixed when it is fired, but for the layer's own turning.
    void beam() {
        const Progress<Slot> slots{{0}, {1}, {2}, {3}, {4}};
        follow(slots);
        index = Slot{5};
        setCount(Slot{6});
        const Slot bearing{7};
        const Slot ticks{8};
        const Slot age = code.variable(0);
        code.repeat(ticks, [&] {
            code.unless(Register::Late, [&] {
                takePlace();
                prepareShot();
                code.put(Register::ShotTicks, ticks);
                code.add(Op::Shine, {bearing + centre() + turnOfBullet(), age});
                leavePlace();
            });
            code.set(age, age + 1);
            pause(slots, 1, 0);
        });
    }

private:
    Varied numbers() const { return {layer.vary, {now.tick, across, now.luck, cycleTicks}}; }
    template <class T>
    Formula number(T Layer::*member) const {
        return numbers()(layer, member);
    }
    /// A number of the layer, without the variations that change from volley to volley.
    Formula steady(double Layer::*member) const {
        const Field& declared = fieldOf(member);
        return numbers().of(declared.key, layer.*member, declared.spec,
                            [](const Variation& variation) { return !variation.drifts(); });
    }
    bool drifts(double Layer::*member) const {
        return std::ranges::any_of(layer.vary, [&](const Variation& variation) {
            return variation.drifts() && variation.field == fieldOf(member).key;
        });
    }
    Formula driftOf(double Layer::*member) const { return drifts(member) ? number(member) - steady(member) : 0; }
    bool varies(Variation::By by) const {
        return std::ranges::find(layer.vary, by, &Variation::by) != layer.vary.end();
    }

    Progress<Slot> newProgress() {
        const Progress<Slot> slots{code.variable(0), code.variable(0), code.variable(0), code.variable(0),
                                   code.variable(0)};
        follow(slots);
        return slots;
    }

    void follow(const Progress<Slot>& slots) {
        now = {slots.tick, slots.volley, slots.luck,
               drifts(&Layer::spin) || drifts(&Layer::spread) ? Formula(slots.angleDrift) : 0,
               drifts(&Layer::orbit) ? Formula(slots.orbitDrift) : 0};
    }

    void drawLuck(const Progress<Slot>& slots) {
        if (!site.isChild)
            code.add(Op::Seed, {site.pattern->seed, site.top, now.volley});
        if (varies(Variation::By::Random))
            code.set(slots.luck, Formula::of(Op::Random));
    }

    /// Rates that vary are added up as time passes, so that a change of rate makes no jump.
    void pause(const Progress<Slot>& slots, const Formula& ticks, int volleys) {
        const auto raise = [&](Slot slot, const Formula& by) {
            if (!by.is(0))
                code.set(slot, slot + by);
        };
        const Formula seconds = code.held(ticks / ticksPerSecond);
        raise(slots.angleDrift, driftOf(&Layer::spin) * seconds +
                                    (layer.type == Type::Spiral && volleys > 0 ? driftOf(&Layer::spread) : 0));
        raise(slots.orbitDrift, driftOf(&Layer::orbit) * seconds);
        raise(slots.tick, ticks);
        raise(slots.volley, volleys);
        code.wait(ticks);
    }

    void setCount(const Formula& bullets) {
        count = bullets;
        // A lone bullet is the middle one.
        along = (index + isLess(count, 2) * 0.5) / higherOf(count - 1, 1);
    }

    void volley() {
        const Slot counter = code.variable(0);
        index = counter;
        setCount(code.held(nearestWhole(number(&Layer::count))));
        // What is the same for all bullets is worked out once.
        const bool differs = varies(Variation::By::Volley);
        Formula middle;
        const auto prepare = [&] {
            takePlace();
            prepareShot();
            code.face(layer.type == Type::Aimed             ? Direction::Target
                      : layer.isAllRound() && !site.isChild ? Direction::Down
                                                            : Direction::Facing);
            middle = code.held(centre());
        };
        if (!differs)
            prepare();
        across = layer.isAllRound() ? index / count : along;
        code.repeat(count, [&] {
            code.unless(isInGap(), [&] {
                if (differs)
                    prepare();
                shoot(middle);
            });
            code.set(counter, counter + 1);
        });
        across = 0;
        leavePlace();
    }

    Formula isInGap() const {
        const Formula gap = nearestWhole(number(&Layer::gap));
        const Formula first = nearestWhole(number(&Layer::gapAt) * (count - gap));
        return gap.is(0) ? Formula(0) : isLess(first - 1, index) * isLess(index, first + gap);
    }

    void shoot(const Formula& middle) {
        const Formula angleJitter = number(&Layer::angleJitter);
        const Formula speedJitter = number(&Layer::speedJitter);
        // With either, both are drawn.
        const auto within = [&](const Formula& reach) {
            const bool jitters = !angleJitter.is(0) || !speedJitter.is(0);
            return jitters ? reach * -1 + (reach + reach) * Formula::of(Op::Random) : 0;
        };
        if (layer.firesBeams())
            return startBeam(Register::Ahead + within(angleJitter));
        if (layer.type == Type::Line)
            code.put(Register::ShotAcross, placeOnLine());
        const Formula angle = middle + turnOfBullet() + within(angleJitter);
        const Formula speed = number(&Layer::speed) * outline() * (1 + within(speedJitter));
        if (!layer.followsSteps())
            return code.fire(angle, speed);
        code.fire(angle, speed, compiler.routine(Part::Steps, site),
                  {now.tick, across, number(&Layer::acceleration), number(&Layer::turnRate)});
    }

    void startBeam(const Formula& bearing) {
        const Formula ticks = ticksOf(number(&Layer::lifetime)) + (layer.laser->warningTicks() + Laser::fadeTicks);
        const Assembler::Arguments arguments{now.tick, now.volley, now.luck, now.angleDrift, now.orbitDrift,
                                             index,    count,      bearing,  ticks};
        // A first volley's beam stays where it was fired, since its bullet usually vanishes.
        if (!now.tick.constant())
            return code.fork(compiler.routine(Part::Beam, site), Assembler::forever, arguments);
        leaveBehind(compiler.routine(Part::Beam, site), arguments, ticks);
        takePlace();
    }

    /// Starts a runner without a bullet, where the bullet at hand is and along its heading.
    void leaveBehind(Assembler::Routine routine, const Assembler::Arguments& arguments, const Formula& ticks) {
        Assembler::Arguments held;
        for (const Formula& argument : arguments)
            held.push_back(code.held(argument));
        leavePlace();
        code.put(Register::ShotStyle, -1);
        code.put(Register::ShotAlong, 0);
        code.put(Register::ShotAcross, 0);
        code.put(Register::ShotTicks, ticks);
        code.face(Direction::Facing);
        code.fire(0, 0, routine, held);
    }

    Formula centre() const {
        return number(&Layer::angle) + steady(&Layer::spin) * (now.tick / ticksPerSecond) +
               (layer.type == Type::Spiral ? steady(&Layer::spread) * now.volley : 0) + now.angleDrift;
    }

    Formula turnOfBullet() const {
        if (layer.isAllRound())
            return index * 360 / count;
        return layer.type == Type::Line ? 0 : number(&Layer::spread) * (along - 0.5);
    }

    Formula placeOnLine() const { return layer.type == Type::Line ? number(&Layer::length) * (along - 0.5) : 0; }

    /// How far a polygon's or a star's outline is in a bullet's direction, as a share of how far its corners are.
    Formula outline() {
        if (!layer.hasCorners())
            return 1;
        const Formula half = code.held(180 / nearestWhole(number(&Layer::sides)));
        const Formula past = code.held((turnOfBullet() + half) % (half * 2) - half);
        const Formula fromCorner = code.held(higherOf(past, past * -1));
        const Formula inner = code.held(cosineOf(half) * (layer.type == Type::Star ? 1 - number(&Layer::dent) : 1));
        return inner * sineOf(half) / (inner * sineOf(half - fromCorner) + sineOf(fromCorner));
    }

    void prepareShot() {
        // Steps carry the layer's acceleration and turn themselves.
        const auto unlessStepped = [&](const Formula& value) { return layer.followsSteps() ? 0 : value; };
        code.put(Register::ShotStyle, compiler.styleOf(site));
        code.put(Register::ShotAlong, number(&Layer::radius));
        code.put(Register::ShotAcross, placeOnLine());
        code.put(Register::ShotAcceleration, unlessStepped(number(&Layer::acceleration)));
        code.put(Register::ShotTurn, unlessStepped(number(&Layer::turnRate) * tickSeconds));
        code.put(Register::ShotTicks, ticksOf(number(&Layer::lifetime)));
        code.put(Register::ShotHue, number(&Layer::hue) + number(&Layer::hueStep) * now.volley);
    }

    std::array<Formula, 2> offset() const {
        const Field& declared = fieldOf(&Layer::offset);
        return {numbers().of(declared.key + "_x", layer.offset.x, declared.spec),
                numbers().of(declared.key + "_y", layer.offset.y, declared.spec)};
    }
    bool hasPlace() const { return !offset()[0].is(0) || !offset()[1].is(0); }

    void takePlace() {
        if (!hasPlace())
            return;
        const auto [x, y] = offset();
        const Formula turn = code.held(steady(&Layer::orbit) * (now.tick / ticksPerSecond) + now.orbitDrift);
        code.put(Register::PlaceX, x * cosineOf(turn) - y * sineOf(turn));
        code.put(Register::PlaceY, x * sineOf(turn) + y * cosineOf(turn));
    }

    /// A bullet that fires aims its own steps from where it is.
    void leavePlace() {
        if (!hasPlace() || !site.isChild)
            return;
        code.put(Register::PlaceX, 0);
        code.put(Register::PlaceY, 0);
    }

    /// Its bullets cannot see the layer's clock, so only the rank varies its numbers.
    Assembler::Routine script() {
        const Progress<Formula> before = std::exchange(now, {});
        const ScriptSetting setting{compiler.styleOf(site), number(&Layer::speed),
                                    number(&Layer::angle),  ticksOf(number(&Layer::lifetime)),
                                    number(&Layer::hue),    number(&Layer::hueStep)};
        now = before;
        return compileScript(code, layer.source, setting);
    }

    void leaveScript(const Formula& ticks) {
        if (!layer.source)
            return;
        const Assembler::Routine start = code.routine(0, site.source(), [self = *this]() mutable {
            self.takePlace();
            self.code.call(self.script());
        });
        leaveBehind(start, {}, ticks);
    }

    /// The first thread keeps the place up to date, and starts the script in each cycle that finds it finished.
    void scriptCycles() {
        if (!layer.source)
            return;
        const Formula start = code.held(ticksOf(number(&Layer::start)));
        const Progress<Slot> slots = newProgress();
        code.repeatWhile(1, [&] {
            takePlace();
            const Formula isNotDue = now.tick % cycleTicks - start;
            code.unless(eitherOf(isNotDue, 1, isLess(1, Register::Threads)), [&] {
                code.add(Op::Seed, {site.pattern->seed, site.top, 0});
                code.face(Direction::Facing);
                code.put(Register::Bearing, Register::Ahead + number(&Layer::angle));
                for (const Register cell :
                     {Register::Speed, Register::DriftX, Register::DriftY, Register::MovedX, Register::MovedY})
                    code.put(cell, 0);
                code.call(script());
            });
            pause(slots, 1, 0);
        });
    }

    PatternCompiler& compiler;
    Assembler& code;
    LayerSite site;
    const Layer& layer;
    int cycleTicks;
    Progress<Formula> now;
    Formula index;
    Formula count = 1;
    Formula along;  ///< From 0 for the first bullet to 1 for the last.
    Formula across; ///< The same, but all round it reaches 1 where the ring closes.
};

} // namespace

void writeCycles(PatternCompiler& compiler, const LayerSite& site) {
    LayerWriter(compiler, site).cycles();
}

void writeVolleys(PatternCompiler& compiler, const LayerSite& site) {
    LayerWriter(compiler, site).volleys();
}

void writeFirstVolley(PatternCompiler& compiler, const LayerSite& site) {
    LayerWriter(compiler, site).firstVolley();
}

void writeBeam(PatternCompiler& compiler, const LayerSite& site) {
    LayerWriter(compiler, site).beam();
}

} // namespace shotglass
