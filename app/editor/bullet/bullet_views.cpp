// One bullet, a swarm of it, and one ramp on every shape.
#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/bullet/flight_scene.h"
#include "app/editor/common/theme.h"
#include "core/pattern/pattern.h"
#include <QLabel>
#include <numeric>

namespace shotglass {
namespace {

class BulletView : public SceneView {
public:
    explicit BulletView(Subject& shown)
        : SceneView(shown, "Bullet", "Drag the pivot, the hit radius and the facing on the source. The wheel zooms.") {
        QWidget* picker = referenceRow({&subject, pointerTo(&Bullet::trail), &fieldOf(&Bullet::trail)}, "Trail");
        picker->findChild<QLabel*>()->setFixedWidth(picker->fontMetrics().horizontalAdvance("Trail") + 12);
        picker->layout()->setContentsMargins(6, 0, 0, 0);
        picker->setFixedWidth(260);
        addWidget(picker, "Trail");
        trailAction = addToggle("eye", "Show the bullet in flight, with its trail", showsTrail);
    }

    void refresh(bool isAnotherPreset) override {
        SceneView::refresh(isAnotherPreset);
        bullet = subject.as<Bullet>();
        trailAction->setVisible(!!bullet->trail);
        flight = bullet->trail && showsTrail ? std::make_unique<FlightScene>(bullet) : nullptr;
    }
    Timing timing() const override {
        constexpr int longestLoop = 10 * ticksPerSecond;
        Timing own = SceneView::timing();
        if (!flight)
            return own;
        // Long enough for both to come round, so that the trail does not jump.
        own.loopStart = scene->loops() ? own.loopStart : own.length;
        const int ownLoop = std::max(own.length - own.loopStart, 1);
        const int both =
            static_cast<int>(std::min<std::int64_t>(std::lcm<std::int64_t>(ownLoop, flight->duration()), longestLoop));
        own.length = std::min(own.loopStart + std::max(both, ownLoop), limits::ticks);
        own.isExported = false;
        return own;
    }
    bool seek(int tick) override { return SceneView::seek(tick) && (!flight || previews().reach(*flight, tick)); }
    std::vector<Pane> panes() const override {
        return {{.content = flight ? flight->bounds() : scene->bounds(),
                 .title = flight ? "In flight" : "Coloured",
                 .pixel = bullet->finish.drawn().pixel,
                 .largestFit = 1000},
                {.content = scene->posterBounds().grown(bullet->size / 8),
                 .title = bullet->keepsColors() ? "Source" : "Grey source",
                 .largestFit = 1000,
                 .takesPalette = false}};
    }

    void draw(int pane, DrawList& list) override {
        if (pane == 1)
            return list.add(ImageDraw{bullet->shapeAt(toSeconds(scene->tick())).level(0), scene->posterBounds()});
        if (flight)
            return flight->draw(list);
        scene->draw(list);
        if (list.camera.zoom < 2)
            return;
        list.camera = {list.clip->high - scene->bounds().high - 8.0};
        scene->draw(list);
    }

    void annotate(int pane, Overlay& overlay) override {
        if (pane == 0)
            return overlay.labelAt(overlay.area.bottomLeft() + QPointF(0, -14),
                                   QString::number(overlay.zoom(), 'g', 3) + "×", theme::dim);
        overlay.ellipse(bullet->pivot, Vec2(bullet->hitRadius), theme::accent, Qt::DashLine);
        overlay.line(bullet->pivot, nose(), theme::accent);
    }

    std::vector<Handle> handles(int pane) override {
        if (pane == 0)
            return {};
        const Vec2 pivot = bullet->pivot;
        const auto halves = [](auto length) { return glm::round(length * 2.0) / 2.0 + 0.0; };
        return {
            {.at = pivot,
             .hint = "Drag the pivot, which is the point that sits at the bullet's position.",
             .drag = [=, this](Vec2 to, int gesture) { subject.set(pointerTo(&Bullet::pivot), halves(to), gesture); }},
            {.at = pivot + direction(bullet->facing + 90) * bullet->hitRadius,
             .hint = "Drag this to set the radius of the circle that hits.",
             .drag =
                 [=, this](Vec2 to, int gesture) {
                     subject.set(pointerTo(&Bullet::hitRadius), halves(glm::distance(to, pivot)), gesture);
                 },
             .minor = true},
            {.at = nose(),
             .hint = "Drag this to say which way the image points.",
             .drag =
                 [=, this](Vec2 to, int gesture) {
                     subject.set(pointerTo(&Bullet::facing), std::round(degreesOf(to - pivot) / 5) * 5 + 0.0, gesture);
                 },
             .minor = true}};
    }

private:
    Vec2 nose() const { return bullet->pivot + direction(bullet->facing) * (bullet->size / 2); }

    std::shared_ptr<const Bullet> bullet;
    std::unique_ptr<Scene> flight;
    QAction* trailAction;
    bool showsTrail = true;
};

class SwarmView : public View {
public:
    explicit SwarmView(Subject& shown) : View(shown, "Swarm", "Click a side to take its blend.") {}

    void refresh(bool /*isAnotherPreset*/) override {
        for (const Blend blend : {Blend::Additive, Blend::Alpha}) {
            Bullet bullet = *subject.as<Bullet>();
            bullet.blend = blend;
            const double size = std::clamp(bullet.size, 12.0, 400.0);
            const Ref<Bullet> fired{std::make_shared<const Bullet>(bullet)};
            const Pattern swarm{
                .duration = 6,
                .area = Int2(size * 14, size * 10),
                .layers = {{.type = PatternLayer::Type::Spiral,
                            .bullet = fired,
                            .count = 5,
                            .spread = 7.2,
                            .interval = 0.1,
                            .speed = size * 2.6,
                            .turnRate = 20,
                            .lifetime = 4},
                           {.bullet = fired, .count = 28, .interval = 1.5, .speed = size * 1.9, .lifetime = 5}}};
            scenes[static_cast<std::size_t>(blend)] = makeScene(std::make_shared<const Pattern>(swarm));
        }
    }
    std::vector<Pane> panes() const override {
        return {{.content = scenes[0]->bounds(), .title = "Additive", .margin = 0},
                {.content = scenes[1]->bounds(), .title = "Alpha", .margin = 0}};
    }
    Timing timing() const override { return {.length = scenes[0]->duration(), .isExported = false}; }
    std::vector<Mark> marks() const override { return marksOf(scenes[0]->cues(timing().length)); }
    bool seek(int tick) override {
        return std::ranges::all_of(scenes,
                                   [&](const auto& scene) { return previews().reach(*scene, scene->warmUp() + tick); });
    }
    void draw(int pane, DrawList& list) override { scenes[pane]->draw(list); }
    void press(const Pointer& pointer) override {
        subject.set(pointerTo(&Bullet::blend),
                    choiceName(&Bullet::blend, pointer.pane == 0 ? Blend::Additive : Blend::Alpha));
    }

private:
    std::array<std::unique_ptr<Scene>, 2> scenes;
};

class RampView : public View {
public:
    explicit RampView(Subject& shown)
        : View(shown, "Ramp", "This shows the ramp on each built-in shape. White takes its left end.") {}

    std::vector<Pane> panes() const override { return {{{Vec2(0), Vec2(300, 330)}}}; }
    void draw(int /*pane*/, DrawList& list) override {
        BulletDraw batch;
        for (int i = 0; i < std::ssize(fieldOf(&Bullet::shape).choices); ++i) {
            const Int2 cell(i % 3, i / 3);
            Bullet bullet;
            bullet.shape = static_cast<BuiltInShape>(i);
            bullet.form.softness = 1;
            bullet.size = 96;
            bullet.ramp = {subject.as<Ramp>()};
            batch.addUpright(bullet, Vec2(cell) * 100.0 + 50.0);
        }
        list.add(std::move(batch));
        list.add(ImageDraw{subject.as<Ramp>()->baked(), {{10, 306}, {290, 326}}});
    }
};

} // namespace

View* bulletView(Subject& subject) {
    return new BulletView(subject);
}
View* swarmView(Subject& subject) {
    return new SwarmView(subject);
}
View* rampView(Subject& subject) {
    return new RampView(subject);
}

} // namespace shotglass
