#include "core/authoring/fairness/fairness.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class FairnessTest : public QObject {
    Q_OBJECT

    using Verdict = Fairness::Verdict;

    /// One wall across the whole area, of bullets that are 5 px apart and have a radius of 4.
    static std::shared_ptr<const Pattern> wallWith(const std::string& gap) {
        return patternOf({"'type': 'line', 'count': 81, 'length': 400, 'offset': [0, -190], 'speed': 100, " + gap},
                         "'duration': 60, 'area': [400, 400]")
            ->as<Pattern>();
    }

    /// The least distance from a path to the edge of any bullet, in a run of its own.
    static double roomAlong(const std::shared_ptr<const Pattern>& pattern, const std::vector<Vec2>& path) {
        PatternScene scene(pattern, {.way = path});
        double least = 1e9;
        for (std::size_t tick = 0; tick < path.size(); ++tick) {
            scene.seek(static_cast<int>(tick));
            for (const Flying& each : flyingIn(*scene.barrage()))
                least = std::min(least,
                                 glm::distance(each.at, path[tick]) - pattern->styles()[each.style].bullet->hitRadius);
        }
        return least;
    }

private Q_SLOTS:
    void aWallWithAGapGivesTheGapsMargin() {
        for (const auto& [gap, speed] : {std::pair{3, 120.0}, {7, 50.0}, {7, 400.0}, {19, 200.0}}) {
            const auto pattern = wallWith("'gap_at': 0.3, 'gap': " + std::to_string(gap));
            const Fairness found = analyse(pattern, {.start = {0, 150}, .speed = speed, .radius = 2}, 0.5, 300);
            QCOMPARE(found.verdict, Verdict::Dodged);
            // The bullets on either side are one more space apart than there are missing.
            const double halfGap = 5 * (gap + 1) / 2.0;
            // The grid may miss the gap's middle by a pixel or two, and a player who flies against it is between ticks
            // at the narrowest point.
            QVERIFY2(found.margin > halfGap - 4 - 2 && found.margin < halfGap - 4 + 0.5,
                     qPrintable(QString::number(found.margin)));
            QVERIFY(roomAlong(pattern, found.path) >= found.margin - 1e-6);
            QCOMPARE(found.path.size(), 301U);
            for (std::size_t tick = 1; tick < found.path.size(); ++tick)
                QVERIFY(glm::distance(found.path[tick - 1], found.path[tick]) <= speed / 60 + 1e-9);
            const double middle = -200 + 5 * (std::round(0.3 * (81 - gap)) + (gap - 1) / 2.0);
            QVERIFY(!found.safeSpots.empty());
            for (const Vec2 spot : found.safeSpots)
                QVERIFY(std::abs(spot.x - middle) < halfGap || spot.y < -194);
        }
    }

    void aClosedWallOrOneOutOfReachGivesNoWay() {
        const Fairness closed = analyse(wallWith("'gap': 0"), {.start = {0, 150}}, 0.5, 300);
        QCOMPARE(closed.verdict, Verdict::Impossible);
        QCOMPARE(std::pair(closed.margin, closed.slowHits), std::pair(0.0, 1));
        // The gap is 180 px away, and the wall has crossed the area in less than four seconds.
        const Fairness slow = analyse(wallWith("'gap': 8, 'gap_at': 0"), {.start = {0, 150}, .speed = 30}, 0.5, 300);
        QVERIFY(slow.verdict != Verdict::Dodged);
        QVERIFY(slow.verdict == Verdict::Impossible || slow.explanation().find("does not prove") != std::string::npos);
    }

    void aimedFireIsDodgedForRealAndLeavesNoSafeSpot() {
        const auto pattern = patternOf({"'type': 'aimed', 'count': 3, 'spread': 30, 'interval': 0.2, 'speed': 200"},
                                       "'area': [400, 400]")
                                 ->as<Pattern>();
        const Fairness found = analyse(pattern, {.start = {0, 150}}, 0.5, 300);
        QCOMPARE(found.verdict, Verdict::Dodged);
        QVERIFY(roomAlong(pattern, found.path) > 3);
        QVERIFY(found.safeSpots.empty());
    }

    void aSlowPlayerIsHitByWhatComesFasterThanItSees() {
        const auto hitsFrom = [](const std::string& speed) {
            const LoadedPtr pattern = patternOf(
                {"'type': 'aimed', 'count': 1, 'start': 1, 'interval': 1, 'speed': " + speed}, "'area': [400, 400]");
            return analyse(pattern->as<Pattern>(), {.start = {0, 150}}, 0.5, 230).slowHits;
        };
        QCOMPARE(hitsFrom("200"), 0);
        QCOMPARE(hitsFrom("900"), 3);
    }

    void everyStockPatternCanBeDodgedAtItsHardest() {
        for (const std::string& name : stockPresets(Pattern::kind)) {
            const auto pattern = load(name)->as<Pattern>();
            const Fairness found = analyse(pattern, {.start = pattern->playfield().nearest(pattern->target)}, 1, 420);
            QVERIFY2(found.verdict == Verdict::Dodged && found.margin > 8, name.c_str());
        }
    }

    void everyStockFightHasAProofThatReplaysWithNoHit() {
        const Folder folder;
        const std::string proof = folder.path("proof.json");
        for (const std::string& name : stockPresets(Arena::kind)) {
            const auto arena = load(name)->as<Arena>();
            for (int phase = 0; phase <= (arena->boss.enabled ? std::ssize(arena->boss.phases) : 0); ++phase) {
                std::vector<std::string> call{"analyze", name, "--ticks", "600", "--proof", proof};
                if (phase > 0)
                    call.insert(call.end(), {"--phase", std::to_string(phase)});
                const Run run = shotglass(call);
                QSUCCEEDS(run);
                QVERIFY2(parseJson(run.out)["dodged"].flag(), (name + " " + std::to_string(phase)).c_str());
                const Value state = parseJson(shotglass({"simulate", name, "--replay", proof}).out);
                QCOMPARE(std::pair(state["tick"].integer(), state["hits"].integer()), std::pair(600, 0));
                QCOMPARE(state.at("/player/health").number(), arena->player.health);
            }
        }
    }

    void theCommandRefusesWhatItCannotSearch() {
        QCONTAINS(shotglass({"analyze", "stock:wisp"}).err, "expected pattern or arena");
        QCONTAINS(shotglass({"analyze", "stock:rings", "--start", "9000,0"}).err, "outside its area");
        QCOMPARE(shotglass({"analyze", "stock:rings", "--proof", "p.json"}).status, 2);
        QCONTAINS(shotglass({"analyze", "stock:rings", "--ticks", "0"}).out, "\"path\": [[0, 200]]");
    }
};

SHOTGLASS_SUITE(FairnessTest)

} // namespace shotglass::test

#include "fairness_test.moc"
