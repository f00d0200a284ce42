#include "core/attachment/carrier_scenes.h"
#include "core/attachment/showcase.h"
#include "core/bullet/bullet_draw.h"
#include "core/draw/scene.h"

namespace shotglass {
namespace {

class BulletScene : public Scene {
public:
    explicit BulletScene(std::shared_ptr<const Bullet> shown) : bullet(std::move(shown)) {
        const Vec2 ahead = direction(bullet->facing);
        if (bullet->trail)
            trail.add(bullet->trail,
                      {.at = bullet->pivot - ahead * bullet->trailOffset,
                       .heading = ahead,
                       .hue = bullet->burstPlacing().hue},
                      BulletLife::usualSpeed);
        loop = trail.loopWith(bullet->loopTicks());
    }

    Box bounds() const override {
        // Its pivot lies on a corner of the finish's squares, which may be up to half of one away.
        const Finishing finishing = bullet->finish.drawn();
        const Vec2 own = bullet->uprightBounds().high + (bullet->pivot == Vec2(0) ? 0 : finishing.pixel / 2);
        return finishing.around(Box::around(Vec2(0), trail.around(own)));
    }
    int duration() const override { return loop > 0 ? loop : settledTick(); }
    int opening() const override { return loop > 0 ? settledTick() : 0; }
    bool loops() const override { return loop > 0; }
    int warmUp() const override { return loop > 0 ? (settledTick() + loop - 1) / loop * loop : 0; }
    int posterTick() const override { return std::max(bullet->posterTick(), trail.ticksToFill); }
    Box posterBounds() const override { return Box::around(Vec2(0), bullet->drawnSize() / 2.0); }
    std::vector<Cue> cues(int lastTick) const override { return bullet->frameCues(lastTick); }
    void draw(DrawList& list) const override {
        trail.draw(tick(), list);
        BulletDraw batch;
        batch.addUpright(*bullet, Vec2(0), {.age = static_cast<float>(toSeconds(tick()))});
        list.add(std::move(batch));
    }

private:
    /// When all that happens only once is over.
    int settledTick() const {
        const double frames = bullet->stops() ? std::ceil(bullet->playSeconds() * ticksPerSecond - 1e-6) : 0;
        return std::max(posterTick(), static_cast<int>(std::min<double>(frames, limits::ticks)));
    }

    std::shared_ptr<const Bullet> bullet;
    Showcase trail;
    int loop;
};

} // namespace

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Bullet> bullet) {
    return std::make_unique<BulletScene>(std::move(bullet));
}

} // namespace shotglass
