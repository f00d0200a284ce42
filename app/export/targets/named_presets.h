#pragma once
#include "app/export/output/intake.h"

namespace shotglass {

/// The file's name without .json, under its subfolder if `given` is a folder above it.
std::string exportName(const Loaded& loaded, const std::string& given);

/// A preset that a job names.
struct NamedPreset {
    ExportInput input;
    std::string givenFolder; ///< Empty if the job names the file itself.
};

/// Of a folder, the presets that do not fit the target are passed over.
/// Throws if one is broken or does not fit the target, or if two would have one name.
std::vector<NamedPreset> presetsNamedBy(Loader& loader, const JobGroup& jobs);

/// The presets that lie around a job's own.
class NearbyPresets {
public:
    explicit NearbyPresets(const ExportJob& job);
    /// Those that could have been exported under this name; if there are none, the stock preset that could.
    std::vector<std::string> named(const std::string& name) const;

private:
    std::multimap<std::string, std::string> byFileName;
};

} // namespace shotglass
