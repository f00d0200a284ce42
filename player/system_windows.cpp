#include "player/system.h"

#include <windows.h>

#include <csignal>
#include <iostream>
#include <thread>

namespace shotglass {

std::filesystem::path programFolder() {
    constexpr DWORD longestPath = 32'768;
    std::wstring program(longestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    return std::filesystem::path(program).parent_path();
}

std::vector<std::filesystem::path> userStateFolders() {
    const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
    return folder ? std::vector<std::filesystem::path>{folder} : std::vector<std::filesystem::path>{};
}

int processNumber() {
    return static_cast<int>(GetCurrentProcessId());
}

void showFatalError(const std::string& message) {
    std::cerr << message << '\n';
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
        MessageBoxA(nullptr, message.c_str(), "The game cannot go on", MB_ICONERROR);
}

void handleSignals(void (*onRequestToQuit)(int), void (*onCrash)(int)) {
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, onRequestToQuit);
    for (const int number : {SIGSEGV, SIGFPE, SIGILL, SIGABRT})
        std::signal(number, onCrash);
}

void giveUpAfter(unsigned seconds) {
    std::thread([seconds] {
        std::this_thread::sleep_for(std::chrono::seconds(seconds));
        TerminateProcess(GetCurrentProcess(), 1);
    }).detach();
}

} // namespace shotglass
