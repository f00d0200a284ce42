#include "app/editor/common/subject.h"
#include "app/project/files.h"
#include "core/base/text.h"
#include <QScopedValueRollback>

namespace shotglass {
namespace {

void referInstead(Draft& draft, const std::string& holder, const std::string& stock, const std::string& copy) {
    const Value document = draft.document(holder);
    for (const Link& link : document.isNull() ? std::vector<Link>() : linksOf(document))
        if (link.target == stock)
            draft.refer(holder, link.pointer, copy);
}

} // namespace

std::string nameOfField(const Kind& kind, std::string_view pointer) {
    std::vector<std::string> steps;
    for (const Field* owner = &kind.root; !pointer.empty();) {
        const auto [step, rest] = firstStep(pointer);
        const Field* field = owner->member(step);
        if (!field)
            break;
        if (owner->sort == Field::Sort::List)
            steps.push_back(numberText(parseNumber(step).value_or(0) + 1));
        else if (!owner->members)
            break;
        else
            steps.push_back(field->label());
        owner = field;
        pointer = rest;
    }
    return steps.size() == 1 ? lowerCase(steps.front()) : join(steps, " › ");
}

Subject::Subject(Workspace& shared, std::string usualKind) : workspace(shared), fallbackKind(std::move(usualKind)) {
    reload(true);
    connect(&workspace.project, &Project::changed, this, [this] { reload(false); });
    connect(&workspace, &Workspace::selectionChanged, this, &Subject::dropUnselected);
    connect(&workspace.project, &Project::opened, this, [this] { select({}); });
    connect(&workspace.project, &Project::moved, this, [this](const std::string& from, const std::string& to) {
        std::replace(selection.begin(), selection.end(), from, to);
    });
}

void Subject::select(std::vector<std::string> chosen) {
    if (chosen == selection)
        return;
    selection = std::move(chosen);
    chosenPart.clear();
    reload(true);
}

void Subject::choose(const std::string& pointer) {
    if (std::exchange(chosenPart, pointer) != pointer)
        Q_EMIT chose();
}

std::size_t Subject::chosenItem(const std::string& list) const {
    const std::size_t count = shown->document.at(list).items().size();
    for (std::size_t i = 0; i < count; ++i)
        if (chosenPart == childPointer(list, i))
            return i;
    return 0;
}

/// A panel goes on showing one preset when the user turns to another, but edits several only while they are selected.
void Subject::dropUnselected() {
    const PathSet selected(workspace.selection().begin(), workspace.selection().end());
    std::vector<std::string> kept = selection;
    std::erase_if(kept, [&](const std::string& each) { return !selected.contains(each); });
    if (kept.empty())
        kept = {path()};
    if (kept == selection)
        return;
    selection = kept;
    const bool isAnotherPreset = path() != shown->path;
    if (isAnotherPreset)
        reload(true);
    else
        Q_EMIT changed(false);
}

/// As during a merge, or half way through another program's save. Another preset would take the clicks meant for it.
bool Subject::isUnreadableForNow() const {
    return shown && !selection.empty() && path() == shown->path && workspace.project.loader.document(path()).isNull() &&
           !workspace.project.isModified(path()) && fileExists(path());
}

Draft Subject::reader() const {
    Draft draft(workspace.project);
    if (isUnreadableForNow())
        draft.put(path(), {shown->document});
    return draft;
}

void Subject::reload(bool isAnotherPreset) {
    if (editing || isUnreadableForNow())
        return;
    const std::vector<std::string> before = selection;
    for (std::string& each : selection)
        if (!workspace.load(each)->kind && stockOfCopy.contains(each))
            each = stockOfCopy[each];
    std::erase_if(selection, [&](const std::string& each) { return !workspace.load(each)->kind; });
    if (selection.empty()) {
        const std::vector<std::string> own = workspace.project.presets(fallbackKind);
        const std::string& starter = findKind(fallbackKind)->starter;
        const auto usual = std::find_if(
            own.begin(), own.end(), [&](const std::string& each) { return presetName(each) == presetName(starter); });
        selection = {usual != own.end() ? *usual : !own.empty() ? own.front() : starter};
    }
    const LoadedPtr now = workspace.load(path());
    // A project file has no stock to fall back on.
    if (!now->kind)
        return;
    isAnotherPreset = isAnotherPreset || before != selection || !shown || now->kind != shown->kind;
    const bool isEdited = shown != now;
    shown = now;
    // An undo or a deletion may have taken a selected preset away.
    if (before != selection && before == workspace.selection())
        workspace.select(selection);
    if (isEdited || isAnotherPreset)
        Q_EMIT changed(isAnotherPreset);
}

bool Subject::applies(const std::string& pointer) const {
    return std::ranges::any_of(selection, [&](const std::string& each) {
        const LoadedPtr loaded = each == path() && isUnreadableForNow() ? shown : workspace.load(each);
        return loaded->kind && appliesAt(loaded->kind->root, loaded->preset.get(), pointer);
    });
}

bool Subject::edit(const std::string& label, const Change& change, int gesture) {
    std::vector<std::string> edited = selection;
    const auto changeEach = [&](Draft& draft) {
        if (isUnreadableForNow())
            throw Error(path(), "cannot be read just now, so it is left as it is; see Problems");
        for (std::string& each : edited) {
            if (!isStock(each)) {
                change(draft, each);
                continue;
            }
            const Value stock = draft.document(each);
            const std::string copy =
                draft.create(workspace.project.folderFor(kind().name), presetName(each), stock, each);
            change(draft, copy);
            if (draft.document(copy) == stock) {
                draft.changes.erase(copy);
            } else {
                stockOfCopy[copy] = each;
                if (const std::string holder = workspace.holderOf(each); !holder.empty())
                    referInstead(draft, holder, each, copy);
                each = copy;
            }
        }
    };
    const bool done = [&] {
        const QScopedValueRollback whileEditing(editing, true);
        return workspace.edit(label, changeEach, gesture);
    }();
    if (done && edited != selection)
        Q_EMIT workspace.said("Stock presets stay as they are, so you are now editing the copy " +
                              qt(workspace.project.shortPath(edited.front())));
    if (done)
        selection = edited;
    const LoadedPtr before = shown;
    reload(false);
    // After a refused edit, the controls must go back to the old value.
    if (shown == before)
        Q_EMIT changed(false);
    workspace.select(selection);
    return done;
}

bool Subject::isMixed(const std::string& pointer) const {
    if (selection.size() < 2)
        return false;
    const Draft draft = reader();
    const auto meaning = [&](const std::string& each) {
        const Field* field = fieldAt(kind(), pointer);
        const bool isLink = field && field->namesAFile();
        const Value written = draft.get(each, pointer);
        return isLink && written.isText() ? Value(draft.target(each, pointer)) : written;
    };
    const Value first = meaning(path());
    return std::ranges::any_of(
        selection, [&](const std::string& each) { return draft.reaches(each, pointer) && meaning(each) != first; });
}

bool Subject::set(const std::string& pointer, const Value& value, int gesture) {
    const std::string label =
        "Change " + nameOfField(kind(), pointer) + " of " +
        (selection.size() > 1 ? std::to_string(selection.size()) + " presets" : presetName(path()));
    const auto change = [&](Draft& draft, const std::string& each) {
        const Value before = draft.document(each);
        draft.set(each, pointer, value);
        if (editor().followEdit)
            editor().followEdit(draft, each, before);
    };
    return edit(label, change, gesture);
}

bool Subject::editList(const std::string& label, const std::string& pointer,
                       const std::function<void(Value::Array&)>& change, int gesture) {
    return edit(
        label,
        [&](Draft& draft, const std::string& each) {
            Value::Array items = draft.get(each, pointer).items();
            change(items);
            draft.set(each, pointer, items);
        },
        gesture);
}

bool Subject::append(const std::string& label, const std::string& pointer, const Value& item) {
    return editList(label, pointer, [&](Value::Array& items) { items.push_back(item); });
}

bool Subject::remove(const std::string& label, const std::string& pointer, std::size_t index) {
    return editList(label, pointer, [&](Value::Array& items) {
        if (index < items.size())
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

} // namespace shotglass
