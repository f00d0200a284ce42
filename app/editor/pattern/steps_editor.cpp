#include "app/editor/common/layouts.h"
#include "app/editor/inspector/list_editor.h"
#include "app/editor/inspector/section.h"
#include "app/editor/pattern/pattern_editor.h"
#include "core/fields/declare.h"
#include "core/pattern/pattern.h"
#include "core/preset/document.h"

namespace shotglass {
namespace {

using StepAction = Step::Action;

/// A preset of its own, so that it can be opened and used again.
void giveChild(Draft& draft, Project& project, const std::string& path, const std::string& step, bool emits) {
    const PatternLayer ring{
        .count = emits ? 2 : 8, .angle = emits ? 90.0 : 0, .interval = emits ? 0.2 : 1, .speed = 80};
    const Value child =
        defaultDocument(Pattern::kind)
            .with(pointerTo(&Pattern::layers, 0), encoded(ring).with(pointerTo(&PatternLayer::bullet), "stock:pearl"));
    draft.refer(path, step + pointerTo(&Step::pattern),
                draft.create(project.folderFor(Pattern::kind), presetName(path) + "-child", child, path));
}

std::vector<ListLook::Offer> stepOffers(const Binding& list) {
    const std::vector<std::pair<const char*, Step>> starts{
        {"Wait", {.time = 1}},
        {"Change Speed", {.action = StepAction::Speed, .time = 1}},
        {"Turn", {.action = StepAction::Turn, .time = 1, .by = 90}},
        {"Aim at the Target", {.action = StepAction::Aim}},
        {"Home In", {.action = StepAction::Home, .time = 2, .turnRate = 120}},
        {"Weave", {.action = StepAction::Weave, .time = 10, .by = 45}},
        {"Bounce", {.action = StepAction::Bounce, .time = 4}},
        {"Become Another Bullet", {.action = StepAction::Become}},
        {"Fire a Child Pattern", {.action = StepAction::Fire}},
        {"Keep Firing a Child Pattern", {.action = StepAction::Emit, .time = 2}},
        {"Repeat", {.action = StepAction::Repeat, .times = 2}},
        {"Vanish", {.action = StepAction::Vanish}}};
    std::vector<ListLook::Offer> offers;
    offers.reserve(starts.size());
    for (const auto& start : starts)
        offers.push_back(
            {start.first, [list, step = start.second](Draft& draft, const std::string& path, const std::string& item) {
                 draft.set(path, item, encoded(step));
                 if (step.fires())
                     giveChild(draft, list.workspace().project, path, item, step.action == StepAction::Emit);
             }});
    return offers;
}

QString stepTitle(const Value& step, std::size_t index) {
    const auto number = [&](auto member) { return numberText(memberOf(step, member).number()); };
    const auto is = [&](StepAction action) {
        return memberOf(step, &Step::action) == choiceName(&Step::action, action);
    };
    std::string words = memberOf(step, &Step::action).text();
    words[0] += 'A' - 'a';
    if (is(StepAction::Speed))
        words += " to " + number(&Step::to);
    if (is(StepAction::Turn) || is(StepAction::Weave))
        words += " by " + number(&Step::by) + "°";
    if (is(StepAction::Become))
        words += " " + presetName(memberOf(step, &Step::bullet).text());
    if (is(StepAction::Fire) || is(StepAction::Emit))
        words += " " + presetName(memberOf(step, &Step::pattern).text());
    if (is(StepAction::Repeat))
        words += number(&Step::times) == "0" ? " for ever" : " ×" + number(&Step::times);
    else if (!is(StepAction::Vanish) && number(&Step::time) != "0")
        words += ", " + number(&Step::time) + " s";
    return QString("%1  %2").arg(index + 1).arg(qt(words).simplified().replace(" ,", ","));
}

void openChild(const Binding& binding) {
    // A copy of a stock child would no longer be this step's.
    if (const std::string child = binding.subject->target(binding.pointer); child.empty() || isStock(child))
        makeUnique(binding);
    if (const std::string child = binding.subject->target(binding.pointer); !child.empty())
        Q_EMIT binding.workspace().showRequested({child});
}

} // namespace

QWidget* stepsEditor(const Binding& binding) {
    return listEditor(binding, {.title = stepTitle, .offers = stepOffers, .hasCards = true});
}

QWidget* childPatternEditor(const Binding& binding) {
    auto* open = new QToolButton;
    open->setText("Open the Child");
    open->setAccessibleName(open->text());
    open->setProperty("role", "cure");
    // Opening rebuilds the inspector, and this button with it.
    QObject::connect(
        open, &QToolButton::clicked, binding.subject, [binding] { openChild(binding); }, Qt::QueuedConnection);
    auto* here = new Section("Edit it here", Section::Level::Group, "child" + binding.pointer, false,
                             [binding] { return columnOf({editorFor(binding.member(&Pattern::layers))}); });
    here->addButton(open);
    here->setObjectName(qt(binding.pointer + "/here"));
    return columnOf({referenceRow(binding, qt(binding.field->label())), here});
}

} // namespace shotglass
