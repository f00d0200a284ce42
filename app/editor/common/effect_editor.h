#pragma once
#include "core/preset/loader.h"
#include <QKeySequence>

class QWidget;

namespace shotglass {

struct Arena;
struct Binding;
class Draft;
class Subject;
class View;
class Workspace;

/// All that the editor needs to know of one kind of effect. Each effect's folder fills one in.
struct EffectEditor {
    /// A control of the effect's own for a field, wherever that field turns up in an inspector.
    struct FieldEditor {
        const Field* field;
        QWidget* (*make)(const Binding&);
    };
    struct Thumbnail {
        /// How much of the picture the effect takes, along its longer side.
        double share = 0.94;
        /// `share` applies to the shorter side, which crops a scene that is too fine to make out to its middle.
        bool crops = false;
        std::function<void(Scene&)> prepare;
    };
    struct Command {
        QString text;
        QKeySequence keys;
        void (*run)(Workspace&, QWidget* window);
    };
    /// Something that a new preset can start as.
    struct Starter {
        QString text;
        std::string stock;     ///< If empty, its kind's starter.
        Value::Object changes; ///< The fields that differ from the stock preset's.
        bool startsGroup = false;
    };
    /// Puts a preset where it will be seen, and tells whether that changed the arena.
    using TryOut = std::function<bool(Arena&, const Loaded& preset, bool arenaUsesIt)>;

    std::string kind;
    QString panel; ///< The title of the dock that shows it. Effects may share one.
    /// Makes the effect's views, the main one first. The caller owns them.
    std::function<std::vector<View*>(Subject&)> views;
    std::vector<FieldEditor> fieldEditors;
    /// After the user has set a field: changes what must go with it. `before` is the preset as it was.
    void (*followEdit)(Draft&, const std::string& path, const Value& before) = nullptr;
    /// A few words to show beside the number at a pointer; empty for none.
    QString (*remarkOn)(const Subject&, const std::string& pointer) = nullptr;
    TryOut tryOut;
    Thumbnail thumbnail;
    std::vector<Starter> starters;          ///< With none, a new preset copies its kind's starter.
    std::vector<Command> newCommands;       ///< For the New menu.
    std::vector<Command> selectionCommands; ///< For the Library's menu.
    std::string importsAs;                  ///< What a file dropped on it becomes, if not its own kind.
    bool startsFolded = false;              ///< Whether the inspector's groups and lists start closed.
};

inline const EffectEditor& findEditor(const std::vector<EffectEditor>& table, const Kind& kind) {
    static const EffectEditor plain;
    const auto found = std::ranges::find(table, kind.name, &EffectEditor::kind);
    return found == table.end() ? plain : *found;
}

} // namespace shotglass
