// Times the editor's window for run.py: editor_bench [start|stalls PROJECT]. It prints a line at the first frame, and
// then its figures as JSON.
#include "app/editor/common/theme.h"
#include "app/editor/window/application.h"
#include "app/editor/window/main_window.h"
#include "app/project/opengl.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/draw/scene.h"
#include <iostream>

namespace shotglass {
namespace {

/// From the start of `change` until the panel's next frame is on the screen.
double millisecondsToShow(Panel& panel, const std::function<void()>& change) {
    QEventLoop loop;
    QObject::connect(panel.viewport, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QElapsedTimer clock;
    clock.start();
    change();
    loop.exec();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void settle(int milliseconds = 300) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double medianEdit(MainWindow& window, const std::string& preset, const std::string& pointer,
                  const std::function<Value(int)>& valueAt) {
    Q_EMIT window.workspace.showRequested({preset});
    Panel& panel = *window.panels.forKind(window.workspace.load(preset)->kind->name);
    std::vector<double> times(11);
    for (int i = 0; i < std::ssize(times); ++i) {
        settle();
        times[i] = millisecondsToShow(panel, [&] { panel.subject.set(pointer, valueAt(i)); });
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

/// The slowest seek and picture, going back through a minute of each stock preset that moves.
double slowestScrub(Workspace& workspace) {
    constexpr int minute = 60 * ticksPerSecond;
    double slowest = 0;
    for (const char* kind : {"pattern", "shield", "trail", "lens", "sprite", "arena"})
        for (const std::string& name : stockPresets(kind)) {
            const auto scene = workspace.load(name)->scene();
            const auto show = [&](int tick) {
                scene->seek(tick);
                Offscreen& offscreen = workspace.offscreen;
                offscreen.start([&] { return offscreen.draw(framed(*scene, {640, 480}, black)); }).get();
            };
            show(minute);
            for (int tick = minute - 1; tick > 0; tick -= 150) {
                QElapsedTimer clock;
                clock.start();
                show(tick);
                slowest = std::max(slowest, static_cast<double>(clock.nsecsElapsed()) / 1e6);
            }
        }
    return slowest;
}

/// The longest that the window leaves its events waiting, while each preset of a project is shown, played and edited.
Value longestStalls(MainWindow& window) {
    QElapsedTimer sinceBeat;
    double longest = 0;
    QTimer beat;
    QObject::connect(&beat, &QTimer::timeout, [&] { longest = std::max<double>(longest, sinceBeat.restart()); });
    beat.start(2);
    Value::Object stalls;
    for (const std::string& path : window.workspace.project.presets()) {
        longest = 0;
        sinceBeat.start();
        Q_EMIT window.workspace.showRequested({path});
        settle(3000);
        window.panels.forKind(window.workspace.load(path)->kind->name)->subject.set("/name", "edited");
        settle(1500);
        stalls.emplace_back(fileName(path), longest);
    }
    window.recovery.discardOwnEdits();
    return stalls;
}

/// Shows every stock starter once, since a driver compiles each shader when it is first used.
void warmUp(MainWindow& window) {
    for (const std::string& kind : effectKinds()) {
        Q_EMIT window.workspace.showRequested({findKind(kind)->starter});
        settle();
    }
}

void measure(const std::string& part, const std::string& project) {
    MainWindow window;
    window.session.openPath(project);
    millisecondsToShow(*window.panels.all().front(), [&] { window.show(); });
    std::cout << "shown" << std::endl;
    if (part == "start")
        return;
    if (part == "stalls") {
        warmUp(window);
        std::cout << writeJsonLine(longestStalls(window)) << std::endl;
        return;
    }
    for (Panel* panel : window.panels.all())
        panel->transport->setPlaying(false);
    const double edit = medianEdit(window, "stock:ember", "/hue", [](int i) { return 10 + i * 20; });
    const double swatch = medianEdit(window, "stock:resurrect-64", "/colors/9",
                                     [](int i) { return Color::hex(0x102030 + i * 0x100801).text(); });
    std::cout << writeJsonLine(Value::object(
                     {{"edit_ms", edit}, {"swatch_ms", swatch}, {"scrub_ms", slowestScrub(window.workspace)}}))
              << std::endl;
    window.recovery.discardOwnEdits();
}

} // namespace
} // namespace shotglass

int main(int argc, char** argv) try {
    shotglass::requestOpenGl33();
    const shotglass::Application application(argc, argv);
    shotglass::applyTheme();
    shotglass::measure(argc > 1 ? argv[1] : "", argc > 2 ? argv[2] : "");
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
