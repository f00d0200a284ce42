#include "core/trail/trail_scene.h"

namespace shotglass {
namespace {

int withinAnHour(double seconds) {
    return std::max(1, toTicks(std::min(seconds, toSeconds(limits::ticks))));
}

} // namespace

int TrailScene::duration() const {
    const double lap = Wake::lapSeconds(trail->path);
    return withinAnHour(loops() && lap > 0 ? lap : lap + trail->lifetime());
}

int TrailScene::warmUp() const {
    return loops() ? (toTicks(trail->lifetime()) / duration() + 1) * duration() : withinAnHour(trail->lifetime());
}

int TrailScene::posterTick() const {
    return withinAnHour(std::max(Wake::lapSeconds(trail->path) * 0.8, 1.0));
}

Box TrailScene::posterBounds() const {
    if (!trail->isRibbon())
        return bounds();
    const Wake shown = Wake::alongPath(*trail, toSeconds(posterTick()));
    RibbonDraw ribbon{trail};
    shown.addRibbon(ribbon);
    Box covered{shown.at, shown.at};
    for (const glm::vec4 node : ribbon.nodes)
        covered = node == RibbonDraw::gap ? covered : covered.including(Vec2(node));
    return Box::around(covered.centre(), Vec2(std::max(covered.size().x, covered.size().y) / 2 + trail->ribbon.width));
}

void TrailScene::draw(DrawList& list) const {
    const double seconds = toSeconds(tick());
    if (trail->ground.a > 0) {
        const Color ground =
            trail->finish.palette ? trail->finish.palette->table()->snap(trail->ground) : trail->ground;
        list.add(ImageDraw{std::make_shared<const Image>(Int2(1), ground), bounds()});
    }
    if (trail->clouds.cover > 0)
        drawTrail({trail, bounds(), glm::round(trail->clouds.wind * seconds)}, list);
    const auto addSprite = [&] {
        if (trail->sprite)
            list.add(SpriteDraw{trail->sprite->pose(seconds), glm::round(wake.at)});
    };
    if (trail->overSprite)
        addSprite();
    wake.draw(trail, bounds(), list);
    if (!trail->overSprite)
        addSprite();
}

Value::Object TrailScene::state() const {
    Value::Array particles;
    for (const Wake::Particle& particle : wake.particles(*trail))
        particles.push_back(Value::object({{"position", particle.position}, {"age", particle.age}}));
    return {{"particles", std::move(particles)}};
}

Image TrailScene::bufferImage() const {
    const Raster<std::uint8_t> buffer = wake.buffer(*trail, Vec2(0), trail->bufferSize());
    Image image(buffer.size());
    std::transform(buffer.pixels.begin(), buffer.pixels.end(), image.pixels.begin(), [](std::uint8_t value) {
        return Color{value, value, value, 255};
    });
    return image;
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Trail> trail) {
    return std::make_unique<TrailScene>(std::move(trail));
}

} // namespace shotglass
