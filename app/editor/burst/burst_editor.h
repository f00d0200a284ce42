#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/inspector/list_editor.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor burstEditor();

// Its parts.
View* burstView(Subject& subject);
/// How the inspector lists a burst's layers, and what a new one can start as.
ListLook burstLayersLook();

} // namespace shotglass
