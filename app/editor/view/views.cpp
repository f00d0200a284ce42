#include "app/editor/view/views.h"

namespace shotglass {

Views viewsFor(Subject& subject) {
    const std::string& kind = subject.kind().name;
    if (kind == "bullet")
        return {bulletView(subject), contactSheetView(subject), swarmView(subject), readabilityView(subject)};
    if (kind == "ramp")
        return {rampView(subject)};
    if (kind == "sprite")
        return {tilingsView(subject), compareView(subject),
                new SceneView(subject, "Animation", "Choose an animation under Motion in the inspector.")};
    if (kind == "font")
        return {proofView(subject)};
    if (kind == "shield")
        return {shieldView(subject)};
    if (kind == "trail")
        return {trailView(subject, false), trailView(subject, true), stampsView(subject)};
    if (kind == "palette")
        return {snapView(subject), overlayView(subject)};
    if (kind == "lens")
        return {lensView(subject)};
    if (kind == "arena")
        return {playView(subject), arrangeView(subject)};
    return {new SceneView(subject, "Preview", "The wheel zooms, a middle drag pans, F fits.")};
}

} // namespace shotglass
