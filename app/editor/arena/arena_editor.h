#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/view/view.h"

namespace shotglass {

EffectEditor arenaEditor();

// Its parts.
View* playView(Subject& subject);
View* arrangeView(Subject& subject);
View* fightFairnessView(Subject& subject);
/// `object` is the pointer of what it is dropped on, or empty for the floor.
void dropOnArena(Subject& subject, const std::string& object, const std::string& preset);
/// For a viewport of so many pixels.
Pane paneOf(const Arena& arena, Int2 pixels);

} // namespace shotglass
