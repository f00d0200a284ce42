#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "app/project/svg_check.h"
#include "app/project/unknown_format.h"
#include "core/formats/image_file.h"
#include <QBuffer>
#include <QImageReader>
#include <cstring>
#include <mutex>

namespace shotglass {
namespace {

Picture decodeWithQt(std::string_view bytes) {
    // Our own limit is checked below; this one, which all threads share, holds the largest image at 16 bits a channel.
    static std::once_flag limitIsSet;
    std::call_once(limitIsSet, [] { QImageReader::setAllocationLimit(520); });
    if (!hasImageSignature(bytes))
        requireDrawableSvg(bytes);
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // Qt misreads TGA files, and is only asked about those whose header is unsound.
    if (!reader.canRead() || reader.format() == "tga" || (reader.format() == "svg" && reader.size().isEmpty()))
        throw UnknownFormat(bytes);
    // Before anything else is read, after which Qt cannot count a TIFF's pages.
    const int count = std::max(reader.imageCount(), 1);
    const int frames = reader.supportsAnimation() ? count : 1;
    if (const QSize size = reader.size(); size.isValid())
        requireImageSize(size.width(), size.height(), frames);

    Picture picture;
    for (int i = 0; i < frames; ++i) {
        QImage frame = reader.read();
        if (frame.isNull())
            throw Error("the image is damaged or incomplete (" + utf8(reader.errorString()) + "); save it again");
        requireImageSize(frame.width(), frame.height(), frames);
        const int delay = reader.nextImageDelay();
        picture.frames.push_back({std::make_shared<const Image>(fromQImage(frame)), delay > 0 ? delay : 100});
        if (picture.frames.back().image->size() != picture.first()->size())
            throw Error("the frames differ in size");
    }
    if (count > frames)
        picture.warnings.emplace_back("only the first of its " + std::to_string(count) +
                                      " pictures is used; save an animation as a GIF or a sheet");
    return picture;
}

} // namespace

Picture QtHost::decodeImage(std::string_view bytes) {
    return isBuiltInImage(bytes) ? readImage(bytes) : decodeWithQt(bytes);
}

QImage toQImage(const Image& image) {
    return QImage(reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
                  QImage::Format_RGBA8888)
        .copy();
}

Image fromQImage(const QImage& image) {
    const QImage converted = image.convertToFormat(QImage::Format_RGBA8888);
    Image result({converted.width(), converted.height()});
    for (int y = 0; y < result.height; ++y)
        std::memcpy(static_cast<void*>(&result.at(0, y)), converted.constScanLine(y), result.width * sizeof(Color));
    return result;
}

std::string pngBytes(const Image& image) {
    // Qt would write the screen's resolution, so that the editor's files differed from the commands'.
    constexpr int dotsPerMeter = 3937;
    QImage png = toQImage(image);
    png.setDotsPerMeterX(dotsPerMeter);
    png.setDotsPerMeterY(dotsPerMeter);
    QBuffer buffer;
    if (!png.save(&buffer, "png"))
        throw Error("there is not enough memory to encode the image");
    return buffer.data().toStdString();
}

} // namespace shotglass
