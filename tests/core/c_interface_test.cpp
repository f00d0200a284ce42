#include "core/arena/replay/replay.h"
#include "core/base/stock.h"
#include "core/base/text.h"
#include "tests/support/random_calls.h"
#include "tests/support/support.h"

namespace shotglass::test {

class CInterfaceTest : public QObject {
    Q_OBJECT

    static sg_status statusOf(sg_handle played) {
        sg_status status{};
        sg_status_get(played, &status);
        return status;
    }
    static Value jsonOf(sg_handle preset) { return parseJson(sg_preset_json(preset)); }

private Q_SLOTS:
    void badInputIsAnErrorThatNamesItsCause() {
        CBundle bundle(CPresets{{"hull.shield", ""}});
        const sg_handle shield = sg_shield_create(bundle["hull.shield"]);
        QCOMPARE(sg_shield_hit(shield, NAN, 0, 1, 0), -1);
        QCONTAINS(sg_error(), "sg_shield_hit: place: nan is out of range");
        QCOMPARE(sg_trail_move(shield, 0, 0, 1), -1);
        QCONTAINS(sg_error(), "is no trail");
        QCOMPARE(sg_trail_create(bundle["hull.shield"]), 0U);
        QCONTAINS(sg_error(), "is of the kind shield, and not trail");
        QCOMPARE(sg_preset_find(bundle.handle, "hul", "shield"), 0U);
        QCONTAINS(sg_error(), "did you mean \"hull\"?");
        QCOMPARE(sg_draw(shield, nullptr, nullptr), -1);
        QCONTAINS(sg_error(), "is NULL");
        QCOMPARE(sg_bundle_open("junk", 4), 0U);
        QCONTAINS(sg_error(), "not a Shotglass bundle");
        QCOMPARE(sg_destroy(bundle.handle), 0);
        QCOMPARE(sg_step(shield), 0);
        QCOMPARE(sg_destroy(shield), 0);
        QCOMPARE(sg_step(shield), -1);
        QCONTAINS(sg_error(), "has been destroyed");
    }

    void aNameNeedsItsKindOnlyWhereItIsShared() {
        const CBundle bundle(CPresets{{"hull.shield", ""}, {"sand.shield", ""}, {"sand.trail", ""}});
        QCOMPARE(sg_preset_name(bundle["hull"]), "hull.shield");
        QCOMPARE(bundle["sand"], 0U);
        QCONTAINS(sg_error(), "say \"sand.shield\" or \"sand.trail\"");
    }

    void noRunOfCallsBreaksAPromise() {
        for (int seed = 0; seed < 25; ++seed) {
            Random random(seed);
            std::string script(3000, '\0');
            std::ranges::generate(script, [&] { return static_cast<char>(static_cast<int>(random.unit() * 256)); });
            QVERIFY(RandomCalls(script).run() > 10);
        }
    }

    void fieldsAreShownAsAScriptNeedsThem() {
        const CBundle bundle(
            CPresets{{"ship.sprite", "'text': 'A'"},
                     {"hull.shield", "'color': '#ff000080', 'sprite': 'ship.sprite.json', 'ramp': {'space': "
                                     "'oklab'}, 'meta': {'id': 12345678901234567891}"}});
        const Value shield = jsonOf(sg_preset_find(bundle.handle, "hull", "shield"));
        QCOMPARE(shield["color"], Value(Value::Array{1, 0, 0, 128 / 255.0}));
        QCOMPARE(shield["meta"]["id"].text(), "12345678901234567891");
        QCOMPARE(static_cast<sg_handle>(shield["sprite"]["$preset"].integer()), bundle["ship.sprite"]);
        QCOMPARE(jsonOf(shield["ramp"]["$preset"].integer())["space"].text(), "oklab");
        for (const std::string& kind : effectKinds())
            for (const std::string& name : stockPresets(kind))
                QCOMPARE(jsonOf(bundle[name])["kind"].text(), kind);
    }

    void effectsFollowAReloadOrAnEditButNoBrokenOne() {
        CBundle bundle(CPresets{{"hull.shield", "'radius': 10"}});
        const sg_handle preset = bundle["hull.shield"];
        const sg_handle shield = bundle.own(sg_shield_create(preset));
        QCOMPARE(bundle.reload({{"hull.shield", "'radius': 10"}}), 0);
        QCOMPARE(sg_shield_contains(shield, 15, 0), 0);
        QCOMPARE(bundle.reload({{"hull.shield", "'radius': 20"}}), 1);
        QCOMPARE(bundle["hull.shield"], preset);
        QCOMPARE(sg_shield_contains(shield, 15, 0), 1);
        QCOMPARE(bundle.reload({{"hull.shield", "'radius': -1"}}), -1);
        QCONTAINS(sg_error(), "/radius");
        QCOMPARE(sg_preset_edit(preset, "{\"radius\": \"wide\"}"), -1);
        QCOMPARE(jsonOf(preset)["radius"].number(), 20.0);
        QCOMPARE(sg_preset_edit(preset, "{\"radius\": 40, \"color\": [0, 1, 0]}"), 0);
        QCOMPARE(sg_shield_contains(shield, 35, 0), 1);
        QCOMPARE(jsonOf(preset)["color"], Value(Value::Array{0, 1, 0, 1}));
        QCOMPARE(bundle.reload({}), 1);
        QCOMPARE(bundle["hull.shield"], 0U);
        QCOMPARE(sg_shield_contains(shield, 35, 0), 1);
    }

    void aGameFollowsAReplayAndRecordsOne() {
        CBundle bundle;
        for (const std::string& name : stockPresets(Arena::kind)) {
            const sg_handle game = bundle.own(sg_game_create(bundle[name], 0, -1));
            for (int tick = 0; tick < 30; ++tick)
                sg_step(game);
            QCOMPARE(sg_game_hash(game), stateOf(*load(name), 30)["hash"].text());
            sg_game_key(game, 'Z', 1);
            sg_game_key(game, SG_KEY_LEFT, 1);
            for (int tick = 0; tick < 100; ++tick)
                sg_step(game);
            const std::string hash = sg_game_hash(game);
            QVERIFY(hash != stateOf(*load(name), 130)["hash"].text());
            const std::string replay = sg_game_recording(game);
            const Folder folder;
            QCONTAINS(shotglass({"simulate", name, "--replay", folder.write("run.replay.json", replay)}).out, hash);
            QCOMPARE(sg_game_replay(game, replay.data(), replay.size()), 0);
            while (statusOf(game).tick < statusOf(game).replay_ticks)
                sg_step(game);
            QCOMPARE(sg_game_hash(game), hash);
            QVERIFY(!statusOf(game).has_departed);
        }
    }

    void aReplayOfOtherPresetsIsRefused() {
        const auto withDamage = [](const std::string& fields) {
            return CPresets{{"orb.bullet", fields}, {"duel.arena", "'player': {'bullet': 'orb.bullet.json'}"}};
        };
        CBundle bundle(withDamage("'damage': 1"));
        const sg_handle game = bundle.own(sg_game_create(bundle["duel"], 0, -1));
        sg_step(game);
        const std::string replay = sg_game_recording(game);
        QCOMPARE(sg_game_replay(bundle.own(sg_game_create(bundle["stock:raid"], 0, -1)), replay.data(), replay.size()),
                 -1);
        QCONTAINS(sg_error(), "recorded in another arena");
        bundle.reload(withDamage("'damage': 2"));
        QCOMPARE(sg_game_replay(game, replay.data(), replay.size()), -1);
        QCONTAINS(sg_error(), "\"orb\" has changed");
        QCOMPARE(statusOf(game).tick, 1);
        bundle.reload(withDamage("'damage': 1, 'name': 'Pearl'"));
        QCOMPARE(sg_game_replay(game, replay.data(), replay.size()), 0);
    }

    /// With placed enemies, pathfinding, items and the first shot's tick.
    void aFightPlaysAsItsArenaDoes() {
        CBundle bundle;
        for (const std::string& name : stockPresets(Arena::kind)) {
            const sg_handle fight = bundle.own(sg_fight_create(bundle[name], 0, -1));
            World world(load(name)->as<Arena>());
            const Player& rules = world.arena()->player;
            for (int tick = 0; tick < 900; ++tick) {
                const int way = std::array{Input::Up, Input::Left, Input::Right, Input::Down}[tick / 100 % 4];
                world.step({way | Input::Fire | Input::Invulnerable, {40, -200}});
                const PlayerActor& ship = world.player();
                sg_fight_set_player(fight, ship.position.x, ship.position.y, rules.radius, rules.graze);
                sg_fight_shoot(fight, degreesOf(ship.facing));
                sg_step(fight);
                const std::vector<sg_event> events = listed(sg_events, fight);
                QCOMPARE(std::ranges::count(events, SG_HIT, &sg_event::type), std::ssize(world.lastStep().impacts));
                QCOMPARE(sg_bullet_count(fight), std::ssize(world.barrage.bullets));
            }
            QCOMPARE(statusOf(fight).score, world.encounter().score());
            for (const sg_foe& foe : listed(sg_foe_list, fight)) {
                QCOMPARE(Vec2(foe.x, foe.y), world.encounter().foe(foe.id).position);
                QCOMPARE(foe.health, world.encounter().foe(foe.id).health);
            }
        }
    }

    void eachEventOfAFightNamesItsPreset() {
        CBundle bundle(CPresets{
            {"duel.arena", "'items': [{'at': [900, 0]}, {'at': [0, 200], 'sprite': 'stock:ship'}], 'enemies': "
                           "[{'at': [300, 0], 'health': 5, 'sprite': 'stock:turret'}], 'size': [2000, 900], "
                           "'boss': {'enabled': true, 'waits': false, 'health': 10, 'phases': [{}, {'below': 0.5}]}"}});
        const sg_handle fight = bundle.own(sg_fight_create(bundle["duel.arena"], 0, -1));
        std::vector<std::string> told;
        const auto step = [&] {
            sg_step(fight);
            for (const sg_event& event : listed(sg_events, fight))
                if (event.type > SG_DAMAGED)
                    told.push_back(join(
                        {std::to_string(event.type), std::to_string(event.number), sg_preset_name(event.preset)}, " "));
        };
        step();
        sg_fight_damage(fight, 2, 5);
        sg_fight_damage(fight, 1, 6);
        step();
        sg_fight_damage(fight, 1, 6);
        step();
        QCOMPARE(join(told, ", "), "6 1 duel.arena, 5 1 stock:ship, 4 0 stock:turret, 6 2 duel.arena, 4 0 duel.arena, "
                                   "10 0 duel.arena");
        QCOMPARE(statusOf(fight).outcome, SG_IS_WON);
    }
};

SHOTGLASS_SUITE(CInterfaceTest)

} // namespace shotglass::test

#include "c_interface_test.moc"
