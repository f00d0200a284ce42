#pragma once
#include "app/export/bundle/bundle.h"
#include "app/export/records/film_props.h"
#include "app/export/records/job.h"
#include "app/export/records/manifest.h"

namespace shotglass {

/// A preset that an export takes.
struct ExportInput {
    /// The source and the props; none for a preset that the folder already held.
    std::vector<std::string> filesRead() const {
        if (source.empty())
            return {};
        std::vector<std::string> paths{source};
        if (props.palette)
            paths.push_back(job->palette);
        if (props.replay)
            paths.push_back(job->replay);
        return paths;
    }

    LoadedPtr loaded;
    std::string name; ///< The file's name without .json, under its subfolder.
    /// Whose options it is exported with.
    std::shared_ptr<const ExportJob> job;
    FilmProps props;
    std::string source;     ///< The file that it comes from; empty for one that the folder already held.
    std::string entry;      ///< The NAME in the manifest that its files count for.
    std::string longName;   ///< In an export of the whole project.
    bool cameAlong = false; ///< It was not asked for, but an arena or a bullet uses it.
};

/// What an export puts into its folder, and what it takes out.
struct Intake {
    /// The last of the jobs, for the target and the folder.
    ExportJob job;
    /// For an atlas or a game, also the presets that it holds already.
    std::vector<ExportInput> inputs;
    /// All that the inputs draw and play.
    Bundle bundle;
    /// The manifest's entries for the target, when it was read.
    Manifest::Entries before;
    /// Those that are exported now.
    Manifest::Entries entries;
    /// Those from before that are these jobs' to replace or remove, whatever their source.
    std::set<std::string> own;
    std::set<std::string> dropped;
    /// What may be lost of other presets, which takes `force`.
    Problems losses;
    std::vector<std::string> remarks;
};

} // namespace shotglass
