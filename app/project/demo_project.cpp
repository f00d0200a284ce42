#include "app/project/demo_project.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

void copyStockPreset(Loader& loader, const std::string& stock, const std::string& name,
                     std::map<std::string, std::string>& files) {
    Value document = loader.require(stock)->document;
    for (const Link& link : linksOf(document)) {
        const Kind* kind = link.field->kind.empty() ? nullptr : loader.require(link.target)->kind;
        const std::string copy = kind ? kind->plural() + "/" + fileName(link.target) + "." + kind->name + ".json"
                                      : "images/" + fileName(link.target) + ".png";
        document = document.with(link.pointer, referenceTo(name, copy));
        if (files.contains(copy))
            continue;
        if (kind)
            copyStockPreset(loader, link.target, copy, files);
        else
            files[copy] = pngBytes(*loader.picture(link.target)->first());
    }
    files[name] = documentText(document);
}

} // namespace

void writeDemoProject(const std::string& folder) {
    QtHost host;
    Loader loader(host);
    std::map<std::string, std::string> files;
    copyStockPreset(loader, "stock:teahouse", "demo.arena.json", files);
    copyStockPreset(loader, "stock:raid", "raid.arena.json", files);
    for (const std::string trail : {"dunes", "cumulus"})
        copyStockPreset(loader, "stock:" + trail, "trails/" + trail + ".trail.json", files);
    for (const auto& [name, bytes] : files) {
        makeFolder(folderOf(joinPath(folder, name)));
        writeFile(joinPath(folder, name), bytes);
    }
}

} // namespace shotglass
