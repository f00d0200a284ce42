#pragma once
#include "app/editor/view/view.h"
#include "app/project/worker.h"
#include "core/authoring/fairness/fairness.h"
#include <QLabel>

namespace shotglass {

/// Shows the way through something, and how fair it is at each rank. The search runs in the background.
class FairnessView : public SceneView {
public:
    explicit FairnessView(Subject& shown);
    ~FairnessView() override { *cancelled = true; }

    void refresh(bool isAnotherPreset) override;
    Timing timing() const override { return {.length = ticks(), .isExported = false}; }
    std::vector<Mark> marks() const override;
    void annotate(int pane, Overlay& overlay) override;

protected:
    using Search = std::function<Fairness(double rank, int ticks)>;

    /// Makes the search, which runs on another thread, and so must own all that it reads.
    virtual Search search() const = 0;
    /// What a search depends on, beside the preset and the time. Nothing is searched again while that stays.
    virtual std::vector<double> settings() const = 0;
    /// The scene to show, with the player on the way that was found, if there is one.
    virtual std::unique_ptr<Scene> sceneFor(const Fairness* found) const = 0;

    double rank() const { return ranks[rankShown]; }
    const Fairness* found() const { return results[rankShown].get(); }
    /// The result for the rank that is shown, but only if it has a way through.
    const Fairness* dodged() const {
        return found() && found()->verdict == Fairness::Verdict::Dodged ? found() : nullptr;
    }
    /// The heat map and the way, which lie under the bullets.
    void drawFindings(DrawList& list) const;

private:
    static constexpr std::array ranks{0.0, 0.5, 1.0};

    int ticks() const { return std::array{10, 20, 30, 40, 60}[secondsChosen] * ticksPerSecond; }
    void startSearches();
    void showResults();

    QLabel* report = new QLabel;
    QTimer settled;
    Search wanted; ///< It starts once the edits have settled.
    LoadedPtr searched;
    std::vector<double> searchedWith;
    std::array<std::shared_ptr<const Fairness>, ranks.size()> results;
    ImagePtr heatImage;
    QString failure;
    int rankShown = 1;
    int secondsChosen = 0;
    bool showsHeat = true;
    std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    Worker worker;
};

} // namespace shotglass
