#pragma once
#include "app/export/engine/engine_aliases.h"
#include "app/export/output/export.h"

namespace shotglass {

/// What sets one game engine's export apart from another's.
struct GameEngine {
    std::string name;
    std::string home; ///< The folder that a game needs.
    /// The gallery's files that another project has too, each with the number of first lines that mark it as ours.
    std::map<std::string, int> entryFiles;
    std::string extension;
    std::string (*script)(const Value&); ///< The text of a script that holds a value.
    /// Images are scripts too, so that they need no importing and still reach a shipped game.
    bool wrapsImages = false;
};

/// The folder that an engine runs: our modules and gallery, and the presets' data.
class EngineFolder {
public:
    EngineFolder(Export& destination, GameEngine target) : out(destination), engine(std::move(target)) {}

    /// Copies the modules, and the gallery too unless the folder holds another project.
    void writeCode();
    // These give the file's name within the data's folder: plain ASCII, near `wanted`, and not yet taken.
    std::string writeScript(const std::string& wanted, const Value& value);
    /// An image that has been written before keeps that name.
    std::string writeImage(const std::string& wanted, const Image& image);
    std::string reserve(const std::string& wanted, const std::string& extension);
    std::string reserveImage(const std::string& wanted);
    void writeReservedImage(const std::string& file, const Image& image);
    void writeIndex(const std::string& file, const Value& index);
    /// Of all the data so far, except the index: two branches would both change that line.
    void writeChecksums(const std::string& file);

    Export& out;
    const GameEngine engine;
    const Aliases aliases = aliasesOf(out.inputs);

private:
    bool holdsAnotherGame() const;

    void writeData(const std::string& file, const std::string& bytes);

    std::set<std::string> taken;
    std::map<std::string, Image> images;
    std::map<std::string, std::string> checksums;
};

} // namespace shotglass
