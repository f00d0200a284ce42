#pragma once
#include "core/base/value.h"
#include <map>

namespace shotglass {

/// SHA-256. A text's is the same whatever Git has made of its line ends.
std::string hashOfFile(std::string_view bytes);
/// For a list that several presets share. Wherever Git can merge the list, it can merge these too.
std::vector<std::string> hashOfEachLine(const std::string& bytes);
/// Stands for a source file or folder as seen from an output folder, without giving its path away.
std::string sourceId(const std::string& folder, const std::string& path);

/// Whether an exported file is the list of an atlas's or a game's presets.
bool isPresetList(const std::string& name);

/// What has been exported into a folder: who wrote each file, from what, and its hash.
/// One that was read from disk may say anything.
struct Manifest {
    /// A preset that has been exported. Its paths are `sourceId`s.
    struct Entry {
        std::string source;     ///< Empty if it is not known.
        std::string project;    ///< The project file whose job exports it; empty if it was exported by hand.
        std::string job;        ///< That job's id.
        std::string fromFolder; ///< By hand: the folder of presets that was named, if one was.
        std::string version;
        Value options;
        /// Of all that it draws and plays. Pictures differ a little between graphics cards, so a job is judged by what
        /// went in and came out, not by running it again.
        std::string digest;

        bool operator==(const Entry&) const = default;
    };
    struct File {
        /// Whether these are the bytes that the hashes were taken of.
        bool matches(const std::string& bytes) const;
        bool isAt(const std::string& path) const;

        std::string entry;               ///< The NAME that it was made for; empty if all the target's share it.
        std::vector<std::string> hashes; ///< One for all its bytes, or one for each line.
        std::string version;             ///< Of a library or its licence: the release of Shotglass that it came with.
    };
    using Entries = std::map<std::string, Entry>; ///< By NAME.
    using Files = std::map<std::string, File>;    ///< By their paths within the folder.
    struct Share {
        Entries entries;
        Files files;
    };

    static constexpr const char* fileName = ".shotglass.manifest";
    /// The target of the files that any export may replace, and that none removes.
    static constexpr const char* nobody = "";

    /// Passes over what it does not understand, such as the marks of a merge conflict.
    static Manifest parse(const std::string& text);
    /// Each hash has a line of its own, apart from those of other files and presets, so that branches merge.
    std::string text() const;

    std::map<std::string, Share> targets;
};

/// A line of JSON, and the hashes on the lines below it.
struct ManifestParagraph {
    Value heading;
    std::vector<std::string> hashes;
};
std::vector<ManifestParagraph> paragraphsOf(const std::string& text);

/// A folder's manifest, with the records of an earlier release converted into it.
Manifest readManifest(const std::string& folder);
/// Also removes those records.
void writeManifest(const std::string& folder, const Manifest& manifest);
/// For what Shotglass keeps in an output folder. It does not write through a link, which could lead out of there.
void writeHiddenFile(const std::string& path, const std::string& text);

} // namespace shotglass
