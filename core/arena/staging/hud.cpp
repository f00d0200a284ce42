#include "core/arena/staging/hud.h"

#include "core/arena/staging/hud_panel.h"

namespace shotglass {
namespace {

std::string keysOf(const Player& player) {
    const bool isShmup = player.fires == Player::Fire::Up;
    return std::string(isShmup ? "ARROWS move\nZ fire\n" : "WASD move\nCLICK fire\n") +
           (isShmup || player.graze > 0 ? "SHIFT focus\n" : "") + (player.bombs > 0 ? "X bomb\n" : "") +
           (player.lens ? "SPACE lens\n" : "") + (isShmup ? "" : "T tiling\n") + "R restart";
}

HudWords hudWordsFor(const Player& player, const std::string& notice, const HudOptions& options) {
    if (options.device == HudOptions::Device::Keyboard)
        return {keysOf(player) + options.moreKeys, "R", notice};
    return {"", options.device == HudOptions::Device::Touch ? "RESTART" : "START", notice};
}

} // namespace

void Hud::draw(const World& world, const Figures& figures, const std::string& notice, const HudOptions& options,
               DrawList& list) {
    const Arena& arena = *world.arena();
    const std::shared_ptr<const Font>& font = arena.look.font ? arena.look.font.preset : Font::standard();
    constexpr std::size_t mostKeptTexts = 64;
    if (textsFont != font || texts.size() > mostKeptTexts)
        texts.clear();
    textsFont = font;
    const Camera before = std::exchange(list.camera, Camera{});
    HudPen pen{.area = list.screen.area(list.size)};
    const bool standsInForScreen = arena.look.hasScreen() && list.screen.resolution.x == 0;
    if (const Box shown = Stage::boundsOf(arena); standsInForScreen)
        pen.area =
            Box{glm::round(before.toScreen(shown.low)), glm::round(before.toScreen(shown.high))}.within(pen.area);
    const Vec2 size = pen.area.size();
    // Of the screen, also of a low-resolution one. The lettering's unit is a whole number of those.
    double pixel = list.screen.resolution.x > 0 ? size.x / list.screen.resolution.x : 1;
    if (standsInForScreen)
        pixel = std::max(std::floor(size.x / arena.look.screen.x + 0.3), 1.0);
    pen.unit = pixel * (arena.look.hasScreen() ? 1 : std::max(1.0, std::floor(std::min(size.x / 400, size.y / 320))));
    if (const double readable = pixel * std::round(options.leastUnit / pixel); readable > pen.unit) {
        pen.unit = readable;
        // It would cover much of a small field, so it takes the room around that.
        pen.area = list.screen.area(list.size);
    }
    pen.write = [&](const std::string& text, Vec2 at, Vec2 anchor, Color color) {
        if (text.empty())
            return;
        auto& mesh = texts[text + color.text()];
        if (!mesh)
            mesh = std::make_shared<const SpriteMesh>(font->mesh(text, color));
        Sprite lettering{.cell = pen.unit, .keepAspect = true};
        list.add(SpriteDraw{.pose = figures.morphed({mesh}, lettering, world.tick()),
                            .at = at + (0.5 - anchor) * Vec2(mesh->size) * pen.unit,
                            .snap = true});
    };
    pen.fill = [&](const Box& box, Color color) {
        ImagePtr& swatch = swatches[color.packed()];
        if (!swatch)
            swatch = std::make_shared<const Image>(Int2(1), color);
        list.add(ImageDraw{swatch, box});
    };
    drawHudPanel(pen, world, hudWordsFor(arena.player, notice, options));
    list.camera = before;
}

} // namespace shotglass
