#include "core/base/json.h"
#include "core/base/text_encoding.h"
#include "core/c/effect.h"
#include "core/live/live_shield.h"
#include "core/live/live_sprite.h"
#include "core/live/live_trail.h"

// Shields, trails and sprites.
namespace shotglass::c {

namespace {

class ShieldEffect : public PlacedEffect {
public:
    static constexpr const char* sort = "shield";

    explicit ShieldEffect(const Linked<Shield>& preset) : live{.preset = preset, .health = preset->health} {}

    void step() override { live.step(); }
    Vec2 fromCentre(double x, double y) const { return checked("place", {x, y}) - at - live.preset->offset; }
    Vec2 radii() const { return live.preset->stretch * live.preset->radius; }

    LiveShield live;

private:
    DrawList drawn(View& view) override {
        DrawList list = view.everything();
        if (view.part == SG_MAIN)
            live.draw(list, at);
        return list;
    }
};

class TrailEffect : public Effect {
public:
    static constexpr const char* sort = "trail";

    explicit TrailEffect(const Linked<Trail>& preset) : live(preset) {}

    void step() override { live.fade(); }

    LiveTrail live;

private:
    DrawList drawn(View& view) override {
        DrawList list = view.everything();
        if (view.part == SG_MAIN)
            live.draw(list);
        if (view.part == SG_SKY) {
            list.background = live.preset->ground;
            live.drawClouds(list);
        }
        return list;
    }
};

class SpriteEffect : public PlacedEffect {
public:
    static constexpr const char* sort = "sprite";

    explicit SpriteEffect(std::shared_ptr<const PresetSlot> slot) : live(std::move(slot)) { live.place = at; }

    void step() override { live.step(); }
    void place(Vec2 point, double degrees) override {
        PlacedEffect::place(point, degrees);
        live.place = at;
        live.turn = turn;
    }

    LiveSprite live;
    double flash = 0;

private:
    DrawList drawn(View& view) override {
        DrawList list = view.everything();
        SpriteDraw sprite{.pose = live.pose(view.back), .flash = flash};
        sprite.pose.turn = turn;
        // Upright squares stay crisp wherever they are. Any other picture is made for few places, so that it can be
        // kept.
        const bool isCrisp = turn == Vec2(1, 0) && sprite.pose.from.tiling == Tiling::Square && sprite.pose.morph == 0;
        // By its size at rest, so that it stays in its place as it explodes.
        const Vec2 half = sprite.pose.from.extent(sprite.pose.mesh->size) / 2.0 * list.camera.zoom;
        const Vec2 centre = list.camera.toScreen(at);
        sprite.at = list.camera.toPlane(isCrisp ? glm::round(centre - half) + half : glm::round(centre * 2.0) / 2.0);
        if (view.part == SG_MAIN)
            live.draw(std::move(sprite), list);
        return list;
    }
};

double ticksIn(double seconds) {
    return checked("seconds", seconds, 0, 3600) * ticksPerSecond;
}

} // namespace

extern "C" {

SG_API sg_handle sg_shield_create(sg_handle preset) {
    return handleFrom(__func__, [&] { return std::make_shared<ShieldEffect>(the<Preset>(preset).as<Shield>()); });
}

SG_API int32_t sg_shield_hit(sg_handle shield, double x, double y, double damage, int32_t on_rim) {
    return numberFrom(__func__, [&] {
        ShieldEffect& effect = the<ShieldEffect>(shield);
        const Vec2 offset = effect.fromCentre(x, y);
        effect.live.hit(on_rim != 0 ? unitOr(offset, {0, -1}) * effect.radii() : offset,
                        checked("damage", damage, 0, 1e300));
    });
}

SG_API int32_t sg_shield_contains(sg_handle shield, double x, double y) {
    return numberFrom(__func__, [&] {
        const ShieldEffect& effect = the<ShieldEffect>(shield);
        return glm::length(effect.fromCentre(x, y) / effect.radii()) <= 1;
    });
}

SG_API int32_t sg_shield_set_health(sg_handle shield, double health) {
    return numberFrom(__func__, [&] { the<ShieldEffect>(shield).live.setHealth(checked("health", health)); });
}

SG_API sg_handle sg_trail_create(sg_handle preset) {
    return handleFrom(__func__, [&] { return std::make_shared<TrailEffect>(the<Preset>(preset).as<Trail>()); });
}

SG_API int32_t sg_trail_move(sg_handle trail, double x, double y, double seconds) {
    return numberFrom(__func__, [&] { the<TrailEffect>(trail).live.move(checked("place", {x, y}), ticksIn(seconds)); });
}

SG_API int32_t sg_trail_follow_path(sg_handle trail, double seconds) {
    return numberFrom(__func__, [&] { return the<TrailEffect>(trail).live.followPath(ticksIn(seconds)); });
}

SG_API int32_t sg_trail_get_place(sg_handle trail, sg_point* place) {
    return numberFrom(__func__, [&] {
        const std::optional<Vec2> at = the<TrailEffect>(trail).live.place();
        if (at)
            *present("place", place) = {at->x, at->y};
        return at.has_value();
    });
}

SG_API int32_t sg_trail_set_scroll(sg_handle trail, double x, double y) {
    return numberFrom(__func__, [&] { the<TrailEffect>(trail).live.ownScroll = checked("scroll", {x, y}); });
}

SG_API sg_handle sg_sprite_create(sg_handle preset) {
    return handleFrom(__func__, [&] {
        const Preset& shown = the<Preset>(preset);
        return std::make_shared<SpriteEffect>(shown.kind() == Font::kind ? shown.slot : shown.as<Sprite>().slot());
    });
}

SG_API int32_t sg_sprite_set_text(sg_handle sprite, const char* text, uint32_t color) {
    return numberFrom(__func__, [&] {
        LiveSprite& live = the<SpriteEffect>(sprite).live;
        live.setText(validUtf8(present("text", text)),
                     color == 0 ? live.original().color : Color::hex(color >> 8U, color & 255U));
    });
}

SG_API int32_t sg_sprite_set_look(sg_handle sprite, int32_t tiling, double cell, double flash) {
    return numberFrom(__func__, [&] {
        SpriteEffect& effect = the<SpriteEffect>(sprite);
        const Sprite& original = effect.live.original();
        checked("tiling", tiling, SG_PRESETS_TILING, SG_TRIANGLES);
        const Tiling shape = tiling == SG_PRESETS_TILING ? original.tiling : allTilings[tiling - SG_SQUARES];
        const double width = cell == 0 ? original.cell : checked("cell", cell, 0.1, 1024);
        checked("flash", flash);
        if (shape != effect.live.own().tiling || width != effect.live.own().cell)
            effect.live.edit([&](Sprite& own) {
                own.tiling = shape;
                own.cell = width;
            });
        effect.flash = saturate(flash);
    });
}

SG_API int32_t sg_sprite_travel(sg_handle sprite, double x, double y) {
    return numberFrom(__func__, [&] { the<SpriteEffect>(sprite).live.travelled += checked("distance", {x, y}); });
}

SG_API int32_t sg_sprite_play(sg_handle sprite, const char* tag) {
    return numberFrom(__func__, [&] { the<SpriteEffect>(sprite).live.playTag(validUtf8(present("tag", tag))); });
}

SG_API int32_t sg_sprite_animate(sg_handle sprite, const char* json) {
    return numberFrom(__func__, [&] {
        const Value changes = parseJson(present("json", json));
        if (!changes.isObject())
            throw std::invalid_argument("expected a JSON object of the animation's fields");
        the<SpriteEffect>(sprite).live.animate(changes);
    });
}

SG_API int32_t sg_sprite_is_animating(sg_handle sprite) {
    return numberFrom(__func__, [&] { return the<SpriteEffect>(sprite).live.isAnimating(); });
}
}

} // namespace shotglass::c
