#include "core/sprite/logo.h"

#include "core/fields/declare.h"

namespace shotglass {
namespace {

using MeshCell = SpriteMesh::Cell;

/// Each line takes the whole ramp, from the top of the tallest letter to the bottom of the lowest.
void shadeLines(std::vector<MeshCell>& cells, const Logo& logo, int lineHeight) {
    int top = lineHeight;
    int bottom = 0;
    for (const MeshCell& cell : cells) {
        top = std::min(top, cell.row % lineHeight);
        bottom = std::max(bottom, cell.row % lineHeight);
    }
    for (MeshCell& cell : cells) {
        const double down = (cell.row % lineHeight - top) / std::max(1.0, 1.0 * bottom - top);
        cell.color =
            Color::fromUnit(cell.color.unit() * hueShifted(logo.ramp->colorAt(down).opaque(), logo.hue).unit());
    }
}

/// The cell that lies a step away in the same arrangement of hexagons and triangles.
MeshCell neighbourOf(const MeshCell& cell, Int2 step, Color color) {
    return {.column = static_cast<std::int16_t>(cell.column + step.x),
            .row = static_cast<std::int16_t>(cell.row + step.y),
            .high = static_cast<std::int16_t>(wrap(cell.high + step.x, 2)),
            .down = static_cast<std::int16_t>(wrap(cell.down + step.x + step.y, 2)),
            .color = color};
}

/// Adds a cell at each of the steps from each present one, where there is none yet.
void surround(SpriteMesh& mesh, std::initializer_list<Int2> steps, Color color) {
    Raster<char> taken(mesh.size);
    const std::vector<MeshCell> present = mesh.cells;
    for (const MeshCell& cell : present)
        taken.at(cell.column, cell.row) = 1;
    for (const Int2 step : steps)
        for (const MeshCell& cell : present)
            if (std::exchange(taken.at(cell.column + step.x, cell.row + step.y), 1) == 0)
                mesh.cells.push_back(neighbourOf(cell, step, color));
}

} // namespace

const Fields& Logo::fields() {
    static const Fields all{
        field("ramp", &Logo::ramp,
              "A gradient that colours each line of letters from top to bottom. Its opacity is not used."),
        field("hue", &Logo::hue, "Turns the gradient's colours around the colour wheel.",
              {.min = -3600, .max = 3600, .unit = "°", .slider = 360, .control = Control::Hue},
              [](const Logo& logo) { return static_cast<bool>(logo.ramp); }),
        field("outline", &Logo::outline,
              "The colour of a border of one pixel around the letters. A transparent one draws none."),
        field("shadow", &Logo::shadow, "The colour of the letters' shadow. A transparent one draws none."),
        field("shadow_offset", &Logo::shadowOffset, "How far right and down the shadow falls, in the font's pixels.",
              {.min = -16, .max = 16}, [](const Logo& logo) { return logo.shadow.a > 0; }),
    };
    return all;
}

Int2 Logo::marginBefore() const {
    return Int2(outline.a > 0 ? 1 : 0) + (shadow.a > 0 ? glm::max(-shadowOffset, 0) : Int2(0));
}

Int2 Logo::marginAfter() const {
    return Int2(outline.a > 0 ? 1 : 0) + (shadow.a > 0 ? glm::max(shadowOffset, 0) : Int2(0));
}

SpriteMesh Logo::decorated(SpriteMesh letters, int lineHeight) const {
    if (ramp)
        shadeLines(letters.cells, *this, std::max(lineHeight, 1));
    for (MeshCell& cell : letters.cells) {
        cell.column = static_cast<std::int16_t>(cell.column + marginBefore().x);
        cell.row = static_cast<std::int16_t>(cell.row + marginBefore().y);
    }
    letters.size += marginBefore() + marginAfter();
    if (outline.a > 0)
        surround(letters, {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}, outline);
    if (shadow.a > 0)
        surround(letters, {shadowOffset}, shadow);
    return letters;
}

} // namespace shotglass
