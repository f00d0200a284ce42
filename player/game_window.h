#pragma once

#include "core/play/game.h"

struct GLFWwindow;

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
    /// These two are in the framebuffer's pixels.
    Int2 size() const;
    Vec2 cursor() const;
    double secondsSinceLastAsked();

    bool reportAsked = false;
    /// If set, Enter asks for a line of text, and this is given it.
    std::function<void(const std::string&)> takeNote;

private:
    void onKey(int key, bool down);
    /// Whether the key was for the note.
    bool editNote(int key);
    void showNote();
    void onButton(int button, bool down);

    Game& game;
    GLFWwindow* window = nullptr;
    std::optional<std::u32string> note;
    double lastAsked = 0;
};

} // namespace shotglass
