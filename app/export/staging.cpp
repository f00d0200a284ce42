#include "app/export/staging.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"
#include <QFileInfo>

namespace shotglass {
namespace {

std::string realPath(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(absolutePath(path), ignored).string();
}

bool isWithin(const std::string& path, const std::string& folder) {
    return folder == "/" || (path + "/").starts_with(folder + "/");
}

} // namespace

Staging::Staging(Loader& presets, std::string output, std::vector<LoadedPtr> exported)
    : loader(presets), folder(std::move(output)), inputs(std::move(exported)) {}

Staging::~Staging() {
    hidden.reset();
    std::error_code stillInUse;
    for (const std::string& made : madeFolders)
        std::filesystem::remove(made, stillInUse);
}

void Staging::findSources() {
    constexpr std::size_t mostEntries = 20'000;
    sources.emplace();
    // Other presets that use the output folder's art are looked for from the folder above it and the inputs.
    std::string top = absolutePath(folder);
    for (const LoadedPtr& input : inputs) {
        if (isStock(input->path))
            continue;
        while (!isWithin(absolutePath(input->path), top))
            top = folderOf(top);
        sources->emplace(realPath(input->path), input->path);
        for (const std::string& used : input->uses)
            sources->emplace(realPath(used), input->path);
    }
    if (fileExists(joinPath(folder, packMarker)))
        return;
    for (const std::string& searched : std::set{top == "/" ? absolutePath(folder) : top, absolutePath(folder)})
        for (const std::string& path : listFolder(searched, mostEntries).files) {
            if (!isPresetFile(loader.host, path))
                continue;
            const Value& document = loader.document(path);
            if (document.isNull())
                continue;
            for (const Link& link : linksOf(document))
                sources->emplace(realPath(resolvePath(path, link.target)), path);
        }
}

void Staging::requireReplaceable(const std::string& path) {
    if (!fileExists(path))
        return;
    if (!sources)
        findSources();
    const std::string cure = ", and an export never replaces that; choose another folder";
    if (const auto source = sources->find(realPath(path)); source != sources->end())
        throw Error(path, "belongs to " + source->second + cure);
    if (!fileExists(joinPath(folder, packMarker)) && isPresetFile(loader.host, path) && !loader.document(path).isNull())
        throw Error(path, "is a preset" + cure);
    requireWritable(path);
}

void Staging::write(const std::string& name, std::string_view bytes, bool executable) {
    const std::string path = joinPath(folder, name);
    if (!isWithin(absolutePath(path), absolutePath(folder)))
        throw Error(path, "lies outside the output folder");
    if (std::find(names.begin(), names.end(), name) != names.end())
        throw Error(path, "would be written for two presets; rename one");
    requireReplaceable(path);
    if (!hidden) {
        for (std::string missing = absolutePath(folder); !fileExists(missing); missing = folderOf(missing))
            madeFolders.push_back(missing);
        makeFolder(folder);
        hidden.emplace(qt(joinPath(absolutePath(folder), ".shotglass-XXXXXX")));
        if (!hidden->isValid())
            throw Error(folder, "cannot be written: " + utf8(hidden->errorString()));
    }
    QFile file(hidden->filePath(QString::number(names.size())));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
        !file.flush())
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
    if (QFileInfo(qt(path)).isFile())
        file.setPermissions(QFile::permissions(qt(path)));
    if (executable)
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    names.push_back(name);
}

std::vector<std::string> Staging::commit() {
    for (const std::string& name : names) {
        makeFolder(folderOf(joinPath(folder, name)));
        requireWritable(joinPath(folder, name));
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        std::error_code error;
        std::filesystem::rename(utf8(hidden->filePath(QString::number(i))), joinPath(folder, names[i]), error);
        if (error)
            throw Error(joinPath(folder, names[i]), "cannot be written: " + error.message());
    }
    hidden.reset();
    madeFolders.clear();
    return names;
}

} // namespace shotglass
