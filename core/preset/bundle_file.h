#pragma once

#include "core/base/value.h"

#include <map>

// presets.shotglass, the one file that a game reads. It is text: a first line that names the format, a line for each
// part, and a last line. Blank lines lie between them, so that branches merge. A part's line is the CRC-32 of its rest,
// a space, a heading in JSON, a tab, and then a preset in JSON or a file in base64.
namespace shotglass {

constexpr const char* bundleFileName = "presets.shotglass";

/// A preset, a flat PNG or a bare script.
struct BundlePart {
    Value preset;      ///< Null for an image or a script.
    std::string bytes; ///< Of those.
    std::string name;  ///< By which a game finds a preset. Empty for one that only others use.
    std::vector<std::string> aliases;
    std::string picture; ///< The path of a PNG that shows a ramp or a font.
    std::string folder;  ///< Where a named preset lies in its project. A later export works out the aliases from it.

    bool operator==(const BundlePart&) const = default;
};

/// By the paths that the presets' references lead to.
using BundleParts = std::map<std::string, BundlePart>;

std::string bundleText(const BundleParts& parts);
/// Throws if it is no bundle, is damaged or cut short, or is of a later format.
BundleParts readBundle(std::string_view bytes);
/// Passes over the lines that are damaged, such as the marks of a merge conflict, so that an export can mend it.
BundleParts soundPartsOfBundle(std::string_view bytes);

} // namespace shotglass
