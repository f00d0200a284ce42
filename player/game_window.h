#pragma once

#include "core/play/game.h"
#include "player/gamepads.h"

#include <chrono>

struct SDL_Window;
union SDL_Event;

namespace shotglass {

/// A window with a current OpenGL 3.3 context, which hands its keys and clicks to a game.
class GameWindow {
public:
    GameWindow(Game& played, const std::string& title);
    GameWindow(const GameWindow&) = delete;
    GameWindow& operator=(const GameWindow&) = delete;
    ~GameWindow();

    /// Takes in what has happened; false once the window is to close.
    bool poll();
    void show();
    /// The window's size and the cursor's place, both in the framebuffer's pixels.
    Int2 size() const;
    Vec2 cursor() const;
    double secondsSinceLastAsked();
    /// Gives `takeNote` the line that is being typed, if there is one.
    void finishNote();

    bool reportAsked = false;
    /// If set, Enter asks for a line of text, and this is given it.
    std::function<void(const std::string&)> takeNote;

private:
    void take(const SDL_Event& event);
    void onKey(int key, bool down);
    /// Lets a key begin, edit or end the note. False if the key is for the game.
    bool editNote(int key);
    void showNote();

    Game& game;
    Gamepads gamepads;
    SDL_Window* window = nullptr;
    void* context = nullptr;
    std::optional<std::u32string> note;
    std::chrono::steady_clock::time_point lastAsked;
    bool closing = false;
};

} // namespace shotglass
