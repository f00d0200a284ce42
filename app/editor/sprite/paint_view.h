#pragma once
#include "app/editor/view/view.h"
#include "core/sprite/breaks.h"
#include "core/sprite/sprite_draw.h"

namespace shotglass {

/// Pixel art in the three tilings, with its breaks marked and tools that work in any of them.
class PaintView : public View {
public:
    PaintView(Subject& shown, const QString& name);

    std::vector<Pane> panes() const override;
    void draw(int pane, DrawList& list) override;
    void annotate(int pane, Overlay& overlay) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;
    bool key(const QKeyEvent& event, bool down) override;

protected:
    /// A frame or a glyph.
    struct Piece {
        Image image;
        Int2 at; ///< In the mesh.
        Int2 offset;
        Int2 corner; ///< On its sheet.
        int page = 0;
    };
    /// An image of the preset.
    struct Sheet {
        PicturePtr picture;  ///< Null for a font that draws from the stock sheet.
        bool isPlain = true; ///< Whether the pieces lie on it as they are shown.
    };

    void showPieces(std::vector<Piece> shown, Int2 size, Color tint = white);
    virtual SpriteDraw::Pose poseIn(Tiling tiling) const = 0;
    virtual std::string pointerOfPage(int page) const = 0;
    /// The image of a page. If there is none to paint on, it tells the user why, and gives nothing.
    virtual std::optional<Sheet> sheetOf(int page) const = 0;
    /// What a sheet holds where a piece shows a colour.
    virtual Color onSheet(Color shown) const { return shown; }
    /// Gives the preset a PNG of its own, through `adoptSheet`.
    virtual void adoptCopy(int page, int gesture) = 0;
    /// Gives the preset a new PNG with these pixels. The art that it had stays untouched.
    void adoptSheet(int page, Image sheet, int gesture, const Subject::Change& alsoChange = {});

    std::shared_ptr<const SpriteMesh> mesh;

private:
    enum class Tool { Pencil, Eraser, Fill, Picker };
    struct Spot {
        std::size_t piece;
        Int2 pixel;
        bool operator==(const Spot&) const = default;
    };
    std::optional<Spot> spotAt(int pane, Vec2 point) const;
    std::array<Vec2, 6> polygonOf(const Lattice& lattice, Spot spot) const;
    void paint(const std::vector<Spot>& spots, Color color, int gesture);
    void paintPage(int page, const std::vector<Int2>& pixels, Color color, int gesture);
    /// The colour as the page's file can hold it. If it cannot, this offers a copy and gives nothing.
    std::optional<Color> paintableColor(int page, Color color, int gesture);
    void askToCopy(int page, const QString& reason);
    /// The spots together with their mirror images, if a mirror is switched on.
    std::vector<Spot> mirrored(std::vector<Spot> spots) const;
    void offerOwnColors();
    std::vector<Spot> region(Spot start) const;

    std::vector<Piece> pieces;
    std::array<std::vector<std::pair<std::size_t, Break>>, 3> breaks;
    std::optional<Spot> hovered;
    Vec2 lastPoint{0};
    Tool tool = Tool::Pencil;
    class ColorButton* ink;
    class SwatchGrid* swatches;
    bool isAsking = false;
    bool mirrorsAcross = false;
    bool mirrorsDown = false;
    bool outlines = false;
    bool marksBreaks = true;
};

} // namespace shotglass
