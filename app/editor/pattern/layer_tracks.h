#pragma once
#include "app/editor/common/subject.h"
#include "core/pattern/pattern.h"
#include <QWidget>

namespace shotglass {

/// One cycle of a pattern, with a named track for each layer. Its starts, bursts and rests are dragged here.
class LayerTracks : public QWidget {
public:
    enum class Part { Mute, Solo, Name };

    explicit LayerTracks(Subject& shown);

    void showPattern(std::shared_ptr<const Pattern> shown, double atRank, bool isAnotherPreset);
    void showTick(int tick);
    /// A bit for each layer that is muted, or is not among the solos.
    std::uint32_t silenced() const { return solo != 0 ? ~solo : muted; }
    QRectF placeOf(std::size_t layer, Part part) const;
    QPointF placeOf(std::size_t layer, int tick) const;
    static int heightFor(std::size_t layers);

    std::function<void()> silencedChanged;
    std::function<void(int tickOfCycle)> scrubbed;

private:
    enum class Grip { None, Time, Start, Interval, Burst, Rest };
    struct Target {
        Grip grip = Grip::None;
        std::size_t layer = 0;
        std::size_t burst = 0; ///< Which one, from 0.
        std::optional<Part> part;
    };
    /// The ticks of each volley, burst by burst.
    using Bursts = std::vector<std::vector<int>>;
    struct Drag {
        Target target;
        double pressedAt;
        int gesture;
        PatternLayer before;
        Bursts bursts;
        bool moved = false;
    };

    double xOf(int tick) const;
    int tickAt(double x) const;
    Target targetAt(QPointF position) const;
    void dragTo(double x);
    void rename(std::size_t layer);
    void paintRuler(QPainter& painter) const;
    void paintTrack(QPainter& painter, std::size_t layer) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { drag.reset(); }
    void keyPressEvent(QKeyEvent* event) override;

    Subject& subject;
    std::shared_ptr<const Pattern> pattern = std::make_shared<const Pattern>();
    std::vector<Bursts> tracks;
    std::uint32_t muted = 0;
    std::uint32_t solo = 0;
    int now = 0;
    std::optional<Drag> drag;
};

/// The layer that the subject has chosen, or else the first. Past the end if there is none.
std::size_t chosenLayerOf(const Subject& subject);

} // namespace shotglass
