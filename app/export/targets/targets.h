#pragma once
#include "app/export/effects/effect_export.h"
#include "app/export/output/export.h"

namespace shotglass {

/// One form in which presets can be exported.
struct Target {
    bool takes(std::string_view kind) const { return std::ranges::find(kinds, kind) != kinds.end(); }

    ExportTarget id;
    std::string name;  ///< After --to, and in a stored job.
    std::string title; ///< In the export dialog.
    std::vector<std::string> kinds;
    /// Checks the inputs, and queues the work on the export.
    void (*plan)(Export&);
};

/// In the order of ExportTarget's values.
const std::vector<Target>& targets();
const Target& targetOf(ExportTarget id);
std::vector<std::string> targetNames();
/// Linux or Windows, also for a job that leaves it to the system that runs it.
ExportJob::Platform platformOf(const ExportJob& job);
/// The presets that a job takes, as far as its options depend on them.
struct TakenPresets {
    std::set<std::string> kinds;
    /// Empty if they are not at hand, and any option may then matter to one of them.
    std::vector<LoadedPtr> loaded;
};
/// Whether a field of a job makes any difference to its target, for these presets.
bool optionApplies(const Field& option, const ExportJob& job, const TakenPresets& presets);

/// An export with all its steps queued. The jobs' paths are as the file system takes them.
/// Throws if an input is broken or does not fit the target.
std::unique_ptr<Export> planExport(Loader& loader, const JobGroup& jobs, Export::Draw draw,
                                   const ExportOptions& options = {});

} // namespace shotglass
