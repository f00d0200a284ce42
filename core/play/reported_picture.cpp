#include "core/play/reported_picture.h"

#include "core/base/problem.h"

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

std::string inBase64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<std::uint8_t>(group[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

} // namespace

std::string reportedPicture(Image screenshot) {
    constexpr std::size_t mostPixels = 4096U * 2160U;
    while (screenshot.pixels.size() > mostPixels)
        screenshot = halved(screenshot);
    return inBase64(screenshotPng(screenshot));
}

} // namespace shotglass
