#include "app/project/files.h"
#include "tests/app/folder_state.h"
#include "tests/support/hopping_sprite.h"
#include <QImageReader>

namespace shotglass::test {

/// The options of sheets, frames and GIFs.
class ExportOptionsTest : public QObject {
    Q_OBJECT

    static Run exportTo(const Folder& folder, const std::string& target, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"export", "--to", target, "-o", folder.path("out")});
        return shotglass(arguments);
    }

    static Value box(int x, int y, int w, int h) { return Value::object({{"x", x}, {"y", y}, {"w", w}, {"h", h}}); }

    static Image withSquare(Int2 size, Int2 corner, int side, Color color, Color ground = {}) {
        Image image(size, ground);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                image.at(corner.x + x, corner.y + y) = color;
        return image;
    }

private Q_SLOTS:
    void theDefaultLayoutKeepsItsKeysAndNames() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "sheet", {hoppingSprite(folder), "--fps", "2"}));
        const Value json = folder.json("out/hop.sheet.json");
        QVERIFY(json["frames"].items().at(1) == Value::object({{"filename", "hop-0001.png"},
                                                               {"frame", box(14, 2, 8, 6)},
                                                               {"rotated", false},
                                                               {"trimmed", false},
                                                               {"spriteSourceSize", box(0, 0, 8, 6)},
                                                               {"sourceSize", Value::object({{"w", 8}, {"h", 6}})},
                                                               {"duration", 500}}));
        QCOMPARE(json["meta"]["scale"].text(), "1");
        QVERIFY(json["meta"]["frameTags"] == Value() && json["animations"] == Value());
    }

    void theAsepriteLayoutNumbersItsFramesUnderOneTag() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "sheet", {hoppingSprite(folder), "--fps", "2", "--layout", "aseprite"}));
        const Value json = folder.json("out/hop.sheet.json");
        QVERIFY(json["frames"]["0"]["frame"] == box(2, 2, 8, 6) && json["frames"]["1"]["frame"] == box(14, 2, 8, 6));
        QVERIFY(json["meta"]["frameTags"].items().at(0) ==
                Value::object({{"name", "hop"}, {"from", 0}, {"to", 1}, {"direction", "forward"}}));
    }

    void thePixiLayoutNamesFramesApartAcrossFolders() {
        const Folder folder;
        for (const char* name : {"in/a/b.json", "in/c/b.json"})
            folder.preset(name, "bullet");
        QSUCCEEDS(exportTo(folder, "sheet", {folder.path("in"), "--frames", "2", "--size", "8x6", "--layout", "pixi"}));
        const Value json = folder.json("out/c/b.sheet.json");
        QVERIFY(json["animations"]["c/b"] == Value(Value::Array{"c/b-0000.png", "c/b-0001.png"}));
        QVERIFY(json["frames"]["c/b-0001.png"]["frame"] == box(14, 2, 8, 6));
        QCOMPARE(json["meta"]["image"].text(), "b.png");
    }

    void scaleEnlargesEachPixelAndStartSkipsAhead() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "frames", {hoppingSprite(folder), "--fps", "2", "--scale", "3", "--start", "30"}));
        QCOMPARE(difference(folder.image("out/hop-0000.png"), withSquare({24, 18}, {15, 9}, 3, hopperBlue)), 0);
        QCOMPARE(difference(folder.image("out/hop-0001.png"), withSquare({24, 18}, {6, 3}, 3, hopperRed)), 0);
        QVERIFY(!fileExists(folder.path("out/hop-0002.png")));
    }

    void anEffectThatEndsHasLessLeftAfterALateStart() {
        const Folder folder;
        const std::string fade =
            folder.preset("f.json", "sprite", "'text': 'A', 'animation': {'type': 'fade', 'duration': 1}");
        QSUCCEEDS(exportTo(folder, "sheet", {fade, "--start", "40", "--fps", "6"}));
        QCOMPARE(folder.json("out/f.sheet.json")["frames"].items().size(), 3U); // Ticks 40, 50 and 60.
        QCONTAINS(exportTo(folder, "sheet", {fade, "--start", "61"}).err, "ends at tick 60");
    }

    void trimKeepsTheBoxOfAllFramesInTheColumnsAskedFor() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "sheet",
                           {hoppingSprite(folder), "--fps", "2", "--trim", "--columns", "1", "--padding", "0"}));
        Image expected = withSquare({4, 6}, {0, 0}, 1, hopperRed);
        expected.at(3, 5) = hopperBlue;
        QCOMPARE(difference(folder.image("out/hop.png"), expected), 0);
        const Value second = folder.json("out/hop.sheet.json")["frames"].items().at(1);
        QVERIFY(second["frame"] == box(0, 3, 4, 3) && second["spriteSourceSize"] == box(2, 1, 4, 3));
        QVERIFY(second["trimmed"] == Value(true) && second["sourceSize"]["w"] == Value(8));
    }

    void trimCutsAColouredBackgroundToo() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "frames", {hoppingSprite(folder), "--trim", "--background", "336699"}));
        QCOMPARE(difference(folder.image("out/hop-0000.png"),
                            withSquare({4, 3}, {0, 0}, 1, hopperRed, Color::hex(0x336699))),
                 0);
    }

    void oneSideOfTheSizeIsEnough() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "frames", {hoppingSprite(folder), "--frames", "1", "--size", "20x0"}));
        QCOMPARE(difference(folder.image("out/hop-0000.png"), withSquare({20, 6}, {8, 1}, 1, hopperRed)), 0);
        QCOMPARE(exportTo(folder, "frames", {"stock:hull", "--size", "20xtall"}).status, 2);
    }

    void aGifIsClearOnlyWhenAskedAndLeavesNoGhost() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        const std::vector<std::pair<std::string, Color>> grounds{
            {"--transparent", {}}, {"--background=#00000000", {}}, {"--scale=1", black}};
        for (const auto& [option, ground] : grounds) {
            QSUCCEEDS(exportTo(folder, "gif", {sprite, "--fps", "2", option}));
            QImageReader reader(qt(folder.path("out/hop.gif")));
            QCOMPARE(difference(fromQImage(reader.read()), withSquare({8, 6}, {2, 1}, 1, hopperRed, ground)), 0);
            QCOMPARE(difference(fromQImage(reader.read()), withSquare({8, 6}, {5, 3}, 1, hopperBlue, ground)), 0);
        }
    }

    void aJobAndTheCommandHaveTheSameDefaults() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet", "'bursts': {'impact': 'stock:impact'}");
        for (const std::string target : {"gif", "sheet", "frames", "atlas"}) {
            folder.preset(
                "project.json", "project",
                utf8(QString("'exports': [{'presets': ['b.json'], 'folder': '%1', 'to': '%1'}]").arg(qt(target))));
            QSUCCEEDS(shotglass({"jobs", folder.path()}));
            QSUCCEEDS(shotglass({"export", bullet, "--to", target, "-o", folder.path("by-hand/" + target)}));
            QVERIFY2(shownFilesIn(folder.path(target)) == shownFilesIn(folder.path("by-hand/" + target)),
                     target.c_str());
        }
    }

    void transparentKeepsTheColourThatAGifsEdgesBlendWith() {
        const Folder folder;
        folder.write("dot.png", Image(Int2(1), Color::hex(0xff0000, 204)));
        const std::string sprite = folder.preset("dot.json", "sprite", "'image': 'dot.png', 'cell': 1");
        QSUCCEEDS(exportTo(folder, "gif", {sprite, "--size", "3x3", "--transparent", "--background", "0000ff"}));
        const Image gif = fromQImage(QImage(qt(folder.path("out/dot.gif"))));
        QNEAR(difference(gif.at(1, 1), Color::hex(0xcc0033)), 0, 1);
        QCOMPARE(gif.at(0, 0).a, 0);
        const Run idle =
            exportTo(folder, "frames", {sprite, "--size", "3x3", "--transparent", "--background", "0000ff"});
        QCONTAINS(idle.err, "does nothing for --to frames");
        QVERIFY(folder.image("out/dot-0000.png").at(0, 0) == Color::hex(0x0000ff));
    }

    void aPrewarmedPatternWithJitterLoopsWithoutASeam() {
        const Folder folder;
        const std::string pattern = folder.write(
            "p.json",
            R"({"shotglass": 2, "kind": "pattern", "duration": 1, "area": [96, 96], "emitter": [0, 0], )"
            R"("layers": [{"count": 5, "interval": 0.25, "speed": 30, "lifetime": 1.5, "angle_jitter": 30}]})");
        // The fifth frame is the one that the first stands for when the loop comes round.
        const auto seamsOf = [&](const std::string& option) {
            const auto exported = [&](const std::string& target) {
                shotglass({"export", pattern, "--to", target, "-o", folder.path(target), "--fps", "4", "--frames", "5",
                           "--columns", "5", "--padding", "0", option});
                return target + "/p";
            };
            const std::string frames = exported("frames");
            const Image sheet = folder.image(exported("sheet") + ".png");
            QImageReader gif(qt(folder.path(exported("gif") + ".gif")));
            const std::array shown{gif.read(), gif.read(), gif.read(), gif.read(), gif.read()};
            // Bullets that overlap are added up in another order, which rounds differently and may pick a GIF's next
            // colour.
            const auto differ = [](const Image& a, const Image& b) { return difference(a, b) > 16; };
            return std::array{differ(folder.image(frames + "-0000.png"), folder.image(frames + "-0004.png")),
                              differ(sheet.cropped({0, 0}, Int2(96)), sheet.cropped({4 * 96, 0}, Int2(96))),
                              differ(fromQImage(shown[0]), fromQImage(shown[4]))};
        };
        QVERIFY(seamsOf("--start=120") == (std::array{true, true, true}));
        QVERIFY(seamsOf("--prewarm") == (std::array{false, false, false}));
    }

    void aShieldOrATrailCanLeaveItsSpriteOut() {
        const Folder folder;
        for (const std::string kind : {"shield", "trail"}) {
            const std::string carrier = folder.preset("a.json", kind, "'sprite': 'stock:ship'");
            const Image bare = rendered(*presetOf(kind, "'sprite': null"), 20);
            QVERIFY(difference(rendered(*load(carrier), 20, bare.size()), bare) > 100);
            QSUCCEEDS(exportTo(folder, "frames", {carrier, "--start", "20", "--frames", "1", "--hide-sprite"}));
            QCOMPARE(difference(folder.image("out/a-0000.png"), bare), 0);
        }
    }

    void aTrailAloneOnAClearBackgroundHasNoGroundAndNoSky() {
        const Folder folder;
        const std::string trail = folder.preset("t.json", "trail", "'ground': '#336699', 'clouds': {'cover': 0.5}");
        const auto exported = [&](const std::string& background) {
            exportTo(folder, "frames", {trail, "--start", "60", "--frames", "1", "--hide-sprite", background});
            return folder.image("out/t-0000.png");
        };
        const Image alone = rendered(*presetOf("trail"), 60);
        QCOMPARE(alone.at(0, 0).a, 0);
        QCOMPARE(difference(exported("--scale=1"), alone), 0);
        QCOMPARE(difference(exported("--background=000000"), rendered(*load(trail), 60)), 0);
    }

    void theCommandWarnsOfWhatWouldDisappoint() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder, "hexagon");
        QCONTAINS(exportTo(folder, "gif", {sprite, "--scale", "3"}).err, "raise --scale to 4");
        QCOMPARE(exportTo(folder, "gif", {sprite, "--scale", "4"}).err, "");
        QCONTAINS(exportTo(folder, "frames", {"stock:ember", "--padding", "1"}).err, "does nothing for --to frames");
        QCONTAINS(exportTo(folder, "frames", {"stock:impact", "--prewarm"}).err, "--prewarm: warning: does nothing");

        // Each cell is 64 pixels wide with its padding.
        const auto sheetOf = [&](const char* columns) {
            return exportTo(folder, "sheet", {"stock:ember", "--size", "60x4", "--frames", "1", "--columns", columns});
        };
        QCOMPARE(sheetOf("64").err, "");
        QCONTAINS(sheetOf("65").err, "4160x8 is past 4096");
        QCOMPARE(sheetOf("129").status, 1);
    }

    void aStoredJobHoldsTheOptionsAndGoesStaleWithThem() {
        const Folder folder;
        hoppingSprite(folder);
        const auto storeJob = [&](const std::string& scale) {
            folder.preset("project.json", "project",
                          "'exports': [{'presets': ['hop.json'], 'to': 'sheet', 'folder': 'out', 'fps': 2, 'start': "
                          "30, 'trim': true, 'columns': 1, 'padding': 0, 'layout': 'pixi', 'scale': " +
                              scale + "}]");
        };
        storeJob("2");
        QSUCCEEDS(shotglass({"jobs", folder.path()}));
        QCOMPARE(folder.image("out/hop.png").size(), Int2(8, 12));
        QVERIFY(folder.image("out/hop.png").at(7, 5) == hopperBlue);
        QCOMPARE(folder.json("out/hop.sheet.json")["animations"]["hop"].items().size(), 2U);
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
        storeJob("3");
        QCOMPARE(shotglass({"jobs", "--check", folder.path()}).status, 1);
    }
};

SHOTGLASS_SUITE(ExportOptionsTest)

} // namespace shotglass::test

#include "export_options_test.moc"
