// A Piskel file is JSON. Each layer is JSON in a text, and holds its frames as PNG sheets in Base64.
#include "core/base/format_limits.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/aseprite/blend.h"
#include "core/formats/image_file.h"
#include "core/sheet/packed_sheet.h"

#include <algorithm>
#include <cmath>

namespace shotglass {
namespace {

/// Each chunk is a sheet, with its frame numbers by columns. A layer without chunks is one row of frames.
Value chunksOfLayer(const Value& layer, int frameCount) {
    if (layer.find("chunks"))
        return layer["chunks"];
    Value::Array columns;
    for (int i = 0; i < frameCount; ++i)
        columns.emplace_back(Value::Array{i});
    return Value::Array{Value::object({{"layout", columns}, {"base64PNG", layer["base64PNG"]}})};
}

class PiskelCanvas {
public:
    explicit PiskelCanvas(Int2 frameSize) : size(frameSize) {}

    void addLayer(const Value& layer) {
        const int count = wholeNumberIn(layer, "", "frameCount", 1, limits::frames);
        requireImageSize(size.x, size.y, count);
        frames.resize(std::max<std::size_t>(frames.size(), count));
        const double opacity = layer["opacity"].isNumber() ? std::clamp(layer["opacity"].number(), 0.0, 1.0) : 1;
        const Value chunks = chunksOfLayer(layer, count);
        for (const Value& chunk : chunks.items())
            addChunk(chunk, count, static_cast<int>(std::lround(255 * opacity)));
    }

    std::vector<Image> frames; ///< Empty until a layer has drawn on them.

private:
    void addChunk(const Value& chunk, int frameCount, int opacity) {
        const std::string& dataUrl = chunk["base64PNG"].text();
        const std::string png = fromBase64(dataUrl.substr(dataUrl.find(',') + 1));
        if (!isPng(png))
            throw Error("its pixels are not a PNG");
        const ImagePtr sheet = readImage(png).first();
        pixelsRead += sheet->pixels.size();
        if (pixelsRead > limits::asepriteLayerPixels)
            throw Error("the pixels in all layers are past the limit of " +
                        std::to_string(limits::asepriteLayerPixels) + "; merge layers");
        const Value::Array& columns = chunk["layout"].items();
        for (int x = 0; x < std::ssize(columns); ++x)
            for (int y = 0; y < std::ssize(columns[x].items()); ++y) {
                const double frame = columns[x].items()[y].number();
                if (frame < 0 || frame >= frameCount || x >= sheet->width / size.x || y >= sheet->height / size.y)
                    throw Error("its layout does not fit its frames");
                draw(frames[static_cast<std::size_t>(frame)], sheet->cropped(Int2(x, y) * size, size), opacity);
            }
    }

    void draw(Image& frame, const Image& layer, int opacity) const {
        if (frame.pixels.empty())
            frame = Image(size);
        for (std::size_t i = 0; i < frame.pixels.size(); ++i)
            frame.pixels[i] = aseprite::blended(layer.pixels[i], frame.pixels[i], aseprite::Mode::Normal, opacity);
    }

    Int2 size;
    std::size_t pixelsRead = 0;
};

} // namespace

bool isPiskel(std::string_view text) {
    const auto mentions = [&](const char* word) { return text.find(word) != std::string_view::npos; };
    return trimmed(text).starts_with('{') && mentions("\"modelVersion\"") && mentions("\"piskel\"");
}

Picture readPiskel(std::string_view text) {
    const Value json = parseForeignJson(text);
    if (json["modelVersion"] != Value(2))
        throw sheetFault("/modelVersion", "expected 2; open the file in Piskel, and save it again");
    const Value& piskel = json["piskel"];
    const int width = wholeNumberIn(piskel, "/piskel", "width", 1, limits::imageSide);
    const Int2 size(width, wholeNumberIn(piskel, "/piskel", "height", 1, limits::imageSide));
    PiskelCanvas canvas(size);
    const Value::Array& layers = piskel["layers"].items();
    for (std::size_t i = 0; i < layers.size(); ++i)
        try {
            canvas.addLayer(layers[i].isText() ? parseForeignJson(layers[i].text()) : layers[i]);
        } catch (const Error& error) {
            throw sheetFault(childPointer("/piskel/layers", i), std::string("cannot be read: ") + error.what());
        }

    const double fps = piskel["fps"].number();
    const Value::Array& hidden = piskel["hiddenFrames"].items();
    Picture picture;
    for (std::size_t i = 0; i < canvas.frames.size(); ++i) {
        if (canvas.frames[i].pixels.empty())
            throw sheetFault("/piskel/layers", "no layer holds frame " + std::to_string(i));
        if (std::ranges::find(hidden, Value(i)) != hidden.end())
            continue;
        Picture::Cell cell{.page = static_cast<int>(picture.frames.size()), .size = size, .whole = size};
        if (fps > 0)
            cell.seconds = std::clamp(1 / fps, 0.001, 3600.0);
        picture.cells.push_back(cell);
        picture.frames.push_back({std::make_shared<const Image>(std::move(canvas.frames[i]))});
    }
    if (picture.frames.empty())
        throw Error("the file has no frames that are shown");
    return picture;
}

} // namespace shotglass
