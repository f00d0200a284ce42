#pragma once

#include "core/play/controls.h"
#include "core/play/replay_files.h"

namespace shotglass {

/// Turns elapsed time into whole ticks.
class Pacer {
public:
    int ticksFor(double seconds);

private:
    double owed = 0.5;
};

/// An arena played alone in a window, as by `shotglass play` and the playable pack.
class Game {
public:
    /// With a replay, it plays that from the replay's own start, and stops at its end.
    Game(Loader& loader, const std::string& arena, std::shared_ptr<const Replay> watched = {}, const Start& start = {});

    /// A key or mouse button, by the codes of controls.h. Any other code does nothing.
    void key(int code, bool down);
    /// Throws if a replay goes another way than it was recorded.
    void advance(double seconds, std::optional<Vec2> cursor, Int2 size);
    DrawList frame(Int2 size);
    /// Without the lines that only this program has, so that it can be laid over a render of the replay.
    DrawList frameForReport(Int2 size);
    /// The run so far as a bug report, which lacks only the note.
    Replay report(const std::string& system, const std::optional<Image>& screenshot) const;
    void pause() { paused = true; }
    /// What was pressed during the pause does nothing.
    void resume();
    /// A calm screen has no wobble and no flicker.
    bool isCalm() const { return !run.options.wobble; }
    void setCalm(bool calm) { run.options.wobble = run.options.flicker = !calm; }
    /// Shows a line for a few seconds.
    void say(const std::string& line);

    /// If set, it is shown in place of any other line, and the game stands still.
    std::optional<std::string> prompt;
    ArenaRun run;
    Controls controls;

private:
    DrawList frameSaying(const std::string& notice, Int2 size);

    std::vector<PresetDigest> digests;
    std::shared_ptr<const Replay> replay;
    Pacer pacer;
    std::string message;
    double messageLeft = 0;
    int stepsAsked = 0;
    bool paused = false;
    bool slow = false;
};

} // namespace shotglass
