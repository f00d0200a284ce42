#include "app/export/engine/engine_folder.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "core/authoring/exported_code.h"
#include "core/base/text.h"
#include <QCryptographicHash>

namespace shotglass {
namespace {

QString firstLines(const std::string& text, int count) {
    return qt(text).remove('\r').section('\n', 0, count - 1);
}

} // namespace

bool EngineFolder::holdsAnotherGame() const {
    const Manifest manifest = readManifest(out.folder);
    return std::ranges::any_of(exportedCode(targetName(out.job.to)), [&](const auto& file) {
        const auto& [name, ours] = file;
        const std::string path = joinPath(out.folder, name);
        const auto entry = engine.entryFiles.find(name);
        if (entry != engine.entryFiles.end() && fileExists(path))
            return firstLines(out.loader.host.read(path, limits::replayBytes), entry->second) !=
                   firstLines(ours, entry->second);
        return out.otherOwnerOf(name, manifest).has_value();
    });
}

void EngineFolder::writeCode() {
    const bool withGallery = !holdsAnotherGame();
    if (!withGallery)
        out.remarks.push_back(out.job.folder + " holds a game of your own, so only " + engine.home + " is written.");
    for (const auto& [name, bytes] : exportedCode(targetName(out.job.to))) {
        if (withGallery || name.starts_with(engine.home))
            out.write(name, bytes);
        else
            out.spare(name); // A game that grew out of the gallery may still use it.
    }
}

std::string EngineFolder::reserve(const std::string& wanted, const std::string& extension) {
    constexpr std::size_t longestStem = 60;
    std::string stem = lowerCase(wanted.substr(0, longestStem));
    std::replace_if(
        stem.begin(), stem.end(), [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '_');
    std::string file = stem + extension;
    for (int number = 2; !taken.insert(file).second; ++number)
        file = std::string(stem).append("_").append(std::to_string(number)).append(extension);
    return file;
}

std::string EngineFolder::reserveImage(const std::string& wanted) {
    return reserve(wanted, engine.wrapsImages ? ".png" + engine.extension : ".png");
}

std::string EngineFolder::writeScript(const std::string& wanted, const Value& value) {
    std::string file = reserve(wanted, engine.extension);
    writeData(file, engine.script(value));
    return file;
}

std::string EngineFolder::writeImage(const std::string& wanted, const Image& image) {
    for (const auto& [file, written] : images)
        if (written == image)
            return file;
    std::string file = reserveImage(wanted);
    writeReservedImage(file, image);
    images[file] = image;
    return file;
}

void EngineFolder::writeReservedImage(const std::string& file, const Image& image) {
    naming(file, [&] { requireImageSize(image.width, image.height); });
    const std::string png = pngBytes(image);
    if (!engine.wrapsImages)
        return writeData(file, png);
    writeData(file, "{\"png\": \"" + QByteArray::fromStdString(png).toBase64().toStdString() + "\"}\n");
}

void EngineFolder::writeIndex(const std::string& file, const Value& index) {
    out.writeList(engine.home + "data/" + file, engine.script(index));
}

void EngineFolder::writeChecksums(const std::string& file) {
    Value::Array entries;
    for (const auto& [name, checksum] : checksums)
        entries.push_back(Value::object({{"file", name}, {"checksum", checksum}}));
    writeIndex(file, entries);
}

void EngineFolder::writeData(const std::string& file, const std::string& bytes) {
    // In whole blocks, since LÖVE 11.4 gets the hash of some other lengths wrong.
    const std::string padded = bytes + std::string((64 - bytes.size() % 64) % 64, ' ');
    checksums[file] = QCryptographicHash::hash(QByteArrayView(padded), QCryptographicHash::Sha1).toHex().toStdString();
    out.write(engine.home + "data/" + file, bytes);
}

} // namespace shotglass
