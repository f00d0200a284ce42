#include "core/authoring/sheets/bmfont_file.h"
#include "core/authoring/sheets/proposal.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"
#include "core/sprite/sprite.h"
#include "tests/formats/file_bytes.h"
#include <QDirIterator>
#include <QStringEncoder>

namespace shotglass::test {

/// Fonts as other programs write them.
class FontFileTest : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name) { return sourcePath("tests/fixtures/faults/files/" + name); }
    /// A folder with the pages that the fixtures name.
    struct Studio : Folder {
        Studio() {
            for (const std::string page : {"blocks.png", "blocks-2.png", "soft-grey.png"})
                write(page, bytesOfFile(fixture(page)));
            write("sheet.png", Image(Int2(4), Color::hex(0xffffff, 200)));
        }
        /// Throws what the command says, if it says anything.
        std::shared_ptr<const Font> imported(const std::string& bytes) const {
            const Run run = shotglass({"import", write("a.fnt", bytes), "-o", path("a.json"), "--force"});
            if (run.status != 0 || run.err.find("warning") != std::string::npos)
                throw Error(run.err);
            return load(path("a.json"))->as<Font>();
        }
    };
    static QString placesOf(const Font& font, const std::string& text) {
        QStringList places;
        for (const Font::Placed& placed : font.layOut(text))
            places << QString::number(placed.at.x);
        return places.join(' ');
    }
    static std::string replaced(const std::string& text, const QString& before, const QString& after) {
        return utf8(qt(text).replace(before, after));
    }

private Q_SLOTS:
    void aBlankGlyphKeepsItsAdvanceWhateverItsOffset() {
        const std::string text = bytesOfFile(fixture("blank-space-offset.fnt"));
        const auto font = Studio().imported(text + "char id=160 x=-1 y=0 width=0 height=9 xoffset=-999 xadvance=11\n");
        QCOMPARE(font->characters, " AI\u00a0");
        QCOMPARE(font->grid.y, 8);
        QCOMPARE(placesOf(*font, "A I\u00a0A"), "0 6 12 18 29");
        QCOMPARE(font->mesh(" \u00a0").cells.size(), 0U);
        QCOMPARE(Studio().imported(text)->glyphs.size(), 3U);
    }

    void numbersMayTouchTheNextName() {
        const std::string text = bytesOfFile(fixture("glued-id.fnt"));
        for (const std::string& bytes : {text, replaced(replaced(text, " y", "y"), "xoffset=0 ", "xoffset=-0")}) {
            const auto font = Studio().imported(bytes);
            QCOMPARE(font->characters, "AI");
            QCOMPARE(font->glyph("I")->corner, Int2(8, 0));
            QCOMPARE(font->glyph("A")->size, Int2(5, 7));
        }
    }

    void eachGlyphComesFromItsOwnPage() {
        const Studio studio;
        const std::string text = bytesOfFile(fixture("two-pages.fnt"));
        studio.write("blocks-2.png", Image({12, 9}, Color::hex(0x00ff00, 128)));
        const std::string binary = "BMF\3\2" + little(4, {15}) + little(2, {8, 7, 16, 8, 2}) + zeros(5) + "\3" +
                                   little(4, {24}) + "blocks.png" + zeros(1) + "blocks-2.png" + zeros(1) + "\4" +
                                   little(4, {40, 65}) + little(2, {0, 0, 5, 7, 0, 0, 6, 0x0f00}) + little(4, {73}) +
                                   little(2, {8, 0, 1, 7, 0, 0, 6, 0x0f01});
        const std::string renumbered = replaced(replaced(text, "id=0", "id=7"), "page=0", "page=7");
        for (const std::string& bytes : {text, binary, renumbered + "page id=2 file=\"unused.png\"\n"}) {
            const auto font = studio.imported(bytes);
            QCOMPARE(font->characters, "AI");
            QCOMPARE(font->glyph("A")->image.at(0, 0), white);
            QCOMPARE(font->glyph("I")->image.at(0, 6), Color::hex(0x00ff00, 128));
        }
        studio.write("a.png", Image(Int2(16), white));
        QCONTAINS(errorOf([&] { studio.imported(replaced(text, "blocks-2", "lost")); }), "lost.png, is not beside it");
        QCONTAINS(errorOf([&] { studio.imported(replaced(text, "page=1", "page=2")); }), "7:1: a glyph lies on a page");
        QCONTAINS(errorOf([] { presetOf("font", "'glyphs': [{'size': [1, 1], 'page': 1}]"); }), "no such page");
    }

    void aPackHoldsTheGlyphsOfEveryPageAndNothingElseOfIt() {
        const Studio studio;
        studio.write("blocks-2.png", Image({12, 9}, Color::hex(0x00ff00, 128)));
        const auto font = studio.imported(bytesOfFile(fixture("two-pages.fnt")));
        const std::string arena = studio.preset("arena.json", "arena", "'look': {'font': 'a.json'}");
        QSUCCEEDS(shotglass({"export", arena, "--to", "pack", "-o", studio.path("pack")}));
        QDirIterator copies(qt(studio.path("pack")), {"a.json"}, QDir::Files, QDirIterator::Subdirectories);
        const auto packed = load(utf8(copies.next()))->as<Font>();
        for (const char* character : {"A", "I"})
            QCOMPARE(unequalPixels(packed->glyph(character)->image, font->glyph(character)->image), 0);
        QCOMPARE(packed->sheet(1).at(0, 0), Color{});
    }

    void aGreyPageIsTheGlyphsCoverage() {
        const Studio studio;
        const std::string text = bytesOfFile(fixture("soft-edges.fnt"));
        const Image letter = studio.imported(text)->glyph("A")->image;
        QCOMPARE(letter.at(1, 1), Color::hex(0xffffff, 64));
        QCOMPARE(letter.at(0, 0), white);
        QCOMPARE(letter.at(2, 1).a, 0);

        Image bold({9, 7}, white);
        bold.paste(Image({3, 7}, black), {5, 0});
        studio.write("soft-grey.png", bold);
        QCOMPARE(studio.imported(text)->glyph("A")->image.at(2, 2), white);
    }

    void kerningIsKeptInEveryForm() {
        const std::string text = bytesOfFile(sourcePath("tests/fixtures/fonts/text.fnt"));
        const std::string xml = bytesOfFile(sourcePath("tests/fixtures/fonts/xml.fnt"));
        QStringEncoder toUtf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        const std::string commented = replaced(xml, "<font>", "<!--" + QString(5000, ' ') + "--><font>");
        for (const std::string& bytes : {text, xml, commented, QByteArray(toUtf16(qt(text))).toStdString(),
                                         bytesOfFile(sourcePath("tests/fixtures/fonts/binary.fnt"))})
            QCOMPARE(placesOf(*Studio().imported(bytes), "AéAa\né"), "0 2 6 9 0");
    }

    void kerningMovesATextAndIsExported() {
        const Folder folder;
        const std::string font =
            folder.preset("f.json", "font",
                          "'monospace': true, 'kerning': [{'first': 'A', 'second': 'V', 'amount': -3},"
                          "{'first': 'V', 'second': ' ', 'amount': -99}, {'first': 'é'}]");
        QCOMPARE(placesOf(*load(font)->as<Font>(), "AVAV A"), "0 7 17 24 0 10");
        const auto widthOf = [&](const std::string& text) {
            const std::string file = folder.preset("s.json", "sprite", "'font': 'f.json', 'text': '" + text + "'");
            return load(file)->as<Sprite>()->mesh(0)->size.x;
        };
        QCOMPARE(widthOf("AV"), widthOf("VV") - 3);

        QSUCCEEDS(shotglass({"export", font, "--to", "font", "-o", folder.path("out")}));
        QCONTAINS(folder.read("out/f-square.fnt"), "kernings count=2\nkerning first=65 second=86 amount=-24\n");
        QCONTAINS(folder.read("out/f-square.xml"), "<kerning first=\"65\" second=\"86\" amount=\"-24\"/>");
    }

    void cuttingASheetAnewLeavesTheKerning() {
        const Value fields = proposalFor(Font::kind, Font::standard()->image).fields;
        QVERIFY(fields.find("grid") && !fields.find("kerning"));
    }

    void aSheetIsCutWhereItsGlyphsTouch() {
        for (const auto& [name, side] : {std::pair{"font-rows-touch.png", 16}, {"font-spare-room.png", 32}}) {
            const Folder folder;
            const std::string sheet = folder.write("sheet.png", bytesOfFile(fixture(name)));
            QSUCCEEDS(shotglass({"import", sheet, "--as", "font", "-o", folder.path("f.json")}));
            const auto font = load(folder.path("f.json"))->as<Font>();
            QCOMPARE(font->grid, Int2(side));
            QCOMPARE(font->characters, Font().characters.substr(0, 60));
        }
    }

    void aBmpAndABinaryFontAreToldApart() {
        const Folder folder;
        std::string ship = bytesOfFile(fixture("ship-14x12.bmp"));
        QSUCCEEDS(shotglass({"import", folder.write("ship.bmp", ship), "-o", folder.path("s.json")}));
        QCOMPARE(load(folder.path("s.json"))->as<Sprite>()->frameSize(), Int2(14, 12));
        for (const int size : {0x346, 0x10346, 0x20346, 0x1020346})
            QVERIFY(!isBmFont(ship.replace(2, 4, little(4, {size}))));
        QVERIFY(!isBuiltInImage(bytesOfFile(sourcePath("tests/fixtures/fonts/binary.fnt"))));
        QVERIFY(!isBmFont("<svg><font/><common/></svg>") && !isBmFont("Info face to face\nff0000\n"));
    }
};

SHOTGLASS_SUITE(FontFileTest)

} // namespace shotglass::test

#include "font_file_test.moc"
