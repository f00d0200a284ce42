#pragma once
#include "app/editor/common/workspace.h"
#include <QAbstractButton>

namespace shotglass {

/// Shows a colour, and opens a picker that also offers the project's palettes.
class ColorButton : public QAbstractButton {
public:
    explicit ColorButton(Workspace& workspace);

    void showColor(Color shown);
    Color color() const { return current; }
    std::function<void(Color color, int gesture)> edited;

private:
    void paintEvent(QPaintEvent* event) override;
    QSize sizeHint() const override { return {76, 22}; }

    Color current;
};

} // namespace shotglass
