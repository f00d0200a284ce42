#include "app/export/targets/named_presets.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::vector<NamedPreset> presetsOfJob(Loader& loader, const std::shared_ptr<const ExportJob>& job) {
    const Target& target = targetOf(job->to);
    const std::string takes = "the target " + target.name + " takes: " + join(target.kinds, ", ");
    std::vector<NamedPreset> found;
    for (const std::string& given : job->presets) {
        const std::string folder = isFolder(given) ? given : "";
        for (const std::string& path : presetsAt(loader.host, given)) {
            const Kind* kind = loader.load(path)->kind;
            if (kind && !target.takes(kind->name)) {
                if (!folder.empty())
                    continue;
                throw Error(path, "is of kind " + kind->name + ", but " + takes);
            }
            const LoadedPtr loaded = loader.require(path);
            const std::string name = exportName(*loaded, given);
            // A pack has room for one arena, whatever that is called.
            const std::string packName = zipNameOf(*job).empty() ? packArenaName : zipNameOf(*job);
            found.push_back({{.loaded = loaded,
                              .name = name,
                              .job = job,
                              .props = FilmProps::of(loader, *loaded, *job),
                              .source = path,
                              .entry = job->isPack() ? packName : name},
                             folder});
        }
    }
    if (found.empty())
        throw Error(join(job->presets, ", "), "holds nothing to export; " + takes);
    return found;
}

} // namespace

std::string exportName(const Loaded& loaded, const std::string& given) {
    if (isStock(loaded.path))
        return fileName(loaded.path) + "." + loaded.kind->name;
    const std::string name = isFolder(given) ? referenceFromFolder(given, loaded.path) : fileName(loaded.path);
    return lowerCase(name).ends_with(".json") && name.size() > 5 ? name.substr(0, name.size() - 5) : name;
}

std::vector<NamedPreset> presetsNamedBy(Loader& loader, const JobGroup& jobs) {
    std::vector<NamedPreset> all;
    std::map<std::string, std::size_t> indexOfEntry;
    for (const ExportJob& job : jobs) {
        if (!job.isPack() && !zipNameOf(job).empty())
            throw Error(job.folder, "is a zip, which only a pack or a web page can be; name a folder");
        for (NamedPreset& each : presetsOfJob(loader, std::make_shared<const ExportJob>(job))) {
            const auto [index, isNew] = indexOfEntry.emplace(each.input.entry, all.size());
            if (isNew) {
                all.push_back(std::move(each));
                continue;
            }
            const std::string& path = each.input.source;
            const std::string& other = all[index->second].input.source;
            if (other == path || sameFile(other, path))
                all[index->second] = std::move(each);
            else if (job.isPack())
                throw Error(path, "is a second arena, and a pack holds one; export each to a folder of its own");
            else
                throw Error(path, "has the same name, " + inQuotes(each.input.name) + ", as " + other +
                                      "; rename one, or export the folder above both");
        }
    }
    return all;
}

NearbyPresets::NearbyPresets(const ExportJob& job) {
    constexpr std::size_t mostEntries = 20'000;
    std::set<std::string> folders;
    if (const std::string projectFile = projectFileAround(job); !projectFile.empty())
        folders.insert(folderOf(projectFile));
    for (const std::string& given : job.presets)
        if (!isStock(given))
            folders.insert(isFolder(given) ? absolutePath(given) : folderOf(absolutePath(given)));
    std::set<std::string> files;
    for (const std::string& folder : folders)
        for (const std::string& path : listFolder(folder, mostEntries).files)
            if (files.insert(path).second)
                byFileName.emplace(fileName(path), path);
}

std::vector<std::string> NearbyPresets::named(const std::string& name) const {
    std::vector<std::string> paths;
    const auto [first, last] = byFileName.equal_range(fileName(name) + ".json");
    for (auto each = first; each != last; ++each)
        if (each->second.ends_with("/" + name + ".json") && holdsPreset(each->second))
            paths.push_back(each->second);
    const std::string stock = std::string(stockPrefix) + presetName(name + ".json");
    const std::string kind = name.substr(name.rfind('.') + 1);
    if (paths.empty() && findKind(kind) && std::ranges::count(stockPresets(kind), stock) > 0)
        paths.push_back(stock);
    return paths;
}

} // namespace shotglass
