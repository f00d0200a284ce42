#include "core/arena/rules/world.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class EncounterTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Arena> arenaOf(const std::string& fields) {
        return presetOf("arena", "'camera': 'top_down', 'size': [4000, 4000], " + fields)->as<Arena>();
    }

    /// The speeds of all bullets after so many ticks, oldest first. Each is one random number.
    static std::vector<double> speedsIn(const std::string& fields, int ticks) {
        EncounterGame game(arenaOf(fields));
        for (int tick = 0; tick < ticks; ++tick)
            game.step();
        std::vector<double> speeds;
        for (const Flying& each : flyingIn(game.barrage))
            speeds.push_back(each.speed);
        return speeds;
    }

    static std::string lucky(const std::string& more = "") {
        return "{" + more +
               "'duration': 1, 'area': [4000, 4000], 'layers': [{'type': 'fan', 'count': 1, 'interval': 1, 'speed': "
               "100, "
               "'vary': [{'field': 'speed', 'by': 'random', 'to': 200}]}]}";
    }

    static std::size_t distinct(const std::vector<double>& numbers) {
        return std::set(numbers.begin(), numbers.end()).size();
    }

private Q_SLOTS:
    void aWaveThatIsPutOffWhileItFliesWaitsAtItsStart() {
        const auto startingAt = [](const std::string& seconds) {
            return arenaOf("'waves': [{'count': 1, 'path': [[-100, 5], [900, 5]], 'start': " + seconds + "}]");
        };
        EncounterGame game(startingAt("0"));
        for (int tick = 0; tick < 30; ++tick)
            game.step();
        game.encounter.adopt(startingAt("9"));
        game.step();
        QCOMPARE(game.encounter.foes().back().position, Vec2(-100, 5));
    }

    void everyFoeHasOneTiming() {
        const std::string pattern = "'pattern': {'layers': [{'type': 'fan', 'count': 1, 'speed': 120, 'interval': 9}]}";
        const QString enemy = qt("'enemies': [{%1'at': [0, 0], 'radius': 20, " + pattern + "}]");
        const QString boss =
            qt("'boss': {%1'enabled': true, 'at': [0, 0], 'radius': 20, 'phases': [{" + pattern + "}]}");
        for (const QString options : {"", "'aims': true, ", "'from_rim': true, ", "'aims': true, 'from_rim': true, "})
            for (const QString& foe : {enemy, boss}) {
                EncounterGame game(arenaOf(utf8(foe.arg(options))));
                const double rim = options.contains("rim") ? 19 : 0;
                for (int tick = 0; tick < 4; ++tick, game.step()) {
                    QCOMPARE(game.barrage.bullets.size(), 1U);
                    QNEAR_POINT(game.barrage.bullets.position(0), Vec2(0, rim + 2 * tick), 1e-4);
                }
            }
    }

    void randomNumbersDifferInEachCycleUnlessAskedToRepeat() {
        const auto enemyWith = [](const std::string& pattern, const std::string& more = "") {
            return "'enemies': [{" + more + "'pattern': " + pattern + "}]";
        };
        const std::vector<double> varied = speedsIn(enemyWith(lucky()), 4 * ticksPerSecond);
        QCOMPARE(distinct(varied), 5U);
        const std::vector<double> repeated =
            speedsIn(enemyWith(lucky("'repeats_exactly': true, ")), 4 * ticksPerSecond);
        QCOMPARE(repeated, std::vector(5, varied.front()));
        // Nothing but a seed changes them.
        QCOMPARE(speedsIn(enemyWith(lucky(), "'aims': true, 'from_rim': true, "), 4 * ticksPerSecond), varied);
        QVERIFY(speedsIn(enemyWith(lucky(), "'seed': 5, "), 0).front() != varied.front());
        QVERIFY(speedsIn(enemyWith(lucky()) + ", 'seed': 2", 0).front() != varied.front());
        std::vector<double> previewed;
        for (const Flying& each :
             flyingAt(presetOf("pattern", lucky().substr(1, lucky().size() - 2)), 4 * ticksPerSecond))
            previewed.push_back(each.speed);
        QCOMPARE(previewed, varied);
    }

    void randomNumbersDifferForEachMemberOfAWaveUnlessAskedToRepeat() {
        const auto waveWith = [](const std::string& pattern) {
            return "'waves': [{'start': 0, 'count': 6, 'interval': 0.1, 'pattern': " + pattern + "}]";
        };
        QCOMPARE(distinct(speedsIn(waveWith(lucky()), 50)), 6U);
        const std::vector<double> repeated = speedsIn(waveWith(lucky("'repeats_exactly': true, ")), 50);
        QCOMPARE(std::pair(repeated.size(), distinct(repeated)), std::pair(std::size_t{6}, std::size_t{1}));
    }

    void theEventsTellAWholeFight() {
        using Type = Event::Type;
        World world(arenaOf(
            "'player': {'at': [0, 100], 'fires': 'up', 'fire_interval': 1, 'bullet_speed': 600, 'bullet': "
            "{'hit_radius': 0}}, "
            "'waves': [{'start': 0.5, 'count': 1, 'speed': 600, 'path': [[500, 0], [705, 0]]}], "
            "'boss': {'enabled': true, 'at': [0, 0], 'radius': 15, 'health': 2, 'phases': [{}, {'below': 0.5}]}"));
        std::vector<std::tuple<int, Type, int>> told;
        for (int tick = 1; tick <= 300; ++tick) {
            world.step({tick == 61 || tick == 181 ? +Input::Fire : 0});
            for (const Event& event : world.lastStep().events)
                told.emplace_back(tick, event.type, event.actor);
        }
        // A shot flies 10 px a tick, and has 85 px to go.
        const std::vector<std::tuple<int, Type, int>> expected{
            {30, Type::Arrival, 2}, {30, Type::PhaseStart, 2}, {51, Type::Departure, 2},  {52, Type::PhaseStart, 1},
            {69, Type::Hit, 1},     {69, Type::Damage, 1},     {70, Type::PhaseStart, 1}, {189, Type::Hit, 1},
            {189, Type::Damage, 1}, {189, Type::Death, 1}};
        QVERIFY(told == expected);
        QCOMPARE(world.score(), 1000);
    }

    void aPhasesClockStopsWithThePlayer() {
        World world(
            arenaOf("'player': {'at': [0, 100], 'health': 1}, 'boss': {'enabled': true, 'at': [0, 0], 'phases': "
                    "[{'timeout': 2, 'pattern': {'layers': [{'type': 'aimed', 'count': 1, 'speed': 600}]}}, {}]}"));
        while (world.tick() < 600)
            world.step({});
        QCOMPARE(world.outcome(), World::Outcome::Lost);
        QCOMPARE(world.encounter().foe(bossId).phaseTicksLeft(), 120 - world.endedAt());
    }

    void theHashSeesWhatHasNotYetShown() {
        const auto hashOf = [](const std::string& layer, int buttons = 0) {
            World world(arenaOf("'boss': {'enabled': true, 'phases': [{'pattern': {'layers': [{" + layer + "}]}}]}"));
            if (buttons != 0)
                world.step({buttons});
            return world.hash();
        };
        const std::set hashes{hashOf(""),
                              hashOf("'lifetime': 3"),
                              hashOf("'acceleration': 5"),
                              hashOf("'turn_rate': 5"),
                              hashOf("'interval': 7"),
                              hashOf("'steps': [{'do': 'wait', 'time': 1}, {'do': 'vanish'}]"),
                              hashOf("", Input::Morph),
                              hashOf("", Input::Focus)};
        QCOMPARE(hashes.size(), 8U);
    }
};

SHOTGLASS_SUITE(EncounterTest)

} // namespace shotglass::test

#include "encounter_test.moc"
