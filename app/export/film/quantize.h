#pragma once
#include "core/base/image.h"
#include <unordered_map>

namespace shotglass {

/// Chooses few colours for many frames, and maps pixels to them.
class Quantizer {
public:
    void count(const Image& frame);
    /// The colours counted if there is room for them, else as many as fit that stand for them.
    void choose();
    std::uint8_t indexOf(Color color);
    /// With each pixel as its index shows it.
    Image reduced(Image frame);
    /// How many colours a byte can tell apart.
    std::size_t room() const { return keepsClear ? 255 : 256; }
    bool hasClearIndex() const { return keepsClear || (leavesOutUnchanged && colors.size() < 256); }
    std::uint8_t clearIndex() const { return static_cast<std::uint8_t>(colors.size()); }

    std::vector<Color> colors;
    /// Pixels with no alpha are not a colour, and get the index after the last one.
    bool keepsClear = false;
    /// That index, if there is room for it, stands for a pixel that is as in the frame before.
    bool leavesOutUnchanged = false;

private:
    std::unordered_map<std::uint32_t, double> counts;
    std::unordered_map<std::uint32_t, std::uint8_t> indices;
};

} // namespace shotglass
