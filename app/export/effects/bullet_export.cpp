#include "app/export/effects/bullet_export.h"
#include "app/export/engine/without_fields.h"
#include "core/base/text.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

Value describeBursts(const Bullet& bullet, const EngineData& data) {
    const BulletBursts& bursts = bullet.bursts;
    return Value::object({{"muzzle", describeBurstIfSet(bursts.muzzle, data)},
                          {"impact", describeBurstIfSet(bursts.impact, data)},
                          {"cancel", describeBurstIfSet(bursts.cancel, data)},
                          {"scale", bursts.scale},
                          {"hue", bullet.reel()->hue}});
}

std::map<std::string, LoadedPtr> burstsOfBullet(const Loaded& loaded) {
    const Bullet& bullet = *loaded.as<Bullet>();
    std::map<std::string, LoadedPtr> all;
    for (const auto member : {&BulletBursts::muzzle, &BulletBursts::impact, &BulletBursts::cancel}) {
        if (!(bullet.bursts.*member))
            continue;
        Burst placed = *(bullet.bursts.*member);
        placed.previewPlacing = bullet.burstPlacing();
        // It keeps the bullet's path, so a change to either makes a job stale.
        Loaded burst = loaded;
        burst.kind = findKind(Burst::kind);
        burst.preset = std::make_shared<const Burst>(std::move(placed));
        all[fieldOf(member).key] = std::make_shared<const Loaded>(std::move(burst));
    }
    return all;
}

std::string adviceOnBullet(const Bullet& bullet, const ExportJob& job) {
    std::vector<std::string> sentences;
    if (const std::string onRate = adviceOnRate(bullet, job); !onRate.empty())
        sentences.push_back(onRate);
    if (bullet.loopTicks() > 0 && bullet.posterTick() > job.start && !job.prewarm)
        sentences.emplace_back("Its way in comes before the loop; Pre-warm leaves it out.");
    if (bullet.bursts.any())
        sentences.emplace_back(job.withBursts ? "Each of its bursts gets files of its own."
                                              : "To export its bursts too, tick With bursts.");
    return join(sentences, " ");
}

} // namespace

Value describeBullet(const Bullet& bullet, const EngineData& data) {
    const Value fields =
        withoutFields(withoutFields(encoded(bullet), Flipbook::fields()), &Bullet::shape, &Bullet::form, &Bullet::image,
                      &Bullet::ownColors, &Bullet::pixelated, &Bullet::shading, &Bullet::ramp, &Bullet::spin,
                      &Bullet::life, &Bullet::bursts, &Bullet::accept)
            .with(pointerTo(&Bullet::size), bullet.drawnSize().x)
            .with("/height", bullet.drawnSize().y);
    const QuadLook look = data.atlas.lookOf(BulletDraw::Look::of(bullet), bullet.ramp->baked(), bullet.blend);
    return fields.with(pointerTo(&Bullet::bursts), describeBursts(bullet, data)).with("/look", lookRow(look));
}

EffectExport bulletExport() {
    return {.kind = Bullet::kind,
            .usualTarget = ExportTarget::Atlas,
            .prefersSheet = [](const Loaded& bullet) { return bullet.as<Bullet>()->isAnimated(); },
            .live = {.describe = withPreset(describeBullet)},
            .bursts = burstsOfBullet,
            .pivot = [](const Loaded& bullet) { return bullet.as<Bullet>()->pivot; },
            .advice = withPreset(adviceOnBullet)};
}

} // namespace shotglass
