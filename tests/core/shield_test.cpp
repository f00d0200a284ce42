#include "core/shield/shield_scene.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ShieldTest : public QObject {
    Q_OBJECT

    static Value gridAt(const std::string& fields, int tick) {
        return stateOf(*presetOf("shield", fields), tick)["grid"];
    }

private Q_SLOTS:
    void healthFollowsItsCurveAndTheShieldBurstsWhereThatEnds() {
        const LoadedPtr shield = presetOf(
            "shield",
            "'health': 0.8, 'health_curve': [[0, 1], [0.5, 0], [1, 0]], 'health_time': 4, 'burst': 0.5, 'bloom': 0");
        QNEAR(shield->as<Shield>()->healthAt(0.5), 0.8 * 0.75, 1e-12);
        const auto scene = shield->scene();
        QCOMPARE(scene->duration(), 120 + 30);
        const auto flownApartAt = [&](int tick) {
            scene->seek(tick);
            return std::get<DrawList::Shared<ShieldDraw>>(framed(*scene, Int2(8)).entries.back().item)->burst;
        };
        QCOMPARE(flownApartAt(119), 0);
        QCOMPARE(flownApartAt(135), 0.5);
    }

    void gridFollowsTheFormula() {
        constexpr int rings = 5;
        constexpr int spokes = 12;
        std::array<std::array<double, spokes>, rings> expected{};
        expected[4][0] = 60;
        for (int tick = 1; tick <= 20; ++tick) {
            const auto before = expected;
            for (int ring = 0; ring < rings; ++ring)
                for (int spoke = 0; spoke < spokes; ++spoke) {
                    expected[ring][spoke] = 0;
                    for (int dr = -1; dr <= 1; ++dr)
                        for (int ds = -1; ds <= 1; ++ds)
                            expected[ring][spoke] +=
                                0.93 * (2 - std::abs(dr)) * (2 - std::abs(ds)) / 16 *
                                before[std::clamp(ring + dr, 0, rings - 1)][(spoke + ds + spokes) % spokes];
                }
            if (tick == 7)
                expected[0][9] = 60;
        }
        const Value grid = gridAt(R"("radius": 100, "rings": 5, "spokes": 12, "decay": 0.93, "strength": 60,
            "hits": [{"tick": 7, "at": [1, -22]}, {"tick": 0, "at": [500, 3]}])",
                                  20);
        for (int ring = 0; ring < rings; ++ring)
            for (int spoke = 0; spoke < spokes; ++spoke)
                QNEAR(grid.items()[ring].items()[spoke].number(), expected[ring][spoke], 1e-9);
    }

    void aHitRaisesTheNearestPoint() {
        const Shield shield{.radius = 90, .stretch = {1.5, 1}, .rings = 7, .spokes = 11};
        Random random(3);
        for (int i = 0; i < 200; ++i) {
            const Vec2 at{random.within(200), random.within(200)};
            ShieldGrid grid;
            grid.hit(shield, at);
            double nearest = 1e9;
            double lit = -1;
            for (int point = 0; point < 77; ++point) {
                const int ring = point / 11;
                const double angle = 2 * pi * (point % 11) / 11;
                const double distance =
                    glm::distance(at, Vec2(1.5 * std::cos(angle), std::sin(angle)) * (90.0 * (ring + 1) / 7));
                nearest = std::min(nearest, distance);
                if (grid.values().pixels[point] > 0)
                    lit = distance;
            }
            QNEAR(lit, nearest, 1e-6);
        }
    }

    void spreadKeepsTheLookOnAFinerGrid() {
        const std::string hit = R"("spread": 1, "hits": [{"tick": 0, "at": [48, 0]}], )";
        const Value coarse = gridAt(hit + R"("rings": 16, "spokes": 64)", 15);
        const Value fine = gridAt(hit + R"("rings": 64, "spokes": 256)", 15);
        for (const int eighth : {0, 1}) {
            const double expected = coarse.items()[15].items()[eighth * 8].number();
            QVERIFY(expected > 0.05);
            QNEAR(fine.items()[63].items()[eighth * 32].number(), expected, expected * 0.1);
        }
    }

    void lightsTheSideThatWasHitWithNoSeam() {
        const Image image = rendered(*presetOf("shield", R"("radius": 60, "hits": [{"tick": 0, "at": [60, 0]}])"), 12,
                                     Int2(128), black);
        std::array<int, 2> light{};
        for (int y = 0; y < 128; ++y)
            for (int x = 0; x < 128; ++x) {
                light[x / 64] += image.at(x, y).b;
                QNEAR(image.at(x, y).b, image.at(x, 127 - y).b, 12);
            }
        QVERIFY(light[1] > 20'000 && light[1] > 10 * light[0]);
    }

    void flickersOnlyWhenHurt() {
        const auto flickers = [](const std::string& health) {
            const LoadedPtr shield = presetOf("shield", R"("resting": 0.5, "health": )" + health);
            return difference(rendered(*shield, 3), rendered(*shield, 30)) > 0;
        };
        QVERIFY(!flickers("1"));
        QVERIFY(flickers("0.2"));
    }

    void refusesZeroRings() {
        QCONTAINS(errorOf([] { presetOf("shield", R"("rings": 0)"); }), "/rings: 0 is out of range, expected 1 to 256");
    }
};

SHOTGLASS_SUITE(ShieldTest)

} // namespace shotglass::test

#include "shield_test.moc"
