#include "app/project/files.h"
#include "app/project/system.h"
#include "core/base/file_system.h"
#include <windows.h>
// It needs the one above.
#include <shellapi.h>

namespace shotglass {
namespace {

/// The shell takes no path of MAX_PATH characters or more, but knows such a file by its short names too.
std::wstring pathForShell(const std::string& path) {
    const std::wstring whole = diskPath(absolutePath(path)).make_preferred().wstring();
    std::wstring brief(MAX_PATH, L'\0');
    const DWORD length = whole.size() < MAX_PATH ? 0 : GetShortPathNameW(whole.c_str(), brief.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH ? brief.substr(0, length) : whole;
}

} // namespace

bool watchesLockFolders() {
    return true;
}

// Qt's own way uses an interface that Wine lacks.
void moveToTrash(const std::string& path) {
    if (!fileExists(path))
        return;
    const std::wstring list = pathForShell(path) + L'\0';
    // On a drive with no Recycle Bin, Windows asks before it deletes the file for good.
    SHFILEOPSTRUCTW removal{.hwnd = GetActiveWindow(),
                            .wFunc = FO_DELETE,
                            .pFrom = list.c_str(),
                            .fFlags =
                                FOF_ALLOWUNDO | FOF_WANTNUKEWARNING | FOF_NOCONFIRMATION | FOF_SILENT | FOF_NOERRORUI};
    SHFileOperationW(&removal);
    if (fileExists(path))
        throw Error(path, "cannot be moved to the Recycle Bin, so it is kept");
}

// An ordinary exit kills the other threads first. If one of Qt's was just ending, MinGW's library then waits for ever
// for a lock that it held.
void endProgram(int status) {
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), status);
    std::_Exit(status);
}

} // namespace shotglass
