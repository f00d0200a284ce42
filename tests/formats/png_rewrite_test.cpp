#include "core/authoring/png_rewrite.h"
#include "core/formats/image_file.h"
#include "tests/formats/png_chunk.h"

namespace shotglass::test {

/// Painted pixels go back into a PNG of the kind that they came from.
class PngRewriteTest : public QObject {
    Q_OBJECT

    static constexpr Color red = Color::hex(0xff0000);
    static constexpr Color grey = Color::hex(0x555555);

    /// One row high.
    static std::string png(int width, int depth, int type, const std::string& before, const std::string& row,
                           const std::string& after = "") {
        return "\x89PNG\r\n\x1a\n" + pngChunk("IHDR", big(4, {width, 1}) + octets({depth, type, 0, 0, 0})) + before +
               pngChunk("IDAT", deflated(zeros(1) + row)) + after + pngChunk("IEND", "");
    }
    /// The depth, the colour type and the methods.
    static std::string formOf(const std::string& file) { return file.substr(24, 5); }
    static Image painted(const std::string& file, int x, Color color) {
        Image image = *readImage(file).first();
        image.at(x, 0) = color;
        return image;
    }
    static QImage readByQt(const std::string& file) { return QImage::fromData(QByteArray::fromStdString(file)); }

private Q_SLOTS:
    void anIndexedFileKeepsItsPaletteItsIndicesAndItsOtherChunks() {
        const std::string colors = octets({255, 0, 255, 9, 9, 9, 255, 0, 0, 9, 9, 9, 1, 2, 3});
        const std::string before = pngChunk("gAMA", big(4, {45455})) + pngChunk("PLTE", colors) +
                                   pngChunk("tRNS", zeros(1)) + pngChunk("grAb", big(4, {3, 4}));
        const std::string after = pngChunk("tEXt", "Author" + zeros(1) + "Me");
        const std::string file = png(4, 4, 3, before, octets({0x13, 0x31}), after) + "tail";
        const std::string saved = rewrittenPng(file, painted(file, 0, red)).value();
        QVERIFY(saved.starts_with(file.substr(0, 33) + before));
        QVERIFY(saved.ends_with(after + pngChunk("IEND", "") + "tail"));
        const QImage read = readByQt(saved);
        QCOMPARE((QList{read.pixelIndex(0, 0), read.pixelIndex(1, 0), read.pixelIndex(2, 0), read.pixelIndex(3, 0)}),
                 (QList{2, 3, 3, 1}));
        QCOMPARE(colorInPng(file, *readImage(file).first(), {}), Color::hex(0xff00ff, 0));
    }

    void aPaletteGainsColoursWhileItHasRoom() {
        const std::string colors = octets({1, 1, 1, 2, 2, 2, 3, 3, 3});
        const std::string file = png(4, 2, 3, pngChunk("PLTE", colors), octets({0x11}));
        const Image erased = painted(file, 1, colorInPng(file, *readImage(file).first(), {}).value());
        const std::string saved = rewrittenPng(file, erased).value();
        QCOMPARE(formOf(saved), formOf(file));
        QCONTAINS(saved, pngChunk("PLTE", colors + zeros(3)) + pngChunk("tRNS", octets({255, 255, 255, 0})));
        QVERIFY(fromQImage(readByQt(saved)) == erased);
        QVERIFY(colorInPng(file, erased, {}) && colorInPng(file, erased, Color::hex(0x030303)));
        QVERIFY(!colorInPng(file, erased, red) && !colorInPng(saved, erased, red));
        QVERIFY(!rewrittenPng(saved, painted(saved, 0, red)));
    }

    void greyStaysGreyAndAlphaComesOnlyWhenNeeded() {
        const auto formAfter = [](const std::string& file, Color color) -> std::string {
            const std::optional<Color> held = colorInPng(file, *readImage(file).first(), color);
            if (!held)
                return "no room";
            const Image image = painted(file, 0, *held);
            const std::string saved = rewrittenPng(file, image).value();
            return *readImage(saved).first() == image ? formOf(saved).substr(0, 2) : "other pixels";
        };
        const std::string twoBits = png(4, 2, 0, "", octets({0xe4}));
        QCOMPARE(formAfter(twoBits, grey), octets({2, 0}));
        for (const Color color : {red, Color::hex(0x565656), Color{}})
            QCOMPARE(formAfter(twoBits, color), "no room");
        const std::string eightBits = png(2, 8, 0, pngChunk("sBIT", "\5"), "ab");
        QCOMPARE(formAfter(eightBits, grey), octets({8, 0}));
        QCOMPARE(formAfter(eightBits, {}), octets({8, 4}));
        QCOMPARE(formAfter(eightBits, red), "no room");
        const std::string keyed = png(2, 8, 2, pngChunk("tRNS", big(2, {255, 0, 0})), octets({1, 2, 3, 255, 0, 0}));
        QCOMPARE(formAfter(keyed, {}), octets({8, 2}));
        QCOMPARE(formAfter(keyed, grey), octets({8, 2}));
        QCOMPARE(formAfter(keyed, red), octets({8, 6}));
    }

    void aFileWithAProgramsOwnLayersIsNotRewritten() {
        const std::string layered = png(1, 8, 0, pngChunk("mkTS", "layers"), "a");
        QVERIFY(!readImage(layered).rewritable);
        QVERIFY(!rewrittenPng(layered, Image(Int2(1), grey)));
        QVERIFY(!rewrittenPng("", Image(Int2(1), grey)));
    }

    void everySampleKeepsItsForm() {
        NEEDS_SHARED();
        int checked = 0;
        for (const char* folder : {"png", "sprites"})
            for (const std::string& path : sharedFiles(folder)) {
                const std::string file = bytesOfFile(path);
                const Picture picture = readImage(file);
                QVERIFY2(picture.rewritable == (file[24] <= 8), path.c_str());
                if (!picture.rewritable)
                    continue;
                Image turned = *picture.first();
                std::ranges::reverse(turned.pixels);
                const std::string saved = rewrittenPng(file, turned).value();
                QVERIFY2(*readImage(saved).first() == turned, path.c_str());
                QCOMPARE(saved.substr(0, saved.find("IDAT") - 4), file.substr(0, file.find("IDAT") - 4));
                ++checked;
            }
        QVERIFY(checked > 30);
    }
};

SHOTGLASS_SUITE(PngRewriteTest)

} // namespace shotglass::test

#include "png_rewrite_test.moc"
