#include "core/arena/replay/arena_run.h"
#include "tests/app/exporting.h"
#include <QImageReader>

namespace shotglass::test {

/// Films of an arena that is being played.
class CaptureTest : public QObject, Exporting {
    Q_OBJECT

    /// An arena, and two seconds of the scripted player in it as run.json.
    static std::string playedArena(const Folder& folder) {
        std::string arena = folder.preset("a.json", "arena",
                                          "'camera': 'top_down', 'size': [240, 200], 'enemies': [{'at': [60, -60]}]");
        shotglass({"simulate", arena, "--ticks", "120", "--autopilot", folder.path("run.json")});
        return arena;
    }

    static Image renderOfRun(const Folder& folder, int tick) {
        shotglass({"render", folder.path("a.json"), "--replay", folder.path("run.json"), "--tick", std::to_string(tick),
                   "-o", folder.path("render.png")});
        return folder.image("render.png");
    }

private Q_SLOTS:
    void aReplayOrTheScriptedPlayerIsFilmedAsItIsRendered() {
        const Folder folder;
        const std::string arena = playedArena(folder);
        const Image expected = renderOfRun(folder, 90);
        QVERIFY(difference(expected, rendered(*load(arena), 90)) > 100);
        QSUCCEEDS(exportTo(folder, "frames", {arena, "--replay", folder.path("run.json"), "--fps", "2"}));
        QCOMPARE(shown(folder), "a-0000.png a-0001.png a-0002.png a-0003.png a-0004.png");
        QCOMPARE(difference(folder.image("out/a-0003.png"), expected), 0);

        QSUCCEEDS(exportTo(folder, "frames", {arena, "--autopilot", "--start", "90", "--fps", "0.2"}));
        QCOMPARE(shown(folder), "a-0000.png a-0001.png a-0002.png");
        QCOMPARE(difference(folder.image("out/a-0000.png"), expected), 0);
    }

    void aGifOfChangesPlaysBackAsTheFrames() {
        const Folder folder;
        const std::string arena = playedArena(folder);
        // With a palette, both hold exactly the same colours.
        const Words options{arena,    "--autopilot",  "--fps", "4", "--frames", "6", "--palette", "stock:resurrect-64",
                            "--crop", "10,20,200,150"};
        QSUCCEEDS(exportTo(folder, "gif", options));
        QSUCCEEDS(exportTo(folder, "frames", options));
        QImageReader gif(qt(folder.path("out/a.gif")));
        for (int i = 0; i < 6; ++i)
            QCOMPARE(difference(fromQImage(gif.read()), folder.image("out/a-000" + std::to_string(i) + ".png")), 0);
        QVERIFY(difference(folder.image("out/a-0004.png"), folder.image("out/a-0005.png")) > 100);
    }

    void itIsCroppedAndLeavesOutTheDisplay() {
        const Folder folder;
        const std::string arena = playedArena(folder);
        const Words options{arena, "--frames", "1", "--start", "30", "--scale", "2", "--hide-hud", "--crop"};
        const auto cropped = [&](const std::string& crop) {
            Words words = options;
            words.push_back(crop);
            return exportTo(folder, "frames", words);
        };
        ArenaRun run(load(arena)->as<Arena>());
        run.seek(30);
        const Int2 size = naturalSize(run) * 2;
        const Image withDisplay = rendered(framed(run, size, {}, 2));
        run.options.hud = false;
        const Image bare = rendered(framed(run, size, {}, 2));
        const Int2 part(200, size.y - 4);
        QVERIFY(difference(bare.cropped({6, 4}, part), withDisplay.cropped({6, 4}, part)) > 100);
        QSUCCEEDS(cropped("3,2,100,0"));
        QCOMPARE(difference(folder.image("out/a-0000.png"), bare.cropped({6, 4}, part)), 0);
        QCONTAINS(cropped("900,0,10,10").err, "--crop begins outside");
        QCOMPARE(cropped("1,2,3").status, 2);
    }

    void aReplayThatDoesNotFitIsRefusedUnlessPlayedAnyway() {
        const Folder folder;
        const std::string arena = playedArena(folder);
        setJobs(folder, "{'presets': ['a.json'], 'to': 'frames', 'folder': 'out', 'replay': 'run.json', 'fps': 0.5}");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        replaceIn(folder, "run.json", folder.json("run.json")["hashes"].items().at(0).text(), "0123456789abcdef");
        QCOMPARE(check(folder).status, 1);
        QCONTAINS(jobs(folder).err, "run.json: play departs from the recording in second 1");

        replaceIn(folder, "a.json", "60, -60", "50, -60");
        Words words{arena, "--replay", folder.path("run.json"), "--fps", "0.5"};
        QCONTAINS(exportTo(folder, "gif", words).err, "has changed in its gameplay fields");
        words.emplace_back("--anyway");
        QSUCCEEDS(exportTo(folder, "gif", words));
        QCONTAINS(exportTo(folder, "gif", {"stock:ember", "--autopilot"}).err,
                  "does nothing for --to gif with a bullet");
    }
};

SHOTGLASS_SUITE(CaptureTest)

} // namespace shotglass::test

#include "capture_test.moc"
