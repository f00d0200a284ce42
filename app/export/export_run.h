#pragma once
#include "app/export/output/export.h"

namespace shotglass {

/// Several exports as one. All files are made before any is put in place, so a failure or a refusal changes nothing.
class ExportRun {
public:
    struct Outcome {
        std::size_t files = 0;
        Problems warnings;
        std::vector<std::string> remarks;
    };

    ExportRun(Loader& presets, const std::vector<ExportJob>& jobs, Export::Draw drawer, ExportOptions chosen);
    ExportRun(const ExportRun&) = delete;
    ExportRun& operator=(const ExportRun&) = delete;
    ~ExportRun();

    /// Does a little of the work; false once there is none left.
    bool step();
    double progress() const;
    /// Throws a WouldReplace that names the files of all the jobs. It can be called again after `force`.
    Outcome commit();
    void force();

private:
    void redoOvertaken();
    /// Throws if two of the exports would write one file differently.
    void requireAgreement();

    Loader& loader;
    std::vector<JobGroup> groups;
    Export::Draw draw;
    ExportOptions options;
    std::vector<std::unique_ptr<Export>> begun;
};

} // namespace shotglass
