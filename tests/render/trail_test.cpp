#include "core/palette/palette.h"
#include "core/trail/trail_scene.h"
#include "tests/support/support.h"

namespace shotglass::test {

class TrailTest : public QObject {
    Q_OBJECT

    static double bilinear(const Image& buffer, Vec2 texel) {
        const Int2 corner = glm::floor(texel - 0.5);
        const Vec2 share = texel - 0.5 - Vec2(corner);
        const auto row = [&](int y) {
            return glm::mix(buffer.clampedAt(corner.x, y).r / 255.0, buffer.clampedAt(corner.x + 1, y).r / 255.0,
                            share.x);
        };
        return glm::mix(row(corner.y), row(corner.y + 1), share.y);
    }

    static Image bufferOf(const Loaded& trail, int tick) {
        TrailScene scene(trail.as<Trail>());
        scene.seek(tick);
        return scene.bufferImage();
    }

private Q_SLOTS:
    void particlesAreBornAtTheirExactSpacing() {
        for (const int speed : {7, 120, 4000}) {
            const Value state = stateOf(*presetOf("trail", "'emitter': {'spacing': 3, 'lifetime': 9}, 'path': "
                                                           "{'points': [[10, 20], [110, 20], [110, 220]], 'speed': " +
                                                               std::to_string(speed) + "}"),
                                        125);
            const Value::Array& particles = state["particles"].items();
            QCOMPARE(particles.size(), static_cast<std::size_t>(std::min(speed * 125 / 60.0, 300.0) / 3) + 1);
            for (int i = 0; i < std::ssize(particles); ++i) {
                const double way = 3.0 * i;
                QNEAR(glm::distance(particles[i]["position"].point(),
                                    way <= 100 ? Vec2(10 + way, 20) : Vec2(110, way - 80)),
                      0, 1e-6);
                QNEAR(particles[i]["age"].number(), 125 / 60.0 - way / speed, 1e-6);
            }
        }
    }

    void distanceIsMeasuredOverTheGround() {
        const std::string still = "'emitter': {'spacing': 10, 'lifetime': 5}, 'path': {'points': [[50, 50]]}";
        QCOMPARE(stateOf(*presetOf("trail", still), 63)["particles"].items().size(), 1U);
        QCOMPARE(stateOf(*presetOf("trail", still), 300)["particles"].items().size(), 0U);
        const Value scrolled = stateOf(*presetOf("trail", still + ", 'scroll': [0, 100]"), 63)["particles"];
        QCOMPARE(scrolled.items().size(), 11U);
        QNEAR(scrolled.at("/0/position/1").number(), 155, 1e-6);
    }

    void theMiddleIsNearItsIntensityAtAnySpacing() {
        for (const std::string spacing : {"0.5", "2", "8"}) {
            const Image buffer =
                bufferOf(*presetOf("trail", "'path': {'points': [[0, 122], [320, 122]], 'speed': 2000}, 'emitter': "
                                            "{'lifetime': 30, 'intensity': 0.6, 'spacing': " +
                                                spacing + "}"),
                         10);
            QCOMPARE(buffer.size(), Int2(80, 60));
            QNEAR(buffer.at(40, 30).r, 0.6 * 255, 12);
        }
    }

    void stampsAddAndMaskInOrder() {
        const Image buffer =
            bufferOf(*presetOf("trail", "'path': {'points': [[160, 120]]}, 'stamps': [{'mode': 'add', 'size': 160}, "
                                        "{'mode': 'mask', 'size': 40, 'offset': [20, 0]}]"),
                     0);
        QCOMPARE(buffer.at(34, 30).r, 255);
        QCOMPARE(buffer.at(45, 30).r, 0);
    }

    void eachBandPaintsItsPartOfTheBuffer() {
        const LoadedPtr trail = presetOf("trail", "'noise': {'amount': 0}, 'bands': [{'from': 0.2, 'to': 0.8, 'color': "
                                                  "'#ff0000'}, {'from': 0.4, 'to': 0.6, 'color': '#00ff00'}]");
        const Image buffer = bufferOf(*trail, 100);
        const Image output = rendered(*trail, 100);
        std::set<int> seen;
        for (int y = 0; y < 240; ++y)
            for (int x = 0; x < 320; ++x) {
                const double fifths = bilinear(buffer, (Vec2(x, y) + 0.5) / 4.0) * 5;
                if (fifths > 0.5 && std::abs(fifths - std::round(fifths)) < 0.03)
                    continue;
                const std::array<Color, 5> colors{Color{}, Color::hex(0xff0000), Color::hex(0x00ff00),
                                                  Color::hex(0xff0000), Color{}};
                seen.insert(static_cast<int>(fifths));
                QCOMPARE(difference(output.at(x, y), colors[static_cast<int>(fifths)]), 0);
            }
        QCOMPARE(seen.size(), 5U);
    }

    void noiseDrawsNothingOnAnEmptyBuffer() {
        // Only the box around a trail is drawn, and this diagonal leaves most of its box empty.
        const auto withNoise = [](const std::string& amount) {
            return presetOf("trail", "'path': {'points': [[20, 20], [300, 220]], 'speed': 2000}, 'emitter': "
                                     "{'lifetime': 30}, 'bands': [{'from': 0.05, 'to': 1, 'color': '#ff0000'}], "
                                     "'noise': {'amount': " +
                                         amount + "}");
        };
        const Image buffer = bufferOf(*withNoise("1"), 20);
        const Image output = rendered(*withNoise("1"), 20);
        QVERIFY(output != rendered(*withNoise("0"), 20));
        int empty = 0;
        for (int y = 20; y < 220; ++y)
            for (int x = 20; x < 300; ++x)
                if (bilinear(buffer, (Vec2(x, y) + 0.5) / 4.0) == 0) {
                    QCOMPARE(output.at(x, y).a, 0);
                    ++empty;
                }
        QVERIFY(empty > 280 * 200 / 2);
    }

    void aSnappedFrameHoldsOnlyPaletteColours() {
        const std::vector<Color> colors = load("stock:moss")->as<Palette>()->colors;
        const Image output = rendered(
            *presetOf(
                "trail",
                "'finish': {'palette': 'stock:moss'}, 'style': 'cloud', 'ground': '#3355aa', 'clouds': {'cover': 0.5}"),
            90);
        for (const Color pixel : output.pixels)
            QVERIFY(std::count(colors.begin(), colors.end(), pixel) > 0);
        // The ground alone would pass that.
        QVERIFY(output != Image(output.size(), output.at(0, 0)));
    }
};

SHOTGLASS_SUITE(TrailTest)

} // namespace shotglass::test

#include "trail_test.moc"
