#include "player/system.h"

#include <unistd.h>
#ifdef __APPLE__
#include <libproc.h>
#endif

#include <csignal>
#include <iostream>

namespace shotglass {
namespace {

void handleOnce(std::initializer_list<int> numbers, void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : numbers)
        sigaction(number, &action, nullptr);
}

} // namespace

std::filesystem::path programFolder() {
#ifdef __APPLE__
    std::string program(PROC_PIDPATHINFO_MAXSIZE, '\0');
    program.resize(proc_pidpath(getpid(), program.data(), program.size()));
    return std::filesystem::path(program).parent_path();
#else
    return std::filesystem::read_symlink("/proc/self/exe").parent_path();
#endif
}

std::vector<std::filesystem::path> userStateFolders() {
    std::vector<std::filesystem::path> folders;
    if (const char* state = std::getenv("XDG_STATE_HOME"); state && *state)
        folders.emplace_back(state);
    if (const char* home = std::getenv("HOME"); home && *home)
        folders.push_back(std::filesystem::path(home) / ".local/state");
    return folders;
}

int processNumber() {
    return getpid();
}

void showFatalError(const std::string& message) {
    std::cerr << message << '\n';
}

void handleSignals(void (*onRequestToQuit)(int), void (*onCrash)(int)) {
    handleOnce({SIGINT, SIGTERM, SIGHUP}, onRequestToQuit);
    handleOnce({SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}, onCrash);
    // Past a quota, a write then fails with an error rather than ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
}

void giveUpAfter(unsigned seconds) {
    alarm(seconds);
}

} // namespace shotglass
