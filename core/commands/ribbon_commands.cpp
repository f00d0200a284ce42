#include "core/commands/sheet.h"
#include "core/trail/trail.h"

namespace shotglass {

void paintItem(const std::shared_ptr<const RibbonDraw>& item, Sheet& sheet) {
    constexpr int curveSteps = 64;
    // A stretch reads two nodes, and the neighbour of each.
    constexpr std::size_t nodesRead = 4;
    if (item->nodes.size() < nodesRead)
        return;
    const Ribbon& ribbon = item->trail->ribbon;
    FrameTable& numbers = sheet.easel.numbers;
    const std::size_t firstStep = numbers.size();
    const std::span<glm::vec4> steps = numbers.extend(curveSteps + 1);
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double share = static_cast<double>(i) / curveSteps;
        steps[i] = {ribbon.width / 2 * curveAt(ribbon.widthCurve, share), curveAt(ribbon.opacityCurve, share),
                    curveAt(ribbon.rampCurve, share), 0};
    }
    const std::size_t first = numbers.size();
    const std::span<glm::vec4> room = numbers.extend(item->nodes.size());
    std::copy_n(item->nodes.begin(), room.size(), room.begin());

    const ImagePtr& ramp = ribbon.ramp->baked();
    DrawCommand& command = sheet.add(shaderNumber(Shader::Ribbon, {ribbon.texture != nullptr}),
                                     {{firstStep, curveSteps, item->lift, ribbon.hue / 60},
                                      {ribbon.across, ribbon.blend == Blend::Alpha, ribbon.textureLength,
                                       glm::fract(item->seconds * ribbon.textureSpeed / ribbon.textureLength)}},
                                     {sheet.store.image({ramp}, [&] { return *ramp; }),
                                      ribbon.texture ? sheet.store.filterable(ribbon.texture->first()) : nullptr});
    sheet.takeRecords(first, 1);
    command.count -= static_cast<int>(nodesRead) - 1;
    command.onlyAdds = ribbon.blend == Blend::Additive;
}

} // namespace shotglass
