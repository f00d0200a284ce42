#include "app/cli/terminal.h"
#include "app/project/unfinished.h"
#include <csignal>
#include <thread>
#include <unistd.h>

namespace shotglass {

void prepareOutput() {
    // Past a quota, a write then fails with an error rather than ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

void restoreTerminal() {}

bool messagesReachTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void stopCleanlyOnSignals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction inherited {};
        sigaction(number, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN)
            sigaddset(&signals, number);
    }
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals] {
        int number = 0;
        if (sigwait(&signals, &number) != 0)
            return;
        abandonUnfinished();
        // Ending by the signal itself is what makes a shell stop its script too.
        pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
        std::raise(number);
    }).detach();
}

} // namespace shotglass
