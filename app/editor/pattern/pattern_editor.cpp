#include "app/editor/pattern/pattern_editor.h"
#include "app/editor/common/subject.h"
#include "app/editor/common/try_out.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

bool tryOutPattern(Arena& arena, const Loaded& preset, bool /*arenaUsesIt*/) {
    const Ref<Pattern> pattern{preset.as<Pattern>()};
    const auto firesIt = [&](const BossPhase& phase) {
        return std::ranges::any_of(phase.patterns(),
                                   [&](const Ref<Pattern>& own) { return own->origin.file == preset.path; });
    };
    const auto own = std::ranges::find_if(arena.boss.phases, firesIt);
    if (!arena.boss.enabled || (own == arena.boss.phases.end() && !arena.enemies.empty())) {
        armEnemies(arena, pattern);
        return true;
    }
    // The boss shows it at once, in a phase that never ends.
    BossPhase shown = own == arena.boss.phases.end() ? arena.boss.phases.front() : *own;
    if (own == arena.boss.phases.end()) {
        shown.pattern = pattern;
        shown.morePatterns.clear();
    }
    arena.boss.phases = {shown};
    arena.boss.waits = false;
    return true;
}

/// Where a varied number runs to, and by what.
QString remarkOnVaried(const Subject& subject, const std::string& pointer) {
    const std::size_t last = pointer.rfind('/');
    const Value owner = subject.value(pointer.substr(0, last));
    for (const Value& variation : owner[fieldOf(&PatternLayer::vary).key].items())
        if (memberOf(variation, &Variation::field).text() == pointer.substr(last + 1))
            return qt("→ " + numberText(memberOf(variation, &Variation::to).number()) + " by " +
                      memberOf(variation, &Variation::by).text());
    return "";
}

std::vector<EffectEditor::Starter> patternStarters() {
    return {{"Empty", "stock:seekers", {{fieldOf(&Pattern::layers).key, Value::Array()}}},
            {"Rings and a Spiral", "stock:bloom"},
            {"A Flower That Bursts", "stock:blossom"},
            {"Stop and Aim Again", "stock:ambush"},
            {"Homing Missiles", "stock:seekers"},
            {"A Wall with a Moving Gap", "stock:floodgate"},
            {"Wavy Streams", "stock:river"},
            {"A Sweeping Laser", "stock:lighthouse"},
            {"Orbiting Emitters", "stock:satellites"},
            {"Easy and Hard", "stock:ordeal"}};
}

} // namespace

EffectEditor patternEditor() {
    return {.kind = Pattern::kind,
            .panel = "Bullets",
            .views =
                [](Subject& subject) {
                    return Views{patternView(subject), patternFairnessView(subject)};
                },
            .fieldEditors = {{&fieldOf(&Pattern::layers), layersEditor},
                             {&fieldOf(&PatternLayer::socket), socketNameEditor},
                             {&fieldOf(&PatternLayer::steps), stepsEditor},
                             {&fieldOf(&PatternLayer::vary), variationsEditor},
                             {&fieldOf(&Step::pattern), childPatternEditor},
                             {&fieldOf(&Step::vary), variationsEditor},
                             {&fieldOf(&Variation::field), variedFieldEditor},
                             {&fieldOf(&Variation::to), variedValueEditor}},
            .remarkOn = remarkOnVaried,
            .tryOut = tryOutPattern,
            .thumbnail = {.share = 2, .crops = true},
            .starters = patternStarters(),
            .importsAs = Bullet::kind};
}

} // namespace shotglass
