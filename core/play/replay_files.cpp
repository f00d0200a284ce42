#include "core/play/replay_files.h"

#include "core/base/json.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::string scriptDigest(Loader& loader, const std::string& path) {
    try {
        return loader.script(path)->digest();
    } catch (const Error&) {
        return "";
    }
}

void addDigests(Loader& loader, const std::string& path, const std::string& arena, std::vector<PresetDigest>& digests) {
    const LoadedPtr loaded = loader.load(path);
    if (!loaded->kind)
        return;
    const Field& root = loaded->kind->root;
    digests.push_back({referenceTo(arena, path), gameplayDigest(root, loaded->document)});
    for (const Link& link : linksOf(root, gameplayOf(root, loaded->document))) {
        const std::string target = resolvePath(path, link.target);
        const std::string name = referenceTo(arena, target);
        // Patterns may share their children, or lead back to themselves.
        const bool isKnownChild = link.field->kind == loaded->kind->name &&
                                  std::ranges::find(digests, name, &PresetDigest::file) != digests.end();
        if (link.field->sort == Field::Sort::Script)
            digests.push_back({name, scriptDigest(loader, target)});
        else if (!isKnownChild && loader.load(target)->document["kind"] == link.field->kind)
            addDigests(loader, target, arena, digests);
    }
}

} // namespace

std::string gameplayDigest(const Field& root, const Value& document) {
    Value gameplay = gameplayOf(root, document);
    for (const Link& link : linksOf(root, gameplay))
        gameplay = gameplay.with(link.pointer, "");
    Digest digest;
    digest.add(writeJsonLine(gameplay));
    return digest.text();
}

std::vector<PresetDigest> gameplayDigests(Loader& loader, const std::string& arena) {
    std::vector<PresetDigest> digests;
    addDigests(loader, arena, arena, digests);
    return digests;
}

std::string arenaOf(const Replay& replay, Loader& loader, const std::vector<std::string>& arenas) {
    std::string best;
    int bestScore = 0;
    for (const std::string& arena : arenas) {
        const std::vector<PresetDigest> now = gameplayDigests(loader, arena);
        const bool fits = std::ranges::equal(now, replay.presets, {}, &PresetDigest::digest, &PresetDigest::digest);
        const bool isNamed = !replay.presets.empty() && replay.presets.front().file == referenceTo(arena, arena);
        const int score = (fits ? 2 : 0) + (isNamed ? 1 : 0);
        if (score > bestScore) {
            best = arena;
            bestScore = score;
        }
    }
    return best;
}

std::shared_ptr<const Replay> loadInputs(Loader& loader, const std::string& path) {
    Replay inputs = *loader.require(path, Replay::kind)->as<Replay>();
    inputs.isChecked = false;
    return std::make_shared<const Replay>(std::move(inputs));
}

std::shared_ptr<const Replay> loadReplay(Loader& loader, const std::string& path, const std::string& arena) {
    auto replay = loader.require(path, Replay::kind)->as<Replay>();
    const std::vector<PresetDigest> now = gameplayDigests(loader, arena);
    const auto changed =
        std::mismatch(now.begin(), now.end(), replay->presets.begin(), replay->presets.end(),
                      [](const PresetDigest& a, const PresetDigest& b) { return a.digest == b.digest; })
            .first;
    if (changed != now.end())
        throw Error(path, resolvePath(arena, changed->file) +
                              " has changed in its gameplay fields since this replay was recorded; restore it, record "
                              "again, or play its inputs anyway");
    return replay;
}

} // namespace shotglass
