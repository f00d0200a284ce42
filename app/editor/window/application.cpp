#include "app/editor/window/application.h"
#include "app/editor/window/gesture_ender.h"
#include "app/project/qt_text.h"
#include "core/base/problem.h"

namespace shotglass {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    new GestureEnder(this);
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& failure) {
        Q_EMIT failed(qt(explanationOf(failure)));
    } catch (...) {
        Q_EMIT failed("a library failed without saying why");
    }
    return true;
}

} // namespace shotglass
