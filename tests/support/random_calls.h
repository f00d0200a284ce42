#pragma once
#include "tests/support/c_bundle.h"

#include <array>
#include <cmath>
#include <cstring>
#include <functional>
#include <limits>
#include <span>

namespace shotglass::test {

/// Reads bytes as a run of calls of the C interface, sound and unsound, for the fuzzer and for a seeded test.
/// Throws std::logic_error where a call breaks a promise of the header.
class RandomCalls {
public:
    explicit RandomCalls(std::string_view script) : bytes(script) {}

    /// Gives how many calls have succeeded.
    int run() {
        const std::vector<std::function<bool()>> all = calls();
        int succeeded = 0;
        while (!bytes.empty()) {
            const bool isDone = all[next() % all.size()]();
            require(isDone || std::strlen(sg_error()) > 0, "a failure gives its cause");
            succeeded += isDone ? 1 : 0;
        }
        return succeeded;
    }

private:
    enum Sort { Bullets, Fight, Game, Pattern, Beam, Shield, Trail, Sprite, Lens, Screen, Preview, Sorts };

    static CPresets version(int number) {
        const std::string layer = "{'type': 'ring', 'count': 5, 'bullet': 'orb.bullet.json', 'interval': 0.1, "
                                  "'steps': [{'do': 'home', 'turn_rate': 90, 'time': 1}]}";
        CPresets presets{{"orb.bullet", number % 2 == 0 ? "'size': 9" : "'size': 20, 'blend': 'alpha', 'damage': 0"},
                         {"ring.pattern", "'layers': [" + layer +
                                              (number % 2 == 0 ? "" : ", {'laser': 'stock:lance'}, " + layer) + "]"},
                         {"hull.shield", "'rings': " + std::to_string(2 + number)},
                         {"duel.arena", "'size': [300, 300], 'player': {'at': [0, 90]}, 'items': [" +
                                            std::string(number % 2 == 0 ? "{'at': [0, 90]}" : "") +
                                            "], 'boss': {'enabled': " + (number == 3 ? "false" : "true") +
                                            ", 'phases': [{'pattern': 'ring.pattern.json'}" +
                                            (number == 0 ? ", {'below': 0.9}" : "") + "]}"}};
        if (number == 2)
            presets.erase("hull.shield");
        return presets;
    }
    static void require(bool holds, const char* claim) {
        if (!holds)
            throw std::logic_error(claim);
    }

    std::size_t next() {
        const std::size_t value = bytes.empty() ? 0 : static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(bytes.empty() ? 0 : 1);
        return value;
    }
    double number() {
        constexpr double endless = std::numeric_limits<double>::infinity();
        const std::array odd{std::nan(""), endless, -endless, 1e300, 1e7, -1e7, 1e-300, -1.0, 0.0, 0.0, 0.5, 1.0};
        const std::size_t value = next();
        return value < odd.size() ? odd[value] : (static_cast<double>(value) - 20) / 2;
    }
    double share() { return number() / 120; }
    std::int32_t whole(int usual) {
        constexpr std::array odd{INT32_MIN, -1, 1000, INT32_MAX};
        const std::size_t value = next();
        return value < odd.size() ? odd[value] : static_cast<std::int32_t>(value) % usual;
    }
    const char* oneOf(std::initializer_list<const char*> texts) { return texts.begin()[next() % texts.size()]; }
    sg_handle any() { return handles[next() % handles.size()]; }
    /// Most often the latest of a sort.
    sg_handle of(Sort sort) { return next() < 16 ? any() : latest[sort]; }
    sg_handle flying() { return of(next() % 3 == 0 ? Fight : Bullets); }
    sg_handle played() { return of(next() % 2 == 0 ? Fight : Game); }
    sg_handle preset(const char* name) { return next() < 16 ? any() : handles.emplace_back(bundle[name]); }
    bool keep(Sort sort, sg_handle made) {
        if (made != 0)
            handles.push_back(latest[sort] = bundle.own(made));
        return made != 0;
    }

    bool draw() {
        const double zoom = next() < 32 ? number() : 1;
        const sg_view view{
            zoom, next() < 32 ? share() : 0, 0, zoom, number(), number(), 1.0 * next(), 1.0 * next(), share(), whole(3),
            0};
        sg_drawing drawing{};
        if (sg_draw(any(), &view, &drawing) < 0)
            return false;
        const std::span textures(drawing.textures, drawing.texture_count);
        for (const sg_texture& texture : textures) {
            require(texture.width > 0 && texture.height > 0 && std::max(texture.width, texture.height) <= 4096,
                    "a texture fits the GPU");
            const auto* pixels = static_cast<const char*>(sg_texture_pixels(texture.slot));
            require((pixels == nullptr) == (texture.format == SG_TARGET), "a texture has pixels");
            const std::size_t size =
                std::size_t{4} * texture.width * texture.height * (texture.format == SG_NUMBERS ? 4 : 1);
            lastByte = pixels ? pixels[size - 1] : lastByte;
        }
        for (const sg_command& each : std::span(drawing.commands, drawing.command_count))
            for (const int slot :
                 {each.target, each.numbers, each.images[0], each.images[1], each.images[2], each.images[3]})
                require(slot <= 0 || std::ranges::count(textures, slot, &sg_texture::slot) == 1,
                        "a command's textures are listed");
        return true;
    }
    bool setBodies() {
        const std::array<sg_point, 3> points{{{number(), number()}, {number(), 0}, {0, number()}}};
        const std::array<sg_body, 2> bodies{{{number(), number(), number(), number(), whole(9), whole(4) | 1, 0, 0},
                                             {number(), 0, share(), number(), 1, whole(5), whole(1), whole(4)}}};
        return sg_set_bodies(flying(), bodies.data(), static_cast<std::int32_t>(next() % 3), points.data(), 3) == 0;
    }
    bool change() {
        const sg_bullet bullet{number(), number(), share(),  share(),
                               number(), number(), number(), static_cast<std::uint32_t>(whole(30)),
                               0,        whole(3), whole(2)};
        return sg_bullet_set(flying(), &bullet, 1) == 0;
    }
    bool stepMany() {
        const sg_handle effect = next() % 2 == 0 ? any() : of(static_cast<Sort>(next() % 3));
        for (std::size_t left = next() % 20; left > 0; --left)
            if (sg_step(effect) < 0)
                return false;
        return true;
    }

    std::vector<std::function<bool()>> calls() {
        return {
            [&] { return stepMany(); },
            [&] { return stepMany(); },
            [&] { return draw(); },
            [&] { return draw(); },
            [&] { return setBodies(); },
            [&] { return change(); },
            [&] { return sg_destroy(any()) == 0; },
            [&] { return bundle.reload(version(static_cast<int>(next() % 4))) >= 0; },
            [&] {
                return sg_preset_edit(any(),
                                      oneOf({"{\"rings\": 5}", "{\"size\": 3}", "{\"layers\": []}", "[",
                                             "{\"color\": [1, 0, 9]}", "{\"ramp\": {\"$preset\": 3}}", nullptr})) == 0;
            },
            [&] { return sg_preset_json(any()) && sg_preset_name(any()); },
            [&] { return sg_bundle_index(bundle.handle) != nullptr; },
            [&] { return sg_place(any(), number(), number(), number()) == 0; },
            [&] { return keep(Bullets, sg_bullets_create()); },
            [&] { return keep(Fight, sg_fight_create(preset("duel.arena"), whole(4), share())); },
            [&] { return keep(Game, sg_game_create(preset("duel.arena"), whole(4), share())); },
            [&] { return keep(Pattern, sg_pattern_create(flying(), preset("ring.pattern"), number(), number())); },
            [&] {
                return keep(Beam, sg_beam_create(flying(), preset("stock:lance"), number(), number(), number(), share(),
                                                 number(), whole(3)));
            },
            [&] { return keep(Shield, sg_shield_create(preset("hull.shield"))); },
            [&] { return keep(Trail, sg_trail_create(preset("stock:sand"))); },
            [&] {
                return keep(Sprite, sg_sprite_create(preset(oneOf({"stock:ship", "stock:pixel"}))));
            },
            [&] { return keep(Lens, sg_lens_create(preset("stock:burning-glass"))); },
            [&] { return keep(Screen, sg_screen_create(next() % 2 == 0 ? 0 : any())); },
            [&] { return keep(Preview, sg_preview_create(any())); },
            [&] { return sg_preview_seek(of(Preview), whole(40)) == 0; },
            [&] { return sg_set_bounds(flying(), -number(), -number(), number(), number()) == 0; },
            [&] { return sg_set_edges(flying(), -number(), -number(), number(), number()) == 0; },
            [&] {
                return sg_set_lenses(flying(), std::array{of(Lens)}.data(), static_cast<std::int32_t>(next() % 2)) == 0;
            },
            [&] {
                return sg_fire(flying(), preset("orb.bullet"), number(), number(), number(), number(), number(),
                               number(), number(), number(), whole(3)) != 0;
            },
            [&] {
                return sg_set_off(flying(), preset("stock:explosion"), number(), number(), number(), share(), number(),
                                  whole(3)) == 0;
            },
            [&] {
                return sg_pattern_aim(of(Pattern), number(), number()) == 0 &&
                       sg_pattern_set_rank(of(Pattern), share()) == 0;
            },
            [&] { return sg_beam_is_on(of(Beam)) >= 0 && sg_beam_stop(of(Beam)) == 0; },
            [&] { return sg_bullet_list(any(), &bullets) >= 0 && sg_fault(any()); },
            [&] { return sg_bullet_get(flying(), whole(30), std::array<sg_bullet, 1>{}.data()) >= 0; },
            [&] { return sg_sweep(flying(), whole(4), number(), number(), number(), whole(4), &bullets) >= 0; },
            [&] { return sg_clear(flying()) == 0; },
            [&] { return sg_events(any(), &events) >= 0; },
            [&] { return sg_fight_set_player(of(Fight), number(), number(), number(), number()) == 0; },
            [&] { return sg_fight_shoot(of(Fight), number()) == 0 && sg_fight_set_rank(of(Fight), share()) == 0; },
            [&] { return sg_fight_damage(of(Fight), whole(3), number()) == 0; },
            [&] {
                return sg_foe_list(played(), &foes) >= 0 &&
                       sg_status_get(played(), std::array<sg_status, 1>{}.data()) == 0;
            },
            [&] {
                return sg_game_pad(of(Game), share(), share(), share(), share(), whole(256) & (whole(256) | 0x7f00)) ==
                       0;
            },
            [&] {
                return sg_game_key(of(Game), whole(91), whole(2)) >= 0 &&
                       sg_game_point(of(Game), number(), number()) == 0;
            },
            [&] {
                return sg_game_set_area(of(Game), -number(), -number(), number(), number()) == 0 &&
                       sg_game_set_look(of(Game), whole(16)) == 0;
            },
            [&] {
                const char* text = sg_game_recording(of(Game));
                return text && sg_game_replay(of(Game), text, std::strlen(text) - (next() < 32 ? 9 : 0)) == 0;
            },
            [&] { return sg_shield_hit(of(Shield), number(), number(), number(), whole(2)) == 0; },
            [&] {
                return sg_shield_set_health(of(Shield), share()) == 0 &&
                       sg_shield_contains(of(Shield), number(), 0) >= 0;
            },
            [&] { return sg_trail_move(of(Trail), number(), number(), share()) == 0; },
            [&] {
                return sg_trail_follow_path(of(Trail), number()) >= 0 &&
                       sg_trail_set_scroll(of(Trail), number(), 0) == 0;
            },
            [&] {
                return sg_sprite_set_text(of(Sprite), oneOf({"", "12\n弾", "\xff\xfe", nullptr}), whole(99)) == 0;
            },
            [&] { return sg_sprite_set_look(of(Sprite), whole(4), number(), share()) == 0; },
            [&] {
                return sg_sprite_play(of(Sprite), oneOf({"", "idle", nullptr})) == 0;
            },
            [&] {
                return sg_sprite_animate(of(Sprite), oneOf({"{}", "{\"type\": \"explode\"}", "{\"type\": \"morph\"}",
                                                            "{\"duration\": -1}", "3"})) == 0;
            },
            [&] {
                return sg_lens_set_glasses(
                           of(Lens),
                           std::array{sg_glass{number(), number(), number(), number(), number(), number()}}.data(),
                           1) == 0;
            },
            [&] { return sg_lens_trace(of(Lens), number(), number(), number(), number(), number(), &rays) >= 0; },
            [&] { return sg_lens_bend(of(Lens), flying(), whole(30)) >= 0; },
            [&] {
                return sg_screen_wobble(of(Screen), number(), number(), number()) == 0 &&
                       sg_screen_set_area(of(Screen), 0, 0, number(), number()) == 0;
            },
        };
    }

    std::string_view bytes;
    CBundle bundle{version(0)};
    std::vector<sg_handle> handles{0, UINT32_MAX, bundle.handle};
    std::array<sg_handle, Sorts> latest{};
    const sg_bullet* bullets = nullptr;
    const sg_event* events = nullptr;
    const sg_foe* foes = nullptr;
    const sg_ray* rays = nullptr;
    volatile char lastByte = 0; ///< Reading it lets a sanitizer check a texture's size.
};

} // namespace shotglass::test
