#include "core/base/json.h"
#include "core/base/text.h"
#include "core/palette/palette.h"
#include "tests/formats/aseprite_builder.h"
#include "tests/render/game_screen.h"

#include <epoxy/gl.h>
#include <shotglass/bullets.h>
#include <shotglass/effects.h>
#include <shotglass/renderer.h>

namespace shotglass::test::game {

class ApiTest : public QObject {
    Q_OBJECT

    /// How far a frame is from what the command line renders, which blends in more than 8 bits.
    int differenceFromRender(const live::Frame& frame, const std::string& preset, int tick) const {
        const Run run = shotglass({"render", preset, "--tick", std::to_string(tick), "--size", "256x256",
                                   "--background", backdrop.text(), "-o", folder.path("expected.png")});
        const Image image = drawn(frame);
        return run.status != 0 || image == Image(image.size(), backdrop)
                   ? 255
                   : difference(image, folder.image("expected.png"));
    }

    /// Uses every pass, with bullets both as quads and as points.
    live::Frame everything() {
        live::Frame frame = centred();
        live::Trail trail(library, "stock:lava", {-100, 60});
        live::Shield shield(library, "stock:hull");
        live::Bullets bullets({-200, -200, 400, 400});
        live::Pattern pattern(library, "stock:storm");
        live::Sprite ship(library, "stock:ship");
        ship.morphTo(live::Tiling::Triangle, 2);
        for (int tick = 0; tick < 70; ++tick) {
            trail.move({-100.0 + 3 * tick, 60});
            ship.step();
            bullets.step();
            pattern.step(bullets, {}, {});
        }
        shield.hit({40, 0});
        trail.draw(frame);
        bullets.draw(frame);
        live::Bullet(library, "stock:nova").draw(frame, {-90, -90});
        live::Lens(library, "stock:gauss", {80, -40}, 0).draw(frame);
        ship.draw(frame, {-60, 0});
        shield.draw(frame, {-60, 0});
        return frame;
    }

    static constexpr std::array awkwardSwitches{GL_CLIP_DISTANCE0,
                                                GL_COLOR_LOGIC_OP,
                                                GL_CULL_FACE,
                                                GL_DEPTH_TEST,
                                                GL_DITHER,
                                                GL_FRAMEBUFFER_SRGB,
                                                GL_POLYGON_SMOOTH,
                                                GL_PRIMITIVE_RESTART,
                                                GL_RASTERIZER_DISCARD,
                                                GL_SAMPLE_ALPHA_TO_COVERAGE,
                                                GL_SAMPLE_ALPHA_TO_ONE,
                                                GL_SAMPLE_COVERAGE,
                                                GL_SAMPLE_MASK,
                                                GL_SCISSOR_TEST,
                                                GL_STENCIL_TEST};

    static void leaveAwkwardState() {
        for (const GLenum capability : awkwardSwitches)
            glEnable(capability);
        glDisable(GL_MULTISAMPLE);
        glEnablei(GL_BLEND, 1);
        glCullFace(GL_FRONT_AND_BACK);
        glLogicOp(GL_INVERT);
        glStencilFunc(GL_NEVER, 0, 0);
        glDepthFunc(GL_NEVER);
        glSampleCoverage(0.25, GL_FALSE);
        glSampleMaski(0, 0);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        glColorMaski(0, GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
        glBlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
        glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_DST_ALPHA);
        glViewport(3, 4, 5, 6);
        glScissor(7, 8, 9, 10);
        glReadBuffer(GL_NONE);
        if (epoxy_gl_version() >= 45) {
            glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
            glBlendFunci(2, GL_ZERO, GL_SRC_ALPHA);
            glViewportIndexedf(1, 1, 2, 3, 4);
        }
        GLuint name = 0;
        for (int unit = 0; unit < 8; ++unit) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glGenTextures(1, &name);
            glBindTexture(GL_TEXTURE_2D, name);
            // A fresh sampler asks for mipmaps, without which a texture reads as black.
            glGenSamplers(1, &name);
            glBindSampler(unit, name);
        }
        for (const GLenum target : {GL_PIXEL_UNPACK_BUFFER, GL_ARRAY_BUFFER}) {
            glGenBuffers(1, &name);
            glBindBuffer(target, name);
        }
        for (const GLenum setting : {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS,
                                     GL_UNPACK_SWAP_BYTES, GL_UNPACK_ALIGNMENT})
            glPixelStorei(setting, 8);
        glGenVertexArrays(1, &name);
        glBindVertexArray(name);
        glGenFramebuffers(1, &name);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, name);
    }

    /// Asks for every enum in the range of the core's names, so it does not share the renderer's idea of what matters.
    static std::map<std::string, std::array<GLfloat, 4>> wholeState() {
        std::map<std::string, std::array<GLfloat, 4>> state;
        std::vector<GLfloat> values(1024);
        const auto keep = [&](const std::string& name) {
            if (glGetError() == GL_NO_ERROR)
                state[name] = {values[0], values[1], values[2], values[3]};
            std::fill_n(values.begin(), 4, 0.0F);
        };
        for (GLenum name = 0x0B00; name < 0x9400; name = name == 0x3100 ? 0x8000 : name + 1) {
            if (name == GL_TIMESTAMP || name == GL_DEBUG_LOGGED_MESSAGES || name == GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH)
                continue;
            // Free memory is no state.
            if ((name >= 0x9047 && name <= 0x904B) || (name >= 0x87FB && name <= 0x87FD))
                continue;
            glGetFloatv(name, values.data());
            keep(utf8(QString::number(name, 16)));
        }
        GLint active = 0;
        glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
        for (int i = 0; i < 8; ++i) {
            glActiveTexture(GL_TEXTURE0 + i);
            glGetFloatv(GL_TEXTURE_BINDING_2D, values.data());
            glGetFloatv(GL_SAMPLER_BINDING, values.data() + 1);
            values[2] = glIsEnabledi(GL_BLEND, i);
            keep("unit " + std::to_string(i));
            for (const GLenum name : {GL_COLOR_WRITEMASK, GL_BLEND_SRC_RGB, GL_VIEWPORT, GL_SCISSOR_BOX}) {
                std::array<GLint, 4> integers{};
                glGetIntegeri_v(name, i, integers.data());
                std::copy(integers.begin(), integers.end(), values.begin());
                keep(utf8(QString("%1[%2]").arg(name, 0, 16).arg(i)));
            }
        }
        glActiveTexture(active);
        return state;
    }

    static std::string refusalOf(const std::function<void()>& call) {
        try {
            call();
        } catch (const std::invalid_argument& refusal) {
            return refusal.what();
        }
        return "";
    }

    Folder folder;
    live::Library library{folder.path()};

private Q_SLOTS:
    void aShieldLightsUpAsInTheEditor() {
        const std::string preset =
            folder.preset("a.shield.json", "shield", R"("health": 0.3, "hits": [{"tick": 0, "at": [30, -30]}])");
        live::Shield shield(library, "a.shield.json");
        shield.setHealth(0.3);
        shield.hit({30, -30});
        for (int tick = 0; tick < 10; ++tick)
            shield.step();
        live::Frame frame = centred();
        shield.draw(frame, {});
        QNEAR(differenceFromRender(frame, preset, 10), 0, 2);
    }

    void aTrailFollowsAsInTheEditor() {
        const std::string preset =
            folder.preset("a.trail.json", "trail",
                          R"("screen": [256, 256], "path": {"points": [[20, 99], [230, 99]], "speed": 120})");
        live::Trail trail(library, "a.trail.json", {200, 200});
        trail.jump({20, 99});
        for (int tick = 1; tick <= 80; ++tick)
            trail.move({20.0 + 2 * tick, 99});
        live::Frame frame(side, side);
        trail.draw(frame);
        QNEAR(differenceFromRender(frame, preset, 80), 0, 2);

        for (int tick = 0; tick < 121; ++tick)
            trail.fade();
        frame = live::Frame(side, side);
        trail.draw(frame);
        QVERIFY(drawn(frame) == Image(Int2(side), backdrop));
    }

    void aPatternFiresAsInTheEditor() {
        const std::string preset = folder.preset("a.pattern.json", "pattern", R"("layers": [
            {"bullet": "stock:ember", "count": 7, "turn_rate": 30},
            {"bullet": "stock:dart", "type": "aimed", "count": 3, "angle_jitter": 9}])");
        live::Bullets bullets({-320, -320, 640, 640});
        live::Pattern pattern(library, "a.pattern.json");
        for (int tick = 0; tick <= 50; ++tick) {
            bullets.step();
            pattern.step(bullets, {}, {0, 100});
        }
        QCOMPARE(bullets.size(), 20U);
        live::Frame frame = centred();
        bullets.draw(frame);
        QNEAR(differenceFromRender(frame, preset, 50), 0, 3);
    }

    void aSpriteExplodesAsItsPresetIsTuned() {
        const std::string tuned = "'text': 'GO!', 'animation': {'speed': 2, 'scatter': 0.3, 'chunk': 3, 'duration': 1";
        live::Sprite sprite(library, folder.preset("still.json", "sprite", tuned + "}"));
        sprite.animate(live::Animation::Explode, 1);
        for (int tick = 0; tick < 10; ++tick)
            sprite.step();
        live::Frame frame = centred();
        sprite.draw(frame, {});
        QNEAR(differenceFromRender(frame, folder.preset("a.json", "sprite", tuned + ", 'type': 'explode'}"), 10), 0, 2);
    }

    void textMorphsAndExplodesAsInTheEditor() {
        live::Sprite text(library, "stock:pixel");
        text.setText("GO!", {255, 200, 0});
        text.setCell(8);
        const std::string lettering = R"("text": "GO!", "cell": 8, "color": )" + inQuotes("#ffc800") + ", ";
        const auto differenceAfter = [&](int ticks, const std::string& fields) {
            for (int tick = 0; tick < ticks; ++tick)
                text.step();
            live::Frame frame = centred();
            text.draw(frame, {});
            return differenceFromRender(frame, folder.preset("a.sprite.json", "sprite", lettering + fields), ticks);
        };
        text.animate(live::Animation::Explode, 1);
        QNEAR(differenceAfter(20, R"("animation": {"type": "explode", "duration": 1})"), 0, 2);
        QVERIFY(text.animating());

        const live::Point square = text.size();
        text.morphTo(live::Tiling::Hexagon, 0.1);
        for (int tick = 0; tick < 6; ++tick)
            text.step();
        QVERIFY(!text.animating());
        const live::Point hexagon = text.size();
        QVERIFY(hexagon.x != square.x || hexagon.y != square.y);
        text.animate(live::Animation::Fade, 1);
        QCOMPARE(text.size().y, hexagon.y);
    }

    void bulletsHitTheOtherSideThroughALens() {
        folder.preset("a.lens.json", "lens", R"("play": {"focal": 100, "gain": 3})");
        folder.preset("mine.json", "bullet", R"("side": "player", "damage": 2, "hit_radius": 0)");
        const live::Lens lens(library, "a.lens.json", {0, 0}, 0);
        live::Bullets bullets({-300, -300, 600, 600});
        bullets.fire(live::Bullet(library, "mine.json"), {.at = {-50, 40}, .speed = 300});
        bullets.fire(live::Bullet(library, "stock:dart"), {.at = {-50, -40}, .speed = 100});
        const live::Surroundings around{{{4, live::Side::Enemy, {100, 0}, 1}, {5, live::Side::Player, {-30, 40}, 9}},
                                        {{120, -50, 10, 20}},
                                        {&lens}};
        std::vector<live::Hit> hits;
        while (bullets.size() > 0)
            for (const live::Hit& hit : bullets.step(around))
                hits.push_back(hit);
        QCOMPARE(hits.size(), 2U);
        QCOMPARE(hits[0].id, 4);
        QCOMPARE(hits[0].damage, 6.0);
        QCOMPARE(hits[1].id, live::Hit::wall);
        QNEAR(hits[1].at.x, 120, 0.01);
    }

    void aLensBendsAGamesOwnBulletOnce() {
        folder.preset("b.lens.json", "lens", R"("lenses": [{"at": [0, 0], "focal": 100, "gain": 2}])");
        const live::Lens lens(library, "b.lens.json");
        // From -20, a move ends exactly on the glass.
        for (const double start : {-20.0, -23.0}) {
            live::Projectile shot{{start, 30}, {5, 0}};
            int crossings = 0;
            for (int tick = 0; tick < 20; ++tick) {
                const live::Point from = shot.at;
                shot.at = {from.x + shot.velocity.x, from.y + shot.velocity.y};
                crossings += lens.bend(shot, from);
            }
            QCOMPARE(crossings, 1);
            QCOMPARE(shot.damage, 2.0);
            QNEAR(shot.at.x - shot.at.y * shot.velocity.x / shot.velocity.y, 100, 1e-6);
            QNEAR(std::hypot(shot.velocity.x, shot.velocity.y), 5, 1e-9);
        }
    }

    void paletteAndWobbleTakeInTheGamesOwnPicture() {
        const Image plain = drawn(everything());
        live::Frame frame = everything();
        frame.wobble(4, 0.3);
        QVERIFY(difference(drawn(frame), plain) > 50);
        frame.wobble(0, 0);
        frame.snapTo(live::Palette(library, "stock:dusk"));
        QCOMPARE(difference(drawn(frame), load("stock:dusk")->as<Palette>()->table()->snap(plain)), 0);
    }

    void drawsTheSameInAnyStateAndLeavesItAsFound() {
        for (const bool filtered : {false, true}) {
            live::Frame frame = everything();
            if (filtered) {
                frame.wobble(3, 0.2);
                frame.snapTo(live::Palette(library, "stock:resurrect-64"));
            }
            const Image expected = drawn(frame);
            QVERIFY(expected != Image(expected.size(), expected.at(0, 0)));
            for (const bool awkward : {false, true}) {
                Screen screen;
                if (awkward)
                    leaveAwkwardState();
                QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
                const auto before = wholeState();
                QVERIFY(before.size() > 200);
                screen.renderer.draw(frame, {screen.framebuffer});
                QCOMPARE(glGetError(), GLenum{GL_NO_ERROR});
                for (const auto& [name, value] : wholeState())
                    QVERIFY2(value == before.at(name), name.c_str());
                QCOMPARE(difference(screen.read(), expected), 0);
            }
        }
    }

    void staysInsideItsPartOfTheFramebuffer() {
        live::Frame frame = everything();
        frame.wobble(3, 0.2);
        const Image alone = drawn(frame);
        QVERIFY(difference(alone, Image(alone.size(), backdrop)) > 100);
        for (const Int2 corner : {Int2(0), Int2(30, 20)}) {
            Screen screen(320);
            screen.renderer.draw(frame, {screen.framebuffer, corner.x, corner.y});
            Image expected(Int2(320), backdrop);
            expected.paste(alone, {corner.x, 320 - side - corner.y});
            QNEAR(difference(screen.read(), expected), 0, 2);
        }
    }

    void readsEveryKindOfPngAsTheEditorDoes() {
        QImage art(6, 4, QImage::Format_RGBA64);
        for (int i = 0; i < 24; ++i)
            art.setPixelColor(i % 6, i / 6, QColor(10 * i, 250 - 9 * i, 77, i % 5 == 0 ? 90 : 255));
        const std::string preset = folder.preset("art.json", "sprite", R"("image": "art.png")");
        for (const auto format : {QImage::Format_RGBA64, QImage::Format_RGB888, QImage::Format_Indexed8,
                                  QImage::Format_Grayscale8, QImage::Format_Mono}) {
            QVERIFY(art.convertToFormat(format).save(qt(folder.path("art.png"))));
            library.reload("art.png");
            live::Frame frame = centred();
            live::Sprite(library, "art.json").draw(frame, {});
            QNEAR(differenceFromRender(frame, preset, 0), 0, 1);
        }
        folder.write("art.png", folder.read("art.png").substr(0, 60));
        library.reload("art.png");
        QCONTAINS(errorOf([&] { live::Sprite(library, "art.json"); }), "art.png: the file is incomplete or damaged");
    }

    void playsAnAsepriteTag() {
        const std::string tags =
            ase::chunk(0x2018, little(2, {1}) + zeros(8) + little(2, {1, 1}) + zeros(13) + ase::name("lit"));
        folder.write("lamp.ase", ase::file({}, {{ase::layer(), tags, ase::dot({}, black)}, {ase::dot({}, white)}}));
        folder.preset("lamp.json", "sprite", R"("image": "lamp.ase")");
        live::Sprite lamp(library, "lamp.json");
        lamp.play("lit");
        live::Frame frame = centred();
        lamp.draw(frame, {});
        QCOMPARE(drawn(frame).at(side / 2, side / 2), white);
    }

    void readsTheFramesOfAnImageByItself() {
        folder.write("blink", bytesOfFile(sourcePath("tests/fixtures/images/three-frames.apng")));
        folder.preset("blink.json", "sprite", R"("image": "blink")");
        live::Sprite blink(library, "blink.json");
        blink.showFrame(2);
        live::Frame frame = centred();
        blink.draw(frame, {});
        QCOMPARE(drawn(frame).at(side / 2, side / 2).text(), "#0000ff");
    }

    void takesFilesAndFramesFromTheGame() {
        const std::map<std::string, std::string> archive{
            {"fx/a.json", R"({"shotglass": 1, "kind": "sprite", "image": "a.raw", "meta": {"cost": 3}})"},
            {"fx/a.raw", "raw"}};
        live::Library packed(
            "fx", {[&](const std::string& path) { return archive.at(path); },
                   [](std::string_view) {
                       return std::vector<live::Bitmap>{{1, 1, {{255, 0, 0}}, 50}, {1, 1, {{0, 255, 0}}, 500}};
                   }});
        QCOMPARE(parseJson(packed.meta("a.json"))["cost"].integer(), 3);
        QCONTAINS(errorOf([&] { packed.meta("b.json"); }), "fx/b.json");
        live::Sprite sprite(packed, "a.json");
        const auto shown = [&] {
            live::Frame frame = centred();
            sprite.draw(frame, {});
            return drawn(frame).at(side / 2, side / 2).text();
        };
        sprite.play();
        for (int tick = 0; tick < 4; ++tick)
            sprite.step();
        QCOMPARE(shown(), "#00ff00");
        sprite.showFrame(0);
        QCOMPARE(shown(), "#ff0000");
        QCONTAINS(refusalOf([&] { sprite.showFrame(2); }), "expected 0 to 1");
        QCONTAINS(refusalOf([&] { sprite.play("run"); }), "no tag \"run\"");
    }

    void refusesBadInputWithAMessage() {
        QCONTAINS(errorOf([&] { live::Shield(library, "stock:ship"); }), "is of kind sprite, expected shield");
        QCONTAINS(errorOf([&] { live::Shield(library, "gone.json"); }), "gone.json: no such file");
        live::Bullets bullets({0, 0, 10, 10});
        QCONTAINS(refusalOf([&] { bullets.step({{{0, live::Side::Player, {std::nan(""), 0}, 1}}}); }), "out of range");
        QCONTAINS(refusalOf([] { live::Bullets({}); }), "above 0");
        QCONTAINS(refusalOf([&] { live::Sprite(library, "stock:pixel").setText(std::string(200, 'W')); }), "512");
    }
};

SHOTGLASS_SUITE(ApiTest)

} // namespace shotglass::test::game

#include "api_test.moc"
