#pragma once

#include "core/base/aligned_floats.h"

#include <cstdint>

namespace shotglass {

/// The small numbers of a bullet. A shader reads them as one attribute, and a vectorised loop as one word.
struct BulletDetail {
    std::uint16_t style;
    std::uint16_t hue;
    std::int16_t lens; ///< The lens that it has just crossed and still touches, or -1.
    std::uint16_t born;

    /// The age in ticks. It wraps round to 0 after 18 minutes.
    int ageAt(int tick) const { return static_cast<std::uint16_t>(tick - born); }
};

/// The data of a bullet that neither moving nor drawing it reads.
struct BulletRecord {
    std::uint32_t serial;
    float power; ///< Multiplies the style's damage.
    std::int32_t handle = -1;
    bool grazed = false;
};

/// The arrays of live bullets that both the simulation and the renderer read.
struct BulletColumns {
    std::size_t size() const { return x.size(); }

    AlignedFloats x, y, headingX, headingY;
    AlignedFloats speed; ///< Negative for one that flies backwards.
    AlignedFloats boost; ///< The gain from lenses so far.
    std::vector<std::int32_t> expiries;
    std::vector<BulletDetail> details;
    std::vector<BulletRecord> records;
    std::uint32_t nextSerial = 0;
};

} // namespace shotglass
