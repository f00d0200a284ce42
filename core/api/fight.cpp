#include "core/api/states.h"
#include "core/live/live_fight.h"

#include <shotglass/fight.h>

namespace shotglass::live {

static_assert(Fight::playerId == playerId && Fight::bossId == bossId);

struct Fight::State {
    State(const Linked<Arena>& arena, const Start& start)
        : bullets(detail::toRect(arena->bounds())), fight(arena, start, detail::Access::stateOf(bullets)) {}

    Bullets bullets;
    LiveFight fight;
};

Fight::Fight(Library& library, const std::string& path, int phase, std::optional<double> rank)
    : state(detail::hide(new State(detail::loadPreset<Arena>(library, path),
                                   {.phase = static_cast<int>(checked("phase", phase, 0)),
                                    .rank = rank ? std::optional(checked("rank", *rank, 0, 1)) : rank}))) {}

std::vector<Hit> Fight::step(Point player, Surroundings further) {
    const Vec2 at = checked("player", player);
    const Arena& arena = *state->fight.preset;
    further.bodies.push_back({playerId, Side::Player, player, arena.player.radius});
    for (const Wall& wall : arena.walls)
        further.walls.push_back(detail::toRect(wall.box()));
    auto& flying = detail::Access::stateOf(state->bullets);
    flying.surround(further);
    ++flying.tick;
    return flying.hitsOf(state->fight.step(at).impacts);
}

void Fight::shoot(double angle) {
    state->fight.firesAlong = direction(checked("angle", angle));
}

void Fight::damage(int foe, double amount) {
    state->fight.damage(foe, checked("amount", amount, 0, 1e300));
}

Bullets& Fight::bullets() {
    return state->bullets;
}

std::vector<Foe> Fight::foes() const {
    std::vector<Foe> alive;
    for (const FoeActor& foe : state->fight.encounter.foes())
        if (foe.alive())
            alive.push_back({foe.id, detail::toPoint(foe.position), foe.body->radius, foe.health, foe.body->health});
    return alive;
}

int Fight::phase() const {
    return state->fight.encounter.foe(bossId).duePhase() + 1;
}

std::string Fight::phaseName() const {
    const auto index = static_cast<std::size_t>(phase() - 1);
    return state->fight.encounter.arena()->boss.phases[index].title(index);
}

bool Fight::won() const {
    return !state->fight.encounter.anyFoeLeft();
}

int Fight::score() const {
    return state->fight.encounter.score();
}

Rect Fight::area() const {
    return detail::toRect(state->fight.encounter.arena()->bounds());
}

Point Fight::playerStart() const {
    return detail::toPoint(state->fight.encounter.arena()->player.at);
}

void Fight::drawGround(Frame& frame) const {
    state->fight.drawGround(detail::listOf(frame), 0);
}

void Fight::draw(Frame& frame, double share) const {
    state->fight.draw(detail::listOf(frame), 1 - saturate(checked("share", share)));
}

} // namespace shotglass::live
