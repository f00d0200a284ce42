#pragma once

#include "core/fields/cost.h"

// Bullets and sprites name bursts and trails, and trails name sprites. So this is only declared here, below them all,
// and core/attachment defines it.
namespace shotglass {

struct Burst;
struct Trail;

/// What a bullet or a socket carries: a trail, a burst, or neither.
struct Attachment {
    std::shared_ptr<const Trail> trail;
    std::shared_ptr<const Burst> burst;

    explicit operator bool() const { return trail || burst; }
    /// Gives a field all that follows from this type.
    static void describe(Field& field);
    void decode(const Field& field, const Value& reference, Decoder& decoder);
};

Cost costOf(const Attachment& attachment);
void halve(Attachment& attachment);

} // namespace shotglass
