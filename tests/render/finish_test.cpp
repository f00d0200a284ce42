#include "core/base/stock.h"
#include "core/palette/palette.h"
#include "tests/support/support.h"

namespace shotglass::test {

class FinishTest : public QObject {
    Q_OBJECT

    struct Sample {
        const char* kind;
        std::string fields;
        int tick;
    };

    static std::vector<Sample> softEffects() {
        return {
            {"bullet", "'size': 70, 'spin': 100, 'shape': 'star', 'form': {'softness': 1}", 9},
            {"burst", "'layers': [{'size': 50}, {'style': 'merged', 'blend': 'alpha', 'breakup': 1, 'hue': 90}]", 9},
            {"laser", "'warning': 0", 21},
            {"shield", "'rim': 1, 'hits': [{'tick': 0, 'at': [30, 10]}]", 9},
            {"trail", "'screen': [160, 160], 'bands': [{'from': 0.1, 'color': '#ff8040c0'}]", 51},
            {"trail", "'screen': [160, 160], 'style': 'ribbon'", 51},
            {"lens", "'lenses': [{}], 'rays': [{'from': [-70, 0], 'count': 3, 'width': 60}]", 9}};
    }

    static Image finished(const Sample& sample, const std::string& finish, int later = 0) {
        return rendered(*presetOf(sample.kind, sample.fields + ", 'finish': {" + finish + "}"), sample.tick + later);
    }

    /// A square of one colour that covers the whole picture, as a bullet.
    static LoadedPtr flat(const std::string& color, const std::string& finish) {
        return presetOf("bullet",
                        "'image': 'stock:square', 'size': 16, 'blend': 'alpha', 'ramp': {'stops': [{'color': '" +
                            color + "'}]}, 'finish': {" + finish + "}");
    }

    static int opaquePixelsOf(const Image& image) {
        return static_cast<int>(std::ranges::count(image.pixels, 255, &Color::a));
    }

private Q_SLOTS:
    void everySoftEffectBecomesSquaresOfThePaletteThatAreClearOrOpaque() {
        const std::vector<Color> colors = load("stock:dusk")->as<Palette>()->colors;
        for (const Sample& sample : softEffects())
            for (const std::string alpha : {"cut", "dither"}) {
                const Image image = finished(sample, "'pixel': 4, 'palette': 'stock:dusk', 'alpha': '" + alpha + "'");
                QVERIFY2(opaquePixelsOf(image) > 100, sample.kind);
                for (int y = 0; y < image.height; ++y)
                    for (int x = 0; x < image.width; ++x) {
                        const Color pixel = image.at(x, y);
                        QVERIFY2(pixel == image.at(x - x % 4, y - y % 4), sample.kind);
                        QVERIFY2(pixel.a == 0 || std::ranges::count(colors, pixel) == 1, sample.kind);
                    }
            }
    }

    void aSquareShowsWhatOnePixelDoesAtThatScale() {
        for (const Sample& sample : softEffects()) {
            const auto scene = presetOf(sample.kind, sample.fields)->scene();
            const auto coarse = presetOf(sample.kind, sample.fields + ", 'finish': {'pixel': 4}")->scene();
            const auto drawn = [&](Scene& shown, int side, double zoom) {
                shown.seek(sample.tick);
                DrawList list{Int2(side)};
                list.background = black;
                list.camera = {Vec2(side / 4.0), zoom};
                shown.draw(list);
                return rendered(list);
            };
            const Image small = drawn(*scene, 64, 0.25);
            const Image large = drawn(*coarse, 256, 1);
            int worst = 0;
            for (int y = 0; y < 256; ++y)
                for (int x = 0; x < 256; ++x)
                    worst = std::max(worst, difference(large.at(x, y), small.at(x / 4, y / 4)));
            // Layers add up their rounding to 8 bits.
            QVERIFY2(worst <= 6, (sample.kind + std::to_string(worst)).c_str());
        }
    }

    void aPaletteAloneKeepsSoftEdges() {
        const Image image = rendered(*flat("#e0202080", "'palette': {'colors': ['#0000ff', '#ff0000']}"));
        QCOMPARE(image.at(8, 8), (Color{255, 0, 0, 128}));
    }

    void cutKeepsWhatIsHalfOpaqueAndDitherKeepsItsShare() {
        QCOMPARE(opaquePixelsOf(rendered(*flat("#ffffff81", "'alpha': 'cut'"))), 256);
        QCOMPARE(rendered(*flat("#ffffff7e", "'alpha': 'cut'")).at(8, 8).a, 0);
        // Bayer's matrix, as it is published.
        constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
        for (const int sixteenths : {1, 4, 8, 13}) {
            const Color color{255, 255, 255, static_cast<std::uint8_t>(sixteenths * 16)};
            const Image image = rendered(*flat(color.text(), "'alpha': 'dither'"));
            for (int i = 0; i < 256; ++i)
                QCOMPARE(image.pixels[i].a, bayer[i / 16 % 4 * 4 + i % 4] < sixteenths ? 255 : 0);
        }
    }

    void anOutlineIsOneSquareWideAndFitsTheFrame() {
        const Image image = rendered(*flat("#ffffff", "'pixel': 2, 'outline': '#102030'"));
        Image expected(Int2(20));
        expected.paste(Image({20, 16}, Color::hex(0x102030)), {0, 2});
        expected.paste(Image({16, 20}, Color::hex(0x102030)), {2, 0});
        expected.paste(Image(Int2(16), white), Int2(2));
        QVERIFY(image == expected);
    }

    void aLowerFrameRateHoldsEachPictureForItsTicks() {
        // These samples lie at the start of a frame of three ticks. A trail's head and a diagram do not wait.
        for (const Sample& sample : softEffects()) {
            if (sample.kind == std::string("trail") || sample.kind == std::string("lens"))
                continue;
            const Image first = finished(sample, "'fps': 20");
            QVERIFY2(difference(first, finished(sample, "")) <= 1, sample.kind);
            QVERIFY2(first == finished(sample, "'fps': 20", 2), sample.kind);
            QVERIFY2(first != finished(sample, "'fps': 20", 3), sample.kind);
        }
    }

    void aBulletLooksInFlightAsInItsPanel() {
        const Image alone = rendered(*presetOf("bullet", "'size': 32, 'finish': {'pixel': 4, 'alpha': 'cut'}"));
        const LoadedPtr pattern =
            presetOf("pattern",
                     "'area': [400, 400], 'emitter': [0, 0], 'layers': [{'type': 'fan', 'count': 1, 'speed': 67,"
                     "'interval': 9, 'bullet': {'size': 32, 'turns': false, 'finish': {'pixel': 4, 'alpha': 'cut'}}}]");
        for (const int tick : {11, 12, 13, 50}) {
            const int down = 4 * static_cast<int>(std::lround(67.0 * tick / 60 / 4));
            QVERIFY(rendered(*pattern, tick).cropped({184, 184 + down}, Int2(32)) == alone);
        }
    }

    void lightStopsAtWhiteInAnExportAsOnAScreen() {
        DrawList list(Int2(8));
        list.background = black;
        for (const auto& [blend, color] :
             {std::pair(Blend::Additive, white), {Blend::Additive, white}, {Blend::Alpha, black.faded(0.6)}}) {
            StrokeDraw square{blend};
            square.spot(StrokeDraw::Shape::Square, Vec2(0), 8, color);
            list.add(std::move(square));
        }
        QCOMPARE(rendered(list).at(4, 4), Color::hex(0x666666));
    }

    void theScreenShowsWhatAnExportHolds() {
        for (const std::string& name : stockPresets("burst")) {
            if (!name.starts_with("stock:pixel-"))
                continue;
            const auto scene = load(name)->scene();
            scene->seek(scene->posterTick());
            const Int2 size = naturalSize(*scene);
            const Image exported = rendered(framed(*scene, size));
            const Image zoomed = onScreen(framed(*scene, size * 3, {}, 3));
            for (int i = 0; i < size.x * size.y; ++i)
                QCOMPARE(zoomed.at(i % size.x * 3 + 1, i / size.x * 3 + 1), exported.pixels[i]);
        }
    }
};

SHOTGLASS_SUITE(FinishTest)

} // namespace shotglass::test

#include "finish_test.moc"
