#include "core/bullet/birth_order.h"

#include "core/base/processor.h"

#include <algorithm>
#include <bit>

namespace shotglass {
namespace {

constexpr std::uint32_t serialsInGroup = 32;

/// Fills `order` from `first` on. Places past the groups are those of the bullets before that.
SHOTGLASS_WITH_AVX2_IF_PRESENT
void placeByCounting(std::span<BirthOrder::Group> groups, std::span<const std::uint32_t> places, std::uint32_t first,
                     std::uint32_t* order) {
    for (BirthOrder::Group& group : groups) {
        group.liveBefore = first;
        first += std::popcount(group.live);
    }
    for (std::uint32_t i = 0; i < places.size(); ++i) {
        if (places[i] / serialsInGroup >= groups.size())
            continue;
        const BirthOrder::Group group = groups[places[i] / serialsInGroup];
        const std::uint32_t olderBits = (1U << places[i] % serialsInGroup) - 1;
        order[group.liveBefore + std::popcount(group.live & olderBits)] = i;
    }
}

} // namespace

std::span<const std::uint32_t> BirthOrder::of(const BulletColumns& bullets) {
    // One bullet that lives for ever must not make the groups grow for ever, so the few that are older are sorted.
    constexpr std::size_t serialsForEachBullet = 16;
    const auto recent =
        static_cast<std::uint32_t>(std::min<std::size_t>(bullets.size() * serialsForEachBullet, bullets.nextSerial));
    const std::uint32_t firstRecent = bullets.nextSerial - recent;
    groups.assign(recent / serialsInGroup + 1, {});
    places.resize(bullets.size());
    order.resize(bullets.size());

    std::uint32_t older = 0;
    for (std::uint32_t i = 0; i < places.size(); ++i) {
        const std::uint32_t place = bullets.records[i].serial - firstRecent;
        places[i] = place < recent ? place : UINT32_MAX;
        if (place < recent)
            groups[place / serialsInGroup].live |= 1U << place % serialsInGroup;
        else
            order[older++] = i;
    }
    std::ranges::sort(std::span(order).first(older), {}, [&](std::uint32_t i) { return bullets.records[i].serial; });
    placeByCounting(groups, places, older, order.data());
    return order;
}

} // namespace shotglass
