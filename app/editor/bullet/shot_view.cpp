#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/bullet/flight_scene.h"
#include "app/editor/burst/wave_grid.h"
#include "app/editor/common/theme.h"
#include "core/flight/burst_field.h"

namespace shotglass {
namespace {

/// Two shots from the left: the upper one hits a wall, and the lower one runs out.
class ShotScene : public Scene {
public:
    explicit ShotScene(const std::shared_ptr<const Bullet>& bullet)
        : room(*bullet), hitTick(bullet->trail ? 70 : 50), endTick(hitTick * 3 / 2) {
        obstacles = {.bounds = ShotScene::bounds(), .styles = {{bullet}}, .walls = {wall()}};
        stepTo(0);
    }

    Box bounds() const override {
        return {Vec2(-2.5, -3.6) * room.unit, Vec2(wall().low.x, 0) + Vec2(2.5, 3.6) * room.unit};
    }
    int duration() const override {
        constexpr int restTicks = 12;
        const BulletBursts& own = obstacles.styles.front().bullet->bursts;
        const auto ticksOf = [](const Ref<Burst>& burst) { return burst ? burst->ticks() : 0; };
        return std::max({ticksOf(own.muzzle), hitTick + ticksOf(own.impact),
                         endTick + std::max(ticksOf(own.cancel), room.lifeTicks)}) +
               restTicks;
    }
    int posterTick() const override { return room.lifeTicks > 0 ? hitTick - 8 : 4; }
    std::vector<Cue> cues(int /*lastTick*/) const override {
        return {{0, "Fired"}, {hitTick, "Hit"}, {endTick, "Runs out"}};
    }
    void draw(DrawList& list) const override {
        list.add(ImageDraw{wallColor, wall()});
        bursts.trails.draw(tick(), list);
        list.add(bullets.draw(obstacles.styles, tick()));
        bursts.draw(tick(), list);
    }

private:
    Box wall() const {
        const Vec2 face(room.speed * toSeconds(hitTick), 0);
        return {face + Vec2(0, -3) * room.unit, face + Vec2(0.2, -0.4) * room.unit};
    }

    int jumpTowards(int target) override {
        if (target >= tick())
            return tick();
        bullets = {};
        bursts = {};
        stepTo(0);
        return 0;
    }
    void stepTo(int next) override {
        const std::vector<Impact> impacts = stepBullets(bullets, obstacles, next);
        if (next == 0) {
            bullets.add({.position = {0, -1.7 * room.unit}, .speed = room.speed * 1.001});
            bullets.add(
                {.position = {0, 1.7 * room.unit}, .speed = wall().low.x / toSeconds(endTick), .expires = endTick});
        }
        bursts.follow(bullets, obstacles.styles, impacts, next);
    }

    TrailRoom room;
    int hitTick;
    int endTick;
    ImagePtr wallColor = std::make_shared<const Image>(Int2(1), Color::hex(0x4a5068));
    Obstacles obstacles;
    BulletField bullets;
    BurstField bursts;
};

class ShotView : public SceneView {
public:
    explicit ShotView(Subject& shown)
        : SceneView(
              shown, "Shot",
              "The upper shot hits, and the lower one runs out. Choose their bursts and their trail under Animation.") {
    }

    void refresh(bool /*isAnotherPreset*/) override { scene = std::make_unique<ShotScene>(subject.as<Bullet>()); }
    std::vector<Pane> panes() const override { return {{.content = scene->bounds(), .margin = 0}}; }
    Timing timing() const override {
        return {.length = scene->duration(), .poster = scene->posterTick(), .isExported = false};
    }
    void draw(int /*pane*/, DrawList& list) override {
        const BulletBursts& own = subject.as<Bullet>()->bursts;
        if (hasShockWave(*own.muzzle) || hasShockWave(*own.impact) || hasShockWave(*own.cancel))
            drawWaveGrid(list);
        scene->draw(list);
    }
    void annotate(int /*pane*/, Overlay& overlay) override {
        if (!subject.as<Bullet>()->bursts.any() && !subject.as<Bullet>()->trail)
            overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 14},
                            "Choose a muzzle flash, an impact and a trail under Animation", theme::dim);
    }
};

} // namespace

View* shotView(Subject& subject) {
    return new ShotView(subject);
}

} // namespace shotglass
