#pragma once

#include "core/commands/texture_store.h"
#include "core/flight/quad_atlas.h"

namespace shotglass {

/// The shapes and the ramps of all the bullets that a painter has drawn lately.
class SharedBulletTextures {
public:
    /// Makes sure that the textures hold a batch. When they are full, they start anew with that alone.
    void enter(const BulletDraw& batch, const TextureStore& store);

    std::unique_ptr<QuadAtlas> atlas;
    TexturePtr shapes;
    TexturePtr ramps;

private:
    std::size_t madeAt = 0;
};

} // namespace shotglass
