#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor spriteEditor();
EffectEditor fontEditor();

// Its parts.
View* tilingsView(Subject& subject);
View* compareView(Subject& subject);
View* animationView(Subject& subject);
View* socketsView(Subject& subject);
View* glyphsView(Subject& subject);
View* proofView(Subject& subject);
QWidget* offsetEditor(const Binding& binding);
QWidget* socketsEditor(const Binding& binding);

} // namespace shotglass
