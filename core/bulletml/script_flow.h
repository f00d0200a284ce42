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

    /// Its place among `actionsAfterTops`, counted from 1, or else 0.
    int numberAfterTop(const Script::Element& action) const;

    /// Whether any bullet has more than one action.
    bool hasActionsInTurn = false;
    /// The actions of bullets whose action before can come to the end of a top action.
    Elements actionsAfterTops;
};

/// Of an action, all. Of a repeat, its action and what follows that; of a fire, its bullet and what follows.
ScriptFlow::Elements commandsIn(const Script::Element& element);
/// In the order in which they run.
ScriptFlow::Elements actionsOf(const Script::Element& bullet);
/// Where a label stands inside another element, a reference goes on with what follows it there.
ScriptFlow::Route routeFrom(const Script::Element& target);

} // namespace shotglass
