#include "app/export/bundle/bundle.h"
#include "app/project/hashes.h"
#include "app/project/images.h"
#include "core/base/json.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

namespace shotglass {

std::string Bundle::text() {
    for (auto& [path, part] : parts)
        drawIfUndrawn(path, part);
    return bundleText(parts);
}

void Bundle::addImage(const std::string& path, std::function<Image()> draw) {
    if (parts.emplace(path, BundlePart()).second)
        undrawn[path] = std::move(draw);
}

void Bundle::drawIfUndrawn(const std::string& path, BundlePart& part) {
    if (const auto draw = undrawn.extract(path))
        part.bytes = pngBytes(draw.mapped()());
}

std::string Bundle::read(const std::string& path, std::size_t /*limit*/) {
    const auto found = parts.find(path);
    if (found == parts.end())
        throw Error(path, "no such file");
    BundlePart& part = found->second;
    drawIfUndrawn(path, part);
    return part.preset.isNull() ? part.bytes : writeJson(part.preset);
}

std::string Bundle::digestOf(const std::string& path) {
    if (const auto known = digests.find(path); known != digests.end())
        return known->second;
    Value preset = parts.at(path).preset;
    for (const Link& link : linksOf(preset)) {
        const std::string target = resolvePath(path, link.target);
        // An image is named after its pixels.
        std::string content = fileName(target);
        if (link.field->sort == Field::Sort::Script)
            content += readScript(target, read(target, SIZE_MAX))->digest();
        if (link.field->sort == Field::Sort::Reference && !isStock(target))
            content += digestOf(target);
        preset = preset.with(link.pointer, content);
    }
    return digests[path] = shortHash(writeJsonLine(withoutDefaults(kindOf(preset).root, preset)));
}

} // namespace shotglass
