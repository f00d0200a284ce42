#include "app/editor/view/framing.h"

namespace shotglass {

void Framing::arrange(std::vector<Pane> shown, Int2 size, double titleHeight) {
    for (std::size_t i = 0; held && shown.size() == framedPanes.size() && i < shown.size(); ++i)
        shown[i].content = framedPanes[i].content;
    framedPanes = std::move(shown);
    whole = glm::max(size, 1);
    title = titleHeight;
    const int count = static_cast<int>(framedPanes.size());
    double best = 0;
    for (int columns = count; columns >= 1; --columns) {
        const Int2 tried(columns, (count + columns - 1) / columns);
        const Vec2 scale =
            glm::max(whole / Vec2(tried) - Vec2(0, title), 1.0) / glm::max(framedPanes[0].content.size(), 1e-3);
        // A hole in the grid is worth it only for a much larger picture.
        const double worth = std::min(scale.x, scale.y) * (tried.x * tried.y == count ? 1 : 0.75);
        if (worth > best)
            grid = tried;
        best = std::max(best, worth);
    }
}

void Framing::fit() {
    zoom = 1;
    shift = Vec2(0);
    held = false;
}

void Framing::pan(Vec2 by) {
    shift += by;
    held = true;
}

void Framing::zoomAt(Vec2 cursor, double factor) {
    const int pane = paneAt(cursor);
    const double before = camera(pane).zoom;
    // Where zoom goes in whole steps, one notch may not reach the next.
    for (int tries = 0; tries < 8 && camera(pane).zoom == before; ++tries)
        zoom = std::clamp(zoom * factor, 0.02, 500.0);
    const Vec2 fromCentre = cursor - stage(pane).centre();
    shift = fromCentre - (fromCentre - shift) * (camera(pane).zoom / before);
    held = true;
}

Box Framing::area(int pane) const {
    const Vec2 cell(pane % grid.x, pane / grid.x);
    return {glm::round(cell * whole / Vec2(grid)), glm::round((cell + 1.0) * whole / Vec2(grid))};
}

int Framing::paneAt(Vec2 point) const {
    const Int2 cell = glm::clamp(glm::floor(point / whole * Vec2(grid)), Vec2(0), Vec2(grid - 1));
    return std::min(cell.y * grid.x + cell.x, static_cast<int>(framedPanes.size()) - 1);
}

Box Framing::stage(int pane) const {
    const Pane& shown = framedPanes[pane];
    if (shown.screen.x > 0 && shown.screen.y > 0)
        return ScreenEffects{shown.screen}.area(whole);
    Box box = area(pane);
    if (!shown.title.isEmpty())
        box.low.y += title;
    return box;
}

Camera Framing::camera(int pane) const {
    const Pane& shown = framedPanes[pane];
    const Vec2 fits = glm::max(stage(pane).size() * (1 - 2 * shown.margin), 1.0) / glm::max(shown.content.size(), 1e-3);
    double scale = std::min({fits.x, fits.y, shown.largestFit}) * zoom;
    if (scale * shown.pixel >= 1)
        scale = std::floor(scale * shown.pixel + 1e-9) / shown.pixel;
    Vec2 corner = stage(pane).centre() + shift - shown.content.size() * scale / 2.0;
    if (shown.pixel > 0)
        corner = glm::round(corner);
    return {corner - shown.content.low * scale, scale};
}

Camera Framing::angled(int pane) const {
    const Camera flat = camera(pane);
    return {flat.origin, flat.zoom, framedPanes[pane].angles.yaw, framedPanes[pane].angles.pitch};
}

} // namespace shotglass
