#include "player/game_window.h"

#include "core/base/file_system.h"

#include <SDL.h>

namespace shotglass {
namespace {

[[noreturn]] void failToOpen(const std::string& cure) {
    const std::string message = "cannot open a window (" + std::string(SDL_GetError()) + "); ";
    SDL_Quit();
    throw Error(message + cure);
}

void startVideo() {
    // Left to itself, SDL would play unseen where there is no display.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,windows,cocoa");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        failToOpen("check DISPLAY");
}

/// As large a share of a fine display as 1280 by 720 is of a usual one.
Int2 firstWindowSize() {
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    return Vec2(1280, 720) * std::max(1.0, std::min(display.w / 1920.0, display.h / 1080.0));
}

void askForOpenGl33() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    // macOS has no other core profile.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
}

/// An input method, as for Japanese, would keep the keys that steer for itself.
void allowInputMethod(bool allowed) {
    if (allowed)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
    // The first letters of a note may come in the same frame as the key that begins it.
    SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
}

/// A scancode names a key's place on an American keyboard, as the codes of `Game::key` do.
int codeOfKey(int scancode) {
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z)
        return 'A' + (scancode - SDL_SCANCODE_A);
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9)
        return '1' + (scancode - SDL_SCANCODE_1);
    switch (scancode) {
    case SDL_SCANCODE_0: return '0';
    case SDL_SCANCODE_SPACE: return ' ';
    case SDL_SCANCODE_PERIOD: return '.';
    case SDL_SCANCODE_LSHIFT:
    case SDL_SCANCODE_RSHIFT: return ShiftKey;
    case SDL_SCANCODE_UP: return ArrowUp;
    case SDL_SCANCODE_DOWN: return ArrowDown;
    case SDL_SCANCODE_LEFT: return ArrowLeft;
    case SDL_SCANCODE_RIGHT: return ArrowRight;
    default: return 0;
    }
}

std::string asUtf8(const std::u32string& text) {
    return std::filesystem::path(text).string();
}

} // namespace

GameWindow::GameWindow(Game& played, const std::string& title) : game(played) {
    startVideo();
    askForOpenGl33();
    const Int2 first = firstWindowSize();
    window = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, first.x, first.y,
                              SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    context = window ? SDL_GL_CreateContext(window) : nullptr;
    if (!context)
        failToOpen("this game needs OpenGL 3.3, so update the graphics driver or install Mesa");
    SDL_GL_SetSwapInterval(1);
    SDL_SetCursor(SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR));
    allowInputMethod(false);
    lastAsked = std::chrono::steady_clock::now();
}

GameWindow::~GameWindow() {
    // SDL_Quit would unload the GL driver, and LeakSanitizer could then not tell its leaks from ours.
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
}

void GameWindow::onKey(int key, bool down) {
    if (down && key == SDL_SCANCODE_ESCAPE)
        closing = true;
    if (down && key == SDL_SCANCODE_F8)
        reportAsked = true;
    game.key(codeOfKey(key), down);
}

bool GameWindow::editNote(int key) {
    const bool isEnter = key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
    if (!note && (!isEnter || !takeNote))
        return false;
    if (!note) {
        note.emplace();
        game.controls.releaseAll();
        allowInputMethod(true);
    } else if (isEnter || key == SDL_SCANCODE_ESCAPE) {
        finishNote();
    } else if (key == SDL_SCANCODE_BACKSPACE && !note->empty()) {
        note->pop_back();
    }
    showNote();
    return true;
}

void GameWindow::finishNote() {
    if (!note)
        return;
    allowInputMethod(false);
    takeNote(asUtf8(*std::exchange(note, std::nullopt)));
}

void GameWindow::showNote() {
    // The narrowest screen has room for so many.
    constexpr std::size_t shown = 26;
    game.prompt.reset();
    if (note)
        game.prompt =
            "What happened? Enter saves.\n" + asUtf8(note->substr(note->size() - std::min(note->size(), shown))) + "_";
}

void GameWindow::take(const SDL_Event& event) {
    switch (event.type) {
    case SDL_QUIT: closing = true; break;
    case SDL_KEYDOWN:
        if (!editNote(event.key.keysym.scancode) && event.key.repeat == 0)
            onKey(event.key.keysym.scancode, true);
        break;
    // SDL itself lets go of the keys when the focus is lost.
    case SDL_KEYUP: onKey(event.key.keysym.scancode, false); break;
    case SDL_TEXTINPUT:
        if (note) {
            *note += diskPath(event.text.text).u32string();
            showNote();
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        game.key(event.button.button == SDL_BUTTON_RIGHT ? RightMouseButton : MainMouseButton,
                 event.type == SDL_MOUSEBUTTONDOWN);
        break;
    default: break;
    }
}

bool GameWindow::poll() {
    // A minimised window is not held to the display's rate.
    if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0)
        SDL_WaitEventTimeout(nullptr, 100);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        take(event);
    game.controls.follow(gamepads.read());
    return !closing;
}

void GameWindow::show() {
    SDL_GL_SwapWindow(window);
}

Int2 GameWindow::size() const {
    Int2 pixels(0);
    SDL_GL_GetDrawableSize(window, &pixels.x, &pixels.y);
    return glm::max(pixels, 1);
}

Vec2 GameWindow::cursor() const {
    Int2 at(0);
    Int2 units(0);
    SDL_GetMouseState(&at.x, &at.y);
    SDL_GetWindowSize(window, &units.x, &units.y);
    return Vec2(at) * Vec2(size()) / Vec2(glm::max(units, 1));
}

double GameWindow::secondsSinceLastAsked() {
    const auto before = std::exchange(lastAsked, std::chrono::steady_clock::now());
    return std::chrono::duration<double>(lastAsked - before).count();
}

} // namespace shotglass
