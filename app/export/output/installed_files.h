#pragma once
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include <QCoreApplication>

namespace shotglass {

/// Of what is installed with Shotglass for exports to copy: the players and the libraries.
inline std::string installedPath(const std::string& name) {
    return absolutePath(joinPath(utf8(QCoreApplication::applicationDirPath()), "../libexec/shotglass/" + name));
}

} // namespace shotglass
