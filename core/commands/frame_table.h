#pragma once

#include "core/commands/texture_store.h"

#include <span>

namespace shotglass {

/// A texture of numbers that a drawing fills anew in each frame, and that keeps its size for as long as it can, since
/// an engine must make it anew when that changes.
class FrameTable {
public:
    FrameTable(TexturePtr& kept, const TextureStore& textures) : texture(kept), store(textures) {}

    /// Room for so many more texels, or for as many as still fit. It lasts until the next call.
    std::span<glm::vec4> extend(std::size_t count) {
        if (!texture)
            texture = store.fresh(Texture::Format::Numbers);
        count = std::min(count, store.largestSide * width - used);
        used += count;
        if (used > texture->numbers.size())
            makeRoom();
        return std::span(texture->numbers).subspan(used - count, count);
    }
    std::size_t size() const { return used; }
    int slot() const { return texture->slot; }

    /// Null if it has stayed empty.
    TexturePtr finished() {
        if (used == 0)
            return nullptr;
        // Some engines upload all of a texture or nothing.
        if (texture->size.y > 2 * rowsUsed() + 4)
            makeRoom();
        texture->rowsUsed = rowsUsed();
        texture->touch();
        return texture;
    }

private:
    static constexpr std::size_t width = Texture::numbersInRow;

    int rowsUsed() const { return static_cast<int>((used + width - 1) / width); }
    void makeRoom() {
        texture->size = {width, std::min(rowsUsed() * 9 / 8, store.largestSide)};
        texture->numbers.resize(width * texture->size.y);
    }

    TexturePtr& texture;
    const TextureStore& store;
    std::size_t used = 0;
};

} // namespace shotglass
