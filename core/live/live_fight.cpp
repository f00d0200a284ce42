#include "core/live/live_fight.h"

#include "core/arena/staging/marks.h"
#include "core/arena/staging/scenery.h"

namespace shotglass {

LiveFight::LiveFight(Linked<Arena> arena, const Start& start, LiveBullets& flying)
    : preset(std::move(arena)), encounter(preset.shared(), start), bullets(flying) {
    takeArena();
    bullets.obstacles.walls = preset->wallBoxes();
    opening = encounter.step({preset->player.at}, firedInto());
    bullets.bursts.fired(bullets.barrage.bullets, 0, bullets.obstacles.styles, bullets.tick);
}

Encounter::Bullets LiveFight::firedInto() {
    return {bullets.barrage, bullets.obstacles, bullets.tick, bullets.firstStyleOf(preset.slot())};
}

void LiveFight::takeArena() {
    const Obstacles arena = encounter.obstacles();
    bullets.setBounds(arena.bounds);
    bullets.obstacles.fenced = arena.fenced;
    bullets.obstacles.edges = arena.edges;
    bullets.usualCancel = preset->cancel;
    arms.itemsTakenAt.resize(preset->items.size(), never);
    walls = std::make_shared<const MeshDraw::Mesh>(wallMesh(*preset));
    figures.fit(encounter);
}

void LiveFight::followEdits() {
    if (encounter.arena() == preset.shared())
        return;
    encounter.adopt(preset.shared());
    takeArena();
}

void LiveFight::keep(const StepEvents& happened) {
    bullets.bursts.cancelled(happened.cancelled, bullets.obstacles.styles, preset->cancel, bullets.tick);
    unshown.insert(unshown.end(), happened.events.begin(), happened.events.end());
}

StepEvents LiveFight::step(Vec2 player) {
    followEdits();
    const Encounter::Bullets flying = firedInto();
    std::vector<Event> pickups;
    arms.pickUp(*preset, player, flying.tick, pickups);
    const std::optional<Vec2> along = std::exchange(firesAlong, std::nullopt);
    arms.shoot(
        *preset, along.has_value(),
        {.position = player, .heading = along.value_or(Vec2(0, -1)), .born = flying.tick, .style = flying.firstStyle},
        bullets.barrage.bullets);
    StepEvents happened = encounter.step({player}, flying);
    happened.events.insert(happened.events.begin(), pickups.begin(), pickups.end());
    keep(happened);
    figures.bursts.expire(encounter.tick());
    figures.follow(encounter, std::exchange(unshown, {}));
    bullets.bursts.follow(bullets.barrage.bullets, bullets.obstacles.styles, happened.impacts, bullets.tick);
    return happened;
}

StepEvents LiveFight::damage(int foe, double amount) {
    if (!encounter.isFoe(foe))
        throw std::invalid_argument("foe: " + std::to_string(foe) + " is the id of no foe");
    const Impact blow{.target = foe, .point = encounter.foe(foe).position, .heading = {0, -1}, .damage = amount};
    StepEvents happened = encounter.hit(blow, firedInto());
    keep(happened);
    return happened;
}

void LiveFight::drawGround(DrawList& list, double back) {
    followEdits();
    shotglass::drawGround(encounter, nullptr, figures, walls, back, list);
}

void LiveFight::draw(DrawList& list, double back) {
    followEdits();
    const StageOptions options{.back = back};
    figures.drawItems(encounter, arms, list);
    for (const FoeActor& foe : encounter.foes())
        if (foe.id != bossId)
            figures.draw(encounter, foe, options, list);
    bullets.draw(list, back);
    figures.draw(encounter, encounter.foe(bossId), options, list);
    figures.bursts.draw(encounter.tick() - back, list);
}

} // namespace shotglass
