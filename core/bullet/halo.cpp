#include "core/bullet/halo.h"

#include <algorithm>

namespace shotglass {
namespace {

/// Lets each pixel gather from those up to `reach` away in its row, and then in its column.
template <class Gather>
Mask gatheredBothWays(Mask mask, int reach, float nothing, Gather gather) {
    for (int pass = 0; pass < 2; ++pass) {
        // Each pass writes its rows as columns, so the second one undoes the first one's turn.
        Mask flipped({mask.height, mask.width});
        for (int y = 0; y < mask.height; ++y)
            for (int x = 0; x < mask.width; ++x) {
                float gathered = nothing;
                for (int from = std::max(0, x - reach); from <= std::min(mask.width - 1, x + reach); ++from)
                    gathered = gather(gathered, mask.at(from, y), std::abs(from - x));
                flipped.at(y, x) = gathered;
            }
        mask = std::move(flipped);
    }
    return mask;
}

/// Each pixel's distance from what is covered, as a share of `reach`. A faint pixel counts as further away.
Mask distancesFrom(Mask covered, double reach) {
    for (float& pixel : covered.pixels)
        pixel = (1 - pixel) * (1 - pixel);
    const auto squaredStep = static_cast<float>(1 / (reach * reach));
    Mask squares =
        gatheredBothWays(std::move(covered), static_cast<int>(reach), 1, [=](float least, float value, int away) {
            return std::min(least, value + static_cast<float>(away * away) * squaredStep);
        });
    for (float& pixel : squares.pixels)
        pixel = std::sqrt(pixel);
    return squares;
}

} // namespace

Mask blurred(const Mask& mask, double sigma) {
    const int reach = static_cast<int>(std::ceil(2.5 * sigma));
    std::vector<float> weights{1};
    float total = 1;
    for (int away = 1; away <= reach; ++away)
        total += 2 * weights.emplace_back(std::exp(-0.5 * away * away / (sigma * sigma)));
    for (float& weight : weights)
        weight /= total;
    return gatheredBothWays(mask, reach, 0,
                            [&](float sum, float value, int away) { return sum + value * weights[away]; });
}

Mask haloAround(const Mask& covered, double reach) {
    const Mask distances = distancesFrom(covered, std::max(reach, 0.5));
    Mask near = distances;
    for (float& pixel : near.pixels)
        pixel = 1 - glm::smoothstep(0.0F, 0.8F, pixel);
    Mask halo = blurred(near, reach * 0.25);
    for (std::size_t i = 0; i < halo.pixels.size(); ++i) {
        const float distance = distances.pixels[i];
        const float rim = std::exp(-distance * 10);
        // A ramp fades to its end as well, so the light is kept up further out than it would look by itself.
        const float wide = 0.8F * std::sqrt(halo.pixels[i]) * std::sqrt(1 - distance);
        halo.pixels[i] = glm::mix(wide, 1.0F, rim) * (1 - glm::smoothstep(0.75F, 1.0F, distance));
    }
    return halo;
}

Rgba haloTexel(double halo) {
    return {Rgb(0.5 * halo), glm::smoothstep(0.0, 0.7, halo)};
}

} // namespace shotglass
