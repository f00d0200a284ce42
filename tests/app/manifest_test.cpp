#include "app/export/records/manifest.h"
#include "core/authoring/exported_code.h"
#include "core/base/resources.h"
#include "tests/app/exporting.h"
#include "tests/formats/aseprite_builder.h"
#include <QStandardPaths>

namespace shotglass::test {

class ManifestTest : public QObject, Exporting {
    Q_OBJECT

    static Run frames(const Folder& folder, const std::string& preset, int count) {
        return exportTo(folder, "frames", {preset, "--size", "8x8", "--frames", std::to_string(count)});
    }
    static std::string framesJob(const std::string& preset, int count = 1) {
        return "{'to': 'frames', 'folder': 'out', 'size': [8, 8], 'presets': ['" + preset +
               "'], 'frames': " + std::to_string(count) + "}";
    }
    static inline const std::string manifest = "out/.shotglass.manifest";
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
        QCONTAINS(check(folder).err, "renamed is gone");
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
        const std::string image = "out/sprites/" + folder.json("out/sprites/old.json")["image"].text();
        QVERIFY(fileExists(folder.path(image)));
        folder.write("out/images/mine.png", "mine");
        QSUCCEEDS(exportTo(folder, "pack", {folder.preset("a.json", "arena")}));
        QVERIFY(!fileExists(folder.path(image)) && !fileExists(folder.path("out/sprites/old.json")));
        QCOMPARE(folder.read("out/images/mine.png"), "mine");

        QSUCCEEDS(exportTo(folder, "love", {"stock:ember", "stock:dusk"}, "game"));
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:ember"}, "game"));
        folder.write("game/main.lua", "-- Grown out of the gallery.");
        QSUCCEEDS(exportTo(folder, "love", {folder.preset("s.json", "shield"), "--only"}, "game"));
        QCOMPARE(namesIn(folder, "game/shotglass"), "s");
        QCOMPARE(namesIn(folder, "game/addons"), "ember.bullet");
        for (const auto& file : exportedCode("love"))
            QVERIFY2(fileExists(folder.path("game/" + file.first)), file.first.c_str());
    }

    void aManifestCannotRemoveWhatIsOutsideItsFolderOrAPreset() {
        NEEDS_LINUX("symbolic links");
        const Folder folder;
        const std::string preset = folder.preset("a.json", "bullet");
        QSUCCEEDS(frames(folder, preset, 1));
        const std::string outside = folder.write("private/notes.txt", "notes");
        folder.preset("out/kept.json", "ramp");
        std::filesystem::create_directory_symlink("../private", folder.path("out/door"));
        Manifest record = Manifest::parse(folder.read(manifest));
        for (const std::string& name :
             Words{"../private/notes.txt", outside, "door/notes.txt", "", ".", "kept.json", "plain.txt"})
            record.targets["frames"].files[name] = {
                .entry = "a", .hashes = {hashOfFile("notes"), hashOfFile(folder.read("out/kept.json"))}};
        folder.write("out/plain.txt", "notes");
        folder.write(manifest, record.text() + "{\"file\": [\n\xff");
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
        QCONTAINS(clone.read(manifest), "\r\n");
        QCONTAINS(clone.read("game/shotglass/presets.shotglass"), "\r\n");
        QSUCCEEDS(check(clone));
        for (const auto& [name, hue] : {std::pair("a", 90), std::pair("b", 200)})
            QCOMPARE(GameBundle(clone.path("game")).named(name).preset["hue"].integer(), hue);
        for (const Folder* each : {&folder, &clone}) {
            each->preset("a.json", "bullet", "'hue': 7");
            QSUCCEEDS(jobs(*each));
        }
        QCOMPARE(clone.read(manifest), folder.read(manifest));
    }

    void forceMendsAConflictAndKeepsWhatOnlyTheBundleHolds() {
        NEEDS_LINUX("git");
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("Git is not installed");
        const Folder folder;
        setJobs(folder, "{'presets': ['a.json'], 'to': 'atlas', 'folder': 'out'},"
                        "{'presets': ['a.json'], 'to': 'love', 'folder': 'game'}");
        const auto commit = [&](int hue) {
            folder.preset("a.json", "bullet", "'hue': " + std::to_string(hue));
            QSUCCEEDS(jobs(folder));
            QSUCCEEDS(git(folder, {"add", "-A"}));
            QSUCCEEDS(git(folder, {"commit", "-m", "Export"}));
        };
        QSUCCEEDS(exportTo(folder, "atlas", {folder.preset("gone.json", "bullet")}));
        QSUCCEEDS(exportTo(folder, "love", {folder.path("gone.json")}, "game"));
        remove(folder, "gone.json");
        QSUCCEEDS(git(folder, {"init", "-b", "one"}));
        commit(1);
        QSUCCEEDS(git(folder, {"branch", "two"}));
        commit(2);
        QSUCCEEDS(git(folder, {"checkout", "two"}));
        commit(3);
        QCOMPARE(git(folder, {"merge", "--no-edit", "one"}).status, 1);
        QCONTAINS(folder.read("game/shotglass/presets.shotglass"), "<<<<<<<");

        folder.preset("a.json", "bullet", "'hue': 4");
        QCOMPARE(check(folder).status, 1);
        QCONTAINS(jobs(folder).err, "it has a merge conflict");
        QSUCCEEDS(shotglass({"jobs", "--force", folder.path()}));
        QSUCCEEDS(check(folder));
        QCOMPARE(namesIn(folder), "a gone");
        QCOMPARE(namesIn(folder, "game"), "a gone");
        QCOMPARE(GameBundle(folder.path("game")).named("a").preset["hue"].integer(), 4);
    }

    void anotherVersionOrOtherModulesMakeAJobStale() {
        const Folder folder;
        folder.preset("a.json", "bullet");
        setJobs(folder, "{'to': 'love', 'folder': 'out'}");
        QSUCCEEDS(jobs(folder));
        replaceIn(folder, manifest, std::string(programVersion()), "0.0.9");
        QCONTAINS(check(folder).err, "a is from another version");
        QSUCCEEDS(jobs(folder));
        replaceIn(folder, manifest, hashOfFile(folder.read("out/shotglass/init.lua")), hashOfFile("-- Older."));
        folder.write("out/shotglass/init.lua", "-- Older.");
        QCONTAINS(check(folder).err, "init.lua is from another version");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
    }

    void aFileIsKnownByItsSha256() {
        // The test vector of FIPS 180.
        QCOMPARE(hashOfFile("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        const Folder folder;
        QSUCCEEDS(frames(folder, "stock:ember", 1));
        const std::string name = "out/ember.bullet-0000.png";
        const std::string retouched = folder.read(name) + "\r";
        folder.write(name, retouched);
        QCONTAINS(frames(folder, "stock:ember", 1).err, "--force");
        QCOMPARE(folder.read(name), retouched);
    }

    void aJobIsStaleJustWhenWhatItDrawsHasChanged() {
        const Folder folder;
        const auto draw = [&](int lastOfTag, int direction, Color hidden, Color outsideTag) {
            const std::string tag = ase::chunk(0x2018, little(2, {1}) + zeros(8) + little(2, {0, lastOfTag}) +
                                                           octets({direction}) + zeros(12) + ase::name("fly"));
            folder.write("ship.aseprite", ase::file({}, {{ase::layer(), ase::layer({.flags = 0}), tag,
                                                          ase::dot({}, black), ase::dot({.layer = 1}, hidden)},
                                                         {ase::dot({}, white)},
                                                         {ase::dot({}, Color::hex(0xff0000))},
                                                         {ase::dot({}, outsideTag)}}));
        };
        folder.preset("s.json", "bullet", "'image': 'ship.aseprite', 'tag': 'fly', 'play': true, 'own_colors': true");
        setJobs(folder, "{'to': 'sheet', 'folder': 'out'}");
        draw(2, 0, white, white);
        QSUCCEEDS(jobs(folder));
        draw(2, 0, black, black);
        QSUCCEEDS(check(folder));
        for (const auto& [last, direction] : {std::pair(1, 0), std::pair(2, 1)}) {
            draw(last, direction, white, white);
            const Run stale = check(folder);
            QCOMPARE(stale.status, 1);
            QCONTAINS(stale.err, "has changed");
        }
    }

    void aJobIsKnownByItsIdWhereverItsProjectLies() {
        const Folder folder;
        const std::string job = "'exports': [{'id': 'f00d', 'to': 'svg', 'folder': '../out'}]";
        folder.preset("here/project.json", "project", job);
        folder.preset("here/a.json", "sprite");
        folder.preset("here/b.json", "sprite");
        QSUCCEEDS(shotglass({"jobs", folder.path("here")}));
        folder.preset("there/project.json", "project", job);
        folder.preset("there/a.json", "sprite", "'text': 'NEW'");
        QSUCCEEDS(shotglass({"jobs", folder.path("there")}));
        QCOMPARE(shown(folder), "a.svg");
    }

    void exportsSideBySideKeepEachOthersEntries() {
        const Folder folder;
        std::array<QProcess, 4> exports;
        for (std::size_t i = 0; i < exports.size(); ++i)
            exports[i].start(qt(programPath()), {"export", qt(folder.preset(std::to_string(i) + ".json", "sprite")),
                                                 "--to", "svg", "-o", qt(folder.path("out"))});
        for (QProcess& process : exports)
            QVERIFY(process.waitForFinished(120'000) && process.exitCode() == 0);
        QCOMPARE(Manifest::parse(folder.read(manifest)).targets["svg"].files.size(), exports.size());
    }
};

SHOTGLASS_SUITE(ManifestTest)

} // namespace shotglass::test

#include "manifest_test.moc"
