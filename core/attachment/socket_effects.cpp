#include "core/attachment/socket_effects.h"

namespace shotglass {

void SocketEffects::follow(const Sprite* sprite, const Locate& locate, int tick, Vec2 scroll) {
    const std::size_t count = sprite ? sprite->sockets.size() : 0;
    std::vector<bool> isServed(count);
    for (Slot& slot : slots) {
        const Socket* socket =
            slot.socket < count && !slot.carried.isReleased() ? &sprite->sockets[slot.socket] : nullptr;
        const Burst::Placing placing = socket ? locate(*socket) : Burst::Placing{};
        if (!socket || !slot.carried.adopt(socket->carries, placing)) {
            slot.carried.fade(tick);
            continue;
        }
        slot.carried.moveTo(placing.at, placing.heading, tick);
        slot.isInFront = socket->inFront;
        isServed[slot.socket] = true;
    }
    std::erase_if(slots, [&](const Slot& slot) { return slot.carried.isOver(tick); });
    for (std::size_t i = 0; i < count; ++i)
        if (const Socket& socket = sprite->sockets[i]; socket.carries && !isServed[i])
            slots.push_back({{socket.carries, locate(socket), tick, scroll}, i, socket.inFront});
}

void SocketEffects::draw(bool inFront, double tick, Vec2 centre, DrawList& list) const {
    CarriedBatch batch(tick, list);
    for (const Slot& slot : slots)
        if (slot.isInFront == inFront)
            batch.add(slot.carried);
    batch.finish(centre);
}

} // namespace shotglass
