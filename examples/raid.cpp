// A whole shmup around a stock fight. The arrows fly, Space fires, Shift slows, X bombs, and R starts again.
#include "window.h"

#include <shotglass/effects.h>
#include <shotglass/fight.h>

class Raid {
public:
    static constexpr int width = 480;
    static constexpr int height = 640;
    static constexpr sg::Point centre{0, 0};

    void step(const Keys& keys) {
        if (keys.held(GLFW_KEY_R))
            *this = Raid();
        presets.refresh();
        ++tick;
        if (lives > 0)
            steer(keys);
        for (const sg::Hit& hit : fight.step(at))
            if (hit.id == sg::Fight::playerId && tick >= safeUntil && lives > 0)
                loseLife(hit);
        grazes += fight.bullets().graze(at, 20).size();
        ship.step();
        shield.step();
        const std::string state = lives == 0 ? "GAME OVER" : (fight.won() ? "YOU WIN" : fight.phaseName());
        status.setText(std::to_string(fight.score() + 10 * grazes) + "  LIVES " + std::to_string(lives) + "  BOMBS " +
                       std::to_string(bombs) + "\n" + state);
    }

    void draw(sg::Frame& frame, double share) const {
        fight.drawGround(frame);
        ship.draw(frame, at, tick < safeUntil ? 0.5 : 0);
        shield.draw(frame, at);
        fight.draw(frame, share);
        status.draw(frame, {0, 28 - height / 2.0});
    }

private:
    void steer(const Keys& keys) {
        const double pace = keys.held(GLFW_KEY_LEFT_SHIFT) ? 2 : 4;
        at = {std::clamp(at.x + pace * keys.arrows().x, -230.0, 230.0),
              std::clamp(at.y + pace * keys.arrows().y, -310.0, 310.0)};
        for (const double aside : {-6, 6})
            if (keys.held(GLFW_KEY_SPACE) && tick % 6 == 0)
                fight.bullets().fire(shot, {{at.x + aside, at.y}, -90, 760});
        if (keys.held(GLFW_KEY_X) && bombs > 0 && tick >= safeUntil) {
            --bombs;
            safeUntil = tick + 90;
            fight.bullets().cancelWithin(at, width + height);
        }
    }

    void loseLife(const sg::Hit& hit) {
        safeUntil = tick + 90;
        shield.hit({-hit.heading.x * shield.radius(), -hit.heading.y * shield.radius()});
        shield.setHealth(--lives / 6.0);
        if (lives == 0)
            ship.animate(sg::Animation::Explode, 0.6);
    }

    sg::Library presets; // Give it your project's folder, and name your own files below.
    sg::Fight fight{presets, "stock:raid"};
    sg::Sprite ship{presets, "stock:falcon"};
    sg::Sprite status{presets, "stock:pixel"};
    sg::Shield shield{presets, "stock:veil"};
    sg::Bullet shot{presets, "stock:comet"};
    sg::Point at = fight.playerStart();
    int tick = 0;
    int safeUntil = 0;
    int lives = 6;
    int bombs = 3;
    std::size_t grazes = 0;
};

int main(int argc, char** argv) {
    return run<Raid>("Raid", argc, argv);
}
