// Each thing that the fairness search claims is checked by playing it.

#include "core/authoring/fairness/fairness.h"
#include "core/authoring/fairness/refuge.h"
#include "core/base/json.h"
#include "tests/support/flights.h"
#include "tests/support/random_fights.h"
#include "tests/support/trial_games.h"

namespace shotglass::test {

class ProofsTest : public QObject {
    Q_OBJECT

    using Verdict = Fairness::Verdict;
    using Tally = std::map<Verdict, int>;

    static std::string fixture(const std::string& name) { return sourcePath("tests/fixtures/faults/fairness/" + name); }
    static Fairness analysed(const std::string& arena, int ticks) {
        return analyse(load(fixture(arena))->as<Arena>(), {}, ticks);
    }
    static std::string verdictOn(const std::string& name, std::vector<std::string> options = {"--ticks", "300"}) {
        options.insert(options.begin(), {"analyze", fixture(name)});
        return parseJson(shotglass(options).out)["verdict"].text();
    }
    /// Its boss stands still, 440 px above the player.
    static LoadedPtr arenaFiring(const std::string& layer) {
        return presetOf("arena",
                        "'size': [480, 640], 'camera': 'top_down', 'edges': 'open', 'player': {'at': [0, 240], "
                        "'radius': 3, 'speed': 190}, 'boss': {'enabled': true, 'at': [0, -200], 'aims': false, "
                        "'from_rim': false, 'phases': [{'pattern': {'layers': [{" +
                            layer + "}]}}]}");
    }
    static std::string textOf(Vec2 place) { return writeJsonLine(place); }

    /// Some of them, unless all seeds are asked for.
    static std::vector<Vec2> spotsToTry(const Fairness& found) {
        std::vector<Vec2> spots;
        const std::size_t stride = qEnvironmentVariableIsSet("SEEDS") ? 1 : found.safeSpots.size() / 24 + 1;
        for (std::size_t i = 0; i < found.safeSpots.size(); i += stride)
            spots.push_back(found.safeSpots[i]);
        return spots;
    }

    /// These three give what was false, or nothing.
    template <class Game>
    static std::string faultOfImpossible(const Game& game, int ticks, Random& random) {
        for (int move = 0; move <= standStill; ++move)
            if (survivesHolding(game, move, ticks))
                return "impossible, but holding move " + std::to_string(move) + " is enough";
        for (int flight = 0; flight < 8; ++flight)
            if (survivesDashing(game, ticks, random, flight == 0 ? 150 : 0))
                return "impossible, but a flight got through";
        return "";
    }

    static std::string faultOf(const std::shared_ptr<const Pattern>& pattern, const Dodger& dodger, int ticks,
                               Random& random, Tally& tally) {
        const Fairness found = analyse(pattern, dodger, Pattern::usualRank, ticks);
        ++tally[found.verdict];
        const auto hasRoom = [&](Vec2 at, double radius) {
            return pattern->playfield().grown(1e-6 - radius - 6).contains(at);
        };
        for (const Vec2 spot : spotsToTry(found))
            if (!hasRoom(spot, dodger.radius) ||
                !survivesHolding(PatternGame(pattern, {spot, 0, dodger.radius}), standStill, ticks))
                return "hit on the safe spot " + textOf(spot);
        const Vec2 start = pattern->playfield().grown(-dodger.radius - 6).nearest(dodger.start);
        const PatternGame game(pattern, {start, dodger.speed, dodger.radius});
        if (found.verdict == Verdict::Impossible)
            return faultOfImpossible(game, ticks, random);
        if (found.verdict != Verdict::Dodged)
            return "";
        // The margin is part of the claim.
        const Dodger widest{start, dodger.speed, std::max(dodger.radius, std::min(found.margin, 40.0) - 0.01)};
        PatternGame flown(pattern, widest);
        for (int tick = 1; tick <= ticks; ++tick) {
            flown.stepTo(found.path.at(tick));
            if (glm::distance(found.path[tick - 1], found.path[tick]) > dodger.speed / 60 + 1e-9 ||
                !hasRoom(found.path[tick], dodger.radius) || flown.isHit())
                return "the way fails at tick " + std::to_string(tick);
        }
        const bool admitsWidest = std::ranges::all_of(found.path, [&](Vec2 at) { return hasRoom(at, widest.radius); });
        if (!found.reacts &&
            leavesNoRefuge(*courseOf(pattern, admitsWidest ? widest : dodger, Pattern::usualRank), ticks))
            return "both dodged and impossible";
        return "";
    }

    static std::string faultOf(const std::shared_ptr<const Arena>& arena, int ticks, Random& random, Tally& tally) {
        const Fairness found = analyse(arena, {}, ticks);
        ++tally[found.verdict];
        for (const Vec2 spot : spotsToTry(found)) {
            ArenaGame standing(*arena, spot);
            for (int tick = 0; tick < ticks; ++tick) {
                standing.step(standStill);
                if (standing.isHit() || standing.touchesBody() ||
                    glm::distance(standing.world.player().position, spot) > 0.001)
                    return "touched on the safe spot " + textOf(spot);
            }
        }
        ArenaGame game(*arena);
        if (found.verdict == Verdict::Impossible)
            return faultOfImpossible(game, ticks, random);
        if (found.verdict != Verdict::Dodged)
            return found.margin > arena->player.radius + 0.001 ? "the search saw no hit where the game has one" : "";
        for (int tick = 0; tick < ticks; ++tick) {
            game.world.step(found.inputs.at(tick));
            if (game.isHit() || game.touchesBody())
                return "the proof fails at tick " + std::to_string(tick + 1);
        }
        return !found.reacts && leavesNoRefuge(*courseOf(arena, {}), ticks) ? "both dodged and impossible" : "";
    }

    static void requireVariety(Tally& tally) {
        qInfo("%d dodged, %d impossible, %d not found", tally[Verdict::Dodged], tally[Verdict::Impossible],
              tally[Verdict::NotFound]);
        QVERIFY(tally[Verdict::Dodged] >= 10 && tally[Verdict::Impossible] >= 5);
    }

private Q_SLOTS:
    void aBulletsLastMoveHits() { QCOMPARE(verdictOn("fast-wall.pattern.json"), "impossible"); }

    void aBulletHitsNothingBehindItsBirthplace() {
        QVERIFY(
            survivesHolding(ArenaGame(*load(fixture("false-impossible.arena.json"))->as<Arena>()), standStill, 300));
        QCOMPARE(verdictOn("false-impossible.arena.json"), "dodged");
    }

    void noSpotBeforeAnEdgeOrAWallIsFalselySafe() {
        // The wall of bullets starts at -250, and is as wide as the arena.
        const Fairness behindWall = analysed("false-safe.arena.json", 120);
        QVERIFY(!behindWall.safeSpots.empty());
        for (const Vec2 spot : behindWall.safeSpots)
            QVERIFY2(spot.y < -250, textOf(spot).c_str());
        QVERIFY(analysed("false-safe-aimed.arena.json", 120).safeSpots.empty());
    }

    void thePreviewAndTheArenaAgreeOnAWallFromOutside() {
        for (const char* name : {"offscreen20.pattern.json", "offscreen20.arena.json", "offscreen60.pattern.json"})
            QCOMPARE(verdictOn(name, {"--ticks", "330"}), "impossible");
    }

    void bodiesBlockTheWay() {
        // One who hides in the boss is not hit, so it is not impossible either.
        const Fairness ring = analysed("solid-ring.arena.json", 420);
        QCOMPARE(ring.verdict, Verdict::NotFound);
        QVERIFY(ring.safeSpots.empty());
        QCONTAINS(ring.explanation(), "bodies block");

        // A wave of radius 16 flies down the middle, where a player of radius 3 starts.
        const Fairness wave = analysed("no-contact.arena.json", 300);
        QCOMPARE(wave.verdict, Verdict::Dodged);
        QVERIFY(std::ranges::any_of(wave.path, [](Vec2 at) { return std::abs(at.x) > 19; }));
        QVERIFY(!wave.safeSpots.empty());
        for (const Vec2 spot : wave.safeSpots)
            QVERIFY2(std::abs(spot.x) > 19, textOf(spot).c_str());
    }

    void bodiesAreNotBlamedForWhatBulletsDo() {
        const LoadedPtr arena =
            arenaFiring("'type': 'line', 'count': 121, 'length': 480, 'speed': 200, 'interval': 9}, "
                        "{'type': 'aimed', 'count': 1, 'interval': 9");
        const Fairness found = analyse(arena->as<Arena>(), {}, 200);
        QCOMPARE(found.verdict, Verdict::NotFound);
        QVERIFY(found.explanation().find("bodies") == std::string::npos);
    }

    void aPatternsPlayerStopsWhereAnArenasDoes() {
        // Bullets of radius 4 end at 225 or 215, and a ship of radius 3 gets to 231.
        for (const auto& [length, verdict] : {std::pair{"450", Verdict::Impossible}, {"430", Verdict::Dodged}}) {
            const std::string wall =
                std::string("'type': 'line', 'count': 121, 'speed': 200, 'interval': 9, 'length': ") + length;
            const auto pattern =
                patternOf({wall}, "'area': [480, 640], 'emitter': [0, -200], 'duration': 60")->as<Pattern>();
            const Fairness found = analyse(pattern, {.start = {0, 440}, .speed = 190}, 0.5, 200);
            QCOMPARE(found.verdict, verdict);
            QCOMPARE(analyse(arenaFiring(wall)->as<Arena>(), {}, 200).verdict, verdict);
            for (const std::vector<Vec2>& places : {found.path, found.safeSpots})
                for (const Vec2 at : places)
                    QVERIFY2(std::abs(at.x) < 231.001 && std::abs(at.y - 200) < 311.001, textOf(at).c_str());
        }
    }

    void aStartOnTheEdgeIsMovedIn() {
        const Folder folder;
        const std::string pattern = folder.preset("p.json", "pattern", "'area': [200, 100], 'target': [0, 900]");
        QCONTAINS(shotglass({"analyze", pattern, "--ticks", "0"}).out, "\"path\": [[0, 41]]");
        QCONTAINS(shotglass({"analyze", pattern, "--ticks", "0", "--start", "100,50"}).out, "\"path\": [[91, 41]]");
        QCONTAINS(shotglass({"analyze", pattern, "--ticks", "0", "--radius", "500"}).out, "\"verdict\"");
    }

    void aBulletThatIsGoneBeforeItMovesIsNoHit() {
        for (const std::string end : {"'lifetime': 0.02", "'steps': [{'do': 'vanish'}]"}) {
            const auto arena =
                arenaFiring("'count': 1, 'offset': [0, 440], 'bullet': {'size': 64, 'hit_radius': 30}, " + end)
                    ->as<Arena>();
            QVERIFY(survivesHolding(ArenaGame(*arena), standStill, 90));
            const Fairness found = analyse(arena, {}, 90);
            QCOMPARE(found.verdict, Verdict::Dodged);
            QVERIFY(std::ranges::any_of(found.safeSpots, [](Vec2 at) { return glm::distance(at, Vec2(0, 240)) < 20; }));
        }
    }

    void aClosedWallIsImpossibleAtAnyUsualSpeedAndLength() {
        const auto wall = load(fixture("closed-wall.pattern.json"))->as<Pattern>();
        for (const double speed : {0, 20, 100, 200, 333, 600})
            QVERIFY2(leavesNoRefuge(*courseOf(wall, {{0, 430}, speed, 3}, 0.5), mostAnalysedTicks),
                     std::to_string(speed).c_str());
        QCOMPARE(verdictOn("closed-wall.pattern.json", {}), "impossible");
    }

    void theMarginCountsBulletsJustOutside() {
        // It passes 30 px outside the edge, and the player gets no nearer to that than 9 px.
        const LoadedPtr passing =
            patternOf({"'count': 1, 'speed': 600, 'offset': [130, -200], 'bullet': {'size': 4, 'hit_radius': 2}"},
                      "'area': [200, 200], 'duration': 60");
        QNEAR(analyse(passing->as<Pattern>(), {.start = {100, 0}, .speed = 0}, 0.5, 40).margin, 37, 0.001);
    }

    void wallsCanMakeAWayImpossible() {
        const auto verdictWith = [](const std::string& walls) {
            const LoadedPtr arena = presetOf(
                "arena",
                "'size': [200, 200], 'camera': 'top_down', 'player': {'at': [0, 70], 'radius': 3}, 'walls': [" + walls +
                    "], 'boss': {'enabled': true, 'at': [0, -90], 'radius': 5, 'aims': false, 'from_rim': "
                    "false, 'phases': [{'pattern': {'layers': [{'type': 'line', 'count': 21, 'length': 80, "
                    "'interval': 9}]}}]}");
            return analyse(arena->as<Arena>(), {}, 120).verdict;
        };
        QCOMPARE(verdictWith("{'at': [-45, 0], 'size': [4, 200]}"), Verdict::Dodged);
        QCOMPARE(verdictWith("{'at': [-45, 0], 'size': [4, 200]}, {'at': [45, 0], 'size': [4, 200]}"),
                 Verdict::Impossible);
    }

    void whatIsSaidOfRandomPatternsHolds() {
        Tally tally;
        for (int seed = 0; seed < seedCount(40); ++seed) {
            Random random(seed, 1);
            const std::string fields = randomPattern(random);
            const Dodger dodger{.start = {std::round(random.within(80)), std::round(random.between(40, 170))},
                                .speed = std::round(random.between(0, seed % 8 == 0 ? 2000 : 300)),
                                .radius = std::round(random.between(0, 8))};
            const std::string fault = faultOf(presetOf("pattern", fields)->as<Pattern>(), dodger, 100, random, tally);
            QVERIFY2(fault.empty(), qPrintable(QString("seed %1: %2 in %3").arg(seed).arg(qt(fault), qt(fields))));
        }
        requireVariety(tally);
    }

    void whatIsSaidOfRandomArenasHolds() {
        Tally tally;
        for (int seed = 0; seed < seedCount(40); ++seed) {
            Random random(seed, 2);
            const std::string fields = randomArena(random);
            const std::string fault = faultOf(presetOf("arena", fields)->as<Arena>(), 100, random, tally);
            QVERIFY2(fault.empty(), qPrintable(QString("seed %1: %2 in %3").arg(seed).arg(qt(fault), qt(fields))));
        }
        requireVariety(tally);
    }
};

SHOTGLASS_SUITE(ProofsTest)

} // namespace shotglass::test

#include "proofs_test.moc"
