#include "app/editor/common/theme.h"
#include "app/editor/trail/trail_editor.h"
#include "core/fields/declare.h"
#include "core/trail/trail_scene.h"

namespace shotglass {
namespace {

class TrailView : public View {
public:
    TrailView(Subject& shown, bool withStages)
        : View(shown, withStages ? "Stages" : "Trail",
               "Drag to move the emitter by hand. With the path shown, a double click adds a point."),
          stages(withStages) {
        showsPath = !withStages;
        addToggle("path", "Show and edit the path", showsPath);
        followAction = addButton("", "Back to the Path", [this] {
            hand.reset();
            requestRefresh();
        });
    }

    void refresh(bool isAnotherPreset) override {
        if (isAnotherPreset || (scene && scene->trail->scroll != subject.as<Trail>()->scroll))
            hand.reset();
        scene.emplace(subject.as<Trail>());
        if (hand)
            scene->wake = hand->wake;
        followAction->setVisible(hand.has_value());
    }

    std::vector<Pane> panes() const override {
        if (!stages)
            return {{.content = scene->bounds(), .pixel = 1, .margin = 0}};
        if (scene->trail->isRibbon())
            return {
                {.content = scene->bounds(), .title = "1. Nodes", .pixel = 1, .margin = 0.01, .takesPalette = false},
                {.content = scene->bounds(), .title = "2. Output", .pixel = 1, .margin = 0.01}};
        const Int2 buffer = scene->trail->bufferSize();
        return {
            {.content = scene->bounds(), .title = "1. Particles", .pixel = 1, .margin = 0.01, .takesPalette = false},
            {.content = scene->bounds(),
             .title = QString("2. Buffer, %1×%2").arg(buffer.x).arg(buffer.y),
             .pixel = 1,
             .margin = 0.01,
             .takesPalette = false},
            {.content = scene->bounds(), .title = "3. Output", .pixel = 1, .margin = 0.01}};
    }

    Timing timing() const override {
        const int start = scene->loops() ? scene->warmUp() : 0;
        return {std::min(start + scene->duration(), limits::ticks), std::min(start, limits::ticks - 1), false,
                scene->posterTick()};
    }

    bool seek(int tick) override {
        if (!hand)
            return previews().reach(*scene, tick);
        // By hand, time only goes on, also where the transport loops.
        if (tick != hand->tick) {
            hand->seconds += toSeconds(std::max(tick - hand->tick, 1));
            hand->tick = tick;
            hand->wake.moveTo(*scene->trail, hand->goal, hand->seconds);
        }
        scene->wake = hand->wake;
        return true;
    }

    void draw(int pane, DrawList& list) override {
        const Box screen = scene->bounds();
        list.clip = Box{list.camera.toScreen(screen.low), list.camera.toScreen(screen.high)}.within(
            list.clip.value_or(list.area()));
        if (!stages || pane == (scene->trail->isRibbon() ? 1 : 2))
            return scene->draw(list);
        if (pane == 1)
            return list.add(ImageDraw{std::make_shared<const Image>(scene->bufferImage()),
                                      {Vec2(0), Vec2(scene->trail->bufferSize() * scene->trail->downscale)}});
        list.add(ImageDraw{std::make_shared<const Image>(Int2(1), black), screen});
        const std::vector<Wake::Particle> particles = scene->wake.particles(*scene->trail);
        StrokeDraw marks{Blend::Additive};
        for (std::size_t i = 0; i < particles.size(); i += particles.size() / 2000 + 1) {
            const Trail& trail = *scene->trail;
            const double left = 1 - particles[i].age / trail.lifetime();
            const double size =
                trail.isRibbon() ? trail.ribbon.width * curveAt(trail.ribbon.widthCurve, 1 - left) : particles[i].size;
            marks.spot(StrokeDraw::Shape::Ring, particles[i].position, size / 2,
                       Color::hex(0x6f8fff).faded((trail.isRibbon() ? 0.8 : 0.3) * left));
            marks.spot(StrokeDraw::Shape::Line, particles[i].position, 1, white.faded(left));
        }
        list.add(std::move(marks));
    }

    void annotate(int pane, Overlay& overlay) override {
        overlay.box(scene->bounds(), theme::raised);
        const TrailPath& path = scene->trail->path;
        for (std::size_t i = path.loop ? 0 : 1; editsPath(pane) && i < path.points.size(); ++i)
            overlay.line(path.points[(i + path.points.size() - 1) % path.points.size()], path.points[i],
                         QColor(255, 255, 255, 120), 1, Qt::DotLine);
    }

    std::vector<Handle> handles(int pane) override {
        std::vector<Handle> all;
        const std::vector<Vec2>& points = scene->trail->path.points;
        for (std::size_t i = 0; editsPath(pane) && i < points.size(); ++i)
            all.push_back({.at = points[i],
                           .hint = "Drag this to move a point of the path.",
                           .drag = placing(pointerTo(&Trail::path, &TrailPath::points, i)),
                           .minor = i > 0,
                           .remove = [this, i] {
                               subject.remove("Remove path point", pointerTo(&Trail::path, &TrailPath::points), i);
                           }});
        return all;
    }

    void drag(const Pointer& pointer) override {
        if (!hand) {
            hand = {Wake(pointer.at, 0, scene->trail->scroll), pointer.at, scene->tick()};
            Q_EMIT playRequested(true);
            requestRefresh();
        }
        hand->goal = pointer.at;
    }

    void doubleClick(const Pointer& pointer) override {
        if (!editsPath(pointer.pane))
            return;
        // The new point goes where it makes the shortest detour.
        const std::vector<Vec2>& points = scene->trail->path.points;
        std::size_t best = points.size();
        double least = glm::distance(points.back(), pointer.at);
        for (std::size_t i = 1; i < points.size() + (scene->trail->path.loop ? 1 : 0); ++i) {
            const Vec2 next = points[i % points.size()];
            const double detour = glm::distance(points[i - 1], pointer.at) + glm::distance(pointer.at, next) -
                                  glm::distance(points[i - 1], next);
            if (detour < least)
                best = i;
            least = std::min(least, detour);
        }
        subject.editList("Add path point", pointerTo(&Trail::path, &TrailPath::points), [&](Value::Array& items) {
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(best, items.size())),
                         glm::round(pointer.at) + 0.0);
        });
    }

private:
    struct Hand {
        Wake wake;
        Vec2 goal;
        int tick;
        double seconds = 0;
    };
    bool editsPath(int pane) const { return showsPath && !hand && pane == 0; }

    std::optional<TrailScene> scene;
    std::optional<Hand> hand;
    QAction* followAction;
    bool stages;
    bool showsPath;
};

/// The emitter held still at the end of a straight run, so that its stamps can be grabbed.
class StampsView : public View {
public:
    explicit StampsView(Subject& shown)
        : View(shown, "Stamps", "Drag a stamp or its edge. An add stamp raises a ridge; a mask cuts it away.") {
        addButton("", "Add Stamp",
                  [this] { subject.append("Add stamp", pointerTo(&Trail::stamps), encoded(TrailStamp{.size = 48})); });
        addButton("", "Add Mask", [this] {
            subject.append("Add mask", pointerTo(&Trail::stamps),
                           encoded(TrailStamp{.mode = TrailStamp::Mode::Mask, .offset = {0, -8}}));
        });
    }

    void refresh(bool /*isAnotherPreset*/) override {
        Trail held = *subject.as<Trail>();
        for (QAction* tool : tools)
            tool->setVisible(!held.isRibbon());
        const double run = held.isRibbon() ? ribbonRun(held) : std::min(held.emitter.size * 2, 400.0);
        const double seconds = held.isRibbon() ? held.lifetime() : std::min(1.0, held.lifetime() / 2);
        held.path = {{emitter() - Vec2(run, 0), emitter()}, run / seconds};
        held.scroll = Vec2(0);
        held.screen = emitter() * 2.0;
        held.clouds.cover = 0;
        scene.emplace(std::make_shared<const Trail>(held));
        scene->seek(static_cast<int>(std::ceil(Wake::lapSeconds(held.path) * ticksPerSecond)));
    }

    std::vector<Pane> panes() const override {
        if (const Trail& trail = *scene->trail; trail.isRibbon())
            return {{.content = Box{emitter() - Vec2(ribbonRun(trail), 0), emitter()}.grown(trail.ribbon.width),
                     .title = "A ribbon has no stamps. This is its whole length."}};
        double reach = scene->trail->emitter.size;
        for (const TrailStamp& stamp : scene->trail->stamps)
            reach = std::max(reach, glm::length(stamp.offset) + stamp.size * 0.6);
        const Box box = Box::around(emitter(), Vec2(std::ceil(reach)));
        return {{.content = box, .title = "Output", .pixel = 1, .margin = 0},
                {.content = box, .title = "Buffer", .pixel = 1, .margin = 0, .takesPalette = false}};
    }

    void draw(int pane, DrawList& list) override {
        if (pane == 0)
            scene->draw(list);
        else
            list.add(ImageDraw{std::make_shared<const Image>(scene->bufferImage()),
                               {Vec2(0), Vec2(scene->trail->bufferSize() * scene->trail->downscale)}});
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        if (scene->trail->isRibbon())
            return;
        for (const TrailStamp& stamp : scene->trail->stamps)
            overlay.ellipse(emitter() + stamp.offset, Vec2(stamp.size / 2),
                            stamp.mode == TrailStamp::Mode::Add ? theme::text : theme::alarm, Qt::DashLine);
    }

    std::vector<Handle> handles(int /*pane*/) override {
        if (scene->trail->isRibbon())
            return {settingHandle(subject, emitter() + Vec2(0, scene->trail->ribbon.width / 2),
                                  "Drag to set the ribbon's width.", pointerTo(&Trail::ribbon, &Ribbon::width),
                                  [](Vec2 to) { return std::max(std::round(2 * std::abs(to.y - emitter().y)), 1.0); })};
        std::vector<Handle> all;
        const std::vector<TrailStamp>& stamps = scene->trail->stamps;
        for (std::size_t i = 0; i < stamps.size(); ++i) {
            const std::string pointer = pointerTo(&Trail::stamps, i);
            const Vec2 centre = emitter() + stamps[i].offset;
            all.push_back({.at = centre,
                           .hint = "Drag this to move the stamp.",
                           .drag = placing(pointer + pointerTo(&TrailStamp::offset), emitter()),
                           .pointer = pointer,
                           .remove = [this, i] { subject.remove("Remove stamp", pointerTo(&Trail::stamps), i); }});
            all.push_back({.at = centre + Vec2(stamps[i].size / 2, 0),
                           .hint = "Drag this to resize the stamp.",
                           .drag =
                               [=, this](Vec2 to, int gesture) {
                                   subject.set(pointer + pointerTo(&TrailStamp::size),
                                               std::max(1.0, std::round(glm::distance(to, centre) * 2)), gesture);
                               },
                           .minor = true,
                           .pointer = pointer});
        }
        return all;
    }

private:
    static Vec2 emitter() { return Vec2(512); }
    static double ribbonRun(const Trail& trail) { return std::clamp(trail.ribbon.width * 8, 100.0, 500.0); }

    std::optional<TrailScene> scene;
};

} // namespace

View* trailView(Subject& subject) {
    return new TrailView(subject, false);
}
View* stagesView(Subject& subject) {
    return new TrailView(subject, true);
}
View* stampsView(Subject& subject) {
    return new StampsView(subject);
}

} // namespace shotglass
