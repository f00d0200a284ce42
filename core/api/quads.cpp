#include "core/api/states.h"
#include "core/draw/shader_source.h"
#include "core/flight/quad_atlas.h"
#include "core/laser/laser_draw.h"

#include <shotglass/quads.h>

namespace shotglass::live {
namespace {

Bitmap bitmapOf(const Image& image) {
    Bitmap bitmap{.width = image.width, .height = image.height};
    bitmap.pixels.reserve(image.pixels.size());
    for (const shotglass::Color pixel : image.pixels)
        bitmap.pixels.push_back({pixel.r, pixel.g, pixel.b, pixel.a});
    return bitmap;
}

std::string gameShader(const std::string& stage) {
    return ShaderJoiner::join("#include \"game_quads.head\"\n#include \"game_quads." + stage + "\"\n");
}

} // namespace

struct Quads::State {
    /// Adds a look to the table, and gives the index of its first texel.
    float enter(const QuadLook& look) {
        const std::size_t first = looks.size() / 4;
        for (const glm::vec4& texel : look)
            looks.insert(looks.end(), {texel.x, texel.y, texel.z, texel.w});
        return static_cast<float>(first);
    }

    Batch batchOf(const LaserDraw& lasers) {
        const float look = enter(LaserDraw::lookOf(*lasers.laser, atlas.rowOf(lasers.laser->ramp->baked())));
        Batch batch{.lasers = true};
        for (QuadRecord record : lasers.records) {
            record[3].w = look;
            batch.records.push_back(std::bit_cast<Record>(record));
        }
        return batch;
    }

    Batch batchOf(const BulletDraw& bullets) {
        Batch batch;
        for (const Blend blend : {Blend::Alpha, Blend::Additive}) {
            const auto enterLook = [&](const BulletDraw::Paint& paint) {
                return enter(atlas.lookOf(bullets.looks[paint.look], bullets.ramps[paint.row], blend));
            };
            std::vector<glm::vec4> texels(4 * bullets.byBlend[static_cast<std::size_t>(blend)].size());
            EnteredLooks(bullets, blend, enterLook).writeRecords(texels);
            for (std::size_t i = 0; i < texels.size(); i += 4)
                batch.records.push_back(
                    std::bit_cast<Record>(QuadRecord{texels[i], texels[i + 1], texels[i + 2], texels[i + 3]}));
        }
        return batch;
    }

    QuadAtlas atlas;
    std::vector<float> looks;
};

Quads::Quads() : state(detail::hide(new State)) {}

std::vector<Quads::Batch> Quads::batchesOf(const Frame& frame) {
    constexpr std::size_t floatsInRow = std::size_t{4} * lookColumns;
    std::vector<Batch> batches;
    state->looks.clear();
    for (const DrawList::Entry& entry : detail::Access::stateOf(frame).list.entries) {
        if (const auto* bullets = std::get_if<std::shared_ptr<const BulletDraw>>(&entry.item))
            batches.push_back((*bullets)->crowd ? state->batchOf((*bullets)->listed()) : state->batchOf(**bullets));
        if (const auto* lasers = std::get_if<std::shared_ptr<const LaserDraw>>(&entry.item))
            batches.push_back(state->batchOf(**lasers));
    }
    state->looks.resize((state->looks.size() / floatsInRow + 1) * floatsInRow);
    return batches;
}

const std::vector<float>& Quads::looks() const {
    return state->looks;
}

std::size_t Quads::revision() const {
    return state->atlas.revision();
}

Bitmap Quads::shapes() const {
    return bitmapOf(state->atlas.shapes());
}

Bitmap Quads::ramps() const {
    return bitmapOf(state->atlas.ramps());
}

std::string Quads::vertexShader() {
    return gameShader("vert");
}

std::string Quads::fragmentShader() {
    return gameShader("frag");
}

} // namespace shotglass::live
