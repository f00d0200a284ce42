#include "core/authoring/exported_code.h"

#include "core/authoring/editor_resources.h"
#include "core/draw/shader_source.h"

namespace shotglass {

std::map<std::string, std::string> exportedCode(const std::string& target) {
    const std::string folder = target + "/";
    // What is in here is exported only as a part of the shaders that include it.
    const std::string includeFolder = folder + "include/";

    ShaderJoiner::OwnFiles includes;
    std::map<std::string, std::string> code;
    for (const Resource& file : editorResources()) {
        if (file.path.starts_with(includeFolder))
            includes.emplace(file.path.substr(includeFolder.size()), file.bytes);
        else if (file.path.starts_with(folder))
            code.emplace(file.path.substr(folder.size()), file.bytes);
    }
    for (auto& [name, text] : code)
        if (name.ends_with(".glsl") || name.ends_with(".gdshader"))
            text = ShaderJoiner::join(text, includes);
    return code;
}

} // namespace shotglass
