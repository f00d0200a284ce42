#include "app/project/files.h"
#include "tests/support/green_strip.h"
#include "tests/support/support.h"

namespace shotglass::test {

class LivingExportTest : public QObject {
    Q_OBJECT

    static std::string importedStrip(const Folder& folder) {
        std::string preset = folder.path("gem.bullet.json");
        shotglass({"import", folder.write("gem.png", greenStrip()), "--as", "bullet", "-o", preset});
        return preset;
    }

private Q_SLOTS:
    void aStripImportsAsAnAnimatedBulletAndIsEnlargedExactly() {
        const Folder folder;
        QSUCCEEDS(shotglass({"export", importedStrip(folder), "--to", "sheet", "--scale", "4", "--fps", "10",
                             "--padding", "0", "--columns", "4", "-o", folder.path("out")}));
        const Image strip = greenStrip();
        const Image sheet = folder.image("out/gem.bullet.png");
        QCOMPARE(sheet.size(), strip.size() * 4);
        for (int y = 0; y < sheet.height; ++y)
            for (int x = 0; x < sheet.width; ++x)
                QCOMPARE(difference(sheet.at(x, y), strip.at(x / 4, y / 4)), 0);
    }

    void theWayInComesBeforeAWholeLoop() {
        const Folder folder;
        // A quarter of a second and then one turn of a second, at 20 frames a second.
        const std::string file =
            folder.preset("b.json", "bullet", "'spin': 360, 'life': {'way_in': 'grow', 'in_time': 0.25}");
        const auto sheet = [&](const std::string& layout, const std::string& last = "--force") {
            shotglass(
                {"export", file, "--to", "sheet", "--fps", "20", "--layout", layout, "-o", folder.path("out"), last});
            return folder.json("out/b.sheet.json");
        };
        const Value meta = sheet("aseprite")["meta"];
        QVERIFY(meta["loop_from"] == 5);
        const Value::Array& tags = meta["frameTags"].items();
        QVERIFY(tags.at(0)["name"] == "b" && tags.at(0)["from"] == 5 && tags.at(0)["to"] == 24);
        QVERIFY(tags.at(1)["name"] == "b-in" && tags.at(1)["from"] == 0 && tags.at(1)["to"] == 4);
        const Value animations = sheet("pixi")["animations"];
        QVERIFY(animations["b"].items().size() == 20 && animations["b-in"].items().size() == 5);
        const Value warm = sheet("aseprite", "--prewarm");
        QVERIFY(warm["frames"].members().size() == 20 && warm["meta"]["loop_from"].isNull());
    }

    void burstsComeAlongInTheirBulletsHueAndSize() {
        const Folder folder;
        const std::string dot = "'layers': [{'count': 1, 'speed': 0, 'variation': 0, 'ramp': 'stock:molten', ";
        folder.preset("flash.json", "burst", dot + "'size': 20}]");
        const std::string wanted = folder.preset("wanted.json", "burst", dot + "'size': 40, 'hue': 120}]");
        const std::string bullet =
            folder.preset("b.json", "bullet", "'hue': 120, 'bursts': {'impact': 'flash.json', 'scale': 2}");
        QSUCCEEDS(shotglass({"export", bullet, wanted, "--to", "sheet", "--with-bursts", "-o", folder.path("out")}));
        QNEAR(difference(folder.image("out/b.impact.png"), folder.image("out/wanted.png")), 0, 1);
        QCOMPARE(listFolder(folder.path("out")).files.size(), 6U);
        QSUCCEEDS(shotglass({"export", bullet, "--to", "sheet", "-o", folder.path("alone")}));
        QCOMPARE(listFolder(folder.path("alone")).files.size(), 2U);
    }

    void aSheetSaysWhereThePivotIs() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet", "'size': 24, 'pivot': [6, -3]");
        const Value pivot = Value::object({{"x", 0.75}, {"y", 0.375}});
        for (const auto& [layout, pointer] : {std::pair{"array", "/frames/0/pivot"},
                                              {"aseprite", "/frames/0/pivot"},
                                              {"pixi", "/frames/b-0000.png/anchor"}}) {
            QSUCCEEDS(shotglass(
                {"export", bullet, "--to", "sheet", "--scale", "2", "--layout", layout, "-o", folder.path(layout)}));
            QVERIFY(folder.json(std::string(layout) + "/b.sheet.json").at(pointer) == pivot);
        }
    }

    void theAtlasCarriesTheAnimation() {
        const Folder folder;
        folder.write("gem.png", greenStrip());
        const std::string bullet = folder.preset(
            "gem.json", "bullet",
            "'image': 'gem.png', 'grid': [12, 12], 'play': true, 'fps': 8, 'own_colors': true, 'spin': 45, "
            "'life': {'way_in': 'grow'}, 'bursts': {'impact': 'stock:impact', 'scale': 2}");
        QSUCCEEDS(shotglass({"export", bullet, "--to", "atlas", "-o", folder.path("out")}));
        const Value entry = folder.json("out/atlas.json")["bullets"].items().at(0);
        QVERIFY(entry["spin"] == 45 && entry["own_colors"] == true && entry["life"]["way_in"] == "grow");
        QVERIFY(entry["bursts"] == Value::object({{"impact", "impact"}, {"scale", 2}}));
        QCOMPARE(entry["frames"].items().size(), 4U);
        for (int i = 0; i < 4; ++i) {
            const Value& frame = entry["frames"].items()[i];
            const Int2 corner(frame["rect"]["x"].integer(), frame["rect"]["y"].integer());
            QCOMPARE(frame["end"].number(), (i + 1) / 8.0);
            QCOMPARE(difference(folder.image("out/shapes.png").cropped(corner, Int2(12)),
                                greenStrip().cropped({12 * i, 0}, Int2(12))),
                     0);
        }
        QCONTAINS(folder.read("out/life.glsl"), "vec3 lifeLevels(");
        QCONTAINS(folder.read("out/living_bullet.glsl"), "vec4 movedRamp(");
    }

    void aStillBulletsAtlasHasNoneOfIt() {
        const Folder folder;
        QSUCCEEDS(shotglass({"export", "stock:ember", "--to", "atlas", "-o", folder.path("out")}));
        QVERIFY(folder.json("out/atlas.json")["bullets"].items().at(0)["frames"].isNull());
        QVERIFY(!fileExists(folder.path("out/life.glsl")));
    }

    void aBurstIsASheet() {
        const Folder folder;
        QSUCCEEDS(shotglass({"export", "stock:impact", "--to", "sheet", "--fps", "60", "-o", folder.path("out")}));
        const Value rect = folder.json("out/impact.burst.sheet.json")["frames"].items().at(3)["frame"];
        const Image cell =
            folder.image("out/impact.burst.png")
                .cropped({rect["x"].integer(), rect["y"].integer()}, {rect["w"].integer(), rect["h"].integer()});
        QCOMPARE(difference(cell, rendered(*load("stock:impact"), 3)), 0);
    }
};

SHOTGLASS_SUITE(LivingExportTest)

} // namespace shotglass::test

#include "living_export_test.moc"
