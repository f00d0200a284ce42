#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "app/project/system.h"
#include <QFile>
#include <QStandardPaths>

namespace shotglass {

bool watchesLockFolders() {
    return false;
}

void moveToTrash(const std::string& path) {
    makeFolder(utf8(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
    QFile file(qt(path));
    if (fileExists(path) && !file.moveToTrash())
        throw Error(path, "cannot be moved to the trash, so it is kept: " + utf8(file.errorString()));
}

void endProgram(int status) {
    std::exit(status);
}

} // namespace shotglass
