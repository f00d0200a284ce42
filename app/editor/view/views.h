#pragma once
#include "app/editor/view/view.h"

namespace shotglass {

View* bulletView(Subject& subject);
View* contactSheetView(Subject& subject);
View* swarmView(Subject& subject);
View* readabilityView(Subject& subject);
View* rampView(Subject& subject);
View* tilingsView(Subject& subject);
View* compareView(Subject& subject);
View* proofView(Subject& subject);
View* shieldView(Subject& subject);
View* trailView(Subject& subject, bool withStages);
View* stampsView(Subject& subject);
View* snapView(Subject& subject);
View* overlayView(Subject& subject);
View* lensView(Subject& subject);
View* playView(Subject& subject);
View* arrangeView(Subject& subject);

} // namespace shotglass
