#include "core/c/effect.h"

#include "core/commands/shaders.h"

#include <cstring>

namespace shotglass::c {

namespace {

sg_texture exportedTexture(const Texture& texture) {
    static_assert(SG_NUMBERS_IN_ROW == Texture::numbersInRow && SG_TARGET == static_cast<int>(Texture::Format::Target));
    return {.slot = texture.slot,
            .revision = texture.revision,
            .format = static_cast<std::int32_t>(texture.format),
            .width = texture.size.x,
            .height = texture.size.y,
            .rows_used = texture.rowsUsed};
}

sg_command exportedCommand(const DrawCommand& command) {
    static_assert(SG_PICTURE == DrawCommand::picture && sizeof(sg_command::given) == sizeof command.given);
    sg_command exported{.shader = command.shader,
                        .blend = command.onlyAdds ? SG_ADD : SG_OVER,
                        .count = command.count,
                        .target = command.target,
                        .numbers = command.numbers};
    std::memcpy(exported.given, command.given.data(), sizeof exported.given);
    std::ranges::copy(command.images, exported.images);
    return exported;
}

} // namespace

void Effect::paint(View& view, Drawing& drawing) {
    const DrawList list = drawn(view);
    shared().painter.paint(list, view.placement, drawing);
}

extern "C" {

SG_API int32_t sg_step(sg_handle effect) {
    return numberFrom(__func__, [&] {
        Effect& stepped = the<Effect>(effect);
        stepped.events.erase(stepped.events.begin(),
                             stepped.events.begin() + std::exchange(stepped.eventsOfLastStep, 0));
        stepped.step();
        return stepped.eventsOfLastStep = stepped.events.size();
    });
}

SG_API int32_t sg_place(sg_handle effect, double x, double y, double angle) {
    return numberFrom(__func__, [&] { the<Effect>(effect).place(checked("place", {x, y}), checked("angle", angle)); });
}

SG_API int32_t sg_events(sg_handle effect, const sg_event** list) {
    return listFrom(__func__, list, [&](std::vector<sg_event>& taken) {
        Effect& source = the<Effect>(effect);
        source.catchUp();
        taken.swap(source.events);
        source.eventsOfLastStep = 0;
    });
}

SG_API int32_t sg_draw(sg_handle effect, const sg_view* view, sg_drawing* drawing) {
    thread_local std::vector<sg_texture> textures;
    thread_local std::vector<sg_command> commands;
    return numberFrom(__func__, [&] {
        *present("drawing", drawing) = {};
        View seen(*present("view", view));
        Effect& drawn = the<Effect>(effect);
        if (seen.showsNothing())
            return;
        Drawing& painted = drawn.drawings[seen.part];
        shared().painter.store.largestSide = seen.largestTexture;
        drawn.paint(seen, painted);
        textures.clear();
        commands.clear();
        for (const TexturePtr& texture : painted.textures)
            textures.push_back(exportedTexture(*texture));
        std::ranges::transform(painted.commands, std::back_inserter(commands), exportedCommand);
        *drawing = {static_cast<std::int32_t>(textures.size()), static_cast<std::int32_t>(commands.size()),
                    textures.data(), commands.data()};
    });
}

SG_API const void* sg_texture_pixels(int32_t slot) {
    return guarded<const void*>(__func__, nullptr, [&] {
        const Texture* texture = shared().painter.store.inSlot(slot);
        if (!texture || texture->format == Texture::Format::Target)
            throw std::invalid_argument("the slot " + std::to_string(slot) + " has no pixels");
        return texture->bytes();
    });
}

SG_API const char* sg_shader_source(int32_t shader, int32_t form) {
    return textFrom(__func__, [&] {
        constexpr std::array sources{vertexShaderOf, fragmentShaderOf, shaderBody};
        return sources[static_cast<std::size_t>(checked("form", form, SG_GLSL_VERTEX, SG_GLSL_BODY))](shader);
    });
}
}

} // namespace shotglass::c
