#include "core/shield/shield.h"

#include <algorithm>

namespace shotglass {
namespace {

// `spread` 1 gives any grid the look that the plain kernel has on this one.
constexpr double referenceRings = 8;
constexpr double referenceSpokes = 32;

void convolve(Raster<double>& grid) {
    Raster<double> across(grid.size());
    const int last = grid.width - 1;
    for (int ring = 0; ring < grid.height; ++ring) {
        const double* row = &grid.at(0, ring);
        for (int spoke = 0; spoke <= last; ++spoke)
            across.at(spoke, ring) =
                row[spoke == 0 ? last : spoke - 1] + 2 * row[spoke] + row[spoke == last ? 0 : spoke + 1];
    }
    for (int ring = 0; ring < grid.height; ++ring) {
        const double* inner = &across.clampedAt(0, ring - 1);
        const double* outer = &across.clampedAt(0, ring + 1);
        for (int spoke = 0; spoke <= last; ++spoke)
            grid.at(spoke, ring) = (inner[spoke] + 2 * across.at(spoke, ring) + outer[spoke]) / 16;
    }
}

/// Blurs along a closed loop of rows by a variance in cells², with one recursive filter each way.
/// The cost is the same for any width of blur.
void blurLoop(Raster<double>& rows, double variance) {
    const double keep = variance / (variance + 1 + std::sqrt(2 * variance + 1));
    const double perLap = 1 / (1 - std::pow(keep, rows.height));
    for (const bool forwards : {true, false}) {
        std::vector<double> carried(rows.width);
        // A first lap finds what arrives at the start from all the way round.
        for (const bool writing : {false, true}) {
            for (int i = 0; i < rows.height; ++i) {
                double* row = &rows.at(0, forwards ? i : rows.height - 1 - i);
                for (int x = 0; x < rows.width; ++x)
                    carried[x] = carried[x] * keep + row[x] * (1 - keep);
                if (writing)
                    std::copy(carried.begin(), carried.end(), row);
            }
            for (double& value : carried)
                value *= perLap;
        }
    }
}

void diffuse(Raster<double>& grid, double spread) {
    const auto variance = [&](double cellsPerReferenceCell) {
        return 0.5 * std::pow(spread * cellsPerReferenceCell, 2);
    };
    Raster<double> bySpoke({grid.height, grid.width});
    for (int ring = 0; ring < grid.height; ++ring)
        for (int spoke = 0; spoke < grid.width; ++spoke)
            bySpoke.at(ring, spoke) = grid.at(spoke, ring);
    blurLoop(bySpoke, variance(grid.width / referenceSpokes));
    // The rings and their mirror image make a loop, which is how the edges use themselves as neighbours.
    Raster<double> mirrored({grid.width, 2 * grid.height});
    for (int ring = 0; ring < grid.height; ++ring)
        for (int spoke = 0; spoke < grid.width; ++spoke)
            mirrored.at(spoke, ring) = mirrored.at(spoke, mirrored.height - 1 - ring) = bySpoke.at(ring, spoke);
    blurLoop(mirrored, variance(grid.height / referenceRings));
    std::copy_n(mirrored.pixels.begin(), grid.pixels.size(), grid.pixels.begin());
}

} // namespace

void ShieldGrid::fit(const Shield& shield) {
    if (grid.size() != Int2(shield.spokes, shield.rings))
        grid = Raster<double>({shield.spokes, shield.rings});
}

void ShieldGrid::step(const Shield& shield, int tick) {
    fit(shield);
    const Finishing frames{.fps = shield.finish.fps};
    if (frames.held(tick) != frames.held(tick - 1))
        held = {};
    else if (held.pixels.empty())
        held = grid;
    if (dark)
        return;
    if (shield.spread > 0)
        diffuse(grid, shield.spread);
    else
        convolve(grid);
    // What is left below this can never be seen, and would end as slow denormal numbers.
    constexpr double faintest = 1e-15;
    dark = true;
    for (double& value : grid.pixels) {
        value = value < faintest ? 0 : value * shield.decay;
        dark = dark && value == 0;
    }
}

void ShieldGrid::hit(const Shield& shield, Vec2 at, double damage) {
    fit(shield);
    Int2 nearest(0);
    double least = 1e300;
    const Vec2 turn = direction(360.0 / shield.spokes);
    Vec2 along(1, 0);
    for (int spoke = 0; spoke < shield.spokes; ++spoke, along = turned(along, turn)) {
        const Vec2 ringStep = along * shield.stretch * (shield.radius / shield.rings);
        const double steps =
            std::clamp(std::ceil(glm::dot(at, ringStep) / glm::dot(ringStep, ringStep) - 0.5), 1.0, shield.rings + 0.0);
        const double distance = glm::distance(ringStep * steps, at);
        if (distance < least - 1e-9) {
            least = distance;
            nearest = {spoke, static_cast<int>(steps) - 1};
        }
    }
    const double sameLight = shield.spread > 0 ? shield.rings * shield.spokes / (referenceRings * referenceSpokes) : 1;
    double& value = grid.at(nearest.x, nearest.y);
    value = std::max(value, shield.strength * sameLight * (1 + shield.damageScale * (damage - 1)));
    dark = false;
}

} // namespace shotglass
