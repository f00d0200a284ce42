#include "app/project/files.h"
#include "core/arena/replay/replay.h"
#include "core/preset/paths.h"
#include "tests/editor/editor.h"
#include <csignal>

namespace shotglass::test {

/// `shotglass play` and a pack's player, as programs of their own.
class PlayingLinuxTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    struct Program : QProcess {
        Program(const std::string& path, const QStringList& arguments, bool hasPad = false) {
            QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
            if (hasPad) {
                // LD_PRELOAD cannot hold a path with a space.
                variables.insert("LD_PRELOAD", "libheld_pad_mock.so");
                variables.insert("LD_LIBRARY_PATH", qt(folderOf(programPath())));
                variables.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
            }
            setProcessEnvironment(variables);
            // A runner may have started the tests with it ignored.
            setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
            start(qt(path), arguments);
        }
        ~Program() override {
            kill();
            waitForFinished(patience);
        }
    };

    static QStringList playAndRecord(const std::string& arena, const std::string& file) {
        return {"play", qt(arena), "--size", "320x200", "--record", qt(file)};
    }
    static std::vector<Input> inputsIn(const std::string& file) {
        return fileExists(file) ? load(file)->as<Replay>()->script() : std::vector<Input>();
    }

private Q_SLOTS:
    void playKeepsItsRecordingWhateverEndsIt_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+C") << SIGINT;
        QTest::newRow("killed") << SIGKILL;
    }
    void playKeepsItsRecordingWhateverEndsIt() {
        QFETCH(const int, signal);
        const Folder folder;
        const std::string file = folder.path("run.json");
        Program game(programPath(), playAndRecord("stock:range", file));
        QTRY_VERIFY_WITH_TIMEOUT(inputsIn(file).size() >= 60, patience);
        QCOMPARE(::kill(static_cast<pid_t>(game.processId()), signal), 0);
        QVERIFY(game.waitForFinished(patience));
        QCOMPARE(game.exitCode(), signal);
        QVERIFY(inputsIn(file).size() >= 60);
        QSUCCEEDS(shotglass({"simulate", "stock:range", "--replay", file}));
    }

    void playTakesAGamepadOutsideItsPaint() {
        const Folder folder;
        const std::string file = folder.path("run.json");
        Program game(programPath(), playAndRecord("stock:range", file), true);
        QTRY_VERIFY_WITH_TIMEOUT(inputsIn(file).size() >= 30 || game.state() == QProcess::NotRunning, patience);
        QCOMPARE(game.state(), QProcess::Running);
        QCOMPARE(inputsIn(file).back().buttons, Input::Left | Input::Fire);
    }

    void aPackTakesAGamepad() {
        const Folder folder;
        QSUCCEEDS(shotglass({"export", "stock:range", "--to", "pack", "-o", folder.path()}));
        const Program game(folder.path("play"), {}, true);
        QTRY_VERIFY_WITH_TIMEOUT(!listFolder(folder.path("runs")).files.empty(), patience);
        const std::string file = listFolder(folder.path("runs")).files.front();
        QCOMPARE(inputsIn(file).back().buttons, Input::Left | Input::Fire);
    }
};

SHOTGLASS_SUITE(PlayingLinuxTest)

} // namespace shotglass::test

#include "playing_linux_test.moc"
