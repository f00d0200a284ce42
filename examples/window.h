// The window that the examples share. Esc quits. With a FILE.ppm as its argument, a game saves its picture after four
// seconds of play instead.
#pragma once

#include <shotglass/renderer.h>

#include <GLFW/glfw3.h>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace sg = shotglass::live;

struct Keys {
    bool held(int key) const { return glfwGetKey(window, key) == GLFW_PRESS; }
    sg::Point arrows() const {
        const auto axis = [&](int less, int more) { return (held(more) ? 1.0 : 0.0) - (held(less) ? 1.0 : 0.0); };
        return {axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN)};
    }

    GLFWwindow* window;
};

inline void savePicture(const char* path, int columns, int rows) {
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

template <class Game>
void play(GLFWwindow* window, const char* picture) {
    const Keys keys{window};
    Game game;
    sg::Renderer renderer;
    for (int tick = 0; !glfwWindowShouldClose(window) && !keys.held(GLFW_KEY_ESCAPE);) {
        const double due = (picture ? 4 : glfwGetTime()) * 60;
        for (; tick < due; ++tick)
            game.step(keys);

        int columns = 0;
        int rows = 0;
        glfwGetFramebufferSize(window, &columns, &rows);
        glClearColor(0.04F, 0.05F, 0.1F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        sg::Frame frame(columns, rows);
        frame.look(Game::centre, std::max(0.1, 1.0 * rows / Game::height));
        game.draw(frame, 1 - (tick - due));
        renderer.draw(frame);

        if (picture)
            return savePicture(picture, columns, rows);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
}

template <class Game>
int run(const char* title, int argc, char** argv) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    try {
        GLFWwindow* window = glfwCreateWindow(Game::width, Game::height, title, nullptr, nullptr);
        if (!window)
            throw std::runtime_error("cannot open a window with OpenGL 3.3");
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        play<Game>(window, argc > 1 ? argv[1] : nullptr);
        glfwDestroyWindow(window);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
