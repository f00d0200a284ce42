#pragma once
#include "app/editor/window/main_window.h"
#include "tests/support/support.h"
#include <QtWidgets>

namespace shotglass::test {

/// The editor's window, worked with mouse and key events that come in through its window as a user's do.
class Editor : public MainWindow {
public:
    /// Everything is paused, so that a test has the cores to itself.
    explicit Editor(const std::string& folder);
    /// Discards what is unsaved, so that the next test is not offered it.
    ~Editor() override { recovery.discardOwnEdits(); }

    Panel* panelFor(const std::string& kind) const { return panels.forKind(kind); }
    /// Clicks a preset in the Library.
    Panel& open(const std::string& path);
    void keys(const char* sequence);
    /// Runs a command through the command palette.
    void command(const QString& words);
    /// Presses F2 and types a name. If that is refused, the second question is cancelled.
    void renameTo(const QString& name);
    /// Types into a field of an inspector.
    void enter(Panel& panel, const std::string& pointer, const QString& text);
    QString status() { return named<QLabel>(this, "Status")->text(); }
    QString problemRows() const;

    /// Waits for a modal dialog. Throws if none opens.
    static QWidget* dialog();
    /// Calls `answer` with the next dialog that blocks.
    static void whenAsked(const std::function<void(QWidget*)>& answer);
    /// Clicks the entry that starts so, in the menu that is open.
    static void choose(const QString& entry);
    /// The same for a tool button, whose menu blocks.
    static void chooseUnder(QWidget* button, const QString& entry);
    static void type(const QString& text);
    static void click(QWidget* widget, std::optional<QPointF> at = {}, Qt::MouseButton button = Qt::LeftButton);
    static void drag(QWidget* widget, QPointF from, QPointF to);
    static void click(Panel& panel, int pane, Vec2 at) { click(panel.viewport, panel.viewport->placeOf(pane, at)); }
    static void drag(Panel& panel, int pane, Vec2 from, Vec2 to);
    static void showTab(Panel& panel, int index) { click(panel.tabs, panel.tabs->tabRect(index).center()); }
    static void drop(QWidget* target, QMimeData& data, QPointF at = {50, 50});
    static void dropFile(QWidget* target, const std::string& path);

    /// The visible control with an accessible name or a text. Throws if there is none.
    template <class T = QAbstractButton>
    static T* named(QWidget* within, const QString& name) {
        settle();
        for (T* widget : within->findChildren<T*>())
            if (widget->isVisible() && (widget->accessibleName() == name || widget->property("text") == name))
                return widget;
        throw Error("no control is named " + utf8(name));
    }
    /// Lets the window catch up, until its inspectors have all their rows.
    static void settle();

    Project& project = workspace.project;
};

/// Another program on this test's display, killed when it goes out of scope.
class Running : public QProcess {
public:
    explicit Running(const std::vector<std::string>& arguments, const QStringList& variables = {});
    ~Running() override;
    /// Waits for its window, focuses it, and runs xdotool's commands.
    bool send(const QString& commands);
};

} // namespace shotglass::test
