#pragma once
#include "app/editor/controls/preset_button.h"
#include "app/editor/inspector/inspector.h"
#include "app/editor/view/transport.h"
#include "app/editor/view/viewport.h"
#include <QDockWidget>
#include <QSplitter>
#include <QTabBar>
#include <QToolBar>

namespace shotglass {

/// A dock that is complete on its own: a preset, its views, a transport and an inspector.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    Panel(Workspace& workspace, const QString& title, std::vector<std::string> shownKinds);
    ~Panel() override;

    bool shows(const std::string& kind) const { return std::count(kinds.begin(), kinds.end(), kind) > 0; }
    bool isAwake() const { return awake; }
    View* view() const { return views.empty() ? nullptr : views[tabs->currentIndex()]; }
    /// Switches to the view with this title, if the panel has one just now.
    void showViewNamed(const QString& title);
    void reveal(const std::string& pointer);
    /// Asks for an export of the panel's presets, over the timeline's range.
    void requestExport();
    /// Hands a file to the first view, as soon as that is shown.
    void openFile(const std::string& path);

    const std::vector<std::string> kinds;
    Subject subject;
    Viewport* viewport;
    Transport* transport;
    Inspector* inspector;
    QTabBar* tabs = new QTabBar;

private:
    void follow(bool isAnotherPreset);
    /// Why there can be no views just now; empty if there can.
    QString whyNoPreview() const;
    void showNotice();
    void showChosen();
    void showToolBar();
    void dropViews();
    void buildViews();
    void showView();
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    PresetButton* chooser;
    QToolBar* toolBar = new QToolBar;
    QWidget* footers;
    QSplitter* splitter = new QSplitter;
    Views views;
    const Kind* viewsKind = nullptr;
    std::string fileToOpen;
    std::optional<Problem> shownFault;
    bool awake = false;
    bool missedEdit = false;
    bool missedAnotherPreset = true;
};

} // namespace shotglass
