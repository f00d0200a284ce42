// A ship against a turret, with every effect. The arrows move, and holding P snaps to a palette.
#include "window.h"

#include <shotglass/bullets.h>
#include <shotglass/effects.h>

#include <cmath>

class Duel {
public:
    static constexpr int width = 800;
    static constexpr int height = 600;
    static constexpr sg::Point centre{width / 2.0, height / 2.0};

    void step(const Keys& keys) {
        const sg::Point steering = keys.arrows();
        retro = keys.held(GLFW_KEY_P);
        const double sway = 1.5 * std::cos(++tick / 40.0);
        shipAt = {std::clamp<double>(shipAt.x + 4 * steering.x + sway, 0, width),
                  std::clamp<double>(shipAt.y + 4 * steering.y, 0, height)};
        trail.move(shipAt);
        shield.step();
        turret.step();
        pattern.step(bullets, turretAt, shipAt);
        if (tick % 10 == 0)
            bullets.fire(bolt, {shipAt, -90, 400});

        const sg::Body shipBody{shipId, sg::Side::Player, shipAt, shield.radius()};
        const sg::Body turretBody{turretId, sg::Side::Enemy, turretAt, 24};
        for (const sg::Hit& hit : bullets.step({{shipBody, turretBody}, {}, {&lens}})) {
            if (hit.id == shipId) {
                shield.hit({hit.at.x - shipAt.x, hit.at.y - shipAt.y}, hit.damage);
                hurtAt = tick;
            } else {
                score += static_cast<int>(10 * hit.damage);
                if (!turret.animating())
                    turret.morphTo(static_cast<sg::Tiling>(++morphs % 3), 0.5);
            }
        }
        label.setText("SCORE " + std::to_string(score));
    }

    void draw(sg::Frame& frame, double share) const {
        trail.draw(frame);
        lens.draw(frame);
        ship.draw(frame, shipAt);
        shield.draw(frame, shipAt);
        bullets.drawBetweenTicks(frame, share);
        turret.draw(frame, turretAt);
        label.draw(frame, {16 + label.size().x / 2, 24});
        frame.wobble(std::max(0.0, 3 - (tick - hurtAt) * 0.3), tick * 0.15);
        if (retro)
            frame.snapTo(palette);
    }

private:
    static constexpr int shipId = 0;
    static constexpr int turretId = 1;
    static constexpr sg::Point turretAt{400, 110};
    sg::Point shipAt{400, 450};
    int tick = 0;
    bool retro = false;
    int hurtAt = -100;
    int score = 0;
    int morphs = 0;

    sg::Library presets; // Give it your project's folder, and name your own files below.
    sg::Sprite ship{presets, "stock:ship"};
    sg::Sprite turret{presets, "stock:turret"};
    sg::Sprite label{presets, "stock:pixel"};
    sg::Shield shield{presets, "stock:hull"};
    sg::Trail trail{presets, "stock:ion", shipAt};
    sg::Bullet bolt{presets, "stock:bolt"};
    sg::Pattern pattern{presets, "stock:bloom"};
    sg::Lens lens{presets, "stock:burning-glass", {400, 280}, -90};
    sg::Palette palette{presets, "stock:dusk"};
    sg::Bullets bullets{{-50, -50, width + 100, height + 100}};
};

int main(int argc, char** argv) {
    return run<Duel>("Duel", argc, argv);
}
