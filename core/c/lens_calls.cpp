#include "core/c/bullet_set.h"

namespace shotglass::c {

namespace {

PlacedLens checkedGlass(const sg_glass& glass) {
    if (std::abs(checked("a glass's focal", glass.focal)) < 1e-6)
        throw std::invalid_argument("a glass's focal must not be 0");
    return {.at = checked("a glass's place", {glass.x, glass.y}),
            .axis = direction(checked("a glass's angle", glass.angle)),
            .focal = glass.focal,
            .aperture = checked("a glass's aperture", glass.aperture, 0),
            .gain = checked("a glass's gain", glass.gain, 0)};
}

} // namespace

extern "C" {

SG_API sg_handle sg_lens_create(sg_handle preset) {
    return handleFrom(__func__, [&] { return std::make_shared<LensEffect>(the<Preset>(preset).as<Lens>()); });
}

SG_API int32_t sg_lens_set_glasses(sg_handle lens, const sg_glass* glasses, int32_t count) {
    return numberFrom(__func__, [&] {
        std::vector<PlacedLens> placed;
        std::ranges::transform(arrayOf("glasses", glasses, count), std::back_inserter(placed), checkedGlass);
        the<LensEffect>(lens).live.glasses = std::move(placed);
    });
}

SG_API int32_t sg_lens_trace(sg_handle lens, double x, double y, double heading_x, double heading_y, double reach,
                             const sg_ray** list) {
    return listFrom(__func__, list, [&](std::vector<sg_ray>& rays) {
        constexpr double endless = 1e12;
        const std::vector<PlacedLens> glasses = the<LensEffect>(lens).live.placed();
        LensPassage passage{.at = checked("place", {x, y}),
                            .heading = unitOr(checked("heading", {heading_x, heading_y}), {1, 0})};
        double left = checked("reach", std::min(reach, endless), 0, endless);
        double gain = 1;
        const auto addAt = [&](Vec2 at) { rays.push_back({at.x, at.y, passage.heading.x, passage.heading.y, gain}); };
        addAt(passage.at);
        while (const std::optional<Crossing> crossing = passage.crossNext(glasses, left, 1e-6)) {
            left -= std::max(crossing->distance, 0.0);
            gain = std::min(gain * glasses[crossing->lens].gain, 1e300);
            addAt(passage.at);
        }
        if (reach < endless)
            addAt(passage.at + passage.heading * left);
    });
}

SG_API int32_t sg_lens_bend(sg_handle lens, sg_handle bullets, uint32_t id) {
    return numberFrom(__func__, [&] {
        const LiveLens& glass = the<LensEffect>(lens).live;
        BulletSet& set = the<BulletSet>(bullets);
        BulletField& field = set.live.barrage.bullets;
        const std::optional<std::size_t> index = set.indexOf(id);
        if (!index || field.detail(*index).ageAt(set.live.tick) == 0)
            return false;
        const auto bent = glass.bend(field.position(*index) - field.lastStep(*index), field.position(*index));
        if (!bent)
            return false;
        field.redirect(*index, bent->at, bent->heading);
        field.multiplyBoost(*index, bent->gain);
        set.live.boosted = glass.preset->colors.boostColors();
        return true;
    });
}
}

} // namespace shotglass::c
