#include "core/bulletml/script_flow.h"

#include <set>

namespace shotglass {
namespace {

using FlowElement = Script::Element;
using FlowName = Script::Element::Name;

/// Whether any of the elements, or of those inside them, passes a test. A bullet's actions are not its shooter's.
template <class Test>
bool anyWithin(const ScriptFlow::Elements& elements, const Test& passes) {
    return std::ranges::any_of(elements, [&](const FlowElement* each) {
        return passes(*each) || (each->name != FlowName::Bullet && anyWithin(commandsIn(*each), passes));
    });
}

/// The elements whose running can come to the end of a top action, found backwards from those.
class TopFinder {
public:
    explicit TopFinder(const Script& script) {
        noteReferences(script.root);
        for (ScriptFlow::Elements due = script.tops; !due.empty();) {
            const FlowElement* next = due.back();
            due.pop_back();
            if (leading.insert(next).second)
                addCauses(*next, due);
        }
    }

    std::set<const FlowElement*> leading;

private:
    void noteReferences(const FlowElement& element) {
        if (element.target)
            references.emplace(element.target, &element);
        for (const FlowElement& child : element.children)
            noteReferences(child);
    }

    /// It errs on the side of too many, which costs only a few instructions.
    void addCauses(const FlowElement& element, ScriptFlow::Elements& into) {
        if (element.parent->isCommand() && element.parent->name != FlowName::Bullet)
            into.push_back(element.parent);
        addReferencesInto(element, into);
    }

    void addReferencesInto(const FlowElement& element, ScriptFlow::Elements& into) {
        if (!searched.insert(&element).second)
            return;
        for (auto [each, end] = references.equal_range(&element); each != end; ++each)
            into.push_back(each->second);
        for (const FlowElement& child : element.children)
            addReferencesInto(child, into);
    }

    std::multimap<const FlowElement*, const FlowElement*> references;
    std::set<const FlowElement*> searched;
};

void noteActionsInTurn(const FlowElement& element, const TopFinder& tops, ScriptFlow& into) {
    const ScriptFlow::Elements actions = element.name == FlowName::Bullet ? actionsOf(element) : ScriptFlow::Elements();
    for (std::size_t i = 1; i < actions.size(); ++i) {
        into.hasActionsInTurn = true;
        if (tops.leading.contains(actions[i - 1]))
            into.actionsAfterTops.push_back(actions[i]);
    }
    for (const FlowElement& child : element.children)
        noteActionsInTurn(child, tops, into);
}

} // namespace

ScriptFlow::ScriptFlow(const Script& script) {
    noteActionsInTurn(script.root, TopFinder(script), *this);
}

int ScriptFlow::numberAfterTop(const Script::Element& action) const {
    const auto found = std::ranges::find(actionsAfterTops, &action);
    return found == actionsAfterTops.end() ? 0 : static_cast<int>(found - actionsAfterTops.begin()) + 1;
}

ScriptFlow::Elements commandsIn(const Script::Element& element) {
    const FlowElement* first = element.name == FlowName::Repeat ? element.childOrReference(FlowName::Action)
                               : element.name == FlowName::Fire ? element.childOrReference(FlowName::Bullet)
                                                                : element.children.data();
    ScriptFlow::Elements commands;
    for (const FlowElement& child : element.children)
        if (&child >= first && child.isCommand())
            commands.push_back(&child);
    return commands;
}

ScriptFlow::Elements actionsOf(const Script::Element& bullet) {
    ScriptFlow::Elements actions;
    for (const FlowName name : {FlowName::Action, FlowName::ActionRef})
        for (const FlowElement& child : bullet.children)
            if (child.name == name)
                actions.push_back(&child);
    return actions;
}

ScriptFlow::Route routeFrom(const Script::Element& target) {
    ScriptFlow::Route alone{.commands = {&target}};
    ScriptFlow::Route route = alone;
    const FlowElement* at = &target;
    for (; !at->isTop() && (at->parent->name == FlowName::Action || at->parent->name == FlowName::Fire);
         at = at->parent)
        for (const FlowElement& sibling : at->parent->children)
            if (&sibling > at && sibling.isCommand())
                route.commands.push_back(&sibling);
    route.endsATop = at != &target && at->isTop();
    // libbulletml would crash at the end of a repeat that it never began, and hang in a circle with no wait.
    const bool crashes = !at->isTop() && at->parent->name == FlowName::Repeat;
    const bool hangs =
        anyWithin(route.commands, [&](const FlowElement& each) { return each.target == &target; }) &&
        !anyWithin(route.commands, [&](const FlowElement& each) {
            return each.name == FlowName::Wait || (each.name == FlowName::ActionRef && each.target != &target);
        });
    return crashes || hangs ? alone : route;
}

} // namespace shotglass
