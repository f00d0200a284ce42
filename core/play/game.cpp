#include "core/play/game.h"

#include "core/play/reported_picture.h"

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
    run.hudOptions.moreKeys = "\nP pause\nC calm screen";
    if (replay && replay->hasOtherRules())
        say("Recorded under other rules.\nThe run may differ.");
}

void Game::say(const std::string& line) {
    message = line;
    messageLeft = 3;
}

void Game::resume() {
    paused = false;
    controls.dropTaps();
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
        if (paused)
            resume();
        else
            pause();
        messageLeft = 0;
        break;
    case '.':
        paused = true;
        ++stepsAsked;
        break;
    case 'M': toggle(slow, "Slow motion"); break;
    case 'I': toggle(controls.invulnerable, "Invulnerability"); break;
    case 'C':
        setCalm(!isCalm());
        say(isCalm() ? "Wobble and flicker off" : "Wobble and flicker on");
        break;
    case '1': toggle(run.options.hitBoxes, "Hit boxes"); break;
    case '2': toggle(run.options.paths, "Paths"); break;
    case '3': toggle(run.options.sightCones, "Sight cones"); break;
    default: break;
    }
}

void Game::advance(double seconds, std::optional<Vec2> cursor, Int2 size) {
    messageLeft -= seconds;
    if (prompt)
        return;
    const int due = paused ? stepsAsked : pacer.ticksFor(seconds * (slow ? 0.25 : 1));
    if (paused)
        stepsAsked = 0;
    const int end = replay ? replay->ticks : limits::ticks;
    const std::optional<Vec2> pointedAt = cursor ? std::optional(run.aimAt(run.fittedTo(size), *cursor)) : std::nullopt;
    for (int i = 0; i < due && run.tick() < end; ++i) {
        if (replay)
            run.seek(run.tick() + 1);
        else
            run.play(controls.take(controls.aimIn(run.world(), pointedAt)));
    }
    if (replay)
        replay->requireFollowedBy(run);
    if (run.tick() == end && messageLeft <= 0)
        say(replay ? "End of the replay" : "An hour is the longest run");
}

DrawList Game::frameSaying(const std::string& notice, Int2 size) {
    DrawList list(size);
    list.background = black;
    list.camera = run.fittedTo(size);
    run.notice = notice;
    run.draw(list);
    return list;
}

DrawList Game::frame(Int2 size) {
    return frameSaying(prompt.value_or(messageLeft > 0 ? message : paused ? "Paused" : ""), size);
}

DrawList Game::frameForReport(Int2 size) {
    const std::string keys = std::exchange(run.hudOptions.moreKeys, "");
    DrawList list = frameSaying("", size);
    run.hudOptions.moreKeys = keys;
    return list;
}

Replay Game::report(const std::string& system, const std::optional<Image>& screenshot) const {
    Replay reported = Replay::of(run, digests);
    reported.report = {.system = system, .picture = screenshot ? reportedPicture(*screenshot) : ""};
    return reported;
}

} // namespace shotglass
