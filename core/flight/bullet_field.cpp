#include "core/flight/bullet_field.h"

#include <algorithm>
#include <cstring>
#include <span>

// Both versions round alike, since neither fuses a multiply with an add.
#if defined(__x86_64__) && defined(__linux__)
#define SHOTGLASS_WITH_AVX2_IF_PRESENT __attribute__((target_clones("avx2", "default")))
#else
#define SHOTGLASS_WITH_AVX2_IF_PRESENT
#endif

namespace shotglass {
namespace {

constexpr std::size_t blockSize = 1024;

/// Semi-implicit Euler. Boxes are (left, top, right, bottom). All bullets in the busy part get the first cell.
SHOTGLASS_WITH_AVX2_IF_PRESENT
void moveBlock(std::size_t count, float* __restrict x, float* __restrict y, float* __restrict headingX,
               float* __restrict headingY, float* __restrict speed, const float* __restrict speedGain,
               const float* __restrict turnCos, const float* __restrict turnSin, glm::vec4 bounds, glm::vec4 busy,
               std::uint16_t* __restrict cells) {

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
        const int usual = (x[i] >= bounds.x) & (y[i] >= bounds.y) & (x[i] <= bounds.z) & (y[i] <= bounds.w) &
                          (std::abs(step) <= ProximityGrid::longestStep);
        const int closeBy = (x[i] >= busy.x) & (y[i] >= busy.y) & (x[i] <= busy.z) & (y[i] <= busy.w);
        cells[i] = static_cast<std::uint16_t>((usual & closeBy) * ProximityGrid::firstCell +
                                              (usual ^ 1) * ProximityGrid::nearAnything);
    }
}

/// Gives the bullets of a block their true cells, lists those that are near something, and returns how many.
SHOTGLASS_WITH_AVX2_IF_PRESENT
std::size_t listNearby(const ProximityGrid& grid, std::size_t count, const float* __restrict x,
                       const float* __restrict y, std::uint16_t* __restrict cells, std::uint16_t* __restrict nearby) {
    constexpr std::size_t groupSize = 16;
    const glm::vec2 low = grid.bounds.low;
    const glm::vec2 cellsPerPixel = double{ProximityGrid::side} / grid.bounds.size();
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

} // namespace

void BulletField::add(const Shot& shot) {
    if (size() >= limits::liveObjects)
        return;
    const std::array values{shot.position.x,    shot.position.y,   shot.heading.x,
                            shot.heading.y,     shot.speed,        shot.acceleration * tickSeconds,
                            shot.turnPerTick.x, shot.turnPerTick.y};
    for (std::size_t i = 0; i < values.size(); ++i)
        columns()[i]->push_back(static_cast<float>(values[i]));
    details.push_back(
        {static_cast<float>(shot.power), 1, shot.expires, nextSerial++, static_cast<std::uint16_t>(shot.style),
         shot.hue == 0 ? std::uint16_t{0} : BulletDraw::hueCode(shot.hue), -1, static_cast<std::uint16_t>(shot.born)});
    nextExpiry = std::min(nextExpiry, shot.expires);
}

void BulletField::remove(std::size_t index) {
    for (std::vector<float>* column : columns()) {
        (*column)[index] = column->back();
        column->pop_back();
    }
    if (details.back().handle >= 0)
        handles[details.back().handle].index = static_cast<std::int32_t>(index);
    if (details[index].handle >= 0)
        handles[details[index].handle].index = -1;
    details[index] = details.back();
    details.pop_back();
}

BulletField BulletField::emptied() const {
    BulletField empty;
    empty.nextSerial = nextSerial;
    return empty;
}

void BulletField::expire(int tick) {
    if (tick < nextExpiry)
        return;
    nextExpiry = INT_MAX;
    for (std::size_t i = size(); i-- > 0;) {
        if (details[i].expires <= tick)
            remove(i);
        else
            nextExpiry = std::min(nextExpiry, details[i].expires);
    }
}

std::vector<BulletField::Suspect> BulletField::move(const ProximityGrid& grid) {
    const glm::vec4 bounds(grid.bounds.low, grid.bounds.high);
    const glm::vec4 busy = grid.busy ? glm::vec4(grid.busy->low, grid.busy->high) : glm::vec4(1, 1, -1, -1);
    std::vector<Suspect> suspects;
    std::array<std::uint16_t, blockSize> nearby; // NOLINT: filled before it is read
    for (std::size_t start = 0; start < size(); start += blockSize) {
        const std::size_t count = std::min(blockSize, size() - start);
        std::array<std::uint16_t, blockSize> cells{};
        moveBlock(count, &x[start], &y[start], &headingX[start], &headingY[start], &speed[start], &speedGain[start],
                  &turnCos[start], &turnSin[start], bounds, busy, cells.data());
        const std::size_t listed = listNearby(grid, count, &x[start], &y[start], cells.data(), nearby.data());
        for (const std::uint16_t offset : std::span(nearby.data(), listed)) {
            const std::size_t i = start + offset;
            ProximityGrid::Mask closeBy = grid.closeBy(cells[offset]);
            const glm::vec2 halfStep =
                glm::vec2(headingX[i], headingY[i]) * (speed[i] * static_cast<float>(tickSeconds / 2));
            if (cells[offset] != ProximityGrid::nearAnything)
                closeBy = grid.touched(closeBy, glm::vec2(x[i], y[i]) - halfStep, halfStep);
            if (closeBy == 0)
                continue;
            suspects.push_back({static_cast<std::uint32_t>(i), closeBy});
            __builtin_prefetch(&details[i]);
        }
    }
    return suspects;
}

void BulletField::redirect(std::size_t i, Vec2 to, Vec2 travelling) {
    if (details[i].handle >= 0) {
        const Vec2 turn(glm::dot(heading(i), travelling), cross(heading(i), travelling));
        handles[details[i].handle].bend += static_cast<float>(degreesOf(turn));
    }
    const glm::vec2 facing = speed[i] < 0 ? -travelling : travelling;
    x[i] = static_cast<float>(to.x);
    y[i] = static_cast<float>(to.y);
    headingX[i] = facing.x;
    headingY[i] = facing.y;
}

void BulletField::steer(std::size_t i, Vec2 facing, double newSpeed, Vec2 turnPerTick, double gainPerTick) {
    headingX[i] = static_cast<float>(facing.x);
    headingY[i] = static_cast<float>(facing.y);
    speed[i] = static_cast<float>(newSpeed);
    speedGain[i] = static_cast<float>(gainPerTick);
    turnCos[i] = static_cast<float>(turnPerTick.x);
    turnSin[i] = static_cast<float>(turnPerTick.y);
}

int BulletField::track(std::size_t i) {
    if (freeHandles.empty()) {
        freeHandles.push_back(static_cast<int>(handles.size()));
        handles.emplace_back();
    }
    details[i].handle = freeHandles.back();
    freeHandles.pop_back();
    handles[details[i].handle] = {static_cast<std::int32_t>(i), 0};
    return details[i].handle;
}

void BulletField::untrack(std::size_t i) {
    if (details[i].handle >= 0)
        handles[details[i].handle].index = -1;
    details[i].handle = -1;
}

void BulletField::release(int handle) {
    if (handles[handle].index >= 0)
        details[handles[handle].index].handle = -1;
    freeHandles.push_back(handle);
}

void BulletField::digest(Digest& into) const {
    for (std::size_t i = 0; i < size(); ++i) {
        for (const float value : {x[i], y[i], headingX[i], headingY[i], speed[i], details[i].power, details[i].boost})
            into.add(double{value});
        into.add(details[i].style);
    }
}

BulletDraw BulletField::draw(const std::vector<BulletStyle>& styles, int tick, const Recolor& boosted,
                             double back) const {
    BulletDraw batch;
    std::vector<BulletDraw::Paint> paints;
    paints.reserve(styles.size());
    for (const BulletStyle& style : styles)
        paints.push_back(batch.paintFor(*style.bullet));
    const auto instance = [&](std::size_t i) {
        const Detail& detail = details[i];
        BulletDraw::Instance made{
            {x[i], y[i]}, glm::vec2(headingX[i], headingY[i]) * (speed[i] < 0 ? -1.0F : 1.0F), paints[detail.style]};
        made.paint.hue += detail.hue;
        if (back > 0 && detail.ageAt(tick) > 0)
            made.position -= lastStep(i) * back;
        if (detail.boost != 1 && boosted)
            boosted(detail.boost, made.paint);
        return made;
    };
    const bool anyAnimated =
        std::ranges::any_of(styles, [](const BulletStyle& style) { return style.bullet->isAnimated(); });
    const auto moment = [&](std::size_t i) {
        return BulletDraw::Moment{.age = static_cast<float>(toSeconds(details[i].ageAt(tick))),
                                  .left = static_cast<float>((1.0 * details[i].expires - tick) * tickSeconds),
                                  .speed = std::abs(speed[i])};
    };

    // Removal shuffles the arrays, so bullets that cover each other are put back in the order of their birth.
    std::vector<std::uint64_t> covering;
    std::vector<BulletDraw::Instance>& additive = batch.instances(Blend::Additive);
    additive.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) {
        if (details[i].style >= styles.size() || styles[details[i].style].laser)
            continue;
        if (styles[details[i].style].bullet->blend == Blend::Alpha)
            covering.push_back(std::uint64_t{details[i].serial} << 32U | i);
        else if (anyAnimated)
            batch.add(Blend::Additive, instance(i), moment(i));
        else
            additive.push_back(instance(i));
    }
    std::sort(covering.begin(), covering.end());
    for (const std::uint64_t key : covering) {
        if (anyAnimated)
            batch.add(Blend::Alpha, instance(key & UINT32_MAX), moment(key & UINT32_MAX));
        else
            batch.instances(Blend::Alpha).push_back(instance(key & UINT32_MAX));
    }
    return batch;
}

} // namespace shotglass
