#include "core/laser/laser_draw.h"

namespace shotglass {

QuadLook LaserDraw::lookOf(const Laser& laser, int rampRow) {
    return {glm::vec4(laser.width, laser.flare, laser.warningTicks(), laser.isStraight()),
            glm::vec4(laser.noise, laser.noiseSize, laser.noiseSpeed, rampRow),
            glm::vec4(laser.blend == Blend::Alpha, 0, 0, 0)};
}

void LaserDraw::add(const LaserPath& path) {
    constexpr double sourceFlare = -1;
    constexpr double endFlare = -2;
    const std::vector<LaserPath::Node>& nodes = path.nodes;
    if (nodes.size() < 2 || (laser->isStraight() && path.left <= 0))
        return;
    const std::size_t last = nodes.size() - 1;
    const auto lengthTo = [&](std::size_t i) { return glm::distance(nodes[i - 1].at, nodes[i].at); };
    double length = 0;
    for (std::size_t i = 1; i <= last; ++i)
        length += lengthTo(i);
    // Frames are counted from the moment that it fires, so that it never hurts while it still looks like a warning.
    const int warning = laser->isStraight() && path.age >= laser->warningTicks() ? laser->warningTicks() : 0;
    const double age = warning + Finishing{.fps = laser->finish.fps}.held(path.age - warning);
    const auto addRecord = [&](std::size_t from, std::size_t to, double distance) {
        records.push_back({glm::vec4(nodes[from == 0 ? 0 : from - 1].at, nodes[from].at),
                           glm::vec4(nodes[to].at, nodes[std::min(to + 1, last)].at),
                           glm::vec4(nodes[from].width, nodes[to].width, distance, length),
                           glm::vec4(age, path.left + (path.left > Laser::fadeTicks ? path.age - age : 0),
                                     laser->hue + path.hue, 0)});
    };
    double along = 0;
    for (std::size_t i = 1; i <= last; ++i) {
        if (lengthTo(i) > 0)
            addRecord(i - 1, i, along);
        along += lengthTo(i);
    }
    addRecord(0, 0, sourceFlare);
    if (path.lands)
        addRecord(last, last, endFlare);
    const double flareSide = 2 * laser->width * flareReach * laser->flare;
    pixels += length * (path.hurts(*laser) ? laser->width : 1) * glowReach + flareSide * flareSide;
}

void drawLasers(LaserDraw batch, DrawList& list) {
    const FinishScope scope(list, batch.laser->finish.drawn());
    list.add(std::move(batch));
}

} // namespace shotglass
