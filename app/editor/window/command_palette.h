#pragma once
#include "app/editor/common/workspace.h"
#include <QMenuBar>

namespace shotglass {

/// Finds any menu command or preset by a few typed letters.
void showCommandPalette(QMenuBar& menus, Workspace& workspace);
void showShortcuts(QMenuBar& menus);

} // namespace shotglass
