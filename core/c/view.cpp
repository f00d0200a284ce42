#include "core/c/view.h"

namespace shotglass::c {

namespace {

constexpr double longestListSide = 32768;

} // namespace

View::View(const sg_view& given)
    : part(static_cast<int>(checked("part", given.part, SG_MAIN, SG_SKY))), back(saturate(checked("back", given.back))),
      largestTexture(given.largest_texture == 0
                         ? 4096
                         : static_cast<int>(checked("largest_texture", given.largest_texture, 2048, INT32_MAX))) {
    constexpr double furthest = 1e12;
    constexpr double leastZoom = 1e-3;
    constexpr double mostZoom = 1e3;
    const glm::dmat2 axes(checked("xx", given.xx), checked("xy", given.xy), checked("yx", given.yx),
                          checked("yy", given.yy));
    const Vec2 origin(checked("origin_x", given.origin_x, -furthest, furthest),
                      checked("origin_y", given.origin_y, -furthest, furthest));
    const Vec2 size(checked("width", given.width, 0), checked("height", given.height, 0));
    const double longest = std::max(glm::length(axes[0]), glm::length(axes[1]));
    if (size.x == 0 || size.y == 0 || longest < leastZoom ||
        std::abs(glm::determinant(axes)) < 1e-6 * longest * longest)
        return;

    toPicture = {axes[0] / size, axes[1] / size, origin / size};
    const glm::dmat2 inverse = glm::inverse(axes);
    Box seen{inverse * -origin, inverse * -origin};
    for (const Vec2 corner : {Vec2(size.x, 0), Vec2(0, size.y), size})
        seen = seen.including(inverse * (corner - origin));
    visible = seen.within(Box::around(Vec2(0), Vec2(2 * largestGameNumber)));
    zoom = std::min(longest, mostZoom);
    // Upright, mirrored or on its side, each axis has one entry of the whole zoom.
    for (const Vec2 axis : {axes[0], axes[1]})
        isTurned = isTurned || std::abs(std::max(std::abs(axis.x), std::abs(axis.y)) / zoom - 1) > 1e-5;
}

DrawList View::everything() {
    constexpr double marginPixels = 64;
    return listOf(visible.grown(marginPixels / zoom), false);
}

DrawList View::only(const Box& area) {
    return listOf(area.empty() ? visible : area, true);
}

DrawList View::listOf(const Box& area, bool clips) {
    const double scale = std::min(zoom, longestListSide / std::max(area.size().x, area.size().y));
    // Its corner is one of the canvas's pixels.
    const Vec2 corner = visible.low + glm::round((area.low - visible.low) * scale) / scale;
    placement = {.scale = 1 / scale, .offset = corner, .isTurned = isTurned || scale != zoom, .clips = clips};
    placement.toPicture = glm::dmat3x2(toPicture * glm::dmat3(1 / scale, 0, 0, 0, 1 / scale, 0, corner.x, corner.y, 1));
    DrawList list(glm::max(glm::round(area.size() * scale), 1.0));
    list.background.reset();
    // Rounded far below a pixel, so that what lies on a pixel's edge for the game does so here.
    list.camera = {glm::round(-corner * scale * 65536.0) / 65536.0, scale};
    list.prefersCrowds = true;
    return list;
}

} // namespace shotglass::c
