#include "core/authoring/exported_code.h"

#include "core/authoring/editor_resources.h"
#include "core/draw/shader_source.h"

namespace shotglass {
namespace {

std::map<std::string, std::string> embeddedFilesIn(const std::string& folder) {
    std::map<std::string, std::string> files;
    for (const Resource& file : editorResources())
        if (file.path.starts_with(folder))
            files.emplace(file.path.substr(folder.size()), file.bytes);
    return files;
}

/// Each is joined to the shared sources, so that it stands alone.
std::map<std::string, std::string> shadersOfAtlas() {
    const std::map<std::string, std::string> includes = embeddedFilesIn("atlas/include/");
    std::map<std::string, std::string> shaders;
    for (const auto& [name, text] : embeddedFilesIn("atlas/"))
        if (!name.starts_with("include/"))
            shaders[name] = ShaderJoiner::join(text, {includes.begin(), includes.end()});
    return shaders;
}

} // namespace

std::map<std::string, std::string> exportedCode(const std::string& target) {
    if (target == "atlas")
        return shadersOfAtlas();
    std::map<std::string, std::string> code = embeddedFilesIn(target + "/");
    if (target == "c" || target == "love")
        code[target == "c" ? "shotglass.h" : "shotglass/shotglass.h"] = editorResource("shotglass/shotglass.h");
    return code;
}

} // namespace shotglass
