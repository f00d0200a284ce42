#include "player/run_saver.h"

namespace shotglass {

void RunSaver::keepUp(const ArenaRun& run) {
    using namespace std::chrono_literals;
    if (saving.valid() && saving.wait_for(0s) == std::future_status::ready)
        saving.get();
    const auto now = std::chrono::steady_clock::now();
    if (saving.valid() || now < nextSave || run.tick() == savedTick)
        return;
    nextSave = now + 1s;
    savedTick = run.tick();
    saving = std::async(std::launch::async, [this, replay = Replay::of(run, digests)] { write(replay.text()); });
}

void RunSaver::save(const ArenaRun& run) {
    if (saving.valid())
        saving.wait();
    write(Replay::of(run, digests).text());
}

} // namespace shotglass
