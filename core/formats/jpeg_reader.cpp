#include "core/formats/image_readers.h"

#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <jpeglib.h>
// After jpeglib.h, whose settings decide which codes there are.
#include <jerror.h>

namespace shotglass {
namespace {

/// From 1 to 8, as EXIF numbers them. Damaged EXIF data leaves the picture as it is stored.
int exifOrientation(std::string_view tiff) {
    constexpr int orientationTag = 0x112;
    try {
        ByteReader file(tiff, tiff.starts_with("II") ? ByteReader::Order::LittleEndian : ByteReader::Order::BigEndian);
        ByteReader directory = file;
        file.skip(4);
        directory.skip(file.u32());
        for (int count = directory.u16(); count > 0; --count) {
            ByteReader entry = directory.part(12);
            if (entry.u16() != orientationTag)
                continue;
            entry.skip(6);
            const int orientation = entry.u16();
            return orientation >= 1 && orientation <= 8 ? orientation : 1;
        }
    } catch (const Error&) {
        return 1;
    }
    return 1;
}

/// libjpeg reports errors by longjmp, so the steps that `run` takes hold nothing with a destructor.
class JpegDecoder {
public:
    JpegDecoder() {
        jpeg.err = jpeg_std_error(&errors);
        jpeg.client_data = this;
        errors.error_exit = stop;
        errors.emit_message = [](j_common_ptr common, int level) {
            const int code = common->err->msg_code;
            if (code == JWRN_JPEG_EOF)
                stop(common);
            if (level < 0 && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR && code != JWRN_NOT_SEQUENTIAL)
                of(common).isCorrupt = true;
        };
        // Each scan of a progressive file goes over the whole picture, however few bytes it has.
        progress.progress_monitor = [](j_common_ptr common) {
            constexpr int mostScans = 256;
            if (of(common).jpeg.input_scan_number > mostScans)
                ERREXIT(common, JERR_BAD_SCAN_SCRIPT);
        };
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&jpeg); }

    /// Gives the size as it is stored.
    Int2 open(std::string_view bytes) {
        run([&] {
            jpeg_create_decompress(&jpeg);
            jpeg.progress = &progress;
            jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
            jpeg_set_marker_processor(&jpeg, JPEG_APP0 + 1, noteExif);
            jpeg_read_header(&jpeg, TRUE);
        });
        return checkedSize(jpeg.image_width, jpeg.image_height);
    }

    Image read(Int2 stored) {
        const int orientation = exifOrientation(exif);
        const bool transposes = orientation >= 5;
        const bool mirrorsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        const bool mirrorsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        jpeg.out_color_space = isCmyk() ? JCS_CMYK : JCS_RGB;
        run([&] { jpeg_start_decompress(&jpeg); });
        Image image(transposes ? Int2(stored.y, stored.x) : stored);
        std::vector<JSAMPLE> samples(static_cast<std::size_t>(stored.x) * jpeg.output_components);
        for (int y = 0; y < stored.y; ++y) {
            JSAMPROW row = samples.data();
            run([&] { jpeg_read_scanlines(&jpeg, &row, 1); });
            for (int x = 0; x < stored.x; ++x, row += jpeg.output_components) {
                const Int2 to(mirrorsX ? stored.x - 1 - x : x, mirrorsY ? stored.y - 1 - y : y);
                (transposes ? image.at(to.y, to.x) : image.at(to.x, to.y)) = colorOf(row);
            }
        }
        run([&] { jpeg_finish_decompress(&jpeg); });
        return image;
    }

    bool isCmyk() const { return jpeg.num_components == 4; }

    bool isCorrupt = false;

private:
    static JpegDecoder& of(j_common_ptr common) { return *static_cast<JpegDecoder*>(common->client_data); }
    [[noreturn]] static void stop(j_common_ptr common) { std::longjmp(of(common).failure, 1); }

    template <class Steps>
    void run(Steps steps) {
        if (setjmp(failure) == 0)
            return steps();
        switch (errors.msg_code) {
        case JWRN_JPEG_EOF: throw cutShort();
        case JERR_OUT_OF_MEMORY: throw std::bad_alloc();
        case JERR_IMAGE_TOO_BIG: requireImageSize(jpeg.image_width, jpeg.image_height); break;
        case JERR_BAD_PRECISION:
        case JERR_SOF_UNSUPPORTED: throw Error("a lossless or 12-bit JPEG is not supported; save it as PNG");
        default: break;
        }
        throw damagedImage("its pixels do not unpack");
    }

    /// In place of libjpeg's own list of segments, whose time grows with the square of their number.
    static boolean noteExif(j_decompress_ptr reading) {
        constexpr std::string_view label("Exif\0\0", 6);
        const JOCTET* start = reading->src->next_input_byte;
        const std::string_view rest(reinterpret_cast<const char*>(start), reading->src->bytes_in_buffer);
        const int length = rest.size() < 2 ? 2 : std::max(start[0] * 256 + start[1], 2);
        std::string_view& first = static_cast<JpegDecoder*>(reading->client_data)->exif;
        reading->src->skip_input_data(reading, length);
        if (const std::string_view segment = rest.substr(2, length - 2); first.empty() && segment.starts_with(label))
            first = segment.substr(label.size());
        return TRUE;
    }

    Color colorOf(const JSAMPLE* sample) const {
        if (!isCmyk())
            return {sample[0], sample[1], sample[2], 255};
        // Inks are stored as the light that they leave.
        const auto level = [&](int ink) { return std::uint8_t(sample[ink] * sample[3] / 255); };
        return {level(0), level(1), level(2), 255};
    }

    jpeg_decompress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg_progress_mgr progress{};
    std::jmp_buf failure{};
    std::string_view exif;
};

Picture readJpeg(std::string_view bytes) {
    JpegDecoder decoder;
    Picture picture = readOnlyStill(decoder.read(decoder.open(bytes)));
    if (decoder.isCorrupt)
        picture.warnings.emplace_back("the file is damaged, so part of the picture may be wrong; save it again");
    if (decoder.isCmyk())
        picture.warnings.emplace_back("its CMYK colours were converted with no profile, so they are approximate; "
                                      "save it as RGB");
    return picture;
}

/// The first segment is a short one, which tells it from a colour table that begins with pink.
bool isCertainlyJpeg(std::string_view bytes) {
    return bytes.size() > 4 && static_cast<unsigned char>(bytes[3]) >= 0xc0 && (bytes[4] == 0 || bytes.size() > 1024);
}

} // namespace

const ImageReader jpegReader{.recognises = [](std::string_view bytes) { return bytes.starts_with("\xff\xd8\xff"); },
                             .isCertain = isCertainlyJpeg,
                             .read = readJpeg};

} // namespace shotglass
