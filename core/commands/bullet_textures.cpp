#include "core/commands/bullet_textures.h"

namespace shotglass {

void SharedBulletTextures::enter(const BulletDraw& batch, const TextureStore& store) {
    const int side = std::min(store.largestSide, QuadAtlas::usualWidth);
    const auto fitsWithBatch = [&] {
        atlas->enter(batch);
        return std::max({atlas->size().x, atlas->size().y, atlas->rampCount()}) <= side;
    };
    // Each new atlas leaves out more of the largest levels.
    for (int longest = side / 2; (!atlas || !fitsWithBatch()) && longest > 0; longest /= 2) {
        atlas = std::make_unique<QuadAtlas>(side, longest);
        madeAt = 0;
    }
    if (std::exchange(madeAt, atlas->revision()) == atlas->revision())
        return;
    shapes = store.fresh(atlas->shapes());
    ramps = store.fresh(atlas->ramps());
}

} // namespace shotglass
