#include "app/editor/laser/laser_editor.h"
#include "app/editor/common/try_out.h"

namespace shotglass {
namespace {

bool tryOutLaser(Arena& arena, const Loaded& preset, bool /*arenaUsesIt*/) {
    const PatternLayer aimed{.type = PatternLayer::Type::Aimed,
                             .laser = {preset.as<Laser>()},
                             .count = 1,
                             .interval = preset.as<Laser>()->isStraight() ? preset.as<Laser>()->warning + 2.5 : 1,
                             .speed = 240,
                             .lifetime = preset.as<Laser>()->isStraight() ? 1.5 : 6,
                             .steps = {{.action = Step::Action::Weave, .time = 6}}};
    armEnemies(arena, {std::make_shared<const Pattern>(Pattern{.duration = 600, .layers = {aimed}})});
    return true;
}

} // namespace

EffectEditor laserEditor() {
    const auto views = [](Subject& subject) {
        return Views{new SceneView(subject, "Laser", "To fire it, choose it as a layer's laser in a pattern."),
                     opticsView(subject)};
    };
    return {.kind = Laser::kind, .panel = "Bullets", .views = views, .tryOut = tryOutLaser, .importsAs = Ramp::kind};
}

} // namespace shotglass
