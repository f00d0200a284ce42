#pragma once
#include "app/editor/common/workspace.h"
#include "core/draw/draw_list.h"
#include <QMenu>

namespace shotglass {

/// What lies behind a viewport's picture, and the menu that chooses it.
class BackdropMenu : public QMenu {
public:
    BackdropMenu(Workspace& shared, QWidget* viewport);

    /// Draws the backdrop of one pane, whose camera and clip the list has.
    void draw(DrawList& list, double pixelRatio) const;
    Color color = Color::hex(0x0c0d13);

private:
    void fill();
    void choose(Color plain, bool checked, const std::string& screenshot);

    Workspace& workspace;
    bool checks = false;
    std::string image;
};

/// Chooses the palette that every viewport is snapped to.
void addPaletteMenu(QMenu& menu, Workspace& workspace);

} // namespace shotglass
