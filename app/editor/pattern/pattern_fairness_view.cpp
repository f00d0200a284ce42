#include "app/editor/controls/number_field.h"
#include "app/editor/fairness/fairness_view.h"
#include "app/editor/pattern/pattern_editor.h"
#include "core/pattern/pattern_scene.h"

namespace shotglass {
namespace {

class PatternFairnessView : public FairnessView {
public:
    explicit PatternFairnessView(Subject& shown) : FairnessView(shown) {
        addNumber("Speed", "The player's speed", fieldOf(&Player::speed).spec, dodger.speed);
        addNumber("Radius", "The player's hit radius", {.min = 0, .max = 512, .unit = "px", .slider = 20},
                  dodger.radius);
    }

    void draw(int /*pane*/, DrawList& list) override {
        clipTo(scene->bounds(), list);
        drawFindings(list);
        scene->draw(list);
        if (!dodged())
            return;
        const Vec2 at = found()->path[std::min<std::size_t>(scene->tick(), found()->path.size() - 1)];
        StrokeDraw ghost;
        const double size = 11 / list.camera.zoom;
        const std::array<Vec2, 4> hull{{{0, -1.3}, {0.9, 0.9}, {0, 0.5}, {-0.9, 0.9}}};
        for (std::size_t i = 0; i < hull.size(); ++i)
            ghost.line(at + hull[i] * size, at + hull[(i + 1) % hull.size()] * size, size / 7, Color::hex(0x9fdcff));
        ghost.spot(StrokeDraw::Shape::Line, at, dodger.radius, white);
        list.add(std::move(ghost));
    }
    void annotate(int pane, Overlay& overlay) override {
        overlay.box(scene->bounds(), QColor(0x3e, 0x42, 0x54));
        FairnessView::annotate(pane, overlay);
    }
    std::vector<Handle> handles(int /*pane*/) override {
        return {{.at = start(), .hint = "Drag where the player starts.", .drag = placing(pointerTo(&Pattern::target))}};
    }

private:
    Vec2 start() const { return subject.as<Pattern>()->playfield().nearest(subject.as<Pattern>()->target); }

    void addNumber(const QString& prefix, const QString& name, const Spec& range, double& state) {
        auto* field = new NumberField({.min = range.min, .max = range.max, .slider = range.slider}, false);
        field->prefix = prefix;
        field->setFixedWidth(86);
        field->showValue(state);
        field->edited = [this, field, &state](double value, int /*gesture*/) {
            field->showValue(state = value);
            requestRefresh();
        };
        addWidget(field, name);
    }

    Search search() const override {
        return [pattern = subject.as<Pattern>(), who = Dodger{start(), dodger.speed, dodger.radius}](
                   double at, int ticks) { return analyse(pattern, who, at, ticks); };
    }
    std::vector<double> settings() const override { return {dodger.speed, dodger.radius}; }
    std::unique_ptr<Scene> sceneFor(const Fairness* shown) const override {
        return std::make_unique<PatternScene>(
            subject.as<Pattern>(), PatternTrial{.rank = rank(), .way = shown ? shown->path : std::vector<Vec2>()});
    }

    Dodger dodger;
};

} // namespace

View* patternFairnessView(Subject& subject) {
    return new PatternFairnessView(subject);
}

} // namespace shotglass
