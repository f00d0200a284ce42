#include "core/c/open_bundle.h"

#include "core/base/json.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass::c {

namespace {

void forgetAddressOf(const Preset& preset) {
    if (const void* address = preset.slot->loaded->preset.get(); handleOfPreset(address) == preset.handle)
        shared().presets.erase(address);
}

} // namespace

void OpenBundle::dropPresets() {
    for (const Preset* preset : std::exchange(all, {})) {
        forgetAddressOf(*preset);
        const sg_handle handle = preset->handle;
        shared().objects.erase(handle);
    }
}

std::string OpenBundle::read(const std::string& path, std::size_t limit) {
    const auto part = exported.find(path);
    if (part == exported.end())
        throw Error(path, "the bundle lacks this file; export the presets again");
    const Value& preset = edits.contains(path) ? edits.at(path) : part->second.preset;
    std::string bytes = preset.isNull() ? part->second.bytes : writeJsonLine(preset);
    if (bytes.size() > limit)
        throw Error(path, "is past the limit of " + std::to_string(limit >> 20U) + " MiB");
    return bytes;
}

bool OpenBundle::take(std::string_view bytes) {
    BundleParts parts = readBundle(bytes);
    std::set<std::string> changed;
    for (const auto& [one, other] : {std::pair(&parts, &exported), std::pair(&exported, &parts)})
        for (const auto& [path, part] : *one)
            if (const auto same = other->find(path); same == other->end() || same->second != part)
                changed.insert(path);
    if (changed.empty())
        return false;
    std::map<std::string, Value> editsBefore = edits;
    std::erase_if(edits, [&](const auto& entry) { return changed.contains(entry.first); });
    exported.swap(parts);
    reload(changed, [&] {
        exported.swap(parts);
        edits.swap(editsBefore);
    });
    return true;
}

void OpenBundle::edit(const Preset& preset, const Value& document) {
    if (!exported.contains(preset.path) || !preset.slot->isForNewEffects)
        throw std::invalid_argument(inQuotes(preset.name) + " is not in the bundle, so it cannot be edited");
    std::map<std::string, Value> editsBefore = edits;
    edits[preset.path] = asWritten(loader.document(preset.path).with(preset.pointer, document));
    try {
        reload({preset.path}, [&] { edits.swap(editsBefore); });
    } catch (const Error& error) {
        // A path within the bundle would tell the game nothing.
        throw Error(Problem{fileName(error.problem.file), error.problem.place, error.problem.message});
    }
}

void OpenBundle::reload(const std::set<std::string>& changed, const std::function<void()>& undo) {
    const auto forgetChanged = [&] {
        for (const std::string& path : changed)
            loader.forget(path);
    };
    std::vector<LoadedPtr> files;
    forgetChanged();
    try {
        for (const auto& [path, part] : exported)
            if (!part.preset.isNull() && files.emplace_back(loader.require(path))->kind->role != Kind::Role::Effect)
                throw Error(path, "is no effect; export the presets again");
    } catch (const std::exception&) {
        undo();
        forgetChanged();
        throw;
    }

    ++shared().reloads;
    for (const Preset* preset : all)
        preset->slot->isForNewEffects = isStock(preset->path);
    for (const LoadedPtr& file : files)
        enterFile(file);
    names.clear();
    for (const bool isByAlias : {false, true})
        for (const LoadedPtr& file : files) {
            const BundlePart& part = exported.at(file->path);
            for (const std::string& name : isByAlias ? part.aliases : std::vector(part.name.empty() ? 0 : 1, part.name))
                names[name].push_back(places.at({file->path, ""}));
        }
}

Preset& OpenBundle::enterFile(const LoadedPtr& loaded) {
    const Place place{loaded->path, ""};
    if (const auto known = places.find(place);
        known != places.end() && known->second->slot->isForNewEffects && known->second->slot->loaded == loaded)
        return *known->second;
    const auto part = exported.find(loaded->path);
    std::string name = part == exported.end() ? "" : part->second.name;
    if (name.empty())
        name = isStock(loaded->path) ? loaded->path : presetName(loaded->path) + "." + loaded->kind->name;
    Preset& file = enter(place, name, loaded);
    enterUsed(file, loaded->kind->root, loaded->document, "");
    return file;
}

Preset& OpenBundle::enter(const Place& place, const std::string& name, const LoadedPtr& loaded) {
    Preset*& known = places[place];
    if (!known || known->slot->loaded->kind != loaded->kind) {
        const auto made = std::make_shared<Preset>();
        made->bundle = this;
        made->handle = handleFor(made);
        std::tie(made->path, made->pointer) = place;
        made->slot = std::make_shared<PresetSlot>(PresetSlot{loaded});
        known = all.emplace_back(made.get());
    }
    forgetAddressOf(*known);
    known->name = name;
    known->slot->isForNewEffects = true;
    // Effects take another address for an edit.
    if (known->slot->loaded->preset != loaded->preset)
        known->slot->loaded = loaded;
    shared().presets[loaded->preset.get()] = known->handle;
    return *known;
}

void OpenBundle::enterUsed(const Preset& file, const Field& field, const Value& json, const std::string& pointer) {
    const Loaded& owner = *file.slot->loaded;
    if (field.sort == Field::Sort::Reference && json.isText()) {
        enterFile(loader.require(resolvePath(file.path, json.text())));
        return;
    }
    if (field.sort == Field::Sort::Reference && json.isObject())
        enter({file.path, pointer}, file.name + pointer,
              std::make_shared<const Loaded>(
                  Loaded{.path = file.path,
                         .kind = findKind(field.holding(json).kind),
                         .document = json,
                         .preset = {owner.preset, valueAt(owner.kind->root, owner.preset.get(), pointer)}}));
    for (std::size_t i = 0; field.item && i < json.items().size(); ++i)
        enterUsed(file, *field.item, json.items()[i], childPointer(pointer, i));
    for (const auto& [key, value] : json.members())
        if (const Field* member = field.member(key); member && (value.isText() || value.isArray() || value.isObject()))
            enterUsed(file, *member, value, childPointer(pointer, key));
}

Preset* OpenBundle::findOfAnyKind(const std::string& name) {
    std::vector<std::string> kinds = effectKinds();
    std::erase_if(kinds, [&](const std::string& kind) { return !names.contains(name + "." + kind); });
    if (kinds.size() > 1)
        throw Error(inQuotes(name) + " names several presets; say " + inQuotes(name + "." + kinds[0]) + " or " +
                    inQuotes(name + "." + kinds[1]));
    return kinds.empty() ? nullptr : &find(name, kinds.front());
}

Preset& OpenBundle::find(const std::string& name, const std::string& kind) {
    const auto isWanted = [&](const Preset* preset) { return kind.empty() || preset->kind() == kind; };
    std::vector<Preset*> candidates;
    const std::string withKind = name + "." + kind;
    for (const std::string& spelling : {name, withKind})
        if (const auto found = names.find(spelling); found != names.end())
            std::ranges::copy_if(found->second, std::back_inserter(candidates), isWanted);
    // A name comes before an alias.
    const auto named = std::ranges::find_if(
        candidates, [&](const Preset* preset) { return preset->name == name || preset->name == withKind; });
    if (!candidates.empty())
        return *(named == candidates.end() ? candidates.front() : *named);
    if (kind.empty())
        if (Preset* only = findOfAnyKind(name))
            return *only;
    if (isStock(name))
        if (const LoadedPtr stock = loader.require(name, kind); stock->kind->role == Kind::Role::Effect)
            return enterFile(stock);

    for (const std::string& other : effectKinds())
        if (const std::string spelling = std::string(name).append(".").append(other); names.contains(spelling))
            throw Error("no " + kind + " named " + inQuotes(name) + " was exported, only " + inQuotes(spelling));

    std::vector<std::string> known;
    for (const auto& [spelling, bearers] : names)
        if (isWanted(bearers.front()))
            known.push_back(kind.empty() ? spelling : spelling.substr(0, spelling.rfind("." + kind)));
    const std::optional<std::string> nearest = nearestWord(name, known);
    throw Error("no " + (kind.empty() ? "preset" : kind) + " named " + inQuotes(name) + " was exported" +
                (nearest ? "; did you mean " + inQuotes(*nearest) + "?" : ""));
}

const Preset& OpenBundle::usedBy(const Preset& user, const std::string& pointer, const Value& reference) const {
    return *places.at(reference.isText() ? Place{resolvePath(user.path, reference.text()), ""}
                                         : Place{user.path, user.pointer + pointer});
}

Value OpenBundle::index() const {
    Value::Array entries;
    for (const auto& [path, part] : exported) {
        if (part.name.empty() || part.preset.isNull())
            continue;
        const Preset& preset = *places.at({path, ""});
        const std::string& title = preset.slot->loaded->document["name"].text();
        entries.push_back(Value::object({{"name", part.name},
                                         {"aliases", Value::Array(part.aliases.begin(), part.aliases.end())},
                                         {"title", title.empty() ? part.name : title},
                                         {"kind", preset.kind()},
                                         {"preset", std::size_t{preset.handle}}}));
    }
    return entries;
}

} // namespace shotglass::c
