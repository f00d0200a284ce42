#pragma once
#include "app/export/output/intake.h"
#include "app/export/output/staging.h"
#include "app/export/output/zip_writer.h"
#include "app/project/write_guard.h"
#include "core/draw/draw_list.h"
#include <deque>

namespace shotglass {

/// One export, in steps, so that it can show progress and be cancelled. Nothing is replaced before `commit`.
class Export {
public:
    using Draw = std::function<Image(const DrawList&)>;

    /// It has no work until a target queues some; `planExport` does both.
    Export(Loader& presets, Intake taken, Draw drawer, ExportOptions chosen);
    Export(const Export&) = delete;
    Export& operator=(const Export&) = delete;

    /// Does a little of the work; false once there is none left.
    bool step();
    double progress() const;
    /// Whether another export has meanwhile changed the atlas or the game that this one adds to.
    bool isOvertaken() const;
    /// Before any work: what the folder would lose, and the warnings that need no drawing.
    Problems forewarnings() const;
    /// Once there is no work left: throws what `commit` would refuse, which is a WouldReplace if `force` would lift it.
    void requireAllowed();
    /// Puts the files in place, removes those that it no longer makes, and gives the names of the former within the
    /// folder. It may add warnings. After a WouldReplace, it can be called again with `options.force` set.
    std::vector<std::string> commit();
    const Manifest::Files& files() const { return written; }
    /// Another export of the same run writes this file too, with the same bytes.
    void share(const std::string& name) { shared.insert(name); }

    // For the targets.
    void then(std::function<void()> work) { steps.push_back(std::move(work)); }
    /// A file of one preset's own.
    void write(const ExportInput& input, const std::string& name, std::string_view bytes, bool executable = false);
    /// A file that all the presets share.
    void write(const std::string& name, std::string_view bytes);
    /// A text with a part for each preset, which Git may come to merge.
    void writeList(const std::string& name, const std::string& text);
    /// A file that is installed with Shotglass. The manifest notes the release.
    void writeOfRelease(const std::string& name, std::string_view bytes);
    /// Leaves a file alone that it wrote before and does not write now, and still answers for it.
    void keep(const std::string& name) { kept.insert(name); }
    /// The same, but gives the file up.
    void spare(const std::string& name) { spared.insert(name); }
    void warn(const ExportInput& input, const std::string& message);
    /// Says whose a file is, if it is as another export left it.
    std::optional<std::string> otherOwnerOf(const std::string& name, const Manifest& manifest) const;

    Loader& loader;
    Intake intake;
    const ExportJob& job = intake.job;
    const std::vector<ExportInput>& inputs = intake.inputs;
    const std::string folder = outputFolderOf(job);
    const Draw draw;
    ExportOptions options;
    Problems warnings;
    /// What is worth a line, though nothing is amiss.
    std::vector<std::string> remarks = intake.remarks;

private:
    void stage(const std::string& name, std::string_view bytes, Manifest::File file, bool executable = false);
    void requireAllowed(const Manifest& manifest);
    /// Whether this export answers for a file that its target wrote before.
    bool answersFor(const Manifest::File& file) const;
    Problems takenNames(const Manifest& manifest) const;
    /// Takes the files that are no longer made out of the manifest, and gives those that may go.
    Manifest::Files sortOutSurplus(Manifest& manifest);

    const std::string target = targetName(job.to);
    WriteGuard guard;
    Manifest::Files written;
    std::map<std::string, std::string> writtenWithoutCase;
    std::set<std::string> kept;
    std::set<std::string> spared;
    std::set<std::string> shared;
    std::optional<ZipWriter> zip;
    Staging staging;
    std::deque<std::function<void()>> steps;
    int done = 0;
};

} // namespace shotglass
