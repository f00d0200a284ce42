#include "core/play/game.h"

namespace shotglass {

int Pacer::ticksFor(double seconds) {
    // After a stall the game slows down rather than jump ahead.
    owed += std::min(seconds, 0.25) * ticksPerSecond;
    const int due = static_cast<int>(owed);
    owed -= due;
    return due;
}

Game::Game(Loader& loader, const std::string& arena, std::shared_ptr<const Replay> watched, const Start& start)
    : run(loader.require(arena, Arena::kind)->as<Arena>(), watched ? watched->script() : std::vector<Input>(),
          watched ? watched->start() : start),
      digests(gameplayDigests(loader, arena)), replay(std::move(watched)) {
    run.moreKeys = "\nP pause\nC calm screen";
}

void Game::say(const std::string& line) {
    message = line;
    messageLeft = 3;
}

void Game::key(int code, bool down) {
    const bool steers = controls.key(code, down);
    if (steers || !down)
        return;
    const auto toggle = [&](bool& setting, const std::string& name) {
        setting = !setting;
        say(name + (setting ? " on" : " off"));
    };
    switch (code) {
    case 'P':
        paused = !paused;
        messageLeft = 0;
        break;
    case '.':
        paused = true;
        ++stepsAsked;
        break;
    case 'M': toggle(slow, "Slow motion"); break;
    case 'I': toggle(controls.invulnerable, "Invulnerability"); break;
    case 'C':
        toggle(run.options.wobble, "Wobble and flicker");
        run.options.flicker = run.options.wobble;
        break;
    case '1': toggle(run.options.hitBoxes, "Hit boxes"); break;
    case '2': toggle(run.options.paths, "Paths"); break;
    case '3': toggle(run.options.sightCones, "Sight cones"); break;
    default: break;
    }
}

void Game::advance(double seconds, Vec2 cursor, Int2 size) {
    messageLeft -= seconds;
    if (prompt)
        return;
    const int due = paused ? stepsAsked : pacer.ticksFor(seconds * (slow ? 0.25 : 1));
    if (paused)
        stepsAsked = 0;
    const int end = replay ? replay->ticks : limits::ticks;
    for (int i = 0; i < due && run.tick() < end; ++i) {
        if (replay)
            run.seek(run.tick() + 1);
        else
            run.play(controls.take(controls.aimIn(run.world(), run.aimAt(run.fittedTo(size), cursor))));
    }
    if (const std::optional<std::string> line = check.follow(run)) {
        departure = line;
        say("Recorded under other rules.\nThe run may differ.");
    }
    if (run.tick() == end && messageLeft <= 0)
        say(replay ? "End of the replay" : "An hour is the longest run");
}

DrawList Game::frame(Int2 size) {
    DrawList list(size);
    list.background = black;
    list.camera = run.fittedTo(size);
    run.notice = prompt.value_or(messageLeft > 0 ? message : paused ? "Paused" : "");
    run.draw(list);
    return list;
}

DrawList Game::frameForReport(Int2 size) {
    const std::string keys = std::exchange(run.moreKeys, "");
    DrawList list = frame(size);
    run.moreKeys = keys;
    return list;
}

} // namespace shotglass
