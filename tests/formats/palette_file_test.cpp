#include "app/project/import.h"
#include "core/authoring/importers/palette_file.h"
#include "tests/formats/file_bytes.h"
#include <QStringEncoder>

#include <bit>

namespace shotglass::test {

class PaletteFileTest : public QObject {
    Q_OBJECT

    static QString read(const std::string& bytes) { return codesOf(readPaletteFile(bytes).colors); }
    static std::string refusal(const std::string& bytes) {
        return errorOf([&] { readPaletteFile(bytes); });
    }
    static std::string swatch(const std::string& model, std::initializer_list<float> values) {
        std::string block = big(2, {2, 'x', 0}) + model;
        for (const float value : values)
            block += big(4, {std::bit_cast<std::uint32_t>(value)});
        block += big(2, {2});
        return big(2, {1}) + big(4, {std::ssize(block)}) + block;
    }
    static std::string swatches(int count, const std::string& blocks) {
        return "ASEF" + big(2, {1, 0}) + big(4, {count}) + blocks;
    }

private Q_SLOTS:
    void samplesGiveTheirExpectedColours() {
        NEEDS_SHARED();
        QtHost host;
        Loader loader(host);
        int checked = 0;
        for (const std::string& file : sharedFiles("palettes")) {
            if (file.ends_with(".expected"))
                continue;
            const Imported imported = importFile(loader, file, "palette", "out.json").front();
            std::string lines;
            for (const Value& color : imported.document["colors"].items())
                lines += color.text().substr(1) + '\n';
            QVERIFY2(lines == bytesOfFile(file + ".expected") && imported.warnings.empty(), file.c_str());
            ++checked;
        }
        QVERIFY(checked >= 27);
    }

    void textFormatsReadAlikeHoweverTheyAreSaved() {
        for (const QString& clean :
             QStringList{"GIMP Palette\nName: Caf\u00e9 1\nColumns: 2\n#\n255 128 0 Orange 2\n  1   2   3\n255 128 0\n",
                         "JASC-PAL\n0100\n3\n255 128 0\n1 2 3\n255 128 0\n", "ff8000\n010203\nff8000\n",
                         "; paint.net Palette File\nFFff8000\nFF010203\nFFff8000\n"}) {
            const auto with = [&](const char* from, const char* to) { return utf8(QString(clean).replace(from, to)); };
            const auto encoded = [&](QStringConverter::Encoding encoding) {
                return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(clean)).toStdString();
            };
            for (const std::string& text :
                 {utf8(clean), utf8(clean.trimmed()), utf8(clean.toUpper()), utf8(clean.toLower()), with("\n", "\r\n"),
                  with("\n", "\r"), with("\n", " \n\n\t"), with("\n", "\n# a note\n"), with(" ", "\t"),
                  with(" ", "\u00a0"), encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
                  encoded(QStringConverter::Utf16BE), utf8(clean) + "\x1a"})
                QVERIFY2(read(text) == "ff8000 010203 ff8000", text.c_str());
        }
    }

    void readsAlphaInEachFormatsOrder() {
        QCOMPARE(read("GIMP Palette\nChannels: RGBA\n1 2 3 4 name\n"), "01020304");
        QCOMPARE(read("GIMP Palette\n1 2 3 4\n"), "010203");
        QCOMPARE(read("JASC-PAL\n0100\n1\n1 2 3 4\n"), "01020304");
        QCOMPARE(read("01020304\n"), "01020304");
        QCOMPARE(read("; Paint.NET\n01020304\n"), "02030401");
    }

    void saysWhenItGuessesThatAlphaComesFirst() {
        const PaletteFile palette = readPaletteFile("FF102030\nFF405060\n");
        QCOMPARE(codesOf(palette.colors), "102030 405060");
        QCONTAINS(palette.warnings.at(0), "aarrggbb");
        QCOMPARE(read("#FF102030\n#FF405060\n"), "ff102030 ff405060");
        QCOMPARE(read("; mine\n102030ff\n"), "102030");
    }

    void readsRiffPastOtherChunks() {
        QCOMPARE(read("RIFF" + little(4, {36}) + "PAL note" + little(4, {3}) + "abc " + "data" + little(4, {12}) +
                      little(2, {0x300, 2}) + octets({1, 2, 3, 0, 250, 251, 252, 4})),
                 "010203 fafbfc");
    }

    void readsEachAdobeColourModel() {
        // The L*a*b* values are those published for sRGB's red and for mid grey, under D50.
        const PaletteFile palette = readPaletteFile(swatches(
            7, big(2, {0xc001}) + big(4, {2}) + zeros(2) + swatch("RGB ", {1, 0.2F, 0}) + swatch("Gray", {0.4F}) +
                   swatch("LAB ", {0.5429F, 80.81F, 69.89F}) + swatch("LAB ", {0.5F, 0, 0}) +
                   swatch("CMYK", {1, 0, 0.5F, 0.2F}) + big(2, {0xc002}) + zeros(4)));
        QCOMPARE(codesOf(palette.colors), "ff3300 666666 ff0000 777777 00cc66");
        QCONTAINS(palette.warnings.at(0), "CMYK");
        QCONTAINS(refusal(swatches(1, swatch("HSB ", {0, 0, 0}))), "\"hsb \" is not supported");
        QCONTAINS(refusal(swatches(1, swatch("Gray", {NAN}))), "not a number");
        QCONTAINS(refusal(swatches(2, swatch("Gray", {0}))), "ends too early");
    }

    void tellsAColourTableFromTextOfItsSize() {
        // The first colour looks like the start of UTF-16.
        const std::string table = octets({255, 254, 3, 4, 5, 6}) + zeros(762);
        QCOMPARE(readPaletteFile(table).colors.size(), 256U);
        QCOMPARE(read(table + big(2, {2, 0})), "fffe03 040506");
        QCOMPARE(readPaletteFile(utf8(QString("102030\r\n").repeated(96))).colors,
                 std::vector(96, Color::hex(0x102030)));
        QCOMPARE(readPaletteFile("AAAAAA\n" + zeros(761)).colors.size(), 256U);
        QVERIFY(!isPaletteFile(std::string(768, 'x')));
        std::string png = pngBytes(Image(Int2(1), white));
        png.resize(768);
        QVERIFY(!isPaletteFile(png));
    }

    void readsTheFilesThatWereOnceRefused() {
        const auto fixture = [](const std::string& name) {
            return bytesOfFile(sourcePath("tests/fixtures/palettes/" + name));
        };
        QCOMPARE(read(fixture("long-block.ase")), "ff0000");
        QCOMPARE(read(fixture("named.hex")), "ff0000 00ff00");
        QCOMPARE(read(fixture("one-colour.aco")), "ff0000");
    }

    void aSwatchsContentCountsForMoreThanItsLength() {
        const std::string red = swatch("RGB ", {1, 0, 0});
        const std::string grey = swatch("Gray", {0.4F});
        const auto declaring = [&](int length) { return std::string(red).replace(2, 4, big(4, {length})); };
        for (const int length : {0, 20, 24, 30, 44, 9999})
            QCOMPARE(read(swatches(3, declaring(length) + grey + declaring(length))), "ff0000 666666 ff0000");
        QCOMPARE(read(swatches(2, declaring(29) + "extra" + grey)), "ff0000 666666");
        QCOMPARE(read(swatches(2, declaring(22).substr(0, 28) + grey)), "ff0000 666666");
        QCONTAINS(refusal(swatches(1, red.substr(0, 26))), "ends too early");
    }

    void readsEachPhotoshopColourSpace() {
        // L*a*b* is that of sRGB's blue under D50. CMYK counts down from no ink, and grey counts ink.
        const std::vector<std::string> records{
            big(2, {0, 0xffff, 0x3333, 0x0100, 0}), big(2, {1, 0x5555, 0x9999, 0xffff, 0}),
            big(2, {7, 2957, 6830, -11203, 0}),     big(2, {2, 0, 0xffff, 0x8000, 0xcccc}),
            big(2, {9, 10000, 0, 5000, 2000}),      big(2, {8, 2000, 0, 0, 0}),
            big(2, {3, 0x3138, 0x3520, 0x4300, 0})};
        std::string first = big(2, {1, 7});
        std::string second = big(2, {2, 7});
        for (const std::string& record : records) {
            first += record;
            second += record + big(2, {0, 2, 0x416, 0});
        }
        for (const std::string& bytes : {first, second, first + second, first + second + "8BIMphry", first + "more"}) {
            const PaletteFile palette = readPaletteFile(bytes);
            QCOMPARE(codesOf(palette.colors), "ff3301 66ff66 0000ff 00cc66 00cc66 cccccc");
            QCONTAINS(palette.warnings.at(0), "colour book, such as Pantone's, were left out (1)");
            QCONTAINS(palette.warnings.at(1), "CMYK and grey swatches (3)");
        }
        QCONTAINS(refusal(big(2, {1, 1}) + records.back()), "colour book");
        QCONTAINS(refusal(first.substr(0, 30)), "ends too early");
        QCONTAINS(refusal(big(2, {1, 4097}) + zeros(40970)), "limit of 4096");
    }

    void readsRealPhotoshopSwatches() {
        NEEDS_SHARED();
        QCOMPARE(read(bytesOfFile(sharedPath("data/photoshop/Zeldman-v1.aco"))),
                 "553300 aabb88 cccc99 ccddaa ddddbb eeeedd");
        QCOMPARE(read(bytesOfFile(sharedPath("data/photoshop/arne-v20-16.aco"))),
                 "000000 9d9d9d ffffff be2633 e06f8b 493c2b a46422 eb8931 f7e26b 2f484e 44891a a3ce27 1b2632 005784 "
                 "31a2f2 b2dcef");
    }

    void readsAColourTableWithMoreAfterIt() {
        const std::string table = octets({200, 1, 2, 3, 4, 5}) + zeros(762);
        for (const std::string& after : {big(2, {2}), big(2, {2, -1}) + "8BIM and more", big(2, {2, 0}) + zeros(252)}) {
            QCOMPARE(read(table + after), "c80102 030405");
            QCONTAINS(readPaletteFile(table + after).warnings.at(0), "longer than one");
        }
        QCOMPARE(readPaletteFile(table + "\n").colors.size(), 256U);
    }

    void readsBareTablesOfOtherLengths() {
        const auto imported = [](const std::string& name, const std::string& bytes) {
            const Folder folder;
            const Run run = shotglass({"import", folder.write(name, bytes), "-o", folder.path("p.json")});
            return run.status == 0 ? folder.json("p.json")["colors"].items() : Value::Array();
        };
        const std::string longTable = bytesOfFile(sourcePath("tests/fixtures/faults/files/long.act"));
        const std::string nes = bytesOfFile(sourcePath("tests/fixtures/faults/files/nes-64.pal"));
        QCOMPARE(imported("long.act", longTable).size(), 256U);
        QCOMPARE(imported("LONG.ACT", longTable.substr(0, 800)).back().text(), "#f92b5d");
        QCOMPARE(imported("nes", nes).size(), 64U);
        QCOMPARE(imported("nes-64.pal", nes).front().text(), "#00478e");
        QCOMPARE(imported("ega.pal", nes.substr(0, 48)).size(), 16U);
        QCOMPARE(imported("emphasis", longTable.substr(0, 768) + longTable.substr(0, 768)).size(), 512U);
        QVERIFY(imported("noise.bin", longTable).empty());
        QVERIFY(imported("cut.act", longTable.substr(0, 300)).empty());
        QVERIFY(imported("notes.pal", std::string(192, 'x')).empty());
        QVERIFY(imported("notes", std::string(190, 'x') + "é").empty());
    }

    void aTableMayBeginLikeAnotherFormat() {
        using namespace std::string_literals;
        for (const std::string& start : {"BMF\3"s, "BM" + zeros(12) + "(", "II*\0"s, "MM\0*"s, "ASEF\1"s,
                                         "\xff\xd8\xff"s, "rgb(\1"s, "<font"s, "abcd\xe0\xa5"s, "{\1"s, "#abc\n\1"s}) {
            const Folder folder;
            const char filler = start.ends_with('\1') ? '\x80' : '\0';
            const std::string file = folder.write("table", start + std::string(768 - start.size(), filler));
            QtHost host;
            Loader loader(host);
            QVERIFY2(importableKinds(loader, file) == std::vector<std::string>{"palette"}, start.c_str());
            QCOMPARE(importFile(loader, file, "palette", "p.json").front().document["colors"].items().size(), 256U);
        }
    }

    void leavesImagesWithNoSignatureAlone() {
        const std::string size = little(2, {16, 16});
        QVERIFY(!isPaletteFile(octets({0, 0, 2}) + zeros(9) + size + octets({32, 8}) + zeros(1024)));
        QVERIFY(!isPaletteFile(octets({0, 1, 1, 0, 0, 0, 1, 24}) + zeros(4) + size + octets({8, 0}) + zeros(1024)));
        QVERIFY(!isPaletteFile(big(2, {474, 1, 3, 16, 16, 3}) + zeros(1268)));
        QVERIFY(!isPaletteFile(octets({10, 5, 1, 8}) + zeros(1200)));
        QVERIFY(!isPaletteFile("P6 16 17 255\n" + zeros(816)));
        QVERIFY(!isPaletteFile("#define a_width 8\n#define a_height 1\nstatic char a_bits[] = {0x0f};"));
        QVERIFY(!isPaletteFile("<svg><rect color=\"#ff0000\"/></svg>"));
        QVERIFY(!isPaletteFile("/* XPM */\nstatic char* a[] = {\n\"1 1 1 1\",\n\"x c #ff0000\",\n\"x\"};"));
    }

    void scalesAVgaPalette() {
        const std::string table = octets({63, 42, 21, 0, 1, 62}) + zeros(762);
        QVERIFY(read(table).startsWith("ffaa55 0004fb 000000"));
        QCONTAINS(readPaletteFile(table).warnings.at(0), "VGA");
        QCOMPARE(read(table + big(2, {1, -1})), "3f2a15");
        QVERIFY(read(octets({64, 42, 21}) + zeros(765)).startsWith("402a15"));
    }

    void passesOverNamesButNotMistypedCodes() {
        for (const char* text : {"ff0000\tDark Red 2\n00ff00 Gr\u00fcn\n", "#ff0000,red\n#00ff00,\"green 500\"",
                                 "#f00 faded red, #0f0 coffee", "ff0000 red (warm)\n00ff00 green"})
            QCOMPARE(read(text), "ff0000 00ff00");
        for (const std::string typo : {"#00ff0", "00ff0g", "00ff0", "0f0", "fffff", "0x12"})
            QCONTAINS(refusal("ff0000 " + typo), "1:8: \"" + typo + "\" is not a hex colour");
        QCONTAINS(readPaletteFile("#ff0000 red\n#00ff00 facade").warnings.at(0), "\"facade\" was read as a colour");
    }

    void saysHowToSaveTheFormatsThatItDoesNotRead() {
        const auto asLongAsATable = [](std::string bytes) { return bytes.append(768 - bytes.size(), '\0'); };
        const std::string zip = "PK\3\4" + zeros(26);
        const Folder folder;
        QtHost host;
        Loader loader(host);
        for (const std::string& bytes : std::vector<std::string>{
                 asLongAsATable(zip + "mimetypeapplication/x-krita-palette"), asLongAsATable(zip + "Swatches.json"),
                 asLongAsATable("8BCB"), asLongAsATable("SLCC"), asLongAsATable("bplist00"),
                 little(4, {776}) + little(2, {0xb123, 0}) + zeros(768),
                 bytesOfFile(sourcePath("tests/fixtures/palettes/xml-palette.xml")),
                 "\xef\xbb\xbf<SCRIBUSCOLORS>\r\n<COLOR RGB=\"#ff0000\"/>",
                 "{\"name\": \"x\", \"author\": \"y\", \"colors\": [\"ff0000\"]}", ":root {\n  --red: #ff0000;\n}",
                 "255 0 0\n0 255 0\n"})
            QCONTAINS(errorOf([&] { importFile(loader, folder.write("colours", bytes), "palette", "p.json"); }),
                      ".gpl");
        QVERIFY(!isPaletteFile(zip + "mimetypeapplication/x-krita" + zip + "maindoc.xml"));
    }

    void readsPastedCodes() {
        for (const char* text :
             {"#ff8800 #0A0b0c", "ff8800,0a0b0c", "ff8800; 0a0b0c;", "ff8800 ; 0a0b0c", "['#f80', \"#0a0b0c\"]",
              "0xFF8800\t0x0A0B0C", "ff8800-0a0b0c", "#ff8800#0a0b0c", "ff8800 // warm\r\n0a0b0c ; dark"})
            QCOMPARE(codesOf(readHexCodes(text)), "ff8800 0a0b0c");
        QCONTAINS(errorOf([] { readHexCodes(" \n"); }), "no colours");
        QCONTAINS(errorOf([] { readHexCodes("255 128 000"); }), "\"255\" is not a hex colour");
    }

    void namesTheLineAndCause() {
        QCONTAINS(refusal("GIMP Palette\r\n\r\n1 256 3\r\n"), "3:3: \"256\" is not a level of green");
        QCONTAINS(refusal("GIMP Palette\n1,2,3\n"), "2:1: \"1,2,3\" is not a colour");
        QCONTAINS(refusal("GIMP Palette\nChannels: CMYK\n"), "2:1: the channels \"cmyk\" are not supported");
        QCONTAINS(refusal("GIMP Palette\n"), "no colours");
        QCONTAINS(refusal("JASC-PAL\n0100\n2\n1 2 3\n"), "3:1: the file declares 2 colours but lists 1");
        QCONTAINS(refusal("#102030\n#10203g\n"), "2:1: \"#10203g\" is not a hex colour");
        QCONTAINS(refusal("My colours\n102030\n"), "1:1: \"My\" is not a hex colour");
    }

    void stopsAtTheLimitOfColours() {
        QCOMPARE(readPaletteFile(utf8(QString("102030\n").repeated(4096))).colors.size(), 4096U);
        QCONTAINS(refusal(utf8(QString("102030\n").repeated(4097))), "limit of 4096");
        QCONTAINS(refusal("JASC-PAL\n0100\n2000000000\n"), "limit; expected a whole number from 0 to 4096");
        QCONTAINS(refusal("GIMP Palette\n" + std::string(8 << 20, ' ')), "limit of 8 MiB");
        QCONTAINS(refusal("GIMP Palette\n" + utf8(QString("#\n").repeated(100'000))), "limit of 100000");
        Image many({4097, 1});
        for (int x = 0; x < many.width; ++x)
            many.at(x, 0) = Color::hex(x);
        QCONTAINS(errorOf([&] { colorsOfPicture(Picture::still(many)); }), "limit of 4096");
    }

    void takesAnImagesColoursInOrderOfAppearance() {
        Image image({2, 3});
        image.pixels = {white, {9, 9, 9, 0}, black, white, {1, 2, 3, 4}, black};
        QCOMPARE(codesOf(colorsOfPicture(Picture::still(image))), "ffffff 000000 01020304");
    }

    void writesWhatOtherProgramsRead() {
        const std::vector<Color> colors{Color::hex(0xff0a00), Color::hex(0x010203, 128)};
        QCOMPARE(qt(writeGpl({colors[0]}, "Two\nlines")), "GIMP Palette\nName: Two lines\n#\n255  10   0\tff0a00\n");
        QCOMPARE(qt(writeHex(colors)), "ff0a00\n01020380\n");
        QCOMPARE(read(writeGpl(colors, "")), "ff0a00 01020380");
        QCOMPARE(read(writeHex({Color::hex(0xff0000, 128)})), "ff000080");
    }
};

SHOTGLASS_SUITE(PaletteFileTest)

} // namespace shotglass::test

#include "palette_file_test.moc"
