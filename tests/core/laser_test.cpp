#include "core/arena/replay/arena_run.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class LaserTest : public QObject {
    Q_OBJECT

    /// One laser that points down from (0, 0).
    struct Range {
        explicit Range(const std::string& layer) : pattern(patternOf({"'count': 1, " + layer})->as<Pattern>()) {
            obstacles = {.bounds = Box::around(Vec2(0), Vec2(1000)), .styles = pattern->styles()};
        }
        /// Gives the hits of the last tick.
        std::vector<Impact> runTo(int last) {
            std::vector<Impact> impacts;
            for (; next <= last; ++next) {
                emitter.fire(*pattern, next, {}, barrage, next);
                impacts = barrage.step(obstacles, next);
            }
            return impacts;
        }
        const std::vector<LaserPath::Node>& nodes() const { return barrage.lasers.paths().at(0).nodes; }

        std::shared_ptr<const Pattern> pattern;
        Obstacles obstacles;
        Barrage barrage;
        Emitter emitter;
        int next = 0;
    };

    static std::string laserWarningOf(const Loaded& preset) {
        const auto isOfLasers = [](const Problem& each) { return each.message.find(" lasers ") != std::string::npos; };
        const auto found = std::ranges::find_if(preset.problems, isOfLasers);
        return found == preset.problems.end() ? "" : found->message;
    }
    static bool stopsBy(const Loaded& preset, int tick) {
        const std::unique_ptr<Scene> scene = preset.scene();
        scene->seek(tick);
        return faultOf(*scene).has_value();
    }

private Q_SLOTS:
    void itWarnsThenHurtsThenFades() {
        Range range("'lifetime': 1, 'laser': {'warning': 0.5, 'damage': 3}");
        range.obstacles.targets = {{{0, 700}, 10, false, 5}};
        std::vector<int> hurting;
        for (int tick = 0; tick < 200; ++tick)
            for (const Impact& impact : range.runTo(tick)) {
                QCOMPARE(std::pair(impact.target, impact.damage), std::pair(5, 3.0));
                QNEAR_POINT(impact.point, Vec2(0, 690), 1e-6);
                hurting.push_back(tick);
            }
        QCOMPARE(hurting.size(), 60U);
        QCOMPARE(hurting.front(), 30);
        QVERIFY(range.barrage.lasers.paths().empty());
        QCOMPARE(range.barrage.bullets.size(), 0U);
    }

    void itHitsAlongItsWholeLengthAndNoWider() {
        for (const double along : {5.0, 150.0, 299.0})
            for (const auto& [beside, hits] : {std::pair{7.9, 1U}, {8.1, 0U}}) {
                Range range("'laser': {'warning': 0, 'hit_width': 10, 'length': 300}");
                range.obstacles.targets = {{{beside, along}, 3, false, 0}};
                QCOMPARE(range.runTo(0).size(), hits);
            }
    }

    void itSweepsWithItsLayerAndStopsAtWalls() {
        Range range("'spin': -45, 'offset': [0, 20], 'laser': {}");
        range.obstacles.walls = {{{-500, 220}, {500, 230}}};
        range.obstacles.targets = {{{250, 270}, 10, false, 0}};
        QVERIFY(range.runTo(60).empty());
        QNEAR_POINT(range.nodes().back().at, Vec2(200, 220), 1e-6);
        range.runTo(120);
        QNEAR_POINT(range.nodes().back().at, Vec2(1000, 20), 1e-6);
    }

    void aLensBendsAndFocusesIt() {
        Range range("'laser': {'width': 20, 'length': 1000}");
        const std::vector<PlacedLens> lenses{
            {.at = {30, 100}, .axis = {0, 1}, .focal = 200, .aperture = 100, .gain = 2}};
        range.obstacles.lenses = lenses;
        range.obstacles.walls = {{{-500, 300}, {500, 310}}};
        range.runTo(0);
        // Every ray that is parallel to the axis goes through the focus, so the beam has no width there.
        QCOMPARE(range.nodes().size(), 3U);
        QNEAR_POINT(range.nodes()[2].at, Vec2(30, 300), 1e-6);
        QNEAR(range.nodes()[2].width, 0, 0.03);
        range.obstacles.walls = {{{-500, 500}, {500, 510}}};
        range.runTo(1);
        QNEAR(range.nodes()[2].width, -1, 0.05);
    }

    void aCurvedOneIsARibbonBehindItsSteps() {
        Range range("'laser': {'path': 'curved', 'trail': 1, 'hit_width': 8}, 'lifetime': 2, "
                    "'steps': [{'do': 'wait', 'time': 1}, {'do': 'turn', 'by': -90}]");
        range.runTo(89);
        // One body lies on its way before the corner, one after it, and one where its tail has passed.
        range.obstacles.targets = {{{0, 100}, 2, false, 1}, {{40, 124}, 2, false, 2}, {{0, 50}, 2, false, 3}};
        const std::vector<Impact> hits = range.runTo(90);
        QCOMPARE(hits.size(), 2U);
        QNEAR_POINT(range.nodes().front().at, Vec2(0, 60), 1e-3);
        QNEAR_POINT(range.nodes().back().at, Vec2(60, 120), 1e-3);
        range.runTo(150);
        QVERIFY2(range.nodes().size() == 30, "its tail runs on after its head is gone");
        range.runTo(180);
        QVERIFY(range.barrage.lasers.paths().empty());
    }

    void itsGreyGoesThroughTheRampAndTheHue() {
        const LoadedPtr laser = presetOf("laser", "'width': 40, 'noise': 0, 'flare': 0, 'hue': 120, 'ramp': {'stops': "
                                                  "[{'color': '#ffffff'}, {'at': 0.4, 'color': '#ff0000'}], "
                                                  "'interpolation': 'constant'}");
        const Image burning = rendered(*laser, 100, {100, 200}, black);
        QCOMPARE(burning.at(50, 100), white);
        QCOMPARE(burning.at(50, 120), Color::hex(0x00ff00));
        QCOMPARE(burning.at(50, 160), black);
        const Image warning = rendered(*laser, 30, {100, 200}, black);
        QVERIFY(warning.at(50, 100).g > 100);
        QCOMPARE(warning.at(50, 106), black);
        QVERIFY2(difference(rendered(*load("stock:lance"), 100), rendered(*load("stock:lance"), 103)) > 50,
                 "its noise moves");
    }

    void itKeepsAShieldLitInAnArena() {
        const auto arenaWith = [](const std::string& shield) {
            return presetOf("arena",
                            "'size': [400, 400], 'player': {'at': [0, 100], 'health': 1000, 'shield': " + shield +
                                "}, 'boss': {'enabled': true, 'waits': false, 'at': [0, -100], 'phases': "
                                "[{'speed': 0, 'pattern': {'layers': [{'type': 'aimed', 'count': 1, "
                                "'interval': 60, 'laser': {'flare': 0}}]}}]}");
        };
        // Four seconds after it lands, a single hit would long have faded.
        QVERIFY(difference(rendered(*arenaWith("{}"), 300), rendered(*arenaWith("{'strength': 0}"), 300)) > 100);
        const double grace = Player().grace;
        QCOMPARE(stateOf(*arenaWith("{}"), 300)["player"]["health"].number(),
                 1000 - std::ceil((5 - Laser().warning) / grace));
    }

    void twoThousandShineAtOnce() {
        const LoadedPtr pattern = load(sourcePath("tests/fixtures/faults/lasers/lasers-2000.pattern.json"));
        QCOMPARE(stateOf(*pattern, 60)["lasers"].integer(), 2000);
    }

    void checkReportsJustThoseThatPassTheLimit() {
        // A beam lasts for 6 ticks and fades for 12. A ribbon's head flies for 6, and its tail follows 5 later.
        const std::string beam = "'lifetime': 0.1, 'laser': {'warning': 0}";
        const std::string ribbon = "'lifetime': 0.1, 'laser': {'path': 'curved', 'trail': 0.1}";
        const auto children = [&](const std::string& count) {
            return "'count': 20, 'steps': [{'do': 'fire', 'pattern': {'layers': [{'count': " + count + ", " + beam +
                   "}]}}]";
        };
        const std::vector<std::pair<std::vector<std::string>, bool>> cases{
            {{"'count': 2000, 'interval': 0.3, " + beam}, false},
            {{"'count': 2001, " + beam}, true},
            {{"'count': 1000, 'interval': 0.15, " + beam}, false},
            {{"'count': 1000, 'interval': 0.13, " + beam}, true},
            {{"'count': 2000, 'interval': 0.18, " + ribbon}, false},
            {{"'count': 2000, 'interval': 0.17, " + ribbon}, true},
            {{"'count': 1500, " + beam, "'count': 1500, 'start': 0.3, " + beam}, false},
            {{"'count': 1500, " + beam, "'count': 1500, 'start': 0.2, " + beam}, true},
            {{children("100")}, false},
            {{children("101")}, true}};
        // The duration is a whole number of the intervals that just fit.
        for (const auto& [layers, isTooMany] : cases) {
            const LoadedPtr pattern = patternOf(layers, "'duration': 33");
            QVERIFY2(stopsBy(*pattern, 40) == isTooMany, layers.back().c_str());
            QVERIFY2(laserWarningOf(*pattern).empty() != isTooMany, layers.back().c_str());
        }
        // 24 in every sixth tick, each for 600 + 42 + 12.
        const Run run =
            shotglass({"check", "--strict", sourcePath("tests/fixtures/faults/lasers/many-lasers.pattern.json")});
        QCOMPARE(run.status, 1);
        QCONTAINS(run.out + run.err, "up to 2616 lasers");
    }

    void anArenasFoesShareTheLimit() {
        const auto arenaWith = [](const std::string& count) {
            const std::string foe =
                "{'cone': 360, 'pattern': {'duration': 60, 'layers': [{'interval': 60, 'laser': {}, 'count': " + count +
                "}]}}";
            return presetOf("arena", "'enemies': [" + foe + ", " + foe + "]");
        };
        QVERIFY(!stopsBy(*arenaWith("1000"), 5) && laserWarningOf(*arenaWith("1000")).empty());
        QVERIFY(stopsBy(*arenaWith("1001"), 5));
        QCONTAINS(laserWarningOf(*arenaWith("1001")), "up to 2002 lasers");
    }
};

SHOTGLASS_SUITE(LaserTest)

} // namespace shotglass::test

#include "laser_test.moc"
