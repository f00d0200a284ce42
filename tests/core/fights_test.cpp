#include "core/arena/replay/arena_run.h"
#include "core/play/controls.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class FightsTest : public QObject {
    Q_OBJECT

    static LoadedPtr arenaOf(const std::string& fields) {
        return presetOf("arena", "'camera': 'top_down', 'size': [1000, 1000], " + fields);
    }
    /// A boss at (0, -200) that fires as a preview does, above a player at (0, 200).
    static World fightOf(const std::string& phases, const std::string& player = "", const Start& start = {}) {
        return World(arenaOf("'player': {" + player +
                             "}, 'boss': {'enabled': true, 'health': 10, 'at': [0, -200], "
                             "'aims': false, 'from_rim': false, 'phases': [" +
                             phases + "]}")
                         ->as<Arena>(),
                     0, start);
    }
    static void run(World& world, int ticks, int buttons = 0) {
        for (int i = 0; i < ticks; ++i)
            world.step({buttons, {0, -200}});
    }
    static std::size_t hostileIn(const World& world) {
        return std::ranges::count_if(flyingIn(world.barrage), [](const Flying& each) { return each.style > 0; });
    }
    static inline const std::string slowRing = "{'layers': [{'count': 4, 'angle': 45, 'speed': 10, 'interval': 600}]}";

private Q_SLOTS:
    void aBossFiresExactlyItsPreview() {
        const std::string pattern =
            "{'duration': 2, 'area': [1000, 1000], 'layers': [{'type': 'fan', 'angle_jitter': 9, 'spin': 20, "
            "'lifetime': 1.5}, "
            "{'type': 'aimed', 'count': 2, 'offset': [30, 0], 'orbit': 50, 'lifetime': 1.5, 'steps': [{'do': 'home', "
            "'time': 0.5}, {'do': 'fire', 'pattern': {'layers': [{'count': 3, 'lifetime': 1}]}}]}]}";
        World world = fightOf("{'pattern': " + pattern + "}", "'at': [300, 400]");
        const std::shared_ptr<const Pattern> fired = world.arena()->boss.phases[0].pattern.shared();
        PatternScene preview(fired, {.target = Vec2(300, 600)});
        for (int tick = 0; tick <= 300; ++tick, run(world, 1)) {
            preview.seek(tick);
            const std::vector<Flying> expected = flyingIn(*preview.barrage());
            const std::vector<Flying> actual = flyingIn(world.barrage);
            QCOMPARE(actual.size(), expected.size());
            for (std::size_t i = 0; i < actual.size(); ++i)
                QNEAR_POINT(actual[i].at, expected[i].at + Vec2(0, -200), 0.01);
        }
    }

    void aPhaseEndsByHealthOrByTimeAndMayCancel() {
        World world =
            fightOf("{'timeout': 1, 'cancels': true, 'pattern': " + slowRing + ", 'more_patterns': [" + slowRing +
                    "]}, {'cancels': false, 'pattern': " + slowRing + "}, {'below': 0.5, 'cancels': true}");
        run(world, 59);
        QCOMPARE(std::pair(world.encounter().foe(bossId).duePhase(), hostileIn(world)), std::pair(0, std::size_t{8}));
        run(world, 1);
        QCOMPARE(world.lastStep().cancelled.size(), 8U);
        QCOMPARE(std::pair(world.encounter().foe(bossId).duePhase(), hostileIn(world)), std::pair(1, std::size_t{4}));
        while (world.encounter().foe(bossId).health > 4)
            run(world, 1, Input::Fire);
        QCOMPARE(std::pair(world.encounter().foe(bossId).duePhase(), hostileIn(world)), std::pair(2, std::size_t{4}));
        run(world, 200, Input::Fire);
        QCOMPARE(world.outcome(), World::Outcome::Won);
        QCOMPARE(hostileIn(world), 0U);
    }

    void aBossCirclesThroughItsPathAtItsSpeed() {
        World world = fightOf("{'speed': 60, 'path': [[0, -100], [100, 0], [0, 100], [-100, 0]]}");
        run(world, 100);
        QNEAR_POINT(world.encounter().foe(bossId).position, Vec2(0, -100), 1e-6);
        std::vector<double> nearest(2, 1e9);
        for (int tick = 0; tick < 1200; ++tick) {
            const Vec2 before = world.encounter().foe(bossId).position;
            run(world, 1);
            const Vec2 at = world.encounter().foe(bossId).position;
            // A step across a bend is a little shorter than the way.
            QNEAR(glm::distance(before, at), 1, 0.02);
            QNEAR(glm::length(at), 94, 6.01);
            nearest = {std::min(nearest[0], glm::distance(at, Vec2(100, 0))),
                       std::min(nearest[1], glm::distance(at, Vec2(-100, 0)))};
        }
        QVERIFY(std::ranges::max(nearest) < 0.6);
    }

    void aWaveArrivesFliesItsPathAndLeaves() {
        World world(
            arenaOf("'edges': 'open', 'boss': {'enabled': true}, 'waves': [{'start': 1, 'count': 2, 'interval': 0.5, "
                    "'speed': 120, 'path': [[-560, 0], [-320, 0]], 'pattern': " +
                    slowRing + "}]")
                ->as<Arena>());
        const auto alive = [&] {
            return std::ranges::count_if(std::span(world.encounter().foes()).subspan(1), &Actor::alive);
        };
        run(world, 59);
        QVERIFY(alive() == 0 && !world.encounter().isAwake(world.encounter().foe(bossId)));
        run(world, 30);
        QVERIFY2(alive() == 1 && hostileIn(world) == 0, "it holds its fire outside the arena");
        run(world, 31);
        QNEAR_POINT(world.encounter().foe(2).position, Vec2(-440, 0), 1e-6);
        QNEAR_POINT(world.encounter().foe(3).position, Vec2(-500, 0), 1e-6);
        run(world, 92);
        QVERIFY(alive() == 0 && world.encounter().isAwake(world.encounter().foe(bossId)) && world.score() == 0 &&
                hostileIn(world) == 8);
    }

    void aShmupFiresUpAndFocusSlowsIt() {
        World world = fightOf("{}", "'fires': 'up', 'guns': 2, 'speed': 120, 'focus': 0.25");
        world.step({Input::Fire, {900, 900}});
        const std::vector<Flying> shots = flyingIn(world.barrage);
        QCOMPARE(shots.size(), 2U);
        QVERIFY(shots[0].angle == -90 && shots[0].at.x == -shots[1].at.x && shots[0].at.x != 0);
        run(world, 60, Input::Right | Input::Focus);
        QNEAR_POINT(world.player().position, Vec2(30, 200), 1e-6);
    }

    void eachBulletIsGrazedOnce() {
        // They pass 9, 15 and 21 px from the player's centre. Its circle and a bullet's are 2 and 4.
        World world = fightOf("{'pattern': {'layers': [{'type': 'line', 'count': 3, 'length': 12, 'offset': [15, 0], "
                              "'interval': 600, 'speed': 1500}]}}",
                              "'radius': 2, 'graze': 10, 'graze_score': 7");
        run(world, 120);
        QCOMPARE(std::tuple(world.player().grazes, world.score(), world.player().hitsTaken), std::tuple(2, 14, 0));
    }

    void aBombCancelsAndProtectsUntilItEnds() {
        World world =
            fightOf("{'pattern': {'layers': [{'count': 1, 'interval': 0.1, 'speed': 60}, {'count': 1, 'start': 1, "
                    "'interval': 600, 'laser': {'warning': 0}}]}}",
                    "'bombs': 1, 'bomb_time': 1");
        run(world, 50, Input::Fire);
        const std::size_t own = world.barrage.bullets.size() - hostileIn(world);
        run(world, 1, Input::Bomb);
        QVERIFY(own > 0 && world.barrage.bullets.size() == own && world.bombsLeft() == 0);
        run(world, 59);
        QVERIFY(hostileIn(world) == 0 && world.player().hitsTaken == 0);
        run(world, 12, Input::Bomb);
        QVERIFY2(hostileIn(world) > 0 && world.player().hitsTaken == 1, "there is no second bomb");
    }

    void aRunStartsAndRestartsAtItsPhaseAndRank() {
        World world = fightOf("{}, {'below': 0.6}, {'below': 0.3, 'speed': 1, 'path': [[7, 8]], 'pattern': {'layers': "
                              "[{'count': 1, 'vary': [{'field': 'count', 'to': 9}]}]}}",
                              "'bombs': 2", {.phase = 3, .rank = 0.75});
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(std::tuple(world.encounter().foe(bossId).duePhase(), hostileIn(world), world.bombsLeft()),
                     std::tuple(2, std::size_t{7}, 2));
            QNEAR(world.encounter().foe(bossId).health, 3, 1e-9);
            QCOMPARE(world.encounter().foe(bossId).position, Vec2(7, 8));
            run(world, 20, Input::Bomb | Input::Fire);
            run(world, 1, Input::Restart);
        }
    }

    void aReplayHoldsItsStartAndCanBePlayedAnyway() {
        const Folder folder;
        const auto arenaWith = [&](const std::string& health) {
            return folder.preset("a.json", "arena",
                                 "'boss': {'enabled': true, 'health': " + health +
                                     ", 'phases': [{}, {'below': 0.5, 'pattern': 'stock:ordeal'}]}");
        };
        const std::string arena = arenaWith("100");
        const std::string replay = folder.path("r.json");
        const Run recorded =
            shotglass({"simulate", arena, "--ticks", "90", "--phase", "2", "--rank", "1", "--autopilot", replay});
        QCONTAINS(recorded.out, "\"phase\": 2");
        QCOMPARE(shotglass({"simulate", arena, "--replay", replay}).out, recorded.out);
        QCONTAINS(shotglass({"simulate", arena, "--replay", replay, "--rank", "0"}).err, "another phase or rank");
        QCONTAINS(shotglass({"simulate", arena, "--ticks", "1", "--phase", "3"}).err, "expected 1 to 2");
        arenaWith("200");
        QCONTAINS(shotglass({"simulate", arena, "--replay", replay}).err, "has changed");
        QCONTAINS(shotglass({"simulate", arena, "--replay", replay, "--anyway"}).out, "\"tick\": 90");
    }

    void whatCannotPlayAsMeantIsWarnedOf() {
        QCONTAINS(arenaOf("'boss': {'enabled': true, 'phases': [{}, {}]}")->problems.at(0).text(),
                  "/boss/phases/1/below: warning: this phase never plays");
        QVERIFY(arenaOf("'boss': {'enabled': true, 'phases': [{'timeout': 9}, {}]}")->problems.empty());
        QCONTAINS(patternOf({"'type': 'fan', 'spread': 360"})->problems.at(0).text(),
                  "first and last bullets the same way");
    }

    void aGamepadGivesEightDirectionsAimAndSingleBombs() {
        const World world = fightOf("{}");
        Controls controls;
        QVERIFY(!controls.follow({.move = {0.2, 0.1}}));
        controls.follow({.move = {0.9, -0.3}, .buttons = Input::Bomb});
        QCOMPARE(controls.take({}).buttons, Input::Right | Input::Bomb);
        controls.follow({.move = {-0.6, 0.5}, .aim = {0, -1}, .buttons = Input::Bomb | Input::Focus});
        QCOMPARE(controls.take({}).buttons, Input::Left | Input::Down | Input::Fire | Input::Focus);
        QNEAR_POINT(controls.aimIn(world, Vec2(0)), Vec2(0, 80), 1e-6);
        controls.follow({});
        QCOMPARE(controls.aimIn(world, Vec2(5, 5)), Vec2(5, 5));
    }

    void aBossIsAnySpriteAndSpritesFaceTheirAim() {
        const auto pictureWith = [](const std::string& front) {
            return rendered(*arenaOf("'player': {'at': [300, 0]}, 'boss': {'enabled': true, 'aims': true, 'at': [0, "
                                     "0], 'sprite': {'text': "
                                     "'IIIIIIII', 'color': '#00ff00'}, 'front': '" +
                                     front + "'}"),
                            60, {400, 400});
        };
        const auto greenBelow = [](const Image& image) {
            int count = 0;
            for (int y = 260; y < 400; ++y)
                count += image.at(200, y) == Color::hex(0x00ff00) ? 1 : 0;
            return count;
        };
        QCOMPARE(greenBelow(pictureWith("none")), 0);
        QCOMPARE(greenBelow(pictureWith("right")), 0);
        QVERIFY(greenBelow(pictureWith("top")) > 20);
    }

    void aShieldsBloomSpillsPastItsRim() {
        const auto pastRim = [](const std::string& bloom) {
            return rendered(*presetOf("shield", "'radius': 50, 'hits': [{'at': [50, 0]}], 'bloom': " + bloom), 0,
                            {200, 200}, black)
                .at(160, 100);
        };
        QCOMPARE(pastRim("0"), black);
        QVERIFY(pastRim("1").g > 100);
    }
};

SHOTGLASS_SUITE(FightsTest)

} // namespace shotglass::test

#include "fights_test.moc"
