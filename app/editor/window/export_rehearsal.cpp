#include "app/editor/window/export_rehearsal.h"
#include "app/export/targets/targets.h"
#include "app/project/images.h"

namespace shotglass {

ExportRehearsal::ExportRehearsal(Workspace& shared) : workspace(shared) {
    // A slider that is being dragged starts none.
    pause.setSingleShot(true);
    pause.setInterval(250);
    connect(&pause, &QTimer::timeout, this, [this] { begin(); });
}

void ExportRehearsal::rehearse(const ExportJob& wanted) {
    cancel();
    job = wanted;
    pause.start();
}

void ExportRehearsal::cancel() {
    pause.stop();
    if (cancelled)
        *cancelled = true;
}

void ExportRehearsal::begin() {
    std::map<std::string, Content> unsaved;
    for (const std::string& path : workspace.project.modified())
        unsaved.emplace(path, workspace.project.current(path));
    cancelled = std::make_shared<std::atomic<bool>>(false);
    const auto task = [planned = job, unsaved, isCancelled = cancelled]() -> Problems {
        const Cancellable whenReplaced(*isCancelled);
        Cancellable::check();
        QtHost host;
        Loader loader(host);
        for (const auto& [path, content] : unsaved) {
            if (content.picture)
                loader.substitute(path, content.picture);
            else
                loader.substitute(path, content.document);
        }
        return planExport(loader, {planned}, {})->forewarnings();
    };
    workspace.exporter.run(this, task, [this, isCancelled = cancelled](const auto& result) {
        if (*isCancelled)
            return;
        try {
            found(result.get());
        } catch (const Error& refusal) {
            found({refusal.problem});
        } catch (const std::exception& failure) {
            found({{.message = explanationOf(failure)}});
        }
    });
}

} // namespace shotglass
