#include "app/editor/sheet/sheet_view.h"
#include "app/editor/sprite/sprite_editor.h"
#include "core/base/text.h"
#include "core/sprite/font.h"

namespace shotglass {
namespace {

/// A font's sheet, with the character that each cell stands for.
class GlyphsView : public SheetView {
public:
    explicit GlyphsView(Subject& shown)
        : SheetView(shown, "Each cell is marked with its character. If they are wrong, change Characters.") {}

private:
    const Font& sheet() const override { return *subject.loaded().as<Font>(); }
    bool followsGrid() const override {
        return std::ranges::all_of(sheet().glyphs, [](const GlyphSetting& glyph) { return glyph.size == Int2(0); });
    }
    std::vector<Cell> listCells() const override {
        std::vector<Cell> all;
        for (const std::string& character : characters(sheet().characters)) {
            const Font::Glyph glyph = sheet().placeOf(character).value();
            if (glyph.page == 0 && glyph.size.x * glyph.size.y > 0)
                all.push_back({{glyph.corner, glyph.corner + glyph.size}, qt(character)});
        }
        return all;
    }
};

} // namespace

View* glyphsView(Subject& subject) {
    return new GlyphsView(subject);
}

} // namespace shotglass
