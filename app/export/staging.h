#pragma once
#include "core/preset/loader.h"
#include <QTemporaryDir>

namespace shotglass {

/// Holds an export's files in a hidden folder until all are complete. Dropped, it leaves no trace.
class Staging {
public:
    Staging(Loader& presets, std::string output, std::vector<LoadedPtr> exported);
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging();

    /// Throws if the file would replace a preset, or an image that one uses.
    void write(const std::string& name, std::string_view bytes, bool executable);
    std::vector<std::string> commit();

private:
    void requireReplaceable(const std::string& path);
    void findSources();

    Loader& loader;
    std::string folder;
    std::vector<LoadedPtr> inputs;
    /// By its real path, each file that a preset nearby uses, and that preset.
    std::optional<std::map<std::string, std::string>> sources;
    std::vector<std::string> madeFolders;
    std::optional<QTemporaryDir> hidden;
    std::vector<std::string> names;
};

} // namespace shotglass
