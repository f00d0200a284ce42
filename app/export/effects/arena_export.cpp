#include "app/export/effects/bullet_export.h"
#include "app/export/effects/pattern_export.h"
#include "app/export/effects/shield_export.h"
#include "app/export/effects/sprite_export.h"
#include "app/export/engine/without_fields.h"
#include "core/arena/rules/world.h"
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

Value describePatterns(const std::vector<Ref<Pattern>>& patterns, const EngineData& data) {
    Value::Array described;
    for (const Ref<Pattern>& pattern : patterns)
        if (pattern)
            described.push_back(describePattern(*pattern, data));
    return described;
}

Value withLook(const Value& fields, const Ref<Sprite>& sprite, const Ref<Shield>& shield, const EngineData& data) {
    return fields.with("/sprite", describeCarriedSprite(sprite, data))
        .with("/shield", shield ? describeShield(*shield, data) : Value());
}

Value describeBoss(const Arena& arena, const EngineData& data) {
    const Boss& boss = arena.boss;
    if (!boss.enabled)
        return {};
    Value::Array phases;
    for (const BossPhase& phase : boss.phases)
        phases.push_back(withoutFields(encoded(phase), &BossPhase::pattern, &BossPhase::morePatterns, &BossPhase::path)
                             .with(pointerTo(&BossPhase::name), phase.title(phases.size()))
                             .with("/route", routeRow(phase.route()))
                             .with("/patterns", describePatterns(phase.patterns(), data)));
    return withLook(encoded(boss), boss.sprite, boss.shield, data)
        .with(pointerTo(&Boss::phases), phases)
        .with("/salt", std::size_t{arena.saltFor(World::bossId, !boss.aims && !boss.fromRim)});
}

Value describeWave(const Wave& wave, const EngineData& data) {
    const std::vector<Enemy> members = wave.members();
    Value::Array arrivals;
    for (const Enemy& member : members)
        arrivals.emplace_back(member.arrivesAt);
    return withLook(withoutFields(encoded(wave), &Wave::pattern, &Wave::path), wave.sprite, {}, data)
        .with("/arrivals", arrivals)
        .with("/route", routeRow(members.front().route.get()))
        .with("/patterns", describePatterns({wave.pattern}, data))
        .with("/aims", false)
        .with("/from_rim", false)
        .with("/salt", 0);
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
    Value::Array waves;
    for (const Wave& wave : arena.waves)
        waves.push_back(describeWave(wave, data));
    return Value::object({{"size", arena.size},
                          {"rank", arena.rank},
                          {"floor", boxRow(arena.bounds())},
                          {"bounds", boxRow(arena.bulletBounds())},
                          {"fenced", arena.edges == Arena::Edges::Walls},
                          {"walls", walls},
                          {"ground", describeGround(arena.look, data)},
                          {"player", describePlayer(arena.player, data)},
                          {"boss", describeBoss(arena, data)},
                          {"waves", waves},
                          {"explosion", describeBurstIfSet(arena.explosion.burst, data)},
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
