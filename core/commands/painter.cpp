#include "core/commands/painter.h"

#include "core/commands/patch.h"
#include "core/palette/palette.h"

namespace shotglass {

namespace {

/// Paints the part of the list that lies in `area` over the whole sheet.
void paintEntries(const DrawList& list, const Box& area, Sheet& sheet) {
    const double scale = sheet.size.x / area.size().x;
    const auto onSheet = [&](Vec2 pixel) { return (pixel - area.low) * scale; };
    const auto cameraOnSheet = [&](Camera camera) {
        camera.origin = onSheet(camera.origin);
        camera.zoom *= scale;
        return camera;
    };
    for (auto entry = list.entries.begin(); entry != list.entries.end();) {
        sheet.camera = cameraOnSheet(entry->camera);
        sheet.clip.reset();
        if (entry->clip)
            sheet.clip = Box{onSheet(entry->clip->low), onSheet(entry->clip->high)};
        if (const auto& finished = entry->finished; finished && !list.screen.overdraw) {
            std::vector<DrawList::Entry> together;
            for (; entry != list.entries.end() && entry->finished == finished; ++entry)
                together.push_back({entry->item, cameraOnSheet(entry->camera)});
            paintFinished(together, finished->finishing, cameraOnSheet(finished->camera), sheet);
            continue;
        }
        if (!list.screen.overdraw || std::holds_alternative<DrawList::Shared<BulletDraw>>(entry->item))
            paintAnyItem(entry->item, sheet);
        ++entry;
    }
}

DrawCommand& paintScreen(const ScreenEffects& effects, const Box& area, int picture, Sheet& sheet) {
    DrawCommand& command =
        sheet.add(shaderNumber(Shader::Screen, {effects.palette != nullptr, effects.overdraw}),
                  {cornersOf(area),
                   {Vec2(effects.wobble) / area.size(), glm::fract(effects.wobblePhase / (2 * pi)), 0},
                   {effects.palette ? effects.palette->side : 0, effects.split, 0, 0}},
                  {nullptr, paletteTextureOf(effects.palette, sheet.store)});
    command.images[0] = picture;
    return command;
}

/// Paints into a target first, and from there onto the canvas.
void paintWithScreenEffects(const DrawList& list, Sheet& canvas) {
    const ScreenEffects& effects = list.screen;
    const Box area = effects.area(list.size);
    Int2 resolution = effects.resolution.x > 0 ? effects.resolution : list.size;
    while (std::max(resolution.x, resolution.y) > canvas.store.largestSide)
        resolution = (resolution + 1) / 2;
    const int target = canvas.easel.target(resolution);
    Sheet scene(canvas.easel, target, resolution);
    scene.countsOverdraw = effects.overdraw;
    scene.clearTo(effects.overdraw ? black : list.background.value_or(Color{}));
    paintEntries(list, area, scene);
    scene.finish();

    if (list.background && area != list.area())
        canvas.clearTo(black.faded(list.background->a / 255.0));
    paintScreen(effects, area, target, canvas).replaces = list.background.has_value();
}

} // namespace

TexturePtr paletteTextureOf(const std::shared_ptr<const PaletteTable>& table, TextureStore& store) {
    return table ? store.image({table}, [&] { return table->texture(); }) : nullptr;
}

void Painter::paint(const DrawList& list, const Placement& placement, Drawing& drawing) {
    Easel easel(*this, drawing);
    Sheet canvas(easel, 0, list.size, placement);
    if (list.screen.any()) {
        paintWithScreenEffects(list, canvas);
    } else {
        if (list.background)
            canvas.clearTo(*list.background);
        paintEntries(list, list.area(), canvas);
    }
    canvas.finish();
    easel.finish();
}

void Painter::paintPicture(const ScreenEffects& effects, Vec2 size, const Placement& placement, Drawing& drawing) {
    Easel easel(*this, drawing);
    Sheet canvas(easel, 0, glm::ceil(size), placement);
    paintScreen(effects, {Vec2(0), size}, DrawCommand::picture, canvas).replaces = true;
    canvas.finish();
    easel.finish();
}

} // namespace shotglass
