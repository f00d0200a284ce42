// Where a preset goes that is dropped in the Arrange view.
#include "app/editor/arena/arena_editor.h"
#include "app/editor/common/theme.h"
#include "core/arena/arena.h"
#include "core/preset/document.h"
#include <QApplication>
#include <QMenu>

namespace shotglass {
namespace {

/// The pointer of a group's reference to a kind; empty if it has none.
std::string referenceIn(const Subject& subject, const std::string& group, const std::string& kind) {
    const Field* holder = fieldAt(subject.kind(), group);
    for (std::size_t i = 0; holder && holder->members && i < holder->members->size(); ++i)
        if (const Field& member = (*holder->members)[i]; member.sort == Field::Sort::Reference && member.kind == kind)
            return childPointer(group, member.key);
    return "";
}

/// Where a preset goes that is dropped on an object, or on the floor if `object` is empty.
std::string fieldFor(const Subject& subject, const std::string& kind, const std::string& object,
                     const std::string& shooter) {
    const std::string pattern = referenceIn(subject, shooter, Pattern::kind);
    const std::string firstLayer = pattern.empty() ? "" : pattern + pointerTo(&Pattern::layers, 0);
    std::vector<std::string> groups{object, shooter, firstLayer, pointerTo(&Arena::look), pointerTo(&Arena::player)};
    if (object.empty())
        std::ranges::reverse(groups);
    for (const std::string& group : groups)
        if (std::string pointer = referenceIn(subject, group, kind); !pointer.empty())
            return pointer;
    return "";
}

void addPattern(Subject& subject, const std::string& preset, const std::string& phase) {
    const std::string list = phase + pointerTo(&BossPhase::morePatterns);
    subject.edit("Add " + presetName(preset), [&](Draft& draft, const std::string& path) {
        Value::Array items = draft.get(path, list).items();
        items.emplace_back();
        draft.set(path, list, items);
        draft.refer(path, childPointer(list, items.size() - 1), preset);
    });
}

void assignPreset(Subject& subject, const std::string& preset, const std::string& kind, const std::string& field) {
    if (field.empty())
        return Q_EMIT subject.workspace.complained("There is no place for a " + qt(kind) +
                                                   " here. Drop it on the player, an enemy or the boss.");
    const std::string firstBullet = pointerTo(&Pattern::layers, 0, &PatternLayer::bullet);
    const bool done = subject.edit("Assign " + presetName(preset), [&](Draft& draft, const std::string& path) {
        if (field.ends_with(firstBullet)) {
            // Others may fire the same pattern, and keep their bullet.
            const std::string pattern = field.substr(0, field.size() - firstBullet.size());
            if (!draft.get(path, pattern).isObject())
                draft.embed(path, pattern);
        }
        draft.refer(path, field, preset);
        // Used in a phase, a pattern takes the place of all that it fired.
        const std::string more = field.substr(0, field.rfind('/')) + pointerTo(&BossPhase::morePatterns);
        if (kind == Pattern::kind && fieldAt(subject.kind(), more))
            draft.set(path, more, Value::Array());
    });
    if (done)
        Q_EMIT subject.revealWanted(field);
}

} // namespace

void dropOnArena(Subject& subject, const std::string& object, const std::string& preset) {
    const std::string kind = subject.workspace.project.loader.document(preset)["kind"].text();
    if (kind == Arena::kind)
        return Q_EMIT subject.workspace.showRequested({preset});
    const bool isFired = kind == Pattern::kind || kind == Bullet::kind || kind == Laser::kind;
    if (object != pointerTo(&Arena::boss) || !isFired)
        return assignPreset(subject, preset, kind, fieldFor(subject, kind, object, object));
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::shared_ptr<const Arena> arena = subject.as<Arena>();
    for (std::size_t i = 0; i < arena->boss.phases.size(); ++i) {
        const std::string phase = pointerTo(&Arena::boss, &Boss::phases, i);
        const QString name = plainLabel(qt(arena->boss.phases[i].title(i)));
        menu->addAction("Use in " + name, &subject,
                        [=, &subject] { assignPreset(subject, preset, kind, fieldFor(subject, kind, object, phase)); });
        if (kind == Pattern::kind)
            menu->addAction("Add to " + name, &subject, [=, &subject] { addPattern(subject, preset, phase); });
    }
    menu->popup(QCursor::pos());
}

} // namespace shotglass
