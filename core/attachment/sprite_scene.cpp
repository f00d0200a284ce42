#include "core/attachment/carrier_scenes.h"
#include "core/attachment/showcase.h"
#include "core/draw/scene.h"

namespace shotglass {
namespace {

class SpriteScene : public Scene {
public:
    explicit SpriteScene(std::shared_ptr<const Sprite> shown) : sprite(std::move(shown)) {
        // A trail shows only if the ground passes under it.
        constexpr double groundSpeed = 160;
        for (const Socket& socket : sprite->sockets)
            (socket.inFront ? inFront : behind)
                .add(socket.carries, sprite->placingOf(socket), socket.carries.trail ? groundSpeed : 0);
    }

    Box bounds() const override {
        SpriteDraw::Pose widest = sprite->pose(0);
        widest.motion = sprite->animation.type;
        if (widest.motion == Motion::Morph)
            widest.to = sprite->lattice(sprite->animation.to);
        return Box::around(Vec2(0), inFront.around(behind.around(widest.halfExtent())));
    }
    int duration() const override { return loops() ? inFront.loopWith(behind.loopWith(ownTicks())) : ownTicks(); }
    bool loops() const override { return sprite->animation.type == Motion::None && !sprite->stops(); }
    int opening() const override { return warmUp(); }
    int warmUp() const override {
        const int toFill = std::max(behind.ticksToFill, inFront.ticksToFill);
        return loops() && toFill > 0 ? (toFill + duration() - 1) / duration() * duration() : 0;
    }
    Box posterBounds() const override { return Box::around(Vec2(0), sprite->pose(0).halfExtent()); }
    std::vector<Cue> cues(int lastTick) const override { return sprite->frameCues(lastTick); }
    int posterTick() const override { return sprite->animation.reverse ? duration() : warmUp(); }
    void draw(DrawList& list) const override {
        behind.draw(tick(), list);
        list.add(SpriteDraw{sprite->animatedPose(toSeconds(tick()))});
        inFront.draw(tick(), list);
    }

private:
    int ownTicks() const {
        double seconds = 0;
        if (sprite->animation.type != Motion::None)
            seconds = sprite->animation.duration;
        else if (sprite->play && sprite->image)
            seconds = sprite->playSeconds();
        return static_cast<int>(std::min<double>(std::ceil(seconds * ticksPerSecond - 1e-6), limits::ticks));
    }

    std::shared_ptr<const Sprite> sprite;
    Showcase behind;
    Showcase inFront;
};

} // namespace

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Sprite> sprite) {
    return std::make_unique<SpriteScene>(std::move(sprite));
}

} // namespace shotglass
