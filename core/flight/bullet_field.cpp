#include "core/flight/bullet_field.h"

#include "core/base/processor.h"
#include "core/flight/returning.h"

#include <algorithm>
#include <cstring>

namespace shotglass {
namespace {

constexpr std::size_t blockSize = 1024;
constexpr std::size_t expiryGroupSize = 16;

/// Semi-implicit Euler. Boxes are (left, top, right, bottom). All bullets in the busy part get the first cell.
SHOTGLASS_WITH_AVX2_IF_PRESENT
void moveBlock(std::size_t count, float* __restrict x, float* __restrict y, float* __restrict headingX,
               float* __restrict headingY, float* __restrict speed, const float* __restrict speedGain,
               const float* __restrict turnCos, const float* __restrict turnSin, glm::vec4 bounds, glm::vec4 busy,
               int sparesCircling, std::uint16_t* __restrict cells) {
    SHOTGLASS_EIGHT_AT_ONCE
    for (std::size_t i = 0; i < count; ++i) {
        const float alongX = headingX[i] * turnCos[i] - headingY[i] * turnSin[i];
        const float alongY = headingX[i] * turnSin[i] + headingY[i] * turnCos[i];
        speed[i] += speedGain[i];
        const float step = speed[i] * static_cast<float>(tickSeconds);
        headingX[i] = alongX;
        headingY[i] = alongY;
        x[i] += alongX * step;
        y[i] += alongY * step;
        // Bitwise operators keep the loop free of branches, so that it is vectorised.
        const float gap = gapTo(bounds, x[i], y[i]);
        const int isSpared = sparesCircling & isCircling(gap, step, turnSin[i]);
        const int usual = (int{gap <= 0} | isSpared) & (std::abs(step) <= ProximityGrid::longestStep);
        const int closeBy = liesWithin(busy, x[i], y[i]);
        cells[i] = static_cast<std::uint16_t>((usual & closeBy) * ProximityGrid::firstCell +
                                              (usual ^ 1) * ProximityGrid::nearAnything);
    }
}

/// Gives the bullets of a block their true cells, lists those that are near something, and returns how many.
SHOTGLASS_WITH_AVX2_IF_PRESENT
std::size_t listNearby(const ProximityGrid& grid, std::size_t count, const float* __restrict x,
                       const float* __restrict y, std::uint16_t* __restrict cells, std::uint16_t* __restrict nearby) {
    constexpr std::size_t groupSize = 16;
    constexpr std::uint64_t firstCellInEach = 0x0001'0001'0001'0001U * ProximityGrid::firstCell;
    const glm::vec2 low = grid.extent.low;
    const glm::vec2 cellsPerPixel = double{ProximityGrid::side} / grid.extent.size();
    const auto onGrid = [](float place) {
        return static_cast<int>(std::min(std::max(place, 0.0F), ProximityGrid::side - 1.0F));
    };
    std::size_t listed = 0;
    for (std::size_t group = 0; group < count; group += groupSize) {
        std::array<std::uint64_t, groupSize / 4> words{};
        std::memcpy(words.data(), &cells[group], sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) == 0)
            continue;
        const std::size_t end = std::min(group + groupSize, count);
        // Most groups that come here have just one bullet, which has left the bounds.
        if (((words[0] | words[1] | words[2] | words[3]) & firstCellInEach) == 0) {
            for (std::size_t word = 0; word < words.size(); ++word)
                for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
                    nearby[listed++] = static_cast<std::uint16_t>(group + word * 4 + std::countr_zero(rest) / 16);
            continue;
        }
        for (std::size_t i = group; i < end; ++i) {
            const int cell = onGrid((y[i] - low.y) * cellsPerPixel.y) * ProximityGrid::side +
                             onGrid((x[i] - low.x) * cellsPerPixel.x);
            cells[i] += static_cast<std::uint16_t>(cells[i] == ProximityGrid::firstCell ? cell : 0);
        }
        // Written always and counted if needed: a branch here would be mispredicted.
        for (std::size_t i = group; i < end; ++i) {
            nearby[listed] = static_cast<std::uint16_t>(i);
            listed += grid.closeBy(cells[i]) != 0 ? 1 : 0;
        }
    }
    return listed;
}

/// How many of some bullets are within their last step of a box, which is its centre and its half size.
SHOTGLASS_WITH_AVX2_IF_PRESENT
int countCloseTo(glm::vec4 box, std::size_t count, const float* x, const float* y, const float* speed) {
    int found = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const float step = std::abs(speed[i]) * static_cast<float>(1.01 * tickSeconds);
        found += int{std::abs(x[i] - box.x) <= box.z + step} & int{std::abs(y[i] - box.y) <= box.w + step};
    }
    return found;
}

} // namespace

std::array<AlignedFloats*, 9> BulletField::floatColumns() {
    BulletColumns& own = columns.change();
    return {&own.x, &own.y, &own.headingX, &own.headingY, &own.speed, &speedGain, &turnCos, &turnSin, &own.boost};
}

void BulletField::add(const Shot& shot) {
    if (size() >= limits::liveObjects)
        return;
    const std::array values{shot.position.x,    shot.position.y,    shot.heading.x,
                            shot.heading.y,     shot.speed,         shot.acceleration * tickSeconds,
                            shot.turnPerTick.x, shot.turnPerTick.y, 1.0};
    const auto floats = floatColumns();
    for (std::size_t i = 0; i < values.size(); ++i)
        floats[i]->push_back(static_cast<float>(values[i]));
    BulletColumns& own = columns.change();
    if (added)
        added->push_back({shot, own.nextSerial});
    own.records.push_back({.serial = own.nextSerial++, .power = static_cast<float>(shot.power)});
    own.details.push_back({.style = static_cast<std::uint16_t>(shot.style),
                           .hue = shot.hue == 0 ? std::uint16_t{0} : BulletDraw::hueCode(shot.hue),
                           .lens = -1,
                           .born = static_cast<std::uint16_t>(shot.born)});
    own.expiries.push_back(shot.expires);
    noteExpiry(size() - 1, shot.expires);
}

void BulletField::removeEach(std::span<const std::size_t> falling) {
    BulletColumns& own = columns.change();
    for (const std::size_t index : falling) {
        if (own.records.back().handle >= 0)
            handles[own.records.back().handle].index = static_cast<std::int32_t>(index);
        if (own.records[index].handle >= 0)
            handles[own.records[index].handle].index = -1;
        own.records[index] = own.records.back();
        own.records.pop_back();
    }
    // A column at a time, so that the waits for memory overlap.
    const auto removeFrom = [&](auto& column) {
        for (const std::size_t index : falling) {
            column[index] = column.back();
            column.pop_back();
        }
    };
    for (AlignedFloats* column : floatColumns())
        removeFrom(*column);
    removeFrom(own.details);
    removeFrom(own.expiries);
    for (const std::size_t index : falling)
        if (index < size())
            noteExpiry(index, own.expiries[index]);
}

void BulletField::prefetchBullet(std::size_t i) const {
    for (const AlignedFloats* column : {&columns->x, &columns->y, &columns->headingX, &columns->headingY,
                                        &columns->speed, &speedGain, &turnCos, &turnSin, &columns->boost})
        prefetch(&(*column)[i]);
    prefetch(&columns->details[i]);
    prefetch(&columns->records[i]);
    prefetch(&columns->expiries[i]);
}

BulletField BulletField::emptied() const {
    BulletField empty;
    empty.columns.change().nextSerial = columns->nextSerial;
    empty.added = added;
    return empty;
}

void BulletField::noteExpiry(std::size_t index, int tick) {
    const std::size_t group = index / expiryGroupSize;
    if (group == soonestInGroup.size())
        soonestInGroup.push_back(tick);
    soonestInGroup[group] = std::min(soonestInGroup[group], tick);
}

void BulletField::expire(int tick) {
    soonestInGroup.resize((size() + expiryGroupSize - 1) / expiryGroupSize);
    std::vector<std::size_t> expired;
    for (std::size_t group = soonestInGroup.size(); group-- > 0;) {
        if (soonestInGroup[group] > tick) [[likely]]
            continue;
        const std::size_t first = group * expiryGroupSize;
        int soonestLeft = INT_MAX;
        for (std::size_t i = std::min(first + expiryGroupSize, size()); i-- > first;) {
            if (expiryOf(i) <= tick)
                expired.push_back(i);
            else
                soonestLeft = std::min(soonestLeft, expiryOf(i));
        }
        soonestInGroup[group] = soonestLeft;
    }
    if (!expired.empty())
        removeEach(expired);
}

std::vector<BulletField::Candidate> BulletField::move(const ProximityGrid& grid, std::optional<int> openAtTick) {
    const glm::vec4 bounds(grid.bounds.low, grid.bounds.high);
    const glm::vec4 busy = grid.busy ? glm::vec4(grid.busy->low, grid.busy->high) : glm::vec4(1, 1, -1, -1);
    auto& [x, y, headingX, headingY, speed, boost, expiries, details, records, nextSerial] = columns.change();
    std::vector<Candidate> candidates;
    std::array<std::uint16_t, blockSize> nearby; // NOLINT: filled before it is read
    // Exempting changes no outcome, and pays only where many are outside. The block before tells whether they are.
    constexpr std::size_t worthSparing = blockSize / 32;
    std::size_t leftBefore = 0;
    const bool sparesCircling = openAtTick && !judgesThoseCircling(*openAtTick);
    for (std::size_t start = 0; start < size(); start += blockSize) {
        const std::size_t count = std::min(blockSize, size() - start);
        std::array<std::uint16_t, blockSize> cells{};
        moveBlock(count, &x[start], &y[start], &headingX[start], &headingY[start], &speed[start], &speedGain[start],
                  &turnCos[start], &turnSin[start], bounds, busy, sparesCircling, cells.data());
        const std::size_t spared =
            openAtTick && leftBefore > worthSparing
                ? exemptReturning(motionFrom(start), count, *openAtTick, bounds, busy, cells.data())
                : 0;
        const std::size_t listed = listNearby(grid, count, &x[start], &y[start], cells.data(), nearby.data());
        leftBefore = spared;
        for (const std::uint16_t offset : std::span(nearby.data(), listed)) {
            const std::size_t i = start + offset;
            ProximityGrid::Mask closeBy = grid.closeBy(cells[offset]);
            const glm::vec2 halfStep =
                glm::vec2(headingX[i], headingY[i]) * (speed[i] * static_cast<float>(tickSeconds / 2));
            if (cells[offset] != ProximityGrid::nearAnything)
                closeBy = grid.touched(closeBy, glm::vec2(x[i], y[i]) - halfStep, halfStep);
            else
                ++leftBefore;
            if (closeBy == 0)
                continue;
            candidates.push_back({static_cast<std::uint32_t>(i), closeBy});
        }
    }
    return candidates;
}

std::vector<std::uint32_t> BulletField::closeTo(const Box& box) const {
    constexpr std::size_t groupSize = 64;
    // With more than a float's rounding at the furthest place.
    const glm::vec4 reach(box.centre(), box.size() / 2.0 + 2.0);
    const auto countFrom = [&](std::size_t first, std::size_t count) {
        return countCloseTo(reach, count, &columns->x[first], &columns->y[first], &columns->speed[first]);
    };
    std::vector<std::uint32_t> found;
    for (std::size_t end = size(), first = 0; end > 0; end = first) {
        first = end - std::min(end, groupSize);
        for (std::size_t i = countFrom(first, end - first) > 0 ? end : first; i-- > first;)
            if (countFrom(i, 1) > 0)
                found.push_back(static_cast<std::uint32_t>(i));
    }
    return found;
}

bool BulletField::mayReturn(std::size_t i, const Box& bounds, int tick) const {
    return record(i).handle >= 0 || mayComeBack(motionFrom(i), tick, {bounds.low, bounds.high});
}

BulletMotion BulletField::motionFrom(std::size_t i) const {
    return {&columns->x[i], &columns->y[i], &columns->headingX[i], &columns->headingY[i], &columns->speed[i],
            &speedGain[i],  &turnCos[i],    &turnSin[i],           &columns->expiries[i]};
}

void BulletField::multiplyBoost(std::size_t i, double gain) {
    columns.change().boost[i] = static_cast<float>(std::min(boostOf(i) * gain, 1e30));
}

void BulletField::redirect(std::size_t i, Vec2 to, Vec2 travelling) {
    if (const int handle = record(i).handle; handle >= 0) {
        const Vec2 turn(glm::dot(heading(i), travelling), cross(heading(i), travelling));
        handles[handle].bend += static_cast<float>(degreesOf(turn));
    }
    const glm::vec2 facing = speedOf(i) < 0 ? -travelling : travelling;
    BulletColumns& own = columns.change();
    own.x[i] = static_cast<float>(to.x);
    own.y[i] = static_cast<float>(to.y);
    own.headingX[i] = facing.x;
    own.headingY[i] = facing.y;
}

void BulletField::steer(std::size_t i, Vec2 facing, double newSpeed, Vec2 turnPerTick, double gainPerTick) {
    BulletColumns& own = columns.change();
    own.headingX[i] = static_cast<float>(facing.x);
    own.headingY[i] = static_cast<float>(facing.y);
    own.speed[i] = static_cast<float>(newSpeed);
    speedGain[i] = static_cast<float>(gainPerTick);
    turnCos[i] = static_cast<float>(turnPerTick.x);
    turnSin[i] = static_cast<float>(turnPerTick.y);
}

int BulletField::track(std::size_t i) {
    if (freeHandles.empty()) {
        freeHandles.push_back(static_cast<int>(handles.size()));
        handles.emplace_back();
    }
    const int handle = freeHandles.back();
    freeHandles.pop_back();
    record(i).handle = handle;
    handles[handle] = {static_cast<std::int32_t>(i), 0};
    return handle;
}

void BulletField::untrack(std::size_t i) {
    if (record(i).handle >= 0)
        handles[record(i).handle].index = -1;
    record(i).handle = -1;
}

void BulletField::release(int handle) {
    if (handles[handle].index >= 0)
        record(handles[handle].index).handle = -1;
    freeHandles.push_back(handle);
}

void BulletField::digest(Digest& into) const {
    for (std::size_t i = 0; i < size(); ++i) {
        for (const float value : {columns->x[i], columns->y[i], columns->headingX[i], columns->headingY[i],
                                  columns->speed[i], speedGain[i], turnCos[i], turnSin[i], record(i).power, boostOf(i)})
            into.add(double{value});
        for (const int number : {int{detail(i).style}, expiryOf(i), int{detail(i).lens}, int{record(i).grazed}})
            into.add(number);
    }
}

BulletDraw BulletField::draw(const std::vector<BulletStyle>& styles, int tick,
                             const std::optional<BoostColors>& boosted, double back, bool prefersCrowd) const {
    BulletDraw batch;
    BulletCrowd crowd{.bullets = columns.share(), .tick = tick, .back = back, .boosted = boosted};
    for (const BulletStyle& style : styles) {
        crowd.styles.push_back(
            {batch.paintFor(*style.bullet), style.laser ? std::nullopt : std::optional(style.bullet->blend)});
        crowd.isAnimated = crowd.isAnimated || style.bullet->isAnimated();
    }
    if (prefersCrowd || (size() >= BulletCrowd::fewestBullets && styles.size() <= BulletCrowd::mostStyles))
        batch.crowd = std::make_shared<const BulletCrowd>(std::move(crowd));
    else
        crowd.listInto(batch);
    return batch;
}

} // namespace shotglass
