#include "core/formats/image_readers.h"

#include <array>

namespace shotglass {

std::span<const ImageReader* const> imageReaders() {
    static constexpr std::array all{&pngReader};
    return all;
}

} // namespace shotglass
