#include "app/editor/view/backdrop.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/color_button.h"
#include "core/palette/palette.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"
#include <QWidgetAction>

namespace shotglass {

BackdropMenu::BackdropMenu(Workspace& shared, QWidget* viewport) : QMenu("Backdrop", viewport), workspace(shared) {
    connect(this, &QMenu::aboutToShow, this, &BackdropMenu::fill);
}

void BackdropMenu::choose(Color plain, bool checked, const std::string& screenshot) {
    color = plain.opaque();
    checks = checked;
    image = screenshot;
    parentWidget()->update();
}

void BackdropMenu::fill() {
    clear();
    addAction("Black", [this] { choose(black, false, ""); });
    addAction("Grey", [this] { choose(Color::hex(0x777777), false, ""); });
    addAction("Checks", [this] { choose(black, true, ""); });
    auto* picker = new ColorButton(workspace);
    picker->setAccessibleName("Backdrop colour");
    picker->showColor(color);
    picker->edited = [this](Color picked, int) { choose(picked, false, ""); };
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(picker);
    addAction(holder);
    const std::string settings = workspace.projectFile();
    for (const Value& backdrop :
         memberOf(workspace.project.current(settings).document, &ProjectFile::backdrops).items())
        if (const std::string name = memberOf(backdrop, &Backdrop::image).text(); !name.empty())
            addAction(plainLabel(qt(fileName(name))), [=, this] { choose(black, false, resolvePath(settings, name)); });
    addAction("Screenshot…", [this] {
        const std::string file = workspace.askForFile(parentWidget(), "Choose a screenshot of your level");
        if (!file.empty() && workspace.attempt([&] { workspace.project.loader.picture(file); }))
            choose(black, false, file);
    });
    addSeparator();
    addPaletteMenu(*this, workspace);
}

void BackdropMenu::draw(DrawList& list, double pixelRatio) const {
    static const ImagePtr tile = [] {
        Image squares(Int2(2), Color::hex(0x2a2c35));
        squares.at(0, 0) = squares.at(1, 1) = Color::hex(0x3a3d49);
        return std::make_shared<const Image>(squares);
    }();
    if (checks)
        list.add(ImageDraw{tile, list.visible(), false,
                           list.clip.value_or(list.area()).size() / std::round(20 * pixelRatio)});
    if (image.empty())
        return;
    try {
        const ImagePtr shot = workspace.project.loader.picture(image)->first();
        // Tiled at the game's scale, with its middle behind the effect.
        const Vec2 size = shot->size();
        const Box seen = list.visible();
        const Box tiles{(glm::floor(seen.low / size + 0.5) - 0.5) * size,
                        (glm::ceil(seen.high / size + 0.5) - 0.5) * size};
        list.add(ImageDraw{shot, tiles, false, tiles.size() / size});
    } catch (const Error& error) {
        Q_EMIT workspace.hinted(error.what());
    }
}

void addPaletteMenu(QMenu& menu, Workspace& workspace) {
    QMenu* palettes = menu.addMenu("Snap to Palette");
    QObject::connect(palettes, &QMenu::aboutToShow, palettes, [palettes, &workspace] {
        palettes->clear();
        const auto offer = [&](const QString& text, bool checked, const std::function<void()>& act) {
            QAction* action = palettes->addAction(plainLabel(text), act);
            action->setCheckable(true);
            action->setChecked(checked);
        };
        offer("No Palette", workspace.snapPalette().empty(), [&workspace] { workspace.snapTo(""); });
        for (const std::string& path : workspace.available(Palette::kind))
            offer(workspace.titleOf(path), path == workspace.snapPalette(),
                  [&workspace, path] { workspace.snapTo(path); });
        palettes->addSeparator();
        offer("Before and After", workspace.snapSplit() > 0, [&workspace] { workspace.toggleSnapSplit(); });
    });
}

} // namespace shotglass
