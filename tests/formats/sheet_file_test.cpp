#include "app/project/files.h"
#include "app/project/import.h"
#include "core/base/text.h"
#include "core/bullet/bullet.h"
#include "core/sprite/sprite.h"
#include "tests/support/support.h"

namespace shotglass::test {

/// Sheets cut by their fields, by a JSON file or by a BMFont.
class SheetFileTest : public QObject {
    Q_OBJECT

    /// Each pixel's red is 10 x + y, counted from 1.
    static Image numberedSheet(Int2 size = Int2(4)) {
        Image sheet(size);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                sheet.at(x, y) = {static_cast<std::uint8_t>(10 * (x + 1) + y + 1), 0, 0, 255};
        return sheet;
    }
    static QString numbersOf(const Image& image) {
        QStringList rows;
        for (int y = 0; y < image.height; ++y) {
            QStringList row;
            for (int x = 0; x < image.width; ++x)
                row << (image.at(x, y).a == 0 ? "." : QString::number(image.at(x, y).r));
            rows << row.join(' ');
        }
        return rows.join(" / ");
    }
    static std::string fixture(const std::string& name) {
        return readIfPossible(sourcePath("tests/fixtures/" + name)).value();
    }
    /// Throws what the command says, if it fails.
    static LoadedPtr imported(const std::string& bytes, const std::string& kind) {
        const Folder folder;
        folder.write("sheet.png", numberedSheet());
        const Run run =
            shotglass({"import", folder.write("art.txt", bytes), "--as", kind, "-o", folder.path("a.json")});
        if (run.status != 0)
            throw Error(run.err);
        return load(folder.path("a.json"));
    }
    static std::string replaced(const std::string& text, const char* before, const char* after) {
        return utf8(qt(text).replace(before, after));
    }

private Q_SLOTS:
    void marginSpacingAndKeyCutSpritesAndBulletsAlike() {
        const Folder folder;
        folder.write("sheet.png", numberedSheet({9, 9}));
        const std::string cut = "'image': 'sheet.png', 'grid': [2, 2], 'grid_margin': 2, 'grid_spacing': 1, "
                                "'color_key': '#430000', 'frame': 3";
        const auto sprite = load(folder.preset("s.json", "sprite", cut))->as<Sprite>();
        const auto bullet = load(folder.preset("b.json", "bullet", cut))->as<Bullet>();
        QCOMPARE(sprite->frameCount(), 4);
        QCOMPARE(numbersOf(sprite->frameImage(1)), "63 73 / 64 74");
        QCOMPARE(numbersOf(sprite->frameImage(3)), "66 76 / . 77");
        QCOMPARE(numbersOf(bullet->frameImage(3)), "66 76 / . 77");
        QCOMPARE(bullet->source()->size(), Int2(2));
        const Image drawn = rendered(*load(folder.path("s.json")));
        QCOMPARE(drawn.at(12, 4).r, 76);
        QCOMPARE(drawn.at(4, 12).a, 0);
        QCONTAINS(errorOf([&] { load(folder.preset("t.json", "sprite", cut + "0")); }), "expected 0 to 3");
    }

    void aRunOfCellsPlays() {
        const Folder folder;
        folder.write("sheet.png", numberedSheet());
        const auto sprite = load(folder.preset("s.json", "sprite",
                                               "'image': 'sheet.png', 'grid': [1, 1], 'frame': 5, 'frame_count': 3, "
                                               "'play': true, 'fps': 10"))
                                ->as<Sprite>();
        for (const auto& [seconds, frame] : {std::pair{0.0, 5}, {0.1, 6}, {0.29, 7}, {0.3, 5}})
            QCOMPARE(sprite->frameAt(seconds), frame);
    }

    void anAsepriteSheetKeepsFramesDurationsAndTags() {
        for (const std::string& text : {fixture("sheets/aseprite.json"),
                                        "\xef\xbb\xbf" + replaced(fixture("sheets/aseprite.json"), "\n", "\r\n")}) {
            const auto sprite = imported(text, "sprite")->as<Sprite>();
            QCOMPARE(numbersOf(sprite->frameImage(1)), ". . / . 31");
            QCOMPARE(numbersOf(sprite->frameImage(2)), "32 42 / 33 43");
            QCOMPARE(sprite->tag, "fly");
            for (const auto& [seconds, frame] : {std::pair{0.09, 0}, {0.34, 1}, {0.39, 2}, {0.64, 1}, {0.66, 0}})
                QCOMPARE(sprite->frameAt(seconds), frame);
        }
    }

    void taggedFramesWithSortedKeysKeepTheirNumbers() {
        const std::string sheet = replaced(fixture("sheets/aseprite.json"), "ship 0.", "ship 10.");
        QCOMPARE(numbersOf(imported(sheet, "sprite")->as<Sprite>()->frameImage(0)), ". . / . 31");
        QCONTAINS(errorOf([&] { imported("// Mine\n" + sheet, "sprite"); }), "JSON has no comments");
    }

    void aTexturePackerSheetIsTurnedBackAndOrderedByNumber() {
        const auto bullet = imported(fixture("sheets/texturepacker.json"), "bullet")->as<Bullet>();
        QCOMPARE(numbersOf(bullet->frameImage(0)), "23 33 43 / 24 34 44");
        // Turned clockwise, the frame's top row became the right column.
        QCOMPARE(numbersOf(bullet->frameImage(1)), "21 22 23 / 11 12 13");
        QCOMPARE(numbersOf(bullet->frameImage(2)), ". 44 . / . . .");
        QCOMPARE(bullet->tag, "spin");
        QCOMPARE(bullet->timeline().size(), 2U);
    }

    void aPixiAnimationPlaysInItsOwnOrder() {
        const auto sprite = imported(fixture("sheets/pixi.json"), "sprite")->as<Sprite>();
        QStringList played;
        for (const Flipbook::Shown& shown : sprite->timeline())
            played << numbersOf(sprite->frameImage(shown.frame));
        QCOMPARE(played.join(' '), "31 11 31");
        QCOMPARE(sprite->allTags().at(1).first, 1);
    }

    void ourOwnSheetComesBack() {
        const Folder folder;
        QSUCCEEDS(shotglass({"export", "stock:hull", "--to", "sheet", "--frames", "3", "-o", folder.path("out")}));
        QSUCCEEDS(shotglass(
            {"import", folder.path("out/hull.shield.sheet.json"), "--as", "bullet", "-o", folder.path("a.json")}));
        QCOMPARE(load(folder.path("a.json"))->as<Bullet>()->frameCount(), 3);
    }

    void aBadSheetNamesItsFault() {
        const std::string sheet = fixture("sheets/aseprite.json");
        const auto refusal = [&](const char* before, const char* after) {
            return errorOf([&] { imported(replaced(sheet, before, after), "sprite"); });
        };
        QCONTAINS(refusal("sheet.png", "lost.png"), "its image, lost.png, is not beside it");
        QCONTAINS(refusal("\"x\": 2, \"y\": 1", "\"x\": 3, \"y\": 1"), "lies outside the image");
        QCONTAINS(refusal("\"to\": 2", "\"to\": -2"), "/meta/frameTags/1/to");
        QCONTAINS(refusal("\"x\": 2, \"y\": 0", "\"x\": -2, \"y\": 0"), "expected a whole number from 0 to 8192");
        QCONTAINS(errorOf([&] { imported(R"({"textures": [{"frames": []}, {}], "meta": {}})", "sprite"); }),
                  "no frames");
        QCONTAINS(errorOf([&] { imported(sheet, "font"); }), "only a sprite or a bullet");
    }

    void everyFormOfBmFontLaysOutAlike() {
        const std::string text = fixture("fonts/text.fnt");
        for (const std::string& bytes : {text, "\xef\xbb\xbf\r\n" + replaced(replaced(text, "\n", "\r\n"), " x", "\tX"),
                                         fixture("fonts/xml.fnt"), fixture("fonts/binary.fnt")}) {
            const auto font = imported(bytes, "font")->as<Font>();
            const std::vector<Font::Placed> placed = font->layOut("éA A\nA");
            QCOMPARE(placed.size(), 5U);
            QCOMPARE(numbersOf(placed[0].glyph.image), ". 32 / . 33 / . . / . .");
            QCOMPARE(placed[1].glyph.image.at(1, 3).r, 23);
            QCOMPARE(placed[1].at, Int2(4, 0));
            QCOMPARE(placed[3].at, Int2(9, 0));
            QCOMPARE(placed[4].at, Int2(0, 4));
        }
    }

    void aBadBmFontNamesItsFault() {
        const std::string text = fixture("fonts/text.fnt");
        const auto refusal = [](const std::string& bytes) { return errorOf([&] { imported(bytes, "font"); }); };
        QCONTAINS(refusal(replaced(text, "packed=0", "packed=1")), "colour channels");
        QCONTAINS(refusal(replaced(text, "width=2", "width=wide")), "6:1");
        QCONTAINS(refusal(replaced(text, "x=2 y=1", "x=9 y=1")), "lies outside the image");
        QCONTAINS(refusal(fixture("fonts/xml.fnt").substr(0, 300)), "XML is damaged");
        QCONTAINS(refusal(fixture("fonts/binary.fnt").substr(0, 80)), "ends too early");
    }
};

SHOTGLASS_SUITE(SheetFileTest)

} // namespace shotglass::test

#include "sheet_file_test.moc"
