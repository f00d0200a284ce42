#include "app/project/bundle.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "core/lens/lens.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::string imageBytes(Loader& loader, const std::string& path) {
    const PicturePtr picture = loader.picture(path);
    // A rewritable picture may hold strokes that are not saved yet.
    return isStock(path) || picture->rewritable ? pngBytes(*picture->first())
                                                : loader.host.read(path, limits::imageFileBytes);
}

} // namespace

FileSet bundle(Loader& loader, const std::string& preset, const std::string& name, bool copyStock) {
    FileSet files;
    std::map<std::pair<std::string, std::string>, std::string> placed;
    const std::function<void(const std::string&, const std::string&)> copy = [&](const std::string& from,
                                                                                 const std::string& to) {
        Value document = loader.require(from)->document;
        for (const Link& link : linksOf(document)) {
            const std::string source = resolvePath(from, link.target);
            if (isStock(source) && !copyStock)
                continue;
            const std::string& kind = link.field->kind;
            std::string& place = placed[{source, kind}];
            if (place.empty()) {
                const std::string folder = kind.empty() ? "images/" : kind + (kind == Lens::kind ? "es/" : "s/");
                const std::string leaf = fileName(source) + (!isStock(source) ? ""
                                                             : kind.empty()   ? ".png"
                                                                              : "." + kind + ".json");
                place = folder + leaf;
                for (int number = 2; files.contains(place); ++number)
                    place = joinPath(folder + std::to_string(number), leaf);
                files[place] = kind.empty() ? imageBytes(loader, source) : "";
                if (!kind.empty())
                    copy(source, place);
            }
            document = document.with(link.pointer, referenceTo(to, place));
        }
        files[to] = documentText(document);
    };
    copy(preset, name);
    return files;
}

} // namespace shotglass
