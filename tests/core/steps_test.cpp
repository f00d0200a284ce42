#include "core/authoring/bullet_paths.h"
#include "core/base/stock.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class StepsTest : public QObject {
    Q_OBJECT

    /// One bullet, straight down at 120 pixels a second, which is 2 a tick.
    static LoadedPtr following(const std::string& steps, const std::string& more = "") {
        return patternOf({"'count': 1, " + more + "'steps': [" + steps + "]"});
    }
    static Flying oneAt(const LoadedPtr& pattern, int tick, Vec2 target = {300, 0}) {
        return flyingAt(pattern, tick, {.target = target}).at(0);
    }

private Q_SLOTS:
    void theArctangentMatchesTheLibrarys() {
        Random random(4);
        for (int i = 0; i < 2000; ++i) {
            const Vec2 v(random.within(100), random.within(i % 2 == 0 ? 100 : 0.01));
            QNEAR(degreesOf(v), std::atan2(v.y, v.x) * 180 / pi, 1e-12);
        }
        QCOMPARE(bearingOf({0, 5}), 180);
    }

    void speedChangesLinearly() {
        const LoadedPtr pattern = following("{'do': 'wait', 'time': 0.5}, {'do': 'speed', 'to': 0, 'time': 1}");
        QNEAR_POINT(oneAt(pattern, 30).at, Vec2(0, 60), 1e-3);
        QNEAR(oneAt(pattern, 60).speed, 60, 1e-3);
        // The 60 moves have the speeds 118, 116 and so on to 0.
        for (const int tick : {90, 400}) {
            QCOMPARE(oneAt(pattern, tick).speed, 0);
            QNEAR_POINT(oneAt(pattern, tick).at, Vec2(0, 60 + 59), 1e-3);
        }
        QCOMPARE(oneAt(following("{'do': 'speed', 'to': 300}"), 1).speed, 300);
    }

    void aTurnIsAnArc() {
        const LoadedPtr pattern = following("{'do': 'turn', 'by': -90, 'time': 2}");
        QNEAR(oneAt(pattern, 60).angle, 45, 1e-3);
        // A quarter of a circle is 240 long. Each move takes the direction of its end, which shifts it by a pixel.
        const double radius = 480 / pi;
        QNEAR_POINT(oneAt(pattern, 120).at, Vec2(radius + 1, radius - 1), 0.02);
        QNEAR_POINT(oneAt(pattern, 180).at, Vec2(radius + 121, radius - 1), 0.02);
    }

    void aimPointsFromWhereTheBulletIs() {
        const LoadedPtr pattern = following("{'do': 'wait', 'time': 1}, {'do': 'aim'}");
        // From (0, 120), the target is 200 away along a 3-4-5 triangle.
        QNEAR_POINT(oneAt(pattern, 160, {160, 0}).at, Vec2(160, 0), 0.01);
    }

    void homingTurnsNoFasterThanItsRateAndTheShortWay() {
        const LoadedPtr pattern = following("{'do': 'home', 'turn_rate': 60, 'time': 4}");
        QNEAR(oneAt(pattern, 30, {3000, 0}).angle, 60, 1e-3);
        QNEAR(oneAt(pattern, 30, {-3000, 0}).angle, 120, 1e-3);
        const Flying late = oneAt(pattern, 240, {3000, 0});
        QNEAR(late.angle, std::atan2(-late.at.y, 3000 - late.at.x) * 180 / pi, 1e-2);
        QNEAR(oneAt(following("{'do': 'home', 'turn_rate': 60, 'time': 0.5}"), 200, {3000, 0}).angle, 60, 1e-3);
    }

    void aWeaveSwingsAboutItsLine() {
        const LoadedPtr pattern = following("{'do': 'weave', 'by': 60, 'period': 2, 'time': 4}");
        // Each half is an arc of 120 degrees and 120 pixels.
        const double radius = 120 / (2 * pi / 3);
        QNEAR_POINT(oneAt(pattern, 30).at, Vec2(-radius / 2, radius * std::sqrt(0.75)), 0.02);
        QNEAR_POINT(oneAt(pattern, 90).at, Vec2(radius / 2, 3 * radius * std::sqrt(0.75)), 0.05);
        QNEAR(oneAt(pattern, 300).at.x, 0, 0.02);
        QNEAR(oneAt(pattern, 300).angle, 90, 1e-3);
    }

    void aBounceMirrorsAtEdgesAndWalls() {
        const LoadedPtr pattern = patternOf({"'count': 1, 'angle': -60, 'steps': [{'do': 'bounce', 'time': 1.5}]"},
                                            "'duration': 60, 'area': [200, 2000]");
        QNEAR(oneAt(pattern, 90).angle, 150, 1e-3);
        QNEAR_POINT(oneAt(pattern, 90).at, Vec2(200 - 180 * std::sqrt(0.75), 90), 3.5);
        QVERIFY2(flyingAt(pattern, 240).empty(), "it no longer bounces at the other edge");

        const auto falling = following("{'do': 'bounce', 'time': 9}")->as<Pattern>();
        const Obstacles walled{
            .bounds = falling->playfield(), .styles = falling->styles(), .walls = {{{-50, 101}, {50, 120}}}};
        Barrage barrage;
        Emitter().fire(*falling, 0, {}, barrage, 0);
        for (int tick = 0; tick <= 100; ++tick)
            QVERIFY(barrage.step(walled, tick).empty());
        QNEAR_POINT(flyingIn(barrage).at(0).at, Vec2(0, 0), 0.01);
    }

    void becomeChangesTheLookAndVanishEndsIt() {
        const LoadedPtr pattern = following("{'do': 'wait', 'time': 1}, {'do': 'become', 'bullet': {'size': 77}, "
                                            "'time': 1}, {'do': 'vanish'}, {'do': 'fire', 'pattern': {}}");
        const auto sizeAt = [&](int tick) {
            return pattern->as<Pattern>()->styles()[oneAt(pattern, tick).style].bullet->size;
        };
        QCOMPARE(sizeAt(60), Bullet().size);
        QCOMPARE(sizeAt(120), 77);
        QVERIFY(flyingAt(pattern, 121).empty());
    }

    void fireGivesEachLayersFirstVolleyAlongTheHeading() {
        const LoadedPtr pattern = following(
            "{'do': 'wait', 'time': 1}, {'do': 'fire', 'pattern': {'layers': [{'count': 3, 'start': 5, 'speed': 60}, "
            "{'type': 'fan', 'count': 1, 'offset': [10, 0]}, {'type': 'aimed', 'count': 1}]}}, {'do': 'vanish'}",
            "'angle': -90, ");
        const std::vector<Flying> born = flyingAt(pattern, 121, {.target = Vec2(120, -500)});
        QCOMPARE(born.size(), 5U);
        for (int i = 0; i < 3; ++i)
            QNEAR_POINT(born[i].at, Vec2(120 + 60 * std::cos(i * 2 * pi / 3), 60 * std::sin(i * 2 * pi / 3)), 0.01);
        // What is right of one that faces down is above one that faces right.
        QNEAR_POINT(born[3].at, Vec2(240, -10), 0.01);
        QNEAR_POINT(born[4].at, Vec2(120, -120), 0.01);
    }

    void emitKeepsFiringFromTheBullet() {
        const LoadedPtr pattern = following("{'do': 'emit', 'time': 1, 'pattern': {'duration': 0.5, 'layers': "
                                            "[{'count': 1, 'interval': 0.2, 'speed': 0}]}}",
                                            "'interval': 600, ");
        std::vector<double> drops;
        for (const Flying& each : flyingAt(pattern, 200))
            drops.push_back(std::round(each.at.y));
        // Three volleys in each of the child's two cycles.
        QCOMPARE(drops, std::vector<double>({400, 0, 24, 48, 60, 84, 108}));
    }

    void repeatRunsTheStepsSinceTheLastOne() {
        const std::string side = "{'do': 'wait', 'time': 0.5}, {'do': 'turn', 'by': 90}, ";
        QNEAR_POINT(oneAt(following(side + "{'do': 'repeat', 'times': 3}"), 150).at, Vec2(0, 60), 0.01);
        QNEAR_POINT(oneAt(following(side + "{'do': 'repeat'}"), 480).at, Vec2(0, 0), 0.01);
        const std::string twice = "{'do': 'turn', 'by': 10}, {'do': 'repeat', 'times': 1}";
        QNEAR(oneAt(following(twice + ", " + twice), 1).angle, 130, 1e-3);
    }

    void theLayersOwnMotionGoesOnThroughSteps() {
        const std::string own = "'acceleration': 30, 'turn_rate': 20, ";
        const Flying plain = oneAt(patternOf({own + "'count': 1"}), 300);
        const Flying stepped = oneAt(following("{'do': 'wait', 'time': 1}, {'do': 'become', 'time': 2}", own), 300);
        QNEAR_POINT(stepped.at, plain.at, 0.05);
        QNEAR(oneAt(following("{'do': 'speed', 'to': 0, 'time': 1}", own), 120).speed, 30, 1e-3);
    }

    void aStepsNumbersVary() {
        const LoadedPtr pattern = patternOf({"'type': 'line', 'count': 3, 'steps': [{'do': 'speed', 'to': 10, 'vary': "
                                             "[{'field': 'to', 'by': 'volley', 'to': 30}, "
                                             "{'field': 'to', 'by': 'rank', 'to': 110}]}]"});
        const std::vector<Flying> all = flyingAt(pattern, 1, {.rank = 0.25});
        for (int i = 0; i < 3; ++i)
            QNEAR(all[i].speed, 35 + 10 * i, 1e-4);
    }

    void aLensBendsABulletInTheMiddleOfATurn() {
        const auto pattern =
            following("{'do': 'turn', 'by': 1e-9, 'time': 2}, {'do': 'wait', 'time': 1}")->as<Pattern>();
        const Obstacles lensed{.bounds = pattern->playfield(),
                               .styles = pattern->styles(),
                               .lenses = {{.at = {50, 101}, .axis = {0, 1}, .focal = 50, .aperture = 200, .gain = 1}},
                               .lensesBendHostile = true};
        Barrage barrage;
        Emitter().fire(*pattern, 0, {}, barrage, 0);
        for (int tick = 0; tick <= 200; ++tick)
            barrage.step(lensed, tick);
        QNEAR(flyingIn(barrage).at(0).angle, 45, 1e-3);
    }

    void pathsMarkWhereEachStepBegins() {
        const auto pattern = following("{'do': 'wait', 'time': 1}, {'do': 'aim'}, {'do': 'wait', 'time': 0.5}, "
                                       "{'do': 'vanish'}")
                                 ->as<Pattern>();
        const std::vector<BulletPath> paths = pathsOfFirstVolley(*pattern, 0, {.target = Vec2(500, 120)});
        QCOMPARE(paths.size(), 1U);
        const std::vector<BulletPath::StepMark>& marks = paths[0].marks;
        QCOMPARE(marks.size(), 3U);
        QNEAR_POINT(marks[1].at, Vec2(0, 120), 0.01);
        QCOMPARE(std::pair(marks[1].first, marks[1].last), std::pair(1, 2));
        QNEAR_POINT(marks[2].at, Vec2(60, 120), 0.01);
    }

    void scrubbingEqualsPlaying() {
        Random random(9);
        for (const std::string& name : stockPresets(Pattern::kind)) {
            const LoadedPtr pattern = load(name);
            const std::unique_ptr<Scene> scrubbed = pattern->scene();
            for (int jump = 0; jump < 6; ++jump) {
                scrubbed->seek(random.below(900));
                QCOMPARE(Value(scrubbed->state())["hash"].text(), stateOf(*pattern, scrubbed->tick())["hash"].text());
            }
        }
    }

    void aPatternThatRefersToItselfIsNamed() {
        const Folder folder;
        const auto firing = [](const std::string& child) {
            return "'layers': [{'steps': [{'do': 'fire', 'pattern': '" + child + "'}]}]";
        };
        const std::string own = folder.preset("own.json", "pattern", firing("own.json"));
        QCONTAINS(errorOf([&] { load(own); }), "own.json: /layers/0/steps/0/pattern: this pattern refers to itself");
        folder.preset("b.json", "pattern", firing("a.json"));
        const std::string first = folder.preset("a.json", "pattern", firing("b.json"));
        QCONTAINS(errorOf([&] { load(first); }), "/layers/0/steps/0/pattern: this pattern refers to itself through");
    }

    void runawaysAreRefusedWithTheirPlace() {
        const Folder folder;
        std::string last = folder.preset("0.json", "pattern");
        for (int depth = 1; depth <= 70; ++depth)
            last = folder.preset(std::to_string(depth) + ".json", "pattern",
                                 "'layers': [{'steps': [{'do': 'fire', 'pattern': '" + std::to_string(depth - 1) +
                                     ".json'}]}]");
        QCONTAINS(errorOf([&] { load(folder.path("5.json")); }), "5.json: /layers/0: with all that they split into");
        QCONTAINS(errorOf([&] { load(last); }), "past the limit");
        QCONTAINS(errorOf([] { following("{'do': 'aim'}, {'do': 'repeat'}"); }),
                  "/layers/0/steps/1: this repeats for ever and never waits");
        const LoadedPtr busy = patternOf({"'count': 9999, 'steps': [{'do': 'aim'}, {'do': 'repeat', 'times': 9999}]"});
        QCONTAINS(errorOf([&] { flyingAt(busy, 1); }), "the bullets together are past the limit");
    }
};

SHOTGLASS_SUITE(StepsTest)

} // namespace shotglass::test

#include "steps_test.moc"
