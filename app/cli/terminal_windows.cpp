#include "app/cli/terminal.h"
#include "app/project/unfinished.h"
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace shotglass {
namespace {

/// The console is the shell's too, so it gets this back.
const UINT originalCodePage = GetConsoleOutputCP();

BOOL WINAPI stopCleanly(DWORD /*event*/) {
    abandonUnfinished();
    restoreTerminal();
    // The next handler is the system's, which ends the program.
    return FALSE;
}

} // namespace

void prepareOutput() {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
}

void restoreTerminal() {
    SetConsoleOutputCP(originalCodePage);
}

bool messagesReachTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void stopCleanlyOnSignals() {
    SetConsoleCtrlHandler(stopCleanly, TRUE);
}

} // namespace shotglass
