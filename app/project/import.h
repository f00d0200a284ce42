#pragma once
#include "core/preset/loader.h"

namespace shotglass {

struct Imported {
    std::string name; ///< A suggested preset name, without extension.
    Value document;
    std::vector<std::string> warnings;
};

/// All that a file can become, the most natural first.
std::vector<std::string> kindsWithImporter();
/// The kinds of preset that a file's content can become, the most natural first. Throws if there are none.
std::vector<std::string> importableKinds(Loader& loader, const std::string& file);
/// Of files that are given together, those that are not a page of another's sheet, nor a later frame of its run.
std::vector<std::string> withoutPartsOfOthers(Loader& loader, std::vector<std::string> files);
/// Complete documents, whose image references are relative to the folder of `presetPath`.
/// There are several only for an image's distinct rows as ramps, in the order of `distinctRows`.
std::vector<Imported> importFile(Loader& loader, const std::string& file, const std::string& kind,
                                 const std::string& presetPath);

} // namespace shotglass
