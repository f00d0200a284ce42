#pragma once

#include "core/bullet/bullet_columns.h"

#include <span>

namespace shotglass {

/// Removal shuffles the columns, and bullets that cover each other must be drawn in the order of their birth.
/// Serial numbers are dense, so a bullet's place is found by counting the live ones before it, with no sorting.
class BirthOrder {
public:
    /// The bullets' indices, oldest first. The span is valid until the next call.
    std::span<const std::uint32_t> of(const BulletColumns& bullets);

    /// Which of 32 serial numbers in a row belong to live bullets.
    struct Group {
        std::uint32_t live;       ///< A bit for each.
        std::uint32_t liveBefore; ///< How many bullets are older than all of these.
    };

private:
    std::vector<Group> groups;
    std::vector<std::uint32_t> places; ///< Each bullet's bit among the groups.
    std::vector<std::uint32_t> order;
};

} // namespace shotglass
