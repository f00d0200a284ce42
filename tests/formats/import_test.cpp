#include "app/project/import.h"
#include "core/base/text.h"
#include "tests/formats/aseprite_builder.h"

namespace shotglass::test {

class ImportTest : public QObject {
    Q_OBJECT

    static Image imageOf(Int2 size, const std::vector<Color>& pixels) {
        Image image(size);
        image.pixels = pixels;
        return image;
    }
    /// A dark frame and a light one, with a palette of its own.
    static std::string animation() {
        using namespace ase;
        return file({}, {{palette({Color::hex(0x123456)}), layer(), dot({}, Color::hex(0x101010))},
                         {dot({}, Color::hex(0xf0f0f0))}});
    }

private Q_SLOTS:
    void contentDecidesTheKind() {
        const Folder folder;
        QtHost host;
        Loader loader(host);
        const auto kinds = [&](const std::string& name, const std::string& bytes) {
            return qt(join(importableKinds(loader, folder.write(name, bytes)), " "));
        };
        QCOMPARE(kinds("a.png", "102030\n"), "palette");
        QCOMPARE(kinds("b.gpl", "GIMP Gradient\n"), "ramp");
        QCOMPARE(kinds("c.ase", "ASEF"), "palette");
        QCOMPARE(kinds("d.ase", animation()), "sprite bullet palette ramp font");
        QCOMPARE(kinds("e.hex", "P1 1 1 0\n"), "sprite bullet palette ramp font");
        QCONTAINS(errorOf([&] { kinds("f.gpl", "Dear diary"); }),
                  ") cannot be read as an image, a palette, a gradient");
        QCONTAINS(errorOf([&] { kinds("g.hex", "{\"colors\": [\n\"#102030\"]}"); }), "g.hex: this is JSON");
        QCONTAINS(errorOf([&] { kinds("h.hex", ""); }), "h.hex: the file is empty");
    }

    void anImageBecomesEachKind() {
        const Folder folder;
        makeFolder(folder.path("presets"));
        const std::string sheet = folder.write("art.png", Image({128, 48}, white));
        for (const std::string kind : {"sprite", "bullet", "palette", "ramp", "font"}) {
            const std::string preset = folder.path("presets/" + kind + ".json");
            QSUCCEEDS(shotglass({"import", sheet, "--as", kind, "-o", preset}));
            QCOMPARE(load(preset)->kind->name, kind);
        }
        QCOMPARE(folder.json("presets/sprite.json")["image"].text(), "../art.png");
        QCOMPARE(folder.json("presets/font.json")["grid"].point(), Vec2(8, 8));
        QSUCCEEDS(shotglass({"format", "--check", folder.path("presets")}));
    }

    void importsAFileAsItIsNow() {
        const Folder folder;
        QtHost host;
        Loader loader(host);
        for (const Color color : {white, black}) {
            const std::string file = folder.write("a.png", Image(Int2(1), color));
            QCOMPARE(importFile(loader, file, "palette", "a.json").at(0).document.at("/colors/0").text(), color.text());
        }
    }

    void anAsepriteFileIsASpriteOrItsOwnPalette() {
        const Folder folder;
        const std::string art = folder.write("ship.ase", animation());
        QSUCCEEDS(shotglass({"import", art, "-o", folder.path("ship.json")}));
        QCOMPARE(rendered(*load(folder.path("ship.json")), 4).at(4, 4), Color::hex(0xf0f0f0));
        QSUCCEEDS(shotglass({"import", art, "--as", "palette", "-o", folder.path("colors.json")}));
        QCOMPARE(folder.json("colors.json")["colors"], Value(Value::Array{"#123456"}));
    }

    void aLargeImageIsAStripOrIsRefused() {
        const Folder folder;
        const Run strip = shotglass({"import", folder.write("a.png", Image({640, 32})), "-o", folder.path("a.json")});
        QCONTAINS(strip.err, "strip of 32x32 frames");
        QCOMPARE(load(folder.path("a.json"))->document["grid"].point(), Vec2(32));
        const Run large = shotglass({"import", folder.write("b.png", Image({630, 500})), "-o", folder.path("b.json")});
        QCONTAINS(large.err, "b.png: 630x500 is past the limit of 512");
        QVERIFY(large.status == 1 && !fileExists(folder.path("b.json")));
    }

    void rowsBecomeRampsBesideTheOutput() {
        const Folder folder;
        const std::string atlas =
            folder.write("atlas.png", imageOf({2, 3}, {white, black, white, black, black, white}));
        const auto firstColor = [&](const char* name) { return folder.json(name).at("/stops/0/color").text(); };
        QSUCCEEDS(shotglass({"import", atlas, "--as", "ramp", "-o", folder.path("fire.ramp.json")}));
        QCOMPARE(listFolder(folder.path()).files.size(), 3U);
        QCOMPARE(firstColor("fire.ramp.json"), "#ffffff");
        QCOMPARE(firstColor("fire-2.ramp.json"), "#000000");
        QSUCCEEDS(shotglass({"import", atlas, "--row", "2", "-o", folder.path("one.json")}));
        QCOMPARE(folder.read("one.json"), folder.read("fire-2.ramp.json"));
        QCONTAINS(shotglass({"import", atlas, "--row", "3", "-o", folder.path("x.json")}).err, "expected 0 to 2");

        folder.write("ice-2.json", "mine");
        QCOMPARE(shotglass({"import", atlas, "--as", "ramp", "-o", folder.path("ice.json")}).status, 1);
        QVERIFY(folder.read("ice-2.json") == "mine" && !fileExists(folder.path("ice.json")));
    }

    void importLosesNothing() {
        const Folder folder;
        const std::string source = folder.write("a.hex", "102030\n");
        const std::string preset = folder.preset("a.json", "palette", "\"metric\": \"rgb\"");
        QVERIFY(QFile::link(qt(source), qt(folder.path("link.json"))));
        for (const std::string& output : {source, folder.path(isLinux() ? "link.json" : "A.HEX")})
            QCONTAINS(shotglass({"import", source, "-o", output, "--force"}).err, "will not be replaced");
        QCOMPARE(folder.read("a.hex"), "102030\n");
        QCONTAINS(shotglass({"import", source, "-o", preset}).err, "--force");
        QCOMPARE(shotglass({"import", folder.write("bad.hex", "102030\nxyz"), "-o", preset, "--force"}).status, 1);
        QCOMPARE(folder.json("a.json")["metric"].text(), "rgb");
        QSUCCEEDS(shotglass({"import", source, "-o", preset, "--force"}));
        QCOMPARE(folder.json("a.json").at("/colors/0").text(), "#102030");
        QSUCCEEDS(shotglass({"import", source, "-o", preset}));
    }

    void tellsAWrongCallFromBadInput() {
        const Folder folder;
        const std::string source = folder.write("a.hex", "102030\n");
        QCOMPARE(shotglass({"import", source}).status, 2);
        QCOMPARE(shotglass({"import", source, "--as", "shield", "-o", folder.path("a.json")}).status, 2);
        QCOMPARE(shotglass({"snap", source, "-o", folder.path("a.png")}).status, 2);
        const Run run = shotglass({"import", source, "--as", "sprite", "-o", folder.path("a.json")});
        QCOMPARE(run.status, 1);
        QCONTAINS(run.err, "a.hex: cannot become a sprite, only a palette");
    }

    void snapsToAPresetOrAnyPaletteFile() {
        const Folder folder;
        const std::string art = folder.write("art.png", imageOf({2, 1}, {{20, 10, 10, 77}, {230, 240, 250, 255}}));
        for (const std::string& palette :
             {folder.preset("p.txt", "palette", "\"colors\": [\"#000000\", \"#ffffff\"]"),
              folder.write("p.json", "GIMP Palette\n0 0 0\n255 255 255\n"),
              folder.write("p.act", octets({'{', 0, 0, 0, 0, 0, 255, 255, 255}) + zeros(759)),
              folder.write("p.png", imageOf({2, 1}, {black, white}))}) {
            QFile::remove(qt(folder.path("out.png")));
            QSUCCEEDS(shotglass({"snap", art, "--palette", palette, "-o", folder.path("out.png")}));
            QCOMPARE(codesOf(folder.image("out.png").pixels), "0000004d ffffff");
            QCONTAINS(shotglass({"snap", art, "--palette", palette, "-o", art}).err, "will not be replaced");
            QCONTAINS(shotglass({"snap", art, "--palette", palette, "-o", palette}).err, "will not be replaced");
        }
        QCONTAINS(shotglass({"snap", art, "--palette", "stock:demo", "-o", folder.path("out.png")}).err,
                  "expected palette");
    }

    void snapKeepsEveryFrame() {
        const Folder folder;
        std::vector<std::string> call{"snap",      folder.write("a.ase", animation()),
                                      "--palette", folder.write("p.hex", "000000 ffffff"),
                                      "-o",        folder.path("out.png")};
        QCONTAINS(shotglass(call).err, "2 frames side by side");
        QCOMPARE(codesOf(folder.image("out.png").pixels), "000000 ffffff");
        call.insert(call.end(), {"--frame", "1"});
        QSUCCEEDS(shotglass(call));
        QCOMPARE(codesOf(folder.image("out.png").pixels), "ffffff");
    }
};

SHOTGLASS_SUITE(ImportTest)

} // namespace shotglass::test

#include "import_test.moc"
