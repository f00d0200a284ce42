#pragma once
#include "core/play/controls.h"
#include <QGuiApplication>
#include <QKeyEvent>

#include <array>
#include <string_view>

namespace shotglass {

/// What an American keyboard has where this key lies, whatever the layout and the modifiers.
/// A key outside the four rows of characters, or an event with no scan code, keeps Qt's code.
inline int keyByPlace(const QKeyEvent& event) {
    struct Row {
        quint32 firstScanCode; ///< As X11 and Wayland give it.
        std::string_view keys;
    };
    constexpr std::array rows{Row{10, "1234567890-="}, Row{24, "QWERTYUIOP[]"}, Row{38, "ASDFGHJKL;'`"},
                              Row{51, "\\ZXCVBNM,./"}};
    // Their codes are the keyboard's own plus 8.
    const quint32 code = event.nativeScanCode() + (QGuiApplication::platformName() == "windows" ? 8 : 0);
    for (const Row& row : rows)
        if (code >= row.firstScanCode && code < row.firstScanCode + row.keys.size())
            return row.keys[code - row.firstScanCode];
    return event.key();
}

/// For a shortcut that stands for a word, as F does for Fit: the key's letter, or its place in another script.
inline int keyByLetter(const QKeyEvent& event) {
    return event.key() <= Qt::Key_AsciiTilde ? event.key() : keyByPlace(event);
}

/// A key as `Controls` and `Game` take it: by its place, as in a pack.
inline int gameKey(const QKeyEvent& event) {
    switch (event.key()) {
    case Qt::Key_Shift: return ShiftKey;
    case Qt::Key_Up: return ArrowUp;
    case Qt::Key_Down: return ArrowDown;
    case Qt::Key_Left: return ArrowLeft;
    case Qt::Key_Right: return ArrowRight;
    default: return keyByPlace(event);
    }
}

/// The same for a mouse button.
inline int gameKey(Qt::MouseButton button) {
    return button == Qt::RightButton ? RightMouseButton : MainMouseButton;
}

} // namespace shotglass
