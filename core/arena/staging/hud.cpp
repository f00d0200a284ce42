#include "core/arena/staging/hud.h"

#include "core/base/text.h"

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

void drawClassicHud(HudPen& pen, const World& world, const HudWords& words, DrawList& list) {
    const Arena& arena = *world.arena;
    const Box& area = pen.area;
    const double unit = pen.unit;
    const double smallUnit = pen.pixel * std::ceil(unit / pen.pixel / 2);
    const Box inner = area.grown(-std::min(8 * unit, area.size().y / 20));
    StrokeDraw bars;
    const auto bar = [&](Vec2 from, double length, double share, Color color) {
        bars.line(from, from + Vec2(length, 0), 5 * unit, Color::hex(0xffffff, 36));
        if (share > 0)
            bars.line(from, from + Vec2(length * saturate(share), 0), 3 * unit, color);
    };
    const Color dim = Color::hex(0x8f9ac4);
    const Color gold = Color::hex(0xffd166);
    const Color red = Color::hex(0xff5f6d);
    const Color blue = Color::hex(0x5fd4ff);
    const Color orange = Color::hex(0xff9d5c);
    const auto down = [&](double units) { return Vec2(0, units * unit); };

    const double health = world.player().health / arena.player.health;
    pen.write("SHIELD", inner.low, {0, 0}, unit, white);
    bar(inner.low + down(14) + Vec2(2 * unit, 0), 90 * unit, health, health > 0.3 ? blue : red);
    pen.write("HITS " + std::to_string(world.hitsTaken), inner.low + down(22), {0, 0}, unit, dim);
    if (arena.player.bombs > 0 || arena.player.graze > 0)
        pen.write("BOMBS " + std::to_string(world.bombsLeft()) + "  GRAZE " + std::to_string(world.grazes),
                  inner.low + down(46), {0, 0}, unit, dim);
    if (world.activeItem())
        pen.write("SHADES ON", inner.low + down(34), {0, 0}, unit, gold);

    const Vec2 topRight(inner.high.x, inner.low.y);
    pen.write("SCORE " + std::to_string(world.score), topRight, {1, 0}, unit, white);
    if (world.actors[World::bossId].alive()) {
        bar(topRight + down(14) - Vec2(92 * unit, 0), 90 * unit, world.actors[World::bossId].health / arena.boss.health,
            orange);
        const std::string& name = arena.boss.phases[world.bossPhase()].name;
        pen.write(!world.bossAwake() ? "BOSS Zzz"
                  : name.empty()     ? "BOSS"
                                     : name,
                  topRight + down(22), {1, 0}, unit, dim);
    }
    if (arena.player.lens) {
        const double ready =
            toSeconds(world.tick - world.lensPlacedAt) / std::max(arena.player.lens->play.cooldown, tickSeconds);
        pen.write("LENS", inner.high - down(7), {1, 1}, unit, ready >= 1 ? white : dim);
        bar(inner.high - Vec2(62, 2) * unit, 60 * unit, ready,
            arena.player.lens->colors.color(arena.player.lens->play.gain));
    }
    pen.write(words.keys, {inner.low.x, inner.high.y}, {0, 1}, smallUnit, dim);

    const bool won = world.outcome == World::Outcome::Won;
    const bool over = world.outcome != World::Outcome::Playing;
    if (over)
        bars.add(StrokeDraw::Shape::Glow, area.centre() - Vec2(110 * unit, 0), area.centre() + Vec2(110 * unit, 0),
                 60 * unit, black.faded(0.85));
    list.add(std::move(bars));
    if (over) {
        pen.write(won ? "YOU WIN" : "SHOT DOWN", area.centre(), {0.5, 0.8}, 3 * unit, won ? gold : red);
        pen.write(words.restart + " to play again", area.centre() + down(10), {0.5, 0}, unit, white);
    }
    pen.write(words.notice, {area.centre().x, inner.high.y - 24 * unit}, {0.5, 1}, unit, gold);
}

} // namespace

void Hud::draw(const World& world, const Stage& stage, const std::string& notice, const HudOptions& options,
               DrawList& list) {
    const Arena& arena = *world.arena;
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
    pen.pixel = list.screen.resolution.x > 0 ? size.x / list.screen.resolution.x : 1;
    if (standsInForScreen)
        pen.pixel = std::max(std::floor(size.x / arena.look.screen.x + 0.3), 1.0);
    const bool hasOnePixel = arena.look.isArcade() && arena.look.hasScreen();
    pen.unit =
        pen.pixel * (hasOnePixel ? 1 : std::max(1.0, std::floor(std::min(size.x / 400, size.y / 320) / pen.pixel)));
    if (const double readable = pen.pixel * std::round(options.leastUnit / pen.pixel); readable > pen.unit) {
        pen.unit = readable;
        // It would cover much of a small field, so it takes the room around that.
        pen.area = list.screen.area(list.size);
    }
    pen.write = [&](const std::string& text, Vec2 at, Vec2 anchor, double cell, Color color) {
        if (text.empty())
            return;
        auto& mesh = texts[text + color.text()];
        if (!mesh)
            mesh = std::make_shared<const SpriteMesh>(font->mesh(text, color));
        Sprite lettering{.cell = cell, .keepAspect = true};
        list.add(SpriteDraw{.pose = stage.morphed({mesh}, lettering, world.tick),
                            .at = at + (0.5 - anchor) * Vec2(mesh->size) * cell,
                            .snap = true});
    };
    pen.fill = [&](const Box& box, Color color) {
        ImagePtr& swatch = swatches[color.packed()];
        if (!swatch)
            swatch = std::make_shared<const Image>(Int2(1), color);
        list.add(ImageDraw{swatch, box});
    };
    const HudWords words = hudWordsFor(arena.player, notice, options);
    if (arena.look.isArcade())
        drawArcadeHud(pen, world, words);
    else
        drawClassicHud(pen, world, words, list);
    list.camera = before;
}

} // namespace shotglass
