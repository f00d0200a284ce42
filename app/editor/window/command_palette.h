#pragma once
#include "app/editor/common/workspace.h"
#include <QMenuBar>

namespace shotglass {

/// Finds any menu command or preset by a few typed letters.
void showCommandPalette(QMenuBar& menus, Workspace& workspace);
/// For a command whose label changes, as Undo's does: it is listed and found by this name alone.
void setListedName(QAction& action, const QString& name);
void showShortcuts(QMenuBar& menus);

} // namespace shotglass
