#pragma once
#include "core/base/sheet_layout.h"
#include "core/sheet/flipbook.h"
#include "core/sprite/font.h"

namespace shotglass {

/// The pixels of an image that are drawn, and no others: frames of one size, for one plain sheet.
struct FlatArt {
    /// The first frame, as a texture or a sky shows it.
    static FlatArt of(const Picture& picture);
    /// The glyphs, each where it was on one of the font's pages.
    static FlatArt of(const Font& font, int page = 0);
    /// The frames that play, each once.
    static FlatArt of(const Flipbook& book);

    /// The same for the same pixels.
    std::string hash() const;
    /// Throws if it is past the limit of an image.
    Image sheet() const;

    std::vector<ImagePtr> frames;
    /// What its owner's fields must be, to show the same from `sheet`.
    Value::Object fields;

private:
    SheetLayout layout() const;
};

} // namespace shotglass
