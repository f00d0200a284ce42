#include "app/project/project.h"
#include "tests/support/support.h"
#include <atomic>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

/// Negative for no limit.
std::atomic<int> watchesLeft = -1;
std::atomic<int> watchesRefused = 0;

} // namespace

/// Qt calls this in place of the C library's, so that a test can reach the limit without changing the system's.
extern "C" int inotify_add_watch(int watcher, const char* path, unsigned events) {
    if (watchesLeft == 0) {
        ++watchesRefused;
        errno = ENOSPC;
        return -1;
    }
    if (watchesLeft > 0)
        --watchesLeft;
    return static_cast<int>(syscall(SYS_inotify_add_watch, watcher, path, events));
}

namespace shotglass::test {

class WatchingLinuxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { watchesLeft = -1; }

    void reloadingGoesOnPastTheLimitOfWatches_data() {
        QTest::addColumn<int>("limit");
        QTest::newRow("none at all") << 0;
        QTest::newRow("only the first folder") << 1;
    }
    void reloadingGoesOnPastTheLimitOfWatches() {
        QFETCH(const int, limit);
        watchesLeft = limit;
        watchesRefused = 0;
        const Folder folder;
        const std::string art = folder.write("deep/art.png", Image(Int2(2), white));
        const std::string bullet = folder.preset("deep/b.json", "bullet", "'image': 'art.png'");
        Project project;
        project.open(folder.path());
        QCOMPARE(project.loader.picture(art)->first()->width, 2);
        QTRY_VERIFY(watchesRefused > 0);
        for (const int hue : {7, 123}) {
            folder.preset("deep/b.json", "bullet", "'image': 'art.png', 'hue': " + std::to_string(hue));
            QTRY_COMPARE(project.current(bullet).document["hue"].integer(), hue);
        }
        folder.write("deep/art.png", Image(Int2(3), black));
        QTRY_COMPARE(project.loader.picture(art)->first()->width, 3);
        const std::string added = folder.preset("deep/new/s.json", "shield");
        QTRY_VERIFY(project.presets() == std::vector({bullet, added}));
    }

    void nothingIsPolledWhileAllIsWatched() {
        const Folder folder;
        int alerts = 0;
        Watcher watcher([&] { ++alerts; });
        const std::string file = folder.write("a.txt", "a");
        for (const int round : {1, 2}) {
            watcher.watchFile(file);
            watcher.watchFile(folder.path("missing.txt"));
            QTRY_COMPARE(alerts, 1);
            QTest::qWait(350 * round);
        }
        QCOMPARE(alerts, 1);
    }
};

SHOTGLASS_SUITE(WatchingLinuxTest)

} // namespace shotglass::test

#include "watching_linux_test.moc"
