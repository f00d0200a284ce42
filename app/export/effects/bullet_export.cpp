#include "app/export/effects/effect_export.h"
#include "core/base/text.h"
#include "core/bullet/bullet.h"
#include "core/bullet/burst.h"
#include "core/fields/pointer.h"

namespace shotglass {
namespace {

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

EffectExport bulletExport() {
    return {.kind = Bullet::kind,
            .usualTarget = ExportTarget::Atlas,
            .prefersSheet =
                [](const Loaded& bullet) { return bullet.as<Bullet>()->isAnimated() || bullet.as<Bullet>()->trail; },
            .opensByFilling = [](const Loaded& bullet) { return bullet.as<Bullet>()->posterTick() == 0; },
            .bursts = burstsOfBullet,
            .pivot = [](const Loaded& bullet) { return bullet.as<Bullet>()->pivot; },
            .advice = withPreset(adviceOnBullet)};
}

} // namespace shotglass
