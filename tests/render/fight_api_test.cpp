#include "core/base/json.h"
#include "tests/render/game_screen.h"

#include <shotglass/effects.h>
#include <shotglass/fight.h>
#include <shotglass/quads.h>

namespace shotglass::test::game {

/// What a shmup needs of the C++ library.
class FightApiTest : public QObject {
    Q_OBJECT

    static std::string dotOf(const std::string& color) {
        return "'size': 20, 'hit_radius': 4, 'blend': 'alpha', 'ramp': {'stops': [{'at': 0, 'color': '" + color +
               "'}]}";
    }
    /// With a later time, however coarse the file system's clock is.
    void rewrite(const std::string& name, const std::string& kind, const std::string& fields) {
        std::filesystem::last_write_time(diskPath(folder.preset(name, kind, fields)),
                                         std::filesystem::file_time_type::clock::now() + std::chrono::seconds(++edits));
    }
    static std::string middleOf(const live::Bullets& bullets, double share = 1) {
        live::Frame frame = centred();
        bullets.drawBetweenTicks(frame, share);
        return drawn(frame).at(side / 2, side / 2).text();
    }
    static void steps(live::Bullets& bullets, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            bullets.step();
    }

    static GLuint programOfQuads() {
        const GLuint program = glCreateProgram();
        for (const auto& [stage, code] : {std::pair(GL_VERTEX_SHADER, live::Quads::vertexShader()),
                                          std::pair(GL_FRAGMENT_SHADER, live::Quads::fragmentShader())}) {
            const GLuint shader = glCreateShader(stage);
            const std::array texts{"#version 330 core\n", code.c_str()};
            glShaderSource(shader, 2, texts.data(), nullptr);
            glCompileShader(shader);
            glAttachShader(program, shader);
        }
        glLinkProgram(program);
        glUseProgram(program);
        return program;
    }

    /// As a game would, from the header's comments alone.
    static Image drawnAsQuads(const live::Frame& frame) {
        const Screen screen;
        live::Quads quads;
        const std::vector<live::Quads::Batch> batches = quads.batchesOf(frame);
        const GLuint program = programOfQuads();
        int unit = 0;
        const auto upload = [&](const char* name, int width, std::size_t height, bool isFloat, const void* texels) {
            GLuint texture = 0;
            glGenTextures(1, &texture);
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, texture);
            glTexImage2D(GL_TEXTURE_2D, 0, isFloat ? GL_RGBA32F : GL_RGBA8, width, static_cast<GLsizei>(height), 0,
                         GL_RGBA, isFloat ? GL_FLOAT : GL_UNSIGNED_BYTE, texels);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            glUniform1i(glGetUniformLocation(program, name), unit++);
        };
        upload("looks", live::Quads::lookColumns, quads.looks().size() / 4 / live::Quads::lookColumns, true,
               quads.looks().data());
        for (const auto& [name, image] : {std::pair("shapes", quads.shapes()), std::pair("ramps", quads.ramps())})
            upload(name, image.width, image.height, false, image.pixels.data());
        const glm::mat4 toClip{2.0F / side, 0, 0, 0, 0, -2.0F / side, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        glUniformMatrix4fv(glGetUniformLocation(program, "toClip"), 1, GL_FALSE, &toClip[0][0]);
        glUniform1f(glGetUniformLocation(program, "viewZoom"), 1);
        glViewport(0, 0, side, side);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        GLuint array = 0;
        GLuint buffer = 0;
        glGenVertexArrays(1, &array);
        glGenBuffers(1, &buffer);
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        for (GLuint part = 0; part < 4; ++part) {
            glEnableVertexAttribArray(part);
            glVertexAttribFormat(part, 4, GL_FLOAT, GL_FALSE, 16 * part);
            glVertexAttribBinding(part, 0);
        }
        glBindVertexBuffer(0, buffer, 0, sizeof(live::Quads::Record));
        glVertexBindingDivisor(0, 1);
        for (const auto& [lasers, records] : batches) {
            glUniform1i(glGetUniformLocation(program, "lasers"), lasers ? 1 : 0);
            glBufferData(GL_ARRAY_BUFFER, std::ssize(std::as_bytes(std::span(records))), records.data(),
                         GL_STREAM_DRAW);
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(records.size()));
        }
        return screen.read();
    }

    Folder folder;
    live::Library library{folder.path()};
    int edits = 0;

private Q_SLOTS:
    void initTestCase() {
        folder.preset("dot.json", "bullet", dotOf("#ff0000"));
        folder.preset("beam.json", "laser", "'warning': 0.5");
        folder.preset(
            "duel.json", "arena",
            "'boss': {'enabled': true, 'at': [0, 0], 'health': 100, 'radius': 30, 'phases': [{'cancels': true, "
            "'pattern': {'layers': [{'count': 4, 'angle': 45}]}}, {'name': 'Second', 'below': 0.5}]}");
    }

    void aFightFiresWhatTheArenaDoes_data() {
        QTest::addColumn<QString>("arena");
        QTest::addColumn<int>("phase");
        QTest::newRow("waves") << "stock:raid" << 0;
        QTest::newRow("lasers") << "stock:raid" << 3;
        QTest::newRow("walls and walkers") << "stock:teahouse" << 0;
        QTest::newRow("first format") << "stock:demo" << 0;
    }

    void aFightFiresWhatTheArenaDoes() {
        QFETCH(const QString, arena);
        QFETCH(const int, phase);
        std::vector<std::string> call{"simulate", utf8(arena), "--ticks", "200", "--shots", "--rank", "1"};
        if (phase > 0)
            call.insert(call.end(), {"--phase", std::to_string(phase)});
        const Value::Array shots = parseJson(shotglass(call).out)["shots"].items();
        live::Fight fight(library, utf8(arena), phase, 1);
        for (int tick = 0; tick < 200; ++tick)
            fight.step(fight.playerStart());
        const std::vector<live::Point> places = fight.bullets().positions();
        QVERIFY(!shots.empty());
        QCOMPARE(places.size(), shots.size());
        for (const live::Point place : places)
            QVERIFY(std::ranges::any_of(
                shots, [&](const Value& shot) { return shot["position"].point() == Vec2(place.x, place.y); }));
    }

    void damageRunsThePhases() {
        live::Fight fight(library, "duel.json");
        const live::Bullet bolt(library, "stock:bolt");
        fight.step({0, 200});
        QCOMPARE(fight.bullets().size(), 4U);
        fight.damage(live::Fight::bossId, 50 - bolt.damage());
        QCOMPARE(fight.phase(), 1);
        fight.bullets().fire(bolt, {{0, 100}, -90, 600});
        for (int tick = 0; tick < 10; ++tick)
            fight.step({0, 200});
        QCOMPARE(fight.phaseName(), "Second");
        QCOMPARE(fight.foes().at(0).health, 50);
        QCOMPARE(fight.bullets().size(), 0U);
        fight.damage(live::Fight::bossId, 50);
        QVERIFY(fight.won() && fight.foes().empty());
        QCOMPARE(fight.score(), 1000);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, fight.damage(live::Fight::playerId, 1));
    }

    void bulletsInACircleAreFoundByName() {
        live::Bullets bullets({-500, -500, 1000, 1000});
        const live::Bullet dot(library, "dot.json");
        std::vector<live::BulletId> ids;
        for (const double x : {0, 100, 200, 300, 400}) {
            bullets.fire(dot, {{x, 0}, 90, 1200});
            ids.push_back(bullets.lastFired());
        }
        QCOMPARE(bullets.step({{{7, live::Side::Player, {400, 10}, 1}}}).size(), 1U);
        QCOMPARE(bullets.hitters(), std::vector{ids[4]});
        QVERIFY(bullets.collide({5.1, 10}, 1).empty() && bullets.collide({0, 10}, 1, live::Side::Player).empty());
        QCOMPARE(bullets.collide({4.9, 10}, 1).at(0).id, ids[0]);
        QCOMPARE(bullets.graze({110, 10}, 8).at(0).id, ids[1]);
        QVERIFY(bullets.graze({110, 10}, 8).empty());
        QCOMPARE(bullets.cancelWithin({100, 10}, 8).at(0).id, ids[1]);
        QCOMPARE(bullets.reflect({210, 20}, 10).at(0).id, ids[2]);
        QCOMPARE(bullets.step({{{8, live::Side::Enemy, {180, 20}, 1}}}).at(0).id, 8);
        bullets.setBounds({0, 0, 200, 200});
        bullets.step();
        QCOMPARE(bullets.size(), 0U);
        bullets.clear();
        bullets.fire(dot, {});
        QVERIFY(bullets.lastFired() > ids.back());
    }

    void aBeamWarnsBurnsAndFades() {
        live::Bullets bullets({-500, -500, 1000, 1000});
        live::Laser laser(library, "beam.json");
        laser.fire(0.25);
        std::vector<int> burning;
        for (int tick = 0; laser.firing(); ++tick) {
            laser.step(bullets, {0, 0}, 0);
            for (const live::Hit& hit : bullets.step({{{0, live::Side::Player, {100, 0}, 5}}})) {
                QNEAR(hit.at.x, 95, 1e-6);
                burning.push_back(tick);
            }
        }
        QCOMPARE(burning.size(), 15U);
        QCOMPARE(burning.front(), 30);
    }

    void bulletsAreDrawnBetweenTicks() {
        live::Bullets bullets({-500, -500, 1000, 1000});
        bullets.fire(live::Bullet(library, "dot.json"), {{-20, 0}, 0, 4800});
        bullets.step();
        QCOMPARE(middleOf(bullets, 0.25), "#ff0000");
        QCOMPARE(middleOf(bullets), backdrop.text());
    }

    void aGamesOwnRendererDrawsTheSame() {
        live::Bullets bullets({-200, -200, 400, 400});
        live::Pattern pattern(library, "stock:lighthouse");
        for (int tick = 0; tick < 100; ++tick) {
            pattern.step(bullets, {0, -60}, {0, 200});
            if (tick % 25 == 20)
                bullets.fire(live::Bullet(library, tick < 50 ? "dot.json" : "stock:pinstar"), {{-90, 60}, 0, 90});
            bullets.step();
        }
        live::Frame frame = centred();
        bullets.draw(frame);
        const Image expected = drawn(frame);
        QVERIFY(difference(expected, Image(expected.size(), backdrop)) > 200);
        QVERIFY(difference(drawnAsQuads(frame), expected) <= 4);
    }

    void liveReloadKeepsTheStateAndTheLastGoodFiles() {
        rewrite("live.json", "bullet", dotOf("#ff0000"));
        rewrite("word.json", "sprite", "'text': 'A', 'cell': 2");
        live::Bullets bullets({-500, -500, 1000, 1000});
        bullets.fire(live::Bullet(library, "live.json"), {{-10, 0}, 0, 60});
        live::Sprite word(library, "word.json");
        word.setText("ABC");
        const double width = word.size().x;
        steps(bullets, 10);
        QVERIFY(!library.refresh());

        rewrite("live.json", "bullet", "'size': ");
        rewrite("word.json", "sprite", "'text': 'A', 'cell': 4");
        QVERIFY(!library.refresh());
        QCONTAINS(library.refreshError(), "live.json");
        QCOMPARE(middleOf(bullets), "#ff0000");
        QCOMPARE(word.size().x, width);
        QCOMPARE(live::Bullet(library, "live.json").hitRadius(), 4);

        rewrite("live.json", "bullet", dotOf("#00ff00"));
        QVERIFY(library.refresh() && library.refreshError().empty());
        QCOMPARE(middleOf(bullets), "#00ff00");
        QCOMPARE(word.size().x, 2 * width);
    }

    void aFightFollowsAnEditWithoutARestart() {
        const auto arena = [](int radius) {
            return "'boss': {'enabled': true, 'health': 100, 'radius': " + std::to_string(radius) + "}";
        };
        rewrite("edited.json", "arena", arena(30));
        live::Fight fight(library, "edited.json");
        fight.damage(live::Fight::bossId, 10);
        rewrite("edited.json", "arena", arena(33));
        QVERIFY(library.refresh());
        fight.step({0, 200});
        QCOMPARE(fight.foes().at(0).radius, 33);
        QCOMPARE(fight.foes().at(0).health, 90);
    }
};

SHOTGLASS_SUITE(FightApiTest)

} // namespace shotglass::test::game

#include "fight_api_test.moc"
