#include "core/commands/patch.h"

#include "core/commands/coverage.h"
#include "core/palette/palette.h"

#include <bit>

namespace shotglass {

namespace {

/// An engine must make a target anew when its size changes, so there are few sizes.
Int2 steadySize(Int2 needed, Int2 wholeSheet) {
    const auto side = [](int length) { return static_cast<int>(std::bit_ceil(std::max<unsigned>(length, 64))); };
    return glm::max(needed, glm::min(Int2(side(needed.x), side(needed.y)), wholeSheet));
}

} // namespace

DrawCommand* Patch::paint(Entries entries, Sheet& sheet, int shader, std::array<glm::vec4, 2> own,
                          const TexturePtr& image) const {
    // A texel for smoothed edges, and one for an outline.
    constexpr double spareTexels = 2;
    constexpr int ditherSide = 4;
    Coverage coverage(sheet.size, spareTexels * block);
    for (const DrawList::Entry& entry : entries)
        coverage.add(entry.item, entry.camera);
    if (!coverage.bounds())
        return nullptr;

    // An outline at the sheet's edge needs what lies just outside it.
    const Box area = coverage.bounds()->grown(block);
    const double room = sheet.store.largestSide - 2.0 * ditherSide;
    const double side = block * std::ceil(std::max(area.size().x, area.size().y) / block / room);
    const Vec2 corner = anchor + glm::floor((area.low - anchor) / (side * ditherSide)) * (side * ditherSide);
    const Int2 most = glm::min(Int2(Vec2(sheet.size) / side) + 2 * ditherSide, sheet.store.largestSide);
    const Int2 size = steadySize(glm::ceil((area.high - corner) / side), most);

    const int target = sheet.easel.coarseTarget(size);
    Sheet aside(sheet.easel, target, size);
    aside.isPatch = true;
    if (sheet.walls)
        aside.walls = {sheet.walls->slot, (sheet.walls->corner - corner) / side, sheet.walls->pixelsInTexel / side};
    for (const DrawList::Entry& entry : entries) {
        aside.camera = entry.camera;
        aside.camera.origin = (entry.camera.origin - corner) / side;
        aside.camera.zoom /= side;
        paintAnyItem(entry.item, aside);
    }
    const bool onlyAdds = aside.onlyAdds();
    if (!aside.finish())
        return nullptr;

    const Camera camera = std::exchange(sheet.camera, {});
    DrawCommand& command = sheet.add(shader, {{corner, side, 0}, own[0], own[1]}, {nullptr, image});
    sheet.camera = camera;
    command.images[0] = target;
    command.onlyAdds = onlyAdds;
    sheet.takeBoxes(coverage.runs());
    return &command;
}

void paintFinished(Patch::Entries entries, const Finishing& finishing, const Camera& camera, Sheet& sheet) {
    const auto& [pixel, palette, alpha, outline, fps] = finishing;
    const Patch patch = pixel * camera.zoom >= 1 ? Patch{camera.origin, pixel * camera.zoom} : Patch{};
    const bool isHard = alpha != Finishing::Alpha::Soft;
    const Color line = outline.value_or(black).opaque();
    DrawCommand* command =
        patch.paint(entries, sheet, shaderNumber(Shader::Finish, {palette != nullptr, isHard, outline.has_value()}),
                    {glm::vec4(palette ? palette->side : 0, alpha == Finishing::Alpha::Dither, 0, 0),
                     (palette ? palette->snap(line) : line).unit()},
                    paletteTextureOf(palette, sheet.store));
    if (command && (palette || isHard || outline))
        command->onlyAdds = false;
}

} // namespace shotglass
