#include "app/export/records/manifest.h"
#include "app/export/records/record_migration.h"
#include "app/project/files.h"
#include "app/project/hashes.h"
#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/bundle_file.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// Without the members that are empty.
std::string paragraphText(Value::Object heading, const std::vector<std::string>& hashes) {
    std::erase_if(heading, [](const auto& member) { return member.second.isNull() || member.second == ""; });
    return writeJsonLine(heading) + "\n" + join(hashes, "\n") + "\n\n";
}

} // namespace

std::string hashOfFile(std::string_view bytes) {
    // Git too takes a file with a zero byte for binary.
    if (bytes.find('\0') != std::string_view::npos)
        return sha256(bytes);
    return sha256(QByteArrayView(bytes).toByteArray().replace("\r\n", "\n").toStdString());
}

std::vector<std::string> hashOfEachLine(const std::string& bytes) {
    std::vector<std::string> hashes;
    for (const std::string& line : split(bytes, '\n'))
        hashes.push_back(shortHash(std::string_view(line).substr(0, line.size() - (line.ends_with('\r') ? 1 : 0))));
    return hashes;
}

std::string sourceId(const std::string& folder, const std::string& path) {
    return shortHash(isStock(path) ? path : referenceFromFolder(realPath(folder), realPath(path)));
}

bool isPresetList(const std::string& name) {
    // The last is a game's in a folder of an earlier release.
    return name == "atlas.json" || name == "packed.json" || fileName(name) == bundleFileName ||
           name.find("shotglass/data/index.") != std::string::npos;
}

bool Manifest::File::matches(const std::string& bytes) const {
    // After a merge conflict, there are the hashes of both sides.
    return std::ranges::count(hashes, hashOfFile(bytes)) > 0 || (hashes.size() > 1 && hashes == hashOfEachLine(bytes));
}

bool Manifest::File::isAt(const std::string& path) const {
    const std::optional<std::string> bytes = readIfPossible(path);
    return bytes && matches(*bytes);
}

std::vector<ManifestParagraph> paragraphsOf(const std::string& text) {
    std::vector<ManifestParagraph> paragraphs;
    for (const std::string& untrimmed : split(text, '\n')) {
        const std::string_view line = trimmed(untrimmed);
        const bool isHash = !line.empty() && line.find_first_not_of("0123456789abcdef") == std::string_view::npos;
        if (isHash && !paragraphs.empty())
            paragraphs.back().hashes.emplace_back(line);
        else if (line.starts_with('{') && isWellFormedJson(line))
            paragraphs.push_back({parseJson(line)});
    }
    return paragraphs;
}

Manifest Manifest::parse(const std::string& text) {
    Manifest manifest;
    for (const auto& [heading, hashes] : paragraphsOf(text)) {
        Share& share = manifest.targets[heading["target"].text()];
        if (heading["file"].isText()) {
            File& file = share.files[heading["file"].text()];
            file.entry = heading["for"].text();
            file.version = heading["version"].text();
            file.hashes.insert(file.hashes.end(), hashes.begin(), hashes.end());
        } else if (heading["preset"].isText()) {
            share.entries[heading["preset"].text()] = {.source = heading["source"].text(),
                                                       .project = heading["project"].text(),
                                                       .job = heading["job"].text(),
                                                       .fromFolder = heading["folder"].text(),
                                                       .version = heading["version"].text(),
                                                       .options = heading["options"],
                                                       .digest = join(hashes, "")};
        }
    }
    return manifest;
}

std::string Manifest::text() const {
    std::string lines = "What Shotglass exported here, so that it can update these files and leave all others alone.\n"
                        "Keep this with them, in version control too.\n\n";
    for (const auto& [target, share] : targets) {
        for (const auto& [name, entry] : share.entries)
            lines += paragraphText({{"target", target},
                                    {"preset", name},
                                    {"source", entry.source},
                                    {"project", entry.project},
                                    {"job", entry.job},
                                    {"folder", entry.fromFolder},
                                    {"version", entry.version},
                                    {"options", entry.options}},
                                   {entry.digest});
        for (const auto& [name, file] : share.files)
            lines += paragraphText({{"target", target}, {"file", name}, {"for", file.entry}, {"version", file.version}},
                                   file.hashes);
    }
    return lines;
}

Manifest readManifest(const std::string& folder) {
    Manifest manifest = Manifest::parse(readIfPossible(joinPath(folder, Manifest::fileName)).value_or(""));
    migrateRecords(folder, manifest);
    return manifest;
}

void writeManifest(const std::string& folder, const Manifest& manifest) {
    writeHiddenFile(joinPath(folder, Manifest::fileName), manifest.text());
    removeRecords(folder);
}

void writeHiddenFile(const std::string& path, const std::string& text) {
    std::error_code ignored;
    if (std::filesystem::is_symlink(diskPath(path), ignored))
        std::filesystem::remove(diskPath(path), ignored);
    if (hashOfFile(readIfPossible(path).value_or("")) != hashOfFile(text))
        writeFile(path, text);
}

} // namespace shotglass
