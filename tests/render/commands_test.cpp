#include "core/arena/replay/arena_run.h"
#include "core/base/stock.h"
#include "core/c/bullet_set.h"
#include "core/commands/shaders.h"
#include "render/renderer.h"
#include "tests/render/game_screen.h"
#include "tests/support/c_bundle.h"

// The example's own runner of commands, which shares nothing with the editor's.
namespace c_example {
#include "examples/c/draw.c"
}

namespace shotglass::test {

class CommandsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 400;

    static sg_view viewAt(double zoom, Vec2 turn = {1, 0}) {
        return {turn.x * zoom, turn.y * zoom, -turn.y * zoom, turn.x * zoom, side / 2.0, side / 2.0, side, side};
    }
    struct GameCanvas {
        Image drawn(sg_handle effect, const sg_view& view) const {
            glBindFramebuffer(GL_FRAMEBUFFER, screen.framebuffer);
            glDisable(GL_SCISSOR_TEST);
            const glm::vec4 unit = game::backdrop.unit();
            glClearColor(unit.r, unit.g, unit.b, unit.a);
            glClear(GL_COLOR_BUFFER_BIT);
            if (c_example::canvas_draw(canvas.get(), effect, &view) < 0)
                throw Error(sg_error());
            return screen.read();
        }
        Image drawnByEditor(const DrawList& list) {
            renderer.drawOffscreen(list);
            return renderer.offscreenImage();
        }

        game::Screen screen{side};
        std::unique_ptr<c_example::Canvas, void (*)(c_example::Canvas*)> canvas{c_example::canvas_create(),
                                                                                c_example::canvas_destroy};
        Renderer renderer;
    };
    /// Of the pixels that `wanted` draws, the share that differ by more than so many levels.
    static double shareOff(const Image& got, const Image& wanted, int most) {
        double drawn = 0;
        double off = 0;
        for (std::size_t i = 0; i < wanted.pixels.size(); ++i) {
            drawn += wanted.pixels[i] != game::backdrop ? 1 : 0;
            off += difference(got.pixels[i], wanted.pixels[i]) > most ? 1 : 0;
        }
        return drawn == 0 ? 1 : off / drawn;
    }

private Q_SLOTS:
    void everyStockPresetLooksAsInTheEditor() {
        GameCanvas canvas;
        CBundle bundle;
        for (const std::string& kind : effectKinds())
            for (const std::string& name : stockPresets(kind)) {
                const std::unique_ptr<Scene> scene = load(name)->scene();
                scene->seek(scene->posterTick());
                const bool isArena = kind == "arena";
                const sg_handle effect =
                    bundle.own(isArena ? sg_game_create(bundle[name], 0, -1) : sg_preview_create(bundle[name]));
                for (int tick = 0; tick < scene->tick(); ++tick)
                    sg_step(effect);
                const double zoom = kind == "bullet" ? 3 : 1;
                DrawList list = framed(*scene, Int2(side), game::backdrop, zoom);
                if (const auto* run = dynamic_cast<const ArenaRun*>(scene.get())) {
                    list = DrawList(Int2(side));
                    list.background = black;
                    list.camera = run->fittedTo(list.size);
                    run->draw(list);
                }
                // A ramp is stretched over all that it is given.
                if (kind == "ramp") {
                    list.entries.clear();
                    clipTo(Box::around(scene->bounds().centre(), Vec2(naturalSize(*scene)) / 2.0), list);
                    scene->draw(list);
                }
                const double off = shareOff(canvas.drawn(effect, viewAt(zoom)), canvas.drawnByEditor(list), 4);
                QVERIFY2(off <= 0.002, qPrintable(qt(name) + ": " + QString::number(off)));
            }
    }

    void aCrowdLooksAsItsListWhicheverColumnsItNeeds() {
        GameCanvas canvas;
        CBundle bundle({{"still.bullet", "'size': 14"},
                        {"living.bullet", "'size': 14, 'spin': 200, 'life': {'way_out': 'fade', 'stretch': 0.3}"}});
        const sg_handle lens = bundle.own(sg_lens_create(bundle["stock:burning-glass"]));
        const sg_glass glass{.focal = 900, .aperture = 200, .gain = 2};
        sg_lens_set_glasses(lens, &glass, 1);
        for (const char* name : {"still", "living"})
            for (const int lenses : {0, 1}) {
                const sg_handle set = bundle.own(sg_bullets_create());
                sg_set_lenses(set, &lens, lenses);
                for (int i = 0; i < 37; ++i)
                    sg_fire(set, bundle[name], -60, 10 * i - 180, i - 18, 90 + 9 * i, 0, 0, 0.51 + 0.01 * i, 9 * i,
                            SG_PLAYER);
                for (int tick = 0; tick < 30; ++tick)
                    sg_step(set);
                const auto isBoosted = [](const sg_bullet& bullet) { return bullet.damage > 1; };
                QCOMPARE(std::ranges::any_of(listed(sg_bullet_list, set), isBoosted), lenses == 1);
                sg_view view = viewAt(1);
                view.back = 0.4;
                DrawList list{Int2(side)};
                list.background = game::backdrop;
                list.camera.origin = Vec2(side / 2.0);
                c::the<c::BulletSet>(set).live.draw(list, view.back);
                QVERIFY2(shareOff(canvas.drawn(set, view), canvas.drawnByEditor(list), 4) <= 0.002, name);
            }
    }

    void aCanvasMayBeTurnedOrMirrored() {
        const GameCanvas canvas;
        CBundle bundle;
        for (const char* name : {"stock:ship", "stock:hull", "stock:bloom", "stock:lance"}) {
            const sg_handle preview = bundle.own(sg_preview_create(bundle[name]));
            sg_preview_seek(preview, 60);
            const Image upright = canvas.drawn(preview, viewAt(2));
            sg_view mirror = viewAt(2);
            mirror.xx = -2;
            const Image mirrored = canvas.drawn(preview, mirror);
            const Image turned = canvas.drawn(preview, viewAt(2, {0, 1}));
            Image mirroredBack = upright;
            Image turnedBack = upright;
            for (int y = 0; y < side; ++y)
                for (int x = 0; x < side; ++x) {
                    mirroredBack.at(x, y) = mirrored.at(side - 1 - x, y);
                    turnedBack.at(x, y) = turned.at(side - 1 - y, x);
                }
            QVERIFY2(shareOff(mirroredBack, upright, 8) < 0.02, name);
            QVERIFY2(shareOff(turnedBack, upright, 8) < 0.02, name);
        }
    }

    void aWallHidesWhatIsBehindItAndNothingElse() {
        const auto redPixels = [](const std::string& at, const std::string& walls) {
            const std::string dot = "{'text': 'H', 'color': '#ff0000', 'cell': 2}";
            const Image image =
                rendered(*presetOf("arena", "'size': [400, 400], 'walls': [" + walls +
                                                "], 'player': {'sprite': " + dot + ", 'at': " + at + "}"),
                         60);
            return std::ranges::count(image.pixels, Color::hex(0xff0000));
        };
        const std::string wall = "{'at': [0, 0], 'size': [200, 20], 'height': 120}";
        QVERIFY(redPixels("[-20, -40]", "") > 20);
        QCOMPARE(redPixels("[-20, -40]", wall), 0);
        QCOMPARE(redPixels("[20, 40]", wall), redPixels("[20, 40]", ""));
    }

    void whatStandsStillIsNotSentAgain() {
        CBundle bundle;
        const sg_handle sprite = bundle.own(sg_sprite_create(bundle["stock:ship"]));
        const sg_view view = viewAt(1);
        std::set<std::uint32_t> revisions;
        for (int x = 0; x < 50; ++x) {
            sg_drawing drawing{};
            sg_place(sprite, x * 1.37, 0, 0);
            sg_draw(sprite, &view, &drawing);
            QCOMPARE(drawing.texture_count, 1);
            revisions.insert(drawing.textures[0].revision);
        }
        QVERIFY(revisions.size() <= 2);
    }

    void everyShaderCompilesForOpenGlAndForEs() {
        const HeadlessContext context;
        std::vector<std::string> versions{"#version 330 core\n"};
        if (epoxy_has_gl_extension("GL_ARB_ES3_compatibility"))
            versions.emplace_back("#version 300 es\n");
        // A switch is a constant, so one setting of them compiles all of a file.
        for (int file = 0; file <= static_cast<int>(Shader::Wave); ++file)
            for (const std::string& version : versions)
                for (const int form : {SG_GLSL_VERTEX, SG_GLSL_FRAGMENT}) {
                    const std::string source =
                        version + sg_shader_source(shaderNumber(static_cast<Shader>(file)), form);
                    const char* text = source.c_str();
                    const GLuint shader =
                        glCreateShader(form == SG_GLSL_VERTEX ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
                    glShaderSource(shader, 1, &text, nullptr);
                    glCompileShader(shader);
                    std::array<char, 2048> log{};
                    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
                    GLint compiled = 0;
                    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
                    glDeleteShader(shader);
                    QVERIFY2(compiled, log.data());
                }
    }
};

SHOTGLASS_SUITE(CommandsTest)

} // namespace shotglass::test

#include "commands_test.moc"
