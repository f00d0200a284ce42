#include "core/authoring/png_rewrite.h"

#include "core/base/byte_reader.h"
#include "core/formats/image_file.h"

#include <algorithm>
#include <png.h>
#include <unordered_map>
#include <zlib.h>

namespace shotglass {
namespace {

/// A PNG as the list of its chunks.
class PngChunks {
public:
    struct Chunk {
        std::string type;
        std::string data;
    };

    explicit PngChunks(std::string_view bytes) {
        ByteReader file(bytes, ByteReader::Order::BigEndian);
        signature = file.take(8);
        while (all.empty() || all.back().type != "IEND") {
            const std::size_t length = file.u32();
            all.push_back({std::string(file.take(4)), std::string(file.take(length))});
            file.skip(4);
        }
        afterEnd = file.rest();
    }

    /// The data of the first chunk of a type; empty if there is none.
    std::string data(std::string_view type) const {
        const auto found = std::ranges::find(all, type, &Chunk::type);
        return found == all.end() ? "" : found->data;
    }

    void remove(std::string_view type) {
        std::erase_if(all, [&](const Chunk& chunk) { return chunk.type == type; });
    }

    /// Replaces the data of a chunk, or adds the chunk before the pixels.
    void set(const std::string& type, const std::string& newData) {
        auto place = std::ranges::find(all, type, &Chunk::type);
        if (place == all.end())
            place = all.insert(std::ranges::find(all, "IDAT", &Chunk::type), {type, ""});
        place->data = newData;
        all.erase(std::remove_if(place + 1, all.end(), [&](const Chunk& chunk) { return chunk.type == type; }),
                  all.end());
    }

    std::string bytes() const {
        const auto spelled = [](std::size_t number) {
            std::string four(4, '\0');
            png_save_uint_32(reinterpret_cast<png_bytep>(four.data()), static_cast<png_uint_32>(number));
            return four;
        };
        std::string file = signature;
        for (const auto& [type, held] : all) {
            const std::string checked = type + held;
            file.append(spelled(held.size())).append(checked);
            file.append(spelled(crc32_z(0, reinterpret_cast<const Bytef*>(checked.data()), checked.size())));
        }
        return file + afterEnd;
    }

    std::vector<Chunk> all;

private:
    std::string signature;
    std::string afterEnd;
};

/// How a PNG stores its pixels.
struct PngForm {
    explicit PngForm(const PngChunks& chunks) {
        const std::string header = chunks.data("IHDR");
        ByteReader fields(header, ByteReader::Order::BigEndian);
        fields.skip(8);
        depth = fields.u8();
        type = fields.u8();
        fields.skip(2);
        interlace = fields.u8();
        if (depth != 1 && depth != 2 && depth != 4 && depth != 8)
            throw Error("its pixels have more than 8 bits");
        const std::string colors = chunks.data("PLTE");
        const std::string transparency = chunks.data("tRNS");
        ByteReader alphas(transparency, ByteReader::Order::BigEndian);
        for (ByteReader table(colors, ByteReader::Order::BigEndian); isIndexed() && table.rest().size() >= 3;) {
            palette.push_back(table.rgb());
            palette.back().a = alphas.rest().empty() ? 255 : alphas.u8();
        }
        const auto level = [&] { return static_cast<std::uint8_t>(alphas.u16() * greyStep()); };
        if (type == PNG_COLOR_TYPE_RGB && transparency.size() == 6)
            key = Color{level(), level(), level(), 0};
        if (type == PNG_COLOR_TYPE_GRAY && transparency.size() == 2)
            key = Color::hex(0x010101U * level(), 0);
    }

    bool isIndexed() const { return type == PNG_COLOR_TYPE_PALETTE; }
    bool isGrey() const { return (type & PNG_COLOR_MASK_COLOR) == 0; }
    bool hasAlpha() const { return (type & PNG_COLOR_MASK_ALPHA) != 0; }
    int greyStep() const { return 255 / ((1 << depth) - 1); }

    /// Grows as far as it may to hold a colour. False if that is not far enough.
    bool admit(Color color) {
        if (isIndexed()) {
            if (std::ranges::find(palette, color) == palette.end())
                palette.push_back(color);
            return std::ssize(palette) <= 1 << depth;
        }
        if (isGrey() && (color.r != color.g || color.g != color.b || color.r % greyStep() != 0))
            return false;
        const bool isKey = key && key->opaque() == color.opaque();
        if (hasAlpha() || color.a == (isKey ? 0 : 255))
            return true;
        type |= PNG_COLOR_MASK_ALPHA;
        return depth == 8;
    }

    bool admit(const Image& image) {
        std::optional<Color> last;
        return std::ranges::all_of(image.pixels,
                                   [&](Color pixel) { return std::exchange(last, pixel) == pixel || admit(pixel); });
    }

    /// The transparent colour that it has already, if any.
    std::optional<Color> clearColor() const {
        const auto clear = std::ranges::find(palette, 0, &Color::a);
        return clear == palette.end() ? key : *clear;
    }

    int depth = 8;
    int type = 0;
    int interlace = 0;
    std::vector<Color> palette;
    std::optional<Color> key; ///< The one transparent colour of a file without alpha.
};

/// As the red of each pixel, by reading the file with a palette that counts.
ImagePtr paletteIndices(PngChunks chunks, int depth) {
    std::string counting;
    for (int i = 0; i < 1 << depth; ++i)
        counting.append(3, static_cast<char>(i));
    chunks.set("PLTE", counting);
    chunks.remove("tRNS");
    return readImage(chunks.bytes()).first();
}

/// A byte for each pixel. A palette may hold a colour twice, so a pixel keeps its old index where that still fits.
std::vector<png_byte> indexedSamples(const Image& image, const std::vector<Color>& palette, const Image& old) {
    std::unordered_map<std::uint32_t, png_byte> firstOf;
    for (std::size_t i = 0; i < palette.size(); ++i)
        firstOf.emplace(palette[i].packed(), static_cast<png_byte>(i));
    std::vector<png_byte> samples(image.pixels.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const std::size_t before = old.size() == image.size() ? old.pixels[i].r : palette.size();
        const bool stays = before < palette.size() && palette[before] == image.pixels[i];
        samples[i] = stays ? static_cast<png_byte>(before) : firstOf.at(image.pixels[i].packed());
    }
    return samples;
}

/// A byte for each channel.
std::vector<png_byte> directSamples(const Image& image, const PngForm& form) {
    std::vector<png_byte> samples;
    for (const Color pixel : image.pixels) {
        samples.push_back(static_cast<png_byte>(pixel.r / form.greyStep()));
        if (!form.isGrey())
            samples.insert(samples.end(), {pixel.g, pixel.b});
        if (form.hasAlpha())
            samples.push_back(pixel.a);
    }
    return samples;
}

class PngEncoder {
public:
    PngEncoder() {
        const auto append = [](png_structp writing, png_bytep data, std::size_t count) {
            static_cast<std::string*>(png_get_io_ptr(writing))->append(reinterpret_cast<const char*>(data), count);
        };
        png_set_write_fn(png, &file, append, [](png_structp) {});
    }
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png, &info); }

    /// Only its header and its pixels are of use. Holds nothing with a destructor, which a longjmp would skip.
    bool write(Int2 size, const PngForm& form, const std::vector<png_byte>& samples) {
        static constexpr std::array<png_color, 256> anyColors{};
        if (setjmp(png_jmpbuf(png)))
            return false;
        png_set_IHDR(png, info, size.x, size.y, form.depth, form.type, form.interlace, PNG_COMPRESSION_TYPE_DEFAULT,
                     PNG_FILTER_TYPE_DEFAULT);
        if (form.isIndexed())
            png_set_PLTE(png, info, anyColors.data(), 1 << form.depth);
        png_write_info(png, info);
        png_set_packing(png);
        const int passes = png_set_interlace_handling(png);
        for (int row = 0; row < passes * size.y; ++row)
            png_write_row(png, &samples[samples.size() / size.y * (row % size.y)]);
        png_write_end(png, nullptr);
        return true;
    }

    std::string file;

private:
    png_structp png = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp failed, const char*) { png_longjmp(failed, 1); },
        [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
};

void writePalette(PngChunks& chunks, const std::vector<Color>& palette) {
    std::string colors;
    std::string alphas;
    for (const Color color : palette) {
        colors.append({static_cast<char>(color.r), static_cast<char>(color.g), static_cast<char>(color.b)});
        alphas += static_cast<char>(color.a);
    }
    chunks.set("PLTE", colors);
    alphas.resize(alphas.find_last_not_of('\xff') + 1);
    if (!alphas.empty())
        chunks.set("tRNS", alphas);
}

void writePixels(PngChunks& chunks, const PngForm& form, const Image& pixels) {
    PngEncoder encoder;
    if (!encoder.write(pixels.size(), form,
                       form.isIndexed() ? indexedSamples(pixels, form.palette, *paletteIndices(chunks, form.depth))
                                        : directSamples(pixels, form)))
        throw Error("its header is not that of any PNG");
    const PngChunks encoded(encoder.file);
    std::string packed;
    for (const auto& [type, data] : encoded.all)
        packed += type == "IDAT" ? data : "";
    chunks.set("IHDR", encoded.data("IHDR"));
    chunks.set("IDAT", packed);
    // These count and index the old pixels.
    chunks.remove("hIST");
    chunks.remove("iDOT");
}

} // namespace

std::optional<std::string> rewrittenPng(std::string_view original, const Image& pixels) {
    try {
        if (!isPng(original) || !readImage(original).rewritable)
            return std::nullopt;
        PngChunks chunks(original);
        const PngForm old(chunks);
        PngForm form = old;
        if (!form.admit(pixels))
            return std::nullopt;
        writePixels(chunks, form, pixels);
        if (form.palette != old.palette)
            writePalette(chunks, form.palette);
        if (form.hasAlpha() != old.hasAlpha()) {
            chunks.remove("tRNS");
            if (const std::string significantBits = chunks.data("sBIT"); !significantBits.empty())
                chunks.set("sBIT", significantBits + '\x08');
        }
        return chunks.bytes();
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<Color> colorInPng(std::string_view original, const Image& pixels, Color color) {
    try {
        if (!isPng(original))
            return color;
        const PngForm old{PngChunks(original)};
        const Color held = color.a == 0 ? old.clearColor().value_or(color) : color;
        PngForm form = old;
        // Colours that are not saved yet take room in the palette too.
        const bool fits = form.admit(held) && (form.palette.size() == old.palette.size() || form.admit(pixels));
        return fits ? std::optional(held) : std::nullopt;
    } catch (const Error&) {
        return color;
    }
}

} // namespace shotglass
