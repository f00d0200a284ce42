#include "app/editor/common/theme.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/pattern/layer_handles.h"
#include "app/editor/pattern/pattern_editor.h"
#include "app/editor/pattern/pattern_tracks.h"
#include "core/arena/arena.h"
#include "core/authoring/bullet_paths.h"
#include <QMenu>

namespace shotglass {
namespace {

// In screen pixels.
constexpr double emitterRing = 17;
constexpr double handleArm = 52;

/// Its coordinates are from the playfield's middle, which stays still while the emitter is dragged.
class PatternView : public SceneView {
public:
    explicit PatternView(Subject& shown)
        : SceneView(shown, "Preview",
                    "Click a bullet to choose its layer. The wheel zooms, a middle drag pans, and F fits the picture."),
          tracks(new PatternTracks(shown)) {
        backAction = addButton("", "Back", [this] { goToParent(); });
        addRankSlider();
        addPlayfieldMenu();
        addToggle("path", "Show the chosen layer's paths", showsPaths);
        addToggle("eye", "Show the handles and guides", showsGuides);

        footer = tracks->inScroller();
        tracks->silencedChanged = [this] { requestRefresh(); };
        tracks->scrubbed = [this](int inCycle) {
            Q_EMIT playRequested(false);
            const int cycle = scene->duration();
            Q_EMIT seekRequested(std::min(scene->tick(), timing().length - 1) / cycle * cycle + inCycle);
        };
        connect(&subject, &Subject::chose, this, [this] {
            paths.reset();
            Q_EMIT changed();
        });
    }

    void refresh(bool isAnotherPreset) override {
        pattern = subject.as<Pattern>();
        tracks->showPattern(subject.loaded().as<Pattern>(), trial.rank, isAnotherPreset);
        trial.muted = tracks->silenced();
        scene = std::make_unique<PatternScene>(pattern, trial);
        paths.reset();
        const std::string parent = parentPattern();
        backAction->setVisible(!parent.empty());
        backAction->setText("‹ " + plainLabel(Workspace::titleOf(parent).left(16)));
        backAction->setToolTip("Back to the pattern that fires this one");
    }

    std::vector<Pane> panes() const override { return {{.content = playfield(), .margin = 0.045}}; }

    bool seek(int tick) override {
        tracks->showTick(tick % pattern->cycleTicks());
        return SceneView::seek(tick);
    }

    void draw(int /*pane*/, DrawList& list) override {
        clipTo(playfield(), list);
        list.camera.origin = list.camera.toScreen(pattern->emitter);
        if (showsGuides && showsPaths && hasLayer())
            list.add(pathLines(list.camera.zoom));
        scene->draw(list);
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        zoom = overlay.zoom();
        overlay.box(playfield(), theme::raised.lighter(130));
        if (!showsGuides)
            return;
        const Vec2 target = pattern->emitter + pattern->target;
        overlay.ellipse(pattern->emitter, Vec2(emitterRing / zoom), theme::dim);
        overlay.ellipse(target, Vec2(10 / zoom), theme::cool);
        overlay.label(target, "Target", {0, 22});
        if (!hasLayer())
            return;
        layerHandles().annotate(overlay);
        if (showsPaths)
            labelSteps(overlay);
    }

    std::vector<Handle> handles(int /*pane*/) override {
        if (!showsGuides)
            return {};
        std::vector<Handle> all = hasLayer() ? layerHandles().handles() : std::vector<Handle>();
        const Vec2 grip(0, -emitterRing / zoom);
        const Vec2 target = pattern->emitter + pattern->target;
        all.push_back({.at = pattern->emitter + grip,
                       .hint = "Drag the emitter to its place in the playfield.",
                       .drag = [=, this](Vec2 to, int gesture) {
                           stand("Move the emitter", {"", pattern->area, glm::round(to - grip) + 0.0, target}, gesture);
                       }});
        all.push_back({.at = target,
                       .hint = "Drag the target, which stands for the player.",
                       .drag = placing(pointerTo(&Pattern::target), pattern->emitter)});
        return all;
    }

    void press(const Pointer& pointer) override {
        const Barrage& barrage = *scene->barrage();
        const CompiledPattern& compiled = *pattern->compiled();
        const Vec2 at = pointer.at - pattern->emitter;
        std::optional<int> nearest;
        double least = pointer.reach;
        const auto consider = [&](Vec2 point, int style) {
            const double distance = glm::distance(point, at) - compiled.styles[style].bullet->hitRadius;
            nearest = distance < least ? style : nearest;
            least = std::min(least, distance);
        };
        for (std::size_t i = 0; i < barrage.bullets.size(); ++i)
            consider(barrage.bullets.position(i), barrage.bullets.detail(i).style);
        for (const LaserPath& laser : barrage.lasers.paths())
            for (std::size_t i = 1; i < laser.nodes.size(); ++i) {
                const Vec2 from = laser.nodes[i - 1].at;
                const Vec2 step = laser.nodes[i].at - from;
                consider(from + step * nearestFraction(from, step, at), laser.style);
            }
        if (nearest)
            subject.choose(pointerTo(&Pattern::layers, compiled.layerOfStyle[*nearest]));
    }

private:
    Box playfield() const { return Box::around(Vec2(0), Vec2(pattern->area) / 2.0); }
    bool hasLayer() const { return !pattern->layers.empty(); }
    std::size_t chosenLayer() const { return subject.chosenItem(pointerTo(&Pattern::layers)); }
    LayerHandles layerHandles() const { return {subject, chosenLayer(), handleArm / zoom}; }

    void addRankSlider() {
        auto* slider = new NumberField({.min = 0, .max = 1}, false);
        slider->prefix = "Rank";
        slider->setFixedWidth(120);
        slider->setStatusTip("Drag from 0, easy, to 1, hard. A layer follows the rank through its Vary list.");
        trial.rank = subject.workspace.patternRank();
        slider->showValue(trial.rank);
        slider->edited = [=, this](double rank, int /*gesture*/) {
            trial.rank = rank;
            subject.workspace.setPatternRank(rank);
            slider->showValue(rank);
            requestRefresh();
        };
        addWidget(slider, "Rank");
    }

    void addPlayfieldMenu() {
        groupTools("Playfield", tools.size());
        QMenu* menu = QMenu::menuInAction(tools.back());
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            constexpr std::size_t mostPlayfields = 16;
            std::vector<Playfield> offered = playfields();
            for (const std::string& path : subject.workspace.project.presets(Arena::kind))
                if (const auto arena = subject.workspace.load(path)->as<Arena>();
                    arena && offered.size() < mostPlayfields)
                    offered.push_back({"Arena " + presetName(path), glm::min(Int2(arena->size), limits::imageSide),
                                       arena->boss.at, arena->player.at});
            menu->clear();
            for (const Playfield& field : offered)
                menu->addAction(
                    QString("%1, %2 × %3").arg(plainLabel(qt(field.name))).arg(field.size.x).arg(field.size.y),
                    [=, this] { stand("Use the playfield " + field.name, field); });
        });
    }

    void stand(const std::string& label, const Playfield& field, int gesture = 0) {
        Pattern placed;
        placed.usePlayfield(field);
        subject.edit(
            label,
            [&](Draft& draft, const std::string& path) {
                draft.set(path, pointerTo(&Pattern::area), Vec2(placed.area));
                draft.set(path, pointerTo(&Pattern::emitter), placed.emitter);
                draft.set(path, pointerTo(&Pattern::target), placed.target);
            },
            gesture);
    }

    /// The pattern that fires this one: the one that was shown before, if several do. Empty if there is none.
    std::string parentPattern() {
        if (subject.path() != shownPath)
            cameFrom = std::exchange(shownPath, subject.path());
        std::string found;
        for (const std::string& user : subject.workspace.project.usersOf(subject.path()))
            if (subject.workspace.load(user)->as<Pattern>() && user != shownPath && (found.empty() || user == cameFrom))
                found = user;
        return found;
    }
    void goToParent() {
        QTimer::singleShot(0, &subject, [workspace = &subject.workspace, parent = parentPattern()] {
            Q_EMIT workspace->showRequested({parent});
        });
    }

    const std::vector<BulletPath>& tracedPaths() {
        if (!paths)
            paths = pathsOfFirstVolley(*pattern, chosenLayer(), trial);
        return *paths;
    }

    /// The lines of the bullets' paths. They lie under the bullets, so they belong to the picture.
    StrokeDraw pathLines(double scale) {
        constexpr std::size_t stride = 4;
        StrokeDraw lines;
        for (const BulletPath& path : tracedPaths()) {
            const Color color = Color::hex(path.isChild ? 0x2c3a52 : 0x48628a);
            const std::vector<Vec2>& points = path.points;
            // A stretch grows for as long as it stays straight.
            for (std::size_t from = 0, to = stride; from + 1 < points.size(); to += stride) {
                const std::size_t end = std::min(to, points.size() - 1);
                const Vec2 chord = unitOr(points[end] - points[from], {1, 0});
                const Vec2 next = points[std::min(end + stride, points.size() - 1)] - points[end];
                if (end + 1 < points.size() && std::abs(cross(chord, next)) < 0.02 && glm::dot(chord, next) >= 0)
                    continue;
                lines.line(points[std::exchange(from, end)], points[end], 1 / scale, color);
            }
        }
        for (const BulletPath& path : tracedPaths())
            for (const BulletPath::StepMark& mark : path.marks)
                lines.spot(StrokeDraw::Shape::Ring, mark.at, 2.5 / scale, Color::hex(0x6fc3ff));
        return lines;
    }

    /// On one path only, since all say the same.
    void labelSteps(Overlay& overlay) {
        constexpr std::size_t mostLabels = 8;
        const std::vector<Step>& steps = pattern->layers[chosenLayer()].steps;
        const auto longest =
            std::ranges::max_element(tracedPaths(), {}, [](const BulletPath& path) { return path.marks.size(); });
        std::vector<std::pair<Vec2, QStringList>> labels;
        for (std::size_t i = 0; longest != tracedPaths().end() && i < std::min(longest->marks.size(), mostLabels);
             ++i) {
            const BulletPath::StepMark& mark = longest->marks[i];
            if (labels.empty() || glm::distance(labels.back().first, mark.at) * zoom > 18)
                labels.emplace_back(mark.at, QStringList());
            for (int step = mark.first; step <= mark.last; ++step)
                labels.back().second << qt(choiceName(&Step::action, steps[step].action));
        }
        for (const auto& [at, names] : labels) {
            const QString text = names.join(", ");
            overlay.label(pattern->emitter + at, text,
                          {overlay.painter.fontMetrics().horizontalAdvance(text) / 2.0 + 24, 0});
        }
    }

    PatternTracks* tracks;
    QAction* backAction;
    std::shared_ptr<const Pattern> pattern;
    PatternTrial trial;
    std::optional<std::vector<BulletPath>> paths;
    std::string shownPath;
    std::string cameFrom;
    double zoom = 1;
    bool showsPaths = true;
    bool showsGuides = true;
};

} // namespace

View* patternView(Subject& subject) {
    return new PatternView(subject);
}

} // namespace shotglass
