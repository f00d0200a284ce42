#include "app/export/targets/shared_inputs.h"
#include "app/export/targets/named_presets.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "app/project/hashes.h"
#include "app/project/portable_names.h"
#include "core/arena/arena.h"
#include "core/base/resources.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// Adds each preset that is written in place within a value, and has a `name` such as "stock:ship", as a document.
void collectStockCopies(const Field& field, const Value& value, std::vector<Value>& found) {
    if (const std::string& name = value["name"].text();
        field.sort == Field::Sort::Reference && isStock(name) && canNameAFile(fileName(name))) {
        const Value document = value.with("/shotglass", formatVersion).with("/kind", field.holding(value).kind);
        if (std::ranges::find(found, document) == found.end())
            found.push_back(document);
    }
    for (const auto& [key, member] : value.members())
        if (const Field* declared = field.member(key))
            collectStockCopies(*declared, member, found);
    for (std::size_t i = 0; field.item && i < value.items().size(); ++i)
        collectStockCopies(*field.item, value.items()[i], found);
}

/// The copies of stock presets that a holder has in place and that are not `known` yet, as if they were files beside
/// it.
std::vector<LoadedPtr> stockCopiesIn(const Loaded& holder, Loader& loader, std::vector<Value>& known) {
    const std::size_t first = known.size();
    collectStockCopies(holder.kind->root, holder.document, known);
    std::vector<LoadedPtr> all;
    for (const Value& document : std::span(known).subspan(first)) {
        const std::string file = fileName(document["name"].text()) + "." + document["kind"].text() + ".json";
        all.push_back(loader.link(joinPath(folderOf(holder.path), file), document.without("name")));
    }
    return all;
}

/// A game needs the presets that its arenas use, wherever they lie. Ramps and fonts are inside those.
void addWhatArenasUse(Loader& loader, std::vector<ExportInput>& inputs) {
    std::set<std::string> names;
    std::set<std::string> paths;
    for (const ExportInput& input : inputs) {
        names.insert(fileName(input.name));
        paths.insert(input.loaded->path);
    }
    std::vector<Value> inPlace;
    for (const ExportInput& arena : std::vector(inputs)) {
        if (!arena.loaded->as<Arena>())
            continue;
        std::vector<LoadedPtr> all;
        std::vector<LoadedPtr> within = stockCopiesIn(*arena.loaded, loader, inPlace);
        for (const LoadedPtr& file : loader.presetsUsedBy(arena.loaded->path)) {
            std::ranges::copy(stockCopiesIn(*file, loader, inPlace), std::back_inserter(within));
            if (paths.insert(file->path).second)
                all.push_back(file);
        }
        // Of two with one name, a file keeps it.
        all.insert(all.end(), within.begin(), within.end());
        std::ranges::stable_sort(all, {}, [](const LoadedPtr& each) { return fileName(each->path); });
        for (const LoadedPtr& used : all) {
            if (used->as<Ramp>() || used->as<Font>())
                continue;
            std::string name = exportName(*used, used->path);
            while (!names.insert(name).second)
                name.insert(0, "other-");
            inputs.push_back({.loaded = used, .name = name, .job = arena.job, .cameAlong = true});
        }
    }
}

/// The copy of a source in a bundle; empty if there is none.
std::string copyOf(const std::string& source, const Bundle& bundle) {
    const auto found = bundle.parts.lower_bound(source + "/");
    return !source.empty() && found != bundle.parts.end() && found->first.starts_with(source + "/") ? found->first : "";
}

std::shared_ptr<const ExportJob> jobWith(const Value& options, Loader& loader) {
    const Value project =
        defaultDocument(ProjectFile::kind).with(pointerTo(&ProjectFile::exports), Value::Array{options});
    return std::make_shared<const ExportJob>(loader.link("", project)->as<ProjectFile>()->exports.front());
}

/// The copy of the palette that an entry was exported with; empty if it had none, or the bundle has lost it.
std::string paletteCopyOf(const Manifest::Entry& entry, const Bundle& bundle) {
    return copyOf(memberOf(entry.options, &ExportJob::palette).text(), bundle);
}

bool hadPalette(const Manifest::Entry& entry) {
    return !memberOf(entry.options, &ExportJob::palette).text().empty();
}

/// Exports anew each preset that the manifest names and the bundle lacks, if its file can be found.
void recoverUnbundled(Loader& loader, Intake& intake, Bundler& bundler, Loader& shipped) {
    const auto isUsable = [&](Loader& from, const std::string& path) {
        return !path.empty() && !hasErrors(from.allProblems(path)) &&
               targetOf(intake.job.to).takes(from.load(path)->kind->name);
    };
    std::optional<NearbyPresets> nearby;
    std::vector<std::pair<std::string, LoadedPtr>> lacking;
    for (const auto& [name, entry] : intake.before) {
        if (intake.entries.contains(name) || intake.dropped.contains(name))
            continue;
        const bool lacksPalette = hadPalette(entry) && !isUsable(shipped, paletteCopyOf(entry, intake.bundle));
        if (lacksPalette) {
            intake.dropped.insert(name);
            intake.losses.push_back(
                {intake.job.folder, "",
                 "holds " + name +
                     ", which would be lost, since the copy of its palette is gone; export both at once"});
        }
        if (lacksPalette || isUsable(shipped, copyOf(entry.source, intake.bundle)))
            continue;
        if (!nearby)
            nearby.emplace(intake.job);
        const std::vector<std::string> paths = nearby->named(name);
        lacking.emplace_back(name, paths.size() == 1 && isUsable(loader, paths[0]) ? loader.load(paths[0]) : nullptr);
    }
    if (lacking.empty())
        return;
    // What an arena brings along needs no entry of its own.
    std::vector<ExportInput> arenas = intake.inputs;
    for (const auto& [name, loaded] : lacking)
        if (loaded && loaded->as<Arena>())
            arenas.push_back({.loaded = loaded, .name = name});
    addWhatArenasUse(loader, arenas);
    for (const auto& [name, loaded] : lacking) {
        const auto brought = std::ranges::find(arenas, name, &ExportInput::name);
        if (brought != arenas.end() && brought->cameAlong) {
            intake.dropped.insert(name);
        } else if (!loaded) {
            intake.dropped.insert(name);
            intake.losses.push_back(
                {intake.job.folder, "",
                 "holds " + name +
                     ", which would be lost, since no one preset nearby has that name; export both at once"});
        } else {
            Manifest::Entry& entry = intake.entries[name] = intake.before.at(name);
            entry.source = sourceId(intake.job.folder, loaded->path);
            entry.version = programVersion();
            entry.options = entry.options.isObject() ? entry.options : optionsOf(intake.job);
            const std::string palette = paletteCopyOf(entry, intake.bundle);
            entry.digest = digestWithProps(intake.bundle, bundler.add(loaded->path), palette);
            intake.own.insert(name);
            intake.inputs.push_back({.loaded = loaded,
                                     .name = name,
                                     .job = jobWith(entry.options, loader),
                                     .props = {.palette = palette.empty() ? nullptr : shipped.require(palette)},
                                     .source = loaded->path});
        }
    }
}

/// The folder of a preset in its project, with its slash; empty if it lies at the top or outside.
std::string folderInProject(const std::string& source, const std::string& projectFile) {
    if (projectFile.empty() || isStock(source))
        return "";
    const std::string path = referenceTo(absolutePath(projectFile), absolutePath(source));
    return path.starts_with("../") ? "" : path.substr(0, path.rfind('/') + 1);
}

/// A game finds only parts by name, so each that an arena brings along from within a preset becomes one.
void addStockCopiesTo(Intake& intake, Loader& shipped) {
    for (ExportInput& input : intake.inputs) {
        if (!input.cameAlong || shipped.load(input.loaded->path) == input.loaded)
            continue;
        // Every preset's folder lies at the top of the bundle, so the references of a copy still hold.
        const std::string path = "in-place/" + input.name + ".json";
        intake.bundle.parts[path] = {.preset = asWritten(input.loaded->document)};
        input.loaded = shipped.require(path);
    }
}

} // namespace

std::string digestWithProps(Bundle& bundle, const std::string& copy, const std::string& paletteCopy,
                            const Replay* replay) {
    const std::string props =
        (paletteCopy.empty() ? "" : bundle.digestOf(paletteCopy)) + (replay ? replay->text() : "");
    return props.empty() ? bundle.digestOf(copy) : shortHash(bundle.digestOf(copy) + props);
}

void joinWhatFolderHolds(Loader& loader, Intake& intake, Bundler& bundler) {
    Loader shipped(intake.bundle);
    for (ExportInput& input : intake.inputs)
        if (input.props.palette)
            input.props.palette = shipped.require(bundler.add(input.job->palette));
    recoverUnbundled(loader, intake, bundler, shipped);
    shipped.forgetAll();
    for (ExportInput& input : intake.inputs)
        input.loaded = shipped.require(bundler.add(input.source));

    const std::size_t asked = intake.inputs.size();
    for (const auto& [name, entry] : intake.before) {
        if (intake.entries.contains(name) || intake.dropped.contains(name))
            continue;
        const std::string copy = copyOf(entry.source, intake.bundle);
        const std::string palette = paletteCopyOf(entry, intake.bundle);
        intake.inputs.push_back({.loaded = shipped.require(copy),
                                 .name = name,
                                 .job = jobWith(entry.options, loader),
                                 .props = {.palette = palette.empty() ? nullptr : shipped.require(palette)}});
        // It may use a preset that has just been exported.
        (intake.entries[name] = entry).digest = digestWithProps(intake.bundle, copy, palette);
    }
    // The files must not depend on which preset came last.
    if (intake.inputs.size() > asked)
        std::ranges::sort(intake.inputs, {}, &ExportInput::name);

    std::set<std::string> used;
    for (const ExportInput& input : intake.inputs) {
        used.insert(input.loaded->path);
        used.insert(input.loaded->uses.begin(), input.loaded->uses.end());
        if (input.props.palette)
            used.insert(input.props.palette->path);
    }
    std::erase_if(intake.bundle.parts, [&](const auto& part) { return !used.contains(part.first); });
    if (!intake.job.isForEngine())
        return;

    addWhatArenasUse(shipped, intake.inputs);
    addStockCopiesTo(intake, shipped);
    const std::string projectFile = projectFileAround(intake.job);
    for (ExportInput& input : intake.inputs) {
        BundlePart& part = intake.bundle.parts.at(input.loaded->path);
        if (const auto source = bundler.sources().find(input.loaded->path); source != bundler.sources().end()) {
            input.source = source->second;
            part.folder = folderInProject(input.source, projectFile);
        }
        const std::string name = part.folder + fileName(input.name);
        input.longName = name.size() > input.name.size() ? name : input.name;
    }
}

} // namespace shotglass
