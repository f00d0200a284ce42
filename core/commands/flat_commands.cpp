// Strokes, images and floors.
#include "core/commands/sheet.h"

namespace shotglass {

void paintItem(const std::shared_ptr<const StrokeDraw>& item, Sheet& sheet) {
    constexpr std::size_t texelsEach = 3;
    if (item->strokes.empty())
        return;
    const std::size_t first = sheet.easel.numbers.size();
    const std::span<glm::vec4> records = sheet.easel.numbers.extend(item->strokes.size() * texelsEach);
    for (std::size_t i = 0; i < records.size() / texelsEach; ++i) {
        const StrokeDraw::Stroke& stroke = item->strokes[i];
        records[texelsEach * i] = {stroke.from, stroke.radius};
        records[texelsEach * i + 1] = {stroke.to, stroke.shape};
        records[texelsEach * i + 2] = stroke.color.unit();
    }
    const bool covers = item->blend == Blend::Alpha;
    sheet.add(shaderNumber(Shader::Stroke), {glm::vec4(covers)}).onlyAdds = !covers;
    sheet.takeRecords(first, texelsEach);
}

void paintItem(const std::shared_ptr<const ImageDraw>& item, Sheet& sheet) {
    sheet.add(shaderNumber(Shader::Image, {item->smooth, item->repeats != Vec2(1)}),
              {cornersOf(item->box), {item->repeats, 0, 0}}, {sheet.store.filterable(item->image)});
}

void paintItem(const std::shared_ptr<const FloorDraw>& item, Sheet& sheet) {
    const FloorDraw& floor = *item;
    DrawCommand& command = sheet.add(shaderNumber(Shader::Floor, {floor.image != nullptr}),
                                     {cornersOf(floor.box),
                                      {floor.shift, floor.tile, floorLift},
                                      floor.color.unit(),
                                      floor.lines.unit(),
                                      floor.ambient.unit()},
                                     {floor.image ? sheet.store.filterable(floor.image) : nullptr});
    command.replaces = !floor.image && floor.color.a == 255;
}

DrawCommand& paintBillboard(const Billboard& board, Sheet& sheet) {
    const bool isFiltered = sheet.placement.isTurned && board.pixelsInTexel == 1 && !board.isInPieces;
    return sheet.add(shaderNumber(Shader::Billboard, {isFiltered, board.isInPieces, board.isOutlined}),
                     {{board.corner, board.pixelsInTexel, 0},
                      cornersOf({Vec2(0), Vec2(board.picture->size)}),
                      {board.foot, board.flash, 0}},
                     {board.picture});
}

} // namespace shotglass
