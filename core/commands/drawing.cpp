#include "core/commands/drawing.h"

namespace shotglass {

Texture::Texture(Format sort, std::shared_ptr<TextureSlots> pool)
    : format(sort), slots(std::move(pool)), slot(slots->take(this)) {
    touch();
}

Texture::~Texture() {
    slots->release(slot);
}

void Texture::touch() {
    revision = slots->nextRevision();
}

const void* Texture::bytes() const {
    return format == Format::Numbers ? static_cast<const void*>(numbers.data()) : pixels.data();
}

int TextureSlots::take(const Texture* texture) {
    if (released.empty()) {
        released.push_back(static_cast<int>(taken.size()));
        taken.push_back(nullptr);
    }
    const int slot = released.back();
    released.pop_back();
    taken[slot] = texture;
    return slot;
}

void TextureSlots::release(int slot) {
    taken[slot] = nullptr;
    released.push_back(slot);
}

} // namespace shotglass
