#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor laserEditor();

View* opticsView(Subject& subject);

} // namespace shotglass
