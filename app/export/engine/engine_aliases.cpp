#include "app/export/engine/engine_aliases.h"

namespace shotglass {
namespace {

/// "a/b/c", "b/c" and "c"
std::vector<std::string> endsOfPath(const std::string& path) {
    std::vector<std::string> ends{path};
    for (std::size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
        ends.push_back(path.substr(slash + 1));
    return ends;
}

} // namespace

Aliases aliasesOf(const std::vector<ExportInput>& inputs) {
    Aliases aliases;
    // One preset may have been exported under two names.
    std::map<std::string, std::map<const Loaded*, std::string>> meanings;
    for (const ExportInput& input : inputs) {
        aliases[input.name] = {};
        for (const std::string& end : endsOfPath(input.longName))
            meanings[end].emplace(input.loaded.get(), input.name);
    }
    for (const auto& [alias, presets] : meanings)
        if (presets.size() == 1 && !aliases.contains(alias))
            aliases[presets.begin()->second].emplace_back(alias);
    return aliases;
}

} // namespace shotglass
