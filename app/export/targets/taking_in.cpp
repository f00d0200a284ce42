#include "app/export/targets/taking_in.h"
#include "app/export/bundle/bundler.h"
#include "app/export/targets/named_presets.h"
#include "app/export/targets/shared_inputs.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "app/project/portable_names.h"
#include "core/arena/arena.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// The arena on top, and a folder for each kind, under names that every system can tell apart.
Bundler::Placer packPlaces() {
    return [taken = std::set<std::string>()](const std::string&, const Kind* kind, const std::string& name) mutable {
        if (kind && kind->name == Arena::kind)
            return std::string(packArenaName);
        const std::string folder = kind ? kind->plural() : "scripts";
        const bool travels = !whyNotPortable(name) && !name.starts_with('.');
        const std::string file = travels ? name : kind ? kind->name + ".json" : "script.xml";
        std::string place = joinPath(folder, file);
        for (int number = 2; !taken.insert(withoutCase(place)).second; ++number)
            place = joinPath(folder + std::to_string(number), file);
        return place;
    };
}

/// A folder for each source, so that its copy is found again by a later export.
Bundler::Placer placesBySource(const std::string& folder) {
    return [folder](const std::string& source, const Kind*, const std::string& name) {
        return sourceId(folder, source) + "/" + name;
    };
}

/// What the jobs exported before, or a folder of presets that is exported into a game again.
std::set<std::string> ownEntries(const Intake& intake, const JobGroup& jobs, const std::string& project,
                                 bool takesAll) {
    std::set<std::string> ids;
    std::set<std::string> folders;
    for (const ExportJob& job : jobs) {
        if (!job.id.empty())
            ids.insert(job.id);
        for (const std::string& given : job.presets)
            if (job.sharesFiles() && isFolder(given))
                folders.insert(sourceId(job.folder, given));
    }
    const std::string zip = zipNameOf(intake.job);
    std::set<std::string> own;
    for (const auto& [name, entry] : intake.before) {
        // Zips of other arenas may lie in the same folder.
        if (intake.job.isPack() && name != (zip.empty() ? packArenaName : zip))
            continue;
        const bool isOfJobs = (!project.empty() && entry.project == project) || ids.contains(entry.job);
        if (takesAll || isOfJobs || folders.contains(entry.fromFolder))
            own.insert(name);
    }
    return own;
}

/// Windows and macOS take names that differ only in letter case for one file, so the later gets a number.
void numberCaseTwins(Intake& intake, std::vector<NamedPreset>& named) {
    std::set<std::string> wanted;
    for (const NamedPreset& each : named)
        wanted.insert(each.input.name);
    std::map<std::string, std::string> spellings;
    for (const auto& entry : intake.before)
        if (wanted.contains(entry.first) || !intake.own.contains(entry.first))
            spellings.emplace(withoutCase(entry.first), entry.first);
    for (NamedPreset& each : named) {
        const std::string original = each.input.name;
        std::string& name = each.input.name;
        const auto isFree = [&] {
            return (name == original || !wanted.contains(name)) &&
                   spellings.emplace(withoutCase(name), name).first->second == name;
        };
        for (int number = 2; !isFree(); ++number)
            name = original + "-" + std::to_string(number);
        if (name == original)
            continue;
        each.input.entry = name;
        intake.remarks.push_back(each.input.source + " is exported as " + name + ", since " +
                                 spellings[withoutCase(original)] + " differs only in letter case.");
    }
}

/// A manifest holds no path.
Value recordedOptions(const ExportJob& job, const std::string& folder) {
    ExportJob recorded = job;
    for (const auto option : ExportJob::fileOptions)
        if (!(job.*option).empty())
            recorded.*option = sourceId(folder, job.*option);
    return optionsOf(recorded);
}

Manifest::Entry entryFor(const NamedPreset& named, const Intake& intake, const std::string& project) {
    const ExportInput& input = named.input;
    const std::string folder = outputFolderOf(intake.job);
    Manifest::Entry entry{.source = sourceId(folder, input.source),
                          .project = project,
                          .job = input.job->id,
                          .version = std::string(programVersion()),
                          .options = recordedOptions(*input.job, folder)};
    if (!project.empty())
        return entry;
    if (!named.givenFolder.empty())
        entry.fromFolder = sourceId(folder, named.givenFolder);
    // Exporting a job's preset by hand does not take it from the job.
    if (const auto earlier = intake.before.find(input.entry);
        earlier != intake.before.end() && earlier->second.source == entry.source && !earlier->second.project.empty()) {
        entry.project = earlier->second.project;
        entry.job = earlier->second.job;
        entry.fromFolder = "";
    }
    return entry;
}

/// Where the source of an earlier export is not known, the name tells, unless several presets have it.
void noteDoubtfulNames(Intake& intake) {
    std::optional<NearbyPresets> nearby;
    for (const auto& [name, earlier] : intake.before) {
        if (!earlier.source.empty() || !intake.entries.contains(name) || intake.own.contains(name))
            continue;
        if (!nearby)
            nearby.emplace(intake.job);
        if (const std::vector<std::string> paths = nearby->named(name); paths.size() > 1)
            intake.losses.push_back({intake.job.folder, "", "holds " + name + ", which may be " + join(paths, " or ")});
    }
}

void readKeptBundle(Intake& intake) {
    const std::string path = joinPath(intake.job.folder, bundleNameOf(intake.job));
    const std::optional<std::string> text = readIfPossible(path);
    try {
        if (text)
            intake.bundle.parts = readBundle(*text);
    } catch (const Error& error) {
        intake.losses.push_back({path, error.problem.place, error.problem.message});
        intake.bundle.parts = soundPartsOfBundle(*text);
    }
    // These are worked out anew, for the presets that the folder will hold.
    for (auto& [name, part] : intake.bundle.parts)
        part = {.preset = part.preset, .bytes = std::move(part.bytes), .folder = part.folder};
}

void addBursts(std::vector<ExportInput>& inputs) {
    for (const ExportInput& owner : std::vector(inputs)) {
        const auto& burstsOf = exportOf(*owner.loaded).bursts;
        if (!burstsOf || !owner.job->withBursts)
            continue;
        for (const auto& [ending, burst] : burstsOf(*owner.loaded)) {
            ExportInput& added = inputs.emplace_back(owner);
            added.loaded = burst;
            added.name += "." + ending;
            added.cameAlong = true;
        }
    }
}

} // namespace

Intake takeIn(Loader& loader, const JobGroup& jobs, const ExportOptions& options) {
    std::vector<NamedPreset> named = presetsNamedBy(loader, jobs);
    Intake intake{.job = jobs.back()};
    const ExportJob& job = intake.job;
    const std::string folder = outputFolderOf(job);
    const std::string project = options.projectFile.empty() ? "" : sourceId(folder, options.projectFile);
    const Manifest::Share held = readManifest(folder).targets[targetName(job.to)];
    // Emptying a folder often spares its hidden files, and must not bring its presets back.
    const bool wasEmptied = std::ranges::any_of(held.files, [&](const auto& file) {
        return job.sharesFiles() && isPresetList(file.first) && !fileExists(joinPath(folder, file.first));
    });
    intake.before = held.entries;
    intake.own = ownEntries(intake, jobs, project, options.only || wasEmptied);
    if (job.sharesFiles())
        readKeptBundle(intake);
    else if (!job.isPack())
        numberCaseTwins(intake, named);

    Bundler bundler(loader, intake.bundle, job.isPack() ? packPlaces() : placesBySource(folder));
    for (const NamedPreset& each : named) {
        Manifest::Entry& entry = intake.entries[each.input.entry] = entryFor(each, intake, project);
        const FilmProps& props = each.input.props;
        entry.digest = digestWithProps(intake.bundle, bundler.add(each.input.source),
                                       props.palette ? bundler.add(props.palette->path) : "", props.replay.get());
        intake.inputs.push_back(each.input);
    }
    for (const std::string& name : intake.own)
        if (!intake.entries.contains(name))
            intake.dropped.insert(name);
    if (!job.isPack())
        noteDoubtfulNames(intake);
    if (job.sharesFiles())
        joinWhatFolderHolds(loader, intake, bundler);
    if (job.isFilm())
        addBursts(intake.inputs);
    return intake;
}

} // namespace shotglass
