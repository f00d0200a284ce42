#pragma once

#include "core/commands/drawing.h"

#include <functional>
#include <map>

namespace shotglass {

/// Textures that stay the same from frame to frame. A few that no drawing holds are kept, in case they come again.
class TextureStore {
public:
    /// What a texture is made from, and the numbers that tell apart those that are made from one thing.
    struct Key {
        std::shared_ptr<const void> source;
        std::vector<double> recipe;

        bool operator<(const Key& other) const {
            return std::tie(source, recipe) < std::tie(other.source, other.recipe);
        }
    };

    TexturePtr image(const Key& key, const std::function<Image()>& make);
    TexturePtr numbers(const Key& key, const std::function<std::vector<glm::vec4>()>& make);
    /// An image as it can be filtered, halved until the GPU takes it.
    TexturePtr filterable(const ImagePtr& source);
    /// One that is not kept.
    TexturePtr fresh(Image image) const;
    TexturePtr fresh(Texture::Format format) const { return std::make_shared<Texture>(format, slots); }

    const Texture* inSlot(int slot) const { return slots->at(slot); }

    /// The longest side of a texture that the GPU takes.
    int largestSide = 4096;

private:
    struct Kept {
        TexturePtr texture;
        std::uint64_t usedAt;
    };

    TexturePtr kept(const Key& key, const std::function<TexturePtr()>& make);
    void dropOldest();

    std::shared_ptr<TextureSlots> slots = std::make_shared<TextureSlots>();
    std::map<Key, Kept> known;
    std::uint64_t uses = 0;
};

} // namespace shotglass
