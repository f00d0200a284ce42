#include "app/export/targets/targets.h"
#include "core/preset/paths.h"
#include "tests/app/folder_state.h"
#include "tests/support/support.h"

namespace shotglass::test {

class WriteGuardTest : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    /// Each command that writes one PNG, up to that file's name.
    static std::vector<Words> pictureWriters(const Folder& folder) {
        const std::string image = folder.write("elsewhere/photo.png", Image(Int2(3), black));
        return {{"render", "stock:ember", "-o"},
                {"snap", image, "--palette", "stock:dusk", "-o"},
                {"bench", "stock:ember", "--bullets", "1", "--frames", "1", "--size", "8x8", "-o"}};
    }
    static std::vector<Words> replayWriters() {
        return {{"simulate", "stock:range", "--ticks", "2", "--autopilot"},
                {"analyze", "stock:range", "--ticks", "2", "--proof"}};
    }
    static std::vector<Words> jsonWriters(const Folder& folder) {
        std::vector<Words> all = replayWriters();
        all.push_back({"import", folder.write("elsewhere/photo.png", Image(Int2(3), black)), "-o"});
        all.push_back({"new", "ramp", "-o"});
        return all;
    }
    static Run record(const std::string& path) {
        return shotglass({"play", "stock:range", "--record", path},
                         {isLinux() ? "QT_QPA_PLATFORM=offscreen" : "QT_QPA_PLATFORM=windows"});
    }
    static Run run(Words words, const Words& more) {
        words.insert(words.end(), more.begin(), more.end());
        return shotglass(words);
    }
    static void makeProject(const Folder& folder) {
        folder.write("game/art/ship.png", Image(Int2(2), white));
        folder.preset("game/sprites/ship.json", "sprite", "'image': '../art/ship.png'");
    }

private Q_SLOTS:
    void noCommandReplacesAPresetOrAnotherPresetsArtUnasked() {
        const Folder folder;
        makeProject(folder);
        Words art{"game/art/ship.png", "game/sprites/../art/ship.png"};
        Words presets{"game/sprites/ship.json", "game/art/../sprites/ship.json"};
        if (isLinux()) {
            std::filesystem::create_symlink("game/art/ship.png", folder.path("link.png"));
            std::filesystem::create_directory_symlink("game/art", folder.path("pictures"));
            art.insert(art.end(), {"link.png", "pictures/ship.png"});
            // Under names that suit the other commands.
            std::filesystem::create_symlink("game/sprites/ship.json", folder.path("ship.json.png"));
            std::filesystem::create_symlink("game/art/ship.png", folder.path("link.json"));
            art.emplace_back("ship.json.png");
            presets.emplace_back("link.json");
        } else {
            art.emplace_back("GAME\\Art\\SHIP.png");
        }
        for (const auto& [commands, names] :
             {std::pair(pictureWriters(folder), art), std::pair(jsonWriters(folder), presets)})
            for (const Words& command : commands) {
                const auto before = filesIn(folder.path());
                for (const std::string& name : names) {
                    const Run refused = run(command, {folder.path() + "/" + name});
                    QCOMPARE(refused.status, 1);
                    QCONTAINS(refused.err, name);
                    QCONTAINS(refused.err, "ship.json");
                    QCONTAINS(refused.err, "--force");
                }
                QVERIFY(filesIn(folder.path()) == before);
                QSUCCEEDS(run(command, {folder.path(names.front()), "--force"}));
                QVERIFY(folder.read(names.front()) != before.at(names.front()));
                makeProject(folder);
            }
    }

    void aNameOfAnotherTypeIsRefused() {
        const Folder folder;
        folder.write("wip.aseprite", "art");
        folder.write("game.gd", "extends Node");
        for (const auto& [commands, names] :
             {std::pair(pictureWriters(folder), Words{"wip.aseprite", "game.gd", "x.jpg", "x.json"}),
              std::pair(jsonWriters(folder), Words{"x.png", "x.JPG"})})
            for (const Words& command : commands)
                for (const std::string& name : names) {
                    const auto before = filesIn(folder.path());
                    const Run refused = run(command, {folder.path(name), "--force"});
                    QCOMPARE(refused.status, 1);
                    QCONTAINS(refused.err, "end the name in");
                    QVERIFY(filesIn(folder.path()) == before);
                }
        QSUCCEEDS(shotglass({"render", "stock:ember", "-o", folder.path("LOUD.PNG")}));
    }

    void aFileOfAnotherTypeTakesForce() {
        const Folder folder;
        for (const auto& [commands, name] :
             {std::pair(pictureWriters(folder), "notes.png"), std::pair(replayWriters(), "notes.txt"),
              std::pair(replayWriters(), "level.json")})
            for (const Words& command : commands) {
                const std::string path = folder.write(name, "{\"mine\": true}");
                QCONTAINS(run(command, {path}).err, "--force");
                QCOMPARE(folder.read(name), "{\"mine\": true}");
                QSUCCEEDS(run(command, {path, "--force"}));
                QSUCCEEDS(run(command, {path}));
                QSUCCEEDS(run(command, {folder.write(name, "")}));
            }
        QCONTAINS(record(folder.write("notes.txt", "mine")).err, "notes.txt: already exists, and is not a replay");
        QCONTAINS(record(folder.preset("a.json", "ramp")).err, "a.json: is a preset");
    }

    void aRunThatAPersonPlayedTakesForce() {
        const Folder folder;
        const std::string played = readIfPossible(sourcePath("tests/fixtures/fights/chromium.replay.json")).value();
        for (const Words& command : replayWriters()) {
            const std::string path = folder.write("run.json", played);
            const Run refused = run(command, {path});
            QCOMPARE(refused.status, 1);
            QCONTAINS(refused.err, "a person");
            QCONTAINS(record(path).err, "a person");
            QCOMPARE(folder.read("run.json"), played);
            QSUCCEEDS(run(command, {path, "--force"}));
            QCOMPARE(folder.json("run.json")["ticks"].integer(), 2);
        }
    }

    void artIsKeptWhileItsPresetIsInAMergeConflict() {
        const Folder folder;
        const std::string art = folder.write("ship.png", Image(Int2(2), white));
        folder.write("ship.json", "{\"shotglass\": 1,\n<<<<<<< HEAD\n\"image\": \"ship.png\"\n=======\n");
        QCONTAINS(shotglass({"render", "stock:ember", "-o", art}).err, "is used by");
    }

    void forceNeverReplacesWhatTheCommandReads() {
        const Folder folder;
        makeProject(folder);
        const std::string ship = folder.path("game/sprites/ship.json");
        const std::string art = folder.path("game/art/ship.png");
        const std::string replay = folder.path("run.json");
        QSUCCEEDS(shotglass({"simulate", "stock:range", "--ticks", "2", "--autopilot", replay}));
        folder.preset("other/ship.json", "bullet");
        folder.preset("project.json", "project",
                      "'exports': [{'presets': ['other'], 'to': 'sheet', 'folder': 'game/art'}, {'presets': ['game'], "
                      "'to': 'svg'}]");
        const auto before = filesIn(folder.path());
        for (const Words& command : std::vector<Words>{{"render", ship, "-o", ship},
                                                       {"render", ship, "-o", art},
                                                       {"jobs", folder.path()},
                                                       {"render", "stock:range", "--replay", replay, "-o", replay},
                                                       {"snap", art, "--palette", "stock:dusk", "-o", art},
                                                       {"new", "sprite", "--from", ship, "-o", ship},
                                                       {"export", ship, "--to", "sheet", "-o", folderOf(art)}}) {
            const Run refused = run(command, {"--force"});
            QCOMPARE(refused.status, 1);
            QCONTAINS(refused.err, "will not be replaced");
        }
        QVERIFY(filesIn(folder.path()) == before);
    }

    void anEarlierPictureOrReplayIsReplacedAsBefore() {
        const Folder folder;
        makeProject(folder);
        const std::string replay = folder.path("game/run.replay.json");
        for (const std::string count : {"3", "5"}) {
            QSUCCEEDS(
                shotglass({"render", "stock:ember", "--size", count + "x4", "-o", folder.path("game/art/out.png")}));
            QSUCCEEDS(shotglass({"simulate", "stock:range", "--ticks", count, "--autopilot", replay}));
        }
        QCOMPARE(folder.image("game/art/out.png").width, 5);
        QCOMPARE(folder.json(replay)["ticks"].integer(), 5);
        QCOMPARE(shotglass({"render", "stock:ember", "-o", replay}).status, 1);
    }

    void anExportNamesAllTheUsersFilesInItsWay() {
        struct Case {
            std::string target;
            std::string preset;
            Words names;
        };
        for (const auto& [target, preset, names] : std::vector<Case>{
                 {"pack",
                  "stock:demo",
                  {"README.txt", isLinux() ? "play" : "play.exe", "arena.json", "sprites/ship.sprite.json"}},
                 {"atlas", "stock:ember", {"atlas.json", "shapes.png", "ramps.png", "bullet.glsl"}},
                 {"love", "stock:ember", {"shotglass/init.lua", "shotglass/shotglass.h"}},
                 {"godot4", "stock:ember", {"addons/shotglass/fight.gd", "addons/shotglass/presets.shotglass"}},
                 {"c", "stock:ember", {"shotglass.h", "presets.shotglass"}},
                 {"sheet", "stock:ember", {"ember.bullet.png", "ember.bullet.sheet.json"}},
                 {"gif", "stock:ember", {"ember.bullet.gif"}}}) {
            const Folder folder;
            for (const std::string& name : names) {
                if (name == "arena.json")
                    folder.preset(name, "arena");
                else
                    folder.write(name, name.ends_with(".png") ? pngBytes(Image(Int2(2), white)) : "mine");
            }
            const auto before = filesIn(folder.path());
            const Words command{"export", preset, "--to", target, "--frames", "1", "-o", folder.path()};
            const Run refused = shotglass(command);
            QCOMPARE(refused.status, 1);
            QCONTAINS(refused.err, "--force");
            QVERIFY(filesIn(folder.path()) == before);
            QSUCCEEDS(run(command, {"--force"}));
            for (const std::string& name : names) {
                QCONTAINS(refused.err, folder.path(name) + ": ");
                QVERIFY(folder.read(name) != before.at(name));
            }
            QSUCCEEDS(shotglass(command));
        }
    }

    void aRefusedJobHoldsBackTheOthers() {
        const Folder folder;
        folder.preset("b.json", "bullet");
        folder.preset("project.json", "project",
                      "'exports': [{'folder': 'new/a'}, {'folder': 'new/b'}, {'folder': 'c'}, {'folder': 'd'}]");
        folder.write("c/atlas.json", "{}");
        folder.write("d/bullet.glsl", "mine");
        const auto before = filesIn(folder.path());
        const Run refused = shotglass({"jobs", folder.path()});
        QCONTAINS(refused.err, "c/atlas.json");
        QCONTAINS(refused.err, "d/bullet.glsl");
        QVERIFY(filesIn(folder.path()) == before);
        QSUCCEEDS(shotglass({"jobs", folder.path(), "--force"}));
        QSUCCEEDS(shotglass({"jobs", folder.path(), "--check"}));
    }

    void aCallerCanAskAndCommitAgain() {
        const Folder folder;
        const std::string mine = folder.write("atlas.json", "{}");
        QtHost host;
        Loader loader(host);
        const auto planned = planExport(loader, {{.presets = {"stock:ember"}, .folder = folder.path()}}, {});
        Export& work = *planned;
        while (work.step()) {
        }
        Words asked;
        try {
            work.commit();
        } catch (const WouldReplace& refusal) {
            asked = refusal.paths;
        }
        QVERIFY(asked == Words{mine});
        work.options.force = true;
        QCOMPARE(work.commit().size(), 4U);
        QCOMPARE(folder.json("atlas.json")["bullets"].items().size(), 1U);
    }
};

SHOTGLASS_SUITE(WriteGuardTest)

} // namespace shotglass::test

#include "write_guard_test.moc"
