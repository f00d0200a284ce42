// The controls for fields that name another preset.
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/preset_button.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/inspector/section.h"
#include "app/project/portable_names.h"
#include "core/base/text.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

QToolButton* referenceMenu(const Binding& binding) {
    QToolButton* button = iconButton(
        "more", "Open, copy or clear the " + qt(binding.field->key.empty() ? binding.field->kind : binding.field->key),
        {});
    QObject::connect(button, &QToolButton::clicked, button, [=] {
        popUpMenu(button, [&](QMenu& menu) {
            const std::string target = binding.subject->target(binding.pointer);
            menu.addAction(
                    "Open",
                    [=] {
                        const std::string holder =
                            Draft(binding.workspace().project).locate(binding.subject->path(), binding.pointer).path;
                        binding.workspace().showFrom(holder, target);
                    })
                ->setEnabled(!target.empty());
            menu.addAction(target.empty() ? "Save as Its Own Preset" : "Make Unique", [=] { makeUnique(binding); });
            menu.addAction("Link to a File…", [=, window = button->window()] {
                if (const std::string file =
                        binding.workspace().askForFile(window, "Choose a " + qt(join(binding.field->kinds(), " or ")));
                    !file.empty())
                    usePreset(binding, file);
            });
            menu.addAction("Clear", [=] { binding.set({}); })->setEnabled(!binding.value().isNull());
        });
    });
    return button;
}

/// Warns that an edit below reaches other presets too.
QWidget* sharedNote(const Binding& binding) {
    QLabel* count = plainText();
    auto* unique = new QToolButton;
    unique->setText("Make Unique");
    unique->setProperty("role", "field");
    QObject::connect(unique, &QToolButton::clicked, unique, [binding] { makeUnique(binding); });
    QWidget* note = rowOf({count, unique});
    QWidget* holder = rowOf({note});
    binding.watch(note, [=](const Value&) {
        const std::string target = binding.subject->target(binding.pointer);
        const std::size_t users = isStock(target) ? 0 : binding.workspace().project.usersOf(target).size();
        count->setText(QString("Used by %1").arg(users));
        note->setVisible(users > 1);
    });
    return holder;
}

} // namespace

void usePreset(const Binding& binding, const std::string& preset) {
    binding.subject->edit("Use " + presetName(preset), [&](Draft& draft, const std::string& path) {
        const Draft::Place holder = draft.locate(path, binding.pointer);
        const bool leadsBack = preset == holder.path || binding.workspace().load(preset)->uses.contains(holder.path);
        if (leadsBack && !isStock(holder.path))
            throw Error({holder.path, holder.pointer,
                         inQuotes(presetName(preset)) + " leads back to this preset, so it would never end"});
        draft.refer(path, binding.pointer, preset);
    });
}

void makeUnique(const Binding& binding) {
    binding.subject->edit("Make " + binding.field->key + " unique", [&](Draft& draft, const std::string& path) {
        if (!draft.reaches(path, binding.pointer))
            return;
        const std::string source = draft.target(path, binding.pointer);
        const Value inlined = draft.get(path, binding.pointer);
        Value preset = source.empty() ? defaultDocument(binding.field->holding(inlined).kind) : draft.document(source);
        if (preset.isNull())
            throw Error(source, "cannot be read, so it cannot be copied");
        for (const auto& [key, member] : inlined.members())
            preset = preset.with(childPointer("", key), member);
        const std::string from = source.empty() ? draft.locate(path, binding.pointer).path : source;
        const std::string name = presetName(inlined["name"].text());
        draft.refer(path, binding.pointer,
                    draft.create(binding.workspace().project.folderFor(preset["kind"].text()),
                                 canNameAFile(name) ? name : presetName(path), preset.without("name"), from));
    });
}

QWidget* referenceRow(const Binding& binding, const QString& label) {
    // Bursts before trails, of which most are for the ground.
    std::vector<std::string> kinds = binding.field->kinds();
    std::ranges::sort(kinds);
    auto* button = new PresetButton(binding.workspace(), kinds);
    button->picked = [binding](const std::string& picked) { usePreset(binding, picked); };
    const char* unset = binding.field->spec.control == Control::Expanded ? "Default" : "None";
    binding.watch(button, [=](const Value& value) {
        const QString name = qt(presetName(value["name"].text())).simplified();
        const QString own = name.isEmpty() ? "Its own" : name + " (its own)";
        button->showPreset(binding.subject->target(binding.pointer), value.isObject() ? own : unset);
        if (binding.isMixed())
            button->showPreset("", "Mixed");
    });
    return labelled(label, button, referenceMenu(binding));
}

QWidget* referenceEditor(const Binding& binding) {
    QWidget* editor = columnOf({referenceRow(binding, qt(binding.field->label()))});
    const bool expands = binding.field->spec.control == Control::Expanded;
    if (expands) {
        editor->layout()->addWidget(sharedNote(binding));
        editor->layout()->addWidget(membersEditor(binding));
    }
    QWidget* inlined = columnOf({});
    editor->layout()->addWidget(inlined);
    const auto shown = std::make_shared<const Field*>();
    binding.watch(editor, [=](const Value& value) {
        const Field* held = value.isObject() && !expands ? &binding.field->holding(value) : nullptr;
        if (held && std::exchange(*shown, held) != held) {
            removeChildren(inlined);
            inlined->layout()->addWidget(
                new Section("Its own " + qt(held->kind), Section::Level::Group, binding.pointer, false,
                            [own = Binding{binding.subject, binding.pointer, held}] { return membersEditor(own); }));
        }
        inlined->setVisible(held != nullptr);
    });
    return editor;
}

} // namespace shotglass
