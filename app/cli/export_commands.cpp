#include "app/cli/commands.h"
#include "app/cli/fight_options.h"
#include "app/export/export_run.h"
#include "app/export/jobs.h"
#include "app/export/targets/named_presets.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "core/base/text.h"
#include "core/fields/pointer.h"

namespace shotglass {
namespace {

void runToEnd(Call& call, const std::vector<ExportJob>& jobs, const ExportOptions& options) {
    ExportRun run(
        call.loader, jobs, [&](const DrawList& list) { return call.renderer().render(list); }, options);
    while (run.step())
        ProgressLine::advanceTo(run.progress());
    const ExportRun::Outcome outcome = run.commit();
    for (const std::string& remark : outcome.remarks)
        printMessage(remark);
    for (const Problem& warning : outcome.warnings)
        printMessage(warning.text());
}

/// Within the range of the job's field, except that a flag has no need of the 0 that stands for "by default".
int countOption(const Call& call, const char* option, int ExportJob::*member, int least) {
    return call.integer(option, least, static_cast<int>(fieldOf(member).spec.max));
}

glm::ivec4 cropOption(const Call& call) {
    const std::vector<std::string> parts = split(call.text("crop"), ',');
    glm::ivec4 crop(0);
    for (int i = 0; i < 4; ++i) {
        const double number = parts.size() == 4 ? parseNumber(trimmed(parts[i])).value_or(-1) : -1;
        if (!(number >= 0 && number <= fieldOf(&ExportJob::crop).spec.max) || number != std::floor(number))
            throw UsageError("--crop: expected X,Y,W,H in whole pixels, such as 0,40,320,180, found " +
                             inQuotes(call.text("crop")));
        crop[i] = static_cast<int>(number);
    }
    return crop;
}

ExportJob jobFromFlags(const Call& call) {
    if (call.has("autopilot") && call.has("replay"))
        throw UsageError("give --autopilot or --replay, not both");
    if (call.has("anyway") && !call.has("replay"))
        throw UsageError("--anyway goes only with --replay");
    ExportJob job{.presets = call.operands("PATH"),
                  .to = targets()[Call::choice("target", call.text("to"), targetNames())].id,
                  .folder = call.text("o"),
                  .prewarm = call.has("prewarm"),
                  .trim = call.has("trim"),
                  .hideSprite = call.has("hide-sprite"),
                  .withBursts = call.has("with-bursts"),
                  .palette = call.has("palette") ? call.text("palette") : "",
                  .replay = call.has("replay") ? call.text("replay") : "",
                  .anyway = call.has("anyway"),
                  .autopilot = call.has("autopilot"),
                  .hideHud = call.has("hide-hud")};
    if (call.has("crop"))
        job.crop = cropOption(call);
    if (call.has("size"))
        job.size = call.size("size", 0);
    if (call.has("fps"))
        job.fps = call.number("fps", fieldOf(&ExportJob::fps).spec);
    if (call.has("scale"))
        job.scale = call.number("scale", fieldOf(&ExportJob::scale).spec);
    if (call.has("frames"))
        job.frames = countOption(call, "frames", &ExportJob::frames, 1);
    if (call.has("start"))
        job.start = countOption(call, "start", &ExportJob::start, 0);
    if (call.has("padding"))
        job.padding = countOption(call, "padding", &ExportJob::padding, 0);
    if (call.has("columns"))
        job.columns = countOption(call, "columns", &ExportJob::columns, 1);
    if (call.has("layout"))
        job.layout = static_cast<ExportJob::Layout>(
            Call::choice("layout", call.text("layout"), fieldOf(&ExportJob::layout).choices));
    if (call.has("platform"))
        job.platform = static_cast<ExportJob::Platform>(
            Call::choice("platform", call.text("platform"), fieldOf(&ExportJob::platform).choices));
    if (call.has("background"))
        job.background = call.color("background");
    if (call.has("transparent") && job.to == ExportTarget::Gif)
        job.background = job.backgroundColor().faded(0);
    return job;
}

void warnOfIdleFlags(Call& call, const ExportJob& job) {
    TakenPresets taken;
    for (const NamedPreset& named : presetsNamedBy(call.loader, {job})) {
        taken.kinds.insert(named.input.loaded->kind->name);
        taken.loaded.push_back(named.input.loaded);
    }
    const std::string idle = "does nothing for --to " + targetName(job.to);
    if (call.has("transparent") && job.to != ExportTarget::Gif)
        printMessage(Problem{"--transparent", "", idle, Problem::Level::Warning}.text());
    // Each option of a job has a flag of the same name.
    for (const Field& option : ExportJob::fields()) {
        std::string flag = option.key;
        std::ranges::replace(flag, '_', '-');
        if (!option.applies || !call.has(flag.c_str()) || optionApplies(option, job, taken))
            continue;
        std::string message = idle;
        if (option.applies(&job))
            message.append(&option == &fieldOf(&ExportJob::prewarm) ? " with this " : " with a ")
                .append(join({taken.kinds.begin(), taken.kinds.end()}, " or a "));
        printMessage(Problem{"--" + flag, "", message, Problem::Level::Warning}.text());
    }
}

int runExport(Call& call) {
    const ExportJob job = jobFromFlags(call);
    warnOfIdleFlags(call, job);
    runToEnd(call, {job}, {.force = call.has("force"), .only = call.has("only")});
    return 0;
}

int runJobs(Call& call) {
    const std::vector<std::string> given = call.operands("PROJECT", 0, 1);
    const std::string place = given.empty() ? "." : given.front();
    const std::string projectFile = isFolder(place) ? joinPath(place, ProjectFile::standardName) : place;
    const std::vector<ExportJob> jobs = jobsOf(call.loader, projectFile);
    if (!call.has("check")) {
        runToEnd(call, jobs, {.force = call.has("force"), .projectFile = projectFile});
        return 0;
    }
    int status = 0;
    for (const JobGroup& group : groupsOf(jobs)) {
        if (const auto reason = whyStale(call.loader, group, projectFile)) {
            const ExportJob& job = group.front();
            printMessage(job.folder + ": the " + targetName(job.to) + " export is stale: " + *reason +
                         "; run shotglass jobs");
            status = 1;
        }
    }
    return status;
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .usage = "PATH... --to TARGET -o DIR",
        .summary = "Writes presets as files that a game, an engine or a tester can use.",
        .options =
            {{"to", "TARGET", "Choose what to write: " + join(targetNames(), ", ") + "."},
             {"o", "DIR", "Write the files into this folder. A pack or a web page can also be NAME.zip."},
             {"only", nullptr,
              "Take the presets that were exported there before, for the same target, out of the folder."},
             {"scale", "N", "Draw the effect this many times its own size; 1 by default."},
             {"size", "WxH",
              "Make each frame this many pixels wide and high; a side of 0 holds the whole effect. For a font, H is "
              "the height of a line."},
             {"trim", nullptr, "Crop every frame to the one box that holds what all of them show."},
             {"start", "TICK", "Begin this many sixtieths of a second into the effect; 0 by default."},
             {"fps", "N", "Take this many frames for each second of the effect; 30 by default."},
             {"frames", "N", "Take this many frames; by default, enough to show the whole effect."},
             {"background", "COLOR", "Put this colour behind each frame; transparent by default, and black in a GIF."},
             {"transparent", nullptr, "Leave a GIF clear around the effect, by giving its background an alpha of 0."},
             {"hide-sprite", nullptr,
              "Leave out the sprite that a shield or a trail is shown with, and on a clear background a trail's ground "
              "and sky."},
             {"with-bursts", nullptr,
              "Also export each bullet's bursts, in its hue and size, as NAME.impact and so on."},
             {"palette", "PRESET", "Snap every frame to the colours of this palette."},
             {"replay", "FILE", "Film the arena as it was played in this replay."},
             anywayOption,
             {"autopilot", nullptr, "Film the arena as the computer plays it; for ten seconds by default."},
             {"hide-hud", nullptr, "Film the arena without its display of score, lives and health."},
             {"crop", "X,Y,W,H", "Film only this part of the arena's picture, in pixels before --scale."},
             {"layout", "NAME",
              "Write a sheet's JSON as an array (the default), for Phaser (aseprite), or for PixiJS (pixi)."},
             {"columns", "N", "Make a sheet this many cells wide; by default it is as square as it can be."},
             {"padding", "N",
              "Repeat each cell's edge this many pixels outwards, so neighbours do not bleed in; 2 by default."},
             {"prewarm", nullptr, "Start an effect that has to fill up as if it had already been running."},
             {"platform", "NAME", "Make a pack for linux or windows; by default, for this computer's own system."},
             forceOption},
        .run = runExport};
}

Command jobsCommand() {
    return {.name = "jobs",
            .usage = "[PROJECT]",
            .summary = "Runs the exports that a project keeps as jobs in its project.json.",
            .options = {{"check", nullptr, "Write nothing, and end with status 1 if an export is out of date."},
                        forceOption},
            .run = runJobs};
}

} // namespace shotglass
