#include "app/project/portable_names.h"
#include "core/authoring/exported_code.h"
#include "core/preset/paths.h"
#include "tests/app/exporting.h"

namespace shotglass::test {

/// An export never takes away another's work.
class ExportAddingTest : public QObject, Exporting {
    Q_OBJECT

    static bool namesDifferInMoreThanCase(const Folder& folder, const std::string& name) {
        std::set<std::string> folded;
        for (const auto& file : filesIn(folder.path(name)))
            folded.insert(withoutCase(file.first));
        return folded.size() == filesIn(folder.path(name)).size();
    }

private Q_SLOTS:
    void twoExportsGiveWhatOneOfBothGives() {
        for (const std::string target : {"atlas", "godot4", "love", "c"}) {
            const Folder folder;
            folder.write("a.png", Image(Int2(3, 2), Color::hex(0x804020)));
            const std::string a = folder.preset("a.json", "bullet", "'image': 'a.png', 'meta': {'sound': 'pew'}");
            const std::string b = folder.preset("b.json", "bullet", "'shape': 'star', 'ramp': 'stock:hole'");
            QSUCCEEDS(exportTo(folder, target, {a, b}, "both"));
            QSUCCEEDS(exportTo(folder, target, {a}));
            // The first stays as it was exported, whatever becomes of its files.
            remove(folder, "a.json");
            remove(folder, "a.png");
            QSUCCEEDS(exportTo(folder, target, {b}));
            QVERIFY2(shownFilesIn(folder.path("out")) == shownFilesIn(folder.path("both")), target.c_str());
            QSUCCEEDS(exportTo(folder, target, {b, "--force"}));
            QVERIFY2(shownFilesIn(folder.path("out")) == shownFilesIn(folder.path("both")), target.c_str());
        }
    }

    void aGameKeepsWhatCameAlongAndEachPresetsOwnOptions() {
        const Folder folder;
        folder.preset("project.json", "project");
        folder.preset("ships/hull.shield.json", "shield");
        const std::string arena = folder.preset("a.json", "arena", "'player': {'shield': 'ships/hull.shield.json'}");
        QSUCCEEDS(exportTo(folder, "love", {arena, "stock:halo", "--size", "24x16"}));
        const GameBundle before(folder.path("out"));
        QSUCCEEDS(exportTo(folder, "love", {"stock:dusk"}));
        const GameBundle after(folder.path("out"));
        for (const auto& [path, part] : before.parts)
            QVERIFY2(after.parts.contains(path) && after.parts.at(path) == part, path.c_str());
        QCOMPARE(after.named("hull.shield").aliases, Words{"ships/hull.shield"});
    }

    void aPresetThatIsExportedAgainIsNewUnderEachOfItsNames() {
        const Folder folder;
        folder.preset("in/enemy/shot.json", "bullet", "'hue': 10");
        QSUCCEEDS(exportTo(folder, "atlas", {folder.path("in")}));
        QSUCCEEDS(exportTo(folder, "atlas", {folder.preset("in/enemy/shot.json", "bullet", "'hue': 20")}));
        const Value bullets = folder.json("out/atlas.json")["bullets"];
        QCOMPARE(namesIn(folder), "enemy/shot shot");
        QVERIFY(bullets.at("/0/hue") == Value(20) && bullets.at("/1/hue") == Value(20));

        QSUCCEEDS(exportTo(folder, "c", {folder.path("in")}, "game"));
        QSUCCEEDS(exportTo(folder, "c", {folder.preset("in/enemy/shot.json", "bullet", "'hue': 30")}, "game"));
        const BundlePart shot = GameBundle(folder.path("game")).named("enemy/shot");
        QCOMPARE(shot.aliases, Words{"shot"});
        QCOMPARE(shot.preset["hue"].number(), 30);
    }

    void aPresetLeavesWithItsFolderOrByOnly() {
        const Folder folder;
        for (const char* name : {"in/a.json", "in/b.json", "c.json"})
            folder.preset(name, "bullet");
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("in")}));
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("c.json")}));
        remove(folder, "in/b.json");
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("in")}));
        QCOMPARE(namesIn(folder), "a c");
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("c.json"), "--only"}));
        QCOMPARE(namesIn(folder), "c");
        for (const auto& part : GameBundle(folder.path("out")).parts)
            QVERIFY2(!part.first.ends_with("/a.json"), part.first.c_str());
    }

    void aFolderThatWasEmptiedStartsAnew() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:ember"}));
        remove(folder, "out/addons");
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:dusk"}));
        QCOMPARE(namesIn(folder), "dusk.palette");
    }

    void twoJobsAndAnExportByHandShareAGame() {
        const Folder folder;
        copyFixture(folder, "faults/exports/two-jobs");
        QSUCCEEDS(jobs(folder));
        QCOMPARE(namesIn(folder, "exports"), "a.pattern b.burst");
        QSUCCEEDS(check(folder));
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:ember"}, "exports"));
        QSUCCEEDS(check(folder));
        folder.preset("b.burst.json", "burst", "'seed': 5");
        QCONTAINS(check(folder).err, "b.burst");
        QSUCCEEDS(jobs(folder));
        QCOMPARE(namesIn(folder, "exports"), "a.pattern b.burst ember.bullet");
        QSUCCEEDS(check(folder));
    }

    void exportsSideBySideAllReachTheGame() {
        const Folder folder;
        std::array<QProcess, 4> exports;
        for (std::size_t i = 0; i < exports.size(); ++i)
            exports[i].start(qt(programPath()), {"export", qt(folder.preset(std::to_string(i) + ".json", "bullet")),
                                                 "--to", "godot4", "-o", qt(folder.path("out"))});
        for (QProcess& process : exports)
            QVERIFY(process.waitForFinished(120'000) && process.exitCode() == 0);
        QCOMPARE(namesIn(folder), "0 1 2 3");
    }

    void anotherPresetOfTheSameNameIsRefused() {
        const Folder folder;
        copyFixture(folder, "faults/exports/same-name");
        QCONTAINS(jobs(folder).err, "has the same name");
        QVERIFY(!fileExists(folder.path("out")));
        for (const std::string target : {"sheet", "frames", "atlas", "love"}) {
            QSUCCEEDS(exportTo(folder, target, {folder.path("boss/shot.bullet.json")}, target));
            const auto before = filesIn(folder.path());
            const Run refused = exportTo(folder, target, {folder.path("enemy/shot.bullet.json")}, target);
            QCOMPARE(refused.status, 1);
            QCONTAINS(refused.err, "another preset named \"shot.bullet\"");
            QVERIFY(filesIn(folder.path()) == before);
            QSUCCEEDS(exportTo(folder, target, {folder.path("enemy/shot.bullet.json"), "--force"}, target));
            QSUCCEEDS(exportTo(folder, target, {folder.path("enemy/shot.bullet.json")}, target));
        }
    }

    void anotherTargetsFileAndAnotherArenasPackAreKept() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "lut", {"stock:dusk"}));
        QCONTAINS(exportTo(folder, "sheet", {"stock:dusk"}).err, "belongs to the lut export of dusk.palette");
        setJobs(folder, "{'presets': ['stock:dusk'], 'to': 'lut'}, {'presets': ['stock:dusk'], 'to': 'sheet'}");
        QCONTAINS(jobs(folder).err, "would be written by two jobs");
        QSUCCEEDS(exportTo(folder, "pack", {"stock:range"}, "pack"));
        QCONTAINS(exportTo(folder, "pack", {"stock:demo"}, "pack").err, "holds another arena");
    }

    void namesThatDifferOnlyInCaseAreToldApart() {
        const Folder folder;
        copyFixture(folder, "faults/exports/case");
        const Words bullets{folder.path("enemies/Shot.bullet.json"), folder.path("boss/shot.bullet.json")};
        QSUCCEEDS(exportTo(folder, "pack", {folder.path("l.arena.json")}, "pack"));
        QVERIFY(namesDifferInMoreThanCase(folder, "pack"));
        QVERIFY(rendered(*load(folder.path("pack/arena.json")), 200) ==
                rendered(*load(folder.path("l.arena.json")), 200));
        const std::string expected =
            "Shot.bullet.png Shot.bullet.sheet.json shot.bullet-2.png shot.bullet-2.sheet.json";
        QSUCCEEDS(exportTo(folder, "sheet", bullets));
        QCOMPARE(shown(folder), expected);
        for (const std::string& bullet : {bullets[0], bullets[1], bullets[1], bullets[0]})
            QSUCCEEDS(exportTo(folder, "sheet", {bullet}, "singly"));
        QCOMPARE(shown(folder, "singly"), expected);
    }

    void whatTheLastReleaseExportedIsUpdatedAndAddedTo() {
        const Folder folder;
        copyFixture(folder, "exported-with-records");
        const std::string orb =
            folder.preset("presets/orb.bullet.json", "bullet", "'ramp': 'warm.ramp.json', 'hue': 99");
        folder.preset("presets/warm.ramp.json", "ramp", "'stops': [{'at': 0, 'color': '#00ff00'}]");
        const std::string sheet = folder.read("sheet/orb.bullet.png");
        QSUCCEEDS(exportTo(folder, "sheet", {orb}, "sheet"));
        QVERIFY(folder.read("sheet/orb.bullet.png") != sheet);

        const std::string star = folder.preset("presets/a-star.json", "bullet", "'ramp': 'stock:molten'");
        QSUCCEEDS(exportTo(folder, "atlas", {star}, "atlas"));
        QCOMPARE(namesIn(folder, "atlas"), "a-star dart.bullet orb.bullet");
        const Value bullets = folder.json("atlas/atlas.json")["bullets"];
        for (const Value& bullet : bullets.items())
            QCOMPARE(bullet["row"].integer(), bullet["name"] == "dart.bullet"  ? 0
                                              : bullet["name"] == "orb.bullet" ? 1
                                                                               : 2);

        QSUCCEEDS(exportTo(folder, "godot4", {star}, "game"));
        QCOMPARE(namesIn(folder, "game"),
                 "a-star dart.bullet ember.bullet hull.shield one.arena orb.bullet ship.sprite");
        QSUCCEEDS(exportTo(folder, "pack", {folder.path("presets/one.arena.json")}, "pack"));
        QVERIFY(!fileExists(folder.path("pack/images/ship.aseprite")));

        QCOMPARE(check(folder).status, 1);
        setJobs(folder, "{'presets': ['presets/orb.bullet.json'], 'to': 'frames', 'folder': 'jobs', 'frames': 1}");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        QCOMPARE(shown(folder, "jobs"), "orb.bullet-0000.png");
        for (const auto& file : filesIn(folder.path()))
            QVERIFY2(!file.first.ends_with(".record"), file.first.c_str());
    }

    void theLastReleasesPortAndDataGoUnlessTheyWereChanged() {
        const Folder folder;
        copyFixture(folder, "exported-with-records");
        folder.write("game/addons/shotglass/data/dart_bullet.json", "mine");
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("presets/orb.bullet.json")}, "game"));
        QCOMPARE(shown(folder, "game/addons/shotglass/data"), "dart_bullet.json");
        for (const auto& [name, bytes] : shownFilesIn(folder.path("game")))
            QVERIFY2(!name.ends_with(".gd") || bytes == exportedCode("godot4")[name], name.c_str());
        QCOMPARE(namesIn(folder, "game"), "dart.bullet ember.bullet hull.shield one.arena orb.bullet ship.sprite");
    }

    void aPresetThatCannotBeKeptInAnOlderGameTakesForce() {
        const Folder folder;
        copyFixture(folder, "exported-with-records");
        remove(folder, "presets/orb.bullet.json");
        const auto before = filesIn(folder.path());
        QCONTAINS(exportTo(folder, "atlas", {"stock:ember"}, "atlas").err, "holds orb.bullet, which would be lost");
        QVERIFY(filesIn(folder.path()) == before);
        QSUCCEEDS(exportTo(folder, "atlas", {"stock:ember", "--force"}, "atlas"));
        QCOMPARE(namesIn(folder, "atlas"), "dart.bullet ember.bullet");
    }

    void aNameThatTwoPresetsCouldHaveInAnOlderFolderTakesForce() {
        const Folder folder;
        copyFixture(folder, "exported-with-records");
        const std::string other = folder.preset("boss/orb.bullet.json", "bullet", "'hue': 200");
        for (const std::string target : {"sheet", "atlas"}) {
            QCONTAINS(exportTo(folder, target, {other}, target).err, "holds orb.bullet, which may be");
            QSUCCEEDS(exportTo(folder, target, {other, "--force"}, target));
        }
    }

    void aJobThatNamesADeletedPresetSaysSo() {
        const Folder folder;
        setJobs(folder, "{'presets': ['stock:ember']}, {'presets': ['gone.json']}");
        const Run refused = jobs(folder);
        QCONTAINS(refused.err, "/exports/1/presets");
        QCONTAINS(refused.err, "take it out of this job");
    }

    void onlyAFileWhoseHashIsOnRecordIsReplaced() {
        const Folder folder;
        copyFixture(folder, "exported-0.1.0");
        folder.write("frames/hull.shield-0001.png", Image(folder.image("frames/hull.shield-0001.png").size(), white));
        const auto before = filesIn(folder.path());
        const Words hull{folder.path("presets/hull.shield.json"), "--frames", "3", "--size", "20x20"};
        QCONTAINS(exportTo(folder, "frames", hull, "frames").err, "hull.shield-0001.png: already exists");
        QVERIFY(filesIn(folder.path()) == before);

        folder.preset("presets/orb.bullet.json", "bullet", "'hue': 99");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        QVERIFY(folder.read("jobs/orb.bullet-0000.png") != before.at("jobs/orb.bullet-0000.png"));
    }

    void aPackCanBeAZip() {
        NEEDS_LINUX("Python");
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "pack", {"stock:range"}, "plain"));
        for (const char* arena : {"stock:range", "stock:range"})
            QSUCCEEDS(exportTo(folder, "pack", {arena}, "zips/Range.ZIP"));
        QSUCCEEDS(exportTo(folder, "pack", {"stock:demo"}, "zips/demo.zip"));
        QCOMPARE(shown(folder, "zips"), "Range.ZIP demo.zip");
        const std::string unzip = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); z.extractall(sys.argv[2]); "
                                  "print(oct(z.getinfo('play').external_attr >> 16))";
        QCOMPARE(runProgram("python3", {"-c", unzip, folder.path("zips/Range.ZIP"), folder.path("unpacked")}).out,
                 "0o100755\n");
        QVERIFY(shownFilesIn(folder.path("unpacked")) == shownFilesIn(folder.path("plain")));

        folder.write("zips/mine.zip", "mine");
        QCONTAINS(exportTo(folder, "pack", {"stock:range"}, "zips/mine.zip").err, "--force");
        QCONTAINS(exportTo(folder, "pack", {"stock:range"}, "zips/demo.zip").err, "holds another arena");
        QCONTAINS(exportTo(folder, "sheet", {"stock:ember"}, "sheet.zip").err, "name a folder");
    }
};

SHOTGLASS_SUITE(ExportAddingTest)

} // namespace shotglass::test

#include "export_adding_test.moc"
