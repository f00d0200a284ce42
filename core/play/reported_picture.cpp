#include "core/play/reported_picture.h"

#include "core/base/problem.h"
#include "core/base/text_encoding.h"

#include <png.h>

namespace shotglass {
namespace {

std::string screenshotPng(const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(length, '\0');
    if (!png_image_write_to_memory(&png, bytes.data(), &length, 0, image.pixels.data(), 0, nullptr))
        throw Error(std::string("the screenshot cannot be made: ") + png.message);
    bytes.resize(length);
    return bytes;
}

} // namespace

std::string reportedPicture(Image screenshot) {
    constexpr std::size_t mostPixels = 4096U * 2160U;
    while (screenshot.pixels.size() > mostPixels)
        screenshot = halved(screenshot);
    return toBase64(screenshotPng(screenshot));
}

} // namespace shotglass
