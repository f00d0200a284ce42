#include "core/play/replay_files.h"

#include "core/arena/cast.h"
#include "core/base/json.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

#include <set>

namespace shotglass {
namespace {

std::string scriptDigest(Loader& loader, const std::string& path) {
    try {
        return loader.script(path)->digest();
    } catch (const Error&) {
        return "";
    }
}

/// A sprite is only a look, but for the sockets that an arena's foes fire from. Empty if there are none.
std::string socketsDigest(const Loaded& preset) {
    const auto arena = preset.as<Arena>();
    if (!arena)
        return "";
    const Cast cast(*arena);
    std::optional<Digest> digest;
    for (const auto& [foe, name] : cast.socketsFiredFrom())
        if (const Socket* socket = foe->sprite->socketNamed(name)) {
            const Vec2 at = foe->sprite->placingOf(*socket).at;
            digest = digest.value_or(Digest());
            for (const double number : {at.x, at.y, static_cast<double>(foe->front), arena->angles().pitch})
                digest->add(number);
        }
    return digest ? digest->text() : "";
}

/// Lists each file once, in the order of first use.
class DigestLister {
public:
    DigestLister(Loader& files, std::string played) : loader(files), arena(std::move(played)) { addPreset(arena); }

    std::vector<PresetDigest> digests;

private:
    // Both give a fingerprint of the file and of all that it leads to.
    std::string addPreset(const std::string& path) {
        // Patterns may lead back to themselves.
        if (const auto [known, isNew] = places.try_emplace(path, digests.size()); !isNew)
            return digests[known->second].digest + digests[known->second].uses;
        const LoadedPtr loaded = loader.load(path);
        if (!loaded->kind) {
            places.erase(path);
            return "";
        }
        const Field& root = loaded->kind->root;
        const Value document = withoutIdleParts(root, loaded->preset.get(), loaded->document);
        digests.push_back({referenceTo(arena, path), gameplayDigest(root, document) + socketsDigest(*loaded)});
        const std::vector<Link> links = linksOf(root, gameplayOf(root, document));
        Digest uses;
        for (const Link& link : links) {
            const std::string target = resolvePath(path, link.target);
            if (link.field->sort == Field::Sort::Script)
                uses.add(addScript(target));
            else if (loader.load(target)->document["kind"] == link.field->kind)
                uses.add(addPreset(target));
        }
        PresetDigest& own = digests[places.at(path)];
        own.uses = uses.text();
        return own.digest + own.uses;
    }

    std::string addScript(const std::string& path) {
        if (places.try_emplace(path, digests.size()).second)
            digests.push_back({referenceTo(arena, path), scriptDigest(loader, path), Digest().text()});
        return digests[places.at(path)].digest;
    }

    Loader& loader;
    std::string arena;
    std::map<std::string, std::size_t> places; ///< Among the digests.
};

/// The first file of each content. Names and repeats make no difference, since files may be moved, copied or merged.
std::vector<PresetDigest> distinctOf(std::vector<PresetDigest> digests) {
    std::set<std::string> seen;
    std::erase_if(digests, [&](const PresetDigest& each) { return !seen.insert(each.digest).second; });
    return digests;
}

/// The file that is most likely to blame if an arena no longer plays as it was recorded.
std::optional<std::string> changedFile(const std::vector<PresetDigest>& now,
                                       const std::vector<PresetDigest>& recorded) {
    const std::vector<PresetDigest> present = distinctOf(now);
    const std::vector<PresetDigest> past = distinctOf(recorded);
    const auto [differs, other] =
        std::ranges::mismatch(present, past, {}, &PresetDigest::digest, &PresetDigest::digest);
    const bool haveSameContents = differs == present.end() && other == past.end();
    if (now.empty() || (haveSameContents && past.front().uses == now.front().uses))
        return std::nullopt;
    std::map<std::string, PresetDigest> before;
    for (const PresetDigest& each : recorded)
        before.emplace(each.file, each);
    const auto hasAnother = [&](std::string PresetDigest::*fingerprint) {
        return [&before, fingerprint](const PresetDigest& each) {
            return before.contains(each.file) && before.at(each.file).*fingerprint != each.*fingerprint;
        };
    };
    if (const auto edited = std::ranges::find_if(now, hasAnother(&PresetDigest::digest)); edited != now.end())
        return edited->file;
    if (differs != present.end())
        return differs->file;
    // A change in what a file uses also shows in all that use it, and those are listed before it.
    const auto relinked = std::find_if(now.rbegin(), now.rend(), hasAnother(&PresetDigest::uses));
    return relinked != now.rend() ? relinked->file : now.front().file;
}

} // namespace

std::string gameplayDigest(const Field& root, const Value& document) {
    Value gameplay = withoutDefaults(root, gameplayOf(root, document));
    for (const Link& link : linksOf(root, gameplay))
        gameplay = gameplay.with(link.pointer, "");
    Digest digest;
    digest.add(writeJsonLine(gameplay));
    return digest.text();
}

std::vector<PresetDigest> gameplayDigests(Loader& loader, const std::string& arena) {
    return DigestLister(loader, arena).digests;
}

std::string arenaOf(const Replay& replay, Loader& loader, const std::vector<std::string>& arenas) {
    std::set<std::string> recordedNames;
    for (const PresetDigest& each : replay.presets)
        recordedNames.insert(presetName(each.file));
    const auto wasRecorded = [&](const PresetDigest& each) { return recordedNames.contains(presetName(each.file)); };
    std::string best;
    std::tuple<bool, bool, std::ptrdiff_t> bestMatch{};
    for (const std::string& arena : arenas) {
        const std::vector<PresetDigest> now = gameplayDigests(loader, arena);
        const bool fits = !now.empty() && !changedFile(now, replay.presets);
        const bool isNamed = !replay.presets.empty() && replay.presets.front().file == referenceTo(arena, arena);
        // The digests of other rules fit nothing, so most of the presets' names must agree.
        const std::ptrdiff_t shared = replay.hasOtherRules() ? std::ranges::count_if(now, wasRecorded) : 0;
        const std::tuple match{fits, isNamed, 2 * shared >= std::ssize(now) ? shared : 0};
        if (match > bestMatch) {
            best = arena;
            bestMatch = match;
        }
    }
    return best;
}

std::shared_ptr<const Replay> loadInputs(Loader& loader, const std::string& path) {
    Replay inputs = *loader.require(path, Replay::kind)->as<Replay>();
    inputs.isChecked = false;
    return std::make_shared<const Replay>(std::move(inputs));
}

std::optional<std::string> changedSince(const Replay& replay, Loader& loader, const std::string& arena) {
    return replay.hasOtherRules() ? std::nullopt : changedFile(gameplayDigests(loader, arena), replay.presets);
}

std::shared_ptr<const Replay> loadReplay(Loader& loader, const std::string& path, const std::string& arena) {
    auto replay = loader.require(path, Replay::kind)->as<Replay>();
    if (const std::optional<std::string> changed = changedSince(*replay, loader, arena))
        throw Error(path, resolvePath(arena, *changed) +
                              " has changed in its gameplay fields since this replay was recorded; restore it, record "
                              "again, or play its inputs anyway");
    return replay;
}

} // namespace shotglass
