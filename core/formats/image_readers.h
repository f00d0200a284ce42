#pragma once

#include "core/base/byte_reader.h"
#include "core/base/image.h"

#include <span>

// What image_file.cpp chooses among, and what the readers share.
namespace shotglass {

struct ImageReader {
    bool (*recognises)(std::string_view bytes);
    /// A stricter test, for a format whose first bytes could also begin a table of colours.
    bool (*isCertain)(std::string_view bytes) = nullptr;
    Picture (*read)(std::string_view bytes);
};

extern const ImageReader pngReader, gifReader, jpegReader, bmpReader, tgaReader, photoshopReader, kritaReader;
/// In the order to try them in. A program links either every_reader.cpp or png_reader_alone.cpp.
std::span<const ImageReader* const> imageReaders();

inline Error damagedImage(const std::string& cause) {
    return Error("the file is damaged: " + cause + "; save it again");
}

/// Throws if the size is past the limits.
inline Int2 checkedSize(long long width, long long height, long long frames = 1) {
    requireImageSize(width, height, frames);
    return {width, height};
}

inline double pixelsIn(Int2 size) {
    return 1.0 * size.x * size.y;
}

/// A value from 0 to `most` as the nearest from 0 to 255.
inline std::uint8_t eightBits(std::uint64_t value, std::uint64_t most) {
    return static_cast<std::uint8_t>((value * 255 + most / 2) / most);
}

/// A picture of one frame that is not `rewritable`.
inline Picture readOnlyStill(Image image) {
    return {.frames = {{std::make_shared<const Image>(std::move(image))}}};
}

/// Looks up indexed pixels, and remembers whether any had no colour.
class IndexedColors {
public:
    Color at(std::size_t index) {
        lacking = lacking || index >= colors.size();
        return index < colors.size() ? colors[index] : Color{};
    }
    void warnIn(Picture& picture) const {
        if (lacking)
            picture.warnings.emplace_back("some pixels use colours that the palette lacks; they are left transparent");
    }

    std::vector<Color> colors;

private:
    bool lacking = false;
};

} // namespace shotglass
