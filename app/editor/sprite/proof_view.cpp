#include "app/editor/sprite/paint_view.h"
#include "app/editor/sprite/sprite_editor.h"
#include "core/base/text.h"
#include "core/fields/declare.h"
#include "core/sprite/font.h"

namespace shotglass {
namespace {

/// A font's glyphs, the most broken first.
class ProofView : public PaintView {
public:
    explicit ProofView(Subject& shown) : PaintView(shown, "Proof sheet") {
        addButton("", "Sort", [this] {
            order.clear();
            requestRefresh();
        })->setToolTip("Put the most broken glyphs first again");
        addButton("", "Best Offsets", [this] {
            takeBestOffsets();
        })->setToolTip("Give each glyph the offset with the fewest breaks");
    }

    void refresh(bool isAnotherPreset) override {
        const std::shared_ptr<const Font> before = std::exchange(font, subject.as<Font>());
        // Glyphs keep their places while they are painted on.
        if (isAnotherPreset || order.empty() || before->characters != font->characters)
            sort();
        const int columns = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(order.size()) * 2.5)));
        std::vector<Piece> glyphs;
        for (int i = 0; i < std::ssize(order); ++i) {
            const Font::Glyph glyph = font->glyph(order[i]).value();
            glyphs.push_back({font->cellPixels(glyph), Int2(i % columns, i / columns) * (font->grid + 1) + glyph.shift,
                              glyph.offset + glyph.shift, glyph.corner, glyph.page});
        }
        showPieces(glyphs, Int2(1));
    }

private:
    void sort() {
        std::multimap<int, std::string, std::greater<>> ranked;
        for (const std::string& character : characters(font->characters)) {
            const Font::Glyph glyph = font->glyph(character).value();
            ranked.emplace(countBreaks(glyph.image, glyph.offset), character);
        }
        order.clear();
        for (const auto& entry : ranked)
            order.push_back(entry.second);
    }

    void takeBestOffsets() {
        std::vector<GlyphSetting> settings = font->glyphs;
        for (const std::string& character : characters(font->characters)) {
            const Font::Glyph glyph = font->glyph(character).value();
            const Int2 best = bestOffset(glyph.image, glyph.offset);
            const auto known = std::find_if(settings.rbegin(), settings.rend(),
                                            [&](const GlyphSetting& each) { return each.character == character; });
            if (known != settings.rend())
                known->offset = best;
            else if (best != glyph.offset)
                settings.push_back({character, 0, best});
        }
        Value::Array items;
        for (const GlyphSetting& setting : settings)
            items.push_back(encoded(setting));
        subject.select({subject.path()});
        subject.set(pointerTo(&Font::glyphs), items);
    }

    SpriteDraw::Pose poseIn(Tiling tiling) const override { return {mesh, Lattice(tiling, 4, true)}; }

    std::string pointerOfPage(int page) const override {
        return page == 0 ? pointerTo(&Font::image) : pointerTo(&Font::pages, page - 1);
    }

    std::optional<Sheet> sheetOf(int page) const override {
        if (page > std::ssize(font->pages))
            return std::nullopt;
        return Sheet{page == 0 ? font->image : font->pages[page - 1]};
    }

    Color onSheet(Color shown) const override {
        const auto level = static_cast<std::uint8_t>(std::max({shown.r, shown.g, shown.b}) * shown.a / 255);
        return font->blackIsClear ? Color{level, level, level, 255} : shown;
    }

    void adoptCopy(int page, int gesture) override { adoptSheet(page, font->sheet(page), gesture); }

    std::shared_ptr<const Font> font;
    std::vector<std::string> order;
};

} // namespace

View* proofView(Subject& subject) {
    return new ProofView(subject);
}

} // namespace shotglass
