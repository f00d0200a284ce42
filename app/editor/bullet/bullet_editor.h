#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor bulletEditor();
EffectEditor rampEditor();

// Its parts.
View* bulletView(Subject& subject);
View* contactSheetView(Subject& subject);
View* shotView(Subject& subject);
View* swarmView(Subject& subject);
View* readabilityView(Subject& subject);
View* rampView(Subject& subject);
QWidget* stopsEditor(const Binding& binding);

} // namespace shotglass
