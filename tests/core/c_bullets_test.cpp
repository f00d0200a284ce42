#include "core/c/bullet_set.h"
#include "tests/support/c_bundle.h"
#include "tests/support/particles.h"
#include "tests/support/support.h"

namespace shotglass::test {

class CBulletsTest : public QObject {
    Q_OBJECT

    struct Range {
        std::uint32_t fire(Vec2 at, double angle, double speed, int side = SG_PRESETS_SIDE) const {
            return sg_fire(bullets, bundle["orb.bullet"], at.x, at.y, angle, speed, 0, 0, 10, 0, side);
        }
        /// The events of one type in so many steps.
        std::vector<sg_event> run(int ticks, int type = SG_HIT) const {
            std::vector<sg_event> all;
            for (int tick = 0; tick < ticks; ++tick) {
                sg_step(bullets);
                std::ranges::copy_if(listed(sg_events, bullets), std::back_inserter(all),
                                     [&](const sg_event& event) { return event.type == type; });
            }
            return all;
        }
        sg_bullet get(std::uint32_t id) const {
            sg_bullet bullet{.is_gone = 1};
            sg_bullet_get(bullets, id, &bullet);
            return bullet;
        }

        CBundle bundle{
            {{"orb.bullet", "'hit_radius': 4, 'damage': 2, 'hue': 30"},
             {"beam.laser", "'warning': 0, 'hit_width': 2, 'damage': 3"},
             {"homer.pattern", "'duration': 200, 'target': [100, 300], 'area': [4000, 4000], 'layers': [{'type': "
                               "'fan', 'bullet': {'size': 7}, 'count': 1, 'interval': 100, 'speed': 100, "
                               "'steps': [{'do': 'home', 'turn_rate': 180, 'time': 10}]}]"}}};
        sg_handle bullets = bundle.own(sg_bullets_create());
    };

private Q_SLOTS:
    void aLoopFollowsItsEditsAndPlaysUntilItIsStopped() {
        const auto fireOf = [](const std::string& rate) {
            return CPresets{
                {"fire.burst",
                 "'loop': 1, 'layers': [{'count': 0, 'variation': 0, 'lifetime': 0.5, 'rate': " + rate + "}]"}};
        };
        CBundle bundle(fireOf("60"));
        const sg_handle set = bundle.own(sg_bullets_create());
        const auto particlesAfter = [&](int ticks) {
            for (int tick = 0; tick < ticks; ++tick)
                sg_step(set);
            DrawList list(Int2(1));
            c::the<c::BulletSet>(set).live.draw(list, 0);
            return particlesOf(list).size();
        };
        sg_set_off(set, bundle["fire"], 0, 0, 0, 1, 0, 0);
        QCOMPARE(particlesAfter(500), 30U);
        bundle.reload(fireOf("120"));
        QCOMPARE(particlesAfter(1), 60U);
        sg_stop_bursts(set);
        QCOMPARE(particlesAfter(10), 40U);
        QCOMPARE(particlesAfter(20), 0U);
        QCOMPARE(sg_burst_count(set), 0);
    }

    void aSpriteLeavesItsSmokeWhetherItIsPlacedOrTravels() {
        CBundle bundle(
            CPresets{{"ship.sprite", "'image': 'stock:ship', 'sockets': [{'carries': {'layers': [{'count': 0, "
                                     "'rate': 60, 'speed': 0, 'variation': 0, 'lifetime': 0.5}]}}]"}});
        const auto numbersOf = [&](bool travels) {
            const sg_handle ship = bundle.own(sg_sprite_create(bundle["ship"]));
            sg_view view{1, 0, 0, 1, 200, 200, 400, 400};
            sg_drawing drawing{};
            sg_draw(ship, &view, &drawing);
            for (int tick = 1; tick <= 40; ++tick) {
                travels ? sg_sprite_travel(ship, 2, 0) : sg_place(ship, 2 * tick, 0, 0);
                sg_step(ship);
            }
            view.origin_x += travels ? 80 : 0;
            sg_draw(ship, &view, &drawing);
            // The oldest particle's place, and where the command puts the origin on the canvas.
            const sg_command& smoke = drawing.commands[0];
            const auto* numbers = static_cast<const glm::vec4*>(sg_texture_pixels(smoke.numbers));
            return numbers[static_cast<int>(smoke.given[15])].x + smoke.given[3] + smoke.given[21] + view.origin_x;
        };
        QCOMPARE(numbersOf(false), 200 + 2 * 11.0);
        QCOMPARE(numbersOf(true), 200 + 2 * 11.0);
    }

    void aBulletFliesAndTellsOfItself() {
        const Range range;
        const std::uint32_t id = range.fire({10, 20}, 90, 120);
        const std::vector<sg_event> fired = range.run(30, SG_FIRED);
        QCOMPARE(fired.size(), 1U);
        QCOMPARE(fired[0].bullet.id, id);
        QCOMPARE(sg_preset_name(fired[0].preset), "orb.bullet");
        const sg_bullet bullet = range.get(id);
        QNEAR(bullet.x, 10, 1e-3);
        QNEAR(bullet.y, 80, 1e-3);
        QCOMPARE(bullet.damage, 2.0);
        QCOMPARE(bullet.hue, 30.0);
        QCOMPARE(bullet.side, SG_ENEMY);
    }

    void everyShapeIsHitWhereItsOutlineIs() {
        const std::array<sg_point, 6> points{{{0, -50}, {0, 50}, {-20, 0}, {0, -20}, {20, 0}, {0, 20}}};
        // A bullet of radius 4 flies along y = 5. A wall stops its middle.
        const std::vector<std::pair<sg_body, double>> shapes{
            {{.x = 100, .radius = 9, .side = SG_PLAYER}, 100 - 12},
            {{.x = 100, .radius = 6, .side = SG_BOTH, .point_count = 2}, 100 - 10},
            {{.x = 100, .side = SG_PLAYER, .first_point = 2, .point_count = 4}, 85 - 4 * std::sqrt(2.0)},
            {{.x = 100, .side = SG_WALL, .first_point = 2, .point_count = 4}, 85},
            {{.x = 100, .side = SG_WALL, .point_count = 2}, 100}};
        for (auto [body, x] : shapes)
            for (const double speed : {90.0, 20000.0}) {
                const Range range;
                body.id = 7;
                QCOMPARE(sg_set_bodies(range.bullets, &body, 1, points.data(), points.size()), 0);
                range.fire({0, 5}, 0, speed);
                const std::vector<sg_event> hits = range.run(80);
                QCOMPARE(hits.size(), 1U);
                QCOMPARE(hits[0].body, 7);
                QNEAR(hits[0].x, x, 1e-2);
            }
    }

    void aBulletPassesItsOwnSideAndGrazesOnce() {
        const Range range;
        const std::array<sg_body, 2> bodies{{{.x = 40, .radius = 9, .id = 1, .side = SG_ENEMY},
                                             {.x = 90, .y = 20, .radius = 5, .graze = 12, .id = 2, .side = SG_PLAYER}}};
        sg_set_bodies(range.bullets, bodies.data(), bodies.size(), nullptr, 0);
        const std::uint32_t id = range.fire({0, 0}, 0, 120);
        const std::vector<sg_event> grazes = range.run(90, SG_GRAZED);
        QCOMPARE(grazes.size(), 1U);
        QCOMPARE(grazes[0].body, 2);
        QVERIFY(!range.get(id).is_gone);
        range.fire({0, 0}, 0, 120, SG_PLAYER);
        QCOMPARE(range.run(90).at(0).body, 1);
    }

    void aWallOfAnyShapeStopsABeam() {
        Range range;
        const std::array<sg_body, 2> bodies{
            {{.x = 200, .radius = 10, .id = 1, .side = SG_PLAYER}, {.x = 100, .radius = 10, .id = 2, .side = SG_WALL}}};
        range.bundle.own(sg_beam_create(range.bullets, range.bundle["beam.laser"], 0, 0, 0, 5, 0, SG_PRESETS_SIDE));
        QCOMPARE(range.run(3, SG_FIRED).size(), 1U);
        sg_set_bodies(range.bullets, bodies.data(), 1, nullptr, 0);
        const std::vector<sg_event> hits = range.run(4);
        QCOMPARE(hits.size(), 4U);
        QCOMPARE(hits[0].amount, 3.0);
        const sg_bullet* touches = nullptr;
        QCOMPARE(sg_sweep(range.bullets, SG_COLLIDE, 150, 0, 5, SG_ENEMY, &touches), 1);
        sg_set_bodies(range.bullets, bodies.data(), 2, nullptr, 0);
        QVERIFY(range.run(4).empty());
        QCOMPARE(sg_sweep(range.bullets, SG_COLLIDE, 150, 0, 5, SG_ENEMY, &touches), 0);
    }

    void idsFollowTheirBulletsThroughAnyRemovals() {
        const Range range;
        Random random(5);
        std::map<std::uint32_t, double> places;
        for (int round = 0; round < 4000; ++round) {
            const std::uint32_t id = range.fire({1.0 * round, 0}, 0, 0);
            places[id] = round;
            const auto asked = static_cast<std::uint32_t>(1 + random.unit() * id);
            sg_bullet bullet = range.get(asked);
            QCOMPARE(bullet.is_gone == 0, places.contains(asked));
            if (bullet.is_gone != 0)
                continue;
            QCOMPARE(bullet.x, places[asked]);
            bullet.is_gone = 1;
            sg_bullet_set(range.bullets, &bullet, 1);
            places.erase(asked);
        }
        QCOMPARE(sg_bullet_count(range.bullets), std::ssize(places));
    }

    void aBulletTakesChanges() {
        const Range range;
        sg_bullet bullet = range.get(range.fire({0, 0}, 0, 60));
        bullet = {5, 5, 0, 1, 120, 9, 75, bullet.id, 0, SG_PLAYER, 0};
        QCOMPARE(sg_bullet_set(range.bullets, &bullet, 1), 0);
        range.run(10);
        bullet = range.get(bullet.id);
        QNEAR(bullet.x, 5, 1e-4);
        QNEAR(bullet.y, 25, 1e-4);
        QNEAR(bullet.damage, 9, 1e-5);
        QNEAR(bullet.hue, 75, 0.01);
        QCOMPARE(bullet.side, SG_PLAYER);
    }

    void aCircleActsOnlyOnWhatTouchesIt() {
        const Range range;
        for (int i = 0; i < 200; ++i)
            range.fire({10.0 * i, 0}, 90, 60, i % 2 == 0 ? SG_ENEMY : SG_PLAYER);
        const sg_bullet* taken = nullptr;
        // Those from 980 to 1020 are within 17 + 4.
        QCOMPARE(sg_sweep(range.bullets, SG_GRAZE, 1000, 0, 17, SG_BOTH, &taken), 5);
        QCOMPARE(sg_sweep(range.bullets, SG_GRAZE, 1000, 0, 17, SG_BOTH, &taken), 0);
        QCOMPARE(sg_sweep(range.bullets, SG_COLLIDE, 1000, 0, 17, SG_PLAYER, &taken), 2);
        QCOMPARE(sg_sweep(range.bullets, SG_REFLECT, 3, 4, 2, SG_ENEMY, &taken), 1);
        QNEAR(taken[0].heading_x, -0.6, 1e-6);
        QCOMPARE(taken[0].side, SG_PLAYER);
        QCOMPARE(sg_sweep(range.bullets, SG_CANCEL, 0, 0, INFINITY, SG_ENEMY, &taken), 99);
        QCOMPARE(sg_bullet_count(range.bullets), 99);
    }

    void aPatternFliesAsInItsPreviewAndKeepsItsOwnTarget() {
        Range range;
        const sg_handle preset = range.bundle["homer.pattern"];
        sg_pattern_aim(range.bundle.own(sg_pattern_create(range.bullets, preset, 0, 0)), 100, 300);
        sg_pattern_aim(range.bundle.own(sg_pattern_create(range.bullets, preset, 0, 0)), -100, 300);
        range.bundle.own(sg_pattern_create(range.bullets, preset, 0, 0));
        QCOMPARE(sg_bullet_count(range.bullets), 3);
        range.run(120);
        const std::vector<sg_bullet> flying = listed(sg_bullet_list, range.bullets);
        QCOMPARE(sg_preset_name(flying[0].preset), "homer.pattern/layers/0/bullet");
        // 200 pixels, nearly all of them straight at the target.
        QNEAR(flying[0].x, 200 / std::sqrt(10.0), 2);
        QNEAR(flying[1].x, -flying[0].x, 1e-3);
        QNEAR(flying[2].x, 0, 1e-3);
    }

    void aLensTracesAsTheFormulaSays() {
        Range range;
        const sg_handle lens = range.bundle.own(sg_lens_create(range.bundle["stock:burning-glass"]));
        const sg_glass glass{.x = 50, .focal = 40, .aperture = 100, .gain = 3};
        sg_lens_set_glasses(lens, &glass, 1);
        const sg_ray* rays = nullptr;
        QCOMPARE(sg_lens_trace(lens, 0, 30, 1, 0, 100, &rays), 3);
        QNEAR(rays[2].x, 90, 1e-9);
        QNEAR(rays[2].y, 0, 1e-9);
        const std::uint32_t id = range.fire({0, 30}, 0, 6000, SG_PLAYER);
        range.run(1);
        QCOMPARE(sg_lens_bend(lens, range.bullets, id), 1);
        QNEAR(range.get(id).y, 0, 1e-3);
        QCOMPARE(range.get(id).damage, 6.0);
    }
};

SHOTGLASS_SUITE(CBulletsTest)

} // namespace shotglass::test

#include "c_bullets_test.moc"
