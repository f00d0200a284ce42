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

Error unreadableBundle(const std::string& fault, const std::string& line = "") {
    return Error(Problem{bundleFileName, line, fault + "; export the presets again, with --force"});
}

/// With a checksum, damage is noticed also where it leaves valid JSON.
std::string checkedLine(std::string_view rest) {
    const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(rest.data()), rest.size());
    return std::to_string(checksum).append(" ").append(rest);
}

/// A preset is not within the heading, since it may be nested as deeply as JSON may be.
std::string lineOfPart(const std::string& path, const BundlePart& part) {
    Value::Object heading{{"file", path},
                          {"name", part.name},
                          {"aliases", Value::Array(part.aliases.begin(), part.aliases.end())},
                          {"picture", part.picture},
                          {"folder", part.folder}};
    std::erase_if(heading,
                  [](const auto& member) { return member.second.text().empty() && member.second.items().empty(); });
    return checkedLine(writeJsonLine(heading) + "\t" +
                       (part.preset.isNull() ? toBase64(part.bytes) : writeJsonLine(part.preset)));
}

/// False if the line is not as `lineOfPart` left it.
bool readPartLine(std::string_view line, BundleParts& parts) {
    line = line.substr(0, line.find_last_not_of(" \r") + 1);
    const std::string_view rest = line.substr(line.find(' ') + 1);
    const std::size_t tab = rest.find('\t');
    if (tab == std::string_view::npos || line != checkedLine(rest))
        return false;
    const std::string_view body = rest.substr(tab + 1);
    try {
        const Value heading = parseJson(rest.substr(0, tab));
        BundlePart part{
            .name = heading["name"].text(), .picture = heading["picture"].text(), .folder = heading["folder"].text()};
        for (const Value& alias : heading["aliases"].items())
            part.aliases.push_back(alias.text());
        if (body.starts_with('{'))
            part.preset = parseJson(body);
        else
            part.bytes = fromBase64(std::string(body));
        parts[heading["file"].text()] = std::move(part);
        return true;
    } catch (const Error&) {
        return false;
    }
}

void requireBundleStart(std::string_view line) {
    if (line.starts_with("version https://git-lfs"))
        throw Error(bundleFileName, "this is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    if (!line.starts_with(bundleStart) || line.find_first_not_of("0123456789", bundleStart.size()) != line.npos)
        throw unreadableBundle("this is not a Shotglass bundle");
    if (line.substr(bundleStart.size()) != std::to_string(formatVersion))
        throw Error(bundleFileName, "it is from a newer release of Shotglass than this library; export again, and "
                                    "take the library of that export");
}

} // namespace

std::string bundleText(const BundleParts& parts) {
    std::string text = std::string(bundleStart) + std::to_string(formatVersion) + "\n\n";
    for (const auto& [path, part] : parts)
        text.append(lineOfPart(path, part)).append("\n\n");
    return text.append(bundleEnd).append("\n");
}

BundleParts readBundle(std::string_view bytes) {
    const std::vector<std::string> lines = split(utf8Text(bytes), '\n');
    requireBundleStart(lines.empty() ? std::string() : std::string(trimmed(lines.front())));
    BundleParts parts;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::string_view line = trimmed(lines[i]);
        if (line == bundleEnd)
            return parts;
        // The last line of a file that is cut short has no end.
        if (!line.empty() && !readPartLine(lines[i], parts) && i + 1 < lines.size())
            throw unreadableBundle(line.starts_with("<<<<<<<") ? "it has a merge conflict" : "it is damaged",
                                   std::to_string(i + 1));
    }
    throw unreadableBundle("it is cut short");
}

BundleParts soundPartsOfBundle(std::string_view bytes) {
    BundleParts parts;
    for (const std::string& line : split(utf8Text(bytes), '\n'))
        readPartLine(line, parts);
    return parts;
}

} // namespace shotglass
