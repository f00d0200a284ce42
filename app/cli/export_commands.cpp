#include "app/cli/commands.h"
#include "app/export/jobs.h"
#include "app/project/files.h"

namespace shotglass {
namespace {

std::vector<std::string> runToEnd(Call& call, const ExportJob& job) {
    Export work(call.loader, job, [&](const DrawList& list) { return call.renderer().render(list); });
    while (work.step())
        call.progress(work.progress());
    for (const Problem& warning : work.warnings)
        printMessage(warning.text());
    return work.commit();
}

int runExport(Call& call) {
    ExportJob job{call.operands("PATH"),
                  static_cast<ExportTarget>(Call::choice("target", call.text("to"), targetNames())), call.text("o")};
    if (call.has("size"))
        job.size = call.size("size");
    if (call.has("fps"))
        job.fps = call.number("fps", 0.01, 1000);
    if (call.has("frames"))
        job.frames = call.integer("frames", 1, limits::frames);
    if (call.has("background"))
        job.background = call.color("background");
    if (call.has("padding"))
        job.padding = call.integer("padding", 0, 64);
    job.prewarm = call.has("prewarm");
    runToEnd(call, job);
    return 0;
}

int runJobs(Call& call) {
    const std::vector<std::string> given = call.operands("PROJECT", 0, 1);
    const std::string place = given.empty() ? "." : given.front();
    int status = 0;
    for (const ExportJob& job :
         jobsOf(call.loader, isFolder(place) ? joinPath(place, ProjectFile::standardName) : place)) {
        if (!call.has("check")) {
            recordExport(call.loader, job, runToEnd(call, job));
        } else if (const auto reason = whyStale(call.loader, job)) {
            printMessage(job.folder + ": the " + targetNames()[static_cast<std::size_t>(job.to)] +
                         " export is stale: " + *reason + "; run shotglass jobs");
            status = 1;
        }
    }
    return status;
}

} // namespace

Command exportCommand() {
    return {"export",
            "PATH... --to TARGET -o DIR",
            "Writes presets in a form that a game or a tester takes.",
            {{"to", "TARGET", exportTargetChoices},
             {"o", "DIR", "The folder to write into."},
             {"size", "WxH", "Of a frame; for a font, H is the line height."},
             {"fps", "N", "Frames a second; 30 by default."},
             {"frames", "N", "By default, enough for the whole effect."},
             {"background", "COLOR", "Transparent by default; black for a GIF."},
             {"padding", "N", "Pixels of repeated edge around each cell; 2 by default."},
             {"prewarm", nullptr, "Start patterns, trails and lenses already full."}},
            runExport};
}

Command jobsCommand() {
    return {"jobs",
            "[PROJECT]",
            "Runs the export jobs of a project file.",
            {{"check", nullptr, "Only report, with status 1 if an export is stale."}},
            runJobs};
}

} // namespace shotglass
