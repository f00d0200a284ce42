#include "core/c/flying.h"

namespace shotglass::c {

namespace {

constexpr double degreesInHueCode = 360.0 / 65536;

/// Nothing for a hit and a graze.
std::optional<int> exportedType(Event::Type type) {
    switch (type) {
    case Event::Type::Arrival: return SG_ARRIVED;
    case Event::Type::Departure: return SG_LEFT;
    case Event::Type::PhaseStart: return SG_PHASE;
    case Event::Type::Damage: return SG_DAMAGED;
    case Event::Type::Death: return SG_DIED;
    case Event::Type::Pickup: return SG_PICKED_UP;
    case Event::Type::Bomb: return SG_BOMBED;
    case Event::Type::Hit:
    case Event::Type::Graze: break;
    }
    return std::nullopt;
}

sg_handle presetOfEvent(const Encounter& encounter, const Event& event) {
    const Arena& arena = *encounter.arena();
    const Ref<Sprite>* sprite =
        event.actor == playerId ? &arena.player.sprite : &encounter.foe(event.actor).body->sprite;
    if (event.type == Event::Type::Pickup)
        sprite = &arena.items[event.index].sprite;
    return *sprite && event.type != Event::Type::PhaseStart ? handleOfPreset(sprite->preset.get())
                                                            : handleOfPreset(&arena);
}

/// The sort of each foe and its index in the arena's list of those, in the order of their ids.
std::vector<std::pair<int, int>> sortsOfFoes(const Arena& arena) {
    std::vector<std::pair<int, int>> sorts{{SG_BOSS, 0}};
    for (int i = 0; i < std::ssize(arena.enemies); ++i)
        sorts.emplace_back(SG_PLACED, i);
    for (int i = 0; i < std::ssize(arena.waves); ++i)
        sorts.insert(sorts.end(), arena.waves[i].count, {SG_OF_WAVE, i});
    return sorts;
}

} // namespace

sg_bullet Flying::described(const Impact& bullet, bool isGone) const {
    sg_bullet told{.x = bullet.point.x,
                   .y = bullet.point.y,
                   .heading_x = bullet.heading.x,
                   .heading_y = bullet.heading.y,
                   .speed = bullet.speed,
                   .damage = bullet.damage,
                   // A turn back is told as one, and not as most of a turn forwards.
                   .hue = static_cast<std::int16_t>(bullet.hue) * degreesInHueCode,
                   .id = bullet.serial + 1,
                   .side = bullet.hostile ? SG_ENEMY : SG_PLAYER,
                   .is_gone = isGone};
    // An edit may have taken a style from a game's bullets.
    if (bullet.style < styles().size()) {
        const BulletStyle& style = styles()[bullet.style];
        told.hue += style.laser ? style.laser->hue : style.bullet->hue;
        told.preset = style.laser ? handleOfPreset(style.laser.get()) : handleOfPreset(style.bullet.get());
    }
    return told;
}

sg_bullet Flying::described(std::size_t index) const {
    const BulletField& bullets = barrage().bullets;
    const std::size_t style = std::min<std::size_t>(bullets.detail(index).style, styles().size() - 1);
    Impact bullet = snapshotOf(bullets, index, styles()[style]);
    bullet.heading = bullets.facing(index);
    bullet.speed = bullets.speedOf(index);
    return described(bullet, false);
}

std::optional<std::size_t> Flying::indexOf(std::uint32_t id) {
    // Making the whole index costs as much as looking through all bullets so many times.
    constexpr std::size_t searchesInIndex = 32;
    const BulletField& bullets = barrage().bullets;
    const std::uint32_t serial = id - 1;
    const auto isAt = [&](std::size_t index) {
        return index < bullets.size() && bullets.record(index).serial == serial;
    };
    if (const auto last = lastIndices.find(serial); last != lastIndices.end() && isAt(last->second))
        return last->second;
    const std::pair now(bullets.size(), bullets.lastSerial());
    if (indexedAt == now)
        return std::nullopt;
    if (searched > searchesInIndex * bullets.size() || lastIndices.size() > 2 * bullets.size() + 64) {
        lastIndices.clear();
        for (std::size_t i = 0; i < bullets.size(); ++i)
            lastIndices[bullets.record(i).serial] = i;
        indexedAt = now;
        searched = 0;
        return indexOf(id);
    }
    // From the back, where one that has just been fired is.
    std::size_t end = bullets.size();
    while (end > 0 && !isAt(end - 1))
        --end;
    searched += bullets.size() - end;
    return end == 0 ? std::nullopt : std::optional(lastIndices[serial] = end - 1);
}

void Flying::noteIndex(std::size_t index) {
    if (index < barrage().bullets.size())
        lastIndices[barrage().bullets.record(index).serial] = index;
}

void Flying::tellFired(std::span<const BulletField::Added> added, std::size_t firstLaser) {
    const auto tellOf = [&](const BulletField::Shot& shot, std::uint32_t serial) {
        if (shot.style >= std::ssize(styles()))
            return;
        const BulletStyle& style = styles()[shot.style];
        tell(SG_FIRED,
             {.point = shot.position,
              .heading = shot.heading,
              .damage = style.bullet->damage * shot.power,
              .hostile = style.hostile,
              .style = static_cast<std::uint16_t>(shot.style),
              .hue = BulletDraw::hueCode(shot.hue),
              .serial = serial,
              .speed = shot.speed},
             Impact::wall);
    };
    for (const auto& [shot, serial] : added)
        tellOf(shot, serial);
    for (const LaserPath& path : std::span(barrage().lasers.paths()).subspan(firstLaser))
        if (path.age == 0 && path.nodes.size() > 1 && styles()[path.style].laser->isStraight())
            tellOf({.position = path.nodes[0].at,
                    .heading = unitOr(path.nodes[1].at - path.nodes[0].at, {1, 0}),
                    .style = path.style,
                    .hue = path.hue},
                   UINT32_MAX);
}

void Flying::tell(int type, const Impact& bullet, std::int64_t target) {
    const sg_bullet told = described(bullet, type == SG_HIT);
    sg_event& event = events.emplace_back(sg_event{.bullet = told,
                                                   .x = told.x,
                                                   .y = told.y,
                                                   .amount = told.damage,
                                                   .type = type,
                                                   .body = target == playerId ? SG_THE_PLAYER : SG_NO_BODY,
                                                   .preset = told.preset});
    if (target >= ownBodies)
        event.body = static_cast<std::int32_t>(target - ownBodies);
    else if (target >= bossId)
        event.foe = static_cast<std::int32_t>(target);
}

void Flying::tell(const Encounter& encounter, const std::vector<Event>& happened) {
    for (const Event& event : happened) {
        const std::optional<int> type = exportedType(event.type);
        if (!type || (type == SG_PHASE && event.actor != bossId))
            continue;
        events.push_back({.x = event.point.x,
                          .y = event.point.y,
                          .amount = event.damage,
                          .type = *type,
                          .body = event.actor == playerId ? SG_THE_PLAYER : SG_NO_BODY,
                          .foe = event.actor,
                          .number = event.index + (type == SG_PHASE ? 1 : 0),
                          .preset = presetOfEvent(encounter, event)});
    }
}

void Flying::tellOutcome(const Encounter& encounter, int outcome) {
    if (std::exchange(toldOutcome, outcome) != outcome && outcome != SG_PLAYING)
        events.push_back({.type = outcome == SG_IS_WON ? SG_WON : SG_LOST,
                          .body = SG_NO_BODY,
                          .preset = handleOfPreset(encounter.arena().get())});
}

Start checkedStart(std::int32_t phase, double rank) {
    return {.phase = static_cast<int>(checked("phase", phase, 0, 16)),
            .rank = rank < 0 ? std::nullopt : std::optional(checked("rank", rank, 0, 1))};
}

extern "C" {

SG_API int32_t sg_bullet_count(sg_handle bullets) {
    return numberFrom(__func__, [&] {
        Flying& flying = the<Flying>(bullets);
        flying.catchUp();
        return flying.barrage().bullets.size();
    });
}

SG_API int32_t sg_bullet_list(sg_handle bullets, const sg_bullet** list) {
    return listFrom(__func__, list, [&](std::vector<sg_bullet>& all) {
        Flying& flying = the<Flying>(bullets);
        flying.catchUp();
        for (std::size_t i = 0; i < flying.barrage().bullets.size(); ++i)
            all.push_back(flying.described(i));
    });
}

SG_API int32_t sg_bullet_get(sg_handle bullets, uint32_t id, sg_bullet* bullet) {
    return numberFrom(__func__, [&] {
        Flying& flying = the<Flying>(bullets);
        const std::optional<std::size_t> index = flying.indexOf(id);
        if (index)
            *present("bullet", bullet) = flying.described(*index);
        return index.has_value();
    });
}

SG_API const char* sg_fault(sg_handle bullets) {
    return textFrom(__func__, [&] {
        const std::optional<Problem>& fault = the<Flying>(bullets).barrage().fault;
        return fault ? fault->text() : std::string();
    });
}

SG_API int32_t sg_status_get(sg_handle arena_in_play, sg_status* status) {
    return numberFrom(__func__, [&] {
        const InArena& played = the<InArena>(arena_in_play);
        const Encounter& encounter = played.encounter();
        const FoeActor& boss = encounter.foe(bossId);
        const std::optional<int> ticksLeft = boss.alive() ? boss.phaseTicksLeft() : std::nullopt;
        *present("status", status) = {.time_left = ticksLeft ? toSeconds(*ticksLeft) : -1,
                                      .tick = encounter.tick(),
                                      .score = encounter.score(),
                                      .phase = boss.phase + 1,
                                      .replay_ticks = -1};
        played.describe(*status);
    });
}

SG_API int32_t sg_foe_list(sg_handle arena_in_play, const sg_foe** list) {
    return listFrom(__func__, list, [&](std::vector<sg_foe>& foes) {
        const Encounter& encounter = the<InArena>(arena_in_play).encounter();
        const std::vector<std::pair<int, int>> sorts = sortsOfFoes(*encounter.arena());
        for (const FoeActor& foe : encounter.foes())
            if (foe.alive() || foe.rules().isBoss)
                foes.push_back({.x = foe.position.x,
                                .y = foe.position.y,
                                .radius = foe.body->radius,
                                .health = foe.health,
                                .full_health = foe.body->health,
                                .id = foe.id,
                                .sort = sorts[foe.id - bossId].first,
                                .index = sorts[foe.id - bossId].second});
    });
}
}

} // namespace shotglass::c
