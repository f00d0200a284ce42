#include "core/bulletml/script_compiler.h"

// Where BulletML's specification is silent, this does what libbulletml does, down to the order of the random numbers.
namespace shotglass {
namespace {

/// Its routines are written later, so they keep it alive.
class ScriptCompiler : public std::enable_shared_from_this<ScriptCompiler> {
public:
    using Element = Script::Element;
    using Name = Element::Name;
    using Type = Element::Type;

    ScriptCompiler(Assembler& into, std::shared_ptr<const Script> read, ScriptSetting given)
        : code(into), script(std::move(read)), setting(std::move(given)), notesActs(hasActionsInTurn(script->root)) {}

    /// Of an action, a fire or a bullet.
    Assembler::Routine routineOf(const Element& element) {
        if (!routines.contains(&element))
            routines.emplace(&element,
                             code.routine(script->parameters, {script->file, element.place},
                                          [self = shared_from_this(), &element] { self->command(element, true); }));
        return routines.at(&element);
    }

    Assembler::Arguments missingParameters() const { return Assembler::Arguments(script->parameters, Formula(1)); }

private:
    static std::vector<const Element*> actionsOf(const Element& bullet) {
        std::vector<const Element*> actions;
        for (const Name name : {Name::Action, Name::ActionRef})
            for (const Element& child : bullet.children)
                if (child.name == name)
                    actions.push_back(&child);
        return actions;
    }

    static bool hasActionsInTurn(const Element& element) {
        return (element.name == Name::Bullet && actionsOf(element).size() > 1) ||
               std::ranges::any_of(element.children, hasActionsInTurn);
    }

    void command(const Element& element, bool isLast = false) {
        code.from({script->file, element.place});
        if (notesActs)
            code.put(Register::ActedAt, Register::Now);
        switch (element.name) {
        case Name::Action:
            for (const Element& child : element.children)
                command(child, isLast && &child == &element.children.back());
            break;
        case Name::Repeat:
            code.repeat(element.child(Name::Times)->value, [&] { command(*element.childOrReference(Name::Action)); });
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
        Assembler::Arguments arguments = missingParameters();
        const bool hasSpare = reference.children.size() > arguments.size();
        for (std::size_t i = 0; i < reference.children.size(); ++i) {
            const Formula& value = reference.children[i].value;
            if (i < arguments.size())
                arguments[i] = hasSpare ? code.held(value) : value;
            else
                code.block([&] { code.held(value); });
        }
        if (isLast)
            code.goOnWith(routineOf(*reference.target), arguments);
        else
            code.call(routineOf(*reference.target), arguments);
    }

    void fire(const Element& element) {
        const Element& fired = *element.childOrReference(Name::Bullet);
        takeSpeedAndDirection(element);
        if (!element.child(Name::Speed) && !fired.resolved().child(Name::Speed))
            noteSpeed(setting.unitSpeed);
        if (!element.child(Name::Direction) && !fired.resolved().child(Name::Direction))
            noteBearing(Formula::of(Op::Aim));
        command(fired);
    }

    void bullet(const Element& element) {
        takeSpeedAndDirection(element);
        code.put(Register::ShotStyle, setting.style);
        code.put(Register::ShotTicks, setting.lifeTicks);
        const auto number = static_cast<double>(hueNumbers.try_emplace(&element, hueNumbers.size()).first->second);
        code.put(Register::ShotHue, setting.hue + setting.hueStep * number);
        if (actionsOf(element).empty())
            return code.fire(Register::LastBearing, Register::LastSpeed);
        if (!lives.contains(&element))
            lives.emplace(&element, code.routine(script->parameters, {script->file, element.place},
                                                 [self = shared_from_this(), &element] { self->live(element); }));
        Assembler::Arguments inherited;
        for (int slot = 0; slot < script->parameters; ++slot)
            inherited.push_back(Assembler::Variable{slot});
        code.fire(Register::LastBearing, Register::LastSpeed, lives.at(&element), inherited);
    }

    /// A bullet's actions run in turn, and no two in one tick.
    void live(const Element& bullet) {
        const std::vector<const Element*> actions = actionsOf(bullet);
        for (const Element* action : actions) {
            if (action != actions.front())
                code.unless(isLess(Register::ActedAt, Register::Now), [&] { code.add(Op::Yield); });
            command(*action, action == actions.back());
        }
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
        const Formula direct = code.held(bearingFor(way) - Register::Bearing);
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
    bool notesActs;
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
                                code.fork(compiler->routineOf(*top), Assembler::forever, compiler->missingParameters());
                        });
}

} // namespace shotglass
