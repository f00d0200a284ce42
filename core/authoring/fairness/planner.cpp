#include "core/authoring/fairness/planner.h"

#include "core/base/cancelling.h"

namespace shotglass {
namespace {

constexpr double finestCell = 1.4;
constexpr double coarsestCell = 4;

/// A whole share of the player's step or, for a slow one, a whole number of steps.
double cellFor(const Course::Rules& rules, const Box& area, double mostCells) {
    const double least = std::max(finestCell, std::sqrt(area.size().x * area.size().y / mostCells));
    const double step = rules.speed * tickSeconds;
    if (step < least)
        return step > 0.01 ? step * std::ceil(least / step) : least;
    const double shares = std::min(std::floor(step / least), step > 2 * coarsestCell ? 3.0 : 2.0);
    return std::min(step / shares, std::max(coarsestCell, 2 * least));
}

void raiseTo(GapGrid::Level* __restrict best, const GapGrid::Level* __restrict other, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        best[i] = std::max(best[i], other[i]);
}

void lowerTo(GapGrid::Level* __restrict best, const GapGrid::Level* __restrict other, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        best[i] = std::min(best[i], other[i]);
}

void keepCheaper(float* __restrict least, std::int32_t* __restrict chosen, const float* __restrict costs, float extra,
                 std::int32_t move, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        const float cost = costs[i] + extra;
        const std::int32_t isCheaper = -static_cast<std::int32_t>(cost < least[i]);
        chosen[i] = (chosen[i] & ~isCheaper) | (move & isCheaper);
        least[i] = std::min(least[i], cost);
    }
}

} // namespace

Planner::Planner(const Course::Rules& known, const Box& area, Vec2 start, double mostCells, double widestGap)
    : grid(area, start, cellFor(known, area, mostCells), widestGap), rules(known),
      startCell(grid.indexOf(start)), moves{0}, clear(grid.open(known.walls)) {
    const double cellsPerTick = rules.speed * tickSeconds / grid.cell;
    ticksPerMove = static_cast<std::size_t>(std::clamp(std::round(1 / std::max(cellsPerTick, 1e-9)), 1.0, 1e9));
    const int reach = rules.speed > 0 ? std::clamp(static_cast<int>(cellsPerTick + 1e-6), 1, GapGrid::border) : 0;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if ((x != 0 || y != 0) && x * x + y * y <= reach * reach)
                moves.push_back(y * grid.size.x + x);
    clear[startCell] = 255;
}

void Planner::add(const std::vector<Hazard>& hazards) {
    Cancellable::check();
    GapGrid::Frame& frame = frames.emplace_back(clear);
    // What the player cannot have come near yet does not matter.
    const double reach =
        (rules.speed * tickSeconds) * static_cast<double>(frames.size() + 1) + grid.widest + 2 * grid.cell;
    for (const Hazard& hazard : hazards)
        if (hazard.kind != Hazard::Kind::Warns && hazard.gapTo(grid.placeOf(startCell)) < reach)
            grid.lower(frame, hazard);
}

GapGrid::Level Planner::bestLevel() const {
    // For each cell, the best that a way to it has kept so far.
    GapGrid::Frame kept(grid.cells(), 0);
    kept[startCell] = 255;
    const std::size_t first = static_cast<std::size_t>(GapGrid::border) * grid.size.x;
    const std::size_t count = grid.cells() - 2 * first;
    GapGrid::Frame before;
    for (std::size_t tick = 0; tick < frames.size(); ++tick) {
        before = kept;
        for (std::size_t i = 1; movesAt(tick + 1) && i < moves.size(); ++i)
            raiseTo(&kept[first], &before[first] + moves[i], count);
        lowerTo(kept.data(), frames[tick].data(), kept.size());
    }
    return std::ranges::max(kept);
}

std::vector<Vec2> Planner::takeWay(Vec2 home) {
    constexpr float moveCost = 0.02F;
    const GapGrid::Level best = bestLevel();
    std::array<float, 256> costOf{1e12F};
    for (int level = 1; level < 256; ++level) {
        const double room = grid.gapOf(static_cast<GapGrid::Level>(level)) - rules.radius;
        const double crowding = std::pow(12 / (std::max(room, 0.0) + 1), 2);
        costOf[level] = static_cast<float>(crowding + (room <= 0 ? 3e3 : 0) + (level < best ? 3e4 : 0));
    }
    std::vector<float> homesickness(grid.cells());
    for (std::size_t i = 0; i < homesickness.size(); ++i)
        homesickness[i] = static_cast<float>(0.002 * glm::distance(grid.placeOf(static_cast<int>(i)), home));

    // From the last tick back, each frame's gaps are replaced by the best move into that tick.
    const std::size_t first = static_cast<std::size_t>(GapGrid::border) * grid.size.x;
    const std::size_t count = grid.cells() - 2 * first;
    std::vector<float> ahead(grid.cells(), 0);
    std::vector<float> entering(grid.cells());
    std::vector<std::int32_t> chosen(grid.cells());
    for (std::size_t tick = frames.size(); tick-- > 0;) {
        Cancellable::check();
        GapGrid::Frame& frame = frames[tick];
        for (std::size_t i = 0; i < entering.size(); ++i)
            entering[i] = ahead[i] + costOf[frame[i]] + homesickness[i];
        ahead = entering;
        std::ranges::fill(chosen, 0);
        // In blocks that stay in the cache for all moves.
        constexpr std::size_t block = 2048;
        for (std::size_t at = first; movesAt(tick + 1) && at < first + count; at += block)
            for (std::size_t i = 1; i < moves.size(); ++i)
                keepCheaper(&ahead[at], &chosen[at], &entering[at] + moves[i], moveCost, static_cast<std::int32_t>(i),
                            std::min(block, first + count - at));
        std::ranges::transform(chosen, frame.begin(),
                               [](std::int32_t move) { return static_cast<GapGrid::Level>(move); });
    }
    std::vector<Vec2> way;
    int at = startCell;
    for (const GapGrid::Frame& frame : frames) {
        at += moves[frame[at]];
        way.push_back(grid.placeOf(at));
    }
    frames.clear();
    // A slow player must set off before the tick at which the grid has it move.
    way.erase(way.begin(), way.begin() + static_cast<std::ptrdiff_t>(std::min(ticksPerMove / 2, way.size() - 1)));
    return way;
}

} // namespace shotglass
