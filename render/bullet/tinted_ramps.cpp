#include "render/bullet/tinted_ramps.h"

namespace shotglass {
namespace {

constexpr int rowWidth = (Ramp::texels - 1) * TintedRamps::stepsPerTexel + 1;
static_assert(rowWidth <= gl::safeSide);
constexpr std::size_t mostRows = 128;
constexpr std::size_t fewestBulletsPerRow = 32;
/// The nearest entry is then at most half of this off.
constexpr double steepestStep = 3.0 / 255;
constexpr std::uint64_t noTint = UINT64_MAX;

std::uint64_t tintKey(const BulletDraw::Paint& paint) {
    return std::uint64_t{paint.row} << 32U | std::uint64_t{paint.hue} << 16U | std::uint64_t{paint.saturation} << 8U |
           paint.value;
}

} // namespace

bool TintedRamps::addRow(const BulletDraw::Paint& paint) {
    const Image& ramp = *sources[paint.row];
    bool smooth = true;
    Rgba before(0);
    for (int step = 0; step < rowWidth; ++step) {
        const int texel = step / stepsPerTexel;
        const Rgba plain =
            glm::mix(ramp.at(texel, 0).unit(), ramp.clampedAt(texel + 1, 0).unit(), 1.0 * step / stepsPerTexel - texel);
        const glm::dvec3 hsv = toHsv(plain);
        const Rgba light = plain.a * Rgba(fromHsv({hsv.x + paint.hue * 360.0 / 65536, hsv.y * paint.saturation / 255,
                                                   hsv.z * paint.value / 255}),
                                          1);
        smooth = smooth && (step == 0 || glm::all(glm::lessThanEqual(glm::abs(light - before), Rgba(steepestStep))));
        before = light;
        const glm::uvec4 levels = light * 65535.0 + 0.5;
        texels.emplace_back(levels.r << 16U | levels.g, levels.b << 16U | levels.a);
    }
    return smooth;
}

bool TintedRamps::addMissingRows(const std::map<std::uint64_t, BulletDraw::Paint>& wanted) {
    const std::size_t rowsBefore = rows.size();
    bool allSmooth = true;
    for (const auto& [key, paint] : wanted) {
        if (!rows.contains(key)) {
            const auto index = static_cast<std::uint16_t>(rows.size());
            const bool smooth = addRow(paint);
            rows[key] = {.index = index, .smooth = smooth};
        }
        allSmooth = allSmooth && rows.at(key).smooth;
    }
    if (rows.size() > rowsBefore)
        texture.upload({rowWidth, static_cast<int>(rows.size())}, gl::rg32ui, texels.data());
    return allSmooth;
}

bool TintedRamps::assign(std::span<BulletDraw::Instance> instances, const std::vector<ImagePtr>& ramps) {
    std::map<std::uint64_t, BulletDraw::Paint> wanted;
    const std::size_t mostTints = std::min(mostRows / 2, instances.size() / fewestBulletsPerRow);
    // Neighbours mostly share a tint, so both loops look one up only where it changes.
    std::uint64_t lastKey = noTint;
    for (const BulletDraw::Instance& instance : instances) {
        const std::uint64_t key = tintKey(instance.paint);
        if (key == lastKey)
            continue;
        lastKey = key;
        wanted.emplace(key, instance.paint);
        if (wanted.size() > mostTints)
            return false;
    }
    if (sources != ramps || rows.size() + wanted.size() > mostRows) {
        sources = ramps;
        rows.clear();
        texels.clear();
    }
    if (!addMissingRows(wanted))
        return false;

    lastKey = noTint;
    std::uint16_t row = 0;
    for (BulletDraw::Instance& instance : instances) {
        const std::uint64_t key = tintKey(instance.paint);
        if (key != lastKey)
            row = rows.at(key).index;
        lastKey = key;
        instance.paint.row = row;
    }
    return true;
}

} // namespace shotglass
