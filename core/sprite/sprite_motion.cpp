#include "core/sprite/sprite_motion.h"

namespace shotglass {

namespace {

/// A number from 0 to 1 for each cell of a grid.
double chanceOfCell(Vec2 cell) {
    const glm::uvec2 place = Int2(cell);
    std::uint32_t bits = place.x * 0x85ebca6bU ^ place.y * 0xc2b2ae35U;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return (bits >> 16U) / 65535.0;
}

} // namespace

PosedCells::Grid::Grid(const Lattice& lattice, double zoom)
    : isOfHexagons(lattice.tiling == Tiling::Hexagon), unit(lattice.pitch * zoom / double{Lattice::unitsPerPitch}) {
    for (const bool variant : {false, true}) {
        std::array<Vec2, 6> outline{};
        std::ranges::copy(lattice.corners(variant), outline.begin());
        std::ranges::copy(outline, corners[variant].begin());
        corners[variant].back() = centreOf(outline);
    }
}

PosedCells::Polygon PosedCells::Grid::polygonOf(const SpriteMesh::Cell& cell, Vec2 pixels) const {
    // The sums are of small whole numbers, so neighbours arrive at exactly the same corner.
    const Vec2 place = (2.0 * Vec2(cell.column, cell.row) + 1.0 - pixels) * (Lattice::unitsPerPitch / 2.0);
    Polygon polygon = corners[(isOfHexagons ? cell.high : cell.down) != 0];
    for (Vec2& point : polygon)
        point = (place + point) * unit;
    return polygon;
}

PosedCells::PosedCells(const SpriteDraw::Pose& posed, double zoom)
    : pose(posed), pixels(posed.mesh->size), from(posed.from, zoom), to(posed.to, zoom) {}

PosedCells::Polygon PosedCells::polygonOf(const SpriteMesh::Cell& cell) const {
    Polygon polygon = from.polygonOf(cell, pixels);
    if (pose.morph > 0)
        std::ranges::transform(polygon, to.polygonOf(cell, pixels), polygon.begin(),
                               [&](Vec2 start, Vec2 end) { return glm::mix(start, end, pose.morph); });
    shrinkAndRise(cell, polygon);
    if (pose.motion == Motion::Explode && pose.progress > 0)
        explode(cell, polygon);
    for (Vec2& point : polygon)
        point = turned(point, pose.turn);
    return polygon;
}

void PosedCells::shrinkAndRise(const SpriteMesh::Cell& cell, Polygon& polygon) const {
    const Vec2 middle = polygon.back();
    Vec2 moved = middle;
    double size = 1 - pose.gap;
    if (pose.motion == Motion::Fade)
        size *= 1 - pose.progress;
    if (pose.motion == Motion::Teleport) {
        const double start =
            0.55 * cell.row / std::max(pixels.y - 1, 1.0) + 0.05 * chanceOfCell({cell.column, cell.row});
        const double flown = pose.progress >= 1 ? 1 : saturate((pose.progress - start) / 0.4);
        moved.y -= flown * flown * SpriteDraw::teleportRise * pixels.y * Lattice::unitsPerPitch * from.unit.y;
        size *= 1 - flown;
    }
    if (size != 1 || moved != middle)
        for (Vec2& point : polygon)
            point = moved + (point - middle) * size;
}

/// The cell flies with its chunk.
void PosedCells::explode(const SpriteMesh::Cell& cell, Polygon& polygon) const {
    constexpr double lastMoment = 0.99999;
    const Blast& blast = pose.blast;
    const double side = blast.chunk;
    // Each row of chunks starts somewhere else, as bricks do.
    const double row = std::floor(cell.row / side);
    const double indent = std::floor(chanceOfCell({row, 77}) * 0.999 * side);
    const Vec2 chunk(std::floor((cell.column + indent) / side), row);
    const Vec2 centreCell = glm::min((chunk + 0.5) * side - Vec2(indent, 0), pixels);
    const Vec2 centre = side > 1 ? (2.0 * centreCell - pixels) * 6.0 * from.unit : polygon.back();

    const double spread = (blast.scale() - 1) * pose.progress;
    const double slowed = 1 - blast.scatter * (0.3 + 0.5 * chanceOfCell(chunk + Vec2(131, 0)));
    const Vec2 aside = Vec2(chanceOfCell(chunk + Vec2(0, 257)), chanceOfCell(chunk + Vec2(521, 0))) * 2.0 - 1.0;
    const Vec2 moved = centre * (1 + spread * slowed) + aside * pixels * from.unit * (1.8 * blast.scatter * spread);
    const double left = pose.progress > lastMoment ? 0 : 1 - pose.progress;
    const double size = glm::mix((1 + spread) * left * left, 1.0, blast.linger) * std::sqrt(left);
    const double radians = blast.scatter * pose.progress * 5 * (2 * chanceOfCell(chunk + Vec2(0, 1031)) - 1);
    const Vec2 turn = direction(radians * 180 / pi) * size;
    for (Vec2& point : polygon)
        point = moved + turned(point - centre, turn);
}

} // namespace shotglass
