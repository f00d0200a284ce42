#pragma once
#include "app/export/output/staging.h"
#include "app/export/records/job.h"
#include "app/export/records/record.h"
#include "app/project/write_guard.h"
#include "core/draw/draw_list.h"
#include <deque>

namespace shotglass {

class Ledger;

/// One export, in steps, so that it can show progress and be cancelled. Nothing is replaced before `commit`.
class Export {
public:
    using Draw = std::function<Image(const DrawList&)>;

    /// It has no work until a target queues some; `planExport` does both.
    Export(Loader& presets, ExportJob wanted, std::vector<ExportInput> taken, Draw drawer, ExportOptions chosen);
    Export(const Export&) = delete;
    Export& operator=(const Export&) = delete;

    /// Does a little of the work; false once there is none left.
    bool step();
    double progress() const;
    /// Once there is none: throws what `commit` would refuse, which is a WouldReplace if `force` would lift it.
    void requireAllowed();
    /// Puts the files in place, removes those that it no longer makes, and gives the names of the former within the
    /// folder. It may add warnings. After a WouldReplace, it can be called again with `options.force` set.
    std::vector<std::string> commit();

    // For the targets.
    void then(std::function<void()> work) { steps.push_back(std::move(work)); }
    /// A file of one preset's own.
    void write(const ExportInput& input, const std::string& name, std::string_view bytes);
    /// A file of the whole export's.
    void write(const std::string& name, std::string_view bytes, bool executable = false);
    /// A text with a part for each preset, which Git may come to merge.
    void writeList(const std::string& name, const std::string& text);
    bool hasWritten(const std::string& name) const { return written.contains(name); }
    /// Leaves a file alone that it wrote before and does not write now.
    void spare(const std::string& name) { spared.insert(name); }
    void warn(const ExportInput& input, const std::string& message) {
        warnings.push_back({input.loaded->path, "", message, Problem::Level::Warning});
    }

    Loader& loader;
    const ExportJob job;
    const Draw draw;
    const std::vector<ExportInput> inputs;
    ExportOptions options;
    Problems warnings;
    /// What is worth a line, though nothing is amiss.
    std::vector<std::string> remarks;

private:
    void stage(const std::string& name, std::string_view bytes, ExportRecord::File entry, bool executable = false);
    void requireAllowed(const Ledger& ledger);
    /// Gives the files to remove. Those that stay and are still ours go into `record`.
    std::vector<std::string> sortOutSurplus(const Ledger& ledger, ExportRecord& record);

    WriteGuard guard;
    std::map<std::string, ExportRecord::File> written;
    std::set<std::string> spared;
    Staging staging;
    std::deque<std::function<void()>> steps;
    int done = 0;
};

} // namespace shotglass
