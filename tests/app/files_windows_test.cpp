#include "app/project/files.h"
#include "app/project/project.h"
#include "core/preset/paths.h"
#include "tests/support/support.h"
#include <QDir>
#include <thread>
#include <windows.h>

namespace shotglass::test {

class FilesWindowsTest : public QObject {
    Q_OBJECT

    /// Opens a file as another program would, allowing others what `sharing` says.
    static HANDLE hold(const std::string& path, DWORD sharing) {
        return CreateFileW(qt(path).toStdWString().c_str(), GENERIC_READ, sharing, nullptr, OPEN_EXISTING, 0, nullptr);
    }
    static std::string asTyped(const std::string& path) { return utf8(QDir::toNativeSeparators(qt(path)).toUpper()); }

private Q_SLOTS:
    void aPathHasOneSpelling() {
        const Folder folder;
        const std::string file = folder.preset("Ships/Hull.shield.json", "shield");
        QCOMPARE(absolutePath(asTyped(file)), file);
        QCOMPARE(absolutePath(utf8(qt(file).toLower())), file);
        QCOMPARE(resolvePath(folder.path("a.json"), "ships/HULL.shield.json"), file);
        QCOMPARE(foldersUpFrom("c:\\Nowhere\\deep"),
                 (std::vector<std::string>{"C:/Nowhere/deep", "C:/Nowhere", "C:/"}));
        QSUCCEEDS(shotglass({"render", asTyped(file), "-o", asTyped(folder.path()) + "\\Größe.png"}));
        QVERIFY(fileExists(folder.path("Größe.png")));
    }

    void otherDrivesAndSharesAreReached() {
        QCOMPARE(referenceTo("C:/game/a.json", "Q:\\art\\ship.png"), "Q:/art/ship.png");
        QCOMPARE(resolvePath("C:/game/a.json", "Q:/art/ship.png"), "Q:/art/ship.png");
        QCOMPARE(joinPath(R"(\\server\share\game)", "../art"), "//server/share/art");
        QCOMPARE(referenceTo("//server/share/game/a.json", "//server/share/art/ship.png"), "../art/ship.png");
        QCOMPARE(referenceTo("C:/game/a.json", "//server/share/ship.png"), "//server/share/ship.png");
    }

    void aReferenceInAnotherCaseFollowsEditsAndRenames() {
        const Folder folder;
        const std::string ramp = folder.preset("Hot.ramp.json", "ramp");
        const std::string bullet = folder.preset("b.json", "bullet", "'ramp': 'hot.RAMP.json'");
        Project project;
        project.open(asTyped(folder.path()));
        QCOMPARE(project.presets(), (std::vector{ramp, bullet}));
        QCOMPARE(project.usersOf(ramp), std::vector{bullet});
        project.move(ramp, folder.path("hot.ramp.json"));
        QCOMPARE(listFolder(folder.path()).files, (std::vector{bullet, folder.path("hot.ramp.json")}));
        QCOMPARE(folder.json("b.json")["ramp"].text(), "hot.ramp.json");
    }

    void aSaveLeavesAFileThatAnotherProgramReadsWhole() {
        const Folder folder;
        const std::string file = folder.write("a.txt", "the first text");
        const HANDLE reader = hold(file, FILE_SHARE_READ | FILE_SHARE_WRITE);
        QCONTAINS(errorOf([&] { writeFile(file, "short"); }), "another program has locked it");
        CloseHandle(reader);
        QCOMPARE(folder.read("a.txt"), "the first text");
        QCOMPARE(listFolder(folder.path()).files, std::vector{file});
    }

    void theFoldersOfAnOpenProjectCanBeRenamed() {
        const Folder folder;
        folder.preset("game/art/deep/s.json", "shield");
        Project project;
        project.open(folder.path("game"));
        QTest::qWait(100);
        QVERIFY(QDir().rename(qt(folder.path("game/art")), qt(folder.path("game/new"))));
        QTRY_COMPARE(project.presets(), std::vector{folder.path("game/new/deep/s.json")});
    }

    void aPathMayBeLong() {
        const Folder folder;
        const std::string deep = std::string(150, 'a') + "/" + std::string(150, 'b');
        const std::string file = folder.preset(deep + "/s.shield.json", "shield");
        QCOMPARE(listFolder(folder.path()).files, std::vector{file});
        QSUCCEEDS(shotglass({"export", folder.path(), "--to", "sheet", "--frames", "1", "-o", folder.path("out")}));
        QVERIFY(fileExists(folder.path("out/" + deep + "/s.shield.png")));
    }

    void aSaveWaitsOutAShortLockAndNamesALongOne() {
        const Folder folder;
        const std::string file = folder.write("a.txt", "old");
        const HANDLE scanner = hold(file, FILE_SHARE_READ);
        QCONTAINS(errorOf([&] { writeFile(file, "new"); }), "another program has locked it");
        QCOMPARE(folder.read("a.txt"), "old");
        QCOMPARE(listFolder(folder.path()).files, std::vector{file});
        const std::jthread letsGo([&] {
            Sleep(100);
            CloseHandle(scanner);
        });
        writeFile(file, "new");
        QCOMPARE(folder.read("a.txt"), "new");
    }

    void anExportLeavesAFileThatTheEngineReadsWhole() {
        const Folder folder;
        const auto exportWith = [&](const char* size) {
            return shotglass({"export", "stock:hull", "--to", "sheet", "--frames", "1", "--padding", "0", "--size",
                              size, "-o", folder.path()});
        };
        QSUCCEEDS(exportWith("32x32"));
        const HANDLE engine = hold(folder.path("hull.shield.png"), FILE_SHARE_READ | FILE_SHARE_WRITE);
        QCONTAINS(exportWith("16x16").err, "another program has locked it");
        CloseHandle(engine);
        QCOMPARE(folder.image("hull.shield.png").width, 32);
        QSUCCEEDS(exportWith("16x16"));
        QCOMPARE(folder.image("hull.shield.png").width, 16);
    }

    void onlyTheCommandsHaveAConsole() {
        const auto subsystemOf = [](const std::string& name) {
            const std::string bytes = readIfPossible(joinPath(folderOf(programPath()), name), 4096).value();
            const auto* start = reinterpret_cast<const IMAGE_DOS_HEADER*>(bytes.data());
            return int{reinterpret_cast<const IMAGE_NT_HEADERS*>(&bytes[start->e_lfanew])->OptionalHeader.Subsystem};
        };
        QCOMPARE(subsystemOf("shotglass.exe"), IMAGE_SUBSYSTEM_WINDOWS_CUI);
        QCOMPARE(subsystemOf("shotglass-editor.exe"), IMAGE_SUBSYSTEM_WINDOWS_GUI);
        QCOMPARE(subsystemOf("../libexec/shotglass/windows/play.exe"), IMAGE_SUBSYSTEM_WINDOWS_GUI);
    }
};

SHOTGLASS_SUITE(FilesWindowsTest)

} // namespace shotglass::test

#include "files_windows_test.moc"
