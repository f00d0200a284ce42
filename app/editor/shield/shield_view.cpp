#include "app/editor/common/theme.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/controls/preset_button.h"
#include "app/editor/shield/auto_fire.h"
#include "app/editor/shield/shield_editor.h"
#include "app/editor/shield/take_marks.h"
#include "core/fields/declare.h"
#include "core/shield/shield_scene.h"

namespace shotglass {
namespace {

class ShieldView : public View {
public:
    explicit ShieldView(Subject& shown)
        : View(shown, "Shield", "Click or drag to hit the shield. Trial hits change no file unless you record them.") {
        addToggle("grid", "Show rings, spokes and values", showsGrid);
        addToggle("tilt", "Tilt to show the dome", tilted);
        QAction* record = addButton("record", "Record hits into the preset, in place of its take", [] {});
        record->setCheckable(true);
        connect(record, &QAction::toggled, this, &ShieldView::setRecording);
        recordAction = record;
        addButton("", "Shatter", [this] {
            shatterAfterTake(subject);
        })->setToolTip("Let the shield weaken, flicker and fly apart after its last hit");
        addChoice("Fire", {"by hand", "single shots", "beam", "rain", "pattern"}, mode);
        rate->showValue(30);
        rate->setFixedWidth(90);
        rate->edited = [this](double, int) { requestRefresh(); };
        rateAction = addWidget(rate, "Hits a second");
        auto* patterns = new PresetButton(subject.workspace, {Pattern::kind});
        patterns->showPreset(pattern);
        patterns->picked = [=, this](const std::string& path) {
            pattern = path;
            patterns->showPreset(path);
            requestRefresh();
        };
        patternAction = addWidget(patterns, "Pattern to fire");
    }

    void refresh(bool isAnotherPreset) override {
        if (isAnotherPreset) {
            trials.clear();
            recording = false;
            recordAction->setChecked(false);
        }
        const auto fireMode = static_cast<AutoFire::Mode>(mode);
        rateAction->setVisible(fireMode == AutoFire::Mode::Beam || fireMode == AutoFire::Mode::Rain);
        patternAction->setVisible(fireMode == AutoFire::Mode::Pattern);
        Shield tried = *subject.as<Shield>();
        if (recording || mode != 0) {
            tried.hits.clear();
            tried.healthCurve = Shield{}.healthCurve;
        }
        take = recording || mode != 0 ? std::vector<Mark>() : marksOfTake(subject);
        shield = std::make_shared<const Shield>(std::move(tried));
        fire.emplace(shield, fireMode, rate->value(), Ref<Pattern>{subject.workspace.preview(pattern)->as<Pattern>()});
        scene.emplace(shield, [this](int tick) { return trialsAt(tick); });
        scene->tilt = tilted ? 55 : 0;
    }

    std::vector<Pane> panes() const override { return {{.content = scene->bounds(), .margin = 0.14}}; }

    Timing timing() const override {
        if (recording)
            return {60 * ticksPerSecond};
        if (mode != 0)
            return {20 * ticksPerSecond, 4 * ticksPerSecond};
        const int lastTrial = trials.empty() ? 0 : trials.rbegin()->first + toTicks(shield->fadeSeconds() * 1.5);
        return {std::min(std::max(scene->duration(), lastTrial) + ticksPerSecond / 2, limits::ticks), 0, false,
                scene->posterTick()};
    }

    std::vector<Mark> marks() const override { return take; }

    bool isReduced() const override {
        const bool firesPattern = static_cast<AutoFire::Mode>(mode) == AutoFire::Mode::Pattern;
        return subject.isReduced() ||
               (firesPattern && subject.workspace.preview(pattern) != subject.workspace.load(pattern));
    }

    bool seek(int tick) override {
        if (recording && tick < scene->tick()) {
            recordAction->setChecked(false);
            return true;
        }
        // Hits by hand can be scrubbed, but are gone when the loop comes round.
        if (!trials.empty() && tick < scene->tick() && tick <= timing().loopStart + 15 &&
            scene->tick() >= timing().length - 15)
            trials.clear();
        for (int next = scene->tick() + 1; holding && next <= tick; ++next)
            trials.emplace(next, *holding);
        const bool moved = tick != scene->tick();
        const bool arrived = previews().reach(*scene, tick);
        if (arrived && moved && showsGrid)
            Q_EMIT changed();
        return arrived;
    }

    void draw(int /*pane*/, DrawList& list) override {
        scene->draw(list);
        if (!tilted)
            fire->draw(scene->tick(), list);
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        const QPointF top(overlay.area.center().x(), overlay.area.top() + 14);
        if (recording)
            overlay.labelAt(top, "Recording: hit the shield, then press Record again", theme::alarm);
        if (recording && !subject.as<Shield>()->hits.empty())
            overlay.labelAt(top + QPointF(0, 22), "These hits replace the earlier ones", theme::alarm);
        if (!showsGrid)
            return;
        paintGridLines(overlay);
        const double ringGap = shield->radius / shield->rings * overlay.zoom();
        for (int ring = 0; ring < shield->rings && ringGap > 3 && overlay.hasTimeLeft(); ++ring)
            for (int spoke = 0; spoke < shield->spokes; ++spoke) {
                const double value = scene->grid.values().at(spoke, ring);
                const QPointF at = overlay.map(onDome(shield->gridPoint(ring, spoke)));
                if (value < 0.01 || !overlay.area.contains(at))
                    continue;
                const double room = std::min(ringGap, ringGap * (ring + 1) * 2 * pi / shield->spokes);
                overlay.painter.setPen(
                    QPen(Qt::white, 1 + std::min(room / 3, 5.0) * saturate(value), Qt::SolidLine, Qt::RoundCap));
                if (room < 26)
                    overlay.painter.drawPoint(at);
                else
                    overlay.painter.drawText(QRectF(at - QPointF(20, 8), QSizeF(40, 16)), Qt::AlignCenter,
                                             QString::number(value, 'f', value < 10 ? 2 : 0));
            }
    }

    std::vector<Handle> handles(int /*pane*/) override {
        if (tilted || recording)
            return {};
        // Off the rim, which is where the artist clicks to hit.
        const Vec2 centre = shield->offset;
        const Vec2 corner = shield->stretch * shield->radius;
        const auto resize = [=, this](Vec2 to, int gesture) {
            subject.set(pointerTo(&Shield::radius),
                        std::max(1.0, std::round(glm::length(to - centre) / glm::length(shield->stretch))), gesture);
        };
        return {{.at = centre + corner, .hint = "Drag this to set the shield's radius.", .drag = resize, .minor = true},
                {.at = centre - corner,
                 .hint = "Drag this to move the shield from what it protects.",
                 .drag = placing(pointerTo(&Shield::offset), -corner)}};
    }

    void press(const Pointer& pointer) override {
        Q_EMIT playRequested(true);
        drag(pointer);
        trials.emplace(scene->tick() + 1, *holding);
        Q_EMIT changed();
    }
    void drag(const Pointer& pointer) override {
        holding = glm::round(pointer.at / Vec2(1, direction(scene->tilt).x) - shield->offset) + 0.0;
    }
    void release(Qt::MouseButton /*button*/) override { holding.reset(); }

private:
    /// Where a point of the shield, as seen from above, is in the tilted picture.
    Vec2 onDome(Vec2 point) const {
        const Vec2 radii = shield->stretch * shield->radius;
        const double height =
            std::sqrt(saturate(1 - glm::dot(point / radii, point / radii))) * std::min(radii.x, radii.y);
        const Vec2 tilt = direction(scene->tilt);
        return (shield->offset + point) * Vec2(1, tilt.x) - Vec2(0, height * tilt.y);
    }

    void paintGridLines(Overlay& overlay) const {
        const QColor faint(255, 255, 255, 45);
        std::array<Vec2, 72> circle{};
        for (int ring = 1; ring <= shield->rings; ++ring) {
            for (int i = 0; i < std::ssize(circle); ++i)
                circle[i] = onDome(direction(5.0 * i) * shield->stretch * (shield->radius * ring / shield->rings));
            overlay.polygon(circle, faint);
        }
        const int steps = tilted ? 12 : 1;
        for (int spoke = 0; spoke < shield->spokes; ++spoke) {
            const auto along = [&](int step) {
                // Closer together towards the rim, where the dome is steep.
                return onDome(glm::mix(shield->gridPoint(0, spoke), shield->gridPoint(shield->rings - 1, spoke),
                                       direction(90.0 * step / steps).y));
            };
            for (int step = 0; step < steps; ++step)
                overlay.line(along(step), along(step + 1), faint);
        }
    }

    std::vector<ShieldHit> trialsAt(int tick) {
        std::vector<ShieldHit> hits = fire->hitsAt(tick);
        if (const auto trial = trials.find(tick); trial != trials.end())
            hits.push_back({tick, trial->second});
        return hits;
    }

    void setRecording(bool on) {
        if (recording == on)
            return;
        recording = on;
        Value::Array hits;
        for (int tick = 0; !on && tick <= scene->tick(); ++tick)
            for (ShieldHit hit : trialsAt(tick)) {
                hit.at = glm::round(hit.at * 10.0) / 10.0 + 0.0;
                hits.push_back(encoded(hit));
            }
        hits.resize(std::min<std::size_t>(hits.size(), fieldOf(&Shield::hits).spec.longest));
        trials.clear();
        if (!hits.empty())
            replaceTake(subject, hits);
        refresh(false);
        Q_EMIT seekRequested(0);
        Q_EMIT playRequested(true);
        Q_EMIT changed();
    }

    std::shared_ptr<const Shield> shield;
    std::optional<AutoFire> fire;
    std::optional<ShieldScene> scene;
    std::vector<Mark> take;
    std::map<int, Vec2> trials;
    std::optional<Vec2> holding;
    std::string pattern = "stock:bloom";
    NumberField* rate = new NumberField({.min = 1, .max = 1000, .unit = "/s", .slider = 300}, true);
    QAction* recordAction;
    QAction* rateAction;
    QAction* patternAction;
    int mode = 0;
    bool showsGrid = false;
    bool tilted = false;
    bool recording = false;
};

} // namespace

View* shieldView(Subject& subject) {
    return new ShieldView(subject);
}

} // namespace shotglass
