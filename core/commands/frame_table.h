#pragma once

#include "core/commands/texture_store.h"

#include <span>

namespace shotglass {

/// A texture that a drawing fills anew in each frame, and that keeps its size for as long as it can, since an engine
/// must make it anew when that changes.
template <class Texel>
class FrameTable {
public:
    FrameTable(TexturePtr& kept, const TextureStore& textures) : texture(kept), store(textures) {}

    /// Room for so many more texels, or for as many as still fit. It lasts until the next call.
    std::span<Texel> extend(std::size_t count) {
        if (!texture)
            texture = store.fresh(isNumbers ? Texture::Format::Numbers : Texture::Format::Image);
        count = std::min(count, store.largestSide * width - used);
        used += count;
        if (used > texels().size())
            makeRoom();
        return std::span(texels()).subspan(used - count, count);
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
    static constexpr bool isNumbers = std::is_same_v<Texel, glm::vec4>;
    static constexpr std::size_t width = isNumbers ? Texture::numbersInRow : 2048;

    std::vector<Texel>& texels() {
        if constexpr (isNumbers)
            return texture->numbers;
        else
            return texture->pixels;
    }
    int rowsUsed() const { return static_cast<int>((used + width - 1) / width); }
    void makeRoom() {
        texture->size = {width, std::min(rowsUsed() * 9 / 8, store.largestSide)};
        texels().resize(width * texture->size.y);
    }

    TexturePtr& texture;
    const TextureStore& store;
    std::size_t used = 0;
};

} // namespace shotglass
