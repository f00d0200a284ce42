#pragma once
#include "app/project/store.h"
#include <QUndoStack>

namespace shotglass {

/// The undo steps of a project.
class History : public QUndoStack {
public:
    explicit History(Store& edited) : store(edited) {}

    /// Changes files as one step, which is shared with the one before if both have the same gesture.
    void commit(const std::string& label, Contents after, int gesture = 0);
    /// Takes in what another program has saved.
    void commitReload(Contents reloaded);
    /// Acts on the disk at once, and throws if that fails. A failed undo or redo is reported by the store.
    void commitOnDisk(const std::string& label, std::function<void()> act, std::function<void()> takeBack);

    /// The files that an undo step changes; none for a step that acts on the disk.
    std::vector<std::string> filesOfStep(int step) const;
    /// The files in which the next undo would take back another program's change.
    std::vector<std::string> reloadedByLastStep() const;

private:
    class Edit;
    void add(const std::string& label, Contents after, int gesture, bool isReload);

    Store& store;
};

} // namespace shotglass
