#include "core/bullet/bullet_crowd.h"

// Sorts a batch's bullets by their pixel finish.
namespace shotglass {
namespace {

/// Those of a batch's bullets whose looks are wanted.
BulletDraw withLooks(const BulletDraw& batch, const std::vector<bool>& isWanted) {
    BulletDraw part{.looks = batch.looks, .ramps = batch.ramps};
    for (BulletDraw::Look& look : part.looks)
        look.finishing = {};
    if (batch.crowd) {
        BulletCrowd crowd = *batch.crowd;
        for (BulletCrowd::Style& style : crowd.styles)
            if (!isWanted[style.paint.look])
                style.blend.reset();
        part.crowd = std::make_shared<const BulletCrowd>(std::move(crowd));
    }
    for (std::size_t blend = 0; blend < batch.byBlend.size(); ++blend)
        for (std::size_t i = 0; i < batch.byBlend[blend].size(); ++i) {
            if (!isWanted[batch.byBlend[blend][i].paint.look])
                continue;
            part.byBlend[blend].push_back(batch.byBlend[blend][i]);
            if (i < batch.moments[blend].size())
                part.moments[blend].push_back(batch.moments[blend][i]);
        }
    return part;
}

void snapAndHold(BulletDraw& bullets, const Finishing& finishing, const Camera& camera) {
    for (std::vector<BulletDraw::Instance>& instances : bullets.byBlend)
        for (BulletDraw::Instance& instance : instances)
            instance.position = finishing.snapped(instance.position, camera);
    for (std::vector<BulletDraw::Moment>& moments : bullets.moments)
        for (BulletDraw::Moment& moment : moments) {
            const double age = moment.age * double{ticksPerSecond};
            const auto back = static_cast<float>((age - finishing.held(age)) * tickSeconds);
            moment.age = static_cast<float>(finishing.held(age) * tickSeconds);
            moment.left += back;
        }
}

} // namespace

bool BulletDraw::hasFinish() const {
    return std::ranges::any_of(looks, [](const Look& look) { return look.finishing.any(); });
}

std::vector<BulletDraw::Part> BulletDraw::partsByFinish(const Camera& camera) const {
    std::vector<Part> parts(1);
    for (const Look& look : looks)
        if (std::ranges::find(parts, look.finishing, &Part::finishing) == parts.end())
            parts.push_back({look.finishing});
    for (Part& part : parts) {
        std::vector<bool> isWanted;
        isWanted.reserve(looks.size());
        for (const Look& look : looks)
            isWanted.push_back(look.finishing == part.finishing);
        part.bullets = withLooks(*this, isWanted);
        if (!part.finishing.any())
            continue;
        if (part.bullets.crowd)
            part.bullets = part.bullets.listed();
        snapAndHold(part.bullets, part.finishing, camera);
    }
    return parts;
}

} // namespace shotglass
