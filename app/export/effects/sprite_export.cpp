#include "app/export/effects/sprite_export.h"
#include "app/export/svg/svg_writer.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

std::string spriteSvg(const Sprite& sprite, const std::string& title, Color background) {
    const SpriteDraw::Pose pose = sprite.pose(0);
    const Vec2 half = pose.halfExtent();
    SvgWriter svg({Vec2(0), half * 2.0}, title, background);
    // Anti-aliasing each polygon on its own would leave hairlines along the seams.
    svg.open("g", {{"shape-rendering", sprite.gap > 0 ? "auto" : "crispEdges"}});
    for (const SpriteMesh::Cell& cell : pose.mesh->cells) {
        const auto polygon = pose.from.polygon({cell.column, cell.row}, pose.mesh->size,
                                               (sprite.tiling == Tiling::Hexagon ? cell.high : cell.down) != 0);
        std::vector<std::string> points;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            // Corners 2 and 5 lie on a straight side of a square or a triangle.
            if (polygon[i] == polygon[(i + 1) % 6] || (i % 3 == 2 && sprite.tiling != Tiling::Hexagon))
                continue;
            const Vec2 point = half + glm::mix(polygon[i], centreOf(polygon), sprite.gap);
            points.push_back(SvgWriter::number(point.x) + "," + SvgWriter::number(point.y));
        }
        const SvgWriter::Attributes filled = SvgWriter::painted({{"points", join(points, " ")}}, "fill", cell.color);
        svg.add("polygon", sprite.outline.a > 0 ? SvgWriter::painted(filled, "stroke", sprite.outline) : filled);
    }
    return svg.finish();
}

double scaleForSpritePolygons(const Sprite& sprite) {
    // A plain square needs one pixel, but a slanted side, a gap or an outline needs a few.
    const bool morphs = sprite.animation.type == Motion::Morph && sprite.animation.to != Tiling::Square;
    const bool turnsToDust = sprite.animation.type == Motion::Explode && sprite.animation.chunk == 1;
    const bool isShaped =
        turnsToDust || sprite.tiling != Tiling::Square || morphs || sprite.gap > 0 || sprite.outline.a > 0;
    return (isShaped ? 4 : 1) / sprite.cell;
}

std::string adviceOnSprite(const Sprite& sprite, const ExportJob& job) {
    std::string advice;
    if (sprite.cell != 1)
        advice = "With a Cell of " + numberText(sprite.cell) + ", each pixel of the art comes out " +
                 numberText(sprite.cell * job.scale, 2) + " pixels wide.";
    return advice + " " + adviceOnRate(sprite, job);
}

} // namespace

EffectExport spriteExport() {
    return {.kind = Sprite::kind,
            .opensByFilling = [](const Loaded&) { return true; },
            .scaleForPolygons = withPreset(scaleForSpritePolygons),
            .advice = withPreset(adviceOnSprite),
            .svg = withPreset(spriteSvg)};
}

} // namespace shotglass
