#include "app/editor/pattern/pattern_editor.h"
#include "app/editor/common/try_out.h"

namespace shotglass {

EffectEditor patternEditor() {
    const auto tryOut = [](Arena& arena, const Loaded& preset, bool /*arenaUsesIt*/) {
        armEnemies(arena, {preset.as<Pattern>()});
        return true;
    };
    return {.kind = Pattern::kind,
            .panel = "Bullets",
            .views = [](Subject& subject) { return Views{patternView(subject)}; },
            .fieldEditors = {{&fieldOf(&Pattern::layers), layersEditor},
                             {&fieldOf(&PatternLayer::steps), stepsEditor},
                             {&fieldOf(&PatternLayer::vary), variationsEditor},
                             {&fieldOf(&Step::pattern), childPatternEditor},
                             {&fieldOf(&Step::vary), variationsEditor},
                             {&fieldOf(&Variation::field), variedFieldEditor},
                             {&fieldOf(&Variation::to), variedValueEditor}},
            .tryOut = tryOut,
            .thumbnail = {.share = 2, .crops = true},
            .importsAs = Bullet::kind};
}

} // namespace shotglass
