#pragma once
#include "core/preset/loader.h"
#include <filesystem>

namespace shotglass {

/// A refusal that --force lifts. Nothing has been changed.
class WouldReplace : public Error {
public:
    explicit WouldReplace(Problems eachFile);

    Problems reasons; ///< One for each path.
    std::vector<std::string> paths;
};

/// A file that a command is about to write.
struct Output {
    enum class Replaces {
        NoOtherFile, ///< Only what Shotglass wrote there, and nobody has changed since.
        Picture,     ///< The user named this very file, so also a PNG that the project does not need.
        ScriptedRun, ///< The user named this very file, so also a replay that the computer played.
    };

    std::string path;
    Replaces replaces = Replaces::NoOtherFile;
    bool isUnchanged = false; ///< The file already holds what would be written.
};

/// Throws if a file's name would say that it is of another type than the PNG or the JSON that it is to hold.
void requirePngName(const std::string& path);
void requireJsonName(const std::string& path);

/// The one place that decides what a command or an export may replace or remove.
class WriteGuard {
public:
    /// `read` are the files that the command reads. The files that those presets use count too.
    WriteGuard(Loader& presets, const std::vector<std::string>& read);

    /// Says that a file is as an export of ours left it.
    void regardAsOurs(const std::string& path) { ours.add(path, path); }
    /// Throws an Error if an output is one of the inputs or cannot be written, whatever `force` says.
    /// Without `force`, throws a WouldReplace that names all the other files that would be lost, after `losses`.
    void require(const std::vector<Output>& outputs, bool force, const Problems& losses = {});
    /// Why the project cannot do without an existing file; nothing if it can.
    std::optional<std::string> whyNeeded(const std::string& path);

private:
    /// Notes about files, which are found again by any link or spelling that leads to them.
    class FileNotes {
    public:
        void add(const std::string& path, const std::string& note);
        std::optional<std::string> find(const std::string& path) const;

    private:
        struct Entry {
            std::string path;
            std::string note;
        };
        std::multimap<std::filesystem::file_time_type, Entry> byTime;
    };

    std::optional<std::string> whyKept(const Output& output);
    std::optional<std::string> whyReplayKept(const std::string& path);
    bool isOurCopyInPack(const std::string& path) const;
    void findUsersAround(const std::string& path);

    Loader& loader;
    std::vector<std::string> inputPaths;
    FileNotes inputs;
    FileNotes ours;
    FileNotes users; ///< For each file that a preset nearby uses, that preset.
    std::set<std::string> searchedFrom;
    std::set<std::string> searched;
};

} // namespace shotglass
