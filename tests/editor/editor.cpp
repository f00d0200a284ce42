#include "tests/editor/editor.h"

namespace shotglass::test {
namespace {

QPoint inWindow(QWidget* widget, QPointF at) {
    return widget->mapTo(widget->window(), at).toPoint();
}

// There is no window manager to pass the focus on as dialogs come and go.
QWindow* giveFocus(QWidget* otherwise) {
    Editor::settle();
    QWidget* wanted = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : otherwise;
    const auto focused = [&] {
        // The server may still be about to say that a closed dialog took the focus with it.
        QGuiApplication::sync();
        if (QGuiApplication::focusWindow() == wanted->windowHandle() && QApplication::activeWindow() == wanted)
            return true;
        wanted->activateWindow();
        return false;
    };
    if (wanted->isVisible() && !QTest::qWaitFor(focused))
        throw Error("no window takes the keys");
    return wanted->windowHandle();
}

} // namespace

Editor::Editor(const std::string& folder) {
    session.openPath(folder);
    show();
    activateWindow();
    if (!QTest::qWaitForWindowActive(this))
        throw Error("the window did not open");
    keys("Shift+F5");
}

void Editor::settle() {
    const auto isBuilding = [](const QWidget* widget) {
        const auto* inspector = dynamic_cast<const Inspector*>(widget);
        return inspector && inspector->isBuilding();
    };
    bool wasBuilding = true;
    while (wasBuilding) {
        wasBuilding = std::ranges::any_of(QApplication::allWidgets(), isBuilding);
        QTest::qWait(30);
    }
}

Panel& Editor::open(const std::string& path) {
    if (library->grid->placeOf(path).isEmpty())
        library->grid->search(qt(presetName(path)));
    click(library->grid->viewport(), library->grid->placeOf(path).center());
    return *panelFor(workspace.load(path)->kind->name);
}

void Editor::keys(const char* sequence) {
    const auto active = [this] {
        return QApplication::activeWindow() && QApplication::activeWindow()->isVisible() ? QApplication::activeWindow()
                                                                                         : this;
    };
    QTest::keySequence(giveFocus(active()), QKeySequence(sequence));
    settle();
    giveFocus(active());
}

void Editor::command(const QString& words) {
    keys("Ctrl+K");
    type(words);
    keys("Return");
}

void Editor::renameTo(const QString& name) {
    QTimer answers;
    bool hasTyped = false;
    QObject::connect(&answers, &QTimer::timeout, [&] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            QTest::keyClicks(dialog->focusWidget(), std::exchange(hasTyped, true) ? "\x1b" : name + "\r");
    });
    answers.start(100);
    keys("F2");
}

void Editor::enter(Panel& panel, const std::string& pointer, const QString& text) {
    click(panel.inspector->reveal(pointer, false)->findChildren<QLineEdit*>().back());
    type(text);
    keys("Return");
}

QString Editor::problemRows() const {
    QString all;
    for (const QLabel* label : problems->cards->findChildren<QLabel*>())
        all += label->text() + "\n";
    return all;
}

QWidget* Editor::dialog() {
    if (!QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }))
        throw Error("no dialog opened");
    giveFocus(QApplication::activeModalWidget());
    return QApplication::activeModalWidget();
}

void Editor::whenAsked(const std::function<void(QWidget*)>& answer) {
    QTimer::singleShot(100, [answer] {
        if (QWidget* dialog = QApplication::activeModalWidget())
            answer(dialog);
        else
            whenAsked(answer);
    });
}

void Editor::type(const QString& text) {
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClicks(popup ? popup->focusWidget() : QApplication::focusWidget(), text);
}

void Editor::click(QWidget* widget, std::optional<QPointF> at, Qt::MouseButton button) {
    // First, since the widget may still move while the window catches up.
    QWindow* window = giveFocus(widget->window());
    QTest::mouseClick(window, button, {}, inWindow(widget, at.value_or(widget->rect().center())));
    settle();
}

void Editor::choose(const QString& entry) {
    settle();
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>())
        if (action->text().startsWith(entry)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return settle();
        }
    throw Error("no menu offers " + utf8(entry));
}

void Editor::chooseUnder(QWidget* button, const QString& entry) {
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (!QApplication::activePopupWidget())
            return;
        poll.stop();
        choose(entry);
    });
    poll.start(20);
    click(button);
}

void Editor::drag(QWidget* widget, QPointF from, QPointF to) {
    QWindow* window = widget->window()->windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, inWindow(widget, from));
    for (int step = 1; step <= 5; ++step) {
        QTest::mouseMove(window, inWindow(widget, from + (to - from) * step / 5));
        settle();
    }
    QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow(widget, to));
}

void Editor::drag(Panel& panel, int pane, Vec2 from, Vec2 to) {
    drag(panel.viewport, panel.viewport->placeOf(pane, from), panel.viewport->placeOf(pane, to));
}

void Editor::drop(QWidget* target, QMimeData& data, QPointF at) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
#else
    QDragEnterEvent enter(at.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});
#endif
    QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(target, &enter);
    QApplication::sendEvent(target, &release);
    settle();
}

void Editor::dropFile(QWidget* target, const std::string& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qt(path))});
    drop(target, data);
}

Running::Running(const std::vector<std::string>& arguments, const QStringList& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables)
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    setProcessEnvironment(environment);
    QStringList words;
    for (const std::string& argument : arguments)
        words << qt(argument);
    start(qt(programPath()), words);
}

Running::~Running() {
    kill();
    waitForFinished();
}

bool Running::send(const QString& commands) {
    const QString focus =
        QString("search --sync --all --onlyvisible --pid %1 --name Shotglass windowfocus --sync sleep 1 ")
            .arg(processId());
    return execute("xdotool", (focus + "mousemove --window %1 400 20 " + commands).split(' ')) == 0;
}

} // namespace shotglass::test
