#include "core/flight/returning.h"

#include "core/base/processor.h"

// Bitwise operators keep the loops free of branches, so that they are vectorised.
namespace shotglass {
namespace {

inline float stepOf(const BulletMotion& all, std::size_t i) {
    return all.speed[i] * static_cast<float>(tickSeconds);
}

/// How far a tick's turn moves a heading. A circle is two steps over this wide.
inline float chordOf(const BulletMotion& all, std::size_t i) {
    return std::sqrt((all.turnCos[i] - 1) * (all.turnCos[i] - 1) + all.turnSin[i] * all.turnSin[i]);
}

/// One that circles stays while its circle reaches the bounds. That spares a crowd the dearer test.
inline int circlesOutside(const BulletMotion& all, std::size_t i, int tick, glm::vec4 bounds) {
    const float step = stepOf(all, i);
    const float gap = gapTo(bounds, all.x[i], all.y[i]);
    const int reaches = gap * chordOf(all, i) <= 2 * std::abs(step);
    return isCircling(gap, step, all.turnSin[i]) & (reaches | int{!judgesThoseCircling(tick)});
}

/// Whether it could be back over each side that it is beyond, if all that changes its velocity drew it that way.
inline int couldClose(const BulletMotion& all, std::size_t i, int tick, glm::vec4 bounds) {
    const float step = stepOf(all, i);
    const float gain = all.speedGain[i] * static_cast<float>(tickSeconds);
    const auto moves = static_cast<float>(all.expiries[i] - tick - 1);
    const float fastest = std::max(std::abs(step), std::abs(step + gain * moves));
    const float chord = chordOf(all, i);
    const float turningPull = chord > 0 ? std::abs(gain) + chord * fastest : 0;
    const auto closes = [=](float gap, float inwards) {
        const float pull = std::max(turningPull, gain * inwards);
        return static_cast<int>(gap <= std::max((step * inwards + pull * (moves + 1) * 0.5F) * moves, 0.0F));
    };
    const int circleReaches = gapTo(bounds, all.x[i], all.y[i]) * chord <= 2 * (fastest + std::abs(gain) * moves);
    return circleReaches & closes(bounds.x - all.x[i], all.headingX[i]) & closes(bounds.y - all.y[i], all.headingY[i]) &
           closes(all.x[i] - bounds.z, -all.headingX[i]) & closes(all.y[i] - bounds.w, -all.headingY[i]);
}

/// Gives 1 if the cell was changed.
inline int exemptIf(int returns, const BulletMotion& all, std::size_t i, glm::vec4 busy, std::uint16_t& cell) {
    const int spares =
        returns & (cell == ProximityGrid::nearAnything) & (std::abs(stepOf(all, i)) <= ProximityGrid::longestStep);
    const int closeBy = liesWithin(busy, all.x[i], all.y[i]);
    cell = static_cast<std::uint16_t>((spares ^ 1) * cell + (spares & closeBy) * ProximityGrid::firstCell);
    return spares;
}

SHOTGLASS_WITH_AVX2_IF_PRESENT
int spareBlock(BulletMotion all, std::size_t count, int tick, glm::vec4 bounds, glm::vec4 busy,
               std::uint16_t* __restrict cells) {
    int spared = 0;
    int left = 0;
    for (std::size_t i = 0; i < count; ++i) {
        spared += exemptIf(circlesOutside(all, i, tick, bounds), all, i, busy, cells[i]);
        left += cells[i] == ProximityGrid::nearAnything ? 1 : 0;
    }
    // A few are quicker to follow one by one.
    constexpr int few = 32;
    if (left <= few)
        return spared;
    for (std::size_t i = 0; i < count; ++i)
        spared += exemptIf(couldClose(all, i, tick, bounds), all, i, busy, cells[i]);
    return spared;
}

} // namespace

bool mayComeBack(const BulletMotion& bullet, int tick, glm::vec4 bounds) {
    return (circlesOutside(bullet, 0, tick, bounds) | couldClose(bullet, 0, tick, bounds)) != 0;
}

std::size_t exemptReturning(const BulletMotion& bullets, std::size_t count, int tick, glm::vec4 bounds, glm::vec4 busy,
                            std::uint16_t* cells) {
    return static_cast<std::size_t>(spareBlock(bullets, count, tick, bounds, busy, cells));
}

} // namespace shotglass
