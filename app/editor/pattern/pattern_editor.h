#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/inspector/binding.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor patternEditor();

View* patternView(Subject& subject);
View* patternFairnessView(Subject& subject);
QWidget* layersEditor(const Binding& binding);
QWidget* socketNameEditor(const Binding& binding);
QWidget* stepsEditor(const Binding& binding);
QWidget* childPatternEditor(const Binding& binding);
QWidget* variationsEditor(const Binding& binding);
QWidget* variedFieldEditor(const Binding& binding);
QWidget* variedValueEditor(const Binding& binding);

} // namespace shotglass
