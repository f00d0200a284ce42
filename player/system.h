#pragma once

#include <filesystem>
#include <string>
#include <vector>

// What the player asks of the system.
namespace shotglass {

std::filesystem::path programFolder();
/// Where the user's programs keep their own files, best first.
std::vector<std::filesystem::path> userStateFolders();
int processNumber();
/// Tells the tester why the player stops, also in a message box on a system where programs have no terminal.
void showFatalError(const std::string& message);

/// Each handler is called for one signal only, so that a second one ends even a player that hangs.
void handleSignals(void (*onRequestToQuit)(int), void (*onCrash)(int));
/// Ends the process after so many seconds, whatever it is doing.
void giveUpAfter(unsigned seconds);

} // namespace shotglass
