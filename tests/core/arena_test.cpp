#include "core/arena/rules/autopilot.h"
#include "core/base/stock.h"
#include "core/play/replay_files.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ArenaTest : public QObject {
    Q_OBJECT

    static World worldOf(const std::string& fields) { return World(presetOf("arena", fields)->as<Arena>()); }

    static std::vector<Vec2> volley(const std::string& layer, int ticks) {
        Barrage barrage;
        BulletField& bullets = barrage.bullets;
        const auto pattern = presetOf("pattern", "'layers': [{" + layer + "}]")->as<Pattern>();
        Emitter().fire(*pattern, 0, {}, barrage, 0);
        barrage.deliver();
        for (int tick = 1; tick <= ticks; ++tick)
            stepBullets(bullets, {.bounds = Box::around(Vec2(0), Vec2(999)), .styles = pattern->styles()}, tick);
        std::vector<Vec2> places;
        for (std::size_t i = 0; i < bullets.size(); ++i)
            places.push_back(bullets.position(i));
        return places;
    }

private Q_SLOTS:
    void bulletsMoveBySemiImplicitEuler() {
        const std::vector<Vec2> ring = volley("'count': 8, 'speed': 100, 'acceleration': 60", 60);
        QCOMPARE(ring.size(), 8U);
        for (std::size_t i = 0; i < 8; ++i) {
            // The speeds of the 60 ticks are 101 to 160.
            QNEAR(glm::length(ring[i]), 130.5, 0.01);
            QNEAR(glm::distance(ring[i], ring[(i + 1) % 8]), 2 * 130.5 * std::sin(pi / 8), 0.01);
        }
        // A circle of 240 px, half way round and then all the way.
        QNEAR(glm::length(volley("'count': 1, 'speed': 120, 'turn_rate': 180", 60).at(0)), 240 / pi, 0.02);
        QNEAR(glm::length(volley("'count': 1, 'turn_rate': 180", 120).at(0)), 0, 0.01);
    }

    void theWatchPassesOnEveryStepThatTouchesSomething() {
        Random random(11);
        const auto place = [&] { return Vec2(random.within(300), random.within(300)); };
        // With more than 32 obstacles, some share a bit.
        for (const std::size_t count : {10, 40}) {
            const Box field = Box::around(Vec2(0), Vec2(320));
            ProximityGrid watch(field, field);
            std::vector<Box> walls;
            std::vector<PlacedLens> lenses;
            for (std::size_t i = 0; i < count; i += 2) {
                watch.addBox(walls.emplace_back(Box::around(place(), {random.between(1, 40), 3})), i);
                const PlacedLens& lens = lenses.emplace_back(ThinLens{place(), random.within(180)}.placed());
                watch.addLine(lens.rim(-1), lens.rim(1), i + 1);
            }
            BulletField bullets;
            for (int i = 0; i < 20'000; ++i)
                bullets.add({place(), direction(random.within(180)), random.within(500)});
            std::set<std::size_t> passed;
            for (const BulletField::Candidate candidate : bullets.move(watch))
                passed.insert(candidate.index);
            int touching = 0;
            for (std::size_t i = 0; i < bullets.size(); ++i) {
                const Vec2 step = bullets.lastStep(i);
                const Vec2 from = bullets.position(i) - step;
                if (LensPassage{from, glm::normalize(step)}.crossNext(lenses, glm::length(step), 0.02) ||
                    std::ranges::any_of(walls,
                                        [&](const Box& wall) { return entersBox(from, step, wall).has_value(); })) {
                    QVERIFY(passed.contains(i));
                    ++touching;
                }
            }
            QVERIFY(touching > 100 && passed.size() < bullets.size() / 2);
        }
    }

    void aFanSpansItsSpread() {
        const std::vector<Vec2> fan = volley("'type': 'aimed', 'count': 3, 'spread': 60", 30);
        QNEAR(degreesOf(fan.at(1)), 90, 0.01);
        QNEAR(std::abs(degreesOf(fan.at(2)) - degreesOf(fan.at(0))), 60, 0.01);
    }

    void theMouseRayLandsUnderTheCursor() {
        Random random(4);
        for (const Camera camera : {Camera::isometric({640, 360}, 1.3), Camera{{100, 50}, 2}})
            for (int i = 0; i < 50; ++i) {
                const Vec2 cursor(random.between(0, 1280), random.between(0, 720));
                QNEAR(glm::distance(camera.toScreen(camera.toPlane(cursor)), cursor), 0, 1e-6);
            }
        // In a true isometric view, the ground's axes lie 30° off the horizontal.
        QNEAR(std::abs(degreesOf(Camera::isometric(Vec2(0), 1).project({1, 0}))), 30, 1e-6);
    }

    void anEnemyDoesNotSeeThroughAWall() {
        const std::string turret =
            "'player': {'at': [0, 150]}, 'enemies': [{'at': [0, -150], 'cone': 360, 'pattern': 'stock:rings'}]";
        World open = worldOf(turret);
        World walled = worldOf(turret + ", 'walls': [{'size': [300, 10]}]");
        for (int tick = 0; tick < 90; ++tick) {
            open.step({});
            walled.step({});
        }
        QVERIFY(open.barrage.bullets.size() > 0);
        QCOMPARE(walled.barrage.bullets.size(), 0U);
    }

    void anEnemyWalksAroundAWall() {
        World world = worldOf("'player': {'at': [0, 150]}, 'walls': [{'size': [400, 20]}], 'enemies': [{'at': [0, "
                              "-150], 'speed': 120, 'keep_distance': 60}]");
        const Actor& enemy = world.encounter().foe(firstEnemyId);
        for (int tick = 0; tick < 600; ++tick) {
            world.step({Input::Invulnerable});
            QVERIFY(!world.arena()->walls[0].box().grown(10).contains(enemy.position));
        }
        QVERIFY(enemy.position.y > 10 && glm::distance(enemy.position, world.player().position) < 90);
    }

    void aShotThroughThePlayersLensDoesMoreDamage() {
        World world = worldOf("'player': {'at': [0, 200], 'lens': {'play': {'gain': 3}}}, 'enemies': [{'at': [0, "
                              "-100], 'health': 10, 'sight': 0}]");
        world.step({Input::PlaceLens, {0, 50}});
        world.step({Input::Fire, {0, -100}});
        for (int tick = 0; tick < 70; ++tick)
            world.step({});
        QCOMPARE(world.encounter().foe(firstEnemyId).health, 7);
    }

    void aScriptedPlayerBeatsTheDemoAndAnIdleOneLoses() {
        for (const bool idle : {false, true}) {
            World world(load("stock:demo")->as<Arena>());
            Autopilot autopilot;
            while (world.outcome() == World::Outcome::Playing && world.tick() < 240 * ticksPerSecond)
                world.step(idle ? Input{} : autopilot.decide(world));
            QVERIFY2(world.outcome() == (idle ? World::Outcome::Lost : World::Outcome::Won),
                     idle ? "idle" : "scripted");
        }
    }

    void aReplayNamesWhatHasChanged() {
        const Folder folder;
        const std::string arena =
            folder.preset("a.json", "arena", "'enemies': [{'pattern': {'layers': [{'bullet': 'b.json'}]}}]");
        folder.preset("b.json", "bullet");
        QtHost host;
        Loader loader(host);
        ArenaRun run(loader.require(arena)->as<Arena>());
        for (int tick = 0; tick < 200; ++tick)
            run.play({tick < 50 ? Input::Left : Input::Fire, {tick, 0}});
        Replay replay = Replay::of(run, gameplayDigests(loader, arena));
        const auto simulate = [&] {
            return shotglass({"simulate", arena, "--ticks", "200", "--replay", folder.write("r.json", replay.text())});
        };

        folder.preset("b.json", "bullet", "'hue': 90");
        QCONTAINS(simulate().out, run.world().hash());
        replay.hashes[1] = replay.hashes[0];
        QCONTAINS(simulate().err, "second 2");
        folder.preset("b.json", "bullet", "'damage': 2");
        QCONTAINS(simulate().err, "b.json");
    }

    void theStockPatternsAllFire() {
        QCOMPARE(stockPresets("pattern").size(), 26U);
        for (const std::string& name : stockPresets("pattern"))
            QVERIFY2(stateOf(*load(name), 120)["bullets"].number() >= 5, name.c_str());
    }
};

SHOTGLASS_SUITE(ArenaTest)

} // namespace shotglass::test

#include "arena_test.moc"
