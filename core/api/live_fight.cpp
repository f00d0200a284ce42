#include "core/api/bullets_state.h"
#include "core/arena/staging/figures.h"
#include "core/arena/staging/scenery.h"

#include <shotglass/fight.h>

namespace shotglass::live {

static_assert(Fight::playerId == playerId && Fight::bossId == bossId);

struct Fight::State {
    State(detail::Linked<Arena> linked, const Start& start)
        : preset(std::move(linked)), encounter(preset.shared(), start),
          bullets(detail::toRect(encounter.cast().bulletBounds)) {
        takeArena();
        flying().obstacles.walls = preset->wallBoxes();
        encounter.step({preset->player.at}, firedInto());
        flying().flashFrom(0);
    }

    Bullets::State& flying() { return detail::Access::stateOf(bullets); }

    Encounter::Bullets firedInto() {
        const auto stylesOf = [](const Loaded& arena) { return Cast(*arena.as<Arena>()).styles; };
        Bullets::State& own = flying();
        return {own.barrage, own.obstacles, own.tick, own.firstStyleOf(preset.slot(), stylesOf)};
    }

    void takeArena() {
        const Obstacles arena = encounter.obstacles();
        bullets.setBounds(detail::toRect(arena.bounds));
        flying().obstacles.fenced = arena.fenced;
        flying().obstacles.edges = arena.edges;
        walls = std::make_shared<const MeshDraw::Mesh>(wallMesh(*preset));
        figures.fit(encounter);
    }

    void followEdits() {
        if (encounter.arena() == preset.shared())
            return;
        encounter.adopt(preset.shared());
        takeArena();
    }

    void keep(const StepEvents& happened) {
        flying().bursts.cancelled(happened.cancelled, flying().obstacles.styles, preset->cancel, flying().tick);
        unshown.insert(unshown.end(), happened.events.begin(), happened.events.end());
    }

    detail::Linked<Arena> preset;
    Encounter encounter;
    Bullets bullets;
    Figures figures;
    std::shared_ptr<const MeshDraw::Mesh> walls;
    std::vector<Event> unshown; ///< The figures follow them after the next step.
};

Fight::Fight(Library& library, const std::string& path, int phase, std::optional<double> rank)
    : state(detail::hide(new State(detail::loadPreset<Arena>(library, path),
                                   {.phase = static_cast<int>(detail::checked("phase", phase, 0)),
                                    .rank = rank ? std::optional(detail::checked("rank", *rank, 0, 1)) : rank}))) {}

std::vector<Hit> Fight::step(Point player, Surroundings further) {
    const Vec2 at = detail::checked("player", player);
    state->followEdits();
    further.bodies.push_back({playerId, Side::Player, player, state->preset->player.radius});
    for (const Wall& wall : state->preset->walls)
        further.walls.push_back(detail::toRect(wall.box()));
    Bullets::State& flying = state->flying();
    flying.surround(further);
    ++flying.tick;
    const StepEvents happened = state->encounter.step({at}, state->firedInto());
    state->keep(happened);
    state->figures.bursts.expire(state->encounter.tick());
    state->figures.follow(state->encounter, std::exchange(state->unshown, {}));
    return flying.finishStep(happened.impacts);
}

void Fight::damage(int foe, double amount) {
    if (!state->encounter.isFoe(foe))
        throw std::invalid_argument("foe: " + std::to_string(foe) + " is the id of no foe");
    const Impact blow{.target = foe,
                      .point = state->encounter.foe(foe).position,
                      .heading = {0, -1},
                      .damage = detail::checked("amount", amount, 0, 1e300)};
    state->keep(state->encounter.hit(blow, state->firedInto()));
}

Bullets& Fight::bullets() {
    return state->bullets;
}

std::vector<Foe> Fight::foes() const {
    std::vector<Foe> alive;
    for (const FoeActor& foe : state->encounter.foes())
        if (foe.alive())
            alive.push_back({foe.id, detail::toPoint(foe.position), foe.body->radius, foe.health, foe.body->health});
    return alive;
}

int Fight::phase() const {
    return state->encounter.foe(bossId).duePhase() + 1;
}

std::string Fight::phaseName() const {
    const auto index = static_cast<std::size_t>(phase() - 1);
    return state->encounter.arena()->boss.phases[index].title(index);
}

bool Fight::won() const {
    return !state->encounter.anyFoeLeft();
}

int Fight::score() const {
    return state->encounter.score();
}

Rect Fight::area() const {
    return detail::toRect(state->encounter.arena()->bounds());
}

Point Fight::playerStart() const {
    return detail::toPoint(state->encounter.arena()->player.at);
}

void Fight::drawGround(Frame& frame) const {
    const Arena& arena = *state->encounter.arena();
    detail::listOf(frame).add(floorOf(arena, state->encounter.tick()));
    detail::listOf(frame).add(MeshDraw{.mesh = state->walls, .ambient = arena.look.ambient});
}

void Fight::draw(Frame& frame, double share) const {
    state->followEdits();
    const Encounter& encounter = state->encounter;
    DrawList& list = detail::listOf(frame);
    for (const FoeActor& foe : encounter.foes())
        if (foe.id != bossId)
            state->figures.draw(encounter, foe, {}, list);
    state->bullets.drawBetweenTicks(frame, share);
    state->figures.draw(encounter, encounter.foe(bossId), {}, list);
    state->figures.bursts.draw(encounter.tick(), list);
}

} // namespace shotglass::live
