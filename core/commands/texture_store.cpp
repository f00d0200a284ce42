#include "core/commands/texture_store.h"

#include <algorithm>

namespace shotglass {

TexturePtr TextureStore::image(const Key& key, const std::function<Image()>& make) {
    return kept(key, [&] { return fresh(make()); });
}

TexturePtr TextureStore::numbers(const Key& key, const std::function<std::vector<glm::vec4>()>& make) {
    return kept(key, [&] {
        TexturePtr texture = fresh(Texture::Format::Numbers);
        texture->numbers = make();
        texture->rowsUsed = static_cast<int>(texture->numbers.size() / Texture::numbersInRow) + 1;
        texture->size = {Texture::numbersInRow, texture->rowsUsed};
        texture->numbers.resize(static_cast<std::size_t>(texture->rowsUsed) * Texture::numbersInRow);
        return texture;
    });
}

TexturePtr TextureStore::filterable(const ImagePtr& source) {
    return image({source, {1.0 * largestSide}}, [&] {
        Image fitting = *source;
        while (std::max(fitting.width, fitting.height) > largestSide)
            fitting = halved(fitting);
        bleedEdges(fitting);
        return fitting;
    });
}

TexturePtr TextureStore::fresh(Image image) const {
    TexturePtr texture = fresh(Texture::Format::Image);
    texture->size = image.size();
    texture->rowsUsed = image.height;
    texture->pixels = std::move(image.pixels);
    return texture;
}

TexturePtr TextureStore::kept(const Key& key, const std::function<TexturePtr()>& make) {
    auto found = known.find(key);
    if (found == known.end()) {
        dropOldest();
        found = known.emplace(key, Kept{make(), 0}).first;
    }
    found->second.usedAt = ++uses;
    return found->second.texture;
}

void TextureStore::dropOldest() {
    constexpr std::size_t mostIdle = 64;
    constexpr std::size_t mostIdlePixels = 8U << 20U;
    std::vector<decltype(known)::iterator> idle;
    for (auto entry = known.begin(); entry != known.end(); ++entry)
        if (entry->second.texture.use_count() == 1)
            idle.push_back(entry);
    std::ranges::sort(idle, std::greater(), [](auto entry) { return entry->second.usedAt; });
    std::size_t pixels = 0;
    for (std::size_t i = 0; i < idle.size(); ++i) {
        pixels += idle[i]->second.texture->pixels.size() + 4 * idle[i]->second.texture->numbers.size();
        if (i >= mostIdle || pixels > mostIdlePixels)
            known.erase(idle[i]);
    }
}

} // namespace shotglass
