#pragma once
#include "app/export/staging.h"
#include "core/draw/draw_list.h"
#include "core/preset/project_file.h"
#include <deque>

namespace shotglass {

/// One export, in steps, so that it can show progress and be cancelled. Nothing is replaced before `commit`.
class Export {
public:
    using Draw = std::function<Image(const DrawList&)>;
    struct Input {
        LoadedPtr loaded;
        std::string name; ///< The file's name without .json, under its subfolder.
    };

    /// The job's paths are as the file system takes them. Throws if an input is broken or does not fit the target.
    Export(Loader& presets, ExportJob wanted, Draw drawer);
    Export(const Export&) = delete;
    Export& operator=(const Export&) = delete;

    /// Does a little of the work; false once there is none left.
    bool step();
    double progress() const;
    /// Puts the files in place, and gives their names within the folder.
    std::vector<std::string> commit() { return staging.commit(); }

    // For the targets.
    void then(std::function<void()> work) { steps.push_back(std::move(work)); }
    void write(const std::string& name, std::string_view bytes, bool executable = false) {
        staging.write(name, bytes, executable);
    }
    void warn(const Input& input, const std::string& message) {
        warnings.push_back({input.loaded->path, "", message, Problem::Level::Warning});
    }

    Loader& loader;
    const ExportJob job;
    const Draw draw;
    const std::vector<Input> inputs;
    Problems warnings;

private:
    Staging staging;
    std::deque<std::function<void()>> steps;
    int done = 0;
};

/// The presets that a job takes. Of a folder, those that do not fit the target are passed over.
std::vector<Export::Input> exportInputs(Loader& loader, const ExportJob& job);
bool targetTakes(ExportTarget target, std::string_view kind);
std::vector<std::string> targetNames();

} // namespace shotglass
