#include "app/export/targets/targets.h"
#include "app/export/targets/plans.h"
#include "app/project/files.h"
#include "core/arena/arena.h"
#include "core/base/text.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::vector<std::string> kindsWithSvg() {
    std::vector<std::string> names;
    for (const EffectExport& effect : effectExports())
        if (effect.svg)
            names.push_back(effect.kind);
    return names;
}

std::string exportName(const LoadedPtr& loaded, const std::string& given) {
    if (isStock(loaded->path))
        return fileName(loaded->path) + "." + loaded->kind->name;
    const std::string name = isFolder(given) ? referenceTo(joinPath(given, "x"), loaded->path) : fileName(loaded->path);
    return lowerCase(name).ends_with(".json") && name.size() > 5 ? name.substr(0, name.size() - 5) : name;
}

/// A game needs the presets that its arenas use, wherever they lie. Ramps and fonts are inside those.
void addWhatArenasUse(Loader& loader, std::vector<ExportInput>& inputs) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(inputs, [&](const ExportInput& input) { return fileName(input.name) == name; });
    };
    for (const ExportInput& arena : std::vector(inputs)) {
        if (!arena.loaded->as<Arena>())
            continue;
        for (const LoadedPtr& used : loader.presetsUsedBy(arena.loaded->path)) {
            const auto isIt = [&](const ExportInput& input) { return input.loaded->path == used->path; };
            if (used->as<Ramp>() || used->as<Font>() || std::ranges::any_of(inputs, isIt))
                continue;
            std::string name = exportName(used, used->path);
            while (isTaken(name))
                name.insert(0, "other-");
            inputs.push_back({.loaded = used, .name = name, .cameAlong = true});
        }
    }
}

void addBursts(std::vector<ExportInput>& inputs) {
    for (const ExportInput& owner : std::vector(inputs))
        if (const auto& burstsOf = exportOf(*owner.loaded).bursts)
            for (const auto& [ending, burst] : burstsOf(*owner.loaded))
                inputs.push_back({.loaded = burst, .name = owner.name + "." + ending, .cameAlong = true});
}

} // namespace

const std::vector<Target>& targets() {
    using Id = ExportTarget;
    static const std::vector<Target> all{
        {.id = Id::Sheet,
         .name = "sheet",
         .title = "Sprite sheet (Phaser, PixiJS…)",
         .kinds = effectKinds(),
         .plan = planSheets},
        {.id = Id::Frames, .name = "frames", .title = "PNG frames", .kinds = effectKinds(), .plan = planFrames},
        {.id = Id::Gif, .name = "gif", .title = "GIF", .kinds = effectKinds(), .plan = planGifs},
        {.id = Id::Atlas, .name = "atlas", .title = "Bullet atlas", .kinds = {Bullet::kind}, .plan = planAtlas},
        {.id = Id::Lut, .name = "lut", .title = "Look-up table", .kinds = {Palette::kind}, .plan = planLuts},
        {.id = Id::Font, .name = "font", .title = "BMFont", .kinds = {Font::kind}, .plan = planFonts},
        {.id = Id::Svg, .name = "svg", .title = "SVG", .kinds = kindsWithSvg(), .plan = planSvgs},
        {.id = Id::Love, .name = "love", .title = "LÖVE folder", .kinds = effectKinds(), .plan = planLove},
        {.id = Id::Godot4, .name = "godot4", .title = "Godot 4 add-on", .kinds = effectKinds(), .plan = planGodot4},
        {.id = Id::Godot, .name = "godot", .title = "Godot 3 project", .kinds = effectKinds(), .plan = planGodot},
        {.id = Id::Pack, .name = "pack", .title = "Playable pack", .kinds = {Arena::kind}, .plan = planPack},
        {.id = Id::Web, .name = "web", .title = "Web page", .kinds = {Arena::kind}, .plan = planWebPack},
    };
    return all;
}

const Target& targetOf(ExportTarget id) {
    return targets().at(static_cast<std::size_t>(id));
}

std::vector<std::string> targetNames() {
    std::vector<std::string> names;
    for (const Target& target : targets())
        names.push_back(target.name);
    return names;
}

bool optionApplies(const Field& option, const ExportJob& job, const std::set<std::string>& kinds) {
    if (!option.applies)
        return true;
    if (&option == &fieldOf(&ExportJob::platform))
        return option.applies(&job);
    const auto isAffected = [&](const std::string& kind) {
        const EffectExport& effect = exportOf(kind);
        return effect.isSheetIn(job.to) && (effect.withoutSprite || &option != &fieldOf(&ExportJob::hideSprite)) &&
               (effect.bursts || &option != &fieldOf(&ExportJob::withBursts));
    };
    return option.applies(&job) && std::ranges::any_of(kinds, isAffected);
}

std::vector<ExportInput> exportInputs(Loader& loader, const ExportJob& job) {
    const Target& target = targetOf(job.to);
    const std::string takes = "the target " + target.name + " takes: " + join(target.kinds, ", ");
    std::vector<ExportInput> inputs;
    std::map<std::string, std::string> named;
    for (const std::string& given : job.presets)
        for (const std::string& path : presetsAt(loader.host, given)) {
            const Kind* kind = loader.load(path)->kind;
            if (kind && !target.takes(kind->name)) {
                if (isFolder(given))
                    continue;
                throw Error(path, "is of kind " + kind->name + ", but " + takes);
            }
            const LoadedPtr loaded = loader.require(path);
            const std::string name = exportName(loaded, given);
            const auto [other, isNew] = named.emplace(name, path);
            if (isNew)
                inputs.push_back({loaded, name});
            else if (other->second != path && !sameFile(other->second, path))
                throw Error(path, "has the same name, " + inQuotes(name) + ", as " + other->second +
                                      "; rename one, or export the folder above both");
        }
    if (inputs.empty())
        throw Error(join(job.presets, ", "), "holds nothing to export; " + takes);
    if (job.isForEngine())
        addWhatArenasUse(loader, inputs);
    if (job.isFilm() && job.withBursts)
        addBursts(inputs);
    return inputs;
}

std::unique_ptr<Export> planExport(Loader& loader, const ExportJob& job, Export::Draw draw, ExportOptions options) {
    auto planned =
        std::make_unique<Export>(loader, job, exportInputs(loader, job), std::move(draw), std::move(options));
    targetOf(job.to).plan(*planned);
    return planned;
}

} // namespace shotglass
