#include "app/editor/view/transport.h"
#include "app/editor/common/theme.h"
#include <QHBoxLayout>
#include <QMenu>

namespace shotglass {

Transport::Transport(Workspace& shared)
    : workspace(shared), playButton(iconButton("pause", "Play or pause", [this] { setPlaying(!playing); })),
      loopButton(iconButton("loop", "Loop", {})),
      exportButton(iconButton("export", "Export the range", [this] { timeline->exportWanted(); })) {
    loopButton->setCheckable(true);
    loopButton->setChecked(true);
    auto* menu = new QMenu(this);
    for (int i = 0; i < std::ssize(speeds); ++i)
        menu->addAction(QString("%1×").arg(speeds[i]), [this, i] { setSpeed(i); });
    speedButton->setMenu(menu);
    speedButton->setPopupMode(QToolButton::InstantPopup);
    speedButton->setToolTip("Speed");
    speedButton->setAccessibleName("Speed");
    speedButton->setText("1×");
    exportButton->setEnabled(false);
    timeline->rangeChanged = [this] { exportButton->setEnabled(timeline->range().has_value()); };
    time->setProperty("role", "note");
    time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    time->setFixedWidth(fontMetrics().horizontalAdvance("000.00 s"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(3);
    for (QWidget* part :
         std::initializer_list<QWidget*>{iconButton("rewind", "Back to the start", [this] { seek(0); }), playButton,
                                         iconButton("step", "Step one tick", [this] { step(); }), timeline, time,
                                         speedButton, loopButton, exportButton})
        layout->addWidget(part);
    connect(timeline, &QSlider::valueChanged, this, [this](int value) {
        setPlaying(false);
        seek(value);
    });
    connect(timeline, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    lagShown.setSingleShot(true);
    connect(&lagShown, &QTimer::timeout, this, [this] { lagChanged(); });
    connect(&workspace, &Workspace::frameDue, this, &Transport::advance);
}

Transport::~Transport() {
    workspace.wantFrames(this, false);
}

void Transport::startOver() {
    timeline->chooseRange({});
    seek(playing ? 0 : std::min(timing().poster, timing().length));
}

Timing Transport::played() const {
    const Timing whole = timing();
    const std::optional<TickRange>& range = timeline->range();
    if (!range || whole.endless || range->first >= whole.length)
        return whole;
    return {.length = std::min(range->last + 1, whole.length), .loopStart = range->first};
}

void Transport::sync() {
    const Timing span = timing();
    const bool moves = span.length > 0 || span.endless;
    setVisible(moves);
    loopButton->setVisible(!span.endless);
    exportButton->setVisible(span.isExported);
    timeline->offerRange(span.isExported);
    timeline->showMarks(moves ? marks() : std::vector<Mark>());
    if (!span.endless)
        now = std::min(now, span.length);
    if (!running)
        clock.start();
    running = playing && awake && moves;
    workspace.wantFrames(this, running || (awake && turnsBehind > 0));
    showTime();
}

void Transport::catchUp() {
    turnsBehind = moved(now) ? 0 : turnsBehind + 1;
    workspace.wantFrames(this, running || (awake && turnsBehind > 0));
    // A scrub that takes a few turns is not worth a notice.
    if (turnsBehind > 2) {
        lagShown.start(500);
        lagChanged();
    }
}

void Transport::showTime() {
    const QSignalBlocker quiet(timeline);
    shownAt = now;
    timeline->showLength(timing().length);
    if (!timeline->isSliderDown())
        timeline->setValue(now);
    time->setText(QString::number(toSeconds(now), 'f', playing ? 1 : 2) + " s");
    time->setToolTip(QString("Tick %1").arg(now));
}

void Transport::seek(int target) {
    now = target;
    catchUp();
    // Each repaint of a plain widget costs an upload, so in play the readout lags a little.
    if (!playing || now < shownAt || now >= shownAt + 6)
        showTime();
}

void Transport::step() {
    setPlaying(false);
    seek(timing().endless || now < timing().length ? now + 1 : now);
}

void Transport::setPlaying(bool play) {
    if (playing == play)
        return;
    playing = play;
    playButton->setIcon(icon(playing ? "pause" : "play"));
    if (playing && !timing().endless && now >= played().length)
        seek(timeline->range() ? played().loopStart : 0);
    sync();
}

void Transport::setAwake(bool isAwake) {
    awake = isAwake;
    sync();
}

void Transport::setSpeed(int index) {
    speed = speeds[index];
    speedButton->setText(QString("%1×").arg(speed));
}

void Transport::advance() {
    if (awake && turnsBehind > 0) {
        catchUp();
        clock.start();
        return;
    }
    if (!running)
        return;
    const int due = pacer.ticksFor(static_cast<double>(clock.nsecsElapsed()) / 1e9 * speed);
    clock.start();
    const Timing span = played();
    if (due == 0 || (span.length == 0 && !span.endless))
        return;
    if (span.endless || now + due < span.length)
        return seek(now + due <= limits::ticks ? now + due : 0);
    if (loopButton->isChecked())
        return seek(span.loopStart + (now + due - span.length) % std::max(1, span.length - span.loopStart));
    seek(span.length);
    setPlaying(false);
}

} // namespace shotglass
