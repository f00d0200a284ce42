#include "core/preset/bundle_file.h"

#include "core/base/json.h"
#include "core/base/problem.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/fields/field.h"

#include <zlib.h>

namespace shotglass {

namespace {

constexpr std::string_view bundleStart = "Shotglass bundle, format ";
constexpr std::string_view bundleEnd = "End";

/// A part's line begins with the CRC-32 of its JSON, so that damage is noticed also where it leaves valid JSON.
std::string checkedLine(std::string_view json) {
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(json.data()), json.size());
    return std::to_string(checksum).append(" ").append(json);
}

Value entryOfPart(const std::string& path, const BundlePart& part) {
    Value::Object entry{{"file", path}};
    if (!part.name.empty())
        entry.insert(entry.end(),
                     {{"name", part.name}, {"aliases", Value::Array(part.aliases.begin(), part.aliases.end())}});
    if (!part.picture.empty())
        entry.emplace_back("picture", part.picture);
    if (part.preset.isNull())
        entry.emplace_back("base64", toBase64(part.bytes));
    else
        entry.emplace_back("preset", part.preset);
    return entry;
}

BundlePart partOfEntry(const Value& entry) {
    BundlePart part{.preset = entry["preset"],
                    .bytes = fromBase64(entry["base64"].text()),
                    .name = entry["name"].text(),
                    .picture = entry["picture"].text()};
    for (const Value& alias : entry["aliases"].items())
        part.aliases.push_back(alias.text());
    return part;
}

void requireBundleStart(std::string_view line) {
    if (line.starts_with("version https://git-lfs"))
        throw Error(bundleFileName, "this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    if (!line.starts_with(bundleStart))
        throw Error(bundleFileName, "this is not a Shotglass bundle; export the presets again");
    if (line.substr(bundleStart.size()) != std::to_string(formatVersion))
        throw Error(bundleFileName, "it is from a newer release of Shotglass than this library; export again, and "
                                    "take the library of that export");
}

} // namespace

std::string bundleText(const BundleParts& parts) {
    std::string text = std::string(bundleStart) + std::to_string(formatVersion) + "\n\n";
    for (const auto& [path, part] : parts)
        text.append(checkedLine(writeJsonLine(entryOfPart(path, part)))).append("\n\n");
    return text.append(bundleEnd).append("\n");
}

BundleParts readBundle(std::string_view bytes) {
    const std::vector<std::string> lines = split(utf8Text(bytes), '\n');
    requireBundleStart(lines.empty() ? std::string() : std::string(trimmed(lines.front())));
    BundleParts parts;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string line(trimmed(lines[i]));
        if (line == bundleEnd)
            return parts;
        if (line.empty())
            continue;
        const std::string json = line.substr(line.find(' ') + 1);
        if (line != checkedLine(json))
            throw Error(Problem{bundleFileName, std::to_string(i + 1),
                                line.starts_with("<<<<<<<") ? "it has a merge conflict; export the presets again"
                                                            : "it is damaged; export the presets again"});
        const Value entry = naming(bundleFileName, [&] { return parseJson(json); });
        parts[entry["file"].text()] = partOfEntry(entry);
    }
    throw Error(bundleFileName, "it is cut short; export the presets again");
}

} // namespace shotglass
