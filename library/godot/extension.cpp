// The class ShotglassCore for Godot, with a method for each call of the C interface that the add-on makes.
// An array goes in as bytes, which also give the count after it. A struct or a list comes out as bytes, in place of the
// result, and a failure as null.
#include "core/c/exported.h"
#include "library/godot/godot_api.h"

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace shotglass::godot {
namespace {

Api api;
Opaque className;

/// Takes one call's arguments from Godot's variants, and gives its result.
class Exchange {
public:
    Exchange(Opaque* given, std::int64_t count, Opaque answer) : next(given), end(given + count), result(answer) {}

    template <class T>
    T take() {
        using Item = std::remove_pointer_t<T>;
        if constexpr (std::is_arithmetic_v<T>) {
            const double number = length ? *std::exchange(length, std::nullopt) : takeNumber();
            // An integer wraps, and one from NaN is 0.
            return std::is_integral_v<T> ? T(std::int64_t(std::abs(number) < 1e18 ? number : 0)) : T(number);
        } else if constexpr (std::is_same_v<T, const char*>) {
            return takeText();
        } else if constexpr (std::is_const_v<Item>) {
            return static_cast<T>(takeArray(sizeof(std::conditional_t<std::is_void_v<Item>, char, Item>)));
        } else if constexpr (std::is_pointer_v<Item>) {
            listItemSize = sizeof(std::remove_pointer_t<Item>);
            return reinterpret_cast<T>(&filled);
        } else {
            static_assert(sizeof(Item) <= sizeof filled);
            structSize = sizeof(Item);
            return reinterpret_cast<T>(&filled);
        }
    }
    bool isSound() const { return fits && next == end; }

    void give(const char* text) {
        if (text)
            api.newString(made(String), text);
    }
    void give(sg_handle handle) {
        if (handle != 0)
            *static_cast<std::int64_t*>(made(Int)) = handle;
    }
    void give(std::int32_t number) {
        const void* list = nullptr;
        std::memcpy(static_cast<void*>(&list), &filled, sizeof list);
        if (number >= 0 && listItemSize + structSize > 0)
            giveBytes(structSize > 0 ? &filled : list, structSize + number * listItemSize);
        else if (number >= 0)
            *static_cast<std::int64_t*>(made(Int)) = number;
    }

private:
    /// The next argument's value if it has a type, or else null.
    Opaque takeIf(Type type) { return next < end && api.typeOf(*next) == type ? api.valueOf[type](*next++) : nullptr; }
    double takeNumber() {
        if (const auto* real = static_cast<const double*>(takeIf(Float)))
            return *real;
        const auto* whole = static_cast<const std::int64_t*>(takeIf(Int));
        fits = fits && whole;
        return whole ? static_cast<double>(*whole) : 0;
    }
    const char* takeText() {
        Opaque given = takeIf(String);
        std::string& text = texts[textsUsed++];
        fits = fits && given;
        text.resize(given ? api.toUtf8(given, nullptr, 0) : 0);
        if (given)
            api.toUtf8(given, text.data(), std::ssize(text));
        return text.c_str();
    }
    const void* takeArray(std::int64_t itemSize) {
        Opaque given = takeIf(Bytes);
        std::int64_t size = 0;
        if (given)
            api.sizeOfBytes(given, nullptr, &size, 0);
        fits = fits && given && size % itemSize == 0;
        length = size / itemSize;
        return size > 0 ? api.readBytes(given, 0) : nullptr;
    }
    Opaque made(Type type) {
        CallError error{};
        api.construct(type, result, nullptr, 0, &error);
        return api.valueOf[type](result);
    }
    void giveBytes(const void* bytes, std::int64_t size) {
        Opaque array = made(Bytes);
        Opaque argument = &size;
        std::int64_t failure = 0;
        api.resizeBytes(array, &argument, &failure, 1);
        if (size > 0 && failure == 0)
            std::memcpy(api.writeBytes(array, 0), bytes, size);
    }

    Opaque* next;
    Opaque* end;
    Opaque result;
    bool fits = true;
    std::optional<std::int64_t> length; ///< Of the array that was just taken.
    std::array<std::string, 2> texts;
    int textsUsed = 0;
    sg_event filled{}; ///< Room for the largest struct, or for a list's address.
    std::int64_t structSize = 0, listItemSize = 0;
};

template <class Result, class... Parameters>
void relay(void* function, void* /*instance*/, Opaque* given, std::int64_t count, Opaque result, CallError* error) {
    Exchange exchange(given, count, result);
    const std::tuple<Parameters...> arguments{exchange.take<Parameters>()...};
    if (exchange.isSound())
        exchange.give(std::apply(reinterpret_cast<Result (*)(Parameters...)>(function), arguments));
    else
        error->error = CallError::invalidMethod;
}

template <class Result, class... Parameters>
MethodInfo methodOf(const char* name, Result (*function)(Parameters...)) {
    return {.name = name, .userdata = reinterpret_cast<void*>(function), .call = relay<Result, Parameters...>};
}

thread_local std::vector<sg_texture> lastTextures;

/// The count of the textures, the textures, and the commands, in one piece.
std::int32_t drawing(sg_handle effect, const sg_view* view, std::int32_t /*views*/, const char** bytes) {
    thread_local std::string joined;
    sg_drawing drawn{};
    if (sg_draw(effect, view, &drawn) < 0)
        return -1;
    lastTextures.assign(drawn.textures, drawn.textures + drawn.texture_count);
    joined.assign(reinterpret_cast<const char*>(&drawn.texture_count), sizeof drawn.texture_count)
        .append(reinterpret_cast<const char*>(drawn.textures), drawn.texture_count * sizeof(sg_texture))
        .append(reinterpret_cast<const char*>(drawn.commands), drawn.command_count * sizeof(sg_command));
    *bytes = joined.data();
    return static_cast<std::int32_t>(joined.size());
}

/// Of a texture of the last drawing.
std::int32_t pixels(std::int32_t slot, const char** bytes) {
    const auto texture = std::ranges::find(lastTextures, slot, &sg_texture::slot);
    *bytes = static_cast<const char*>(sg_texture_pixels(slot));
    if (!*bytes || texture == lastTextures.end())
        return -1;
    return texture->width * texture->height * (texture->format == SG_NUMBERS ? 16 : 4);
}

std::int32_t replay(sg_handle game, const void* text, std::uint32_t size) {
    return sg_game_replay(game, text ? static_cast<const char*>(text) : "", size);
}

void registerClass(void* library, std::int32_t level) {
    if (level != Initialization::sceneLevel)
        return;
    static Opaque baseName;
    api.newName(&className, "ShotglassCore", false);
    api.newName(&baseName, "RefCounted", false);
    const ClassInfo info{.create = [](void* /*userdata*/, bool /*notifies*/) {
        Opaque object = api.newObject(&baseName);
        api.setInstance(object, &className, &api);
        return object;
    }};
    api.registerClass(library, &className, &baseName, &info);
    // clang-format off
#define SG(name) methodOf(#name, sg_##name)
    for (MethodInfo method : {
             methodOf("draw", drawing), methodOf("texture_pixels", pixels), methodOf("game_replay", replay),
             SG(interface), SG(error), SG(destroy), SG(bundle_open), SG(bundle_reload), SG(bundle_index), SG(bundle_file),
             SG(preset_find), SG(preset_name), SG(preset_json), SG(step), SG(place), SG(events), SG(shader_source),
             SG(preview_create), SG(preview_seek), SG(preview_get), SG(bullets_create), SG(set_bounds), SG(set_edges),
             SG(set_bodies), SG(set_lenses), SG(fire), SG(set_off), SG(pattern_create), SG(pattern_aim),
             SG(pattern_set_rank), SG(beam_create), SG(beam_stop), SG(beam_is_on), SG(bullet_count), SG(bullet_list),
             SG(bullet_get), SG(bullet_set), SG(fault), SG(burst_count), SG(stop_bursts), SG(sprite_travel), SG(sweep), SG(clear), SG(fight_create),
             SG(fight_set_rank), SG(fight_set_player), SG(fight_shoot), SG(fight_damage), SG(game_create),
             SG(game_recording), SG(game_hash), SG(game_set_area), SG(game_key), SG(game_point), SG(game_pad),
             SG(game_set_look), SG(status_get), SG(foe_list), SG(shield_create), SG(shield_hit), SG(shield_set_health),
             SG(trail_create), SG(trail_move), SG(trail_follow_path), SG(trail_set_scroll), SG(sprite_create),
             SG(sprite_set_text), SG(sprite_set_look), SG(sprite_play), SG(sprite_animate), SG(sprite_is_animating),
             SG(lens_create), SG(lens_set_glasses), SG(screen_create), SG(screen_set_area), SG(trail_get_place)}) {
        // clang-format on
        Opaque name = nullptr;
        api.newName(&name, static_cast<const char*>(std::exchange(method.name, &name)), false);
        api.registerMethod(library, &className, &method);
        api.dropName(&name);
    }
}

void unregisterClass(void* library, std::int32_t level) {
    if (level == Initialization::sceneLevel)
        api.unregisterClass(library, &className);
}

} // namespace

extern "C" SG_API bool sg_godot_start(Api::Find find, void* library, Initialization* initialization) {
    *initialization = {Initialization::sceneLevel, library, registerClass, unregisterClass};
    return api.load(find);
}

} // namespace shotglass::godot
