#include "core/base/byte_reader.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "tests/formats/png_chunk.h"
#include <QBuffer>

namespace shotglass::test {

class ImageFormatsTest : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name) {
        return bytesOfFile(sourcePath("tests/fixtures/images/" + name));
    }
    static QString colorsIn(const std::string& bytes, int frame = 0) {
        std::vector<Color> colors = readImage(bytes).frames.at(frame).image->pixels;
        std::ranges::replace_if(
            colors, [](Color color) { return color.a == 0; }, Color{});
        return codesOf(colors).replace("00000000", "-");
    }
    static std::string refusalOf(const std::string& bytes) {
        return errorOf([&] { QtHost().decodeImage(bytes); });
    }

    static std::string tga(Int2 size, int type, int depth, int descriptor, const std::string& data) {
        return octets({0, 0, type}) + zeros(9) + little(2, {size.x, size.y}) + octets({depth, descriptor}) + data;
    }
    /// The `table` holds colours or masks.
    static std::string bmp(Int2 size, int depth, int compression, const std::string& table, const std::string& data) {
        return "BM" + little(4, {0, 0, 54 + std::ssize(table), 40, size.x, size.y}) + little(2, {1, depth}) +
               little(4, {compression}) + zeros(20) + table + data;
    }
    static std::string gif(Int2 size, int frames, const std::string& beforeEach = "") {
        std::string bytes = "GIF89a" + little(2, {size.x, size.y}) + octets({0x80, 0, 0, 9, 9, 9, 0, 0, 0});
        const std::string frame = beforeEach + "," + little(2, {0, 0, 1, 1}) + octets({0, 2, 2, 0x44, 1, 0});
        for (int i = 0; i < frames; ++i)
            bytes += frame;
        return bytes + ";";
    }
    struct Psd {
        Int2 size{1};
        int channels = 4;
        int depth = 8;
        int mode = 3;
        /// Negative if the picture has transparency.
        int layers = -1;
        std::string table;
        std::string resources;
    };
    static std::string psd(const Psd& of, const std::string& planes) {
        return "8BPS" + big(2, {1, 0, 0, 0, of.channels}) + big(4, {of.size.y, of.size.x}) +
               big(2, {of.depth, of.mode}) + big(4, {std::ssize(of.table)}) + of.table +
               big(4, {std::ssize(of.resources)}) + of.resources + big(4, {6, 2}) + big(2, {of.layers, 0}) + planes;
    }
    static std::string psdResource(int id, const std::string& data) {
        return "8BIM" + big(2, {id, 0}) + big(4, {std::ssize(data)}) + data;
    }
    static std::string zip(const std::string& name, const std::string& data) {
        const std::string sizes =
            little(4, {checksumOf(data), std::ssize(data), std::ssize(data)}) + little(2, {std::ssize(name), 0});
        const std::string entry = "PK\3\4" + zeros(10) + sizes + name + data;
        const std::string listed = "PK\1\2" + zeros(12) + sizes + zeros(14) + name;
        return entry + listed + "PK\5\6" + little(2, {0, 0, 1, 1}) +
               little(4, {std::ssize(listed), std::ssize(entry)}) + zeros(2);
    }
    static std::string pngHeader(Int2 size) {
        return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", big(4, {size.x, size.y}) + octets({8, 6, 0, 0, 0}));
    }

    Folder references;
    std::vector<std::string> referenceFiles;

private Q_SLOTS:
    void initTestCase() {
        if (!isLinux())
            return;
        QVERIFY(QDir().mkpath(qt(references.path())));
        QSUCCEEDS(runProgram("/usr/bin/python3", {sourcePath("tests/formats/reference_images.py"), references.path()}));
        referenceFiles = listFolder(references.path()).files;
        std::erase_if(referenceFiles, [](const std::string& path) { return path.ends_with(".rgba"); });
        QVERIFY(referenceFiles.size() > 100);
    }

    void agreesWithImageMagickAndPillow() {
        NEEDS_LINUX("ImageMagick");
        QStringList wrong;
        for (const std::string& path : referenceFiles) {
            const std::string bytes = bytesOfFile(path);
            const std::string expected = bytesOfFile(path + ".rgba");
            const Picture picture = naming(path, [&] { return readImage(bytes); });
            const std::size_t pixels = picture.frames.size() * picture.first()->pixels.size();
            QCOMPARE(4 * pixels, expected.size());
            QVERIFY(hasImageSignature(bytes) && !picture.rewritable);
            ByteReader reference(expected, ByteReader::Order::BigEndian);
            int worst = 0;
            for (const Picture::Frame& frame : picture.frames)
                for (const Color got : frame.image->pixels)
                    if (const Color color = reference.rgba(); got.a > 0 || color.a > 0)
                        worst = std::max({worst, std::abs(got.r - color.r), std::abs(got.g - color.g),
                                          std::abs(got.b - color.b), std::abs(got.a - color.a)});
            const auto isNamed = [&](const char* word) { return qt(fileName(path)).contains(word); };
            if (worst > (isNamed("near") ? 1 : 0) || picture.warnings.size() != (isNamed("warns") ? 1U : 0U))
                wrong << qt(fileName(path)) + QString(": %1 ").arg(worst) + qt(join(picture.warnings, ", "));
        }
        QCOMPARE(wrong.join("; "), "");
    }

    void aFileThatIsCutShortIsRefusedUnlessAllItsPixelsRemain() {
        NEEDS_LINUX("ImageMagick");
        for (const std::string& path : referenceFiles) {
            const std::string whole = bytesOfFile(path);
            const Picture expected = readImage(whole);
            for (std::size_t size = whole.size() - 1; size >= 18; size -= 1 + (whole.size() - size) / 3 % (size - 17)) {
                Picture picture;
                if (const std::string refusal = errorOf([&] { picture = readImage(whole.substr(0, size)); });
                    refusal.empty())
                    QVERIFY2(*picture.frames.back().image == *expected.frames.back().image, path.c_str());
                else if (size > 64)
                    QCONTAINS(path + refusal, "ends too early");
            }
        }
    }

    void aGifFrameLeavesTheRestTransparent() {
        NEEDS_LINUX("ImageMagick");
        for (const char* name : {"moving-imagemagick.gif", "moving-pillow.gif", "opaque-first-then-clear.gif"}) {
            const std::string path = sourcePath("tests/fixtures/images/") + name;
            const Folder folder;
            QVERIFY(QDir().mkpath(qt(folder.path())));
            // Unless alpha is set, ImageMagick drops it from a file that has no transparent index at all.
            QSUCCEEDS(runProgram("convert",
                                 {path, "-alpha", "set", "-coalesce", "-append", "png32:" + folder.path("all.png")}));
            const Picture picture = readImage(fixture(name));
            const Image all = folder.image("all.png");
            const Int2 size = picture.first()->size();
            QCOMPARE(all.height, size.y * std::ssize(picture.frames));
            for (int i = 0; i < std::ssize(picture.frames); ++i)
                QCOMPARE(unequalPixels(*picture.frames[i].image, all.cropped({0, i * size.y}, size)), 0);
        }
    }

    void aGifThatBendsTheRulesReadsAsInABrowser() {
        const auto secondFrameAfter = [](int disposal) {
            std::string bytes = gif({2, 1}, 2, octets({'!', 0xf9, 4, disposal << 2, 0, 0, 0, 0}));
            bytes[bytes.rfind(',') + 1] = 1;
            return colorsIn(bytes, 1);
        };
        QCOMPARE(secondFrameAfter(1), "090909 090909");
        QCOMPARE(secondFrameAfter(4), "- 090909");
        std::string overhung = gif({1, 1}, 2);
        overhung[overhung.rfind(',') + 1] = 1;
        QCONTAINS(readImage(overhung).warnings.at(0), "past the edge");
    }

    void aGifsCodesMayStartAtAnyWidth() {
        const std::string wide = bytesOfFile(sourcePath("tests/fixtures/faults/files/wide-codes.gif"));
        QCOMPARE(codesOf(readImage(wide).first()->pixels), "ff0000 0000ff 0000ff ff0000");
        for (int bits = 2; bits <= 11; ++bits) {
            // Clear, 1, and the code that is just being made: 1 1.
            const long long clear = 1 << bits;
            const std::string codes = little(5, {clear | 1 << (bits + 1) | (clear + 2) << 2 * (bits + 1)});
            const std::string bytes = "GIF89a" + little(2, {3, 1}) + octets({0x80, 0, 0, 0, 0, 0, 7, 7, 7, ','}) +
                                      little(2, {0, 0, 3, 1}) + octets({0, bits, 5}) + codes + zeros(1) + ";";
            QCOMPARE(codesOf(readImage(bytes).first()->pixels), "070707 070707 070707");
        }
        QCONTAINS(errorOf([&] { readImage(std::string(wide).replace(29, 1, "\x0c")); }), "do not unpack");
    }

    void aLargeGifFillsItsTableOfCodesManyTimes() {
        NEEDS_LINUX("ImageMagick");
        const Folder folder;
        for (const int colors : {2, 5, 200}) {
            Image noise({301, 203});
            Random random(colors);
            for (Color& pixel : noise.pixels)
                pixel = Color::hex(0x3d0b07 * random.below(colors));
            for (const char* interlace : {"none", "line"}) {
                QSUCCEEDS(runProgram("convert",
                                     {folder.write("a.png", noise), "-interlace", interlace, folder.path("a.gif")}));
                QVERIFY(*readImage(folder.read("a.gif")).first() == noise);
            }
        }
    }

    void framesKeepTheirDurations() {
        const auto lasting = [](int hundredths) {
            const std::string control = octets({'!', 0xf9, 4, 0}) + little(2, {hundredths, 0});
            return readImage(gif({1, 1}, 2, control + zeros(1))).frames.at(1).milliseconds;
        };
        QCOMPARE(lasting(7), 70);
        QCOMPARE(lasting(1), 100);
        const std::string apng = fixture("three-frames.apng");
        QCOMPARE(readImage(apng).frames.size(), 3U);
        QCOMPARE(colorsIn(apng, 0).left(6) + colorsIn(apng, 1).left(6) + colorsIn(apng, 2).left(6),
                 "ff000000ff000000ff");
        QCOMPARE(readImage(apng).frames[2].milliseconds, 100);
    }

    void readsTgaFiles() {
        for (const char* name : {"plain.tga", "rle.tga", "id-field.tga"})
            QCOMPARE(colorsIn(fixture(name)), "ff0000 00ff00 0000ff -");
        QCOMPARE(colorsIn(fixture("indexed.tga")), "ff0000 00ff00 0000ff 000000");
        QCOMPARE(colorsIn(fixture("grey.tga")), "4c4c4c 969696 1d1d1d 000000");
        QCOMPARE(colorsIn(tga({2, 1}, 2, 16, 1, little(2, {0xfc00, 0x03e0}))), "ff0000 -");
        // Bits that are zero throughout are padding, unless they are eight and declared.
        QCOMPARE(colorsIn(tga({2, 1}, 2, 16, 1, little(2, {0x7c00, 0x03e0}))), "ff0000 00ff00");
        QCOMPARE(colorsIn(tga({1, 1}, 2, 32, 0, octets({3, 2, 1, 0}))), "010203");
        QCOMPARE(colorsIn(tga({1, 1}, 2, 32, 8, octets({3, 2, 1, 0}))), "-");
        QCOMPARE(colorsIn(tga({1, 3}, 11, 8, 0, octets({0x82, 7}))), "070707 070707 070707");
        const std::string premultiplied =
            zeros(494) + octets({4}) + little(4, {22, 0}) + "TRUEVISION-XFILE." + zeros(1);
        QCOMPARE(colorsIn(tga({1, 1}, 2, 32, 8, octets({0, 17, 51, 51})) + premultiplied), "ff550033");
    }

    void readsBmpFiles() {
        QCOMPARE(colorsIn(fixture("header56.bmp")), "ff0000 -");
        QCOMPARE(colorsIn(bmp({2, 1}, 16, 0, "", little(2, {0x7fff, 0x4000}))), "ffffff 840000");
        QCOMPARE(colorsIn(bmp({2, 1}, 16, 3, little(4, {0xf800, 0x7e0, 0x1f}), little(2, {0xffff, 0x400}))),
                 "ffffff 008200");
        QCOMPARE(colorsIn(bmp({1, -2}, 32, 0, "", little(4, {0x010203, 0x040506}))), "010203 040506");
        QCOMPARE(colorsIn(bmp({1, 1}, 16, 6, little(4, {0xf00, 0xf0, 0xf, 0xf000}), little(4, {0x123}))), "112233");
        QCOMPARE(colorsIn(bmp({1, 1}, 16, 6, little(4, {0xf00, 0xf0, 0xf, 0xf000}), little(4, {0x4123}))), "11223344");
        // A run of two colours in turn, a jump to the next row, and three pixels as they are.
        const std::string runs = octets({2, 0x12, 0, 2, 0, 1, 0, 3, 0x21, 0x20, 0, 1});
        QCOMPARE(colorsIn(bmp({5, 2}, 4, 2, little(4, {0, 1, 2}), runs)).remove("00000"), "0 0 2 1 2 1 2 0 0 0");
        QCONTAINS(refusalOf(bmp({1, 1}, 0, 5, "", "")), "save it as PNG");
    }

    void turnsAJpegAsItsCameraSays() { QCOMPARE(readImage(fixture("exif-rotated.jpg")).first()->size(), Int2(8, 16)); }

    void findsTheOrientationAfterAnyNumberOfOtherSegments() {
        const std::string others = QByteArray("\xff\xe1\0\2", 4).repeated(500'000).toStdString();
        QCOMPARE(readImage(fixture("exif-rotated.jpg").insert(2, others)).first()->size(), Int2(8, 16));
    }

    void aJpegKeepsThePictureThatQtGave() {
        NEEDS_LINUX("ImageMagick");
        for (const std::string& path : referenceFiles)
            if (path.ends_with("-1.jpg"))
                QCOMPARE(unequalPixels(*readImage(bytesOfFile(path)).first(), fromQImage(QImage(qt(path)))), 0);
    }

    void takesTheWhiteOutOfAPhotoshopFile() {
        // (255, 85, 0) at a fifth of its strength, over white.
        const std::string matted = octets({255, 221, 204, 51});
        QCOMPARE(colorsIn(psd({}, matted)), "ff550033");
        QCOMPARE(colorsIn(psd({.depth = 16}, big(2, {0xffff, 0xdddd, 0xcccc, 0x3333}))), "ff550033");
        QCOMPARE(colorsIn(psd({.channels = 2, .mode = 1}, octets({221, 51}))), "55555533");
        QCOMPARE(colorsIn(psd({}, octets({255, 85, 0, 51}))), "ff550033");
        QCOMPARE(colorsIn(psd({.layers = 1}, matted)), "ffddcc");
        QCONTAINS(readImage(psd({.layers = 1}, matted)).warnings.at(0), "saved selection");
        const Psd indexed{.size = {2, 1},
                          .channels = 1,
                          .mode = 2,
                          .table = octets({1}) + zeros(255) + octets({2}) + zeros(255) + octets({3}) + zeros(255),
                          .resources = psdResource(1047, big(2, {1}))};
        QCOMPARE(colorsIn(psd(indexed, octets({0, 1}))), "010203 -");
    }

    void saysWhatToChangeInAPhotoshopOrKritaFile() {
        QCONTAINS(refusalOf(psd({.mode = 4}, zeros(4))), "CMYK mode is not supported; change it to RGB");
        QCONTAINS(refusalOf(psd({.depth = 32}, zeros(16))), "32 bits");
        QCONTAINS(refusalOf(psd({.resources = psdResource(1057, big(4, {1}) + zeros(2))}, zeros(4))),
                  "Maximize Compatibility");
        QCONTAINS(refusalOf(zip("mimetype", "application/x-krita")), "no flattened picture");
        std::string altered = zip("mergedimage.png", pngBytes(Image({1, 1}, white)));
        QCOMPARE(colorsIn(altered), "ffffff");
        ++altered[altered.find("IEND")];
        QCONTAINS(refusalOf(altered), "damaged");
    }

    void namesAFormatThatItDoesNotRead() {
        // Qt has no name for those that go by "this file cannot".
        const std::vector<std::pair<std::string, std::string>> files{
            {"(GIMP image)", "gimp xcf v011"},
            {"this file cannot", "CSFCHUNK"},
            {"(Zip archive)", zip("Document.archive", "")},
            {"this file cannot", "PDN3"},
            {"(Zip archive)", zip("mimetype", "application/x-pixelorama")},
            {"AVIF", big(4, {28}) + "ftypavif"},
            {"HEIF", big(4, {24}) + "ftypheic"},
            {"JPEG XL", big(4, {12}) + "JXL \r\n\x87\n"},
            {"EXR", "v/1\1"},
            {"DirectDraw", "DDS |"},
            {"PDF", "%PDF-1.7"},
            {"MPEG-4", big(4, {32}) + "ftypisom"},
            {"WebM", big(4, {0x1a45dfa3}) + "\x9f\x42\x82\x84webm"}};
        const Folder folder;
        for (const auto& [name, start] : files) {
            const Run run = shotglass({"import", folder.write("art", start + zeros(99)), "-o", folder.path("a.json")});
            QCOMPARE(run.status, 1);
            QCONTAINS(run.err, "; save a picture as PNG");
            QVERIFY2(qt(run.err).contains(qt(name), Qt::CaseInsensitive), run.err.c_str());
            QCONTAINS(refusalOf(start + zeros(99)), "cannot be read as an image; save it as PNG");
        }
        QCONTAINS(refusalOf("hello"), "cannot be read as an image");
        QCONTAINS(refusalOf("<?xml version='1.0'?><notes/>"), "(XML document) cannot be read as an image");
        QCONTAINS(refusalOf(pngBytes(Image({1, 1}, white)).erase(4, 1)), "copied as text");
    }

    void onlyQtReadsTheOtherFormats() {
        NEEDS_LINUX("Qt's plug-ins for them");
        const Image red({3, 2}, Color::hex(0xff0000));
        for (const char* format : {"WebP", "TIFF"}) {
            QBuffer buffer;
            QVERIFY(toQImage(red).save(&buffer, format, 100));
            const std::string bytes = buffer.data().toStdString();
            QCOMPARE(unequalPixels(*QtHost().decodeImage(bytes).first(), red), 0);
            QCONTAINS(errorOf([&] { readImage(bytes); }), "save it as PNG, GIF, JPEG");
            QVERIFY(!refusalOf(bytes.substr(0, bytes.size() / 2)).empty());
        }
    }

    void warnsOfTheOtherPagesOfATiff() {
        NEEDS_LINUX("ImageMagick");
        const Folder folder;
        QVERIFY(QDir().mkpath(qt(folder.path())));
        QSUCCEEDS(runProgram("convert", {"xc:red", "xc:blue", folder.path("a.tiff")}));
        const Picture picture = QtHost().decodeImage(folder.read("a.tiff"));
        QCOMPARE(codesOf(picture.first()->pixels), "ff0000");
        QCOMPARE(picture.warnings.size(), 1U);
        QCONTAINS(picture.warnings[0], "first of its 2 pictures");
    }

    void aColourTableIsNotTakenForATga() {
        std::string table = tga({300, 300}, 2, 24, 0, "");
        table.resize(768);
        QVERIFY(!hasImageSignature(table));
    }

    void refusesWhatIsPastTheLimitsBeforeUsingMemory() {
        const Int2 wide(8193, 8192);
        std::string jpeg = fixture("exif-rotated.jpg");
        jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, big(2, {60'000, 60'000}));
        const std::string side = "limit of 8192 pixels a side";
        const std::string inAll = "limit of 67108864 pixels in all";
        const std::vector<std::pair<std::string, std::string>> files{
            {tga(wide, 10, 32, 8, zeros(99)), side},
            {bmp(wide, 8, 1, zeros(4), octets({0, 1})), side},
            {bmp({1, INT_MIN}, 24, 0, "", ""), side},
            {jpeg, side},
            {psd({.size = wide}, ""), side},
            {zip("mergedimage.png", pngHeader(wide)), side},
            {gif(wide, 1), side},
            {gif(Int2(8192), 2), inAll},
            {gif(Int2(1), 4097), "limit of 4096"},
            {pngHeader(Int2(8192)) + pngChunk("acTL", big(4, {2, 0})), inAll},
            {pngHeader(Int2(1)) + pngChunk("acTL", big(4, {4097, 0})), "limit of 4096"},
            {tga(Int2(8192), 10, 32, 8, zeros(99)), "ends too early"},
            {bmp(Int2(8192), 24, 0, "", zeros(99)), "ends too early"},
            {psd({.size = Int2(8192)}, zeros(99)), "ends too early"}};
        NEEDS_LINUX("ulimit");
        const Folder folder;
        for (const auto& [bytes, message] : files) {
#ifdef SHOTGLASS_SANITIZE
            const std::string cap = "unlimited"; // ASan reserves terabytes.
#else
            const std::string cap = "250000"; // Less than one of these pictures takes.
#endif
            const Run run = runProgram("sh", {"-c", "ulimit -v $0 && exec \"$@\"", cap, programPath(), "import",
                                              folder.write("art", bytes), "-o", folder.path("a.json")});
            QCOMPARE(run.status, 1);
            QCONTAINS(run.err, message);
        }
    }
};

SHOTGLASS_SUITE(ImageFormatsTest)

} // namespace shotglass::test

#include "image_formats_test.moc"
