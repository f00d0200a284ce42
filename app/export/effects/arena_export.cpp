#include "app/export/effects/bullet_export.h"
#include "app/export/effects/pattern_export.h"
#include "app/export/effects/shield_export.h"
#include "app/export/effects/sprite_export.h"
#include "app/export/engine/without_fields.h"
#include "core/arena/cast.h"
#include "core/base/text.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

/// Each point's x, y and distance from the start.
Value routeRow(const Route* route) {
    if (!route)
        return {};
    Value::Array row;
    for (std::size_t i = 0; i < route->points.size(); ++i)
        row.insert(row.end(), {route->points[i].x, route->points[i].y, route->distanceTo(i)});
    return row;
}

Value describePatterns(const Foe::Phase& phase, const EngineData& data) {
    Value::Array described;
    for (const Foe::Gun& gun : phase.guns)
        described.push_back(describePattern(*gun.pattern, data));
    return described;
}

Value withLook(const Value& fields, const Ref<Sprite>& sprite, const Ref<Shield>& shield, const EngineData& data) {
    return fields.with("/sprite", describeCarriedSprite(sprite, data))
        .with("/shield", shield ? describeShield(*shield, data) : Value());
}

Value describeBoss(const Boss& boss, const Foe& foe, const EngineData& data) {
    if (!boss.enabled)
        return {};
    Value::Array phases;
    for (std::size_t i = 0; i < boss.phases.size(); ++i)
        phases.push_back(
            withoutFields(encoded(boss.phases[i]), &BossPhase::pattern, &BossPhase::morePatterns, &BossPhase::path)
                .with(pointerTo(&BossPhase::name), boss.phases[i].title(i))
                .with("/route", routeRow(foe.phases[i].route.get()))
                .with("/patterns", describePatterns(foe.phases[i], data)));
    return withLook(encoded(boss), boss.sprite, boss.shield, data)
        .with(pointerTo(&Boss::phases), phases)
        .with("/shooter", std::size_t{foe.shooter});
}

Value describeWave(const Wave& wave, std::span<const Foe> members, const EngineData& data) {
    Value::Array arrivals;
    for (const Foe& member : members)
        arrivals.emplace_back(member.arrivesAt);
    const Foe& first = members.front();
    return withLook(withoutFields(encoded(wave), &Wave::pattern, &Wave::path), wave.sprite, {}, data)
        .with("/arrivals", arrivals)
        .with("/route", routeRow(first.phases.front().route.get()))
        .with("/patterns", describePatterns(first.phases.front(), data))
        .with("/aims", false)
        .with("/from_rim", false)
        .with("/seed", 0)
        .with("/shooter", std::size_t{first.shooter});
}

Value describePlayer(const Player& player, const EngineData& data) {
    return withLook(withoutFields(encoded(player), &Player::lens, &Player::trail), player.sprite, player.shield, data)
        .with(pointerTo(&Player::bullet), describeBullet(*player.bullet, data));
}

Value describeGround(const ArenaLook& look, const EngineData& data) {
    const Rgba light = look.ambient.unit();
    return Value::object({{"image", look.ground ? data.image("ground", *look.ground->first()) : Value()},
                          {"color", colorRow(Color::fromUnit(look.ground ? light : look.floor.unit() * light))},
                          {"walls", colorRow(look.walls)},
                          {"tile", look.tile},
                          {"scroll", look.scroll}});
}

void warnOfWhatIsLeftOut(const Arena& arena, const EngineData& data) {
    const auto walks = [](const BossPhase& phase) { return phase.path.empty() && phase.speed > 0; };
    const std::vector<std::pair<bool, std::string>> losses{
        {!arena.enemies.empty(), "the placed enemies"},
        {!arena.items.empty(), "the items"},
        {arena.camera == Arena::View::Isometric, "the isometric view"},
        {arena.boss.enabled && !arena.boss.sprite, "the teapot (give the boss a sprite)"},
        {arena.boss.enabled && !arena.walls.empty() && std::ranges::any_of(arena.boss.phases, walks),
         "the boss's way round walls"}};
    std::vector<std::string> lost;
    for (const auto& [applies, what] : losses)
        if (applies)
            lost.push_back(what);
    if (!lost.empty())
        data.warn("in " + data.folder.engine.name + " the fight is the boss and the waves, without " +
                  join(lost, ", ") + "; a pack has those");
}

Value describeFight(const Arena& arena, const EngineData& data) {
    warnOfWhatIsLeftOut(arena, data);
    Value::Array walls;
    for (const Box& wall : arena.wallBoxes())
        walls.push_back(boxRow(wall));
    const Cast cast(arena);
    std::span<const Foe> members = std::span(cast.foes).subspan(1 + arena.enemies.size());
    Value::Array waves;
    for (const Wave& wave : arena.waves) {
        waves.push_back(describeWave(wave, members.first(wave.count), data));
        members = members.subspan(wave.count);
    }
    return Value::object({{"size", arena.size},
                          {"rank", arena.rank},
                          {"floor", boxRow(arena.bounds())},
                          {"bounds", boxRow(cast.bulletBounds)},
                          {"fenced", arena.edges == Arena::Edges::Walls},
                          {"walls", walls},
                          {"ground", describeGround(arena.look, data)},
                          {"player", describePlayer(arena.player, data)},
                          {"boss", describeBoss(arena.boss, cast.foes.front(), data)},
                          {"waves", waves},
                          {"explosion", describeBurstIfSet(arena.explosion, data)},
                          {"cancel", describeBurstIfSet(arena.cancel, data)}});
}

std::shared_ptr<const Palette> paletteOfArena(const Arena& arena) {
    return arena.look.palette.preset;
}

} // namespace

EffectExport arenaExport() {
    return {.kind = Arena::kind,
            .usualTarget = ExportTarget::Pack,
            .live = {.describe = withPreset(describeFight), .alsoSheetIn = {ExportTarget::Love}},
            .prefersPoster = true,
            .ownPalette = withPreset(paletteOfArena)};
}

} // namespace shotglass
