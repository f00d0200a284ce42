#include "app/editor/burst/burst_editor.h"
#include "app/editor/burst/burst_tracks.h"
#include "app/editor/burst/throw_handles.h"
#include "app/editor/burst/wave_grid.h"
#include "app/editor/common/theme.h"
#include <QMenu>

namespace shotglass {
namespace {

class BurstView : public SceneView {
public:
    explicit BurstView(Subject& shown)
        : SceneView(shown, "Burst", "This shows the burst of a bullet that flies to the right."),
          tracks(new BurstTracks(shown)) {
        addLayerMenu();
        addToggle("eye", "Show the chosen layer's handles", showsHandles);
        gridAction = addToggle("grid", "Show a grid for the shock wave to bend", showsGrid);
        footer = tracks->inScroller();
        tracks->silencedChanged = [this] { requestRefresh(); };
        tracks->scrubbed = [this](int tick) {
            Q_EMIT playRequested(false);
            Q_EMIT seekRequested(scene->loops() ? scene->warmUp() + tick % scene->duration()
                                                : std::min(tick, timing().length));
        };
        connect(&subject, &Subject::chose, this, &View::changed);
    }

    void refresh(bool isAnotherPreset) override {
        tracks->showBurst(subject.loaded().as<Burst>(), isAnotherPreset);
        std::shared_ptr<const Burst> shown = subject.as<Burst>();
        if (tracks->silenced() != 0) {
            Burst quieter = *shown;
            quieter.previewMuted = tracks->silenced();
            shown = std::make_shared<const Burst>(std::move(quieter));
        }
        scene = makeScene(shown);
        gridAction->setVisible(hasShockWave(*shown));
    }

    std::vector<Pane> panes() const override {
        return {{.content = scene->bounds(), .pixel = subject.as<Burst>()->finish.drawn().pixel}};
    }

    bool seek(int tick) override {
        tracks->showTick(scene->loops() ? tick % scene->duration() : tick);
        return SceneView::seek(tick);
    }

    void draw(int /*pane*/, DrawList& list) override {
        if (showsGrid && gridAction->isVisible())
            drawWaveGrid(list);
        scene->draw(list);
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        zoom = overlay.zoom();
        if (subject.as<Burst>()->layers.empty())
            overlay.labelAt(overlay.area.center(), "Choose a first layer under Add Layer", theme::text);
        if (hasHandles())
            throwHandles().annotate(overlay);
    }
    std::vector<Handle> handles(int /*pane*/) override {
        return hasHandles() ? throwHandles().handles() : std::vector<Handle>();
    }

private:
    bool hasHandles() const { return showsHandles && !subject.as<Burst>()->layers.empty(); }
    ThrowHandles throwHandles() const {
        constexpr double armOnScreen = 90;
        return {subject, subject.chosenItem(pointerTo(&Burst::layers)), armOnScreen / zoom};
    }

    void addLayerMenu() {
        groupTools("Add Layer", tools.size());
        QMenu* menu = QMenu::menuInAction(tools.back());
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            offerItems(*menu, {&subject, pointerTo(&Burst::layers), &fieldOf(&Burst::layers)}, burstLayersLook());
        });
    }

    BurstTracks* tracks;
    QAction* gridAction;
    double zoom = 1;
    bool showsHandles = true;
    bool showsGrid = true;
};

} // namespace

View* burstView(Subject& subject) {
    return new BurstView(subject);
}

} // namespace shotglass
