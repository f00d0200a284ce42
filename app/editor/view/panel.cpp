#include "app/editor/view/panel.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include <QMainWindow>
#include <QStyleOptionDockWidget>
#include <QStylePainter>

namespace shotglass {

Panel::Panel(Workspace& workspace, const QString& title, std::vector<std::string> shownKinds)
    : QDockWidget(title), kinds(std::move(shownKinds)), subject(workspace, kinds.front()),
      viewport(new Viewport(workspace)), transport(new Transport(workspace)), inspector(new Inspector(subject)),
      chooser(new PresetButton(workspace, kinds)), footers(columnOf({}, 0)) {
    setObjectName(title);
    chooser->setAccessibleName(title + ": preset");
    chooser->setMaximumWidth(190);
    chooser->picked = [&workspace](const std::string& path) { Q_EMIT workspace.showRequested({path}); };
    tabs->setExpanding(false);
    tabs->setAccessibleName(title + ": view");
    toolBar->setIconSize({16, 16});
    QToolButton* backdrop = iconButton("backdrop", "Backdrop and palette", {});
    backdrop->setMenu(viewport->backdrop);
    backdrop->setPopupMode(QToolButton::InstantPopup);
    QWidget* header =
        rowOf({chooser, tabs, nullptr, iconButton("fit", "Fit (F)", [this] { viewport->fit(); }), backdrop});
    header->layout()->setContentsMargins(4, 2, 4, 2);
    boxOf(header)->setStretch(0, 8);
    QWidget* stage = columnOf({toolBar, viewport, footers, transport}, 0);
    boxOf(stage)->setStretch(1, 1);
    splitter->addWidget(stage);
    splitter->addWidget(inspector);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    setWidget(columnOf({header, splitter}, 0));
    boxOf(widget())->setStretch(1, 1);
    // A panel behind a tab counts as shown, so its GL context and controls wait until it is really seen.
    viewport->hide();
    inspector->hide();

    transport->timing = [this] { return view() && !missedAnotherPreset ? view()->timing() : Timing{}; };
    transport->marks = [this] { return view() && !missedAnotherPreset ? view()->marks() : std::vector<Mark>(); };
    transport->timeline->exportWanted = [this] { requestExport(); };
    transport->moved = [this](int tick) {
        viewport->update();
        if (!view() || missedAnotherPreset || missedEdit)
            return true;
        const bool isThere = view()->seek(tick);
        if (view()->fault() != shownFault)
            showNotice();
        return isThere;
    };
    transport->lagChanged = [this] { showNotice(); };
    connect(&workspace.previews, &Previews::turned, this, [this] { follow(true); });
    connect(&subject, &Subject::changed, this, &Panel::follow);
    // Once the part that was chosen before has closed.
    connect(&subject, &Subject::chose, this, &Panel::showChosen, Qt::QueuedConnection);
    connect(&subject, &Subject::revealWanted, this,
            [this](const std::string& pointer) { inspector->reveal(pointer, false); });
    connect(tabs, &QTabBar::currentChanged, this, &Panel::showView);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        awake = visible;
        if (awake && (missedEdit || missedAnotherPreset))
            follow(false);
        transport->setAwake(awake);
    });
}

Panel::~Panel() {
    disconnect(this, &QDockWidget::visibilityChanged, this, nullptr);
    viewport->setView(nullptr);
    qDeleteAll(std::exchange(views, {}));
    // The controls watch the subject, so they go before it.
    delete widget();
}

void Panel::follow(bool isAnotherPreset) {
    chooser->showPreset(subject.path());
    update(0, 0, width(), widget()->y());
    missedEdit = !awake;
    missedAnotherPreset = missedAnotherPreset || isAnotherPreset;
    if (viewsKind != &subject.kind())
        dropViews();
    if (!awake)
        return viewport->setView(nullptr);
    isAnotherPreset = std::exchange(missedAnotherPreset, false);
    if (!whyNoPreview().isEmpty()) {
        dropViews();
        transport->sync();
        toolBar->hide();
        inspector->show();
        viewport->show();
    } else if (views.empty()) {
        buildViews();
    } else {
        view()->refresh(isAnotherPreset);
        showToolBar();
        if (isAnotherPreset)
            transport->startOver();
        transport->sync();
        transport->catchUp();
        if (isAnotherPreset || !viewport->hasView())
            viewport->setView(view());
        viewport->refresh();
    }
    showNotice();
    if (view() && !fileToOpen.empty()) {
        tabs->setCurrentIndex(0);
        view()->openFile(std::exchange(fileToOpen, ""));
    }
}

void Panel::showChosen() {
    for (int i = 0; i < std::ssize(views); ++i)
        if (!views[i]->partsList.empty() && subject.chosen().starts_with(views[i]->partsList + "/"))
            tabs->setCurrentIndex(i);
    inspector->reveal(subject.chosen(), false);
}

void Panel::showToolBar() {
    toolBar->setVisible(std::ranges::any_of(view()->tools, &QAction::isVisible));
}

void Panel::requestExport() {
    Q_EMIT subject.workspace.exportRequested(subject.paths(), transport->timeline->range());
}

void Panel::openFile(const std::string& path) {
    fileToOpen = path;
    follow(false);
}

QString Panel::whyNoPreview() const {
    if (!subject.workspace.previews.areOn())
        return "Previews are off. View > Show Previews turns them on.";
    return subject.loaded().awaitsImage ? "Reading the images…" : "";
}

void Panel::showNotice() {
    QStringList lines;
    if (!view())
        lines << whyNoPreview();
    shownFault = view() ? view()->fault() : std::nullopt;
    if (shownFault)
        lines << "Stopped. " + qt(shownFault->text()).remove(qt(subject.workspace.project.root() + "/"));
    if (view() && view()->isReduced())
        lines << "Preview reduced, so as not to fall behind. Exports have it all.";
    if (view() && transport->isLagging())
        lines << "The preview is behind, and is catching up…";
    viewport->setNotice(lines.join('\n'));
}

void Panel::dropViews() {
    viewport->setView(nullptr);
    toolBar->clear();
    for (View* old : views) {
        old->disconnect(this);
        if (old->footer)
            old->footer->hide();
        old->deleteLater();
    }
    views.clear();
    viewsKind = nullptr;
    const QSignalBlocker quiet(tabs);
    while (tabs->count() > 0)
        tabs->removeTab(0);
}

void Panel::buildViews() {
    views = subject.editor().views(subject);
    viewsKind = &subject.kind();
    const QSignalBlocker quiet(tabs);
    for (View* made : views) {
        tabs->addTab(made->title);
        if (made->footer)
            footers->layout()->addWidget(made->footer);
        connect(made, &View::refreshRequested, this, [this, made] {
            if (!awake)
                missedEdit = true;
            else if (made == view())
                made->refresh(false);
        });
        connect(made, &View::changed, this, [this, made] {
            if (made != view() || !awake)
                return;
            transport->sync();
            transport->catchUp();
            viewport->refresh();
            showNotice();
        });
        connect(made, &View::playRequested, this, [this](bool play) { transport->setPlaying(play); });
        connect(made, &View::seekRequested, this, [this](int tick) { transport->seek(tick); });
        connect(made, &View::revealRequested, this,
                [this](const std::string& pointer) { inspector->reveal(pointer, false); });
    }
    tabs->setVisible(views.size() > 1);
    // A tab bar that is not on screen yet does not tell its layout that it has grown.
    tabs->updateGeometry();
    showView();
}

void Panel::showView() {
    toolBar->clear();
    toolBar->addActions(view()->tools);
    for (QAction* tool : view()->tools)
        if (auto* button = qobject_cast<QToolButton*>(toolBar->widgetForAction(tool))) {
            button->setFocusPolicy(Qt::TabFocus);
            button->setPopupMode(QToolButton::InstantPopup);
        }
    inspector->setVisible(view()->showsInspector);
    for (const View* each : views)
        if (each->footer)
            each->footer->setVisible(each == view());
    view()->refresh(true);
    showToolBar();
    transport->startOver();
    transport->sync();
    viewport->setView(view());
    viewport->show();
    showNotice();
}

void Panel::showViewNamed(const QString& title) {
    for (int i = 0; i < tabs->count(); ++i)
        if (tabs->tabText(i) == title)
            tabs->setCurrentIndex(i);
}

void Panel::reveal(const std::string& pointer) {
    if (pointer.empty())
        return;
    for (int i = 0; view() && !view()->showsInspector && i < tabs->count(); ++i)
        tabs->setCurrentIndex(i);
    inspector->reveal(pointer, true);
}

void Panel::paintEvent(QPaintEvent* event) {
    auto* window = qobject_cast<QMainWindow*>(parent());
    if (isFloating() || !window || window->tabifiedDockWidgets(this).isEmpty())
        return QDockWidget::paintEvent(event);
    // Its tab already bears its name.
    QStyleOptionDockWidget titleBar;
    initStyleOption(&titleBar);
    titleBar.title = plainLabel(qt(subject.workspace.project.shortPath(subject.path())));
    QStylePainter(this).drawControl(QStyle::CE_DockWidgetTitle, titleBar);
}

void Panel::resizeEvent(QResizeEvent* event) {
    const Qt::Orientation wanted = width() < 560 ? Qt::Vertical : Qt::Horizontal;
    if (splitter->orientation() != wanted) {
        splitter->setOrientation(wanted);
        const int inspected = wanted == Qt::Vertical ? height() / 3 : 290;
        splitter->setSizes({(wanted == Qt::Vertical ? height() : width()) - inspected, inspected});
    }
    QDockWidget::resizeEvent(event);
}

} // namespace shotglass
