#pragma once
#include "app/editor/common/workspace.h"
#include <QToolButton>

namespace shotglass {

/// Names a preset, and lets the user pick another from thumbnails or drop one from the Library.
class PresetButton : public QToolButton {
public:
    PresetButton(Workspace& shared, std::vector<std::string> offeredKinds);

    /// `otherwise` is shown if there is no path.
    void showPreset(const std::string& shown, const QString& otherwise = "None");
    std::function<void(const std::string& path)> picked;

private:
    void openPicker();
    void paintEvent(QPaintEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QSize sizeHint() const override { return {150, 26}; }
    QSize minimumSizeHint() const override { return {60, 26}; }

    Workspace& workspace;
    std::vector<std::string> kinds;
    std::string path;
    QString placeholder;
};

/// "Bullets" for "bullet".
QString pluralTitle(const std::string& kind);

} // namespace shotglass
