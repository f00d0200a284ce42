// Tries the files of Windows without Qt, which takes too long to build for every check. tools/windows runs it under
// Wine.
#include "core/base/file_system.h"

#include <windows.h>

#include <fstream>
#include <iostream>
#include <thread>

namespace {

using namespace shotglass;
namespace fs = std::filesystem;

void require(bool holds, const char* what) {
    if (holds)
        return;
    std::cerr << "Not so: " << what << '\n';
    std::exit(1);
}

fs::path written(const fs::path& path, const std::string& text) {
    std::ofstream(path) << text;
    return path;
}

std::string textOf(const fs::path& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

void aHeldFileStaysWhole(const fs::path& folder) {
    for (const DWORD sharing : {FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
        const fs::path old = written(folder / "old.txt", "the old text");
        const fs::path finished = written(folder / "new.txt", "new");
        const HANDLE reader = CreateFileW(old.c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
        require(moveOver(finished, old) == std::errc::device_or_resource_busy, "a held file is refused");
        require(textOf(old) == "the old text" && textOf(finished) == "new", "both files stay whole");
        const std::jthread letsGo([reader] { CloseHandle(reader); });
        require(!moveOver(finished, old) && textOf(old) == "new", "it is replaced once it is let go");
    }
}

void longPathsWork(const fs::path& folder) {
    // Wine has no limit to lift, so the flag is read back by its place in the process's block.
    const auto* block = *reinterpret_cast<const BYTE* const*>(reinterpret_cast<const BYTE*>(NtCurrentTeb()) + 0x60);
    require((block[3] & 0x80) != 0, "the process is marked as aware of long paths");

    const fs::path top = folder / std::string(150, 'a');
    const fs::path deep = top / std::string(150, 'b') / diskPath("Größe 弾");
    fs::create_directories(deep / "inner");
    require(!moveOver(written(deep / "new.txt", "text"), deep / "File.txt"), "a file is moved");
    require(textOf(deep / "File.txt") == "text" && fs::file_size(deep / "File.txt") == 4, "it is read");
    require(completePath(deep / "inner/../File.txt") == pathText(deep / "File.txt"), "its path is completed");
    require(spelledAsOnDisk(pathText(deep / "FILE.TXT")) == pathText(deep / "File.txt"), "its case is found");
    const std::vector<FolderEntry> entries = entriesOf(deep);
    require(entries.size() == 2, "its folder is listed");
    for (const FolderEntry& entry : entries)
        require(!entry.isLink && entry.name == (entry.isFolder ? "inner" : "File.txt"), "the entries are told apart");
    removeTree(folder / "*");
    require(fs::exists(deep / "File.txt"), "a wildcard removes nothing");
    removeTree(top);
    require(!fs::exists(top), "the tree is removed");
}

} // namespace

int main() {
    allowLongPaths();
    const fs::path folder = "C:/Files";
    fs::create_directories(folder);
    aHeldFileStaysWhole(folder);
    longPathsWork(folder);
    removeTree(folder);
}
