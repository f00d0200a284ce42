#pragma once

#include "core/base/memo.h"
#include "core/program/formula.h"

#include <set>

namespace shotglass {

struct ScriptTrial;

/// A BulletML file, read and checked: every element is where it may be, and every label that is used exists.
struct Script {
    struct Element {
        enum class Name {
            Bulletml,
            Action,
            ActionRef,
            Fire,
            FireRef,
            Bullet,
            BulletRef,
            Repeat,
            Wait,
            Vanish,
            ChangeDirection,
            ChangeSpeed,
            Accel,
            // These hold a formula, as Wait does.
            Direction,
            Speed,
            Horizontal,
            Vertical,
            Term,
            Times,
            Param,
        };
        enum class Type { Unset, Aim, Absolute, Relative, Sequence };

        Name name = Name::Bulletml;
        Type type = Type::Unset;
        std::string label;
        std::string place; ///< "line:column"
        Formula value;
        std::vector<Element> children;
        const Element* target = nullptr; ///< The element that a reference names.
        const Element* parent = nullptr;

        /// The first child of that name, or null.
        const Element* child(Name wanted) const;
        /// The first child of that name or, failing that, the first child that refers to such an element.
        const Element* childOrReference(Name wanted) const;
        const Element& resolved() const { return target ? *target : *this; }
        /// Whether it is an action that runs when the script starts.
        bool isTop() const { return name == Name::Action && label.starts_with("top"); }
        /// Whether it can run, unlike a number or the root.
        bool isCommand() const { return name > Name::Bulletml && name < Name::Direction; }
    };

    Script() = default;
    /// A script cannot be copied, since its elements point to each other.
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    /// The definitions that never run: children of the root that are no top action, and that none leads to.
    std::set<const Element*> idleDefinitions() const;
    /// A hash of the script that ignores its spacing, its comments and its idle definitions.
    std::string digest() const;

    std::string file;
    std::string text; ///< As it was read.
    Element root;
    std::vector<const Element*> tops; ///< The actions that run when the script starts.
    bool horizontal = false;
    int parameters = 0; ///< The highest number after a $.
    Memo<const ScriptTrial> trial;
};

/// Whether a file is meant as BulletML, sound or not.
bool isBulletml(std::string_view bytes);
/// Throws an Error that names the file, the line and the column.
std::shared_ptr<const Script> readScript(const std::string& file, std::string text);

} // namespace shotglass
