#include "core/authoring/fairness/fairness.h"

#include "core/arena/rules/world.h"
#include "core/authoring/fairness/planner.h"
#include "core/authoring/fairness/refuge.h"
#include "core/base/cancelling.h"

#include <deque>

namespace shotglass {
namespace {

/// Gaps are told apart up to this much room; a search that finds more goes on with a coarser scale.
constexpr double usualRoom = 18;
/// A margin is never given as more than this.
constexpr double widestMargin = 1000;

/// A player's run through a course.
struct Attempt {
    explicit Attempt(const Course& start) : course(start.copy()) { note(); }

    void step(Vec2 wanted) {
        inputs.push_back({course->stepTowards(wanted)});
        note();
    }
    int tick() const { return static_cast<int>(inputs.size()); }
    /// A bare touch is a hit, and rounding must not hide one.
    bool fits(double radius) const { return margin > radius + 1e-6; }
    bool isUnhurt(double radius) const { return marginToHarm > radius + 1e-6; }
    void note() {
        path.push_back(course->player());
        hazards = course->hazards();
        hazardsSeen += static_cast<double>(hazards.size());
        double gap = gapToHarm = widestMargin;
        for (const Hazard& hazard : hazards) {
            const double own = hazard.gapTo(path.back());
            gap = hazard.kind == Hazard::Kind::Warns ? gap : std::min(gap, own);
            gapToHarm = hazard.kind == Hazard::Kind::Hurts ? std::min(gapToHarm, own) : gapToHarm;
        }
        tightestTick = gap < margin ? tick() : tightestTick;
        margin = std::min(margin, gap);
        marginToHarm = std::min(marginToHarm, gapToHarm);
    }

    std::unique_ptr<Course> course;
    std::vector<Vec2> path;
    std::vector<Input> inputs;
    std::vector<Hazard> hazards;
    double hazardsSeen = 0;
    double gapToHarm = 0; ///< In the last tick.
    double margin = widestMargin;
    double marginToHarm = widestMargin;
    int tightestTick = 0;
};

/// How a search looks ahead.
struct Foresight {
    int ticks;
    int stride; ///< It plans anew after so many.
    double cells;
    double room = usualRoom;
    bool seesBodies = true;
};

/// In the order in which they are tried.
std::vector<Foresight> foresightsFor(const Course::Rules& rules) {
    // Where nothing reacts, one plan sees as far as its memory allows. Otherwise a plan soon goes stale.
    constexpr int longestPlan = 900;
    return rules.reacts ? std::vector<Foresight>{{100, 10, 20'000}, {150, 6, 40'000}, {45, 3, 30'000}}
                        : std::vector<Foresight>{{longestPlan, longestPlan / 2, 90'000}};
}

/// Plans from copies of the state, in which the player keeps to its last plan, and so sees what that would draw.
Attempt searchWith(const Course& start, int ticks, const Foresight& foresight) {
    const Course::Rules rules = start.rules();
    Attempt attempt(start);
    std::vector<Vec2> way{start.player()};
    while (attempt.tick() < ticks) {
        const int ahead = std::min(foresight.ticks, ticks - attempt.tick());
        const Vec2 here = attempt.course->player();
        Planner planner(rules, rules.withinReach(here, ahead), here, foresight.cells, rules.radius + foresight.room);
        const std::unique_ptr<Course> forecast = attempt.course->copy();
        for (int i = 0; i < ahead; ++i) {
            const auto planned = static_cast<std::size_t>(std::min(i, foresight.stride)) + foresight.stride;
            forecast->stepTowards(rules.reacts ? way[std::min(planned, way.size() - 1)] : forecast->player());
            std::vector<Hazard> hazards = forecast->hazards();
            if (!foresight.seesBodies)
                std::erase_if(hazards, [](const Hazard& hazard) { return hazard.kind == Hazard::Kind::Blocks; });
            planner.add(hazards);
        }
        way = planner.takeWay(start.player());
        const int flown = !rules.reacts && attempt.tick() + ahead == ticks ? ahead : std::min(foresight.stride, ahead);
        for (int i = 0; i < flown; ++i)
            attempt.step(way[std::min<std::size_t>(i, way.size() - 1)]);
    }
    return attempt;
}

/// Each hazard marks all cells within the room around it, so many hazards and much room need coarser cells.
double affordableCells(const Course::Rules& rules, const Attempt& before, double room) {
    constexpr double marksInATick = 150'000;
    const double area = std::max(rules.area.size().x * rules.area.size().y, 1.0);
    const double hazards = 1 + before.hazardsSeen / (before.tick() + 1.0);
    return std::max(marksInATick / (hazards * std::min(4 * room * room / area, 1.0)), 400.0);
}

Attempt bestAttempt(const Course& start, int ticks) {
    const Course::Rules rules = start.rules();
    const std::vector<Foresight> tries = foresightsFor(rules);
    std::optional<Attempt> best;
    const auto keepBetter = [&](const Foresight& foresight) {
        Attempt made = searchWith(start, ticks, foresight);
        if (!best || made.margin > best->margin)
            best = std::move(made);
    };
    for (const Foresight& foresight : tries)
        if (!best || !best->fits(rules.radius))
            keepBetter(foresight);
    for (Foresight wider = tries.front(); best->margin >= rules.radius + wider.room - 4 && wider.room < widestMargin;) {
        wider.room *= 5;
        wider.cells = std::min(wider.cells / 3, affordableCells(rules, *best, wider.room));
        keepBetter(wider);
    }
    return std::move(*best);
}

/// A player who sees the screen a quarter of a second late, and expects each bullet to fly straight on.
Attempt slowAttempt(const Course& start, int ticks, int& hits) {
    constexpr int lateTicks = ticksPerSecond / 4;
    constexpr Foresight sight{.ticks = 48, .stride = 6, .cells = 9000, .room = 12};
    const Course::Rules rules = start.rules();
    Attempt attempt(start);
    std::deque<std::vector<Hazard>> seen(lateTicks);
    std::vector<Vec2> way;
    int hitAt = never;
    while (attempt.tick() < ticks) {
        seen.push_back(attempt.hazards);
        const auto inPlan = static_cast<std::size_t>(attempt.tick() % sight.stride);
        if (inPlan == 0) {
            const Vec2 here = attempt.course->player();
            Planner planner(rules, rules.withinReach(here, sight.ticks), here, sight.cells, rules.radius + sight.room);
            for (int i = 1; i <= sight.ticks; ++i) {
                std::vector<Hazard> expected = seen.front();
                for (Hazard& hazard : expected)
                    hazard = {hazard.from + hazard.step * (1.0 * lateTicks + i),
                              hazard.to + hazard.step * (1.0 * lateTicks + i), hazard.fromRadius, hazard.toRadius};
                planner.add(expected);
            }
            way = planner.takeWay(start.player());
        }
        seen.pop_front();
        attempt.step(way[std::min(inPlan, way.size() - 1)]);
        if (attempt.gapToHarm <= rules.radius && attempt.tick() - hitAt >= std::max(rules.graceTicks, 1)) {
            hitAt = attempt.tick();
            ++hits;
        }
    }
    return attempt;
}

/// It ends as soon as the player is touched.
Attempt standingAttempt(const Course& start, double radius, int ticks) {
    Attempt attempt(start);
    while (attempt.tick() < ticks && attempt.fits(radius))
        attempt.step(attempt.course->player());
    Cancellable::check();
    return attempt;
}

bool isSafeToStand(const Course& start, Vec2 at, double radius, int ticks) {
    const std::unique_ptr<Course> moved = start.copy();
    moved->place(at);
    return standingAttempt(*moved, radius, ticks).fits(radius);
}

/// Flies the path again, and notes for each place how near and how often hazards come.
void mapDanger(const Course& start, int ticks, Fairness& found) {
    constexpr double mostCells = 40'000;
    const Course::Rules rules = start.rules();
    const double cell = std::max(2.0, std::ceil(std::sqrt(rules.area.size().x * rules.area.size().y / mostCells)));
    const GapGrid grid(rules.area, rules.area.centre(), cell, rules.radius + 4);
    const GapGrid::Frame clear = grid.open(rules.walls);
    const int safe = grid.levelOf(rules.radius + 0.01) + 1; // The grid works in floats.
    GapGrid::Frame nearest = clear;
    std::vector<int> hits(grid.cells());
    for (Attempt attempt(start);; attempt.step(found.path[attempt.tick() + 1])) {
        Cancellable::check();
        GapGrid::Frame frame = clear;
        for (const Hazard& hazard : attempt.hazards)
            if (hazard.kind != Hazard::Kind::Warns)
                grid.lower(frame, hazard);
        for (std::size_t i = 0; i < frame.size(); ++i) {
            nearest[i] = std::min(nearest[i], frame[i]);
            hits[i] += frame[i] < safe && frame[i] > 0 ? 1 : 0;
        }
        if (attempt.tick() == ticks)
            break;
    }

    const Int2 inner = grid.size - 2 * GapGrid::border;
    found.heat = Raster<float>(inner);
    found.heatArea = Box{grid.corner, grid.corner + Vec2(grid.size) * cell}.grown(-GapGrid::border * cell);
    found.heatArea = {found.heatArea.low - cell / 2, found.heatArea.high - cell / 2};
    // One spot stands for each square of the area: its safest. Where shots follow the player, each is tried for real.
    const int side =
        static_cast<int>(std::ceil(std::max(rules.reacts ? 48.0 : 16.0, cell * (rules.reacts ? 16 : 4)) / cell));
    std::map<std::pair<int, int>, std::pair<double, int>> safest;
    for (int y = 0; y < inner.y; ++y)
        for (int x = 0; x < inner.x; ++x) {
            const int index = (y + GapGrid::border) * grid.size.x + x + GapGrid::border;
            found.heat.at(x, y) = clear[index] == 0 ? -1 : static_cast<float>(hits[index] / (ticks + 1.0));
            if (nearest[index] < safe)
                continue;
            const double offMiddle = glm::length(Vec2(x % side, y % side) / (1.0 * side) - 0.5);
            auto& best = safest[{y / side, x / side}];
            best = std::max(best, {nearest[index] - offMiddle, index});
        }
    for (const auto& entry : safest)
        if (const Vec2 at = grid.placeOf(entry.second.second);
            !rules.reacts || isSafeToStand(start, at, rules.radius, ticks))
            found.safeSpots.push_back(at);
}

Fairness analyseCourse(const Course& start, int ticks) {
    const Course::Rules rules = start.rules();
    Attempt best = bestAttempt(start, ticks);
    const auto settleFor = [&](Attempt other) {
        if (!best.fits(rules.radius) && other.fits(rules.radius))
            best = std::move(other);
    };
    int slowHits = 0;
    // Where shots follow the player, the slow one may stumble on a way that the search missed.
    settleFor(slowAttempt(start, ticks, slowHits));
    if (!best.fits(rules.radius))
        settleFor(standingAttempt(start, rules.radius, ticks));
    const bool isImpossible = !best.fits(rules.radius) && !rules.reacts && leavesNoRefuge(start, ticks);
    bool isBlockedByBodies = false;
    if (!best.fits(rules.radius) && !isImpossible && rules.hasBodies) {
        Foresight heedless = foresightsFor(rules).front();
        heedless.seesBodies = false;
        Attempt through = searchWith(start, ticks, heedless);
        isBlockedByBodies = through.isUnhurt(rules.radius) && !through.fits(rules.radius);
        settleFor(std::move(through));
    }
    Fairness found{.verdict = best.fits(rules.radius) ? Fairness::Verdict::Dodged
                              : isImpossible          ? Fairness::Verdict::Impossible
                                                      : Fairness::Verdict::NotFound,
                   .path = std::move(best.path),
                   .inputs = std::move(best.inputs),
                   .margin = std::max(best.margin, 0.0),
                   .tightestTick = best.tightestTick,
                   .slowHits = slowHits,
                   .reacts = rules.reacts,
                   .hasBodies = rules.hasBodies,
                   .isBlockedByBodies = isBlockedByBodies};
    mapDanger(start, ticks, found);
    return found;
}

} // namespace

std::string Fairness::explanation() const {
    if (verdict == Verdict::Dodged)
        return "Proved: this way through was played in the real simulation, with no hit. Another may leave more room.";
    if (verdict == Verdict::Impossible)
        return std::string("Proved: there is no way through at this speed and size") +
               (hasBodies ? ", for a player who does not fire or bomb." : ".");
    return std::string("No way through was found, which does not prove that there is none. ") +
           (reacts ? "Fire follows the player, so only some ways were tried." : "Only ways along a grid were tried.") +
           (isBlockedByBodies ? " Foes' bodies block the way." : "");
}

Fairness analyse(std::shared_ptr<const Pattern> pattern, const Dodger& dodger, double rank, int ticks) {
    Fairness found = analyseCourse(*courseOf(pattern, dodger, rank), ticks);
    // A player as wide as the margin reaches further past the edges, where the search has kept no bullets.
    Attempt widest(*courseOf(std::move(pattern), dodger, rank, found.margin));
    while (found.verdict == Fairness::Verdict::Dodged && widest.tick() < ticks) {
        Cancellable::check();
        widest.step(found.path[widest.tick() + 1]);
    }
    if (widest.margin < found.margin - 1e-6) {
        found.margin = widest.margin;
        found.tightestTick = widest.tightestTick;
    }
    return found;
}

Fairness analyse(const std::shared_ptr<const Arena>& arena, const Start& start, int ticks) {
    Fairness found = analyseCourse(*courseOf(arena, start), ticks);
    // The search's player was a ghost, so the keys are played once more by one that can be hit.
    World world(arena, 0, start);
    for (const Input& input : found.inputs)
        world.step(input);
    if (found.verdict == Fairness::Verdict::Dodged && world.player().hitsTaken > 0)
        found.verdict = Fairness::Verdict::NotFound;
    return found;
}

} // namespace shotglass
