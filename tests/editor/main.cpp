#include "app/editor/common/theme.h"
#include "app/editor/window/application.h"
#include "app/project/opengl.h"
#include "app/project/system.h"
#include "tests/support/support.h"
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace {

int runEditorTests(int argc, char** argv) {
    using namespace shotglass;
    const test::Folder home;
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, home.path().c_str());
    QCoreApplication::setApplicationName("shotglass");
    QCoreApplication::setOrganizationName("shotglass");
    // Windows has no such variables, keeps settings in the registry, and has dialogs that take no events from Qt.
    if (!test::isLinux()) {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, qt(home.path()));
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QStandardPaths::setTestModeEnabled(true);
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }
    requestOpenGl33();
    const Application application(argc, argv);
    applyTheme();
    return test::runSuite(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    shotglass::allowLongPaths();
    shotglass::endProgram(runEditorTests(argc, argv));
}
