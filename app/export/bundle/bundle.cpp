#include "app/export/bundle/bundle.h"
#include "app/project/hashes.h"
#include "app/project/images.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

namespace shotglass {

Bundle Bundle::parse(const std::string& text) {
    Bundle bundle;
    for (const std::string& line : split(text, '\n')) {
        if (!isWellFormedJson(line))
            continue;
        const Value entry = parseJson(line);
        bundle.parts[entry["file"].text()] = {
            .preset = entry["preset"],
            .bytes = QByteArray::fromBase64(QByteArray::fromStdString(entry["base64"].text())).toStdString(),
            .nameInProject = entry["name"].text()};
    }
    return bundle;
}

std::string Bundle::text() {
    std::string lines = "The presets that are exported here, so that the next export can add to them.\n"
                        "Keep this with the files, in version control too.\n\n";
    for (const auto& [path, part] : parts) {
        Value::Object entry{{"file", path}};
        if (!part.nameInProject.empty())
            entry.emplace_back("name", part.nameInProject);
        if (part.preset.isNull())
            entry.emplace_back("base64", QByteArray::fromStdString(read(path, SIZE_MAX)).toBase64().toStdString());
        else
            entry.emplace_back("preset", part.preset);
        lines += writeJsonLine(entry) + "\n\n";
    }
    return lines;
}

std::string Bundle::read(const std::string& path, std::size_t /*limit*/) {
    const auto found = parts.find(path);
    if (found == parts.end())
        throw Error(path, "no such file");
    Part& part = found->second;
    if (part.draw)
        part.bytes = pngBytes(std::exchange(part.draw, nullptr)());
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
