#pragma once
#include "core/base/color.h"
#include <QWidget>

namespace shotglass {

/// Colours in rows, of which one can be chosen with the mouse or the arrow keys.
class SwatchGrid : public QWidget {
public:
    explicit SwatchGrid(int swatchSide);

    void showColors(std::vector<Color> shown);
    int chosen = 0;
    std::function<void()> picked;
    /// On a double click or Enter.
    std::function<void()> activated;

private:
    int columns(int across) const { return std::max(1, across / side); }
    int heightForWidth(int across) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void choose(int index);

    int side;
    std::vector<Color> colors;
};

} // namespace shotglass
