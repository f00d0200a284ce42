// How a viewport draws.
#include "app/editor/view/viewport.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/view/thinning.h"
#include "core/palette/palette.h"
#include <QElapsedTimer>
#include <QOpenGLFunctions>
#include <qdrawutil.h>

namespace shotglass {

/// Text and handles are a widget of their own, so they are not drawn again for each frame of a moving picture.
class Viewport::Marks : public QWidget {
public:
    explicit Marks(Viewport* owner) : QWidget(owner) { setAttribute(Qt::WA_TransparentForMouseEvents); }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        static_cast<Viewport*>(parent())->paintMarks(painter);
    }
};

Viewport::Viewport(Workspace& shared)
    : backdrop(new BackdropMenu(shared, this)), workspace(shared), marks(new Marks(this)),
      noticeLabel(plainText("", "notice")) {
    noticeLabel->setAccessibleName("Preview notice");
    noticeLabel->setAlignment(Qt::AlignCenter);
    noticeLabel->setAttribute(Qt::WA_TransparentForMouseEvents);
    noticeLabel->setParent(this);
    noticeLabel->hide();
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(200, 140);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName("Viewport");
    meterDue.setSingleShot(true);
    connect(&meterDue, &QTimer::timeout, this, [this] {
        if (view && renderer && !visibleRegion().isEmpty())
            Q_EMIT view->measured(frameMilliseconds, renderer->drawCalls());
    });
    connect(&workspace, &Workspace::snapChanged, this, &Viewport::refresh);
    connect(&workspace.project, &Project::changed, this, [this](const PathSet& paths) {
        if (paths.contains(workspace.snapPalette()))
            update();
    });
}

Viewport::~Viewport() {
    if (context())
        context()->disconnect(this);
    dropRenderer();
}

void Viewport::dropRenderer() {
    makeCurrent();
    renderer.reset();
    doneCurrent();
}

void Viewport::initializeGL() {
    renderer.emplace();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::dropRenderer);
}

Int2 Viewport::pixels() const {
    const QSize scaled = size() * devicePixelRatioF();
    return {scaled.width(), scaled.height()};
}

void Viewport::setView(View* shown) {
    if (view != shown) {
        pressed.reset();
        grab.reset();
    }
    removeChosen = {};
    view = shown;
    fit();
}

void Viewport::fit() {
    framing.fit();
    refresh();
}

void Viewport::arrangePanes() {
    arrangedFor = pixels();
    if (view) {
        view->viewportPixels = pixels();
        view->resized(pixels(), devicePixelRatioF());
        framing.arrange(view->panes(), pixels(), (fontMetrics().height() + 8) * devicePixelRatioF());
    }
    marks->setGeometry(rect());
    marks->update();
}

void Viewport::refresh() {
    arrangePanes();
    showNotice();
    update();
}

void Viewport::setNotice(const QString& text) {
    notice = text;
    showNotice();
}

void Viewport::showNotice() {
    QString text = failure.isEmpty() ? notice : failure;
    if (text.isEmpty() && thinned && view)
        text = "Picture reduced: too much overlaps at this zoom. Exports have it all.";
    noticeLabel->setText(text);
    noticeLabel->setVisible(!text.isEmpty());
    const int tall = noticeLabel->heightForWidth(width());
    noticeLabel->setGeometry(0, height() - tall, width(), tall);
}

void Viewport::resizeGL(int /*width*/, int /*height*/) {
    refresh();
}

QPointF Viewport::placeOf(int pane, Vec2 point) const {
    const Vec2 place = framing.angled(pane).toScreen(point) / devicePixelRatioF();
    return {place.x, place.y};
}

void Viewport::drawPane(int pane, DrawList& list) {
    list.camera = framing.camera(pane);
    if (framing.panes().size() > 1)
        list.clip = framing.area(pane);
    if (!list.background)
        list.add(ImageDraw{std::make_shared<const Image>(Int2(1), backdrop->color), list.visible()});
    if (view->hasBackdrop)
        backdrop->draw(list, devicePixelRatioF());
    view->draw(pane, list);
}

bool Viewport::drawFrame() {
    DrawList list(pixels());
    list.background = backdrop->color;
    // A palette applies to a whole list, so the panes that it spares are drawn over that.
    DrawList spared(pixels());
    spared.background.reset();
    const std::string& snappedTo = workspace.snapPalette();
    const auto palette = view && !snappedTo.empty() ? workspace.preview(snappedTo)->as<Palette>() : nullptr;
    for (int pane = 0; view && pane < std::ssize(framing.panes()); ++pane)
        drawPane(pane, palette && !framing.panes()[pane].takesPalette ? spared : list);
    if (palette) {
        list.screen.palette = palette->table();
        list.screen.split = workspace.snapSplit();
    }
    const bool wasThinned = thinOut(list, workspace.previews.budget.pixels);
    renderer->draw(list, defaultFramebufferObject());
    if (!spared.entries.empty())
        renderer->draw(spared, defaultFramebufferObject());
    return wasThinned;
}

void Viewport::paintGL() {
    if (!renderer)
        return;
    // On a screen of another scale the widget has more pixels, but is not told that it was resized.
    if (arrangedFor != pixels())
        arrangePanes();
    QElapsedTimer clock;
    clock.start();
    const auto before = std::pair(thinned, failure);
    try {
        thinned = drawFrame();
        failure.clear();
    } catch (const std::exception& error) {
        failure = qt(explanationOf(error));
    }
    if (before != std::pair(thinned, failure))
        QTimer::singleShot(0, this, &Viewport::showNotice);
    if (!meterDue.isActive())
        meterDue.start(300);
    // Waiting for the GPU costs time, so only some frames are measured.
    if (frames++ % 20 != 0)
        return;
    context()->functions()->glFinish();
    frameMilliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void Viewport::paintMarks(QPainter& painter) {
    if (!view)
        return;
    const double ratio = devicePixelRatioF();
    const int count = static_cast<int>(framing.panes().size());
    for (int pane = 0; pane < count; ++pane) {
        const Box box = framing.area(pane);
        const QRectF area(QPointF(box.low.x, box.low.y) / ratio, QPointF(box.high.x, box.high.y) / ratio);
        painter.setClipRect(area);
        if (area.left() > 0)
            painter.fillRect(QRectF(area.topLeft(), QSizeF(1, area.height())), theme::raised);
        if (area.top() > 0)
            painter.fillRect(QRectF(area.topLeft(), QSizeF(area.width(), 1)), theme::raised);
        painter.setRenderHint(QPainter::Antialiasing);
        Overlay overlay(painter, framing.angled(pane), ratio, area);
        view->annotate(pane, overlay);
        for (const Handle& handle : view->handles(pane)) {
            if (!overlay.hasTimeLeft())
                break;
            painter.setPen(QPen(theme::base, 1.5));
            painter.setBrush(handle.minor ? theme::text : theme::accent);
            const QPointF at = overlay.map(handle.at);
            if (handle.minor)
                painter.drawRect(QRectF(at - QPointF(3.5, 3.5), QSizeF(7, 7)));
            else
                painter.drawEllipse(at, 5, 5);
        }
        if (const QString& title = framing.panes()[pane].title; !title.isEmpty())
            overlay.labelAt({area.center().x(), area.top() + 14}, title, theme::dim);
    }
    painter.setClipping(false);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        qDrawPlainRect(&painter, rect(), theme::accent);
    if (!workspace.snapPalette().empty() && workspace.snapSplit() > 0)
        painter.fillRect(QRectF(width() * workspace.snapSplit(), 0, 1, height()), theme::text);
}

} // namespace shotglass
