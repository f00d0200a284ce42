#include "app/editor/arena/arena_editor.h"
#include "app/editor/inspector/list_editor.h"
#include "core/arena/replay/arena_run.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

/// A copy of the last one, which begins half way from that one's start to the boss's death.
void fillNewPhase(Draft& draft, const std::string& path, const std::string& item) {
    const Value::Array phases = draft.get(path, pointerTo(&Arena::boss, &Boss::phases)).items();
    double lowest = 1;
    for (const Value& phase : phases)
        lowest = std::min(lowest, memberOf(phase, &BossPhase::below).number());
    draft.set(
        path, item,
        phases[phases.size() - 2].with(pointerTo(&BossPhase::name), "").with(pointerTo(&BossPhase::below), lowest / 2));
}

QString phaseTitle(const Value& phase, std::size_t index) {
    return qt(BossPhase{.name = memberOf(phase, &BossPhase::name).text()}.title(index) + ", from " +
              numberText(std::round(memberOf(phase, &BossPhase::below).number() * 100)) + "%")
        .simplified();
}

QWidget* phasesEditor(const Binding& binding) {
    return listEditor(binding, {.title = phaseTitle, .offers = [](const Binding&) {
                                    return std::vector<ListLook::Offer>{{"Phase", fillNewPhase}};
                                }});
}

} // namespace

Pane paneOf(const Arena& arena, Int2 pixels) {
    return {.content = Stage::boundsOf(arena),
            .margin = 0,
            .angles = arena.angles(),
            .screen = arena.look.screenFor(pixels)};
}

EffectEditor arenaEditor() {
    const auto prepareThumbnail = [](Scene& scene) {
        auto& run = dynamic_cast<ArenaRun&>(scene);
        // A boss says more than its opening.
        if (const std::shared_ptr<const Arena> arena = run.world().arena();
            arena->boss.enabled && !arena->waves.empty())
            run = ArenaRun(arena, {}, {.phase = 1});
        run.options.hud = false;
    };
    return {.kind = Arena::kind,
            .panel = "Arena",
            .views =
                [](Subject& subject) {
                    return Views{playView(subject), arrangeView(subject), fightFairnessView(subject)};
                },
            .fieldEditors = {{&fieldOf(&Boss::phases), phasesEditor}},
            .thumbnail = {.prepare = prepareThumbnail},
            .starters = {{"Vertical Shmup", "stock:raid"},
                         {"Twin-Stick Room", "stock:vault"},
                         {"Isometric Arena", "stock:teahouse"}},
            .startsFolded = true};
}

} // namespace shotglass
