#include "core/commands/sheet.h"
#include "core/sprite/sprite_picture.h"

namespace shotglass {

namespace {

/// All that decides a picture of a pose but its mesh.
std::vector<double> recipeOf(const SpriteDraw::Pose& pose, double zoom, Vec2 centre, Int2 size) {
    // Finer than a corner's place is kept, so that rounding alone makes no new picture.
    const Vec2 steadyCentre = glm::round(centre * 65536.0);
    std::vector<double> recipe{pose.morph,
                               static_cast<double>(pose.motion),
                               pose.progress,
                               pose.gap,
                               1.0 * pose.outline.packed(),
                               pose.blast.speed,
                               pose.blast.scatter,
                               1.0 * pose.blast.chunk,
                               pose.blast.linger,
                               static_cast<double>(pose.from.tiling),
                               static_cast<double>(pose.to.tiling),
                               double{static_cast<float>(zoom)}};
    for (const Vec2 pair : {pose.from.pitch, pose.to.pitch, pose.turn, steadyCentre, Vec2(size)})
        recipe.insert(recipe.end(), {pair.x, pair.y});
    return recipe;
}

} // namespace

void paintItem(const std::shared_ptr<const SpriteDraw>& item, Sheet& sheet) {
    constexpr int longestPiece = 1024;
    const SpriteDraw::Pose& pose = item->pose;
    if (pose.mesh->cells.empty())
        return;
    const double zoom = sheet.camera.zoom;
    const Vec2 half = pose.halfExtent() * zoom;
    Vec2 centre = sheet.camera.toScreen(item->at);
    if (item->snap)
        centre = glm::round(centre - half) + half;
    const Box whole{glm::floor(centre - half + 1e-6), glm::ceil(centre + half - 1e-6)};
    const Box shown = whole.within({Vec2(0), Vec2(sheet.size)});
    if (shown.empty())
        return;
    // A small one is made whole, so that it is made once while it crosses an edge.
    const Box area = std::max(whole.size().x, whole.size().y) <= longestPiece / 4.0 ? whole : shown;
    const Int2 areaSize = area.size();
    for (int top = 0; top < areaSize.y; top += longestPiece)
        for (int left = 0; left < areaSize.x; left += longestPiece) {
            const Vec2 corner = area.low + Vec2(left, top);
            const Int2 size = glm::min(areaSize - Int2(left, top), longestPiece);
            const TexturePtr picture = sheet.store.image({pose.mesh, recipeOf(pose, zoom, centre - corner, size)},
                                                         [&] { return pictureOf(pose, zoom, centre - corner, size); });
            paintBillboard({.picture = picture, .corner = corner, .foot = item->at, .flash = item->flash}, sheet);
        }
}

} // namespace shotglass
