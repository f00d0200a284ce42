#include "app/project/image_queue.h"
#include "app/project/qt_text.h"
#include "app/project/scan.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "core/sheet/sheet_file.h"
#include <QFile>
#include <QImageReader>
#include <QTimer>

namespace shotglass {
namespace {

/// What can be decoded between two events without holding the window up.
constexpr double mostPixelsInATurn = 1 << 20;

/// In all frames, going by the file's header. A byte of the file counts as a pixel, and so does opening it.
double pixelsToDecode(const std::string& path) {
    constexpr double forOpening = 2000;
    // No header tells how large the parts of a picture are.
    constexpr double unknown = 2 * mostPixelsInATurn;
    if (namesNumberedImages(fileName(path)))
        return unknown;
    QFile file(qt(path));
    if (!file.open(QIODevice::ReadOnly))
        return 0;
    const double forReading = forOpening + static_cast<double>(file.size());
    if (forReading > mostPixelsInATurn)
        return forReading;
    const std::string header = file.peek(128).toStdString();
    if (isAseprite(header))
        return forReading + asepritePixels(header);
    if (!hasImageSignature(header) && isSheetFile(file.peek(file.size()).toStdString()))
        return unknown;
    const QImageReader image(&file);
    return forReading + 1.0 * image.size().width() * image.size().height() * std::max(image.imageCount(), 1);
}

} // namespace

ImageQueue::ImageQueue(Store& served) : store(served) {
    store.loader.postpones = [this](const std::string& path) { return postpones(path); };
}

ImageQueue::~ImageQueue() {
    store.loader.postpones = {};
}

bool ImageQueue::postpones(const std::string& path) {
    if (isStock(path) || reading.contains(path))
        return !isStock(path);
    const double pixels = pixelsToDecode(path);
    if (pixelsThisTurn + pixels <= mostPixelsInATurn) {
        pixelsThisTurn += pixels;
        QTimer::singleShot(0, this, [this] { pixelsThisTurn = 0; });
        return false;
    }
    reading.insert(path);
    const auto read = [path] { return scanImage(path); };
    reader.run(this, read, [this, path](const std::shared_future<ScannedFile>& result) {
        reading.erase(path);
        try {
            const ScannedFile& file = result.get();
            // Something newer may have come meanwhile.
            if (store.loader.hasPicture(path))
                store.loader.substitute(path, store.loader.picture(path));
            else if (file.imageProblem)
                store.loader.substitute(path, *file.imageProblem);
            else
                store.loader.substitute(path, file.content.picture);
            store.loader.noteParts(path, file.parts);
        } catch (const std::bad_alloc&) {
            store.loader.substitute(path, Problem{path, "", "there is not enough memory to read it"});
        }
        store.touch(path);
        store.announce();
    });
    return true;
}

} // namespace shotglass
