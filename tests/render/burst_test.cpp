#include "core/arena/replay/arena_run.h"
#include "core/base/stock.h"
#include "core/bullet/bullet_draw.h"
#include "core/bullet/burst_play.h"
#include "tests/support/support.h"

namespace shotglass::test {

class BurstTest : public QObject {
    Q_OBJECT

    static int lightOf(const Image& image) {
        int sum = 0;
        for (const Color pixel : image.pixels)
            sum += pixel.a;
        return sum;
    }

    /// Where the particles of all bursts in a scene are.
    static std::vector<Vec2> particlesIn(const Scene& scene, double size) {
        std::vector<Vec2> places;
        const DrawList list = framed(scene, Int2(100));
        for (const DrawList::Entry& entry : list.entries)
            if (const auto* batch = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item))
                for (const BulletDraw::Instance& each : (*batch)->byBlend[0])
                    if ((*batch)->looks[each.paint.look].size.x == size)
                        places.emplace_back(each.position);
        return places;
    }

    /// One particle that stands still, to be known by its size.
    static std::string marker(int size) {
        return "{'layers': [{'count': 1, 'speed': 0, 'variation': 0, 'lifetime': 0.1, 'size': " + std::to_string(size) +
               "}]}";
    }

private Q_SLOTS:
    void particlesFlyAsTheFormulaSays() {
        const auto burst =
            presetOf("burst", "'layers': [{'count': 3, 'even': true, 'spread': 90, 'direction': 10, 'radius': 5, "
                              "'speed': 200, 'drag': 4, 'gravity': [0, 100], 'variation': 0, 'delay': 0.5, "
                              "'lifetime': 1, 'size_curve': [[0, 2], [1, 0]]}]")
                ->as<Burst>();
        DrawList list(Int2(1));
        const BurstPlay play{burst.get(), {.at = {7, 9}, .heading = {0, 1}, .scale = 2}, 45};
        QCOMPARE(drawBursts({&play, 1}, list), 3);
        const BulletDraw& batch = *std::get<DrawList::Shared<BulletDraw>>(list.entries.at(0).item);
        const double flown = 5 + 200 * (1 - std::exp(-4 * 0.25)) / 4;
        for (int i = 0; i < 3; ++i) {
            const double angle = (90 + 10 + 45 * (i - 1)) * pi / 180;
            const Vec2 expected =
                Vec2(7, 9) + 2.0 * (flown * Vec2(std::cos(angle), std::sin(angle)) + Vec2(0, 100 * 0.25 * 0.25 / 2));
            QNEAR(glm::distance(Vec2(batch.byBlend[0][i].position), expected), 0, 1e-3);
            QNEAR(batch.moments[0][i].scale, 1.5, 1e-6);
        }
    }

    void curvesSetSizeOpacityAndPlaceOnTheRamp() {
        const Folder folder;
        folder.write("square.png", Image(Int2(2), white));
        const LoadedPtr burst = load(folder.preset(
            "b.json", "burst",
            "'layers': [{'image': 'square.png', 'size': 20, 'blend': 'alpha', 'count': 1, 'speed': 0, 'variation': 0, "
            "'lifetime': 1, 'pointing': 'upright', 'size_curve': [[0, 0], [1, 2]], 'opacity_curve': [[0, 1], [1, 0]], "
            "'ramp_curve': [[0, 0], [1, 1]], 'ramp': {'stops': [{'at': 0, 'color': '#ff0000'}, {'at': 1, 'color': "
            "'#0000ff'}]}}]"));
        const Image drawn = rendered(*burst, 12, Int2(40));
        Image expected(Int2(40));
        expected.paste(Image(Int2(8), {204, 0, 51, 204}), Int2(16));
        QNEAR(difference(drawn, expected), 0, 1);
    }

    void theStockOnesStartFastEndCleanAndFitTheirFrames() {
        QVERIFY(stockPresets("burst").size() >= 6);
        for (const std::string& name : stockPresets("burst")) {
            const LoadedPtr burst = load(name);
            const std::unique_ptr<Scene> scene = burst->scene();
            const int end = scene->warmUp() + scene->duration();
            std::vector<int> light;
            for (int tick = scene->warmUp(); tick <= end; ++tick) {
                scene->seek(tick);
                const Image frame = rendered(framed(*scene, naturalSize(*scene)));
                light.push_back(lightOf(frame));
                QVERIFY2(lightOf(frame) - lightOf(frame.cropped(Int2(1), frame.size() - 2)) <= 20, name.c_str());
            }
            // A loop has neither a start nor an end.
            if (scene->loops())
                continue;
            const int brightest = *std::max_element(light.begin(), light.end());
            QVERIFY2(light[1] > brightest / 5 && light[end - 1] < brightest / 25 && light[end] == 0, name.c_str());
            QVERIFY(stateOf(*burst, 0)["particles"].integer() > 0);
            QCOMPARE(stateOf(*burst, end)["particles"].integer(), 0);
        }
    }

    void itIsAFunctionOfSeedAndAge() {
        const auto scene = presetOf("burst")->scene();
        scene->seek(20);
        scene->seek(6);
        QVERIFY(rendered(framed(*scene, Int2(120))) == rendered(*presetOf("burst"), 6, Int2(120)));
        QVERIFY(rendered(framed(*scene, Int2(120))) != rendered(*presetOf("burst", "'seed': 2"), 6, Int2(120)));
    }

    void aPatternsBulletsFlashWhereTheyStartAndEnd() {
        const auto scene =
            presetOf("pattern", "'layers': [{'type': 'fan', 'count': 1, 'interval': 5, 'speed': 60, 'lifetime': 1, "
                                "'bullet': {'bursts': {'muzzle': " +
                                    marker(11) + ", 'cancel': " + marker(13) + "}}}]")
                ->scene();
        QCOMPARE(particlesIn(*scene, 11), std::vector{Vec2(0)});
        scene->seek(30);
        QVERIFY(particlesIn(*scene, 11).empty() && particlesIn(*scene, 13).empty());
        scene->seek(61);
        QNEAR(glm::distance(particlesIn(*scene, 13).at(0), Vec2(0, 59)), 0, 1e-3);
        scene->seek(2);
        QVERIFY(particlesIn(*scene, 11).size() == 1 && particlesIn(*scene, 13).empty());
    }

    void anArenaPlaysImpactsDebrisAndDeathsAndKeepsItsHash() {
        const auto arenaWith = [](const std::string& bullet, const std::string& rest) {
            return presetOf("arena", "'size': [400, 400], 'enemies': [{'at': [0, -100], 'health': 1, 'speed': 0}], "
                                     "'player': {'at': [0, 0], 'bullet': {" +
                                         bullet + "}}" + rest)
                ->as<Arena>();
        };
        const auto played = [](const std::shared_ptr<const Arena>& arena) {
            ArenaRun run(arena);
            std::set<int> seen;
            for (int tick = 0; tick < 120; ++tick) {
                run.play({.buttons = Input::Fire, .aim = {0, -100}});
                for (const int size : {11, 13, 15})
                    if (!particlesIn(run, size).empty())
                        seen.insert(size);
            }
            return std::pair(seen, run.world().hash());
        };
        const std::string ownBursts = ", 'debris': " + marker(13) + ", 'explosion': " + marker(15);
        const std::string hash = played(arenaWith("", "")).second;
        QVERIFY(played(arenaWith("", ownBursts)) == std::pair(std::set{13, 15}, hash));
        QVERIFY(played(arenaWith("'bursts': {'impact': " + marker(11) + "}", ownBursts)) ==
                std::pair(std::set{11, 15}, hash));
    }

    void aBurstTakesTheHueOfOwnColours() {
        const Folder folder;
        folder.write("green.png", Image(Int2(2), Color::hex(0x00c000)));
        const LoadedPtr pattern = load(folder.preset("p.json", "pattern",
                                                     "'layers': [{'count': 1, 'bullet': {'image': 'green.png', "
                                                     "'own_colors': true, 'size': 1, 'bursts': {'muzzle': " +
                                                         marker(60) + "}}}]"));
        const Color rim = rendered(*pattern, 0, Int2(100), black).at(50 + 16, 50);
        QVERIFY(rim.g > 200 && rim.r < 40 && rim.b < 40);
    }
};

SHOTGLASS_SUITE(BurstTest)

} // namespace shotglass::test

#include "burst_test.moc"
