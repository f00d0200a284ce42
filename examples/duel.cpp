// A ship against a turret. The arrows move, holding P snaps to a palette, and Esc quits.
// `duel FILE.ppm` saves the picture after four seconds of play instead.
#include <shotglass/bullets.h>
#include <shotglass/effects.h>
#include <shotglass/renderer.h>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>

namespace sg = shotglass::live;

constexpr int width = 800;
constexpr int height = 600;

class Duel {
public:
    void step(sg::Point steering) {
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

    void draw(sg::Frame& frame, bool retro) const {
        trail.draw(frame);
        lens.draw(frame);
        ship.draw(frame, shipAt);
        shield.draw(frame, shipAt);
        bullets.draw(frame);
        turret.draw(frame, turretAt);
        label.draw(frame, {16 + label.size().x / 2, 24});
        frame.wobble(std::max(0.0, 3 - (tick - hurtAt) * 0.3), tick * 0.15);
        if (retro)
            frame.snapTo(palette);
    }

    int tick = 0;

private:
    static constexpr int shipId = 0;
    static constexpr int turretId = 1;
    static constexpr sg::Point turretAt{400, 110};
    sg::Point shipAt{400, 450};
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

void savePicture(const char* path, int columns, int rows) {
    std::ofstream file(path, std::ios::binary);
    file << "P6\n" << columns << ' ' << rows << "\n255\n";
    std::string row(3 * static_cast<std::size_t>(columns), '\0');
    for (int y = rows - 1; y >= 0; --y) {
        glReadPixels(0, y, columns, 1, GL_RGB, GL_UNSIGNED_BYTE, row.data());
        file << row;
    }
    if (!file.flush())
        throw std::runtime_error(std::string(path) + ": cannot be written");
}

void play(GLFWwindow* window, const char* picture) {
    const auto held = [&](int key) { return glfwGetKey(window, key) == GLFW_PRESS ? 1.0 : 0.0; };
    Duel duel;
    sg::Renderer renderer;
    while (!glfwWindowShouldClose(window) && held(GLFW_KEY_ESCAPE) == 0) {
        while (duel.tick < (picture ? 4 : glfwGetTime()) * 60)
            duel.step({held(GLFW_KEY_RIGHT) - held(GLFW_KEY_LEFT), held(GLFW_KEY_DOWN) - held(GLFW_KEY_UP)});

        int columns = 0;
        int rows = 0;
        glfwGetFramebufferSize(window, &columns, &rows);
        glClearColor(0.04F, 0.05F, 0.1F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        sg::Frame frame(columns, rows);
        frame.look({width / 2.0, height / 2.0}, std::max(0.1, 1.0 * rows / height));
        duel.draw(frame, held(GLFW_KEY_P) > 0);
        renderer.draw(frame);

        if (picture)
            return savePicture(picture, columns, rows);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

int main(int argc, char** argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    try {
        GLFWwindow* window = glfwCreateWindow(width, height, "Duel", nullptr, nullptr);
        if (!window)
            throw std::runtime_error("cannot open a window with OpenGL 3.3");
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        play(window, argc > 1 ? argv[1] : nullptr);
        glfwDestroyWindow(window);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
