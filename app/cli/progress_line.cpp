#include "app/cli/progress_line.h"
#include "app/cli/terminal.h"
#include <atomic>
#include <iostream>

namespace shotglass {
namespace {

std::mutex terminalMutex;
std::size_t shownWidth = 0;
std::atomic<double> shareDone = 0;

void wipeLine() {
    if (shownWidth > 0)
        std::cerr << std::string(shownWidth, ' ') + "\r";
    shownWidth = 0;
}

void paintUntilStopped(const std::stop_token& stop, const std::string& command) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::condition_variable_any sleeper;
    std::unique_lock lock(terminalMutex);
    while (!sleeper.wait_for(lock, stop, 500ms, [&] { return stop.stop_requested(); })) {
        const std::string line = command + ": " + std::to_string(static_cast<int>(shareDone * 100)) + "% after " +
                                 std::to_string((std::chrono::steady_clock::now() - start) / 1s) +
                                 " s; Ctrl+C stops it";
        wipeLine();
        std::cerr << line + "\r";
        shownWidth = line.size();
    }
    wipeLine();
}

} // namespace

ProgressLine::ProgressLine(const std::string& command) {
    if (messagesReachTerminal())
        painter = std::jthread(paintUntilStopped, command);
}

void ProgressLine::advanceTo(double share) {
    shareDone = share;
}

std::unique_lock<std::mutex> ProgressLine::clear() {
    std::unique_lock lock(terminalMutex);
    wipeLine();
    return lock;
}

} // namespace shotglass
