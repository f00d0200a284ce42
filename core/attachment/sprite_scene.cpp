#include "core/attachment/sprite_scene.h"

#include "core/bullet/burst_reach.h"
#include "core/draw/scene.h"
#include "core/trail/wake.h"

#include <numeric>

namespace shotglass {
namespace {

class SpriteScene : public Scene {
public:
    explicit SpriteScene(std::shared_ptr<const Sprite> shown) : sprite(std::move(shown)), period(ownTicks()) {
        for (const Socket& socket : sprite->sockets) {
            if (socket.carries.burst)
                makeRoomForBurst(socket);
            if (socket.carries.trail)
                makeRoomForTrail(socket);
        }
    }

    Box bounds() const override {
        SpriteDraw::Pose widest = sprite->pose(0);
        widest.motion = sprite->animation.type;
        if (widest.motion == Motion::Morph)
            widest.to = sprite->lattice(sprite->animation.to);
        // Whole pixels are added, so that the sprite's own stay on the grid.
        const Vec2 half = widest.halfExtent();
        return Box::around(Vec2(0), half + glm::ceil(glm::max(socketsReach - half, 0.0)));
    }
    int duration() const override { return loops() ? period : ownTicks(); }
    bool loops() const override { return sprite->animation.type == Motion::None && !sprite->stops(); }
    int opening() const override { return warmUp(); }
    int warmUp() const override {
        return loops() && ticksToFill > 0 ? (ticksToFill + period - 1) / period * period : 0;
    }
    Box posterBounds() const override { return Box::around(Vec2(0), sprite->pose(0).halfExtent()); }
    std::vector<Cue> cues(int lastTick) const override { return sprite->frameCues(lastTick); }
    int posterTick() const override { return sprite->animation.reverse ? duration() : warmUp(); }
    void draw(DrawList& list) const override {
        drawSockets(false, list);
        list.add(SpriteDraw{sprite->animatedPose(toSeconds(tick()))});
        drawSockets(true, list);
    }

private:
    /// A trail shows only if the ground passes under it.
    static constexpr double groundSpeed = 160;

    int ownTicks() const {
        double seconds = 0;
        if (sprite->animation.type != Motion::None)
            seconds = sprite->animation.duration;
        else if (sprite->play && sprite->image)
            seconds = sprite->playSeconds();
        return static_cast<int>(std::min<double>(std::ceil(seconds * ticksPerSecond - 1e-6), limits::ticks));
    }

    BurstPlay playOf(const Socket& socket) const {
        return {socket.carries.burst.get(), sprite->placingOf(socket), 1.0 * tick(), true};
    }

    /// Where no length within ten seconds holds both whole, the longer one counts.
    void repeatAlsoAfter(int ticks) {
        const std::int64_t both = std::lcm<std::int64_t>(std::max(period, 1), ticks);
        period = both <= 10 * ticksPerSecond ? static_cast<int>(both) : std::max(period, ticks);
    }

    void makeRoomForBurst(const Socket& socket) {
        socketsReach =
            glm::max(socketsReach, BurstReach::ofAll(playOf(socket)).half + socket.carries.burst->finish.pixel * 2);
        ticksToFill = std::max(ticksToFill, socket.carries.burst->ticksToFill());
        repeatAlsoAfter(socket.carries.burst->schedule(true).period);
    }

    void makeRoomForTrail(const Socket& socket) {
        const Trail& trail = *socket.carries.trail;
        const Burst::Placing placing = sprite->placingOf(socket);
        const double width = trail.isRibbon() ? trail.ribbon.width : trail.emitter.size;
        const Vec2 tail = placing.at - placing.heading * (speedUnder(trail) * trail.lifetime());
        socketsReach = glm::max(socketsReach, glm::max(glm::abs(placing.at), glm::abs(tail)) + width);
        period = period > 0 ? period : ticksPerSecond;
    }

    /// A long-lived trail is no longer than any other.
    static double speedUnder(const Trail& trail) { return groundSpeed / std::max(trail.lifetime(), 1.0); }

    void drawSockets(bool inFront, DrawList& list) const {
        std::vector<BurstPlay> plays;
        for (const Socket& socket : sprite->sockets) {
            if (socket.inFront == inFront && socket.carries.burst)
                plays.push_back(playOf(socket));
            if (socket.inFront != inFront || !socket.carries.trail)
                continue;
            const Trail& trail = *socket.carries.trail;
            const Burst::Placing placing = sprite->placingOf(socket);
            Wake wake(placing.at, 0, placing.heading * -speedUnder(trail));
            wake.moveTo(trail, placing.at, trail.lifetime() + 1 + toSeconds(tick()));
            wake.draw(socket.carries.trail, bounds(), list);
        }
        if (!plays.empty())
            drawBursts(plays, list);
    }

    std::shared_ptr<const Sprite> sprite;
    int period;
    int ticksToFill = 0;
    Vec2 socketsReach{0};
};

} // namespace

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Sprite> sprite) {
    return std::make_unique<SpriteScene>(std::move(sprite));
}

} // namespace shotglass
