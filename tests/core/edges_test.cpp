// When a bullet that is outside is gone.

#include "tests/support/flights.h"
#include "tests/support/random_fights.h"
#include "tests/support/trial_games.h"

namespace shotglass::test {

class EdgesTest : public QObject {
    Q_OBJECT

    static LoadedPtr fixture(const std::string& name) {
        return load(sourcePath("tests/fixtures/faults/fairness/" + name));
    }
    static LoadedPtr inSmallField(const std::string& layer) {
        return patternOf({layer}, "'duration': 60, 'area': [200, 200]");
    }
    static EncounterGame arenaFiring(const std::string& pattern, const std::string& edges = "open") {
        const std::string boss = "'boss': {'enabled': true, 'at': [0, 0], 'phases': [{'pattern': {" + pattern + "}}]}";
        const std::string field = "'size': [200, 200], 'player': {'at': [0, 88]}, 'edges': '" + edges + "', ";
        return EncounterGame(presetOf("arena", field + boss)->as<Arena>());
    }

    /// The bullets and the points of ribbons within a box, in an order that does not depend on the others.
    static std::multiset<std::pair<double, double>> placesIn(const Barrage& barrage, const Box& box) {
        std::multiset<std::pair<double, double>> places;
        const auto note = [&](Vec2 at) {
            if (box.contains(at))
                places.emplace(at.x, at.y);
        };
        for (std::size_t i = 0; i < barrage.bullets.size(); ++i)
            note(barrage.bullets.position(i));
        for (const LaserPath& path : barrage.lasers.paths())
            for (std::size_t i = 0; i < path.nodes.size() && path.left == 0; ++i)
                note(path.nodes[i].at);
        return places;
    }

private Q_SLOTS:
    void aBulletThatLeavesAndReturnsFlies() {
        for (const int tick : {108, 216, 300}) {
            const std::vector<Flying> flying = flyingAt(fixture("boom.pattern.json"), tick);
            QCOMPARE(flying.size(), 1U);
            // Its speed upwards in tick n is 180 - 100 n / 60.
            QNEAR_POINT(flying[0].at, Vec2(0, -3.0 * tick + 100.0 / 3600 * tick * (tick + 1) / 2), 0.05);
        }
        QVERIFY(flyingAt(fixture("boom.pattern.json"), 330).empty());
    }

    void aWallThatIsBornOutsideFliesIn() {
        const std::vector<Flying> wall = flyingAt(fixture("offscreen60.pattern.json"), 60);
        QCOMPARE(wall.size(), 101U);
        QNEAR(wall[50].at.y, -190 + 150, 0.01);
    }

    void whatCannotReturnIsGoneAtOnce() {
        // Each is at least 30 px outside after a second, with most of its life before it.
        for (const char* layer :
             {"'speed': 200", "'speed': 100, 'acceleration': 200", "'speed': 200, 'turn_rate': 5",
              "'speed': 200, 'acceleration': -10", "'speed': 0, 'radius': 300", "'speed': 10, 'radius': -900",
              "'speed': 200, 'steps': [{'do': 'wait', 'time': 0.9}]"})
            QVERIFY2(flyingAt(inSmallField(layer), 60).empty(), layer);
    }

    void whatACameraLeavesBehindIsGoneThoughItHasNoLifetime() {
        // Circles of 38 px across, and more of them than are followed one by one.
        BulletField bullets;
        for (int i = 0; i < 5000; ++i)
            bullets.add({.heading = direction(i), .speed = 120, .turnPerTick = direction(6)});
        const std::vector<BulletStyle> styles{{std::make_shared<const Bullet>()}};
        for (int tick = 1; tick <= 200; ++tick) {
            stepBullets(bullets, {.bounds = Box::around({tick, 0}, Vec2(100)), .styles = styles}, tick);
            QVERIFY(tick > 100 || bullets.size() == 5000);
        }
        QCOMPARE(bullets.size(), 0U);
    }

    void eachBulletExpiresInItsTickHoweverTheyAreShuffled() {
        Random random(5);
        BulletField bullets;
        std::multiset<int> wanted;
        for (int tick = 0; tick < 400; ++tick) {
            for (int i = 0; i < (tick % 100 < 40 ? 9 : 0); ++i)
                bullets.add({.expires = *wanted.insert(tick + static_cast<int>(random.between(0, 70)))});
            if (!wanted.empty()) {
                const auto index = static_cast<std::size_t>(random.unit() * static_cast<double>(bullets.size()));
                wanted.erase(wanted.find(bullets.expiryOf(index)));
                bullets.remove(index);
            }
            bullets.expire(tick);
            wanted.erase(wanted.begin(), wanted.upper_bound(tick));
            std::multiset<int> left;
            for (std::size_t i = 0; i < bullets.size(); ++i)
                left.insert(bullets.expiryOf(i));
            QVERIFY(left == wanted);
        }
    }

    void anEdgeThatIsAWallLetsNothingReturn() {
        const std::string boomerang = "'layers': [{'count': 1, 'interval': 9, 'speed': 400, 'acceleration': -400}]";
        EncounterGame open = arenaFiring(boomerang);
        EncounterGame walled = arenaFiring(boomerang, "walls");
        for (int tick = 0; tick < 119; ++tick) {
            open.step();
            walled.step();
        }
        QCOMPARE(walled.barrage.bullets.size(), 0U);
        QCOMPARE(open.barrage.bullets.size(), 1U);
        QNEAR_POINT(open.barrage.bullets.position(0), Vec2(0), 0.05);
    }

    void aCrowdReturnsAsAFewDo() {
        // Circles of 223 px across, and two seconds round.
        const LoadedPtr crowd = inSmallField("'count': 5000, 'speed': 350, 'turn_rate': 180, 'lifetime': 3");
        const std::vector<Flying> back = flyingAt(crowd, 120);
        QCOMPARE(back.size(), 5000U);
        for (const Flying& each : back)
            QNEAR_POINT(each.at, Vec2(0), 0.05);
        QVERIFY(flyingAt(crowd, 180).empty());
    }

    void aCrowdOutsideStillMeetsWalls() {
        const auto pattern = inSmallField("'type': 'line', 'count': 5000, 'length': 100, 'offset': [0, -300]");
        const Obstacles obstacles{.bounds = pattern->as<Pattern>()->playfield(),
                                  .styles = pattern->as<Pattern>()->styles(),
                                  .walls = {{{0, -205}, {90, -200}}}};
        Barrage barrage;
        Emitter().fire(*pattern->as<Pattern>(), 0, {}, barrage, 0);
        for (int tick = 0; tick < 150; ++tick)
            barrage.step(obstacles, tick);
        QCOMPARE(barrage.bullets.size(), 2500U);
    }

    void aScriptsBulletReturnsButHoldsItsFireFarOutside() {
        const Folder folder;
        // Down by 2 px a tick, and after 100 ticks back up. It drops a mine after 20, 70, 90 and 190.
        const std::string mine = "<fire><direction type='absolute'>0</direction><speed>0.1</speed><bullet/></fire>";
        folder.write("s.xml", "<bulletml><action label='top'><fire><direction type='absolute'>180</direction><bullet>"
                              "<action><wait>20</wait>" +
                                  mine + "<wait>50</wait>" + mine + "<wait>20</wait>" + mine +
                                  "<wait>10</wait><changeSpeed><speed>-1</speed><term>1</term></changeSpeed>"
                                  "<wait>90</wait>" +
                                  mine + "</action></bullet></fire></action></bulletml>");
        const LoadedPtr pattern = load(folder.preset("p.json", "pattern",
                                                     "'duration': 60, 'area': [200, 200], 'layers': "
                                                     "[{'type': 'script', 'source': 's.xml'}]"));
        const std::vector<Flying> flying = flyingAt(pattern, 200);
        QCOMPARE(flying.size(), 4U);
        QNEAR_POINT(flying[0].at, Vec2(0), 5);
    }

    void edgesChangeNothingThatIsSeen() {
        std::size_t seen = 0;
        for (int seed = 0; seed < seedCount(60); ++seed) {
            Random random(seed, 3);
            const std::string fields = randomPattern(random);
            // In the middle of a square, so that the arena's boss stands at the same numbers.
            Pattern centred = *presetOf("pattern", fields)->as<Pattern>();
            centred.area = Int2(200);
            centred.emitter = Vec2(0);
            const auto pattern = std::make_shared<const Pattern>(centred);
            EncounterGame world = arenaFiring(fields);
            const Vec2 target(0, 88);

            PatternScene preview(pattern, {.target = target});
            Barrage boundless;
            Emitter emitter;
            const Box field = pattern->playfield();
            const Obstacles nothing{
                .bounds = field.grown(1e7), .styles = pattern->styles(), .aimedAt = target, .edges = field};
            for (int tick = 0; tick <= 150; ++tick, world.step()) {
                emitter.fire(*pattern, tick, {.target = target}, boundless, tick);
                boundless.step(nothing, tick);
                if (tick % 10 != 0)
                    continue;
                preview.seek(tick);
                const auto expected = placesIn(boundless, field);
                seen += expected.size();
                const QString where = QString("seed %1, tick %2: %3").arg(seed).arg(tick).arg(qt(fields));
                QVERIFY2(placesIn(*preview.barrage(), field) == expected, qPrintable(where));
                QVERIFY2(placesIn(world.barrage, field) == expected, qPrintable(where));
            }
        }
        QVERIFY(seen > 10'000);
    }

    void aFastRibbonReachesTheEdge() {
        PatternScene scene(inSmallField("'count': 1, 'speed': 4800, 'laser': 'stock:eel'")->as<Pattern>());
        scene.seek(4);
        QNEAR_POINT(scene.barrage()->lasers.paths().at(0).nodes.back().at, Vec2(0, 160), 0.01);
    }
};

SHOTGLASS_SUITE(EdgesTest)

} // namespace shotglass::test

#include "edges_test.moc"
