#include "core/authoring/fairness/refuge.h"

#include "core/base/cancelling.h"

namespace shotglass {
namespace {

/// A bit for each square cell of an area: whether an unhurt player might be somewhere in it.
class Refuge {
public:
    Refuge(const Box& area, Vec2 from, double playerStep)
        : start(from), step(playerStep), cell(cellFor(area, playerStep)),
          corner(start - glm::ceil((start - area.low) / cell) * cell),
          size(Int2(glm::ceil((area.high - corner) / cell)) + 1), words((size.x + mostCellsInStep + 64) / 64),
          cells(static_cast<std::size_t>(words) * size.y), open(cells.size()) {
        for (int row = 0; row < size.y; ++row)
            setRun(open, row, area.low.x - cell, area.high.x + cell, true);
        const int row = static_cast<int>(std::lround((start.y - corner.y) / cell));
        setRun(cells, row, start.x - cell / 2, start.x + cell / 2, true);
    }

    /// For good, the cells that lie wholly within a box.
    void wallOff(const Box& wall) {
        const Box inner = wall.grown(-cell / 2 - rounding);
        for (int row = firstRowFrom(inner.low.y); row < firstRowFrom(inner.high.y); ++row)
            setRun(open, row, inner.low.x, inner.high.x, false);
    }

    /// Adds each cell that has a point within a step of a point of a present one.
    void spread() {
        std::vector<Word> widened = cells;
        const double stepInCells = step / cell;
        int width = 0;
        for (int rows = static_cast<int>(stepInCells) + 1; rows >= 0; --rows) {
            const double between = std::max(rows - 1, 0);
            for (; width <= std::sqrt(stepInCells * stepInCells - between * between); ++width)
                widen(widened);
            const std::size_t shift = static_cast<std::size_t>(rows) * words;
            for (std::size_t i = shift; i < cells.size(); ++i)
                cells[i] |= widened[i - shift];
            for (std::size_t i = shift; i < cells.size(); ++i)
                cells[i - shift] |= widened[i];
        }
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] &= open[i];
        // Whole cells make a step a little longer than it is, which must not add up.
        flown += step;
        const double reach = flown + halfDiagonal();
        for (int row = 0; row < size.y; ++row) {
            const double down = heightOf(row) - start.y;
            const double across = std::abs(down) <= reach ? std::sqrt(reach * reach - down * down) : 0;
            setRun(cells, row, corner.x - cell, start.x - across, false);
            setRun(cells, row, start.x + across, corner.x + size.x * cell, false);
        }
    }

    /// Removes the cells that lie wholly within a radius of a line.
    void strike(Vec2 from, Vec2 to, double radius) {
        const double reach = radius - halfDiagonal();
        const Vec2 line = to - from;
        const Vec2 side = perpendicular(unitOr(line, {1, 0})) * reach;
        const int end = reach > 0 ? firstRowFrom(std::max(from.y, to.y) + reach) : 0;
        for (int row = firstRowFrom(std::min(from.y, to.y) - reach); row < end; ++row) {
            const double y = heightOf(row);
            double left = 1e300;
            double right = -1e300;
            const auto include = [&](double x, double across) {
                left = std::min(left, x - across);
                right = std::max(right, x + across);
            };
            for (const Vec2 tip : {from, to})
                if (const double down = y - tip.y; std::abs(down) <= reach)
                    include(tip.x, std::sqrt(reach * reach - down * down));
            for (const Vec2 edge : {from + side, from - side})
                if (const double along = line.y != 0 ? (y - edge.y) / line.y : -1; along >= 0 && along <= 1)
                    include(edge.x + line.x * along, 0);
            setRun(cells, row, left, right, false);
        }
    }

    bool isEmpty() const {
        return std::ranges::all_of(cells, [](Word word) { return word == 0; });
    }

private:
    using Word = std::uint64_t;

    static constexpr int mostCellsInStep = 16;
    static constexpr double rounding = 0.001;

    /// If it can be, a step is just short of a whole number of cells, so that it gains nothing along a row or a column.
    static double cellFor(const Box& area, double step) {
        constexpr double mostCells = 600'000;
        const double least = std::max(0.25, std::sqrt(area.size().x * area.size().y / mostCells));
        return step < least ? least : step / std::min<double>(std::floor(step / least), mostCellsInStep) * 1.0001;
    }

    static void widen(std::vector<Word>& bits) {
        Word before = 0;
        for (std::size_t i = 0; i < bits.size(); ++i) {
            const Word own = bits[i];
            const Word after = i + 1 < bits.size() ? bits[i + 1] : 0;
            bits[i] = own | own << 1U | own >> 1U | before >> 63U | after << 63U;
            before = own;
        }
    }

    double halfDiagonal() const { return cell * std::sqrt(0.5) + rounding; }
    double heightOf(int row) const { return corner.y + row * cell; }
    int firstRowFrom(double y) const {
        return static_cast<int>(std::clamp(std::ceil((y - corner.y) / cell), 0.0, 1.0 * size.y));
    }

    /// The cells of a row whose middles lie from `left` to `right`.
    void setRun(std::vector<Word>& bits, int row, double left, double right, bool value) const {
        const int end = static_cast<int>(std::clamp(std::floor((right - corner.x) / cell) + 1, 0.0, 1.0 * size.x));
        for (int at = static_cast<int>(std::clamp(std::ceil((left - corner.x) / cell), 0.0, 1.0 * size.x)); at < end;) {
            const int count = std::min(end - at, 64 - at % 64);
            const Word run = ~Word{0} >> (64 - count) << at % 64;
            Word& word = bits[static_cast<std::size_t>(row) * words + at / 64];
            word = value ? word | run : word & ~run;
            at += count;
        }
    }

    Vec2 start;
    double step;
    double cell;
    Vec2 corner; ///< The middle of the first cell.
    Int2 size;
    int words; ///< In a row, with so much to spare that a step does not reach the next.
    std::vector<Word> cells;
    std::vector<Word> open;
    double flown = 0;
};

/// A player walks out of a wall that it starts in, and can slip round one that ends just past the area's edge.
bool keepsOut(const Box& wall, const Course::Rules& rules, Vec2 start) {
    const Box slack = rules.area.grown(rules.speed * tickSeconds);
    for (int axis = 0; axis < 2; ++axis)
        if ((wall.high[axis] >= rules.area.high[axis] && wall.high[axis] <= slack.high[axis]) ||
            (wall.low[axis] <= rules.area.low[axis] && wall.low[axis] >= slack.low[axis]))
            return false;
    return rules.area.contains(start) && !wall.contains(start);
}

} // namespace

bool leavesNoRefuge(const Course& start, int ticks) {
    const Course::Rules rules = start.rules();
    // One that starts outside the area is brought to its edge.
    Refuge refuge(rules.withinReach(start.player(), ticks), rules.area.nearest(start.player()),
                  rules.speed * tickSeconds);
    for (const Box& wall : rules.walls)
        if (keepsOut(wall, rules, start.player()))
            refuge.wallOff(wall);
    const std::unique_ptr<Course> course = start.copy();
    for (int tick = 1; tick <= ticks; ++tick) {
        Cancellable::check();
        course->stepTowards(course->player());
        refuge.spread();
        for (const Hazard& hazard : course->hazards())
            if (hazard.kind == Hazard::Kind::Hurts)
                refuge.strike(hazard.from, hazard.to, std::min(hazard.fromRadius, hazard.toRadius) + rules.radius);
        if (refuge.isEmpty())
            return true;
    }
    return false;
}

} // namespace shotglass
