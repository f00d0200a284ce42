#pragma once

#include "player/recorder.h"

namespace shotglass {

/// While it lives, a request to end the process only sets a flag, and a crash saves the run first.
class Signals {
public:
    explicit Signals(Recorder& recorder);
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    static bool askedToQuit();
};

} // namespace shotglass
