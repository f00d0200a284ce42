#include "app/editor/laser/laser_editor.h"
#include "core/pattern/emitter.h"
#include "core/shield/shield.h"

namespace shotglass {
namespace {

constexpr Vec2 opticsSource{-230, 0};
constexpr Vec2 opticsShield{170, 0};
constexpr double opticsShieldRadius = 56;

/// Three lasers side by side, through a lens and onto a shield.
class OpticsScene : public Scene {
public:
    OpticsScene(const std::shared_ptr<const Laser>& laser, std::shared_ptr<const Shield> lit, const PlacedLens& lens)
        : shield(std::move(lit)) {
        pattern.duration = laser->isStraight() ? laser->warning + 3.5 : 2.5;
        pattern.layers = {{.type = PatternLayer::Type::Line,
                           .laser = {laser},
                           .count = 3,
                           .length = 110,
                           .interval = 600,
                           .speed = 260,
                           .lifetime = 3}};
        obstacles = {.bounds = OpticsScene::bounds(),
                     .fenced = true,
                     .styles = pattern.styles(),
                     .lenses = {lens},
                     .targets = {{opticsShield, opticsShieldRadius, false, 0}}};
        stepTo(0);
    }

    Box bounds() const override { return Box::around(Vec2(0), {270, 160}); }
    int duration() const override { return pattern.cycleTicks(); }
    int posterTick() const override { return duration() * 2 / 3; }
    void draw(DrawList& list) const override {
        const PlacedLens& lens = obstacles.lenses.front();
        StrokeDraw glass{Blend::Additive};
        glass.add(StrokeDraw::Shape::Glow, lens.rim(-0.9), lens.rim(0.9), 14, Color::hex(0x6fc3ff, 110));
        glass.line(lens.rim(-1), lens.rim(1), 1.5, Color::hex(0xcfeaff));
        list.add(std::move(glass));
        ShieldDraw dome(shield, grid, tick(), 1, 0);
        dome.at = opticsShield;
        drawShield(std::move(dome), list);
        barrage.draw(obstacles.styles, tick(), list);
    }

private:
    int jumpTowards(int target) override {
        if (target >= tick())
            return tick();
        barrage = {};
        grid = {};
        stepTo(0);
        return 0;
    }
    void stepTo(int next) override {
        grid.fit(*shield);
        grid.step(*shield, next);
        emitter.fire(pattern, next, {.at = opticsSource, .facing = {1, 0}}, barrage, next);
        for (const Impact& impact : barrage.step(obstacles, next))
            if (impact.target != Impact::wall)
                grid.hit(*shield, unitOr(impact.point - opticsShield, {1, 0}) * shield->radius, impact.damage);
    }

    std::shared_ptr<const Shield> shield;
    Pattern pattern;
    Obstacles obstacles;
    Barrage barrage;
    Emitter emitter;
    ShieldGrid grid;
};

class OpticsView : public SceneView {
public:
    explicit OpticsView(Subject& shown)
        : SceneView(shown, "Optics", "Drag the lens and its focus. They are only for trying the laser.") {}

    void refresh(bool /*isAnotherPreset*/) override {
        auto shield = std::make_shared<Shield>(*subject.workspace.load("stock:hull")->as<Shield>());
        shield->radius = opticsShieldRadius;
        shield->sprite = {};
        scene = std::make_unique<OpticsScene>(subject.as<Laser>(), shield, lens);
    }
    std::vector<Pane> panes() const override { return {{.content = scene->bounds(), .margin = 0}}; }
    Timing timing() const override {
        return {.length = scene->duration(), .poster = scene->posterTick(), .isExported = false};
    }
    std::vector<Handle> handles(int /*pane*/) override {
        const Vec2 grip = lens.rim(-1) - lens.at;
        return {{.at = lens.at + grip,
                 .hint = "Drag the lens.",
                 .drag =
                     [=, this](Vec2 to, int /*gesture*/) {
                         lens.at = scene->bounds().nearest(to - grip);
                         requestRefresh();
                     }},
                {.at = lens.at + lens.axis * lens.focal,
                 .hint = "Drag the focus. Before the lens, it spreads the laser.",
                 .drag =
                     [this](Vec2 to, int /*gesture*/) {
                         const double focal = to.x - lens.at.x;
                         lens.focal = std::copysign(std::max(std::abs(focal), 20.0), focal);
                         requestRefresh();
                     },
                 .minor = true}};
    }

private:
    PlacedLens lens{.at = {-90, 0}, .axis = {1, 0}, .focal = 130, .aperture = 190, .gain = 1};
};

} // namespace

View* opticsView(Subject& subject) {
    return new OpticsView(subject);
}

} // namespace shotglass
