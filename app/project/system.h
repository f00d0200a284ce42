#pragma once
#include <string>

namespace shotglass {

/// Whether a watch on a folder or a file stops other programs from renaming the folders above it.
bool watchesLockFolders();

/// Moves a file to the system's trash or Recycle Bin, if it exists. Throws, and keeps the file, if that fails.
void moveToTrash(const std::string& path);

/// Ends the program, once all that `main` made has been destroyed.
[[noreturn]] void endProgram(int status);

} // namespace shotglass
