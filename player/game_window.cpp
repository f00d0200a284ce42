#include "player/game_window.h"

#include "player/gamepads.h"

#include <filesystem>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shotglass {
namespace {

GameWindow& ownerOf(GLFWwindow* window) {
    return *static_cast<GameWindow*>(glfwGetWindowUserPointer(window));
}

[[noreturn]] void failToOpen(const std::string& cure) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    const std::string message = "cannot open a window (" + std::string(reason ? reason : "no reason given") + "); ";
    glfwTerminate();
    throw Error(message + cure);
}

/// GLFW's codes for letters, digits, space and full stop are already the characters that `Game::key` takes.
int codeOfKey(int key) {
    switch (key) {
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return ShiftKey;
    case GLFW_KEY_UP: return ArrowUp;
    case GLFW_KEY_DOWN: return ArrowDown;
    case GLFW_KEY_LEFT: return ArrowLeft;
    case GLFW_KEY_RIGHT: return ArrowRight;
    default: return key;
    }
}

std::string asUtf8(const std::u32string& text) {
    return std::filesystem::path(text).string();
}

} // namespace

GameWindow::GameWindow(Game& played, const std::string& title) : game(played) {
    if (!glfwInit())
        failToOpen("check DISPLAY");
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE); // macOS has no other core profile.
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    window = glfwCreateWindow(1280, 720, title.c_str(), nullptr, nullptr);
    if (!window)
        failToOpen("this game needs OpenGL 3.3, so update the graphics driver or install Mesa");
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    glfwSetCursor(window, glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR));
    glfwSetWindowUserPointer(window, this);
    // GLFW itself lets go of all that is held when the focus is lost.
    glfwSetKeyCallback(window, [](GLFWwindow* source, int key, int, int action, int) {
        if (action != GLFW_RELEASE && ownerOf(source).editNote(key))
            return;
        if (action != GLFW_REPEAT)
            ownerOf(source).onKey(key, action == GLFW_PRESS);
    });
    glfwSetCharCallback(window, [](GLFWwindow* source, unsigned character) {
        if (GameWindow& owner = ownerOf(source); owner.note) {
            owner.note->push_back(character);
            owner.showNote();
        }
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* source, int button, int action, int) {
        ownerOf(source).onButton(button, action == GLFW_PRESS);
    });
    lastAsked = glfwGetTime();
}

GameWindow::~GameWindow() {
    // glfwTerminate would unload the GL driver, and LeakSanitizer could then not tell its leaks from ours.
    glfwDestroyWindow(window);
}

void GameWindow::onKey(int key, bool down) {
    if (down && key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    if (down && key == GLFW_KEY_F8)
        reportAsked = true;
    game.key(codeOfKey(key), down);
}

bool GameWindow::editNote(int key) {
    const bool isEnter = key == GLFW_KEY_ENTER || key == GLFW_KEY_KP_ENTER;
    if (!note && (!isEnter || !takeNote))
        return false;
    if (!note) {
        note.emplace();
        game.controls.releaseAll();
    } else if (isEnter || key == GLFW_KEY_ESCAPE) {
        takeNote(asUtf8(*std::exchange(note, std::nullopt)));
    } else if (key == GLFW_KEY_BACKSPACE && !note->empty()) {
        note->pop_back();
    }
    showNote();
    return true;
}

void GameWindow::showNote() {
    // The narrowest screen has room for so many.
    constexpr std::size_t shown = 26;
    game.prompt.reset();
    if (note)
        game.prompt =
            "What happened? Enter saves.\n" + asUtf8(note->substr(note->size() - std::min(note->size(), shown))) + "_";
}

void GameWindow::onButton(int button, bool down) {
    game.key(button == GLFW_MOUSE_BUTTON_RIGHT ? RightMouseButton : MainMouseButton, down);
}

bool GameWindow::poll() {
    // A minimised window is not held to the display's rate.
    if (glfwGetWindowAttrib(window, GLFW_ICONIFIED))
        glfwWaitEventsTimeout(0.1);
    glfwPollEvents();
    game.controls.follow(readGamepads());
    return !glfwWindowShouldClose(window);
}

void GameWindow::show() {
    glfwSwapBuffers(window);
}

Int2 GameWindow::size() const {
    Int2 pixels(0);
    glfwGetFramebufferSize(window, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

Vec2 GameWindow::cursor() const {
    Vec2 at(0);
    Int2 units(0);
    glfwGetCursorPos(window, &at.x, &at.y);
    glfwGetWindowSize(window, &units.x, &units.y);
    return at * Vec2(size()) / Vec2(glm::max(units, 1));
}

double GameWindow::secondsSinceLastAsked() {
    const double before = lastAsked;
    lastAsked = glfwGetTime();
    return lastAsked - before;
}

} // namespace shotglass
