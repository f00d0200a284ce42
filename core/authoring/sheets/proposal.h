#pragma once

#include "core/sheet/flipbook.h"
#include "core/sprite/font.h"

namespace shotglass {

/// How a preset might best read an image.
struct Proposal {
    Value fields;        ///< The preset's fields to set, as an object.
    std::string summary; ///< For the artist to check; empty if the image is taken as it is.
};

/// Guesses from the pixels alone how a sprite, a bullet or a font should read an image.
Proposal proposalFor(std::string_view kind, const PicturePtr& image);
/// The fields with which another preset would cut an image as this flipbook or font does.
Value cuttingFields(const Flipbook& book);
Value cuttingFields(const Font& font);
/// "16x8".
std::string sizeInWords(Int2 size);

} // namespace shotglass
