#include "core/api/bullets_state.h"
#include "core/arena/staging/stage.h"

#include <shotglass/fight.h>

namespace shotglass::live {

struct Fight::State {
    State(detail::Linked<Arena> linked, const Start& start)
        : preset(std::move(linked)), world(preset.shared(), 0, start), stage(world),
          bullets(detail::toRect(world.obstacles.bounds)) {
        takeArena();
        // The world has fired its first volley, and its styles are the first here too.
        std::swap(flying().barrage, world.barrage);
        firstStyle();
        flying().flashFrom(0);
    }

    Bullets::State& flying() { return detail::Access::stateOf(bullets); }

    int firstStyle() {
        return flying().firstStyleOf(preset.slot(),
                                     [](const Loaded& arena) { return World(arena.as<Arena>()).obstacles.styles; });
    }

    void takeArena() {
        bullets.setBounds(detail::toRect(world.obstacles.bounds));
        flying().obstacles.fenced = world.obstacles.fenced;
        flying().obstacles.edges = world.obstacles.edges;
    }

    void followEdits() {
        if (world.arena == preset.shared())
            return;
        world.adopt(preset.shared());
        stage.fit(world);
        takeArena();
    }

    /// Does to the game's bullets what the world has done to its own.
    void followCancelling() {
        if (std::erase_if(world.events, [](const Event& event) { return event.type == Event::Type::Cancel; }) == 0)
            return;
        Bullets::State& own = flying();
        own.bursts.cancelled(own.barrage.cancelHostile(own.obstacles.styles), own.obstacles.styles, world.arena->cancel,
                             own.tick);
    }

    bool isFoe(int id) const { return id >= World::bossId && id < std::ssize(world.actors); }

    detail::Linked<Arena> preset;
    World world;
    Stage stage;
    Bullets bullets;
};

Fight::Fight(Library& library, const std::string& path, int phase, std::optional<double> rank)
    : state(detail::hide(new State(detail::loadPreset<Arena>(library, path),
                                   {.phase = static_cast<int>(detail::checked("phase", phase, 0)),
                                    .rank = rank ? std::optional(detail::checked("rank", *rank, 0, 1)) : rank}))) {}

std::vector<Hit> Fight::step(Point player, Surroundings further) {
    World& world = state->world;
    Bullets::State& flying = state->flying();
    state->followEdits();
    world.stepFoes(detail::checked("player", player));
    state->followCancelling();
    world.fireInto({.barrage = flying.barrage, .firstStyle = state->firstStyle(), .tick = flying.tick + 1});
    flying.obstacles.aimedAt = world.obstacles.aimedAt;
    for (const Obstacles::Target& target : world.obstacles.targets)
        further.bodies.push_back(
            {target.id, target.hostile ? Side::Enemy : Side::Player, detail::toPoint(target.at), target.radius});
    for (const Box& wall : world.obstacles.walls)
        further.walls.push_back(detail::toRect(wall));

    std::vector<Hit> hits = state->bullets.step(further);
    for (const Hit& hit : hits)
        if (state->isFoe(hit.id))
            world.land({.target = hit.id,
                        .point = {hit.at.x, hit.at.y},
                        .heading = {hit.heading.x, hit.heading.y},
                        .damage = hit.damage});
    state->followCancelling();
    state->stage.follow(world, {});
    world.events.clear();
    return hits;
}

void Fight::damage(int foe, double amount) {
    if (!state->isFoe(foe))
        throw std::invalid_argument("foe: " + std::to_string(foe) + " is the id of no foe");
    state->world.land({.target = foe,
                       .point = state->world.actors[foe].position,
                       .heading = {0, -1},
                       .damage = detail::checked("amount", amount, 0, 1e300)});
    state->followCancelling();
}

Bullets& Fight::bullets() {
    return state->bullets;
}

std::vector<Foe> Fight::foes() const {
    const World& world = state->world;
    std::vector<Foe> alive;
    for (int id = World::bossId; id < std::ssize(world.actors); ++id)
        if (const Actor& actor = world.actors[id]; actor.alive())
            alive.push_back(
                {id, detail::toPoint(actor.position), world.radiusOf(id), actor.health, world.fullHealthOf(id)});
    return alive;
}

int Fight::phase() const {
    return state->world.bossPhase() + 1;
}

std::string Fight::phaseName() const {
    const auto index = static_cast<std::size_t>(state->world.bossPhase());
    return state->world.arena->boss.phases[index].title(index);
}

bool Fight::won() const {
    return !state->world.anyFoeLeft();
}

int Fight::score() const {
    return state->world.score;
}

Rect Fight::area() const {
    return detail::toRect(state->world.arena->bounds());
}

Point Fight::playerStart() const {
    return detail::toPoint(state->world.arena->player.at);
}

void Fight::drawGround(Frame& frame) const {
    Stage::drawFloor(state->world, detail::listOf(frame));
    state->stage.drawWalls(state->world, detail::listOf(frame));
}

void Fight::draw(Frame& frame, double share) const {
    state->followEdits();
    DrawList& list = detail::listOf(frame);
    for (int id = World::firstEnemyId; id < std::ssize(state->world.actors); ++id)
        state->stage.drawActor(state->world, id, {}, list);
    state->bullets.drawBetweenTicks(frame, share);
    state->stage.drawActor(state->world, World::bossId, {}, list);
    state->stage.drawExplosions(state->world, list);
}

} // namespace shotglass::live
