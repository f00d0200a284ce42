#pragma once
#include "app/editor/common/subject.h"
#include "core/fields/pointer.h"
#include <QWidget>
#include <deque>

namespace shotglass {

/// One field of a panel's preset, as a control sees it.
struct Binding {
    Subject* subject;
    std::string pointer;
    const Field* field;

    Workspace& workspace() const { return subject->workspace; }
    Value value() const { return subject->value(pointer); }
    bool isMixed() const { return subject->isMixed(pointer); }
    void set(const Value& wanted, int gesture = 0) const { subject->set(pointer, wanted, gesture); }
    Binding member(const Field& declared) const { return {subject, childPointer(pointer, declared.key), &declared}; }
    template <class Owner, class T>
    Binding member(T Owner::*declared) const {
        return member(fieldOf(declared));
    }
    Binding item(std::size_t index) const { return {subject, childPointer(pointer, index), field->item.get()}; }

    /// Calls `show` now and after each change, for as long as the widget lives.
    void watch(QWidget* widget, const std::function<void(const Value&)>& show) const {
        const auto update = [self = *this, show, kind = &subject->kind()] {
            if (&self.subject->kind() == kind)
                show(self.value());
        };
        QObject::connect(subject, &Subject::changed, widget, update);
        update();
    }
};

/// The controls for a field, with its label or heading.
QWidget* editorFor(const Binding& binding);
/// A field's controls alone, for a labelled row.
QWidget* controlFor(const Binding& binding);
QWidget* labelled(const QString& label, QWidget* control, QWidget* trailing = nullptr);
/// A button that resets a field. It shows only while the field is not at its default.
QWidget* resetButton(const Binding& binding);
using RowMakers = std::deque<std::function<QWidget*()>>;
/// A row for each member, under their headings if they have any. With `leading` headings, those come first, and only
/// the very first starts open.
RowMakers memberRows(const Binding& binding, const std::vector<std::string>& leading = {});
/// The rows of `memberRows` in a column.
QWidget* membersEditor(const Binding& binding, const std::vector<std::string>& leading = {});
QWidget* listEditor(const Binding& binding);
/// A `listEditor` that is closed at first.
QWidget* closedListEditor(const Binding& binding);
QWidget* referenceEditor(const Binding& binding);
/// The button and the menu of a `referenceEditor`, without the fields of the preset that it names.
QWidget* referenceRow(const Binding& binding, const QString& label);
/// Makes a reference name a preset, unless that leads back to the one that holds it.
void usePreset(const Binding& binding, const std::string& preset);
/// Gives a reference a preset of its own, copied from what it has now.
void makeUnique(const Binding& binding);
/// The control of a field that names an image or a script.
QWidget* fileControl(const Binding& binding);
QWidget* tagControl(const Binding& binding);
QWidget* curveEditor(const Binding& binding);
/// The pixel finish, which stands first in every inspector, whatever heading it is declared under.
bool isFinish(const Field& field);
QWidget* finishEditor(const Binding& binding);
QWidget* screenEditor(const Binding& binding);

/// The usual row for a field, whatever editor it otherwise has.
QWidget* plainRow(const Binding& binding);

} // namespace shotglass
