#pragma once
#include <condition_variable>
#include <string>
#include <thread>

namespace shotglass {

/// While it exists, a terminal shows how far a command is, from half a second on. It has a thread of its own, so the
/// seconds go on counting through one long step.
class ProgressLine {
public:
    explicit ProgressLine(const std::string& command);

    /// Sets the share that is done, from 0 to 1.
    static void advanceTo(double share);
    /// Clears the line, and keeps it clear for as long as the result is held, so that other text can be printed.
    static std::unique_lock<std::mutex> clear();

private:
    std::jthread painter;
};

} // namespace shotglass
