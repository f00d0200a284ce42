#include "tests/support/flights.h"

namespace shotglass::test {

class LayersTest : public QObject {
    Q_OBJECT

    static std::vector<double> speedsAt(const std::string& layer, int tick, double rank = 0.5) {
        std::vector<double> speeds;
        for (const Flying& each : flyingAt(patternOf({layer}, "'duration': 4, 'area': [8000, 8000]"), tick, {rank}))
            speeds.push_back(std::round(each.speed * 100) / 100);
        return speeds;
    }

private Q_SLOTS:
    void aLineIsParallelBulletsFromEndToEnd() {
        const std::vector<Flying> wall = flyingAt(patternOf({"'type': 'line', 'count': 5, 'length': 200"}), 30);
        QCOMPARE(wall.size(), 5U);
        for (int i = 0; i < 5; ++i)
            QNEAR_POINT(wall[i].at, Vec2(-100 + 50 * i, 60), 1e-3);
        const std::string turned = "'type': 'line', 'count': 2, 'length': 200, 'angle': -90, 'offset': [5, 7]";
        QNEAR_POINT(flyingAt(patternOf({turned}), 30).at(0).at, Vec2(65, 107), 1e-3);
        QNEAR_POINT(flyingAt(patternOf({"'type': 'line', 'count': 1"}), 0).at(0).at, Vec2(0, 0), 1e-9);
    }

    void aGapLeavesOutSoManyAndCanMove() {
        const LoadedPtr pattern = patternOf(
            {"'type': 'line', 'count': 6, 'length': 5, 'gap': 2, 'gap_at': 0, 'interval': 1, 'lifetime': 0.5, "
             "'vary': [{'field': 'gap_at', 'by': 'wave', 'to': 1, 'period': 4}]"});
        const auto placesAt = [&](int tick) {
            std::vector<double> places;
            for (const Flying& each : flyingAt(pattern, tick))
                places.push_back(std::round(each.at.x + 2.5));
            return places;
        };
        QCOMPARE(placesAt(0), std::vector<double>({2, 3, 4, 5}));
        QCOMPARE(placesAt(60), std::vector<double>({0, 1, 4, 5}));
        QCOMPARE(placesAt(120), std::vector<double>({0, 1, 2, 3}));
    }

    void thePlaceOrbitsAndAimsFromThere() {
        const LoadedPtr pattern =
            patternOf({"'type': 'aimed', 'count': 1, 'offset': [100, 0], 'orbit': 90, 'interval': 1, 'radius': 10"});
        const Flying second = flyingAt(pattern, 60, {.target = Vec2(50, 100)}).at(1);
        QNEAR_POINT(second.at, Vec2(10, 100), 1e-4);
        QNEAR(second.angle, 0, 1e-4);
    }

    void polygonsAndStarsKeepTheirOutline() {
        // A square with a corner straight down is a diamond.
        for (const Flying& each : flyingAt(patternOf({"'type': 'polygon', 'sides': 4, 'count': 37"}), 60))
            QNEAR(std::abs(each.at.x) + std::abs(each.at.y), 120, 0.01);
        const std::vector<double> star = speedsAt("'type': 'star', 'sides': 3, 'dent': 0.5, 'count': 6", 0);
        QCOMPARE(star, std::vector<double>({120, 30, 120, 30, 120, 30}));
    }

    void numbersVaryByRank() {
        const std::string layer = "'count': 2, 'speed': 100, 'vary': [{'field': 'speed', 'by': 'rank', 'to': 300}, "
                                  "{'field': 'count', 'by': 'rank', 'to': 6}]";
        QCOMPARE(speedsAt(layer, 0, 0), std::vector<double>(2, 100));
        QCOMPARE(speedsAt(layer, 0, 0.25), std::vector<double>(3, 150));
        QCOMPARE(speedsAt(layer, 0, 1), std::vector<double>(6, 300));
        const std::string faster = "'count': 1, 'interval': 1, 'vary': [{'field': 'interval', 'to': 0.25}]";
        QCOMPARE(speedsAt(faster, 119, 0).size(), 2U);
        QCOMPARE(speedsAt(faster, 119, 1).size(), 8U);
    }

    void numbersVaryByTimeAndAcrossTheVolley() {
        const std::string speed = "'speed': 100, 'vary': [{'field': 'speed', 'to': 200, ";
        QCOMPARE(speedsAt("'count': 1, 'interval': 1, " + speed + "'by': 'time', 'curve': [[1, 0], [0, 0], [0.5, 1]]}]",
                          240),
                 std::vector<double>({100, 150, 200, 150, 100}));
        QCOMPARE(speedsAt("'count': 1, 'interval': 0.5, " + speed + "'by': 'wave', 'period': 3}]", 90),
                 std::vector<double>({100, 125, 175, 200}));
        QCOMPARE(speedsAt("'type': 'fan', 'count': 3, " + speed + "'by': 'volley'}]", 0),
                 std::vector<double>({100, 150, 200}));
        QCOMPARE(speedsAt("'count': 4, " + speed + "'by': 'volley', 'waves': 2}]", 0),
                 std::vector<double>({100, 200, 100, 200}));
        const std::vector<double> byChance =
            speedsAt("'count': 2, 'interval': 0.1, " + speed + "'by': 'random'}]", 230);
        QCOMPARE(byChance[0], byChance[1]);
        QNEAR(std::ranges::min(byChance), 105, 5);
        QNEAR(std::ranges::max(byChance), 195, 5);
    }

    void aSpinThatVariesIsAddedUp() {
        // It is 0 for two seconds and then 10, so the volley at three seconds has turned by 10, and not by 30.
        const LoadedPtr pattern = patternOf({"'count': 1, 'interval': 1, 'vary': [{'field': 'spin', 'by': 'time', "
                                             "'to': 10, 'curve': [[0.5, 0], [0.5, 1]]}]"},
                                            "'duration': 4, 'area': [8000, 8000]");
        QNEAR(flyingAt(pattern, 180).at(3).angle, 100, 1e-4);
    }

    void aBadVariationIsNamed() {
        QCONTAINS(errorOf([] { patternOf({"'vary': [{'field': 'sped'}]"}); }),
                  "/layers/0/vary/0/field: \"sped\" cannot be varied, expected one of count");
        QCONTAINS(errorOf([] { patternOf({"'vary': [{'field': 'count', 'to': 0}]"}); }),
                  "/layers/0/vary/0/to: 0 is out of range, expected 1 to 10000");
    }

    void anEditTakesUpTheSamePlaceInTheCycle() {
        const std::string timing = "'count': 1, 'start': 0.1, 'interval': 0.2, 'burst': 3, 'rest': 0.5, 'speed': ";
        const std::array edits{patternOf({timing + "1"}, "'duration': 2"), patternOf({timing + "2"}, "'duration': 2")};
        Barrage barrage;
        Emitter emitter;
        std::vector<int> fired;
        for (int tick = 0; tick < 160; ++tick) {
            emitter.fire(*edits[tick / 7 % 2]->as<Pattern>(), tick, {}, barrage, tick);
            fired.insert(fired.end(), barrage.births.shots.size(), tick);
            barrage.deliver();
        }
        QCOMPARE(fired, std::vector<int>({6, 18, 30, 72, 84, 96, 126, 138, 150}));
    }

    void theCommandsTakeARankAndATarget() {
        const Folder folder;
        const std::string file = folder.preset("p.json", "pattern",
                                               "'layers': [{'type': 'aimed', 'count': 1, 'speed': 60, 'vary': "
                                               "[{'field': 'speed', 'by': 'rank', 'to': 180}]}]");
        const Run run = shotglass({"simulate", file, "--ticks", "10", "--shots", "--rank", "1", "--target", "-40,0"});
        QSUCCEEDS(run);
        QCONTAINS(run.out, R"("shots": [{"position": [-30)");
        QCONTAINS(run.out, R"("angle": 180, "speed": 180}])");
        QCONTAINS(shotglass({"simulate", file, "--ticks", "0", "--shots"}).out, R"("angle": 90, "speed": 120}])");
        QSUCCEEDS(shotglass(
            {"render", file, "--tick", "20", "--target", "300,0", "--rank", "1", "-o", folder.path("p.png")}));
        QCOMPARE(folder.image("p.png").at(280 + 60, 280).a, 255);
        for (const auto& [option, value] : {std::pair{"--rank", "hard"}, {"--target", "1"}, {"--target", "1,nan"}})
            QCOMPARE(shotglass({"simulate", file, "--ticks", "1", option, value}).status, 2);
    }
};

SHOTGLASS_SUITE(LayersTest)

} // namespace shotglass::test

#include "layers_test.moc"
