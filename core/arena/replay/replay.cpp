#include "core/arena/replay/replay.h"

#include "core/base/json.h"
#include "core/base/problem.h"
#include "core/base/resources.h"
#include "core/fields/declare.h"

namespace shotglass {

const Fields& PresetDigest::fields() {
    static const Fields all{
        field("file", &PresetDigest::file, "The preset's path, relative to the arena's folder.", {.longest = 4096}),
        field("digest", &PresetDigest::digest,
              "A fingerprint of the preset's gameplay fields, which shows whether they have changed since the "
              "recording.",
              {.longest = 64}),
        field("uses", &PresetDigest::uses, "A fingerprint of which presets it uses where.", {.longest = 64}),
    };
    return all;
}

const Fields& BugReport::fields() {
    static const Fields all{
        field("note", &BugReport::note, "What the tester wrote about this moment.", {.longest = 1'000'000}),
        field("system", &BugReport::system, "The tester's GPU, and for a web page the browser.", {.longest = 10'000}),
        field("picture", &BugReport::picture, "What the tester saw, as a PNG in base64.",
              {.longest = static_cast<int>(limits::replayBytes)}),
    };
    return all;
}

const Fields& Replay::fields() {
    static const Fields all{
        field("version", &Replay::version, "The release of Shotglass that recorded the replay.", {.longest = 64}),
        field("rules", &Replay::rules,
              "The edition of the rules of play that it was recorded under. Under another, the run may differ.",
              {.min = 0, .max = 1'000'000}),
        field("phase", &Replay::phase,
              "The boss's phase that the run starts in, from 1. At 0 it starts at the beginning.",
              {.min = 0, .max = 16}),
        field("rank", &Replay::rank, "The rank that the run is played at.", unitRange),
        field("scripted", &Replay::scripted,
              "The computer played this run, so a command may replace it without asking."),
        field("ticks", &Replay::ticks, "The length of the recording, in ticks of 1/60 s.",
              {.min = 0, .max = limits::ticks}),
        field("hash", &Replay::hash, "A fingerprint of the game's state at the end of the recording.", {.longest = 64}),
        field("presets", &Replay::presets, "The arena, and each file that affects its play.", {.longest = 2'000'000}),
        field("hashes", &Replay::hashes,
              "A fingerprint of the game's state after each second, which shows where playback departs from "
              "the recording.",
              {.longest = limits::ticks / ticksPerSecond}),
        field("inputs", &Replay::inputs,
              "The player's input, as runs of [ticks, buttons, aim x, aim y]. "
              "Buttons add up: 1 up, 2 down, 4 left, 8 right, 16 fire, 32 lens, 64 restart, 128 tiling, 256 "
              "invulnerable, 512 focus, 1024 bomb.",
              {.min = -limits::ticks, .max = limits::ticks, .longest = limits::ticks}),
        field("report", &Replay::report, "What a tester sent with the replay, which then ends at the reported moment."),
    };
    return all;
}

Replay Replay::of(const ArenaRun& run, std::vector<PresetDigest> digests) {
    Replay replay{.version = std::string(programVersion()),
                  .rules = presentRules,
                  .phase = run.world().encounter().start().phase,
                  .rank = run.world().encounter().rank(),
                  .ticks = run.tick(),
                  .hash = run.world().hash(),
                  .presets = std::move(digests),
                  .hashes = run.hashes()};
    replay.hashes.resize(run.tick() / ticksPerSecond);
    for (int tick = 0; tick < run.tick(); ++tick) {
        const Input input = tick < std::ssize(run.inputs()) ? run.inputs()[tick] : Input{};
        const bool same = !replay.inputs.empty() &&
                          replay.inputs.back() == glm::ivec4(replay.inputs.back().x, input.buttons, input.aim);
        if (!same)
            replay.inputs.emplace_back(0, input.buttons, input.aim);
        ++replay.inputs.back().x;
    }
    return replay;
}

void Replay::validate(Report& report) const {
    long long total = 0;
    for (const glm::ivec4& run : inputs)
        total += std::abs(run.x);
    if (total != ticks)
        report.error(pointerTo(&Replay::inputs),
                     "hold " + std::to_string(total) + " ticks, but \"ticks\" is " + std::to_string(ticks));
}

std::string Replay::text() const {
    Value::Object document = encoded(*this).members();
    document.insert(document.begin(), {{"shotglass", formatVersion}, {"kind", kind}});
    return writeJson(document);
}

std::vector<Input> Replay::script() const {
    std::vector<Input> all;
    for (const glm::ivec4& run : inputs)
        all.insert(all.end(), std::abs(run.x), Input{.buttons = run.y, .aim = {run.z, run.w}});
    return all;
}

void Replay::requireFollowedBy(const ArenaRun& run) const {
    if (!isChecked || hasOtherRules())
        return;
    const auto departure = [&](std::ptrdiff_t second) {
        return Error("play departs from the recording in second " + std::to_string(second) + " (recorded by release " +
                     version + ")");
    };
    const auto differs = std::mismatch(hashes.begin(), hashes.end(), run.hashes().begin(), run.hashes().end());
    if (differs.first != hashes.end() && differs.second != run.hashes().end())
        throw departure(differs.first - hashes.begin() + 1);
    if (run.tick() == ticks && run.world().hash() != hash)
        throw departure((ticks + ticksPerSecond - 1) / ticksPerSecond);
}

} // namespace shotglass
