#include "core/authoring/sheets/bmfont_file.h"
#include "core/base/text.h"
#include "tests/fuzz/fuzz.h"

void shotglass::fuzz::tryInput(std::string_view bytes) {
    isBmFont(bytes);
    const BmFontFile file = readBmFont(bytes);
    const Font& font = file.font;
    require(characters(font.characters).size() == font.glyphs.size(), "each character has a glyph");
    for (const GlyphSetting& glyph : font.glyphs) {
        require(glm::all(glm::lessThanEqual(glyph.shift + glyph.size, font.grid)), "a glyph fits into its line");
        require(glyph.page < std::ssize(file.pages), "a glyph's page is listed");
    }
}
