#pragma once
#include "app/editor/common/workspace.h"

namespace shotglass {

/// A field's name for the user: "radius", or "Bands › 2 › To" for one inside another.
std::string nameOfField(const Kind& kind, std::string_view pointer);

/// The presets that a panel shows: the first is drawn, and an edit goes to all.
class Subject : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Draft&, const std::string& path)>;

    /// With nothing chosen, it shows a preset of `usualKind`.
    Subject(Workspace& shared, std::string usualKind);

    void select(std::vector<std::string> chosen);
    const std::vector<std::string>& paths() const { return selection; }
    const std::string& path() const { return selection.front(); }
    const Kind& kind() const { return *shown->kind; }
    const EffectEditor& editor() const { return workspace.editorOf(kind()); }
    const Loaded& loaded() const { return *shown; }
    /// What views draw: the preset, reduced if it is over the budget.
    LoadedPtr preview() const { return workspace.previews.of(shown); }
    bool isReduced() const { return preview() != shown; }
    template <class T>
    std::shared_ptr<const T> as() const {
        return preview()->as<T>();
    }

    Value value(const std::string& pointer) const { return reader().get(path(), pointer); }
    std::string target(const std::string& pointer) const { return reader().target(path(), pointer); }
    /// Whether a field has an effect in any of the presets.
    bool applies(const std::string& pointer) const;
    /// Whether the presets have different values there.
    bool isMixed(const std::string& pointer) const;
    /// Changes each selected preset, as one undo step. A stock preset is first copied into the project.
    bool edit(const std::string& label, const Change& change, int gesture = 0);
    bool set(const std::string& pointer, const Value& value, int gesture = 0);
    /// Changes the items of a list, in each preset on its own.
    bool editList(const std::string& label, const std::string& pointer,
                  const std::function<void(Value::Array&)>& change, int gesture = 0);
    bool append(const std::string& label, const std::string& pointer, const Value& item);
    bool remove(const std::string& label, const std::string& pointer, std::size_t index);

    /// The pointer of the part that is highlighted, such as a layer. Turning to another preset clears it.
    const std::string& chosen() const { return chosenPart; }
    void choose(const std::string& pointer);
    /// The chosen item of a list, or else the first.
    std::size_t chosenItem(const std::string& list) const;

    Workspace& workspace;

Q_SIGNALS:
    /// The preset has been edited, or another has taken its place.
    void changed(bool isAnotherPreset);
    void chose();
    /// Asks the inspector to scroll to a field.
    void revealWanted(const std::string& pointer);

private:
    bool isUnreadableForNow() const;
    /// Reads an unreadable file as it last was.
    Draft reader() const;
    /// Loads the presets again, and turns to another if they are gone.
    void reload(bool isAnotherPreset);
    void dropUnselected();

    std::string fallbackKind;
    std::vector<std::string> selection;
    std::map<std::string, std::string> stockOfCopy;
    LoadedPtr shown;
    std::string chosenPart;
    bool editing = false;
};

} // namespace shotglass
