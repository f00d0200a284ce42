#pragma once
#include "app/editor/view/timeline.h"
#include "core/play/game.h"
#include <QElapsedTimer>
#include <QLabel>
#include <QToolButton>

namespace shotglass {

/// Play, pause, step, scrub, speed and loop, for whatever moves.
class Transport : public QWidget {
public:
    explicit Transport(Workspace& shared);
    ~Transport() override;

    int tick() const { return now; }
    void seek(int target);
    void step();
    /// Goes back to the start, for another preset or view.
    void startOver();
    bool isPlaying() const { return playing; }
    void setPlaying(bool play);
    /// Says whether its panel is shown. While that is hidden, the clock stands still.
    void setAwake(bool isAwake);
    void setSpeed(int index);
    /// Reads `timing` and `marks` again.
    void sync();
    /// Brings the view to the present tick, as far as there is time. The clock waits while it is behind.
    void catchUp();
    /// Whether the view has lately been unable to keep up.
    bool isLagging() const { return lagShown.isActive(); }

    Timeline* timeline = new Timeline;
    std::function<Timing()> timing;
    std::function<std::vector<Mark>()> marks;
    /// Moves the view to a tick, and tells whether it got there.
    std::function<bool(int tick)> moved;
    std::function<void()> lagChanged;

    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

private:
    /// The timing, narrowed to the export range if there is one.
    Timing played() const;
    void advance();
    void showTime();

    Workspace& workspace;
    QToolButton* playButton;
    QToolButton* speedButton = new QToolButton;
    QToolButton* loopButton;
    QToolButton* exportButton;
    QLabel* time = new QLabel;
    QElapsedTimer clock;
    Pacer pacer;
    double speed = 1;
    int now = 0;
    int shownAt = 0;
    bool playing = true;
    bool awake = false;
    bool running = false;
    int turnsBehind = 0;
    QTimer lagShown;
};

} // namespace shotglass
