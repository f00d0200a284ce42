#include "app/project/numbered_files.h"
#include "app/project/files.h"
#include "core/authoring/sheets/grid_guess.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "core/sheet/frame_name.h"

namespace shotglass {
namespace {

/// The names in a folder, without the files that a file manager leaves there.
std::vector<std::string> visibleNamesIn(const std::string& folder) {
    std::vector<std::string> names;
    for (FolderEntry& entry : entriesOf(diskPath(folder.empty() ? "." : folder))) {
        std::string& name = entry.name;
        if (!name.starts_with('.') && lowerCase(name) != "thumbs.db" && lowerCase(name) != "desktop.ini")
            names.push_back(std::move(name));
    }
    return names;
}

using NumberedRun = std::multimap<int, FrameName>;

/// Groups names into runs, by what comes before and after the number.
std::map<std::pair<std::string, std::string>, NumberedRun> runsAmong(const std::vector<std::string>& names) {
    std::map<std::pair<std::string, std::string>, NumberedRun> runs;
    for (const std::string& text : names) {
        const FrameName name(text);
        if (const std::optional<int> number = name.number())
            runs[{name.before, name.after}].emplace(*number, name);
    }
    return runs;
}

std::string firstFileOf(const NumberedRun& run) {
    const FrameName& name = run.begin()->second;
    return name.before + name.digits + name.after;
}

bool beginsAsImage(const std::string& path) {
    return isBuiltInImage(readIfPossible(path).value_or("")) ||
           hasImageSignature(readIfPossible(path, 64).value_or(""));
}

std::string runInFolder(Loader& loader, const std::string& folder) {
    std::vector<NumberedRun> runs;
    std::vector<std::string> firstFiles;
    for (const auto& [around, run] : runsAmong(visibleNamesIn(folder)))
        if (beginsAsImage(joinPath(folder, firstFileOf(run)))) {
            runs.push_back(run);
            firstFiles.push_back(firstFileOf(run));
        }
    if (runs.empty())
        throw Error("this folder holds no numbered images, such as puff_00.png and puff_01.png");
    if (runs.size() > 1)
        throw Error("this folder holds several runs of numbered images; import the first file of one: " +
                    join(firstFiles, ", "));
    std::string path = joinPath(folder, runs.front().begin()->second.andFollowing());
    if (loader.picture(path)->frames.size() != runs.front().size())
        throw Error("the numbers of its images leave a wide gap, or differ in their leading zeros; number them anew");
    return path;
}

/// Numbered files are as often variants, or sheets of their own, as they are frames.
bool looksLikeFrames(Loader& loader, const std::string& file, const std::string& run) {
    const PicturePtr first = loader.picture(file);
    if (first->frames.size() > 1 || !first->cells.empty() || guessFrames(first).play)
        return false;
    try {
        const std::vector<Picture::Cell>& cells = loader.picture(run)->cells;
        const auto isAsLarge = [&](const Picture::Cell& cell) { return cell.size == first->first()->size(); };
        return cells.size() > 2 && std::ranges::all_of(cells, isAsLarge);
    } catch (const Error&) {
        // The file that was asked for is sound, whatever lies beside it.
        return false;
    }
}

} // namespace

std::string imageOrItsRun(Loader& loader, const std::string& path) {
    if (isStock(path))
        return path;
    if (isFolder(path))
        return runInFolder(loader, path);
    const FrameName name(fileName(path));
    if (!name.number())
        return path;
    const NumberedRun siblings = runsAmong(visibleNamesIn(folderOf(path)))[{name.before, name.after}];
    const std::string run = joinPath(folderOf(path), name.andFollowing());
    const bool isFirst = siblings.size() > 2 && firstFileOf(siblings) == fileName(path);
    return isFirst && looksLikeFrames(loader, path, run) ? run : path;
}

bool holdsOnlyARun(const std::string& folder) {
    const std::vector<std::string> names = visibleNamesIn(folder);
    const auto runs = runsAmong(names);
    return runs.size() == 1 && runs.begin()->second.size() == names.size() &&
           beginsAsImage(joinPath(folder, names.front()));
}

} // namespace shotglass
