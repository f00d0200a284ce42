#include "render/bullet/tinted_ramps.h"

namespace shotglass {
namespace {

constexpr int rowWidth = (Ramp::texels - 1) * TintedRamps::stepsPerTexel + 1;
constexpr std::size_t mostRows = 128;
constexpr std::size_t fewestBulletsPerRow = 32;
/// The nearest entry is then at most half of this off.
constexpr double steepestStep = 3.0 / 255;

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

bool TintedRamps::assign(std::span<BulletDraw::Instance> instances, const std::vector<ImagePtr>& ramps) {
    std::map<std::uint64_t, BulletDraw::Paint> wanted;
    std::uint64_t last = UINT64_MAX;
    for (const BulletDraw::Instance& instance : instances) {
        if (std::exchange(last, tintKey(instance.paint)) != last)
            wanted.emplace(last, instance.paint);
        if (wanted.size() > std::min(mostRows / 2, instances.size() / fewestBulletsPerRow))
            return false;
    }
    if (std::exchange(sources, ramps) != ramps || rows.size() + wanted.size() > mostRows) {
        rows.clear();
        texels.clear();
    }
    const std::size_t known = rows.size();
    for (const auto& [key, paint] : wanted)
        if (const auto row = static_cast<std::uint16_t>(rows.size()); !rows.contains(key))
            rows[key] = addRow(paint) ? std::optional(row) : std::nullopt;
    if (rows.size() > known)
        texture.upload({rowWidth, static_cast<int>(rows.size())}, gl::rg32ui, texels.data());
    if (std::any_of(wanted.begin(), wanted.end(), [&](const auto& each) { return !rows[each.first]; }))
        return false;

    std::uint16_t row = *rows[last];
    for (BulletDraw::Instance& instance : instances) {
        if (std::exchange(last, tintKey(instance.paint)) != last)
            row = *rows[last];
        instance.paint.row = row;
    }
    return true;
}

} // namespace shotglass
