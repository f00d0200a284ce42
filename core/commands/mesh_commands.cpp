// Walls and the teapot.
#include "core/commands/sheet.h"
#include "core/draw/mesh_picture.h"

namespace shotglass {

namespace {

/// What is made of a mesh, first in its recipe.
enum class OfMesh { Triangles, Colors, Nearness, Pieces };

TextureStore::Key keyOfMesh(OfMesh part, const MeshDraw& solid, const Camera& camera, Int2 size = Int2(0)) {
    return {solid.mesh,
            {static_cast<double>(part), solid.at.x, solid.at.y, solid.facing.x, solid.facing.y, solid.scale,
             1.0 * solid.ambient.packed(), 1.0 * solid.tint.packed(), solid.pixelSize, camera.origin.x, camera.origin.y,
             camera.zoom, camera.yaw, camera.pitch, 1.0 * size.x, 1.0 * size.y}};
}

/// From above, scenery needs no depth: it is built from the bottom up.
void paintTriangles(const MeshDraw& solid, Sheet& sheet) {
    const TexturePtr table = sheet.store.numbers(keyOfMesh(OfMesh::Triangles, solid, {}), [&] {
        std::vector<glm::vec4> texels;
        for (const auto& [place, color] : litVertices(solid, {}))
            texels.insert(texels.end(), {{place, 0}, {color, 1}});
        return texels;
    });
    DrawCommand& command = sheet.add(shaderNumber(Shader::Triangles), {});
    command.numbers = sheet.easel.hold(table);
    command.count = static_cast<int>(solid.mesh->size() / 3);
}

/// In 24 bits, as command_end.glsl reads it.
Image nearnessImageOf(const Raster<float>& nearness) {
    constexpr double farthest = -16384;
    constexpr double stepsInPixel = 512;
    Image image(nearness.size());
    std::ranges::transform(nearness.pixels, image.pixels.begin(), [](float value) {
        return Color::hex(static_cast<std::uint32_t>(std::clamp((value - farthest) * stepsInPixel, 0.0, 16777215.0)));
    });
    return image;
}

/// Boxes that cover all that a picture shows. Most of the walls' picture is clear, and need not be drawn.
std::vector<glm::vec4> piecesOf(const Texture& picture) {
    constexpr int side = 8;
    const auto showsAny = [&](Int2 low, Int2 high) {
        for (int y = low.y; y < high.y; ++y)
            for (int x = low.x; x < high.x; ++x)
                if (picture.pixels[static_cast<std::size_t>(y) * picture.size.x + x].a > 0)
                    return true;
        return false;
    };
    std::vector<glm::vec4> boxes;
    for (int top = 0; top < picture.size.y; top += side)
        for (int left = 0; left < picture.size.x; left += side) {
            const Int2 high = glm::min(Int2(left, top) + side, picture.size);
            if (!showsAny({left, top}, high))
                continue;
            if (!boxes.empty() && glm::vec2(boxes.back().z, boxes.back().y) == glm::vec2(left, top))
                boxes.back().z = static_cast<float>(high.x);
            else
                boxes.emplace_back(left, top, high);
        }
    // The count comes first.
    boxes.insert(boxes.begin(), glm::vec4(static_cast<float>(boxes.size())));
    return boxes;
}

/// Draws it, and has it hide what is painted after it and lies behind it.
void paintScenery(const MeshDraw& solid, Sheet& sheet) {
    const int step = (std::max(sheet.size.x, sheet.size.y) - 1) / sheet.store.largestSide + 1;
    const Int2 size = (sheet.size + step - 1) / step;
    Camera camera = sheet.camera;
    camera.origin /= step;
    camera.zoom /= step;
    std::optional<MeshPicture> made;
    const auto picture = [&]() -> MeshPicture& { return made ? *made : made.emplace(solid, camera, size); };
    const TexturePtr colors =
        sheet.store.image(keyOfMesh(OfMesh::Colors, solid, camera, size), [&] { return std::move(picture().colors); });
    const TexturePtr nearness = sheet.store.image(keyOfMesh(OfMesh::Nearness, solid, camera, size),
                                                  [&] { return nearnessImageOf(picture().nearness); });
    const TexturePtr pieces =
        sheet.store.numbers(keyOfMesh(OfMesh::Pieces, solid, camera, size), [&] { return piecesOf(*colors); });
    sheet.walls.reset();
    DrawCommand& command =
        paintBillboard({.picture = colors, .corner = Vec2(0), .pixelsInTexel = 1.0 * step, .isInPieces = true}, sheet);
    command.numbers = sheet.easel.hold(pieces);
    command.given[3].w = 1;
    command.count = static_cast<int>(pieces->numbers.front().x);
    sheet.walls = {.slot = sheet.easel.hold(nearness), .pixelsInTexel = 1.0 * step};
}

/// With one texel for each of its blocks.
void paintFigure(const MeshDraw& solid, Sheet& sheet) {
    constexpr double longestReach = 500;
    const Camera& camera = sheet.camera;
    const double block =
        std::max({1.0, std::round(solid.pixelSize * camera.zoom), std::ceil(solid.scale * camera.zoom / longestReach)});
    const int reach = static_cast<int>(std::ceil(solid.scale * camera.zoom / block)) + 2;
    MeshDraw centred = solid;
    centred.at = Vec2(0);
    const Camera blockCamera{Vec2(reach), camera.zoom / block, camera.yaw, camera.pitch};
    const TexturePtr picture = sheet.store.image(keyOfMesh(OfMesh::Colors, centred, blockCamera), [&] {
        return MeshPicture(centred, blockCamera, Int2(2 * reach)).colors;
    });
    paintBillboard({.picture = picture,
                    .corner = glm::round(camera.toScreen(solid.at)) - reach * block,
                    .pixelsInTexel = block,
                    .foot = solid.at,
                    .flash = solid.flash,
                    .isOutlined = solid.pixelSize > 0},
                   sheet);
}

} // namespace

void paintItem(const std::shared_ptr<const MeshDraw>& item, Sheet& sheet) {
    if (item->mesh->empty())
        return;
    if (!item->isScenery)
        paintFigure(*item, sheet);
    else if (sheet.camera.isFlat())
        paintTriangles(*item, sheet);
    else
        paintScenery(*item, sheet);
}

} // namespace shotglass
