#include "core/bulletml/script_compiler.h"

#include "core/base/limits.h"
#include "core/bulletml/script_flow.h"

// Where BulletML's specification is silent, this does what libbulletml does, down to the order of the random numbers.
namespace shotglass {
namespace {

/// Turns a script into routines. The assembler writes those later, so each holds a share of the compiler.
class ScriptCompiler : public std::enable_shared_from_this<ScriptCompiler> {
public:
    using Element = Script::Element;
    using Name = Element::Name;
    using Type = Element::Type;

    ScriptCompiler(Assembler& into, std::shared_ptr<const Script> read, ScriptSetting given)
        : code(into), script(std::move(read)), setting(std::move(given)), flow(*script),
          arguments(script->parameters + (flow.actionsAfterTops.empty() ? 0 : 1)) {}

    /// Of an action, a fire or a bullet, with all that a reference to it runs.
    Assembler::Routine routineOf(const Element& element) {
        if (!routines.contains(&element))
            routines.emplace(&element, code.routine(arguments, {script->file, element.place},
                                                    [self = shared_from_this(), &element] { self->enter(element); }));
        return routines.at(&element);
    }

    Assembler::Arguments firstArguments() const {
        Assembler::Arguments all(script->parameters, Formula(1));
        all.resize(arguments, Formula(0));
        return all;
    }

private:
    /// The argument after the parameters, if a script needs it: which of `actionsAfterTops` is next, counted from 1.
    Assembler::Variable nextAction() const { return {script->parameters}; }

    Assembler::Arguments ownArguments() const {
        Assembler::Arguments all;
        for (int slot = 0; slot < arguments; ++slot)
            all.push_back(Assembler::Variable{slot});
        return all;
    }

    const ScriptFlow::Route& routeOf(const Element& target) {
        if (!routes.contains(&target))
            spend(routes.emplace(&target, routeFrom(target)).first->second.commands.size());
        return routes.at(&target);
    }

    /// Counts elements against the limit of a program's length. Routes repeat elements, and some write no instruction.
    void spend(std::size_t elements) {
        if ((spent += elements) > limits::instructions)
            throw Error("the script is past the limit of 200,000 instructions; move its labels up to <bulletml>");
    }

    void enter(const Element& target) {
        const ScriptFlow::Route& route = routeOf(target);
        if (route.endsATop)
            finishTop(route.commands);
        else
            commands(route.commands, true);
    }

    /// The end of a top action never leads back, even where it was reached from another.
    void finishTop(const ScriptFlow::Elements& rest) {
        code.forgetCaller();
        commands(rest, flow.actionsAfterTops.empty());
        for (int i = 0; i < std::ssize(flow.actionsAfterTops); ++i)
            code.unless(Formula(nextAction()) - (i + 1),
                        [&] { code.goOnWith(lifeFrom(*flow.actionsAfterTops[i]), ownArguments()); });
        code.leave();
    }

    void commands(const ScriptFlow::Elements& all, bool areLast) {
        for (const Element* each : all)
            command(*each, areLast && each == all.back());
    }

    void command(const Element& element, bool isLast) {
        code.from({script->file, element.place});
        spend(1);
        if (flow.hasActionsInTurn)
            code.put(Register::ActedAt, Register::Now);
        switch (element.name) {
        case Name::Action:
            if (element.isTop())
                finishTop(commandsIn(element));
            else
                commands(commandsIn(element), isLast);
            break;
        case Name::Repeat:
            code.repeat(element.child(Name::Times)->value, [&] { commands(commandsIn(element), false); });
            break;
        case Name::Fire: fire(element); break;
        case Name::Bullet: bullet(element); break;
        case Name::Wait: code.wait(element.value); break;
        case Name::Vanish: code.put(Register::Gone, 1); break;
        case Name::ChangeDirection:
        case Name::ChangeSpeed:
        case Name::Accel: code.block([&] { change(element); }); break;
        default: code.block([&] { follow(element, isLast); });
        }
    }

    void follow(const Element& reference, bool isLast) {
        // Those that nothing reads still take their random numbers.
        Assembler::Arguments given = ownArguments();
        std::fill_n(given.begin(), script->parameters, Formula(1));
        const bool hasSpare = std::ssize(reference.children) > script->parameters;
        for (int i = 0; i < std::ssize(reference.children); ++i) {
            const Formula& value = reference.children[i].value;
            if (i < script->parameters)
                given[i] = hasSpare ? code.held(value) : value;
            else
                code.block([&] { code.held(value); });
        }
        if (isLast || reference.target->isTop() || routeOf(*reference.target).endsATop)
            code.goOnWith(routineOf(*reference.target), given);
        else
            code.call(routineOf(*reference.target), given);
    }

    void fire(const Element& element) {
        const Element& first = element.childOrReference(Name::Bullet)->resolved();
        takeSpeedAndDirection(element);
        if (!element.child(Name::Speed) && !first.child(Name::Speed))
            noteSpeed(setting.unitSpeed);
        if (!element.child(Name::Direction) && !first.child(Name::Direction))
            noteBearing(Formula::of(Op::Aim));
        commands(commandsIn(element), false);
    }

    void bullet(const Element& element) {
        takeSpeedAndDirection(element);
        code.put(Register::ShotStyle, setting.style);
        code.put(Register::ShotTicks, setting.lifeTicks);
        const auto number = static_cast<double>(hueNumbers.try_emplace(&element, hueNumbers.size()).first->second);
        code.put(Register::ShotHue, setting.hue + setting.hueStep * number);
        if (const ScriptFlow::Elements actions = actionsOf(element); actions.empty())
            code.fire(Register::LastBearing, Register::LastSpeed);
        else
            code.fire(Register::LastBearing, Register::LastSpeed, lifeFrom(*actions.front()), ownArguments());
    }

    /// A bullet's life, from one of its actions on.
    Assembler::Routine lifeFrom(const Element& action) {
        if (!lives.contains(&action))
            lives.emplace(&action, code.routine(arguments, {script->file, action.parent->place},
                                                [self = shared_from_this(), &action] { self->live(action); }));
        return lives.at(&action);
    }

    /// A bullet's actions run in turn, and no two in one tick.
    void live(const Element& from) {
        const ScriptFlow::Elements actions = actionsOf(*from.parent);
        for (auto action = std::ranges::find(actions, &from); action != actions.end(); ++action) {
            const bool isLast = *action == actions.back();
            if (action != actions.begin())
                code.unless(isLess(Register::ActedAt, Register::Now), [&] { loseATick(); });
            if (!flow.actionsAfterTops.empty())
                code.set(nextAction(), isLast ? 0 : flow.numberAfterTop(**(action + 1)));
            command(**action, isLast);
        }
    }

    /// A change that starts now counts from the lost tick, so its first step is larger than the rest. A sleeping bullet
    /// changes evenly, so another thread wakes it for that step.
    void loseATick() {
        if (!alarm)
            alarm = code.routine(0, {script->file, script->root.place}, [&into = code] { into.add(Op::Yield); });
        code.add(Op::Yield);
        code.fork(*alarm, Assembler::forever);
    }

    void takeSpeedAndDirection(const Element& element) {
        if (const Element* speed = element.child(Name::Speed))
            noteSpeed(speedOf(*speed));
        if (const Element* way = element.child(Name::Direction))
            noteBearing(bearingFor(*way));
    }

    void noteSpeed(const Formula& speed) {
        code.put(Register::LastSpeed, speed);
        code.put(Register::HasSpeed, 1);
    }

    void noteBearing(const Formula& bearing) {
        code.put(Register::LastBearing, bearing);
        code.put(Register::HasBearing, 1);
    }

    Formula speedOf(const Element& speed) const {
        const Formula value = speed.value * setting.unitSpeed;
        if (speed.type == Type::Sequence)
            return eitherOf(Register::HasSpeed, value + Register::LastSpeed, setting.unitSpeed);
        return speed.type == Type::Relative ? value + Register::Speed : value;
    }

    Formula bearingFor(const Element& way) const {
        const Formula aim = Formula::of(Op::Aim);
        switch (way.type) {
        case Type::Absolute: return withinTurn(way.value - (script->horizontal ? 90 : 0) + setting.angle);
        case Type::Relative: return withinTurn(way.value + Register::Bearing);
        case Type::Sequence: return withinTurn(eitherOf(Register::HasBearing, way.value + Register::LastBearing, aim));
        default: return withinTurn(way.value + aim);
        }
    }

    void change(const Element& element) {
        const Formula exact = code.held(element.child(Name::Term)->value);
        const Formula term = code.held(exact - exact % 1);
        const auto changeTo = [&](Register cell, const Formula& to) {
            code.add(Op::Change, {to, term}, static_cast<int>(cell));
        };
        if (const Element* way = element.child(Name::Direction))
            changeTo(Register::Bearing,
                     Register::Bearing + (way->type == Type::Sequence ? way->value * term : shortWayTo(*way)));
        if (const Element* speed = element.child(Name::Speed)) {
            const bool adds = speed->type == Type::Sequence;
            if (!adds)
                noteSpeed(speedOf(*speed));
            changeTo(Register::Speed,
                     adds ? speed->value * setting.unitSpeed * term + Register::Speed : Register::LastSpeed);
        }
        // A horizontal script is turned a quarter, so that it too is played upright.
        const Name alongX = script->horizontal ? Name::Vertical : Name::Horizontal;
        const Name alongY = script->horizontal ? Name::Horizontal : Name::Vertical;
        if (const Element* part = element.child(alongX))
            changeTo(Register::DriftX, driftFor(*part, Register::DriftX, 1, term));
        if (const Element* part = element.child(alongY))
            changeTo(Register::DriftY, driftFor(*part, Register::DriftY, script->horizontal ? -1 : 1, term));
    }

    Formula shortWayTo(const Element& way) {
        noteBearing(bearingFor(way));
        const Formula direct = code.held(Formula(Register::LastBearing) - Register::Bearing);
        const Formula around = code.held(direct + eitherOf(isLess(0, direct), -360, 360));
        const auto sizeOf = [](const Formula& turn) { return higherOf(turn, turn * -1); };
        return eitherOf(isLess(sizeOf(direct), sizeOf(around)), direct, around);
    }

    Formula driftFor(const Element& part, Register drift, double sign, const Formula& term) const {
        const Formula value = part.value * sign * setting.unitSpeed;
        if (part.type == Type::Sequence)
            return value * term + drift;
        return part.type == Type::Relative ? value + drift : value;
    }

    Assembler& code;
    std::shared_ptr<const Script> script;
    ScriptSetting setting;
    ScriptFlow flow;
    int arguments; ///< That each routine takes.
    std::size_t spent = 0;
    std::optional<Assembler::Routine> alarm;
    std::map<const Element*, ScriptFlow::Route> routes;
    std::map<const Element*, Assembler::Routine> routines;
    std::map<const Element*, Assembler::Routine> lives;
    std::map<const Element*, std::size_t> hueNumbers;
};

} // namespace

Assembler::Routine compileScript(Assembler& code, const std::shared_ptr<const Script>& script,
                                 const ScriptSetting& setting) {
    code.program.mayRunAway = true;
    return code.routine(0, {script->file, script->root.place},
                        [&code, script, compiler = std::make_shared<ScriptCompiler>(code, script, setting)] {
                            for (const Script::Element* top : script->tops)
                                code.fork(compiler->routineOf(*top), Assembler::forever, compiler->firstArguments());
                        });
}

} // namespace shotglass
