#include "core/arena/replay/arena_run.h"

namespace shotglass {

ArenaRun::ArenaRun(std::shared_ptr<const Arena> arena, std::vector<Input> script, const Start& start)
    : present{World(std::move(arena), 0, start)}, recorded(std::move(script)) {
    noteCues();
}

void ArenaRun::play(const Input& input) {
    recorded.resize(tick());
    recorded.push_back(input);
    hashEachSecond.resize(tick() / ticksPerSecond);
    checkpoints.dropAfter(tick());
    std::erase_if(happened, [&](const Cue& cue) { return cue.tick > tick(); });
    notedUpTo = tick();
    seek(tick() + 1);
}

void ArenaRun::adopt(std::shared_ptr<const Arena> edited) {
    present.world.adopt(std::move(edited));
    present.stage.fit(present.world);
    checkpoints.dropAfter(-1);
}

int ArenaRun::jumpTowards(int target) {
    if (const auto* checkpoint = checkpoints.bestStartFor(target, world().tick()))
        present = checkpoint->second;
    else if (target < world().tick())
        present = {World(world().arena(), 0, world().encounter().start())};
    return world().tick();
}

void ArenaRun::stepTo(int next) {
    const Input input = next <= std::ssize(recorded) ? recorded[next - 1] : Input{};
    present.world.step(input);
    if (next > notedUpTo)
        noteCues();
    present.stage.follow(world(), input);
    if (next == (std::ssize(hashEachSecond) + 1) * ticksPerSecond)
        hashEachSecond.push_back(world().hash());
    checkpoints.offer(next, present, world().barrage.bullets.size());
}

void ArenaRun::noteCues() {
    const int at = notedUpTo = world().tick();
    if (happened.size() >= mostCues)
        return;
    for (const Event& event : world().lastStep().events)
        if (event.type == Event::Type::PhaseStart && event.actor == bossId) {
            const int phase = world().encounter().foe(bossId).phase;
            happened.push_back({at, world().arena()->boss.phases[phase].title(phase)});
        }
    if (world().player().hurtAt == at)
        happened.push_back({at, "The player is hit"});
    if (world().endedAt() == at && world().outcome() != World::Outcome::Playing)
        happened.push_back({at, world().outcome() == World::Outcome::Won ? "Won" : "Lost"});
}

Camera ArenaRun::fittedTo(Int2 size) const {
    return Camera::fitting(bounds(), ScreenEffects{options.screenFor(world().arena()->look, size)}.area(size));
}

Vec2 ArenaRun::aimAt(const Camera& flat, Vec2 screen) const {
    return Stage::angled(flat, *world().arena()).toPlane(screen);
}

void ArenaRun::draw(DrawList& list) const {
    present.stage.draw(world(), options, list);
    if (options.hud)
        hud.draw(world(), present.stage.figures(), notice, hudOptions, list);
}

Value::Object ArenaRun::state() const {
    constexpr std::array outcomes{"playing", "won", "lost"};
    Value::Object state{
        {"bullets", world().barrage.bullets.size()},
        {"player", Value::object({{"position", world().player().position}, {"health", world().player().health}})},
        {"score", world().score()},
        {"hits", world().player().hitsTaken},
        {"outcome", outcomes[static_cast<std::size_t>(world().outcome())]},
        {"hash", world().hash()}};
    if (world().arena()->boss.enabled) {
        const FoeActor& boss = world().encounter().foe(bossId);
        state.insert(
            state.begin() + 2,
            {"boss",
             Value::object({{"health", boss.health}, {"phase", boss.duePhase() + 1}, {"position", boss.position}})});
    }
    return state;
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Arena> arena) {
    return std::make_unique<ArenaRun>(std::move(arena));
}

} // namespace shotglass
