#pragma once

#include "core/bulletml/script.h"

// Which of a script's elements run, and in what order. libbulletml walks the file's tree from each element to the next,
// and so runs more than the specification says.
namespace shotglass {

struct ScriptFlow {
    using Elements = std::vector<const Script::Element*>;
    /// What a reference runs.
    struct Route {
        Elements commands;
        bool endsATop = false;
    };

    explicit ScriptFlow(const Script& script);

    /// An action's place in `actionsAfterTops`, counted from 1, or else 0.
    int numberAfterTop(const Script::Element& action) const;

    /// Whether any bullet has more than one action.
    bool hasActionsInTurn = false;
    /// Each action of a bullet that follows one which can run into the end of a top action.
    Elements actionsAfterTops;
};

/// The children that run: all of an action's, a repeat's from its action on, and a fire's from its bullet on.
ScriptFlow::Elements commandsIn(const Script::Element& element);
/// A bullet's actions, in the order in which they run.
ScriptFlow::Elements actionsOf(const Script::Element& bullet);
/// What a reference to `target` runs. If that lies inside another element, what follows it there runs too.
ScriptFlow::Route routeFrom(const Script::Element& target);

} // namespace shotglass
