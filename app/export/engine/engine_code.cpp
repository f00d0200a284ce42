#include "app/export/engine/engine_code.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/authoring/exported_code.h"

namespace shotglass {
namespace {

QString firstLines(const std::string& text, int count) {
    return qt(text).remove('\r').section('\n', 0, count - 1);
}

bool holdsAnotherGame(const Export& out, const std::map<std::string, std::string>& code, const Manifest& manifest) {
    // The galleries' files that another project has too, each with the number of first lines that mark it as ours.
    static const std::map<std::string, int> entryFiles{{"project.godot", 2}, {"main.lua", 1}, {"conf.lua", 1}};
    return std::ranges::any_of(code, [&](const auto& file) {
        const auto& [name, ours] = file;
        const std::string path = joinPath(out.folder, name);
        const auto entry = entryFiles.find(name);
        if (entry != entryFiles.end() && fileExists(path))
            return firstLines(out.loader.host.read(path, limits::replayBytes), entry->second) !=
                   firstLines(ours, entry->second);
        return out.otherOwnerOf(name, manifest).has_value();
    });
}

} // namespace

void writeEngineCode(Export& out) {
    const std::string target = targetName(out.job.to);
    const std::string home = homeOf(out.job.to);
    const std::map<std::string, std::string> code = exportedCode(target);
    Manifest manifest = readManifest(out.folder);
    const bool withGallery = home.empty() || !holdsAnotherGame(out, code, manifest);
    for (const auto& [name, bytes] : code)
        if (withGallery || name.starts_with(home))
            out.write(name, bytes);
    if (withGallery)
        return;
    out.remarks.push_back(out.job.folder + " holds a game of your own, so only " + home + " is written.");
    // A game that grew out of the gallery may still use it.
    for (const auto& file : manifest.targets[target].files)
        if (!file.first.starts_with(home))
            out.spare(file.first);
}

} // namespace shotglass
