#include "core/arena/rules/world.h"
#include "tests/support/support.h"

namespace shotglass::test {

/// The rules of play, against values that are worked out in the comments.
class RulesTest : public QObject {
    Q_OBJECT

    static World worldOf(const std::string& fields) {
        return World(presetOf("arena", "'camera': 'top_down', " + fields)->as<Arena>());
    }

    static void play(World& world, int ticks, const Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick)
            world.step(input);
    }

    /// Fires once, and waits a second for the shot to land.
    static void shoot(World& world, Int2 target) {
        world.step({Input::Fire, target});
        play(world, 59);
    }

    /// A pattern of one ring that stands still, so that the live bullets tell which patterns have begun.
    static std::string oneRing(int count) {
        return "{'duration': 600, 'layers': [{'speed': 0, 'interval': 600, 'lifetime': 120, 'count': " +
               std::to_string(count) + "}]}";
    }

    /// Fires at each tick, from 19 px out of its centre, at 10 px a tick.
    static constexpr const char* turret =
        "{'from_rim': true, 'at': [0, -100], 'radius': 20, 'cone': 360, 'health': 1, 'score': 70, 'pattern': "
        "{'layers': [{'type': "
        "'aimed', 'count': 1, 'interval': 0.01, 'speed': 600, 'bullet': {'damage': 2, 'hit_radius': 4}}]}}";

    static std::vector<int> ticksOfHarm(World& world, int ticks, const Input& input = {}) {
        std::vector<int> harmed;
        for (int tick = 1; tick <= ticks; ++tick) {
            const double before = world.player().health;
            world.step(input);
            if (world.player().health != before)
                harmed.push_back(tick);
        }
        return harmed;
    }

private Q_SLOTS:
    void aPhaseBeginsWhenItsShareOfHealthIsLeft() {
        // The phases are listed out of order.
        World world = worldOf("'player': {'at': [0, 200]}, 'boss': {'enabled': true, 'at': [0, -100], 'health': 10, "
                              "'score': 800, 'phases': [{'below': 1, 'cancels': false, 'pattern': " +
                              oneRing(3) + "}, {'below': 0.2, 'pattern': " + oneRing(7) +
                              "}, {'below': 0.5, 'cancels': false, 'pattern': " + oneRing(5) + "}]}");
        for (int health = 9; health > 0; --health) {
            shoot(world, {0, -100});
            QCOMPARE(world.encounter().foe(bossId).health, health);
            const std::size_t fired = 3 + (health <= 5 ? 5 : 0) + (health <= 2 ? 7 : 0);
            QCOMPARE(world.barrage.bullets.size(), fired);
        }
        QCOMPARE(world.outcome(), World::Outcome::Playing);
        shoot(world, {0, -100});
        QCOMPARE(world.outcome(), World::Outcome::Won);
        QCOMPARE(world.score(), 800);
    }

    void theBossWalksAtItsPhasesSpeed() {
        World world = worldOf("'player': {'at': [0, 300], 'bullet_speed': 2000}, 'boss': {'enabled': true, 'at': [0, "
                              "-300], 'health': 2, 'phases': [{'speed': 0}, {'below': 0.5, 'speed': 45}]}");
        const Actor& boss = world.encounter().foe(bossId);
        play(world, 60);
        QCOMPARE(boss.position, Vec2(0, -300));
        shoot(world, {0, -300});
        const Vec2 before = boss.position;
        play(world, 60);
        QNEAR(boss.position.y - before.y, 45, 0.5);
    }

    void theBossSleepsUntilItIsHitOrAlone() {
        const std::string cast = "'player': {'at': [0, 200]}, 'enemies': [{'at': [200, 200], 'health': 1}], 'boss': "
                                 "{'enabled': true, 'at': [0, -100], 'phases': [{'pattern': " +
                                 oneRing(3) + "}]}";
        for (const Int2 target : {Int2(0, -100), Int2(200, 200)}) {
            World world = worldOf(cast);
            play(world, 120);
            QCOMPARE(world.barrage.bullets.size(), 0U);
            shoot(world, target);
            QCOMPARE(world.barrage.bullets.size(), 3U);
        }
    }

    void anItemIsTakenWithinReachAndLastsItsDuration() {
        World world =
            worldOf("'player': {'at': [0, 0], 'speed': 60, 'radius': 6}, 'items': [{'at': [100.5, 0], 'duration': 2}]");
        // At 1 px a tick, the ship's rim comes within 26 px of the item at x = 69.
        play(world, 68, {Input::Right});
        QVERIFY(!world.activeItem());
        world.step({Input::Right});
        QVERIFY(world.activeItem());
        play(world, 119);
        QVERIFY(world.activeItem());
        // The ship is still on the spot, and the item is gone from it.
        for (int tick = 0; tick < 5; ++tick) {
            world.step({});
            QVERIFY(!world.activeItem());
        }
    }

    void anItemMultipliesTheRateOfFireAndTheDamage() {
        World world = worldOf("'player': {'at': [0, 0], 'fire_interval': 0.3, 'bullet': {'damage': 2}}, 'enemies': "
                              "[{'at': [0, -100], 'health': 1000}], 'items': [{'at': [0, 0], 'fire_rate': 2.5, "
                              "'damage': 1.5, 'duration': 2.5}]");
        const auto damageOfTwoSeconds = [&] {
            const double before = world.encounter().foe(firstEnemyId).health;
            play(world, 120, {Input::Fire, {0, -100}});
            play(world, 60);
            return before - world.encounter().foe(firstEnemyId).health;
        };
        // A shot at once, and then one for each 0.12 s; without the item, for each 0.3 s.
        QCOMPARE(damageOfTwoSeconds(), 17 * 2 * 1.5);
        QCOMPARE(damageOfTwoSeconds(), 7 * 2.0);
    }

    void hitsDoNoHarmDuringTheGraceTime() {
        const auto withGrace = [](const std::string& seconds) {
            return worldOf("'player': {'at': [0, 0], 'radius': 6, 'health': 7, 'grace': " + seconds +
                           "}, 'enemies': [" + turret + "]");
        };
        // The first bullet has 100 - 19 - 6 - 4 = 71 px to go, so it lands at tick 8. The fourth hit is the end.
        World world = withGrace("0.5");
        QCOMPARE(ticksOfHarm(world, 200), (std::vector{8, 38, 68, 98}));
        QCOMPARE(world.player().hitsTaken, 4);
        QCOMPARE(world.outcome(), World::Outcome::Lost);
        QCOMPARE(world.endedAt(), 98);

        world = withGrace("0");
        QCOMPARE(ticksOfHarm(world, 200), (std::vector{8, 9, 10, 11}));

        world = withGrace("0.5");
        QCOMPARE(ticksOfHarm(world, 70, {Input::Invulnerable}), std::vector<int>());
        QCOMPARE(world.player().hitsTaken, 3);
    }

    void restartPutsEverythingBack() {
        World world = worldOf(
            std::string("'player': {'at': [0, 0], 'radius': 6, 'health': 7, 'grace': 0.5, 'lens': "
                        "{'play': {'lifetime': 30}}}, 'items': [{'at': [60, 0]}], 'enemies': [") +
            turret + "], 'boss': {'enabled': true, 'at': [-200, 0], 'health': 9, 'phases': [{'pattern': " + oneRing(3) +
            "}]}");
        shoot(world, {0, -100});
        shoot(world, {-200, 0});
        play(world, 20, {Input::Right | Input::PlaceLens, {300, 300}});
        QVERIFY(world.player().health < 7 && world.score() == 70 && world.encounter().foe(bossId).health == 8);
        QVERIFY(world.activeItem() && !world.player().lenses.empty() && world.barrage.bullets.size() == 3);

        world.step({Input::Restart});
        // The clock runs on, since a replay holds the restart as one more input.
        QCOMPARE(world.tick(), 141);
        QCOMPARE(world.player().position, Vec2(0));
        QCOMPARE(world.player().health, 7);
        QCOMPARE(world.encounter().foe(bossId).health, 9);
        QCOMPARE(world.encounter().foe(firstEnemyId).health, 1);
        QCOMPARE(world.score(), 0);
        QCOMPARE(world.player().hitsTaken, 0);
        QCOMPARE(world.player().itemsTakenAt, std::vector{never});
        // Only the turret's first volley is there, which has not yet moved.
        QVERIFY(world.barrage.bullets.size() == 1 && world.barrage.bullets.position(0) == Vec2(0, -81));
        QVERIFY(world.player().lenses.empty() && !world.encounter().isAwake(world.encounter().foe(bossId)));

        QCOMPARE(ticksOfHarm(world, 200), (std::vector{8, 38, 68, 98}));
        QCOMPARE(world.outcome(), World::Outcome::Lost);
        world.step({Input::Restart});
        QCOMPARE(world.outcome(), World::Outcome::Playing);
    }
};

SHOTGLASS_SUITE(RulesTest)

} // namespace shotglass::test

#include "rules_test.moc"
