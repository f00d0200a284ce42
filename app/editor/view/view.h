#pragma once
#include "app/editor/common/subject.h"
#include "app/editor/view/overlay.h"
#include "core/draw/scene.h"
#include <QAction>
#include <QKeyEvent>
#include <QPointer>
#include <QWidget>

namespace shotglass {

/// One of the pictures that a viewport shows side by side.
struct Pane {
    Box content;
    QString title;
    double pixel = 0;     ///< If set, this length is always a whole number of device pixels.
    double margin = 0.06; ///< Left free around the content, as a share of the pane.
    double largestFit = 64;
    Camera angles;            ///< The yaw and pitch at which handles and the pointer are placed.
    Int2 screen{0};           ///< A low-resolution screen to fit the content into.
    bool takesPalette = true; ///< Snap to Palette leaves a source, or a "before", as it is.
};

/// Something in a viewport that can be dragged.
struct Handle {
    Vec2 at;
    QString hint;
    std::function<void(Vec2 to, int gesture)> drag;
    bool minor = false;  ///< It sets a size or a direction, not a place.
    std::string pointer; ///< Shown in the inspector when it is grabbed.
    std::function<void()> remove;
};

/// A minor handle that sets one field, and shows it in the inspector.
Handle settingHandle(Subject& subject, Vec2 at, const QString& hint, const std::string& pointer,
                     std::function<Value(Vec2)> valueAt);

struct Pointer {
    int pane;
    Vec2 at;
    Qt::MouseButton button;
    int gesture;
    double reach; ///< How near counts as touching, in preset pixels.
};

struct Timing {
    int length = 0; ///< 0 if nothing moves.
    int loopStart = 0;
    bool endless = false;   ///< Play goes on past the length.
    int poster = 0;         ///< Shown first if the transport is paused.
    bool isExported = true; ///< An export shows the same ticks, so a range of them can be chosen.
};

/// Something on the timeline, from one tick to another. Those that can be edited have the functions.
struct Mark {
    int first;
    int last;
    QString name;
    /// Each call of one drag is relative to where the mark was when the drag began.
    std::function<void(int ticks, int gesture)> move;
    std::function<void(int first, int last, int gesture)> trim;
    std::function<void()> remove;
    bool isHighlighted = false; ///< Drawn like a mark that can be edited, though it cannot.
};
std::vector<Mark> marksOf(const std::vector<Cue>& cues);

/// What a viewport draws and does, apart from the widget that hosts it.
class View : public QObject {
    Q_OBJECT

public:
    View(Subject& shown, QString name, QString help) : subject(shown), title(std::move(name)), hint(std::move(help)) {}
    ~View() override { delete footer; }

    /// Takes the preset as it is now. Called before all else, and after each change, but only while the view is shown.
    /// At other times the subject may be of another kind, so timers and background results must not read it.
    virtual void refresh(bool /*isAnotherPreset*/) {}
    /// Called before `panes`, with the viewport's size in device pixels.
    virtual void resized(Int2 /*pixels*/, double /*pixelRatio*/) {}
    virtual std::vector<Pane> panes() const = 0;
    virtual void draw(int pane, DrawList& list) = 0;
    virtual void annotate(int /*pane*/, Overlay& /*overlay*/) {}
    virtual std::vector<Handle> handles(int /*pane*/) { return {}; }
    virtual Timing timing() const { return {}; }
    virtual std::vector<Mark> marks() const { return {}; }
    /// Moves to a tick. False if there was not time; it is then asked again, and goes on from where it is.
    virtual bool seek(int /*tick*/) { return true; }
    /// Whether it shows less than the preset holds.
    virtual bool isReduced() const { return subject.isReduced(); }
    /// Why what it shows has stopped, if it has.
    virtual std::optional<Problem> fault() const { return {}; }
    /// The recorded run that it shows, if any.
    virtual std::optional<WatchedReplay> watchedReplay() const { return {}; }

    virtual void press(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(Qt::MouseButton /*button*/) {}
    virtual void doubleClick(const Pointer& pointer) { press(pointer); }
    /// With no pointer, the cursor has left.
    virtual void hover(const std::optional<Pointer>& /*pointer*/) {}
    /// Whether the view takes the key.
    virtual bool key(const QKeyEvent& /*event*/, bool /*down*/) { return false; }
    virtual void focusLost() {}
    /// Whether the view takes a file that is not a preset, such as a replay.
    virtual bool openFile(const std::string& /*path*/) { return false; }
    virtual void dropPreset(const Pointer& /*pointer*/, const std::string& /*path*/) {}

    Subject& subject;
    QString title;
    QString hint;
    QList<QAction*> tools;
    QPointer<QWidget> footer; ///< Shown under the viewport.
    std::string partsList;    ///< The pointer of a list. Choosing one of its items brings this view up.
    Int2 viewportPixels{1};
    bool showsInspector = true;
    bool takesPresets = false;
    bool hasBackdrop = true;

Q_SIGNALS:
    void changed();
    void refreshRequested();
    void playRequested(bool play);
    void seekRequested(int tick);
    void revealRequested(const std::string& pointer);
    /// A few times a second while frames are drawn, and after the last.
    void measured(double milliseconds, int drawCalls);

protected:
    Previews& previews() const { return subject.workspace.previews; }

    // Each adds to `tools`. An empty icon name shows the text.
    QAction* addButton(const std::string& iconName, const QString& text, const std::function<void()>& act);
    QAction* addToggle(const std::string& iconName, const QString& text, bool& state);
    QAction* addChoice(const QString& label, const QStringList& names, int& state);
    QAction* addWidget(QWidget* widget, const QString& name);
    /// Moves the tools from `first` on into a menu.
    void groupTools(const QString& label, qsizetype first);
    /// Call it when a tool or a background result changes what the view shows. A hidden view waits until it is shown.
    void requestRefresh();
    /// Makes the `drag` of a handle that sets a point of the preset, in whole pixels from `origin`.
    std::function<void(Vec2, int)> placing(const std::string& pointer, Vec2 origin = Vec2(0));
};

/// A preset as its scene draws it.
class SceneView : public View {
public:
    using View::View;

    void refresh(bool isAnotherPreset) override;
    std::vector<Pane> panes() const override { return {{scene->bounds()}}; }
    void draw(int /*pane*/, DrawList& list) override { scene->draw(list); }
    Timing timing() const override;
    std::vector<Mark> marks() const override { return marksOf(scene->cues(timing().length)); }
    bool seek(int tick) override { return previews().reach(*scene, tick); }
    std::optional<Problem> fault() const override;

protected:
    std::unique_ptr<Scene> scene;
};

using Views = std::vector<View*>;

} // namespace shotglass
