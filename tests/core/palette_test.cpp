#include "core/palette/palette.h"
#include "tests/support/support.h"

namespace shotglass::test {

class PaletteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oklabMatchesItsPublishedValues() {
        QNEAR(glm::distance(toOklab({1, 0, 0}), glm::dvec3(0.62796, 0.22486, 0.12585)), 0, 1e-4);
        QNEAR(glm::distance(toOklab({0, 0, 1}), glm::dvec3(0.45201, -0.03246, -0.31153)), 0, 1e-4);
    }

    void eachEntryIsTheNearestColour() {
        for (const auto metric : {Palette::Metric::Oklab, Palette::Metric::Rgb}) {
            const Palette palette{load("stock:resurrect-64")->as<Palette>()->colors, metric};
            const auto place = [&](Rgb color) { return metric == Palette::Metric::Rgb ? color : toOklab(color); };
            Random random(2);
            for (int i = 0; i < 2000; ++i) {
                const Color color = Color::hex(random.below(1 << 24), 77);
                const glm::dvec3 entry = place(glm::round(Rgb(color.unit()) * 63.0) / 63.0);
                double least = 9;
                for (const Color each : palette.colors)
                    least = std::min(least, glm::distance(place(each.unit()), entry));
                const Color snapped = palette.table()->snap(color);
                QNEAR(glm::distance(place(snapped.unit()), entry), least, 1e-5);
                QCOMPARE(snapped.a, 77);
            }
        }
    }

    void artInThePalettePassesThrough() {
        const auto palette = load("stock:resurrect-64")->as<Palette>();
        Image art(Int2(8));
        QCOMPARE(palette->colors.size(), 64U);
        art.pixels = palette->colors;
        QVERIFY(palette->table()->snap(art) == art);
        DrawList list(Int2(8));
        list.add(ImageDraw{std::make_shared<const Image>(art), Box::around(Vec2(0), Vec2(4))});
        list.screen.palette = palette->table();
        QVERIFY(rendered(list) == art);
    }

    void closeSwatchesEachSnapToThemselves() {
        Image art({64, 8});
        Random random(5);
        for (int i = 0; i < 256; ++i) {
            art.pixels[i] = Color::hex(0x010101 * i);
            art.pixels[256 + i] = Color::hex(0xc04080 + (random.below(1 << 24) & 0x070707));
        }
        for (const int side : {2, 17, 64, 90}) {
            const Palette palette{art.pixels, Palette::Metric::Rgb, side};
            QVERIFY(palette.table()->snap(art) == art);
            QCOMPARE(palette.table()->snap(Color::hex(0x111111, 9)), Color::hex(0x111111, 9));
            QVERIFY(std::max(palette.table()->texture().width, palette.table()->texture().height) <= 2048);

            Image mixed = art;
            for (std::size_t i = 0; i < mixed.pixels.size(); i += 3)
                mixed.pixels[i] = Color::hex(random.below(1 << 24));
            const Image wanted = palette.table()->snap(mixed);
            for (const Color pixel : wanted.pixels)
                QVERIFY(std::ranges::count(art.pixels, pixel) > 0);
            DrawList list(mixed.size());
            list.add(ImageDraw{std::make_shared<const Image>(mixed), Box::around(Vec2(0), Vec2(32, 4))});
            list.screen.palette = palette.table();
            QVERIFY(rendered(list) == wanted);
        }
        QVERIFY(presetOf("palette", "'colors': ['#101010', '#111111']")->problems.empty());
    }

    void aLookUpTableGrowsUntilItTellsSwatchesApart() {
        const Folder folder;
        const auto exported = [&](const std::string& colors) {
            const std::string file = folder.preset("p.json", "palette", "'colors': " + colors);
            return shotglass({"export", file, "--to", "lut", "-o", folder.path("out")});
        };
        const Run run = exported("['#101010', '#111111', '#ff0000']");
        QVERIFY2(run.status == 0 && run.err.find("warning") == std::string::npos, run.err.c_str());
        const Image strip = folder.image("out/p.png");
        const int side = strip.height;
        QCONTAINS(folder.read("out/p.cube"), "LUT_3D_SIZE " + std::to_string(side) + "\n");
        for (const int level : {0x10, 0x11}) {
            const int step = static_cast<int>(std::lround(level * (side - 1) / 255.0));
            QCOMPARE(strip.at(step * side + step, step), Color::hex(0x010101 * level));
        }
        QCONTAINS(exported("['#000000', '#000001']").err, "tells #000001 from #000000");
    }
};

SHOTGLASS_SUITE(PaletteTest)

} // namespace shotglass::test

#include "palette_test.moc"
