#pragma once

#include "core/play/controls.h"

namespace shotglass {

/// All connected gamepads as one, with those that are plugged in later. It needs no window of SDL's.
class Gamepads {
public:
    /// How often a window that has an event loop reads them.
    static constexpr int millisecondsBetweenReads = 4;

    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Reads the pads from their drivers, which may take a while. Call it between frames, never in a tick or a paint.
    Gamepad read();

private:
    void followPlugging();

    /// SDL's numbers for the devices that have been seen, whether or not they could be opened.
    std::vector<int> known;
    bool started = false;
};

} // namespace shotglass
