#include "app/export/export_run.h"
#include "app/export/targets/named_presets.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "app/project/portable_names.h"
#include "app/project/qt_text.h"
#include "app/project/unfinished.h"
#include <list>

namespace shotglass {

ExportRun::ExportRun(Loader& presets, const std::vector<ExportJob>& jobs, Export::Draw drawer, ExportOptions chosen)
    : loader(presets), groups(groupsOf(jobs)), draw(std::move(drawer)), options(std::move(chosen)) {
    for (const JobGroup& group : groups)
        for (const NamedPreset& named : presetsNamedBy(loader, group))
            std::ranges::copy(named.input.filesRead(), std::back_inserter(options.alsoRead));
}

ExportRun::~ExportRun() {
    // The latest goes first, since it may lie in a folder that an earlier one made.
    while (!begun.empty())
        begun.pop_back();
}

bool ExportRun::step() {
    if (!begun.empty() && begun.back()->step())
        return true;
    if (begun.size() == groups.size())
        return false;
    begun.push_back(planExport(loader, groups[begun.size()], draw, options));
    return true;
}

double ExportRun::progress() const {
    const double finished = begun.empty() ? 0 : static_cast<double>(begun.size() - 1) + begun.back()->progress();
    return finished / static_cast<double>(groups.size());
}

void ExportRun::redoOvertaken() {
    for (std::size_t i = 0; i < begun.size(); ++i) {
        if (!begun[i]->isOvertaken())
            continue;
        begun[i] = planExport(loader, groups[i], draw, options);
        while (begun[i]->step()) {
        }
    }
}

void ExportRun::requireAgreement() {
    std::map<std::string, std::pair<Export*, std::string>> writers;
    for (const auto& work : begun) {
        const std::string folder = realPath(work->folder);
        for (const auto& [name, file] : work->files()) {
            const auto [first, isNew] = writers.try_emplace(withoutCase(joinPath(folder, name)), work.get(), name);
            if (isNew)
                continue;
            const auto& [other, otherName] = first->second;
            if (other->files().at(otherName).hashes != file.hashes)
                throw Error(joinPath(work->folder, name), "would be written by two jobs, for " +
                                                              targetName(other->job.to) + " and for " +
                                                              targetName(work->job.to) + "; give one another folder");
            other->share(otherName);
            work->share(name);
        }
    }
}

ExportRun::Outcome ExportRun::commit() {
    const Uninterrupted committing;
    // Exports that run side by side into one folder share its manifest, so they take turns.
    std::set<std::string> folders;
    for (const auto& work : begun)
        folders.insert(realPath(work->folder));
    std::list<QLockFile> turns;
    for (const std::string& folder : folders)
        if (!turns.emplace_back(qt(joinPath(folder, ".shotglass.lock"))).lock())
            throw Error(folder, "cannot be written: no file can be made in it");
    redoOvertaken();
    requireAgreement();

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
    Outcome outcome;
    for (const auto& work : begun) {
        outcome.files += work->commit().size();
        std::ranges::copy(work->warnings, std::back_inserter(outcome.warnings));
        std::ranges::copy(work->remarks, std::back_inserter(outcome.remarks));
    }
    return outcome;
}

void ExportRun::force() {
    options.force = true;
    for (const auto& work : begun)
        work->options.force = true;
}

} // namespace shotglass
