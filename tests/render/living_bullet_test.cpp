#include "core/bullet/bullet_draw.h"
#include "render/renderer.h"
#include "tests/support/green_strip.h"
#include "tests/support/small_batches.h"
#include "tests/support/support.h"
#include <QColor>

namespace shotglass::test {

class LivingBulletTest : public QObject {
    Q_OBJECT

    static constexpr const char* greyToBlue =
        "'ramp': {'stops': [{'at': 0, 'color': '#ff0000'}, {'at': 1, 'color': '#0000ff'}]}";

    /// The sums of an image's opacity, and of that times x² and y² from its middle.
    struct Ink {
        explicit Ink(const Image& image) {
            for (int y = 0; y < image.height; ++y)
                for (int x = 0; x < image.width; ++x) {
                    const Vec2 away = Vec2(x, y) + 0.5 - Vec2(image.size()) / 2.0;
                    const double alpha = image.at(x, y).a / 255.0;
                    area += alpha;
                    centre += away * alpha;
                    spread += away * away * alpha;
                }
            centre /= std::max(area, 1e-9);
            // The sides of a filled rectangle with the same spread.
            sides = glm::sqrt(12.0 * (spread / std::max(area, 1e-9) - centre * centre));
        }
        double area = 0;
        Vec2 centre{0};
        Vec2 spread{0};
        Vec2 sides{0};
    };

    /// A plain square of one grey, 100 pixels wide.
    static LoadedPtr square(const Folder& folder, const std::string& fields, Color color = white) {
        folder.write("square.png", Image(Int2(4), color));
        return load(
            folder.preset("square.json", "bullet",
                          "'image': 'square.png', 'size': 100, 'blend': 'alpha', " + fields + ", " + greyToBlue));
    }
    static Image at(const LoadedPtr& bullet, int tick) { return rendered(*bullet, tick, Int2(420)); }
    static Image at(const LoadedPtr& bullet, BulletDraw::Moment moment, double angle = 0) {
        BulletDraw batch;
        batch.add(*bullet->as<Bullet>(), Vec2(0), direction(angle), moment);
        DrawList list(Int2(420));
        list.add(std::move(batch));
        return rendered(list);
    }

private Q_SLOTS:
    void framesPlayByAgeInTheirOwnSharpColours() {
        const Folder folder;
        const Image strip = greenStrip();
        folder.write("strip.png", strip);
        const LoadedPtr bullet =
            load(folder.preset("b.json", "bullet",
                               "'image': 'strip.png', 'grid': [12, 12], 'play': true, 'fps': 12, "
                               "'size': 48, 'own_colors': true, 'pixelated': true, 'blend': 'alpha'"));
        for (const int tick : {0, 4, 5, 9, 10, 19, 20, 25, 3615, 60'004, 60'005}) {
            const Image drawn = rendered(*bullet, tick);
            QCOMPARE(drawn.size(), Int2(48));
            for (int y = 0; y < 48; ++y)
                for (int x = 0; x < 48; ++x)
                    QCOMPARE(difference(drawn.at(x, y), strip.at(tick / 5 % 4 * 12 + x / 4, y / 4)), 0);
        }
    }

    void hueTurnsOwnColours() {
        const Folder folder;
        const Color drawn = at(square(folder, "'own_colors': true, 'hue': 100", Color::hex(0x20c040)), 0).at(210, 210);
        const QColor own(0x20, 0xc0, 0x40);
        const QColor turned = QColor::fromHsvF(own.hsvHueF() + 100.0F / 360, own.hsvSaturationF(), own.valueF());
        QNEAR(difference(drawn, Color::hex(turned.rgb())), 0, 1);
    }

    void spinTurnsClockwiseAboutThePivot() {
        const Folder folder;
        const LoadedPtr bullet = square(folder, "'spin': 90, 'pivot': [-40, 0]");
        for (const int tick : {0, 20, 60, 150, 6030}) {
            const double angle = 90.0 * tick / 60 * pi / 180;
            QNEAR(glm::distance(Ink(at(bullet, tick)).centre,
                                Vec2(-40, 0) + 40.0 * Vec2(std::cos(angle), std::sin(angle))),
                  0, 0.1);
        }
    }

    void thePulseIsASine() {
        const Folder folder;
        const LoadedPtr bullet = square(folder, "'life': {'pulse': 0.4, 'pulse_rate': 2}");
        for (const int tick : {0, 3, 8, 22, 47})
            QNEAR(Ink(at(bullet, tick)).sides.x, 100 * (1 + 0.4 * std::sin(2 * pi * 2 * tick / 60)), 1.01);
    }

    void theStretchFollowsTheSpeedAndTheHeading() {
        const Folder folder;
        const LoadedPtr bullet = square(folder, "'life': {'stretch': 0.5}, 'turns': false");
        QNEAR(glm::distance(Ink(at(bullet, {.speed = 0})).sides, Vec2(100)), 0, 0.1);
        QNEAR(glm::distance(Ink(at(bullet, {.speed = 400})).sides, Vec2(200, 100)), 0, 0.1);
        QNEAR(glm::distance(Ink(at(bullet, {.speed = 5000}, 90)).sides, Vec2(100, 250)), 0, 0.1);
    }

    void eachWayInAndOutFollowsItsFormula() {
        const Folder folder;
        const auto ways = [&](const std::string& in, const std::string& out) {
            return square(folder,
                          "'life': {'way_in': '" + in + "', 'in_time': 0.5, 'way_out': '" + out + "', 'out_time': 2}");
        };
        // A fifth of the way in is done, or a fifth of the way out is left.
        const BulletDraw::Moment entering{.age = 0.1F};
        const BulletDraw::Moment leaving{.age = 9, .left = 0.4F};
        for (const auto& moment : {entering, leaving}) {
            QNEAR(Ink(at(ways("grow", "shrink"), moment)).sides.x, 36, 0.1);
            QNEAR(difference(at(ways("fade", "fade"), moment).at(210, 210), {255, 0, 0, 51}), 0, 1);
            QNEAR(Ink(at(ways("flash", "flash"), moment)).sides.x, 164, 0.1);
        }
        QNEAR(difference(at(ways("flash", "flash"), entering).at(210, 210), {255, 204, 204, 255}), 0, 1);
        QNEAR(difference(at(ways("flash", "flash"), leaving).at(210, 210), {255, 204, 204, 51}), 0, 1);
        QVERIFY(at(ways("flash", "flash"), {.age = 0.5F, .left = 2}) == at(ways("none", "none"), 0));
    }

    void theRampShiftsAndCycles() {
        const Folder folder;
        const auto placeOnRamp = [&](const std::string& life, int tick) {
            // This grey is at 0.2 of the ramp.
            return at(square(folder, "'life': {" + life + "}", Color::hex(0xcccccc)), tick).at(210, 210).b / 255.0;
        };
        QNEAR(placeOnRamp("'ramp_shift': 0.6, 'shift_time': 2", 60), 0.5, 0.005);
        QNEAR(placeOnRamp("'ramp_shift': 0.6, 'shift_time': 2", 900), 0.8, 0.005);
        QNEAR(placeOnRamp("'ramp_shift': -0.6, 'shift_time': 2", 900), 0, 0.005);
        QNEAR(placeOnRamp("'ramp_cycle': 1", 3), 0.1, 0.005);
        QNEAR(placeOnRamp("'ramp_cycle': 1", 15), 0.3, 0.005);
        QNEAR(placeOnRamp("'ramp_cycle': -1", 15), 0.7, 0.005);
        QNEAR(placeOnRamp("'ramp_cycle': 1", 60), 0.2, 0.005);
    }

    void eachVolleyHasItsOwnAge() {
        const Folder folder;
        Image frames(Int2(3, 1));
        frames.pixels = {Color::hex(0xff0000), Color::hex(0x00ff00), Color::hex(0x0000ff)};
        folder.write("f.png", frames);
        const LoadedPtr pattern = load(folder.preset(
            "p.json", "pattern",
            "'layers': [{'type': 'fan', 'count': 1, 'interval': 0.5, 'speed': 60, 'bullet': {'image': 'f.png', "
            "'grid': [1, 1], 'play': true, 'fps': 2, 'size': 8, 'own_colors': true, 'blend': 'alpha'}}]"));
        const Image drawn = rendered(*pattern, 70, Int2(200));
        for (int volley = 0; volley < 3; ++volley)
            QVERIFY(drawn.at(100, 100 + 70 - 30 * volley) == frames.pixels[2 - volley]);
    }

    void aLivingCrowdIsTwoDrawCallsAndPointsMatchQuads() {
        const Folder folder;
        folder.write("strip.png", greenStrip());
        const std::vector<LoadedPtr> bullets{
            load("stock:ember"),
            presetOf("bullet", "'shape': 'star', 'size': 14, 'spin': 200, 'pivot': [2, 1], 'life': {'pulse': 0.3, "
                               "'stretch': 0.3, 'ramp_cycle': 1, 'way_in': 'grow', 'way_out': 'fade'}"),
            load(folder.preset("b.json", "bullet",
                               "'image': 'strip.png', 'grid': [12, 12], 'play': true, 'size': 20, "
                               "'own_colors': true, 'blend': 'alpha'"))};
        BulletDraw batch;
        Random random(7);
        for (int i = 0; i < 300; ++i)
            batch.add(*bullets[i % 3]->as<Bullet>(), {random.within(215), random.within(165)},
                      direction(random.within(180)),
                      {.age = static_cast<float>(random.between(0.03, 1)), .left = static_cast<float>(random.unit())});
        DrawList list({400, 300});
        list.background = black;
        list.add(std::move(batch));
        const Image fast = rendered(list);
        QVERIFY(difference(fast, Image(fast.size(), black)) > 100);
        QNEAR(difference(fast, rendered(inSmallBatches(list))), 0, 4);
        Renderer renderer;
        renderer.drawOffscreen(list);
        QCOMPARE(renderer.drawCalls(), 2);
    }

    void theLoopHoldsAWholeNumberOfEveryPeriod() {
        const auto scene = presetOf("bullet", "'spin': 240, 'life': {'pulse': 0.1, 'pulse_rate': 1}")->scene();
        // 90 ticks and 60 ticks.
        QVERIFY(scene->loops() && scene->duration() == 180);
        QCOMPARE(presetOf("bullet")->scene()->duration(), 0);
    }

    void nothingIsCutOffAtAnyAge() {
        const LoadedPtr bullet =
            presetOf("bullet", "'shape': 'needle', 'form': {'length': 2}, 'pivot': [9, 3], 'spin': 100, "
                               "'life': {'pulse': 0.3, 'stretch': 0.5, 'way_in': 'flash'}");
        for (int tick = 0; tick < 200; tick += 7)
            QNEAR(Ink(rendered(*bullet, tick)).area, Ink(rendered(*bullet, tick, Int2(600))).area, 0.5);
    }

    void aFormStretchesTheBodyAndASoftHaloFadesAway() {
        const auto bodyOf = [](const std::string& form) {
            return Ink(
                rendered(*presetOf("bullet", "'size': 100, 'blend': 'alpha', 'form': {" + form + "}"), 0, Int2(400)));
        };
        // An orb's body is 0.54 of its size, and a filled ellipse spreads as a rectangle of √3/2 its width.
        const Vec2 sides = bodyOf("'halo': 0, 'softness': 1, 'length': 3, 'thickness': 0.5").sides;
        QNEAR(glm::distance(sides, Vec2(162, 27) * std::sqrt(0.75)), 0, 1);
        for (int shape = 0; shape < 8; ++shape)
            for (const double halo : {0.3, 1.0, 3.0}) {
                const Image texels = Form{.halo = halo, .softness = 1}.drawn(static_cast<BuiltInShape>(shape));
                for (int x = 0; x < texels.width; ++x)
                    QVERIFY(texels.at(x, 0).a <= 1 && texels.at(0, x).a <= 1);
            }
    }

    void aStarHasItsPoints() {
        for (const int points : {3, 5, 8}) {
            const Image star = Form{.points = points}.drawn(BuiltInShape::Star);
            const auto isBody = [&](int degrees) {
                const Int2 texel = Vec2(64) + direction(degrees) * 36.0;
                return star.at(texel.x, texel.y).r > 127;
            };
            int arms = 0;
            for (int degrees = 0; degrees < 360; degrees += 2)
                arms += isBody(degrees + 2) && !isBody(degrees) ? 1 : 0;
            QCOMPARE(arms, points);
        }
    }

    void levelsFollowTheirFormulaAndAGlowKeepsThePicturesSize() {
        const Folder folder;
        const LoadedPtr levelled =
            square(folder, "'shading': {'black': 0.2, 'white': 0.7, 'midtones': 2}", Color::hex(0x666666));
        QNEAR(at(levelled, 0).at(210, 210).r / 255.0, std::sqrt((0.4 - 0.2) / 0.5), 0.005);
        const Image glowing = at(
            square(folder, "'own_colors': true, 'pixelated': true, 'shading': {'glow': 1}", Color::hex(0x008000)), 0);
        QVERIFY(glowing.at(210 + 49, 210) == Color::hex(0x008000));
        const Color light = glowing.at(210 + 51, 210);
        QVERIFY(light.a > 0 && light.a < 200 && light.g > 240 && light.r == 0);
    }

    void anImportedFlameSpansTheRamp() {
        NEEDS_SHARED();
        const Folder folder;
        QSUCCEEDS(shotglass(
            {"import", sharedPath("data/sprites/tex-flame.png"), "--as", "bullet", "-o", folder.path("f.json")}));
        const std::array<double, 256> weights = load(folder.path("f.json"))->as<Bullet>()->source()->histogram();
        const double all = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (std::ptrdiff_t quarter = 0; quarter < 4; ++quarter)
            QVERIFY(std::accumulate(weights.begin() + 64 * quarter, weights.begin() + 64 * (quarter + 1), 0.0) >
                    0.1 * all);
    }
};

SHOTGLASS_SUITE(LivingBulletTest)

} // namespace shotglass::test

#include "living_bullet_test.moc"
