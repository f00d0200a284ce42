#include "core/arena/replay/arena_run.h"
#include "core/base/json.h"
#include "core/play/replay_files.h"
#include "core/preset/document.h"
#include "tests/support/particles.h"
#include "tests/support/support.h"

namespace shotglass::test {

class AttachmentTest : public QObject {
    Q_OBJECT

    /// 20 px wide and half a second long, in red along its middle and blue at its edges.
    static std::string plainRibbon(const std::string& rest = "'ramp_curve': [[0, 0]]") {
        return "'style': 'ribbon', 'ribbon': {'lifetime': 0.5, 'width': 20, 'width_curve': [[0, 1]], 'opacity_curve': "
               "[[0, 1]], 'blend': 'alpha', 'ramp': {'stops': [{'color': '#ff0000'}, {'at': 1, 'color': "
               "'#0000ff'}]}, " +
               rest + "}";
    }
    /// After a second, its head is at (220, 50) and its tail at (120, 50).
    static Image straightRibbon(const std::string& rest) {
        return rendered(
            *presetOf("trail", "'path': {'points': [[20, 50], [320, 50]], 'speed': 200}, " + plainRibbon(rest)), 60);
    }
    /// One still particle in each tick, which lives for half a second.
    static std::string smoke(const std::string& rest = "") {
        return "{'layers': [{'count': 0, 'rate': 60, 'speed': 0, 'variation': 0, 'lifetime': 0.5, 'size': 7" + rest +
               "}]}";
    }
    /// One bullet that flies down by 2 px a tick, for a second.
    static LoadedPtr patternWith(const std::string& bullet) {
        return presetOf("pattern",
                        "'duration': 9, 'area': [400, 400], 'emitter': [0, 0], 'layers': [{'type': 'fan', 'count': 1, "
                        "'interval': 9, 'lifetime': 1, 'bullet': {'size': 1, " +
                            bullet + "}}]");
    }
    static std::string arenaWith(const std::string& socket, const std::string& layer = "'socket': ' Gun'") {
        return "'camera': 'top_down', 'size': [400, 400], 'player': {'at': [0, 150]}, 'enemies': [{'at': [0, -100], "
               "'speed': 0, 'sprite': {'image': 'stock:ship', 'cell': 3, 'sockets': [{'name': 'gun', " +
               socket + "}]}, 'pattern': {'layers': [{'type': 'fan', 'count': 1, 'speed': 0, " + layer + "}]}}]";
    }

private Q_SLOTS:
    void aRibbonHasItsWidthItsLengthAndItsRampAcross() {
        const Image image = straightRibbon("'ramp_curve': [[0, 0]]");
        for (int y = 36; y < 64; ++y) {
            const double across = std::abs(y + 0.5 - 50) / 10;
            const Color expected = across < 1 ? Color::fromUnit({1 - across, 0, across, 1}) : Color{};
            QNEAR(difference(image.at(170, y), expected), 0, 1);
        }
        QVERIFY(image.at(119, 50).a == 0 && image.at(120, 50).a == 255);
        QVERIFY(image.at(218, 50).a == 255 && image.at(220, 50).a == 0);
    }

    void aRibbonsRampRunsAlongIt() {
        const Image image = straightRibbon("'across': 0, 'ramp_curve': [[0, 0], [1, 1]]");
        for (const int x : {125, 150, 199})
            QNEAR(difference(image.at(x, 46), Color::fromUnit({(x - 119.5) / 100, 0, (219.5 - x) / 100, 1})), 0, 1);
    }

    void aRibbonsTextureScrolls() {
        const Folder folder;
        Image stripes({40, 1}, black);
        stripes.paste(Image({20, 1}, white), {20, 0});
        folder.write("stripes.png", stripes);
        const LoadedPtr trail =
            load(folder.preset("t.json", "trail",
                               "'path': {'points': [[20, 50], [320, 50]], 'speed': 200}, " +
                                   plainRibbon("'across': 0, 'ramp_curve': [[0, 0]], 'texture': 'stripes.png', "
                                               "'texture_length': 40, 'texture_speed': 10")));
        // The white half would lie from 0 to 20 px behind the head, and has run 10 px further.
        const Image image = rendered(*trail, 60);
        for (const auto& [behind, isWhite] : {std::pair(12, true), {28, true}, {32, false}, {48, false}, {52, true}})
            QCOMPARE(image.at(220 - behind, 50), Color::hex(isWhite ? 0xff0000 : 0x0000ff));
    }

    void aBulletsRibbonFollowsItAndOutlivesIt() {
        const LoadedPtr pattern = patternWith("'trail': {" + plainRibbon() + "}");
        const auto lengthAt = [&](int tick) {
            const Image image = rendered(*pattern, tick);
            int covered = 0;
            for (int y = 0; y < image.height; ++y)
                covered += image.at(200, y).a > 127 ? 1 : 0;
            return covered;
        };
        QNEAR(lengthAt(10), 20, 1);
        QNEAR(lengthAt(50), 60, 1);
        // It is last seen in tick 59.
        QCOMPARE(stateOf(*pattern, 74)["bullets"].integer(), 0);
        QNEAR(lengthAt(74), 30, 1);
        QCOMPARE(lengthAt(90), 0);
    }

    void aBulletsSmokeStaysWhereItWasLeftAndAFlameMovesAlong() {
        const auto scene = patternWith("'trail_offset': 5, 'trail': " + smoke())->scene();
        const std::vector<SeenParticle> left = particlesOf(*scene, 45, 7);
        QCOMPARE(left.size(), 30U);
        for (int i = 0; i < 30; ++i)
            QNEAR(glm::distance(left[i].at, Vec2(0, 2 * (16 + i) - 5)), 0, 1e-3);
        QCOMPARE(particlesOf(*scene, 74, 7).size(), 15U);
        QVERIFY(particlesOf(*scene, 90, 7).empty());
        for (const SeenParticle& each :
             particlesOf(*patternWith("'trail': " + smoke(", 'follows': 1"))->scene(), 45, 7))
            QNEAR(glm::distance(each.at, Vec2(0, 90)), 0, 1e-3);
    }

    void aBulletsOwnPictureShowsItsTrailAtTheUsualSpeed() {
        const auto scene = presetOf("bullet", "'facing': -90, 'trail_offset': 5, 'trail': " + smoke())->scene();
        QVERIFY(scene->loops() && scene->duration() == 30 && scene->bounds().high.y > 100);
        const std::vector<SeenParticle> left = particlesOf(*scene, scene->warmUp(), 7);
        QCOMPARE(left.size(), 30U);
        for (int i = 0; i < 30; ++i)
            QNEAR(glm::distance(left[i].at, Vec2(0, 5 + 200 * (29 - i) / 60.0)), 0, 1e-3);
    }

    void trailsScrubAsTheyPlayAndNeverChangePlay() {
        const std::string hash = stateOf(*patternWith("'hue': 0"), 40)["hash"].text();
        for (const std::string trail : {"stock:pixel-missile-smoke", "stock:streak", "stock:sand", "stock:sparks"}) {
            const LoadedPtr pattern = patternWith("'trail': '" + trail + "'");
            const auto scene = pattern->scene();
            for (const int tick : {130, 3, 66})
                scene->seek(tick);
            const Image played = rendered(*pattern, 66);
            QVERIFY2(played != Image(played.size()) && played == rendered(framed(*scene, played.size())),
                     trail.c_str());
            QCOMPARE(stateOf(*pattern, 40)["hash"].text(), hash);
        }
    }

    void pastTheBudgetNewBulletsGoWithout() {
        const auto scene =
            presetOf("pattern", "'layers': [{'count': 100, 'interval': 9, 'bullet': {'trail': {'loop': 1, "
                                "'layers': [{'count': 10000, 'lifetime': 1, 'size': 7}]}}}]")
                ->scene();
        QCOMPARE(particlesOf(*scene, 1, 7).size(), 60'000U);
    }

    void aTrailIsOfEitherKindByPathOrInPlace() {
        const Folder folder;
        folder.preset("ribbon.json", "trail", "'style': 'ribbon'");
        folder.preset("smoke.json", "burst");
        const auto trailOf = [&](const std::string& trail) {
            const LoadedPtr bullet = load(folder.preset("b.json", "bullet", "'trail': " + trail));
            // What is saved is read as the same.
            const Attachment again = load(folder.write("c.json", documentText(bullet->document)))->as<Bullet>()->trail;
            return std::string(again.trail ? "trail" : "") + (again.burst ? "burst" : "");
        };
        for (const std::string trail : {"'ribbon.json'", "{'style': 'ribbon'}", "{'kind': 'trail'}"})
            QCOMPARE(trailOf(trail), "trail");
        for (const std::string burst : {"'smoke.json'", "{'seed': 2, 'loop': 1}", "{'kind': 'burst'}"})
            QCOMPARE(trailOf(burst), "burst");
        QCONTAINS(errorOf([&] { trailOf("'stock:hull'"); }), "expected trail or burst");
        QCONTAINS(errorOf([&] { trailOf("{'loop': 1, 'style': 'ribbon'}"); }), "/trail/style: unknown key");
    }

    void aSocketCarriesItsBurstInTheSpritesOwnPicture() {
        const auto scene =
            presetOf("sprite", "'image': 'stock:ship', 'cell': 3, 'sockets': [{'at': [2, 30], 'direction': "
                               "-90, 'carries': " +
                                   smoke(", 'radius': 10, 'spread': 0, 'direction': 180") + "}]")
                ->scene();
        QVERIFY(scene->loops() && scene->duration() == 30 && scene->bounds().high.y >= 103);
        QNEAR(glm::distance(particlesOf(*scene, 5, 7).at(0).at, Vec2(6, 100)), 0, 1e-3);
    }

    void aSocketMovesWithItsShipAndStopsWhenThatDies() {
        ArenaRun run(
            presetOf("arena", "'camera': 'top_down', 'size': [400, 400], 'explosion': null, 'player': {'at': [0, 0]},"
                              "'waves': [{'start': 0, 'count': 1, 'path': [[-150, -100], [150, -100]], 'speed': 60, "
                              "'health': 1, 'sprite': {'image': 'stock:ship', 'cell': 3, 'sockets': [{'at': [0, -4], "
                              "'carries': " +
                                  smoke() + "}]}}]")
                ->as<Arena>());
        for (int tick = 0; tick < 100; ++tick)
            run.play({});
        const Vec2 ship = run.world().encounter().foes().back().position;
        const std::vector<SeenParticle> left = particlesOf(framed(run, Int2(100)), 7);
        QCOMPARE(left.size(), 30U);
        QNEAR(glm::distance(left.back().at, ship + Vec2(0, -12)), 0, 1e-3);
        QNEAR(glm::distance(left.front().at, ship + Vec2(-29, -12)), 0, 0.1);
        for (int tick = 0; tick < 120; ++tick)
            run.play({.buttons = Input::Fire, .aim = {0, -100}});
        QVERIFY(!run.world().encounter().foes().back().alive() && particlesOf(framed(run, Int2(100)), 7).empty());
    }

    void aPatternFiresFromASocket() {
        const auto firstShotOf = [](const std::string& fields) {
            ArenaRun run(presetOf("arena", fields)->as<Arena>());
            for (int tick = 0; tick < 20; ++tick)
                run.play({});
            return run.world().barrage.bullets.position(0);
        };
        QCOMPARE(firstShotOf(arenaWith("'at': [-5, 2]")), Vec2(-15, -94));
        QCOMPARE(firstShotOf(arenaWith("'at': [-5, 2]", "'socket': 'gnu'")), Vec2(0, -100));
        QCONTAINS(presetOf("arena", arenaWith("'at': [0, 0]", "'socket': 'gnu'"))->problems.at(0).text(), "\"gnu\"");
    }

    void aReplayNoticesAMovedGunButNotWhatItCarries() {
        const auto digestOf = [](const std::string& socket) {
            const Folder folder;
            QtHost host;
            Loader loader(host);
            return gameplayDigests(loader, folder.preset("a.json", "arena", arenaWith(socket))).front().digest;
        };
        QCOMPARE(digestOf("'at': [1, 2]"), digestOf("'at': [1, 2], 'carries': 'stock:exhaust'"));
        QVERIFY(digestOf("'at': [1, 2]") != digestOf("'at': [1, 3]"));
    }
};

SHOTGLASS_SUITE(AttachmentTest)

} // namespace shotglass::test

#include "attachment_test.moc"
