#pragma once
#include "app/editor/common/subject.h"
#include <QScrollArea>

namespace shotglass {

/// A named track for each layer of a preset, with mute and solo. What lies on the tracks is the effect's own.
class LayerTracks : public QWidget {
public:
    enum class Part { Mute, Solo, Name };

    /// Gives it a scroll bar for many layers. The result owns it.
    QWidget* inScroller();
    void showTick(int tickOfRuler);
    /// A bit for each layer that is muted, or is not among the solos.
    std::uint32_t silenced() const { return solo != 0 ? ~solo : muted; }
    QRectF placeOf(std::size_t layer, Part part) const;
    QPointF placeOf(std::size_t layer, int tick) const;

    std::function<void()> silencedChanged;
    std::function<void(int tickOfRuler)> scrubbed;

protected:
    /// A number of the preset, and what a drag makes of it.
    struct Setting {
        std::string pointer;
        double value;
    };
    using Settings = std::vector<Setting>;
    /// Something that can be dragged in time.
    struct Grip {
        QString hint;
        bool stretches;
        /// Is given the ticks since the drag began, so it must hold the numbers as they were then.
        std::function<Settings(int moved)> settings;
    };

    /// `list` is the pointer of the layers, and `name` is their field for a name.
    LayerTracks(Subject& shown, std::string list, const Field& name);

    void showLayers(std::vector<std::string> layerTitles, int rulerTicks, bool isAnotherPreset);
    /// With no layer, it is asked about the ruler.
    virtual std::optional<Grip> gripAt(std::optional<std::size_t> layer, double x) const = 0;
    virtual void paintLane(QPainter& painter, std::size_t layer, const QColor& color) const = 0;
    virtual void paintOverLanes(QPainter& /*painter*/) const {}

    double xOf(double tick) const;
    int tickAt(double x) const;
    /// A stretch of a track, less an inset above and below.
    QRectF spanOf(std::size_t layer, double left, double right, double inset) const;
    static QColor faded(const QColor& color, int alpha) { return {color.red(), color.green(), color.blue(), alpha}; }
    /// In seconds, with the fewest decimals that still give this many ticks.
    static double tidySeconds(int ticks);

    static constexpr int rulerHeight = 16;
    Subject& subject;

private:
    struct Target {
        std::optional<std::size_t> layer;
        std::optional<Part> part;
        std::optional<Grip> grip;
    };
    struct Drag {
        Target target;
        double pressedAt;
        int gesture;
        bool moved = false;
    };

    std::size_t chosenLayer() const { return subject.chosenItem(listPointer); }
    Target targetAt(QPointF position) const;
    void dragTo(const Drag& held, double x);
    void showChosen();
    void toggle(Part part, std::size_t layer);
    void rename(std::size_t layer);
    void paintRuler(QPainter& painter) const;
    void paintTrack(QPainter& painter, std::size_t layer) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::string listPointer;
    const Field& nameField;
    QScrollArea* scroller = nullptr;
    std::vector<std::string> titles;
    int length = 1;
    int shownLength = 1; ///< The scale holds still while something is dragged.
    std::uint32_t muted = 0;
    std::uint32_t solo = 0;
    int now = 0;
    std::optional<Drag> drag;
};

} // namespace shotglass
