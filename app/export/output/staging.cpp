#include "app/export/output/staging.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/preset/paths.h"
#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace shotglass {
namespace {

/// Those of exports that were killed. One that still runs holds its lock.
void removeAbandonedStaging(const std::string& folder) {
    const QRegularExpression staging(R"(^(\.shotglass-[A-Za-z0-9]{6})(\.lock)?$)");
    const QRegularExpression stagedFile(R"(^\d+$)");
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    const QDir output(qt(folder));
    for (const QString& entry : output.entryList({".shotglass-*"}, everything)) {
        const QRegularExpressionMatch match = staging.match(entry);
        if (!match.hasMatch())
            continue;
        const QString path = output.filePath(match.captured(1));
        const QStringList held = QDir(path).entryList(everything);
        if (QFileInfo(path).isSymLink() || held.filter(stagedFile) != held)
            continue;
        if (QLockFile lock(path + ".lock"); lock.tryLock())
            QDir(path).removeRecursively();
    }
}

bool isAlike(const std::string& staged, const std::string& existing) {
    const QFileInfo ours(qt(staged));
    const QFileInfo theirs(qt(existing));
    return theirs.isFile() && !theirs.isSymLink() && ours.size() == theirs.size() &&
           ours.permissions() == theirs.permissions() &&
           readIfPossible(staged, SIZE_MAX) == readIfPossible(existing, SIZE_MAX);
}

} // namespace

void Staging::open() {
    for (const std::string& above : foldersUpFrom(folder))
        if (!fileExists(above))
            leftovers.madeFolders.push_back(above);
    makeFolder(joinPath(folder, ""));
    removeAbandonedStaging(absolutePath(folder));

    // The lock comes before the folder, so that no other export sees that unlocked.
    std::string path;
    do {
        const QString letters = QString::number(QRandomGenerator::system()->generate64(), 36).rightJustified(6, '0');
        path = joinPath(absolutePath(folder), ".shotglass-" + utf8(letters.right(6)));
    } while (fileExists(path) || fileExists(path + ".lock"));
    inUse = std::make_unique<QLockFile>(qt(path + ".lock"));
    const bool isLocked = inUse->tryLock();
    leftovers.temporary = {path, path + ".lock"};
    std::error_code error;
    std::filesystem::create_directory(diskPath(path), error);
    if (error || !isLocked)
        throw Error(folder, "cannot be written: " + (error ? error.message() : "no file can be made in it"));
    hidden = path;
}

void Staging::write(const std::string& name, std::string_view bytes, bool executable) {
    const std::string path = joinPath(folder, name);
    if (!liesWithin(path, folder))
        throw Error(path, "lies outside the output folder");
    const Uninterrupted writing;
    if (hidden.empty())
        open();
    QFile file(qt(stagedAs[name] = joinPath(hidden, std::to_string(names.size()))));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) ||
        !file.flush())
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
    if (QFileInfo(qt(path)).isFile())
        file.setPermissions(QFile::permissions(qt(path)));
    if (executable)
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    names.push_back(name);
}

bool Staging::isInPlace(const std::string& name) const {
    return isAlike(stagedAs.at(name), joinPath(folder, name));
}

std::vector<std::string> Staging::commit() {
    const Uninterrupted writing;
    std::vector<std::pair<std::string, std::string>> changed;
    for (const std::string& name : names) {
        // An engine's editor would reload each file whose time has changed, and Windows locks a library in use.
        if (isInPlace(name))
            continue;
        const std::string path = joinPath(folder, name);
        changed.emplace_back(stagedAs.at(name), path);
        std::vector<std::string> missing = foldersUpFrom(folderOf(path));
        std::erase_if(missing, fileExists);
        leftovers.madeFolders.insert(leftovers.madeFolders.begin(), missing.begin(), missing.end());
        makeFolder(folderOf(path));
        requireWritable(path);
    }
    for (const auto& [staged, path] : changed)
        moveIntoPlace(staged, path);
    inUse.reset();
    leftovers.remove();
    return names;
}

} // namespace shotglass
