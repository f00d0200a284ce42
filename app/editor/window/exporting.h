#pragma once
#include "app/editor/common/workspace.h"
#include "core/preset/project_file.h"

class QWidget;

namespace shotglass {

/// An export reads the saved files. False if the user has been told why they cannot be saved.
bool saveForExport(Workspace& workspace, QWidget* parent);

/// Saves, then runs jobs on another thread, with progress and a way to cancel. `finished` is called if all succeed.
/// `recorded` says that they are the project's own. Without `finished`, as for jobs that are run again and
/// again, warnings go to the status bar and not into a box.
void runExports(Workspace& workspace, QWidget* parent, const std::vector<ExportJob>& jobs, bool recorded,
                std::function<void()> finished = {});

/// Asks how to export presets, with a preview. Without `ticks`, it offers the whole effect.
void askForExport(Workspace& workspace, QWidget* parent, std::vector<std::string> presets,
                  std::optional<ExportTarget> target = {}, std::optional<TickRange> ticks = {});

} // namespace shotglass
