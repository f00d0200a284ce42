#include "core/pattern/pattern_compiler.h"

namespace shotglass {
namespace {

class StepWriter {
public:
    using Action = Step::Action;
    using Part = PatternCompiler::Part;
    using Slot = Assembler::Variable;

    StepWriter(PatternCompiler& shared, const LayerSite& where)
        : compiler(shared), code(shared.code), site(where), layer(where.layer()) {}

    void all() {
        const bool usesLuck = std::ranges::any_of(layer.steps, [](const Step& step) {
            return std::ranges::find(step.vary, Variation::By::Random, &Variation::by) != step.vary.end();
        });
        moment = {Slot{FiredAtTick}, Slot{FiredAcross}, usesLuck ? code.held(Formula::of(Op::Random)) : 0,
                  site.pattern->cycleTicks()};
        for (const StepRun& run : runsOf(layer.steps)) {
            const auto each = [&] {
                for (std::size_t i = run.first; i < run.end; ++i)
                    code.block([&] { step(i); });
            };
            if (!run.repeat) {
                each();
                continue;
            }
            from(run.end);
            const Formula times = nearestWhole(number(*run.repeat, &Step::times));
            code.repeat(run.repeat->times == 0 ? eitherOf(times, times + 1, Assembler::forever) : times + 1, each);
        }
        code.from(site.source("", static_cast<int>(layer.steps.size())));
        const int life = toTicks(rangeOf(layer, &PatternLayer::lifetime).second);
        keepSpeeding(life);
        keepTurning(life);
    }

private:
    template <class T>
    Formula number(const Step& of, T Step::*member) const {
        return Varied{of.vary, moment}(of, member);
    }

    void from(std::size_t index) {
        code.from(site.source(pointerTo(&PatternLayer::steps, index), static_cast<int>(index)));
    }

    /// The move of this tick is the first of them.
    void change(Register cell, const Formula& to, const Formula& ticks) {
        code.add(Op::Change, {to, ticks}, static_cast<int>(cell), 1);
    }

    // The layer's own acceleration and turn go on through the steps that do not replace them.
    void keepSpeeding(const Formula& ticks) {
        if (!ticks.is(0) && rangeOf(layer, &PatternLayer::acceleration) != std::pair(0.0, 0.0))
            change(Register::Speed, Register::Speed + Slot{OwnAcceleration} * ticks / ticksPerSecond, ticks);
    }
    void keepTurning(const Formula& ticks) {
        if (!ticks.is(0) && rangeOf(layer, &PatternLayer::turnRate) != std::pair(0.0, 0.0))
            change(Register::Bearing, Register::Bearing + Slot{OwnTurnRate} * ticks / ticksPerSecond, ticks);
    }

    void step(std::size_t index) {
        const Step& own = layer.steps[index];
        from(index);
        if (own.action == Action::Vanish) {
            code.put(Register::Gone, 1);
            return code.leave();
        }
        const Formula ticks = code.held(ticksOf(number(own, &Step::time)));
        if (own.action == Action::Speed)
            change(Register::Speed, number(own, &Step::to), ticks);
        else
            keepSpeeding(ticks);
        switch (own.action) {
        case Action::Home: return home(number(own, &Step::turnRate) / ticksPerSecond, ticks);
        case Action::Weave: return weave(own, ticks);
        case Action::Bounce: return bounce(ticks);
        case Action::Turn:
            change(Register::Bearing, Register::Bearing + number(own, &Step::by), ticks);
            return code.wait(ticks);
        case Action::Aim: code.put(Register::Bearing, Formula::of(Op::Aim)); break;
        case Action::Become: code.put(Register::Style, compiler.styleOf({own.bullet.shared()}, site.top)); break;
        case Action::Fire:
        case Action::Emit: fire(own, ticks); break;
        default: break;
        }
        keepTurning(ticks);
        code.wait(ticks);
    }

    void inEachOf(const Formula& ticks, const Assembler::Body& body) {
        code.unless(isLess(ticks, 1), [&] {
            code.repeat(ticks, [&] {
                body();
                code.wait(1);
            });
        });
    }

    void home(const Formula& degreesEachTick, const Formula& ticks) {
        const Formula most = code.held(degreesEachTick);
        const Formula wanted = withinTurn(Formula::of(Op::Aim) - Register::Bearing + 180) - 180;
        inEachOf(ticks, [&] { code.put(Register::Bearing, Register::Bearing + keptWithin(wanted, most * -1, most)); });
    }

    void bounce(const Formula& ticks) {
        inEachOf(ticks, [&] {
            keepTurning(1);
            code.add(Op::Bounce);
        });
    }

    /// Arcs to either side of the line that it was on, so that the bullet can sleep through each.
    void weave(const Step& own, const Formula& ticks) {
        const Formula half = code.held(higherOf(ticksOf(number(own, &Step::period) / 2), 2));
        const Formula line = code.held(Register::Bearing);
        const Slot side = code.variable(number(own, &Step::by));
        const Slot left = code.variable(ticks);
        code.repeatWhile(isLess(0, left), [&] {
            const Formula arc = code.held(lowerOf(left, half));
            // Each move takes the direction of its middle.
            code.put(Register::Bearing, line + side + side / half);
            change(Register::Bearing, Register::Bearing - side * 2 * arc / half, arc);
            code.wait(arc);
            code.set(side, side * -1);
            code.set(left, left - arc);
        });
        code.put(Register::Bearing, line);
    }

    void fire(const Step& own, const Formula& ticks) {
        code.program.mayRunAway = true;
        for (std::size_t i = 0; own.pattern && i < own.pattern->layers.size(); ++i) {
            const LayerSite child{&*own.pattern, i, site.top, true};
            if (own.action == Action::Fire)
                code.call(compiler.routine(Part::FirstVolley, child));
            else
                code.fork(compiler.routine(Part::Cycles, child), ticks, {ticks});
        }
    }

    PatternCompiler& compiler;
    Assembler& code;
    LayerSite site;
    const PatternLayer& layer;
    Variation::Moment moment;
};

} // namespace

void writeSteps(PatternCompiler& compiler, const LayerSite& site) {
    StepWriter(compiler, site).all();
}

} // namespace shotglass
