#pragma once

#include "core/base/memo.h"
#include "core/fields/cost.h"

namespace shotglass {

class Scene;

/// The nearest palette colour for each point of a cube of colours. Red runs fastest, then green, then blue.
struct PaletteTable {
    int side = 0;
    std::vector<Color> entries;
    /// The swatches whose entry holds another swatch, in the order of their packed values. They snap to themselves too.
    std::vector<Color> crowdedOut;

    std::size_t indexOf(Color color) const;
    /// Alpha is kept.
    Color snap(Color color) const;
    Image snap(Image image) const;
    /// The slices of blue side by side, `side`² wide and `side` high.
    Image strip() const;
    /// For palette.glsl: the entries in rows of 1,024, and then the number of `crowdedOut` and those.
    Image texture() const;
};

struct Palette {
    static constexpr const char* kind = "palette";
    static constexpr int largestTable = 90; ///< Its strip is no wider than an image may be.
    enum class Metric { Oklab, Rgb };

    std::vector<Color> colors{black, Color::hex(0x555555), Color::hex(0xaaaaaa), white};
    Metric metric = Metric::Oklab;
    int tableSize = 64;

    static const Fields& fields();
    Burdens<Palette> burdens() const;
    const std::shared_ptr<const PaletteTable>& table() const;
    /// A table for a shader that ignores `crowdedOut`: enlarged so that the most swatches have an entry of their own.
    PaletteTable roomiestTable() const;

    Memo<const PaletteTable> builtTable;
};

std::unique_ptr<Scene> makeScene(const std::shared_ptr<const Palette>& palette);

} // namespace shotglass
