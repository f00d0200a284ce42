#include "core/bullet/burst.h"
#include "core/fields/declare.h"
#include "core/trail/trail.h"

namespace shotglass {

void Attachment::describe(Field& field) {
    Field asBurst = declare::describe<Ref<Burst>>(field.spec);
    asBurst.inside = [](const void* self, std::size_t) -> const void* {
        return static_cast<const Attachment*>(self)->burst.get();
    };
    field = declare::describe<Ref<Trail>>(field.spec);
    field.inside = [](const void* self, std::size_t) -> const void* {
        return &*Ref<Trail>{static_cast<const Attachment*>(self)->trail};
    };
    field.other = std::make_shared<const Field>(std::move(asBurst));
}

void Attachment::decode(const Field& field, const Value& reference, Decoder& decoder) {
    *this = {};
    if (decoder.kindAt(field, reference) == Burst::kind)
        burst = std::static_pointer_cast<const Burst>(decoder.preset(*field.other, reference));
    else
        trail = std::static_pointer_cast<const Trail>(decoder.preset(field, reference));
}

Cost costOf(const Attachment& attachment) {
    return costOf(Ref<Trail>{attachment.trail}) + costOf(Ref<Burst>{attachment.burst});
}

void halve(Attachment& attachment) {
    Ref<Trail> trail{attachment.trail};
    Ref<Burst> burst{attachment.burst};
    halve(trail);
    halve(burst);
    attachment = {trail.preset, burst.preset};
}

} // namespace shotglass
