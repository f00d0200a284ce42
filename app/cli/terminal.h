#pragma once

// What the commands ask of the system.
namespace shotglass {

/// Makes output arrive byte for byte, or else fail with an error.
void prepareOutput();
/// Undoes what `prepareOutput` changed of the terminal.
void restoreTerminal();
bool messagesReachTerminal();

/// From now on Ctrl+C, a closed terminal and a request to end stop the program at once, however long its present step
/// would take, but first remove what is unfinished. Call it before any other thread exists.
void stopCleanlyOnSignals();

} // namespace shotglass
