#pragma once

#include "core/bullet/bullet_draw.h"
#include "core/draw/draw_list.h"

namespace shotglass::test {

/// A list of one batch of bullets, cut into batches that are too small to be drawn as points.
inline DrawList inSmallBatches(DrawList list) {
    constexpr std::size_t batchSize = 16;
    const auto whole = std::get<DrawList::Shared<BulletDraw>>(list.entries.at(0).item);
    list.camera = list.entries[0].camera;
    list.entries.clear();
    for (const Blend blend : {Blend::Alpha, Blend::Additive}) {
        const auto& instances = whole->byBlend[static_cast<std::size_t>(blend)];
        const auto& moments = whole->moments[static_cast<std::size_t>(blend)];
        for (std::size_t first = 0; first < instances.size(); first += batchSize) {
            BulletDraw part{.looks = whole->looks, .ramps = whole->ramps};
            for (std::size_t i = first; i < std::min(first + batchSize, instances.size()); ++i)
                if (i < moments.size())
                    part.add(blend, instances[i], moments[i]);
                else
                    part.instances(blend).push_back(instances[i]);
            list.add(std::move(part));
        }
    }
    return list;
}

} // namespace shotglass::test
