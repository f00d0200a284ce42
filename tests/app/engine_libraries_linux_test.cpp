#include "core/base/resources.h"
#include "tests/app/exporting.h"
#include <fstream>

namespace shotglass::test {

/// Each test installs copies of the program, with the libraries that it wants them to have.
class EngineLibrariesTest : public QObject, Exporting {
    Q_OBJECT

    static inline const std::string own = "linux-" + utf8(QSysInfo::buildCpuArchitecture()) + "/libshotglass.so";
    static inline const Words all{"linux-arm64/libshotglass.so",
                                  "linux-x86_64/libshotglass.so",
                                  "macos-arm64/libshotglass.dylib",
                                  "macos-x86_64/libshotglass.dylib",
                                  "windows-x86_64/shotglass.dll",
                                  "web/shotglass-core.mjs",
                                  "web/shotglass.wasm",
                                  "licences/zlib.txt"};

    class Installation {
    public:
        /// Each file holds its own name.
        explicit Installation(const Words& libraries) {
            makeFolder(folder.path("bin"));
            std::filesystem::copy_file(programPath(), folder.path("bin/shotglass"));
            for (const std::string& name : libraries)
                install(name, name);
        }
        void install(const std::string& name, const std::string& bytes) const {
            folder.write("libexec/shotglass/libraries/" + name, bytes);
        }
        Run run(const Words& words) const { return runProgram(folder.path("bin/shotglass"), words); }
        Run exportTo(const Folder& game, const std::string& target, const std::string& preset = "stock:ember") const {
            return run({"export", preset, "--to", target, "-o", game.path("out")});
        }

    private:
        Folder folder;
    };

private Q_SLOTS:
    void eachEngineGetsItsLibrariesAndTheLicences() {
        const Installation full(all);
        const std::string native = "linux-arm64/libshotglass.so linux-x86_64/libshotglass.so "
                                   "macos-arm64/libshotglass.dylib macos-x86_64/libshotglass.dylib ";
        for (const auto& [target, home] : std::map<std::string, std::string>{
                 {"godot4", "out/addons/shotglass/"}, {"love", "out/shotglass/"}, {"c", "out/"}, {"js", "out/"}}) {
            const Folder game;
            const Run run = full.exportTo(game, target);
            QSUCCEEDS(run);
            QCOMPARE(run.err, "");
            QCOMPARE(game.read(home + "licences/zlib.txt"), "licences/zlib.txt");
            if (target == "js") {
                QVERIFY(!fileExists(game.path("out/bin")));
                QCOMPARE(game.read("out/shotglass.wasm"), "web/shotglass.wasm");
                QCOMPARE(game.read("out/shotglass-core.mjs"), "web/shotglass-core.mjs");
                continue;
            }
            QCOMPARE(shown(game, home + "bin"),
                     native + (target == "godot4" ? "web/shotglass-core.mjs web/shotglass.wasm " : "") +
                         "windows-x86_64/shotglass.dll");
            QCOMPARE(game.read(joinPath(home + "bin", own)), own);
        }
    }

    void withoutTheLibraryThatRunsItNothingIsWritten() {
        const Installation lacking({"windows-x86_64/shotglass.dll", "web/shotglass.wasm"});
        for (const std::string target : {"godot4", "love", "c", "js"}) {
            const Folder game;
            const Run refused = lacking.exportTo(game, target);
            QCOMPARE(refused.status, 1);
            QCOMPARE(std::ranges::count(refused.err, '\n'), 1);
            QCONTAINS(refused.err, target == "js" ? "JavaScript is missing; ./dev libraries" : "is missing; ./dev run");
            QVERIFY(filesIn(game.path()).empty());
        }
    }

    void theSystemsThatAreMissingAreOneRemark() {
        const Installation few(
            {"linux-arm64/libshotglass.so", "linux-x86_64/libshotglass.so", "android-arm64/libshotglass.so"});
        const Folder game;
        const Run run = few.exportTo(game, "c");
        QSUCCEEDS(run);
        QCOMPARE(run.err, "To ship the game for macos-arm64, macos-x86_64, windows-x86_64, Shotglass needs more "
                          "libraries; ./dev libraries builds them all.\n");
        QVERIFY(fileExists(game.path("out/bin/android-arm64/libshotglass.so")));
        QCONTAINS(few.exportTo(Folder(), "godot4").err, " web,");
    }

    void aRunningGameKeepsTheFilesThatItHasOpen() {
        const Installation installed({own});
        const Folder game;
        QSUCCEEDS(installed.exportTo(game, "c"));
        const std::string firstBundle = game.read("out/presets.shotglass");
        std::ifstream bundle(game.path("out/presets.shotglass"));
        std::ifstream library(game.path("out/bin/" + own));
        std::filesystem::create_hard_link(game.path("out/bin/" + own), game.path("mapped"));
        QSUCCEEDS(installed.exportTo(game, "c", "stock:bolt"));
        QVERIFY(sameFile(game.path("out/bin/" + own), game.path("mapped")));

        installed.install(own, "rebuilt");
        QSUCCEEDS(installed.exportTo(game, "c"));
        QCOMPARE(game.read("out/bin/" + own), "rebuilt");
        QCOMPARE(std::string(std::istreambuf_iterator(library), {}), own);
        QCOMPARE(std::string(std::istreambuf_iterator(bundle), {}), firstBundle);
    }

    void aTeamMatesLibrariesStay() {
        const Installation full(all);
        const Installation small({own});
        const Folder game;
        setJobs(game, "{'presets': ['stock:ember'], 'to': 'godot4', 'folder': 'out'}");
        QSUCCEEDS(small.run({"jobs", game.path()}));
        QCONTAINS(full.run({"jobs", "--check", game.path()}).err, "is missing");
        QSUCCEEDS(full.run({"jobs", game.path()}));
        const auto complete = filesIn(game.path());
        for (const Installation* each : {&small, &small, &full}) {
            QSUCCEEDS(each->run({"jobs", "--check", game.path()}));
            QCOMPARE(each->run({"jobs", game.path()}).err, "");
            QVERIFY(filesIn(game.path()) == complete);
        }
        remove(game, "out/addons/shotglass/bin/windows-x86_64");
        QCONTAINS(small.run({"jobs", game.path()}).err, "for windows-x86_64, Shotglass");
        QSUCCEEDS(small.run({"jobs", "--check", game.path()}));
    }

    void librariesOfAnotherReleaseAreReplacedOrTakeForceToGo() {
        const Installation full(all);
        const Installation small({own});
        const Folder game;
        const auto exportAsOlderRelease = [&] {
            QSUCCEEDS(full.exportTo(game, "c"));
            replaceIn(game, "out/.shotglass.manifest", '"' + std::string(programVersion()) + '"', "\"0.0.9\"");
        };
        exportAsOlderRelease();
        exportAsOlderRelease();
        const auto before = filesIn(game.path());
        const Run refused = small.exportTo(game, "c");
        QCOMPARE(refused.status, 1);
        QCONTAINS(refused.err, "shotglass.dll: is of Shotglass 0.0.9");
        QVERIFY(filesIn(game.path()) == before);
        QSUCCEEDS(small.run({"export", "stock:ember", "--to", "c", "-o", game.path("out"), "--force"}));
        QCOMPARE(shown(game), "bin/" + own + " presets.shotglass shotglass.h");
    }
};

SHOTGLASS_SUITE(EngineLibrariesTest)

} // namespace shotglass::test

#include "engine_libraries_linux_test.moc"
