#pragma once
#include "app/export/film/quantize.h"

struct GifFileType;

namespace shotglass {

/// Encodes a looping GIF in memory, with one table of colours for all its frames.
class GifWriter {
public:
    GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() { finish(); }

    /// Call it once `palette` has its colours.
    void begin(Int2 size);
    void add(const Image& frame, int centiseconds);
    std::size_t bytesSoFar() const { return bytes.size(); }
    /// Gives the file's bytes.
    const std::string& finish();

    Quantizer palette;

private:
    /// Of the frame that the screen shows, if the next holds only what changes.
    Raster<std::uint8_t> shown;
    std::string bytes;
    GifFileType* file;
};

} // namespace shotglass
