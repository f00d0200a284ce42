#include "core/bullet/bullet_draw.h"
#include "core/palette/palette.h"
#include "core/trail/trail.h"
#include "render/gl/gl.h"
#include "render/headless_context.h"
#include "render/renderer.h"
#include "tests/support/support.h"

namespace shotglass::test {

/// A phone's GPU may take no texture past 2048 pixels a side.
class TextureLimitTest : public QObject {
    Q_OBJECT

    static constexpr Color red = Color::hex(0xff0000);
    static constexpr Color blue = Color::hex(0x0000ff);

    static inline PFNGLGETINTEGERVPROC askDriver = nullptr;
    static inline PFNGLTEXIMAGE2DPROC uploadToDriver = nullptr;

    static void GLAPIENTRY askPhone(GLenum what, GLint* answer) {
        askDriver(what, answer);
        if (what == GL_MAX_TEXTURE_SIZE)
            *answer = 2048;
    }
    /// As on such a GPU, a larger texture stays empty.
    static void GLAPIENTRY uploadToPhone(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                                         GLint border, GLenum format, GLenum type, const void* pixels) {
        if (width <= 2048 && height <= 2048)
            uploadToDriver(target, level, internal, width, height, border, format, type, pixels);
    }

    static Image onPhone(const DrawList& list) {
        const HeadlessContext context;
        // Their first call makes libepoxy set the two pointers.
        Renderer().render(DrawList({1, 1}));
        GLint unused = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &unused);
        askDriver = std::exchange(glGetIntegerv, askPhone);
        uploadToDriver = std::exchange(glTexImage2D, uploadToPhone);
        const auto restore = qScopeGuard([] {
            glGetIntegerv = askDriver;
            glTexImage2D = uploadToDriver;
        });
        return Renderer().render(list);
    }

    static DrawList blackList(Int2 size) {
        DrawList list(size);
        list.background = black;
        list.camera = {};
        return list;
    }

    static Image redThenBlue(Int2 size) {
        Image image(size, red);
        image.paste(Image(size, blue), {size.x / 2, 0});
        return image;
    }

private Q_SLOTS:
    void theLargestPaletteTableSnaps() {
        const auto palette = presetOf("palette", "'table_size': 90, 'colors': ['#ff0000', '#0000ff', '#20e080', "
                                                 "'#ffffff']")
                                 ->as<Palette>();
        Image nearly({4, 1});
        nearly.pixels = {Color::hex(0xf01008), Color::hex(0x0810f0), Color::hex(0x28d888), Color::hex(0xf0f0c0)};
        DrawList list = blackList({4, 1});
        list.add(ImageDraw{std::make_shared<const Image>(nearly), list.area()});
        list.screen.palette = palette->table();
        QVERIFY(onPhone(list).pixels == palette->colors);
    }

    void aWideImageIsDrawn() {
        DrawList list = blackList({100, 4});
        list.add(ImageDraw{std::make_shared<const Image>(redThenBlue({5000, 4})), list.area()});
        const Image drawn = onPhone(list);
        QCOMPARE(difference(drawn.at(49, 2), red), 0);
        QCOMPARE(difference(drawn.at(50, 2), blue), 0);
    }

    void aWideLowResolutionScreenIsDrawn() {
        DrawList list = blackList({100, 10});
        list.add(ImageDraw{std::make_shared<const Image>(redThenBlue({2, 1})), list.area()});
        list.screen.resolution = {3000, 300};
        const Image drawn = onPhone(list);
        QCOMPARE(difference(drawn.at(48, 5), red), 0);
        QCOMPARE(difference(drawn.at(51, 5), blue), 0);
    }

    void aLargeBulletIsDrawn() {
        const Folder folder;
        folder.write("wide.png", redThenBlue({1200, 16}));
        const auto bullet = load(folder.preset("b.json", "bullet",
                                               "'image': 'wide.png', 'own_colors': true, 'size': 1200, "
                                               "'blend': 'alpha'"))
                                ->as<Bullet>();
        BulletDraw batch;
        batch.addUpright(*bullet, {600, 8});
        DrawList list = blackList({1200, 16});
        list.add(std::move(batch));
        const Image drawn = onPhone(list);
        QNEAR(difference(drawn.at(595, 8), red), 0, 1);
        QNEAR(difference(drawn.at(605, 8), blue), 0, 1);
    }

    void thousandsOfLooksAndRampsKeepTheirOwn() {
        constexpr int count = 2100;
        const auto bullet = presetOf("bullet", "'size': 16, 'blend': 'alpha'")->as<Bullet>();
        BulletDraw batch;
        for (int i = 0; i < count; ++i) {
            batch.looks.push_back(BulletDraw::Look::of(*bullet));
            batch.ramps.push_back(std::make_shared<const Image>(Int2(Ramp::texels, 1), i == count - 1 ? blue : red));
        }
        batch.looks.back().pivot = {-20, 0};
        batch.instances(Blend::Alpha) = {{{10, 10}, {1, 0}, {.row = 51, .hue = 0, .look = 51}},
                                         {{30, 10}, {1, 0}, {.row = count - 1, .hue = 0, .look = count - 1}}};
        DrawList list = blackList({60, 20});
        list.add(std::move(batch));
        const Image drawn = onPhone(list);
        QNEAR(difference(drawn.at(10, 10), red), 0, 8);
        QCOMPARE(difference(drawn.at(30, 10), black), 0);
        QNEAR(difference(drawn.at(50, 10), blue), 0, 8);
    }

    void aLongWakeWithManyLargeTexturesIsDrawn() {
        const Folder folder;
        folder.write("t.png", redThenBlue({1024, 1024}));
        std::string bands = "{'from': 0.5, 'to': 1, 'color': '#ffffff', 'texture': 't.png'}";
        for (int i = 0; i < 3; ++i)
            bands += ", " + bands;
        const auto trail =
            load(folder.preset("t.json", "trail",
                               "'style': 'bands', 'downscale': 1, 'noise': {'amount': 0}, 'bands': [" + bands + "]"))
                ->as<Trail>();
        Raster<std::uint8_t> wake({3000, 4});
        wake.paste(Raster<std::uint8_t>({900, 4}, 255), Int2(0));
        DrawList list = blackList({1000, 4});
        list.add(TrailDraw{.trail = trail, .box = {Vec2(0), Vec2(wake.size())}, .buffer = wake});
        const Image drawn = onPhone(list);
        QCOMPARE(difference(drawn.at(505, 2), red), 0);
        QCOMPARE(difference(drawn.at(520, 2), blue), 0);
        QCOMPARE(difference(drawn.at(895, 2), blue), 0);
        QCOMPARE(difference(drawn.at(905, 2), black), 0);
    }

    void aTargetThatCannotFitIsRefused() {
        QCONTAINS(errorOf([] { onPhone(blackList({2049, 2})); }), "no room for a picture of 2049x2");
    }
};

SHOTGLASS_SUITE(TextureLimitTest)

} // namespace shotglass::test

#include "texture_limit_test.moc"
