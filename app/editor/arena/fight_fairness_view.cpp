#include "app/editor/arena/arena_editor.h"
#include "app/editor/arena/phase_menu.h"
#include "app/editor/fairness/fairness_view.h"
#include "core/arena/replay/arena_run.h"

namespace shotglass {
namespace {

class FightFairnessView : public FairnessView {
public:
    explicit FightFairnessView(Subject& shown)
        : FairnessView(shown), phases(new PhaseMenu(shown, this, "Opening", [this] { requestRefresh(); })) {
        showsInspector = false;
        hasBackdrop = false;
        phases->phase = 1;
        tools.prepend(phases->menuAction());
    }

    void refresh(bool isAnotherPreset) override {
        phases->followSubject();
        phases->refresh();
        FairnessView::refresh(isAnotherPreset);
    }
    std::vector<Pane> panes() const override { return {paneOf(*subject.as<Arena>(), viewportPixels)}; }
    void draw(int /*pane*/, DrawList& list) override {
        scene->draw(list);
        list.camera = Stage::angled(list.camera, *subject.as<Arena>());
        drawFindings(list);
    }

private:
    Search search() const override {
        return [arena = subject.as<Arena>(), phase = phases->phase](double at, int ticks) {
            return analyse(arena, {phase, at}, ticks);
        };
    }
    std::vector<double> settings() const override { return {1.0 * phases->phase}; }
    std::unique_ptr<Scene> sceneFor(const Fairness* shown) const override {
        std::vector<Input> inputs = shown ? shown->inputs : std::vector<Input>();
        for (Input& input : inputs)
            input.buttons |= Input::Invulnerable;
        auto run = std::make_unique<ArenaRun>(subject.as<Arena>(), inputs, Start{phases->phase, rank()});
        run->options = {.wobble = false, .hud = false, .arriving = false, .hitCircle = true};
        return run;
    }

    PhaseMenu* phases;
};

} // namespace

View* fightFairnessView(Subject& subject) {
    return new FightFairnessView(subject);
}

} // namespace shotglass
