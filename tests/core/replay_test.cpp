#include "core/base/json.h"
#include "core/play/game.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ReplayTest : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name) { return sourcePath("tests/fixtures/faults/replays/" + name); }

private Q_SLOTS:
    void eachFileIsListedOnce() {
        const Folder folder;
        const std::string arena = fixture("replay-too-long/big.arena.json");
        QSUCCEEDS(shotglass({"simulate", arena, "--ticks", "60", "--autopilot", folder.path("r.json")}));
        std::vector<std::string> files;
        const std::shared_ptr<const Replay> replay = load(folder.path("r.json"))->as<Replay>();
        for (const PresetDigest& each : replay->presets)
            files.push_back(each.file);
        QCOMPARE(files, (std::vector<std::string>{"big.arena.json", "big.pattern.json", "bb.bullet.json"}));
        QSUCCEEDS(shotglass({"simulate", arena, "--replay", folder.path("r.json")}));
    }

    void aReplayThatListsEachUseOpens() {
        // As release 0.1.0 lists them.
        const auto entry = [](const char* file, const char* digest) {
            return Value::object({{"file", file}, {"digest", digest}});
        };
        Value::Array presets{entry("big.arena.json", "e685cb8f6e35419c")};
        for (int use = 0; use < 328; ++use) {
            presets.push_back(entry("big.pattern.json", "15969beb2eb061ef"));
            presets.insert(presets.end(), 32, entry("bb.bullet.json", "6053fc6cc8331de0"));
        }
        const Folder folder;
        const std::string replay =
            folder.preset("r.json", "replay",
                          R"("version": "0.1.0", "ticks": 3, "hash": "7ceccf1aff3f2286", "inputs": [[1, 24, 0, -200], )"
                          R"([1, 24, 2, -200], [1, 24, 4, -200]], "presets": )" +
                              writeJsonLine(presets));
        const Run run = shotglass({"simulate", fixture("replay-too-long/big.arena.json"), "--replay", replay});
        QSUCCEEDS(run);
        QCOMPARE(parseJson(run.out)["tick"].integer(), 3);
    }

    void aChangeIsNamedThoughFilesAreShared() {
        const Folder folder;
        const auto arenaWith = [&](const std::string& third) {
            return folder.preset("arena.json", "arena",
                                 "'enemies': [{'pattern': 'a.json'}, {'pattern': 'b.json'}, {'pattern': '" + third +
                                     "'}]");
        };
        folder.preset("a.json", "pattern", "'layers': [{'count': 3}]");
        folder.preset("copy.json", "pattern", "'layers': [{'count': 3}]");
        folder.preset("b.json", "pattern", "'layers': [{'count': 4}]");
        QSUCCEEDS(shotglass({"simulate", arenaWith("a.json"), "--ticks", "9", "--autopilot", folder.path("r.json")}));
        const auto played = [&](const std::string& third) {
            return shotglass({"simulate", arenaWith(third), "--replay", folder.path("r.json")});
        };
        QSUCCEEDS(played("copy.json"));
        QCONTAINS(played("b.json").err, "arena.json has changed");
        folder.preset("b.json", "pattern", "'layers': [{'count': 3}]");
        QCONTAINS(played("a.json").err, "b.json has changed");
    }

    void anOldReplayFindsItsArenaByTheNamesOfItsPresets() {
        const Folder folder;
        const auto replay = load(sourcePath("tests/fixtures/format-1/run.replay.json"))->as<Replay>();
        const std::string renamed =
            folder.write("level.json", QtHost().read(sourcePath("tests/fixtures/format-1/arena.json"), SIZE_MAX));
        const std::string other = folder.preset(
            "other.json", "arena", "'player': {'bullet': 'stock:bolt'}, 'enemies': [{'pattern': 'stock:potshot'}]");
        QtHost host;
        Loader loader(host);
        QCOMPARE(arenaOf(*replay, loader, {other, "stock:practice", renamed}), renamed);
        QCOMPARE(arenaOf(*replay, loader, {other}), "");
    }

    // Release 0.1.0 recorded it, and removed the bullet that now returns.
    void aReplayOfOtherRulesPlaysToItsEndAndSaysSoOnce() {
        const std::string arena = fixture("boomerang.arena.json");
        const Run run = shotglass({"simulate", arena, "--replay", fixture("boomerang.replay.json")});
        QSUCCEEDS(run);
        QCOMPARE(qt(run.err).count("may differ"), 1);
        QCOMPARE(parseJson(run.out)["tick"].integer(), 240);
        QNEAR(parseJson(run.out).at("/player/position/1").number(), 49.802, 0.001);

        QtHost host;
        Loader loader(host);
        Game game(loader, arena, loadReplay(loader, fixture("boomerang.replay.json"), arena));
        for (int frame = 0; frame < 20; ++frame)
            game.advance(0.25, Vec2(0), {640, 480});
        QCOMPARE(game.run.tick(), 240);
    }
};

SHOTGLASS_SUITE(ReplayTest)

} // namespace shotglass::test

#include "replay_test.moc"
