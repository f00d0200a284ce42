#pragma once
#include "core/base/text.h"
#include "tests/app/folder_state.h"
#include "tests/support/game_bundle.h"
#include "tests/support/support.h"

namespace shotglass::test {

/// What the suites of exporting again have in common.
struct Exporting {
    using Words = std::vector<std::string>;

    static Run exportTo(const Folder& folder, const std::string& target, Words words, const std::string& into = "out") {
        words.insert(words.begin(), {"export", "--to", target, "-o", folder.path(into)});
        return shotglass(words);
    }
    static Run jobs(const Folder& folder) { return shotglass({"jobs", folder.path()}); }
    static Run check(const Folder& folder) { return shotglass({"jobs", "--check", folder.path()}); }
    static void setJobs(const Folder& folder, const std::string& list) {
        folder.preset("project.json", "project", "'exports': [" + list + "]");
    }
    /// The files that are not hidden, on one line.
    static std::string shown(const Folder& folder, const std::string& name = "out") {
        Words names;
        for (const std::string& path : listFolder(folder.path(name)).files)
            names.push_back(path.substr(folder.path(name).size() + 1));
        return join(names, " ");
    }
    /// Of the presets in a game or an atlas, sorted, on one line.
    static std::string namesIn(const Folder& folder, const std::string& name = "out") {
        if (!fileExists(folder.path(name + "/atlas.json")))
            return GameBundle(folder.path(name)).names();
        const Value list = folder.json(name + "/atlas.json")["bullets"];
        std::set<std::string> names;
        for (const Value& entry : list.items())
            names.insert(entry["name"].text());
        return join({names.begin(), names.end()}, " ");
    }
    /// Only `./dev web` and `./dev libraries` build what these two copy.
    static bool isBuilt(const std::string& target) {
        const std::string installed = joinPath(programPath(), "../../libexec/shotglass/");
        return target == "web" ? fileExists(installed + "web")
                               : target != "js" || fileExists(installed + "libraries/web");
    }
    static void replaceIn(const Folder& folder, const std::string& name, const std::string& from,
                          const std::string& to) {
        folder.write(name, utf8(qt(folder.read(name)).replace(qt(from), qt(to))));
    }
    static void copyFixture(const Folder& folder, const std::string& name) {
        std::filesystem::copy(diskPath(sourcePath("tests/fixtures/" + name)), diskPath(folder.path()),
                              std::filesystem::copy_options::recursive);
    }
    static void remove(const Folder& folder, const std::string& name) {
        std::filesystem::remove_all(diskPath(folder.path(name)));
    }
};

} // namespace shotglass::test
