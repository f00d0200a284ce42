// The controls for plain fields, and the choice of editor for each field.
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/color_button.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/inspector/section.h"
#include "core/preset/document.h"
#include <QCheckBox>
#include <QPlainTextEdit>

namespace shotglass {
namespace {

using Sort = Field::Sort;

NumberField* numberControl(const Binding& binding) {
    auto* number = new NumberField(binding.field->spec,
                                   binding.field->sort == Sort::Integer || binding.field->sort == Sort::Integers);
    number->edited = [binding](double value, int gesture) { binding.set(value, gesture); };
    binding.watch(number, [number, binding](const Value& value) {
        number->isMixed = binding.isMixed();
        if (const auto remarkOn = binding.subject->editor().remarkOn)
            number->remark = remarkOn(*binding.subject, binding.pointer);
        number->showValue(value.number());
    });
    return number;
}

QWidget* pairControl(const Binding& binding) {
    QWidget* pair = rowOf({}, 3);
    for (int i = 0; i < binding.field->length; ++i) {
        NumberField* number = numberControl({binding.subject, childPointer(binding.pointer, i), binding.field});
        number->prefix = QChar("xyzw"[i]);
        number->setAccessibleName(qt(binding.field->label()) + " " + number->prefix);
        pair->layout()->addWidget(number);
    }
    return pair;
}

QWidget* flagControl(const Binding& binding) {
    auto* box = new QCheckBox;
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QObject::connect(box, &QCheckBox::clicked, box, [binding](bool checked) { binding.set(checked); });
    binding.watch(box, [box, binding](const Value& value) {
        const Qt::CheckState agreed = value.flag() ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(binding.isMixed() ? Qt::PartiallyChecked : agreed);
        box->setTristate(box->checkState() == Qt::PartiallyChecked);
    });
    return box;
}

QWidget* choiceControl(const Binding& binding) {
    const std::vector<std::string>& choices = binding.field->choices;
    QStringList titles;
    for (const std::string& choice : choices)
        titles << qt(choice).replace('_', ' ');
    QComboBox* box = choiceBox(titles);
    QObject::connect(box, &QComboBox::activated, box,
                     [binding](int index) { binding.set(binding.field->choices[index]); });
    box->setPlaceholderText("Mixed");
    binding.watch(box, [box, binding](const Value& value) {
        box->setCurrentIndex(binding.isMixed() ? -1 : box->findText(qt(value.text()).replace('_', ' ')));
    });
    return box;
}

QWidget* colorControl(const Binding& binding) {
    auto* button = new ColorButton(binding.workspace());
    button->edited = [binding](Color color, int gesture) { binding.set(color.text(), gesture); };
    binding.watch(button, [button, binding](const Value& value) {
        button->isMixed = binding.isMixed();
        button->showColor(Color::parse(value.text()));
    });
    return button;
}

QWidget* lineControl(const Binding& binding) {
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [binding, line] {
        if (!line->isModified())
            return;
        line->setModified(false);
        binding.set(utf8(line->text()));
    });
    binding.watch(line, [line, binding](const Value& value) {
        line->setPlaceholderText(binding.isMixed() ? "Mixed" : "");
        if (!line->isModified())
            line->setText(binding.isMixed() ? "" : qt(value.text()));
    });
    return line;
}

QWidget* linesControl(const Binding& binding) {
    auto* lines = new QPlainTextEdit;
    lines->setFixedHeight(lines->fontMetrics().height() * 3);
    lines->setTabChangesFocus(true);
    QObject::connect(lines, &QPlainTextEdit::textChanged, lines, [binding, lines, gesture = Project::newGesture()] {
        binding.set(utf8(lines->toPlainText()), gesture);
    });
    binding.watch(lines, [lines](const Value& value) {
        const QSignalBlocker quiet(lines);
        if (lines->toPlainText() != qt(value.text()))
            lines->setPlainText(qt(value.text()));
    });
    return lines;
}

/// Shown before it has a parent, an editor would become a window.
void showWhile(const Binding& binding, QWidget* editor, const std::function<bool()>& applies) {
    binding.watch(editor, [=](const Value&) {
        if (const bool idle = !applies(); idle || editor->parentWidget())
            editor->setHidden(idle);
    });
}

QWidget* headingEditor(const Binding& owner, const std::string& heading, bool opensFirst) {
    std::vector<Binding> members;
    for (const Field& member : *owner.field->members)
        if (member.section == heading && !isFinish(member))
            members.push_back(owner.member(member));
    const auto body = [members] {
        QWidget* rows = columnOf({});
        for (const Binding& member : members)
            rows->layout()->addWidget(editorFor(member));
        return rows;
    };
    // The items of a list fold alike.
    std::string key = owner.subject->kind().name + owner.pointer + heading;
    std::erase_if(key, [](char letter) { return letter >= '0' && letter <= '9'; });
    auto* section = new Section(qt(heading), owner.pointer.empty() ? Section::Level::Heading : Section::Level::Group,
                                key, opensFirst, body);
    section->setObjectName(qt(owner.pointer + heading));
    if (std::ranges::all_of(members, [](const Binding& member) { return !!member.field->applies; }))
        showWhile(owner, section, [members] {
            return std::ranges::any_of(members,
                                       [](const Binding& each) { return each.subject->applies(each.pointer); });
        });
    return section;
}

QWidget* chosenEditor(const Binding& binding) {
    const Field& field = *binding.field;
    for (const EffectEditor& effect : binding.workspace().editors)
        for (const EffectEditor::FieldEditor& own : effect.fieldEditors)
            if (own.field == &field)
                return own.make(binding);
    if (isFinish(field))
        return finishEditor(binding);
    if (field.spec.control == Control::Curve)
        return curveEditor(binding);
    if (field.spec.control == Control::ScreenSize)
        return screenEditor(binding);
    if (field.spec.control == Control::Closed)
        return closedListEditor(binding);
    switch (field.sort) {
    case Sort::List: return listEditor(binding);
    case Sort::Reference: return referenceEditor(binding);
    case Sort::Group:
        return new Section(qt(field.label()), Section::Level::Group, binding.subject->kind().name + binding.pointer,
                           !binding.subject->editor().startsFolded && field.spec.control != Control::Folded,
                           [binding] { return membersEditor(binding); });
    default: return plainRow(binding);
    }
}

} // namespace

QWidget* controlFor(const Binding& binding) {
    switch (binding.field->sort) {
    case Sort::Flag: return flagControl(binding);
    case Sort::Text:
        if (binding.field->spec.control == Control::Tag)
            return tagControl(binding);
        return binding.field->spec.control == Control::Lines ? linesControl(binding) : lineControl(binding);
    case Sort::Color: return colorControl(binding);
    case Sort::Choice: return choiceControl(binding);
    case Sort::Integers:
    case Sort::Numbers: return pairControl(binding);
    case Sort::Image:
    case Sort::Script: return fileControl(binding);
    default: return numberControl(binding);
    }
}

QWidget* labelled(const QString& label, QWidget* control, QWidget* trailing) {
    QLabel* name = plainText(label);
    name->setFixedWidth(name->fontMetrics().horizontalAdvance("Damage scale") + 2);
    if (control->accessibleName().isEmpty())
        control->setAccessibleName(label);
    if (!trailing)
        trailing = new QWidget;
    trailing->setFixedWidth(18);
    QWidget* row = rowOf({name, control, trailing}, 2);
    boxOf(row)->setStretch(1, 1);
    return row;
}

QWidget* resetButton(const Binding& binding) {
    // A group may have defaults of its own for its members.
    const std::size_t last = binding.pointer.rfind('/');
    const Field* owner = fieldAt(binding.subject->kind(), binding.pointer.substr(0, last));
    const Value* inherited = owner && owner->sort == Sort::Group ? owner->fallback.find(binding.field->key) : nullptr;
    const Value fallback = inherited ? *inherited : binding.field->fallback;
    QToolButton* reset = iconButton("reset", "Reset " + qt(binding.field->label()).toLower(),
                                    [binding, fallback] { binding.set(fallback); });
    reset->setIconSize({11, 11});
    QWidget* holder = rowOf({reset});
    binding.watch(reset, [=](const Value& value) { reset->setVisible(value != fallback || binding.isMixed()); });
    return holder;
}

QWidget* plainRow(const Binding& binding) {
    return labelled(qt(binding.field->label()), controlFor(binding), resetButton(binding));
}

RowMakers memberRows(const Binding& binding, const std::vector<std::string>& leading) {
    std::vector<const Field*> members;
    for (const Field& member : *binding.field->members)
        members.push_back(&member);
    const auto rankOf = [&](const Field* member) -> std::ptrdiff_t {
        if (isFinish(*member))
            return -2;
        if (leading.empty() || member->section.empty())
            return -1;
        return std::ranges::find(leading, member->section) - leading.begin();
    };
    std::ranges::stable_sort(members, {}, rankOf);
    RowMakers rows;
    std::string heading;
    for (const Field* member : members) {
        const std::string above = std::exchange(heading, isFinish(*member) ? "" : member->section);
        if (heading.empty())
            rows.emplace_back([binding, member] { return editorFor(binding.member(*member)); });
        else if (heading != above)
            rows.emplace_back([=, opens = rankOf(member) <= 0] { return headingEditor(binding, heading, opens); });
    }
    return rows;
}

QWidget* membersEditor(const Binding& binding, const std::vector<std::string>& leading) {
    QWidget* body = columnOf({});
    for (const auto& makeRow : memberRows(binding, leading))
        body->layout()->addWidget(makeRow());
    return body;
}

QWidget* editorFor(const Binding& binding) {
    const Field& field = *binding.field;
    QWidget* editor = chosenEditor(binding);
    if (field.applies)
        showWhile(binding, editor, [binding] { return binding.subject->applies(binding.pointer); });
    editor->setObjectName(qt(binding.pointer));
    editor->setToolTip(plainTip(qt(field.help)));
    editor->setStatusTip(qt(field.help));
    return editor;
}

} // namespace shotglass
