#include "core/base/stock.h"
#include "core/bullet/bullet.h"
#include "core/bullet/bullet_draw.h"
#include "render/renderer.h"
#include "tests/support/small_batches.h"
#include "tests/support/support.h"
#include <QColor>

namespace shotglass::test {

class BulletTest : public QObject {
    Q_OBJECT

    static constexpr const char* stops =
        "'stops': [{'at': 1, 'color': '#40000000'}, {'at': 0, 'color': '#ffffff'}, {'at': 0.5, 'color': '#ff2010c0'}]";

    static Rgba rampAt(double at) {
        const Rgba middle = Rgba(255, 32, 16, 192) / 255.0;
        return at < 0.5 ? glm::mix(Rgba(1), middle, at * 2) : glm::mix(middle, Rgba(64 / 255.0, 0, 0, 0), at * 2 - 1);
    }

    static Image colouredSource() {
        Image image(Int2(16));
        for (int y = 0; y < 16; ++y)
            for (int x = 0; x < 16; ++x)
                image.at(x, y) = Color::fromUnit({x / 15.0, y / 15.0, (x + y) % 5 / 4.0, 1 - std::abs(x - y) / 20.0});
        return image;
    }

    /// The gradient map worked out on the CPU, with Qt's own HSV.
    static Color expectedAt(const Image& source, Vec2 texel, double hue) {
        const Int2 corner = glm::floor(texel - 0.5);
        const Vec2 share = texel - 0.5 - Vec2(corner);
        Vec2 greyAndAlpha(0);
        for (const Int2 step : {Int2(0, 0), Int2(1, 0), Int2(0, 1), Int2(1, 1)}) {
            const Rgba pixel = source.clampedAt(corner.x + step.x, corner.y + step.y).unit();
            const Vec2 weight = glm::mix(1.0 - share, share, Vec2(step));
            greyAndAlpha += Vec2(glm::dot(Rgb(pixel), {0.299, 0.587, 0.114}), pixel.a) * (weight.x * weight.y);
        }
        const glm::vec4 mapped = rampAt(1 - greyAndAlpha.x);
        const QColor plain = QColor::fromRgbF(mapped.r, mapped.g, mapped.b);
        const QColor turned = QColor::fromHsvF(std::fmod(std::max(0.0F, plain.hsvHueF()) + hue / 360, 1),
                                               plain.hsvSaturationF(), plain.valueF());
        return Color::fromUnit({turned.redF(), turned.greenF(), turned.blueF(), greyAndAlpha.y * mapped.a});
    }

    /// One with a finish is drawn aside, and never takes the fast path.
    static std::vector<std::string> softStock() {
        std::vector<std::string> names = stockPresets("bullet");
        std::erase_if(names, [](const std::string& name) { return load(name)->as<Bullet>()->finish.drawn().any(); });
        return names;
    }

    /// Bullets many times over, also across the edges.
    static DrawList crowd(int count, const std::vector<std::string>& names = softStock()) {
        BulletDraw batch;
        Random random(5);
        std::vector<LoadedPtr> loaded;
        std::ranges::transform(names, std::back_inserter(loaded), load);
        for (int i = 0; i < count; ++i) {
            const auto bullet = loaded[i % names.size()]->as<Bullet>();
            batch.instances(bullet->blend)
                .push_back(
                    {{random.within(215), random.within(165)}, direction(random.within(180)), batch.paintFor(*bullet)});
        }
        DrawList list({400, 300});
        list.background = black;
        list.add(std::move(batch));
        return list;
    }

private Q_SLOTS:
    void aRampIsItsBakedRow() {
        const Image row = rendered(*presetOf("ramp", stops), 0, {256, 1});
        for (int i = 0; i < 256; ++i)
            QVERIFY(difference(row.at(i, 0), Color::fromUnit(rampAt(i / 255.0))) <= 1);
    }

    void twoStopsInOnePlaceMakeAHardEdge() {
        const auto ramp =
            presetOf("ramp", "'stops': [{'at': 0.5, 'color': '#ff0000'}, {'at': 0.5, 'color': '#0000ff'}]")->as<Ramp>();
        QVERIFY(ramp->baked()->at(127, 0) == Color::hex(0xff0000) && ramp->baked()->at(128, 0) == Color::hex(0x0000ff));
    }

    void interpolatesAsAsked() {
        const auto greyAt = [](const std::string& how, double at) {
            return presetOf("ramp", how + ", 'stops': [{'at': 0, 'color': '#000000'}, {'at': 1, 'color': '#ffffff'}]")
                ->as<Ramp>()
                ->colorAt(at)
                .r;
        };
        QCOMPARE(greyAt("'interpolation': 'constant'", 0.9), 0);
        QCOMPARE(greyAt("'interpolation': 'smooth'", 0.25), 40);
        // A lightness of one half is an eighth of the light.
        QCOMPARE(greyAt("'space': 'oklab'", 0.5), 99);
    }

    void followsTheFormula() {
        const Folder folder;
        const Image source = colouredSource();
        folder.write("source.png", source);
        for (const int size : {16, 40, 256})
            for (const std::string blend : {"additive", "alpha"}) {
                const LoadedPtr bullet =
                    load(folder.preset("b.json", "bullet",
                                       "'image': 'source.png', 'hue': 200, 'blend': '" + blend +
                                           "', 'size': " + std::to_string(size) + ", 'ramp': {" + stops + "}"));
                const Color ground = Color::hex(0x203040);
                const Image drawn = rendered(*bullet, 0, Int2(size), ground);
                for (int y = 0; y < size; ++y)
                    for (int x = 0; x < size; ++x) {
                        const Rgba top = expectedAt(source, (Vec2(x, y) + 0.5) * (16.0 / size), 200).unit();
                        const Rgb sum = Rgb(top) * top.a + Rgb(ground.unit()) * (blend == "alpha" ? 1 - top.a : 1);
                        QNEAR(difference(drawn.at(x, y), Color::fromUnit({sum, 1})), 0, 3);
                    }
            }
    }

    void hiddenColourDoesNotLeakIntoTheEdge() {
        const Folder folder;
        const auto with = [&](Color hidden) {
            Image image(Int2(8), hidden);
            image.paste(Image(Int2(4), Color::hex(0xc0c0c0)), Int2(2));
            folder.write("s.png", image);
            return rendered(*load(folder.preset("b.json", "bullet", "'image': 's.png', 'size': 64")));
        };
        QVERIFY(with({0, 0, 0, 0}).at(32, 32).a > 0);
        QVERIFY(with({0, 0, 0, 0}) == with({255, 255, 255, 0}));
    }

    void lightSurvivesATransparentBackground() {
        const LoadedPtr bullet = load("stock:ember");
        Image laid = rendered(*bullet);
        for (Color& pixel : laid.pixels)
            pixel = over(pixel, black);
        QVERIFY(difference(laid, Image(laid.size(), black)) > 200);
        QVERIFY(difference(laid, rendered(*bullet, 0, Int2(0), black)) <= 1);
    }

    void everyShapeSpansTheGreys() {
        for (int shape = 0; shape < 8; ++shape) {
            std::set<int> greys;
            for (const Color texel : Shape::of(static_cast<BuiltInShape>(shape))->level(0)->pixels)
                if (texel.a > 0)
                    greys.insert(texel.r / 16);
            QCOMPARE(greys.size(), 16U);
        }
    }

    void aWhiteParticleIsShadedByItsAlpha() {
        const Folder folder;
        Image particle(Int2(256, 1), white);
        for (int x = 0; x < 256; ++x)
            particle.at(x, 0).a = x;
        QSUCCEEDS(
            shotglass({"import", folder.write("p.png", particle), "--as", "bullet", "-o", folder.path("i.json")}));
        QVERIFY(folder.json("i.json")["alpha_shades"] == true);
        const Image drawn = rendered(*load(folder.preset(
            "b.json", "bullet",
            std::string("'image': 'p.png', 'size': 256, 'blend': 'alpha', 'alpha_shades': true, 'ramp': {") + stops +
                "}")));
        for (int x = 0; x < 256; ++x)
            QNEAR(difference(drawn.at(x, 0), Color::fromUnit(rampAt(1 - x / 255.0) * Rgba(1, 1, 1, x / 255.0))), 0, 3);
    }

    void theFastPathDrawsWhatTheGeneralOneDoes() {
        // A mix is coloured pixel by pixel; a crowd of one bullet reads its ramp ready tinted, where that is smooth.
        std::vector<DrawList> lists{crowd(300)};
        for (const std::string& name : softStock())
            lists.push_back(crowd(150, {name}));
        for (const DrawList& list : lists) {
            const Image fast = rendered(list);
            QVERIFY(difference(fast, Image(fast.size(), black)) > 100);
            QNEAR(difference(fast, rendered(inSmallBatches(list))), 0, 4);
        }
    }

    void anyMixIsOneDrawCallForEachBlend() {
        rendered(crowd(1));
        Renderer renderer;
        renderer.drawOffscreen(crowd(100));
        QCOMPARE(renderer.drawCalls(), 2);
        // Each finish adds one for its bullets, and one to lay them over the rest.
        renderer.drawOffscreen(crowd(100, {"stock:ember", "stock:pixel-orb", "stock:pixel-shot"}));
        QCOMPARE(renderer.drawCalls(), 5);
    }
};

SHOTGLASS_SUITE(BulletTest)

} // namespace shotglass::test

#include "bullet_test.moc"
