#include "core/commands/coverage.h"

#include "core/bullet/bullet_draw.h"
#include "core/laser/laser_draw.h"
#include "core/shield/shield.h"
#include "core/trail/trail.h"

namespace shotglass {

namespace {

/// Takes places of the plane.
struct PlaneCoverage {
    void spot(Vec2 at, double radius, double lift = 0) const {
        coverage.add(Box::around(camera.toScreen(at, lift), Vec2(radius * camera.zoom)));
    }
    /// In pieces, since a long and slanting line has a large box.
    void line(Vec2 from, Vec2 to, double radius, double lift = 0) const {
        const Vec2 start = camera.toScreen(from, lift);
        const Vec2 end = camera.toScreen(to, lift);
        const int pieces = static_cast<int>(std::clamp(glm::distance(start, end) / 64, 1.0, 64.0));
        for (int i = 0; i < pieces; ++i) {
            const Vec2 first = glm::mix(start, end, 1.0 * i / pieces);
            coverage.add(
                Box{first, first}.including(glm::mix(start, end, (i + 1.0) / pieces)).grown(radius * camera.zoom));
        }
    }
    void everything() const { coverage.add(Box::around(Vec2(0), Vec2(1e9))); }

    Coverage& coverage;
    const Camera& camera;
};

void cover(const BulletDraw& batch, const PlaneCoverage& plane) {
    if (batch.crowd)
        return plane.everything();
    for (std::size_t blend = 0; blend < batch.byBlend.size(); ++blend)
        for (std::size_t i = 0; i < batch.byBlend[blend].size(); ++i) {
            const BulletDraw::Instance& bullet = batch.byBlend[blend][i];
            const BulletDraw::Look& look = batch.looks[bullet.paint.look];
            const BulletDraw::Moment moment =
                i < batch.moments[blend].size() ? batch.moments[blend][i] : BulletDraw::Moment{};
            plane.spot(bullet.position, glm::length(look.size / 2.0 + glm::abs(look.pivot)) * double{moment.scale} *
                                            look.life.largestScale(moment.speed));
        }
}

void cover(const LaserDraw& batch, const PlaneCoverage& plane) {
    const Laser& laser = *batch.laser;
    // It swells as it fires, and is drawn twice as wide in a sharp bend.
    constexpr double swelling = 2.6;
    for (const QuadRecord& record : batch.records) {
        const double share = std::max({std::abs(record[2].x), std::abs(record[2].y), 1.0F});
        const double reach =
            record[2].z < 0 ? LaserDraw::flareReach * laser.flare : LaserDraw::glowReach / 2 * share * swelling;
        plane.line({record[0].z, record[0].w}, Vec2(record[1]), laser.width * reach + 2);
    }
}

void cover(const StrokeDraw& lines, const PlaneCoverage& plane) {
    for (const StrokeDraw::Stroke& stroke : lines.strokes)
        plane.line(Vec2(stroke.from), Vec2(stroke.to), stroke.radius, stroke.from.z);
}

void cover(const ShieldDraw& dome, const PlaneCoverage& plane) {
    const Shield& shield = *dome.shield;
    const double radius = shield.radius * std::max(shield.stretch.x, shield.stretch.y);
    plane.spot(dome.at, glm::length(shield.offset) + radius * (dome.burst > 0 ? ShieldDraw::burstScale : 1));
}

void cover(const TrailDraw& wake, const PlaneCoverage& plane) {
    const Box& box = wake.box;
    const Vec2 first = plane.camera.toScreen(box.low, wake.lift);
    Box seen{first, first};
    for (const Vec2 corner : {box.high, Vec2(box.low.x, box.high.y), Vec2(box.high.x, box.low.y)})
        seen = seen.including(plane.camera.toScreen(corner, wake.lift));
    plane.coverage.add(seen);
}

void cover(const RibbonDraw& ribbons, const PlaneCoverage& plane) {
    const std::vector<glm::vec4>& nodes = ribbons.nodes;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        if (nodes[i - 1] != RibbonDraw::gap && nodes[i] != RibbonDraw::gap)
            plane.line(Vec2(nodes[i - 1]), Vec2(nodes[i]), 2 * ribbons.trail->ribbon.width, ribbons.lift);
}

void cover(const auto& /*item*/, const PlaneCoverage& plane) {
    plane.everything();
}

} // namespace

Coverage::Coverage(Int2 sheetSize, double spill)
    : sheet{Vec2(0), Vec2(sheetSize)}, margin(spill), tileSide(std::max({32, sheetSize.x / 64, sheetSize.y / 64})),
      tiles((sheetSize + tileSide - 1) / tileSide) {}

void Coverage::add(const Box& pixels) {
    const Box box = pixels.grown(margin).within(sheet);
    if (!(box.low.x < box.high.x && box.low.y < box.high.y))
        return;
    const Int2 first = Int2(box.low) / tileSide;
    const Int2 last = glm::min(Int2(box.high) / tileSide, tiles.size() - 1);
    for (int y = first.y; y <= last.y; ++y)
        std::fill_n(&tiles.at(first.x, y), last.x - first.x + 1, 1);
    touched = touched.value_or(box).including(box);
}

void Coverage::add(const DrawList::Item& item, const Camera& camera) {
    std::visit([&](const auto& drawn) { cover(*drawn, PlaneCoverage{*this, camera}); }, item);
}

std::vector<Box> Coverage::runs(bool areTouched) const {
    std::vector<Box> found;
    for (int y = 0; y < tiles.height; ++y)
        for (int x = 0; x < tiles.width; ++x) {
            if ((tiles.at(x, y) != 0) != areTouched)
                continue;
            const Box tile = Box{Vec2(x, y) * (1.0 * tileSide), Vec2(x + 1, y + 1) * (1.0 * tileSide)}.within(sheet);
            if (x > 0 && tiles.at(x - 1, y) == tiles.at(x, y))
                found.back().high = tile.high;
            else
                found.push_back(tile);
        }
    return found;
}

} // namespace shotglass
