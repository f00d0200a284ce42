#include "player/signals.h"

#include "player/system.h"

#include <atomic>
#include <csignal>
#include <cstdio>

namespace shotglass {
namespace {

std::atomic<Recorder*> rescued = nullptr;
std::atomic<bool> quitAsked = false;

/// Saving is not safe in a handler, but the last second is the one that matters, and the earlier save stays whole.
void saveAndDie(int number) {
    constexpr unsigned secondsUntilGivenUp = 5;
    giveUpAfter(secondsUntilGivenUp);
    try {
        // Taken in one step, so that a second crash does not save again.
        Recorder* recorder = rescued.exchange(nullptr);
        if (recorder)
            recorder->saveAfterCrash();
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
    }
    std::raise(number);
}

} // namespace

Signals::Signals(Recorder& recorder) {
    rescued = &recorder;
    handleSignals([](int) { quitAsked = true; }, saveAndDie);
}

Signals::~Signals() {
    rescued = nullptr;
}

bool Signals::askedToQuit() {
    return quitAsked;
}

} // namespace shotglass
