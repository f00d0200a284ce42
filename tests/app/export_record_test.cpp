#include "app/export/records/record.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "tests/app/folder_state.h"
#include "tests/support/support.h"
#include <QStandardPaths>

namespace shotglass::test {

class ExportRecordTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static Run exportTo(const Folder& folder, const std::string& target, Words words, const std::string& into = "out") {
        words.insert(words.begin(), {"export", "--to", target, "-o", folder.path(into)});
        return shotglass(words);
    }
    static Run frames(const Folder& folder, const std::string& preset, int count) {
        return exportTo(folder, "frames", {preset, "--size", "8x8", "--frames", std::to_string(count)});
    }
    static Run jobs(const Folder& folder) { return shotglass({"jobs", folder.path()}); }
    static Run check(const Folder& folder) { return shotglass({"jobs", "--check", folder.path()}); }
    static void setJobs(const Folder& folder, const std::string& list) {
        folder.preset("project.json", "project", "'exports': [" + list + "]");
    }
    static std::string framesJob(const std::string& preset, int count = 1) {
        return "{'to': 'frames', 'folder': 'out', 'size': [8, 8], 'presets': ['" + preset +
               "'], 'frames': " + std::to_string(count) + "}";
    }
    /// The files that are not hidden, on one line.
    static std::string shown(const Folder& folder, const std::string& name = "out") {
        Words names;
        for (const std::string& path : listFolder(folder.path(name)).files)
            names.push_back(path.substr(folder.path(name).size() + 1));
        return join(names, " ");
    }
    static std::string recordIn(const Folder& folder) {
        return "out/" + utf8(QDir(qt(folder.path("out"))).entryList({"*.record"}, QDir::Files | QDir::Hidden).value(0));
    }
    static void replaceIn(const Folder& folder, const std::string& name, const std::string& from,
                          const std::string& to) {
        folder.write(name, utf8(qt(folder.read(name)).replace(qt(from), qt(to))));
    }
    static void copyReleased(const Folder& folder) {
        std::filesystem::copy(diskPath(sourcePath("tests/fixtures/exported-0.1.0")), diskPath(folder.path()),
                              std::filesystem::copy_options::recursive);
    }
    static Run git(const Folder& folder, Words words) {
        words.insert(words.begin(),
                     {"-C", folder.path(), "-c", "user.name=Test", "-c", "user.email=test@example.invalid"});
        return runProgram("git", words, {"GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1"});
    }

private Q_SLOTS:
    void surplusFramesGoAndOtherFilesStay() {
        const Folder folder;
        QSUCCEEDS(frames(folder, folder.preset("a.json", "bullet"), 10));
        QSUCCEEDS(frames(folder, folder.preset("b.json", "bullet"), 1));
        QSUCCEEDS(exportTo(folder, "gif", {folder.path("a.json"), "--frames", "1"}));
        folder.write("out/a-0007.png", Image(Int2(8), white));
        folder.write("out/a-0010.png", folder.read("out/a-0009.png"));
        folder.preset("ship.json", "sprite", "'image': 'out/a-0008.png'");
        const Run fewer = frames(folder, folder.path("a.json"), 4);
        QCOMPARE(fewer.status, 0);
        QCOMPARE(shown(folder),
                 "a-0000.png a-0001.png a-0002.png a-0003.png a-0007.png a-0008.png a-0010.png a.gif b-0000.png");
        QCONTAINS(fewer.err, "a-0007.png");
        QCONTAINS(fewer.err, "ship.json");
        QCONTAINS(frames(folder, folder.path("a.json"), 8).err, "--force");
    }

    void anExportedFileThatWasRetouchedIsTheUsers() {
        const Folder folder;
        QSUCCEEDS(frames(folder, "stock:ember", 1));
        folder.write("out/ember.bullet-0000.png", Image(Int2(8), white));
        QCONTAINS(frames(folder, "stock:ember", 1).err, "--force");
        QVERIFY(folder.image("out/ember.bullet-0000.png") == Image(Int2(8), white));
    }

    void aJobRemovesWhatItMadeOfAPresetThatIsGone() {
        const Folder folder;
        for (const char* name : {"in/a.json", "in/deep/b.json", "in/c.json", "other.json", "hand.json"})
            folder.preset(name, "bullet");
        setJobs(folder, framesJob("in") + "," + framesJob("other.json", 2));
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(frames(folder, folder.path("hand.json"), 1));
        QSUCCEEDS(check(folder));
        std::filesystem::remove(diskPath(folder.path("in/deep/b.json")));
        QCONTAINS(check(folder).err, "deep/b is gone");
        std::filesystem::rename(diskPath(folder.path("in/c.json")), diskPath(folder.path("in/d.json")));
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        QCOMPARE(shown(folder), "a-0000.png d-0000.png hand-0000.png other-0000.png other-0001.png");
        QVERIFY(!fileExists(folder.path("out/deep")));

        std::filesystem::rename(diskPath(folder.path("other.json")), diskPath(folder.path("renamed.json")));
        setJobs(folder, framesJob("in") + "," + framesJob("renamed.json"));
        QSUCCEEDS(jobs(folder));
        QCOMPARE(shown(folder), "a-0000.png d-0000.png hand-0000.png renamed-0000.png");
        setJobs(folder, framesJob("in"));
        QCONTAINS(check(folder).err, "renamed-0000.png is left");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
    }

    void twoProjectsShareAFolder() {
        const Folder folder;
        for (const std::string name : {"a", "b"}) {
            folder.preset(joinPath(name, name + ".json"), "sprite");
            folder.preset(name + "/project.json", "project", "'exports': [{'to': 'svg', 'folder': '../out'}]");
            QSUCCEEDS(shotglass({"jobs", folder.path(name)}));
        }
        QCOMPARE(shown(folder), "a.svg b.svg");
    }

    void unusedCopiesLeaveAPackAndAnEngineFolder() {
        const Folder folder;
        folder.write("old.png", Image(Int2(2), white));
        folder.preset("old.json", "sprite", "'image': 'old.png'");
        const std::string arena = folder.preset("a.json", "arena", "'player': {'sprite': 'old.json'}");
        QSUCCEEDS(exportTo(folder, "pack", {arena}));
        QVERIFY(fileExists(folder.path("out/images/old.png")) && fileExists(folder.path("out/sprites/old.json")));
        folder.write("out/images/mine.png", "mine");
        QSUCCEEDS(exportTo(folder, "pack", {folder.preset("a.json", "arena")}));
        QVERIFY(!fileExists(folder.path("out/images/old.png")) && !fileExists(folder.path("out/sprites/old.json")));
        QCOMPARE(folder.read("out/images/mine.png"), "mine");

        QSUCCEEDS(exportTo(folder, "godot", {"stock:ember"}, "game"));
        QSUCCEEDS(exportTo(folder, "love", {"stock:ember", "stock:dusk"}, "game"));
        folder.write("game/main.lua", "require 'gallery.theme'");
        QSUCCEEDS(exportTo(folder, "love", {folder.preset("s.json", "shield")}, "game"));
        QCOMPARE(shown(folder, "game/shotglass/data"),
                 "checksums.lua ember_bullet.gd index.gd index.lua ramps.png s.lua shapes.png");
        QVERIFY(fileExists(folder.path("game/conf.lua")) && fileExists(folder.path("game/gallery/theme.lua")));
    }

    void aRecordCannotRemoveWhatIsOutsideItsFolderOrAPreset() {
        NEEDS_LINUX("symbolic links");
        const Folder folder;
        const std::string preset = folder.preset("a.json", "bullet");
        QSUCCEEDS(frames(folder, preset, 1));
        const std::string outside = folder.write("private/notes.txt", "notes");
        folder.preset("out/kept.json", "ramp");
        std::filesystem::create_directory_symlink("../private", folder.path("out/door"));
        ExportRecord record = ExportRecord::parse(folder.read(recordIn(folder)));
        for (const std::string& name :
             Words{"../private/notes.txt", outside, "door/notes.txt", "", ".", "kept.json", "plain.txt"})
            record.files[name] = {.preset = "a",
                                  .digests = {digestOfBytes("notes"), digestOfBytes(folder.read("out/kept.json"))}};
        folder.write("out/plain.txt", "notes");
        folder.write(recordIn(folder), record.text() + "{\"file\": [\n\xff");
        QSUCCEEDS(frames(folder, preset, 1));
        QCOMPARE(folder.read("private/notes.txt"), "notes");
        QCOMPARE(shown(folder), "a-0000.png kept.json");
    }

    void branchesThatEachChangedAPresetMerge() {
        NEEDS_LINUX("git");
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("Git is not installed");
        const Folder folder;
        folder.preset("a.json", "bullet");
        folder.preset("b.json", "bullet");
        setJobs(folder, "{'to': 'atlas', 'folder': 'out'}, {'to': 'love', 'folder': 'game'}," + framesJob(".", 2));
        const auto commit = [&] {
            QSUCCEEDS(jobs(folder));
            QSUCCEEDS(git(folder, {"add", "-A"}));
            QSUCCEEDS(git(folder, {"commit", "-m", "Export"}));
        };
        QSUCCEEDS(git(folder, {"init", "-b", "one"}));
        commit();
        QSUCCEEDS(git(folder, {"branch", "two"}));
        folder.preset("a.json", "bullet", "'hue': 90, 'name': 'Ay'");
        commit();
        QSUCCEEDS(git(folder, {"checkout", "two"}));
        folder.preset("b.json", "bullet", "'hue': 200, 'name': 'Bee'");
        commit();
        const Run merge = git(folder, {"merge", "--no-edit", "one"});
        QVERIFY2(merge.status == 0, merge.out.c_str());
        QSUCCEEDS(check(folder));

        // Elsewhere, and with the line ends of Windows.
        const Folder clone;
        QSUCCEEDS(git(clone, {"clone", "-c", "core.autocrlf=true", folder.path(), "."}));
        QCONTAINS(clone.read(recordIn(clone)), "\r\n");
        QSUCCEEDS(check(clone));
        for (const Folder* each : {&folder, &clone}) {
            each->preset("a.json", "bullet", "'hue': 7");
            QSUCCEEDS(jobs(*each));
        }
        QCOMPARE(clone.read(recordIn(clone)), folder.read(recordIn(folder)));
    }

    void anotherVersionOrOtherModulesMakeAJobStale() {
        const Folder folder;
        folder.preset("a.json", "bullet");
        setJobs(folder, "{'to': 'love', 'folder': 'out'}");
        QSUCCEEDS(jobs(folder));
        replaceIn(folder, recordIn(folder), std::string(programVersion()), "0.0.9");
        QCONTAINS(check(folder).err, "Shotglass 0.0.9");
        QSUCCEEDS(jobs(folder));
        replaceIn(folder, recordIn(folder), digestOfBytes(folder.read("out/shotglass/init.lua")),
                  digestOfBytes("-- Older."));
        folder.write("out/shotglass/init.lua", "-- Older.");
        QCONTAINS(check(folder).err, "init.lua is from another version");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
    }

    void whatTheFirstReleaseExportedIsUpdated_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("changes");
        QTest::newRow("sheet") << "sheet"
                               << "hull.shield"
                               << "'radius': 9"
                               << "hull.shield.png";
        QTest::newRow("frames") << "frames"
                                << "hull.shield"
                                << "'radius': 9"
                                << "hull.shield-0000.png";
        QTest::newRow("gif") << "gif"
                             << "hull.shield"
                             << "'radius': 9"
                             << "hull.shield.gif";
        QTest::newRow("atlas") << "atlas"
                               << "orb.bullet"
                               << "'ramp': 'stock:hole'"
                               << "ramps.png";
        QTest::newRow("lut") << "lut"
                             << "dusk.palette"
                             << "'colors': ['#00ff00']"
                             << "dusk.palette.png";
        QTest::newRow("font") << "font"
                              << "small.font"
                              << "'name': 'Big'"
                              << "small.font-hexagon.png";
        QTest::newRow("svg") << "svg"
                             << "go.sprite"
                             << "'text': 'B'"
                             << "go.sprite.svg";
        QTest::newRow("love") << "love"
                              << "orb.bullet"
                              << "'ramp': 'stock:hole'"
                              << "shotglass/data/ramps.png";
        QTest::newRow("godot") << "godot"
                               << "orb.bullet"
                               << "'ramp': 'stock:hole'"
                               << "shotglass/data/ramps.png";
        QTest::newRow("pack") << "pack"
                              << "one.arena"
                              << "'player': {'bullet': 'orb.bullet.json', 'sprite': {'image': 'dot.png'}}"
                              << "images/dot.png";
    }
    void whatTheFirstReleaseExportedIsUpdated() {
        QFETCH(QString, target);
        QFETCH(QString, preset);
        QFETCH(QString, fields);
        QFETCH(QString, changes);
        const Folder folder;
        copyReleased(folder);
        folder.write("pack/play", "\177ELF of that release");
        folder.write("pack/lib/libglfw.so.3", "\177ELF of that release");
        folder.write("presets/dot.png", Image(Int2(2), white));
        folder.preset("presets/orb.bullet.json", "bullet", "'hue': 99");
        const std::string path =
            folder.preset("presets/" + utf8(preset) + ".json", utf8(preset.section('.', 1)), utf8(fields));
        const std::string before = folder.read(utf8(target + "/" + changes));
        QSUCCEEDS(exportTo(folder, utf8(target), {path, "--frames", "2", "--size", "20x20"}, utf8(target)));
        QVERIFY(folder.read(utf8(target + "/" + changes)) != before);
        // Its frames are surely ours, but a copy in a pack may have been edited.
        QCOMPARE(fileExists(folder.path("frames/hull.shield-0002.png")), target != "frames");
        QVERIFY(fileExists(folder.path("pack/sprites/go.sprite.json")));
    }

    void aModuleEditedSinceTheFirstReleaseIsTheUsers() {
        const Folder folder;
        copyReleased(folder);
        replaceIn(folder, "love/shotglass/bullets.lua", "60", "120");
        const Run refused = exportTo(folder, "love", {"stock:ember"}, "love");
        QCONTAINS(refused.err, "bullets.lua");
        QCOMPARE(qt(refused.err).count("already exists"), 1);
    }

    void theFirstReleasesJobsFileIsUnderstood() {
        const Folder folder;
        copyReleased(folder);
        const Run untouched = check(folder);
        if (programVersion() == "0.1.0")
            QSUCCEEDS(untouched);
        else
            QCONTAINS(untouched.err, "Shotglass 0.1.0");
        std::filesystem::rename(diskPath(folder.path("presets/go.sprite.json")),
                                diskPath(folder.path("presets/stop.sprite.json")));
        QCOMPARE(check(folder).status, 1);
        replaceIn(folder, "project.json", R"("frames": 3)", R"("frames": 1)");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        QCOMPARE(shown(folder, "jobs"), "hull.shield-0000.png orb.bullet-0000.png stop.sprite.svg");
    }

    void exportsSideBySideKeepEachOthersRecords() {
        const Folder folder;
        std::array<QProcess, 4> exports;
        for (std::size_t i = 0; i < exports.size(); ++i)
            exports[i].start(qt(programPath()), {"export", qt(folder.preset(std::to_string(i) + ".json", "sprite")),
                                                 "--to", "svg", "-o", qt(folder.path("out"))});
        for (QProcess& process : exports)
            QVERIFY(process.waitForFinished(120'000) && process.exitCode() == 0);
        QCOMPARE(ExportRecord::parse(folder.read(recordIn(folder))).files.size(), exports.size());
    }
};

SHOTGLASS_SUITE(ExportRecordTest)

} // namespace shotglass::test

#include "export_record_test.moc"
