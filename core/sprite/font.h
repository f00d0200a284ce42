#pragma once

#include "core/fields/cost.h"
#include "core/sheet/sheet_grid.h"
#include "core/sprite/sprite_draw.h"

namespace shotglass {

class Scene;

struct GlyphSetting {
    std::string character = "A";
    int advance = 0;
    Int2 offset{0};
    Int2 at{0};
    Int2 size{0};
    Int2 shift{0};
    int page = 0;

    static const Fields& fields();
};

struct KerningPair {
    std::string first = "A";
    std::string second = "V";
    int amount = 0;

    static const Fields& fields();
};

struct Font : SheetGrid {
    static constexpr const char* kind = "font";
    static constexpr int largestGlyph = 128; ///< Pixels a side.
    static constexpr int mostGlyphs = 1024;
    static constexpr int mostKerningPairs = 65'536;
    struct Glyph {
        std::string character;
        int page = 0;
        Int2 corner{0}; ///< Of its cell on the page.
        Int2 size{0};   ///< Of that cell.
        Int2 shift{0};  ///< Where the cell lies in `image`.
        Image image;    ///< As high as a line, and trimmed on the right.
        int advance = 0;
        Int2 offset{0};
    };
    /// A glyph's place in a laid-out text.
    struct Placed {
        Glyph glyph;
        Int2 at;
    };

    Font() { grid = Int2(10); }

    std::string characters =
        " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
    int spacing = 1;
    int spaceWidth = 4;
    bool monospace = false;
    bool whiten = false;
    bool blackIsClear = false;
    std::vector<PicturePtr> pages; ///< Those after `image`.
    std::vector<GlyphSetting> glyphs;
    std::vector<KerningPair> kerning;

    static const Fields& fields();
    /// The stock font, which needs no host.
    static const std::shared_ptr<const Font>& standard();
    void validate(Report& report) const;
    Burdens<Font> burdens() const;

    /// Page 0 is `image`. A page that is missing is the stock sheet.
    const Image& sheet(int page = 0) const;
    Image cellPixels(const Glyph& glyph) const;
    /// A glyph without its pixels, and with only an advance that is set for it.
    std::optional<Glyph> placeOf(const std::string& character) const;
    std::optional<Glyph> glyph(const std::string& character) const;
    /// What is added to the first character's advance where the second follows it.
    int kerningOf(const std::string& first, const std::string& second) const;
    /// A character that the font lacks is tried in the other case, then as a question mark.
    std::vector<Placed> layOut(const std::string& text) const;
    SpriteMesh mesh(const std::string& text, Color color = white) const;

    Memo<const std::map<std::pair<std::string, std::string>, int>> kerningByPair;
};

std::unique_ptr<Scene> makeScene(const std::shared_ptr<const Font>& font);

} // namespace shotglass
