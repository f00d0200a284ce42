#include "app/project/files.h"
#include "core/arena/replay/replay.h"
#include "render/headless_context.h"
#include "render/renderer.h"
#include "tests/formats/aseprite_builder.h"

#include <csignal>

namespace shotglass::test {

class PackTest : public QObject {
    Q_OBJECT

    /// An arena with a GIF, a tagged Aseprite file, a 16-bit PNG, and a WebP, which only Qt reads.
    static std::string makeProject(const Folder& folder) {
        folder.preset("go.json", "sprite", R"("text": "GO", "cell": 1, "animation": {"type": "teleport"})");
        shotglass({"export", folder.path("go.json"), "--to", "gif", "--fps", "10", "-o", folder.path("project/art")});
        QImage art(8, 8, QImage::Format_RGBA64);
        for (int i = 0; i < 64; ++i)
            art.setPixelColor(i % 8, i / 8, QColor::fromRgba64(1000 * i + 129, 65535 - 900 * i, 40000));
        art.save(qt(folder.path("project/deep.png")));
        art.save(qt(folder.path("project/art/photo.webp")));
        const std::string tags = ase::chunk(0x2018, little(2, {1}) + zeros(8) + little(2, {1, 2}) + octets({1}) +
                                                        zeros(12) + ase::name("back"));
        folder.write("project/walk.ase", ase::file({}, {{ase::layer(), tags, ase::dot({}, black)},
                                                        {ase::dot({}, white)},
                                                        {ase::dot({}, Color::hex(0xff0000))}}));
        folder.preset("project/go.json", "sprite", R"("image": "art/go.gif", "play": true, "cell": 3)");
        return folder.preset("project/levels/one.json", "arena", R"("camera": "top_down",
            "player": {"sprite": "../go.json", "bullet": "stock:bolt", "lens": "stock:burning-glass", "health": 999},
            "enemies": [{"sprite": {"image": "../deep.png"}, "pattern": "stock:rings", "health": 999}],
            "items": [{"at": [300, 300], "sprite": {"image": "../art/photo.webp"}},
                {"at": [-300, 300], "sprite": {"image": "../walk.ase", "tag": "back", "play": true, "cell": 30}}])");
    }

    static Run exportPack(const std::string& arena, const std::string& output) {
        return shotglass({"export", arena, "--to", "pack", "-o", output});
    }

    /// A pack's `play`, on the suite's display, with nothing of the test's environment but a home.
    struct Player : QProcess {
        Player(const std::string& pack, const std::string& display, const std::string& home) : runs(pack + "/runs") {
            QProcessEnvironment variables;
            variables.insert("DISPLAY", qt(display));
            variables.insert("HOME", qt(home));
            variables.insert("LSAN_OPTIONS", qEnvironmentVariable("LSAN_OPTIONS"));
            setProcessEnvironment(variables);
            setWorkingDirectory("/");
            start(qt(pack + "/play"), {});
        }
        /// The first file of the run whose path ends like this; empty if there is none yet.
        std::string file(const std::string& ending) const {
            std::string found;
            for (const std::string& path : listFolder(runs).files)
                if (path.ends_with(ending) && (found.empty() || path.size() < found.size()))
                    found = path;
            return found;
        }
        Replay replay() const {
            const std::string path = file("run.replay.json");
            return path.empty() ? Replay{} : *load(path)->as<Replay>();
        }
        bool recorded(int buttons) const {
            const std::vector<Input> script = replay().script();
            return std::any_of(script.begin(), script.end(),
                               [&](const Input& input) { return (input.buttons & buttons) == buttons; });
        }
        int finish() { return waitForFinished(patience) && exitStatus() == NormalExit ? exitCode() : -1; }

        std::string runs;
    };

    Run xdotool(const std::vector<std::string>& words) const {
        return runProgram("xdotool", words, {"DISPLAY=" + display});
    }

    static constexpr int patience = 120'000;
    QProcess server;
    std::string display;

private Q_SLOTS:
    void initTestCase() {
        server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"});
        QTRY_VERIFY_WITH_TIMEOUT(server.canReadLine(), patience);
        display = ":" + server.readLine().trimmed().toStdString();
    }
    void cleanupTestCase() {
        server.terminate();
        server.waitForFinished();
    }

    void playsMovedAndAloneAndReportsWhatItShowed() {
        const Folder home;
        const std::string pack = home.path("moved");
        {
            const Folder project;
            const std::string arena = makeProject(project);
            QSUCCEEDS(exportPack(arena, home.path("pack")));
            QSUCCEEDS(shotglass({"render", arena, "--tick", "70", "-o", home.path("project.png")}));
        }
        std::filesystem::rename(home.path("pack"), pack);
        const std::string arena = pack + "/arena.json";
        QSUCCEEDS(shotglass({"render", arena, "--tick", "70", "-o", home.path("pack.png")}));
        QVERIFY(home.image("pack.png") == home.image("project.png"));

        Player player(pack, display, home.path());
        QTRY_VERIFY_WITH_TIMEOUT(player.replay().ticks > 0, patience);
        QSUCCEEDS(xdotool({"mousemove", "640", "100", "mousedown", "1", "keydown", "Left", "keydown", "w"}));
        QTRY_VERIFY_WITH_TIMEOUT(player.recorded(Input::Fire | Input::Left | Input::Up), patience);
        QSUCCEEDS(xdotool({"mouseup", "1", "keyup", "Left", "keyup", "w", "click", "3"}));
        QTRY_VERIFY_WITH_TIMEOUT(player.recorded(Input::PlaceLens), patience);
        QSUCCEEDS(xdotool({"key", "p", "key", "F8"}));
        QTRY_VERIFY_WITH_TIMEOUT(!player.file("report-1.replay.json").empty(), patience);
        QSUCCEEDS(xdotool({"key", "Return", "p", "r", "x", "BackSpace", "space", "W", "Return", "Escape"}));
        QCOMPARE(player.finish(), 0);

        QSUCCEEDS(shotglass({"check", pack}));
        const std::string reported = player.file("report-1.replay.json");
        const BugReport report = load(reported)->as<Replay>()->report;
        QCOMPARE(report.note, "pr W");
        QCOMPARE(listFolder(player.runs).files.size(), 2U);
        QSUCCEEDS(shotglass({"simulate", arena, "--replay", reported}));
        QCOMPARE(load(reported)->as<Replay>()->hash, player.replay().hash);

        ArenaRun run(load(arena)->as<Arena>(), player.replay().script());
        run.seek(player.replay().ticks);
        DrawList list({1280, 720});
        list.background = black;
        list.camera = run.fittedTo(list.size);
        run.draw(list);
        const HeadlessContext context;
        Renderer renderer;
        renderer.drawOffscreen(list);
        const QImage screenshot = QImage::fromData(QByteArray::fromBase64(QByteArray::fromStdString(report.picture)));
        QNEAR(difference(fromQImage(screenshot), renderer.offscreenImage()), 0, 1);
        QCONTAINS(report.system, "GPU: " + Renderer::deviceName());
    }

    void keepsTheRunWhateverEndsIt_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("killed") << SIGKILL;
        QTest::newRow("crashed") << SIGABRT;
        QTest::newRow("logged out") << SIGTERM;
    }
    void keepsTheRunWhateverEndsIt() {
        QFETCH(int, signal);
        const Folder home;
        QSUCCEEDS(exportPack("stock:range", home.path("pack")));
        Player player(home.path("pack"), display, home.path());
        QTRY_VERIFY_WITH_TIMEOUT(player.replay().ticks > 0, patience);
        QCOMPARE(::kill(static_cast<pid_t>(player.processId()), signal), 0);
        QCOMPARE(player.finish(), signal == SIGTERM ? 0 : -1);
        QVERIFY(player.replay().ticks > 0);
        QSUCCEEDS(shotglass({"simulate", "stock:range", "--replay", player.file("run.replay.json")}));
    }

    void recordsAtHomeIfThePackCannotBeWritten() {
        const Folder home;
        QSUCCEEDS(exportPack("stock:range", home.path("pack")));
        // Permissions would not stop root; a file in the folder's place stops anyone.
        home.write("pack/runs", "");
        Player player(home.path("pack"), display, home.path());
        player.runs = home.path(".local/state/shotglass/runs");
        QTRY_VERIFY_WITH_TIMEOUT(player.replay().ticks > 0, patience);
        player.terminate();
        QCOMPARE(player.finish(), 0);
        QCONTAINS(player.readAllStandardError().toStdString(), "Recording to " + player.runs);
    }

    void bringsWhatADesktopMayLackWithItsLicence() {
        const Folder folder;
        QSUCCEEDS(exportPack("stock:demo", folder.path()));
        const std::string linked = runProgram("ldd", {folder.path("play")}).out;
        QVERIFY(linked.find("Qt") == std::string::npos);
        const std::vector<std::string> bundled = listFolder(folder.path("lib")).files;
        QCOMPARE(bundled.size(), 6U);
        for (const std::string& library : bundled)
            QCONTAINS(linked, "=> " + library);
        for (const std::string name :
             {"sdl", "libepoxy", "libpng", "libjpeg", "minizip", "pugixml", "glm", "nlohmann-json", "shotglass"})
            QCONTAINS(folder.read("licences/" + name + ".txt"), "Copyright");

        const Run withoutDisplay = runProgram(folder.path("play"), {});
        QCOMPARE(withoutDisplay.status, 1);
        QCONTAINS(withoutDisplay.err, "check DISPLAY");
    }

    void needsNothingOfATestersSystemButTheCLibraryAndZlib() {
        if (!fileExists(sourcePath("build/pack-sdl/libSDL2-2.0.so.0")))
            QSKIP("the pack has this system's SDL, since tools/pack-sdl has built none");
        const Folder folder;
        QSUCCEEDS(exportPack("stock:demo", folder.path()));
        const QRegularExpression usual("^\\s*lib(c|m|dl|pthread|z|asan|ubsan|stdc\\+\\+|gcc_s)\\.so");
        for (const QString& line : qt(runProgram("ldd", {folder.path("play")}).out).split('\n'))
            QVERIFY2(!line.contains("=>") || line.contains(qt(folder.path("lib"))) || line.contains(usual),
                     qPrintable(line));
    }

    void exportsAgainAndKeepsTheRuns() {
        const Folder folder;
        const std::string arena = makeProject(folder);
        QSUCCEEDS(exportPack(arena, folder.path("project/pack")));
        folder.write("project/pack/runs/first/notes.txt", "too hard");
        folder.preset("project/go.json", "sprite", R"("image": "art/go.gif", "cell": 5)");
        QSUCCEEDS(exportPack(arena, folder.path("project/pack")));
        QCOMPARE(folder.json("project/pack/sprites/go.json")["cell"].number(), 5.0);
        QCOMPARE(folder.read("project/pack/runs/first/notes.txt"), "too hard");
        QVERIFY(QFileInfo(qt(folder.path("project/pack/play"))).isExecutable());
    }

    void refusesAProjectsFolderAndASecondArena() {
        const Folder folder;
        const Run intoProject = exportPack(makeProject(folder), folder.path("project"));
        QCOMPARE(intoProject.status, 1);
        QCONTAINS(intoProject.err, "a pack needs a folder of its own");
        QVERIFY(!fileExists(folder.path("project/play")));
        folder.preset("project/levels/two.json", "arena");
        QCONTAINS(exportPack(folder.path("project"), folder.path("pack")).err, "is a second arena");
    }
};

SHOTGLASS_SUITE(PackTest)

} // namespace shotglass::test

#include "pack_test.moc"
