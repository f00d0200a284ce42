#include "core/commands/sheet.h"

namespace shotglass {

Easel::Easel(Painter& owner, Drawing& painted)
    : painter(owner), drawing(painted), numbers(painted.numbers, owner.store) {
    drawing.commands.clear();
}

int Easel::hold(const TexturePtr& texture) {
    if (!texture)
        return 0;
    if (std::ranges::find(held, texture) == held.end())
        held.push_back(texture);
    return texture->slot;
}

int Easel::target(Int2 size, const TextureStore::Key& shown) {
    if (targetsUsed == drawing.targets.size())
        drawing.targets.push_back({painter.store.fresh(Texture::Format::Target)});
    Drawing::Target& kept = drawing.targets[targetsUsed++];
    if (!shown.source || kept.source != shown.source || kept.recipe != shown.recipe || kept.texture->size != size)
        kept.texture->touch();
    kept.texture->size = size;
    kept.texture->isCoarse = false;
    kept.source = shown.source;
    kept.recipe = shown.recipe;
    return hold(kept.texture);
}

int Easel::coarseTarget(Int2 size) {
    const int slot = target(size);
    drawing.targets[targetsUsed - 1].texture->isCoarse = true;
    return slot;
}

void Easel::finish() {
    hold(numbers.finished());
    drawing.textures = std::move(held);
}

DrawCommand& Sheet::add(int shader, std::initializer_list<glm::vec4> own, std::initializer_list<TexturePtr> images) {
    constexpr std::size_t firstOwn = 7;
    constexpr double everywhere = 1e30;
    DrawCommand& command = commands.emplace_back(DrawCommand{.shader = shader, .target = target, .camera = camera});
    std::ranges::copy(own, command.given.begin() + firstOwn);
    std::ranges::transform(images, command.images.begin(), [&](const TexturePtr& image) { return easel.hold(image); });

    const Box whole{Vec2(0), Vec2(size)};
    if (clip)
        command.clip = Box{glm::round(clip->low), glm::round(clip->high)};
    if (placement.clips)
        command.clip = command.clip.value_or(whole).within(whole);

    // From (x, y, lift) to screen pixels and nearness.
    const glm::dmat3 axes = camera.axes();
    const glm::dvec3 scale(camera.zoom, camera.zoom, 1);
    const glm::dvec3 origin(camera.origin, 0);
    for (int row = 0; row < 3; ++row)
        command.given[row] = {glm::dvec3(axes[row].x, axes[row].z, axes[row].y) * scale[row], origin[row]};
    const Vec2 tilt = direction(camera.pitch);
    command.given[3] = {camera.zoom, camera.isFlat() ? 0 : tilt.y / tilt.x / camera.zoom, tilt.y, 0};
    command.given[4] = cornersOf(command.clip.value_or(Box::around(Vec2(0), Vec2(everywhere))));
    command.given[5] = {placement.scale, placement.offset, 0};
    if (walls && !camera.isFlat() && command.images[3] == 0) {
        command.shader = behindWalls(shader);
        command.images[3] = walls->slot;
        command.given[6] = {walls->corner, 1 / walls->pixelsInTexel, 0};
    }
    return command;
}

void Sheet::takeRecords(std::size_t first, std::size_t texelsEach) {
    DrawCommand& command = commands.back();
    command.numbers = easel.numbers.slot();
    command.given[3].w = static_cast<float>(first);
    command.count = static_cast<int>((easel.numbers.size() - first) / texelsEach);
}

void Sheet::takeBoxes(const std::vector<Box>& boxes) {
    const std::size_t first = easel.numbers.size();
    const std::span<glm::vec4> room = easel.numbers.extend(boxes.size());
    std::transform(boxes.begin(), boxes.begin() + std::ssize(room), room.begin(), cornersOf);
    takeRecords(first, 1);
}

void Sheet::clearTo(Color color) {
    camera = {};
    clip.reset();
    isCleared = true;
    add(shaderNumber(Shader::Fill), {cornersOf({Vec2(0), Vec2(size)}), color.unit()}).clearsTo = color;
}

int Sheet::setAside() {
    const int aside = easel.target(size);
    for (DrawCommand& command : commands) {
        command.target = aside;
        command.given[5] = {1, 0, 0, 0};
    }
    finish();
    commands.clear();
    return aside;
}

bool Sheet::finish() {
    const std::size_t before = easel.drawing.commands.size();
    std::ranges::copy_if(commands, std::back_inserter(easel.drawing.commands),
                         [](const DrawCommand& command) { return command.count > 0; });
    return easel.drawing.commands.size() > before;
}

} // namespace shotglass
