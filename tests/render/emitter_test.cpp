#include "core/base/stock.h"
#include "core/base/text.h"
#include "tests/support/particles.h"
#include "tests/support/support.h"

namespace shotglass::test {

class EmitterTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Scene> burstOf(const std::string& layer, const std::string& rest = "") {
        return presetOf("burst", rest + "'layers': [{'variation': 0, " + layer + "}]")->scene();
    }
    static std::vector<SeenParticle> born(const std::string& birth) {
        return particlesOf(*burstOf("'count': 400, 'speed': 0, 'birth': {" + birth + "}"), 0);
    }
    /// One particle of a flat white square, for a picture that can be worked out.
    static std::string square(const std::string& rest) {
        return "'count': 1, 'speed': 0, 'variation': 0, 'lifetime': 1, 'image': 'stock:square', 'pointing': 'upright', "
               "'size_curve': [[0, 1]], 'ramp_curve': [[0, 0]], " +
               rest;
    }

private Q_SLOTS:
    void aStreamThrowsItsRateForItsDuration() {
        // One in each third tick, from tick 30 to tick 87, and each lives for 12.
        const auto scene = burstOf("'count': 0, 'rate': 20, 'delay': 0.5, 'duration': 1, 'lifetime': 0.2, 'drag': 0, "
                                   "'speed': 60, 'spread': 0");
        for (int tick = 0; tick <= 110; ++tick) {
            std::vector<double> flown;
            for (int birth = 30; birth < 90; birth += 3)
                if (birth <= tick && tick < birth + 12)
                    flown.push_back(tick - birth);
            const std::vector<SeenParticle> seen = particlesOf(*scene, tick);
            QCOMPARE(seen.size(), flown.size());
            for (std::size_t i = 0; i < seen.size(); ++i)
                QNEAR(glm::distance(seen[i].at, Vec2(flown[i], 0)), 0, 1e-3);
        }
        QCOMPARE(scene->duration(), 99);
    }

    void aStreamWithNoDurationLastsAsLongAsTheOtherLayers() {
        const auto scene = burstOf("'count': 0, 'rate': 60, 'lifetime': 0.1, 'size': 7}, {'delay': 1, 'lifetime': 1");
        QCOMPARE(particlesOf(*scene, 119, 7).size(), 6U);
        QCOMPARE(particlesOf(*scene, 122, 7).size(), 3U);
    }

    void aLoopFillsUpAndThenStaysFull() {
        const auto scene = burstOf("'count': 0, 'rate': 600, 'lifetime': 2.5", "'loop': 1, ");
        QVERIFY(scene->loops() && scene->duration() == 60 && scene->warmUp() == 180);
        QCOMPARE(scene->state()[0].second.integer(), 1);
        for (const int tick : {150, 179, 180, 181, 215'999})
            QCOMPARE(particlesOf(*scene, tick).size(), 1500U);
    }

    /// Seeded bursts with every force. At the seam each particle is one tick older, as at any other tick.
    void aLoopRepeatsExactlyAndHasNoSeam() {
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            const auto number = [&](const char* key, double low, double high) {
                return "'" + std::string(key) + "': " + numberText(random.between(low, high), 3) + ", ";
            };
            const int period = 7 + random.below(80);
            const auto scene =
                presetOf("burst", "'loop': " + numberText(period / 60.0, 6) + ", " + number("speed", 0.4, 2.5) +
                                      "'layers': [{'count': " + std::to_string(random.below(4)) + ", " +
                                      number("rate", 3, 90) + number("delay", 0, 1.5) + number("lifetime", 0.1, 1.6) +
                                      number("orbit", -200, 200) + number("turbulence", 0, 20) + number("pull", 0, 2) +
                                      "'size': 20, 'birth': {'shape': 'disc'}, 'child': {'layers': [{'count': 2}]}}]")
                    ->scene();
            QCOMPARE(scene->duration(), period);
            for (const int tick : {scene->warmUp(), scene->warmUp() + random.below(period)}) {
                const std::vector<SeenParticle> first = particlesOf(*scene, tick);
                const std::vector<SeenParticle> again = particlesOf(*scene, tick + period * (1 + random.below(2000)));
                QVERIFY(std::ranges::equal(first, again, {}, &SeenParticle::at, &SeenParticle::at));
            }
            const int seam = scene->warmUp() + period;
            const std::vector<SeenParticle> before = particlesOf(*scene, seam - 1, 20);
            const double tickLength = 2.5 / 60 + 1e-4;
            for (const SeenParticle& after : particlesOf(*scene, seam, 20))
                QVERIFY(after.moment.age <= tickLength || std::ranges::any_of(before, [&](const SeenParticle& earlier) {
                            return earlier.moment.age < after.moment.age &&
                                   after.moment.age - earlier.moment.age <= tickLength &&
                                   glm::distance(earlier.at, after.at) < 30;
                        }));
        }
    }

    void theStockLoopsRepeatPixelForPixel() {
        int loops = 0;
        for (const std::string& name : stockPresets("burst")) {
            const LoadedPtr burst = load(name);
            const auto scene = burst->scene();
            if (!scene->loops())
                continue;
            ++loops;
            const Image first = rendered(*burst, scene->warmUp());
            QVERIFY2(first == rendered(*burst, scene->warmUp() + 50 * scene->duration()), name.c_str());
            QVERIFY2(first != rendered(*burst, scene->warmUp() + scene->duration() / 2), name.c_str());
        }
        QVERIFY(loops >= 8);
    }

    void particlesStartOnTheirShape() {
        const std::string sized = "'width': 80, 'height': 40, 'offset': [5, -7], 'shape': ";
        const auto all = [&](const std::string& shape, bool (*holds)(Vec2)) {
            Box covered;
            for (const SeenParticle& each : born(sized + shape)) {
                const Vec2 unit = (each.at - Vec2(5, -7)) / Vec2(40, 20);
                covered = covered.including(unit);
                if (!holds(unit))
                    return false;
            }
            return covered.size().x > 1.8;
        };
        QVERIFY(all("'line'", [](Vec2 p) { return std::abs(p.y) < 1e-5 && std::abs(p.x) <= 1; }));
        QVERIFY(all("'ring'", [](Vec2 p) { return std::abs(glm::length(p) - 1) < 1e-5; }));
        QVERIFY(all("'disc'", [](Vec2 p) { return glm::length(p) <= 1; }));
        QVERIFY(all("'box'", [](Vec2 p) { return std::max(std::abs(p.x), std::abs(p.y)) <= 1; }));
        // A quarter of a disc's area lies within half of its radius.
        QNEAR(std::ranges::count_if(born("'shape': 'disc'"), [](const auto& p) { return glm::length(p.at) < 12; }), 100,
              30);
        for (const SeenParticle& each :
             particlesOf(*burstOf("'spread': 0, 'birth': {'shape': 'ring', 'outwards': true}"), 5))
            QNEAR(glm::distance(each.heading, glm::normalize(each.at)), 0, 1e-4);
    }

    void particlesStartOnAnImagesVisiblePixels() {
        const Folder folder;
        Image image({4, 2});
        image.at(0, 0) = image.at(3, 1) = white;
        folder.write("two.png", image);
        const auto scene = load(folder.preset("b.json", "burst",
                                              "'layers': [{'count': 40, 'speed': 0, 'birth': {'shape': 'image', "
                                              "'image': 'two.png', 'width': 40}}]"))
                               ->scene();
        std::set<std::pair<double, double>> places;
        for (const SeenParticle& each : particlesOf(*scene, 0))
            places.emplace(each.at.x, each.at.y);
        QVERIFY((places == std::set<std::pair<double, double>>{{-15, -5}, {15, 5}}));
    }

    void orbitAndPullFollowTheirFormula() {
        const auto scene =
            burstOf("'count': 1, 'spread': 0, 'radius': 50, 'speed': 0, 'orbit': 90, 'pull': 2, 'lifetime': 1");
        const SeenParticle seen = particlesOf(*scene, 30).at(0);
        const Vec2 along(std::cos(pi / 4), std::sin(pi / 4));
        QNEAR(glm::distance(seen.at, along * 50.0 * std::exp(-1.0)), 0, 1e-3);
        QNEAR(glm::distance(seen.heading, glm::normalize(perpendicular(along) * (pi / 2) - along * 2.0)), 0, 1e-4);
    }

    void turbulenceSwaysWithinItsReachAndStartsFromNothing() {
        const auto calm = burstOf("'count': 50");
        const auto stirred = burstOf("'count': 50, 'turbulence': 10");
        const auto furthestAt = [&](int tick) {
            double furthest = 0;
            for (std::size_t i = 0; i < 50; ++i) {
                const Vec2 off = glm::abs(particlesOf(*calm, tick)[i].at - particlesOf(*stirred, tick)[i].at);
                furthest = std::max({furthest, off.x, off.y});
            }
            return furthest;
        };
        QCOMPARE(furthestAt(0), 0.0);
        QVERIFY(furthestAt(15) > 6 && furthestAt(15) <= 10);
    }

    void sizeAndSpeedScaleTheWholeBurst() {
        const std::string layer = "'gravity': [0, 90], 'delay': 0.1, 'rate': 30, 'child': {}";
        const std::vector<SeenParticle> plain = particlesOf(*burstOf(layer), 36);
        const std::vector<SeenParticle> scaled = particlesOf(*burstOf(layer, "'size': 3, 'speed': 2, "), 18);
        QVERIFY(plain.size() > 100 && plain.size() == scaled.size());
        for (std::size_t i = 0; i < plain.size(); ++i) {
            QNEAR(glm::distance(plain[i].at * 3.0, scaled[i].at), 0, 1e-2);
            QCOMPARE(plain[i].size * 3, scaled[i].size);
        }
    }

    void aChildPlaysWhereItsParentEnds() {
        const auto scene =
            burstOf("'count': 1, 'spread': 0, 'direction': 90, 'speed': 100, 'drag': 0, 'lifetime': 0.5, "
                    "'child_scale': 2, 'child': {'layers': [{'count': 1, 'spread': 0, 'speed': 60, "
                    "'drag': 0, 'variation': 0, 'lifetime': 0.25, 'size': 5}]}");
        QVERIFY(particlesOf(*scene, 29, 10).empty());
        QNEAR(glm::distance(particlesOf(*scene, 40, 10).at(0).at, Vec2(0, 50 + 2 * 10)), 0, 1e-3);
        QCOMPARE(scene->duration(), 45);
    }

    void mergedParticlesPileUpBeforeTheRamp() {
        // Two halves pile up to three quarters, which is a quarter of the way along the ramp.
        const std::string look = square("'style': 'merged', 'size': 8, 'blend': 'alpha', 'opacity_curve': [[0, 0.5]], "
                                        "'ramp': {'stops': [{'color': '#ff0000'}, {'at': 1, 'color': '#0000ff'}]}");
        const auto middleOf = [&](int count) {
            std::string layer = look;
            layer.replace(layer.find('1'), 1, std::to_string(count));
            return rendered(*presetOf("burst", "'layers': [{" + layer + "}]"), 0, Int2(16)).at(8, 8);
        };
        QNEAR(difference(middleOf(1), {128, 0, 128, 255}), 0, 1);
        QNEAR(difference(middleOf(2), {191, 0, 64, 255}), 0, 1);
    }

    void breakupEatsAParticleOverTheEndOfItsLife() {
        const LoadedPtr burst = presetOf(
            "burst",
            "'layers': [{" + square("'size': 64, 'breakup': 0.5, 'blend': 'alpha', 'opacity_curve': [[0, 1]]") + "}]");
        Image earlier = rendered(*burst, 30, Int2(64));
        QVERIFY(earlier == Image(Int2(64), white));
        for (const int tick : {38, 44, 50, 59}) {
            const Image later = rendered(*burst, tick, Int2(64));
            QVERIFY(later != earlier &&
                    std::ranges::equal(later.pixels, earlier.pixels, std::less_equal(), &Color::a, &Color::a));
            earlier = later;
        }
        QVERIFY(std::ranges::count(earlier.pixels, 0, &Color::a) > 64 * 63);
    }

    void aShockWaveShiftsWhatIsBehindIt() {
        Image columns({200, 200});
        for (int i = 0; i < 200 * 200; ++i)
            columns.pixels[i] = {static_cast<std::uint8_t>(i % 200), static_cast<std::uint8_t>(i / 200), 0, 255};
        const auto scene = burstOf("'style': 'shock_wave', 'count': 1, 'speed': 0, 'size': 120, 'bend': 9, "
                                   "'bend_width': 0.25, 'size_curve': [[0, 1]]");
        for (const bool isOverGame : {false, true}) {
            DrawList list(Int2(200));
            list.add(ImageDraw{std::make_shared<const Image>(columns), Box::around(Vec2(0), Vec2(100))});
            scene->draw(list);
            if (isOverGame)
                list.background.reset();
            const Image bent = onScreen(list);
            for (int i = 0; i < 200 * 200; ++i) {
                const Vec2 away = Vec2(i % 200, i / 200) - 99.5;
                const double within = std::min(std::abs(glm::length(away) - 60) / 15, 1.0);
                const Vec2 source = away + 99.5 - glm::normalize(away) * 9.0 * std::pow(1 - within * within, 2);
                QNEAR(glm::distance(Vec2(bent.pixels[i].r, bent.pixels[i].g), source), 0, 0.71);
            }
        }
    }

    void whatWouldRunAwayIsRefusedByItsField() {
        const auto refusalOf = [](const std::string& fields) { return errorOf([&] { presetOf("burst", fields); }); };
        QCONTAINS(refusalOf("'layers': [{}, {'rate': 1e6, 'lifetime': 5}]"), "/layers/1/rate: would keep 5");
        QCONTAINS(refusalOf("'loop': 0.02, 'layers': [{'count': 5000, 'lifetime': 10}]"), "/loop: would keep 3");
        std::string chain = "'layers': [{}]";
        for (int depth = 0; depth < 5; ++depth)
            chain.insert(0, "'layers': [{'count': 12, 'child': {").append("}}]");
        QCONTAINS(refusalOf(chain), "/layers/0/child: would keep");
        const Folder folder;
        QCONTAINS(errorOf([&] { load(folder.preset("b.json", "burst", "'layers': [{'child': 'b.json'}]")); }),
                  "/layers/0/child: this burst refers to itself");
    }
};

SHOTGLASS_SUITE(EmitterTest)

} // namespace shotglass::test

#include "emitter_test.moc"
