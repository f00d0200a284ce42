#pragma once

#include "core/sprite/font.h"

namespace shotglass {

/// An AngelCode BMFont description, in text, XML or binary.
struct BmFontFile {
    std::vector<std::string> pages; ///< At least one, as the file names them.
    Font font;                      ///< Without its images.
    std::vector<std::string> warnings;
};

bool isBmFont(std::string_view bytes);
BmFontFile readBmFont(std::string_view bytes);
/// Pages with no transparency have a ground behind their glyphs. This sets the font to leave it out.
void clearOpaqueGround(BmFontFile& file, const std::vector<PicturePtr>& pages);

} // namespace shotglass
