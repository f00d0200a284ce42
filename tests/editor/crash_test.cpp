#include "app/project/files.h"
#include "tests/editor/editor.h"
#include <csignal>

namespace shotglass::test {

/// Editors that count upwards in two presets and an image, and now and then save one of them, until they are ended.
class CrashTest : public QObject {
    Q_OBJECT

    enum class Ending { Kill, Terminate, Abort, ThrowInHandler, ThrowPastWindow, KillWhileSaving, Count };
    static constexpr int mostLostMilliseconds = 5000;

    struct Victim {
        Folder folder;
        QProcess process;
    };

    static std::unique_ptr<Victim> startVictim(int seed) {
        auto victim = std::make_unique<Victim>();
        victim->folder.preset("game/saved.json", "bullet");
        victim->folder.preset("game/unsaved.json", "shield");
        victim->folder.write("game/art.png", Image({1000, 1}, black));
        victim->folder.preset("game/sprite.json", "sprite", "'image': 'art.png', 'grid': [1, 1]");
        const QString home = qt(victim->folder.path());
        victim->process.start("env", {"TMPDIR=" + home, "VICTIM=" + home, QString("SEED=%1").arg(seed),
                                      QCoreApplication::applicationFilePath(), "editor/crash", "beTheVictim"});
        return victim;
    }

    /// Reports each count once it has been entered, and the moment of its end.
    static void report(int count) {
        std::printf("count %d at %lld\n", count, QDeadlineTimer::current().deadline());
        std::fflush(stdout);
    }

    static void enterCount(MainWindow& window, int count, bool saves) {
        Project& project = window.workspace.project;
        for (const auto& [kind, pointer] : {std::pair{"shield", "/strength"}, {"bullet", "/damage"}}) {
            auto* field =
                window.panels.forKind(kind)->inspector->reveal(pointer, false)->findChildren<QLineEdit*>().back();
            field->selectAll();
            QTest::keyClicks(field, QString::number(count));
            // The victims share a display, so none can count on having the focus to lose.
            QFocusEvent leaving(QEvent::FocusOut);
            QCoreApplication::sendEvent(field, &leaving);
        }
        Image art({1000, 1}, black);
        std::fill_n(art.pixels.begin(), count, white);
        project.edit("Paint", [&](Draft& draft) { draft.put(project.root() + "/art.png", Content::painted(art)); });
        report(count);
        if (saves)
            project.save({project.root() + "/saved.json"});
    }

    static void end(Ending ending, Project& project) {
        report(0);
        switch (ending) {
        case Ending::Terminate: std::raise(SIGTERM); break;
        case Ending::Abort: std::abort();
        case Ending::ThrowInHandler:
            QTimer::singleShot(0, [] { throw std::bad_alloc(); });
            QTest::qWait(20);
            break;
        case Ending::ThrowPastWindow: throw Error("the end");
        case Ending::KillWhileSaving:
            std::thread([] {
                QThread::usleep(300);
                std::raise(SIGKILL);
            }).detach();
            project.saveAll();
            break;
        default: break;
        }
        std::raise(SIGKILL);
    }

    /// The last count that was entered too long before the end to be lost.
    static int countToSurvive(const QString& output) {
        std::vector<std::pair<int, long long>> counts;
        for (const QString& line : output.split('\n'))
            if (line.startsWith("count "))
                counts.emplace_back(line.section(' ', 1, 1).toInt(), line.section(' ', 3, 3).toLongLong());
        int due = 0;
        for (const auto& [count, time] : counts)
            if (time <= counts.back().second - mostLostMilliseconds)
                due = count;
        return due;
    }

    static void checkRecovery(Victim& victim) {
        QVERIFY(victim.process.waitForFinished(300'000));
        const QString output = victim.process.readAllStandardOutput();
        const int due = countToSurvive(output);
        QVERIFY2(due > 1, qPrintable(output + victim.process.readAllStandardError()));
        Project project;
        Recovery recovery(project, victim.folder.path("shotglass/shotglass/recovery"));
        project.open(victim.folder.path("game"));
        for (const std::string& path : project.presets())
            QVERIFY2(!hasErrors(project.loader.allProblems(path)), path.c_str());
        if (!recovery.orphans().empty())
            recovery.restore(recovery.orphans().front().file);
        QVERIFY(project.current(victim.folder.path("game/saved.json")).document["damage"].number() >= due);
        QVERIFY(project.current(victim.folder.path("game/unsaved.json")).document["strength"].number() >= due);
        QVERIFY(project.loader.picture(victim.folder.path("game/art.png"))->first()->at(due - 1, 0) == white);
    }

private Q_SLOTS:
    void aHundredSuddenEndsLoseAtMostFiveSecondsEach() {
        // The victims mostly wait, so many can run side by side.
        constexpr int atOnce = 20;
        for (int first = 0; first < 100 && !QTest::currentTestFailed(); first += atOnce) {
            std::vector<std::unique_ptr<Victim>> victims;
            for (int seed = first; seed < first + atOnce; ++seed)
                victims.push_back(startVictim(seed));
            for (const auto& victim : victims)
                checkRecovery(*victim);
        }
    }

    /// It runs in the victims' processes.
    void beTheVictim() {
        if (!qEnvironmentVariableIsSet("VICTIM"))
            QSKIP("this is the other test's second half");
        const int seed = qEnvironmentVariableIntValue("SEED");
        Random random(seed);
        qputenv("XDG_DATA_HOME", qgetenv("VICTIM"));
        try {
            MainWindow window;
            window.questions.startWithoutPreviews();
            window.session.openPath(utf8(qEnvironmentVariable("VICTIM")) + "/game");
            // Above the defaults, so that a preset that lost everything cannot pass.
            int count = 100;
            enterCount(window, count, false);
            const QDeadlineTimer life(mostLostMilliseconds + 50 + random.below(2500));
            while (!life.hasExpired()) {
                QTest::qWait(20 + random.below(300));
                enterCount(window, ++count, random.below(8) == 0);
            }
            QTest::qWait(random.below(100));
            end(static_cast<Ending>(seed % static_cast<int>(Ending::Count)), window.workspace.project);
        } catch (const Error&) {
            std::_Exit(0);
        }
    }
};

SHOTGLASS_SUITE(CrashTest)

} // namespace shotglass::test

#include "crash_test.moc"
