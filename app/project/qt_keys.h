#pragma once
#include <QKeyEvent>

namespace shotglass {

/// A key as `Game::key` takes it: the arrows stand for WASD.
inline int gameKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Up: return 'W';
    case Qt::Key_Down: return 'S';
    case Qt::Key_Left: return 'A';
    case Qt::Key_Right: return 'D';
    default: return event.key();
    }
}

/// The code under which the fire button is held; no key has it.
constexpr int fireButtonCode = -1;

} // namespace shotglass
