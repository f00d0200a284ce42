#include "core/api/png_decoder.h"

#include "core/base/problem.h"
#include "core/formats/image_file.h"

#include <png.h>

namespace shotglass {
namespace {

/// libpng's simplified interface always applies gamma, so this uses the one that reports errors by longjmp.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : unread(bytes) {
        png_set_read_fn(png, &unread, [](png_structp reading, png_bytep into, std::size_t count) {
            auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(reading));
            if (count > rest.size())
                png_error(reading, "the file ends early");
            rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
        });
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

    /// Holds nothing with a destructor, which a longjmp would skip.
    bool read(Image& image) {
        if (setjmp(png_jmpbuf(png)))
            return false;
        png_read_info(png, info);
        requireImageSize(png_get_image_width(png, info), png_get_image_height(png, info));
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        image = Image(Int2(png_get_image_width(png, info), png_get_image_height(png, info)));
        for (int row = 0; row < passes * image.height; ++row)
            png_read_row(png, reinterpret_cast<png_bytep>(&image.at(0, row % image.height)), nullptr);
        return true;
    }

private:
    std::string_view unread;
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp failed, const char*) { png_longjmp(failed, 1); },
        [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
};

} // namespace

Image decodePng(std::string_view bytes) {
    if (!isPng(bytes))
        throw Error("there is no decoder for this image format here; save it as PNG");
    Image image;
    if (!PngReader(bytes).read(image))
        throw Error("the image is damaged or incomplete; save it again");
    return image;
}

} // namespace shotglass
