#include "core/flight/collisions.h"
#include "core/lens/diagram.h"
#include "core/lens/lens.h"
#include "tests/support/support.h"

namespace shotglass::test {

class LensTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theImageIsFormedByAllLensesIfAsked() {
        const auto labelsOf = [](const std::string& throughAll) {
            const Diagram diagram(
                *presetOf("lens", "'lenses': [{'at': [0, 0], 'focal': 100}, {'at': [500, 0], 'focal': 150}], "
                                  "'object': {'show': true, 'at': [-150, -20], 'through_all': " +
                                      throughAll + "}")
                     ->as<Lens>());
            std::string all;
            for (const Diagram::Label& label : diagram.labels)
                all += label.text;
            return all;
        };
        // v = 300 and m = −2; then u = 200, v = 600 and m = −3.
        QCONTAINS(labelsOf("false"), "real, v = 300, m = -2");
        QCONTAINS(labelsOf("true"), "through all: real, m = 6");
    }

    void givesTheWorkedExample() {
        const Value rays = stateOf(
            *presetOf("lens",
                      "'lenses': [{'at': [0, 0], 'focal': 100, 'aperture': 200, 'gain': 3}], 'rays': [{'from': [-1e-6, "
                      "50], 'angle': 0}, {'from': [-1e-6, 50], 'angle': 20}, {'from': [-1e-6, 50], 'angle': -20}]"),
            0)["rays"];
        const std::array angles{-26.57, -7.75, -40.83};
        for (std::size_t i = 0; i < angles.size(); ++i) {
            QNEAR(rays.items()[i]["angle"].number(), angles[i], 0.005);
            QCOMPARE(rays.items()[i]["damage"].number(), 3);
            QCOMPARE(rays.items()[i]["points"].items().size(), 2U);
        }
    }

    void parallelRaysMeetAtTheFocusFromBothSides() {
        for (const double focal : {90, -90})
            for (const double side : {1, -1})
                for (const double height : {-40, 5, 33}) {
                    const std::array lenses{ThinLens{{30, -20}, 37, focal}.placed()};
                    const Vec2 ahead = Vec2(std::cos(37 * pi / 180), std::sin(37 * pi / 180)) * side;
                    const TracedRay ray =
                        traceRay(lenses, lenses[0].at - ahead * 200.0 + perpendicular(ahead) * height, ahead);
                    QCOMPARE(ray.crossings.size(), 1U);
                    QNEAR(cross(lenses[0].at + ahead * focal - ray.crossings[0].point, ray.heading), 0, 1e-6);
                    QVERIFY(glm::dot(ray.heading, ahead) > 0);
                }
    }

    void raysFromAnObjectMeetInItsImage() {
        const std::array lenses{ThinLens{.focal = 100, .aperture = 400}.placed()};
        for (const double u : {300, 150, 60}) {
            const double v = 1 / (1 / 100.0 - 1 / u);
            QNEAR(constructImage(lenses[0], {-u, -20}).imageDistance.value(), v, 1e-9);
            for (const double angle : {-10, 0, 25}) {
                const TracedRay ray = traceRay(lenses, {-u, -20}, direction(angle));
                QNEAR(cross(Vec2(v, 20 * v / u) - ray.crossings.at(0).point, ray.heading), 0, 1e-6);
            }
        }
        QVERIFY(!constructImage(lenses[0], {-100, -20}).imageDistance);
    }

    void noSpeedTunnelsThroughALensOrAWall() {
        const Obstacles obstacles{.bounds = Box::around(Vec2(0), Vec2(5000)),
                                  .styles = {{std::make_shared<const Bullet>(), false}},
                                  .walls = {{{100, -300}, {100.5, 300}}},
                                  .lenses = {ThinLens{.focal = 100, .gain = 2}.placed()}};
        for (double speed = 30; speed < 200'000; speed *= 1.31) {
            BulletField bullets;
            bullets.add({.position = {-60, 40}, .speed = speed});
            std::vector<Impact> impacts;
            for (int tick = 0; bullets.size() > 0; ++tick)
                impacts = stepBullets(bullets, obstacles, tick);
            QCOMPARE(impacts.size(), 1U);
            QNEAR(glm::distance(impacts[0].point, Vec2(100, 0)), 0, 0.05);
            QCOMPARE(impacts[0].damage, 2);
        }
    }
};

SHOTGLASS_SUITE(LensTest)

} // namespace shotglass::test

#include "lens_test.moc"
