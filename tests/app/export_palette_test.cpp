#include "tests/app/exporting.h"

namespace shotglass::test {

class ExportPaletteTest : public QObject, Exporting {
    Q_OBJECT

    static std::string greys(const Folder& folder, const std::string& name = "greys.json") {
        return folder.preset(name, "palette", "'colors': ['#000000', '#808080', '#ffffff'], 'metric': 'rgb'");
    }

    /// White at four strengths, and then black.
    static std::string fadingSprite(const Folder& folder) {
        Image art(Int2(5, 1));
        art.pixels = {Color::hex(0xffffff, 20), Color::hex(0xffffff, 110), Color::hex(0xffffff, 230), Color{}, black};
        folder.write("fade.png", art);
        return folder.preset("fade.json", "sprite", "'image': 'fade.png', 'cell': 1");
    }

private Q_SLOTS:
    void softLightBecomesTheBandsThatASnappedViewShows() {
        const Folder folder;
        const Color grey = Color::hex(0x808080);
        const auto exported = [&](const std::string& background) {
            exportTo(folder, "frames", {fadingSprite(folder), "--palette", greys(folder), "--background", background});
            return folder.image("out/fade-0000.png").pixels;
        };
        QVERIFY(exported("00000000") == (std::vector{Color{}, grey, white, Color{}, black}));
        QVERIFY(exported("101010") == (std::vector{black, grey, white, black, black}));
        QVERIFY(exported("70707000") == (std::vector{Color{}, Color{}, white, Color{}, black}));
    }

    void everyFilmKeepsToIt() {
        const Folder folder;
        for (const auto& [target, file] :
             {std::pair("sheet", "explosion.burst.png"), std::pair("gif", "explosion.burst.gif"),
              std::pair("packed", "packed-0.png")}) {
            QSUCCEEDS(exportTo(folder, target,
                               {"stock:explosion", "--start", "10", "--frames", "2", "--palette", greys(folder)}));
            std::set<std::string> colors{"#000000"};
            for (const Color pixel : fromQImage(QImage(qt(folder.path(joinPath("out", file))))).pixels)
                if (pixel.a > 0)
                    colors.insert(pixel.text());
            QCOMPARE(join({colors.begin(), colors.end()}, " "), "#000000 #808080 #ffffff");
        }
    }

    void aJobGoesStaleWithItsPalette() {
        for (const std::string target : {"sheet", "packed"}) {
            const Folder folder;
            fadingSprite(folder);
            greys(folder);
            setJobs(folder,
                    "{'presets': ['fade.json'], 'folder': 'out', 'palette': 'greys.json', 'to': '" + target + "'}");
            QSUCCEEDS(jobs(folder));
            QSUCCEEDS(check(folder));
            replaceIn(folder, "greys.json", "#808080", "#808090");
            QCOMPARE(check(folder).status, 1);
            remove(folder, "greys.json");
            QCONTAINS(jobs(folder).err, "greys.json");
        }
    }

    void itIsNeverWrittenOverAndMustBeAPalette() {
        const Folder folder;
        const std::string sprite = fadingSprite(folder);
        const std::string inTheWay = greys(folder, "out/fade.sheet.json");
        QCONTAINS(exportTo(folder, "sheet", {sprite, "--palette", inTheWay, "--force"}).err, "will not be replaced");
        QCOMPARE(folder.json("out/fade.sheet.json")["kind"].text(), "palette");
        QCOMPARE(exportTo(folder, "frames", {sprite, "--palette", "stock:ember"}).status, 1);
        QCONTAINS(exportTo(folder, "svg", {sprite, "--palette", inTheWay}).err, "does nothing for --to svg");
    }
};

SHOTGLASS_SUITE(ExportPaletteTest)

} // namespace shotglass::test

#include "export_palette_test.moc"
