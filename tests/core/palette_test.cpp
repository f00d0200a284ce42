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

    void twoColoursOnOneEntryWarn() {
        const Problems problems = presetOf("palette", "'colors': ['#101010', '#111111']")->problems;
        QVERIFY(problems.size() == 1 && problems[0].isWarning());
    }
};

SHOTGLASS_SUITE(PaletteTest)

} // namespace shotglass::test

#include "palette_test.moc"
