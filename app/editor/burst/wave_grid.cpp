#include "app/editor/burst/wave_grid.h"

namespace shotglass {

bool hasShockWave(const Burst& burst) {
    return std::ranges::any_of(burst.layers, [](const BurstLayer& layer) {
        return layer.style == BurstLayer::Style::ShockWave || (layer.child && hasShockWave(*layer.child));
    });
}

void drawWaveGrid(DrawList& list) {
    constexpr double leastGapOnScreen = 18;
    const double gap = std::exp2(std::ceil(std::log2(leastGapOnScreen / list.camera.zoom)));
    const Box seen = list.visible();
    const Vec2 first = glm::floor(seen.low / gap) * gap;
    const Int2 count = glm::ceil(seen.size() / gap) + 1.0;
    const Color color = Color::hex(0x7f8fc4, 80);
    const double width = 1.5 / list.camera.zoom;
    StrokeDraw lines;
    for (int i = 0; i < count.x; ++i)
        lines.line({first.x + i * gap, seen.low.y}, {first.x + i * gap, seen.high.y}, width, color);
    for (int i = 0; i < count.y; ++i)
        lines.line({seen.low.x, first.y + i * gap}, {seen.high.x, first.y + i * gap}, width, color);
    list.add(std::move(lines));
}

} // namespace shotglass
