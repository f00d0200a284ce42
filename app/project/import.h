#pragma once
#include "core/preset/loader.h"

namespace shotglass {

struct Imported {
    std::string name; ///< A suggested preset name, without extension.
    Value document;
    std::vector<std::string> warnings;
};

/// Every kind of preset that can be imported, the most usual first.
std::vector<std::string> kindsWithImporter();
/// The kinds of preset that a file's content can become, the most natural first. Throws if there are none.
std::vector<std::string> importableKinds(Loader& loader, const std::string& file);
/// Of files that are given together, those that are not a page of another's sheet, nor a later frame of its run.
std::vector<std::string> withoutPartsOfOthers(Loader& loader, std::vector<std::string> files);
/// Makes presets of a file. Their image references are relative to the folder of `presetPath`.
/// Only ramps can be several: one for each gradient of a file, or for each of an image's `distinctRows`.
std::vector<Imported> importFile(Loader& loader, const std::string& file, const std::string& kind,
                                 const std::string& presetPath);

} // namespace shotglass
