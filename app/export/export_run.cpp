#include "app/export/export_run.h"
#include "app/export/targets/targets.h"
#include "app/project/unfinished.h"

namespace shotglass {

ExportRun::ExportRun(Loader& presets, std::vector<ExportJob> all, Export::Draw drawer, ExportOptions chosen)
    : loader(presets), jobs(std::move(all)), draw(std::move(drawer)), options(std::move(chosen)) {
    for (const ExportJob& job : jobs)
        for (const ExportInput& input : exportInputs(loader, job))
            options.alsoRead.push_back(input.loaded->path);
}

ExportRun::~ExportRun() {
    // The latest goes first, since it may lie in a folder that an earlier one made.
    while (!begun.empty())
        begun.pop_back();
}

bool ExportRun::step() {
    if (!begun.empty() && begun.back()->step())
        return true;
    if (begun.size() == jobs.size())
        return false;
    begun.push_back(planExport(loader, jobs[begun.size()], draw, options));
    return true;
}

double ExportRun::progress() const {
    const double finished = begun.empty() ? 0 : static_cast<double>(begun.size() - 1) + begun.back()->progress();
    return finished / static_cast<double>(jobs.size());
}

ExportRun::Outcome ExportRun::commit() {
    Problems refusals;
    for (const auto& work : begun) {
        try {
            work->requireAllowed();
        } catch (const WouldReplace& refusal) {
            std::ranges::copy(refusal.reasons, std::back_inserter(refusals));
        }
    }
    if (!refusals.empty())
        throw WouldReplace(refusals);
    const Uninterrupted committing;
    Outcome outcome;
    for (const auto& work : begun) {
        outcome.files += work->commit().size();
        std::ranges::copy(work->warnings, std::back_inserter(outcome.warnings));
        std::ranges::copy(work->remarks, std::back_inserter(outcome.remarks));
    }
    return outcome;
}

void ExportRun::force() {
    for (const auto& work : begun)
        work->options.force = true;
}

} // namespace shotglass
