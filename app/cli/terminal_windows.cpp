#include "app/cli/terminal.h"
#include "app/project/unfinished.h"
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace shotglass {
namespace {

/// The console is the shell's too, so it gets its code page back.
void restoreCodePage() {
    static const UINT original = GetConsoleOutputCP();
    SetConsoleOutputCP(original);
}

BOOL WINAPI stopCleanly(DWORD /*event*/) {
    abandonUnfinished();
    restoreCodePage();
    // The next handler is the system's, which ends the program.
    return FALSE;
}

} // namespace

void prepareOutput() {
    restoreCodePage();
    std::atexit(restoreCodePage);
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
}

bool messagesReachTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

void stopCleanlyOnSignals() {
    SetConsoleCtrlHandler(stopCleanly, TRUE);
}

} // namespace shotglass
