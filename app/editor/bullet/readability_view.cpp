#include "app/editor/common/theme.h"
#include "app/editor/view/views.h"
#include "app/project/adopt.h"
#include "core/bullet/bullet_draw.h"
#include "core/palette/palette.h"
#include "core/preset/project_file.h"
#include "core/readability/vision.h"
#include <QApplication>

namespace shotglass {
namespace {

/// Every bullet at game size, on a band of each backdrop.
class ReadabilityView : public View {
public:
    explicit ReadabilityView(Subject& shown)
        : View(shown, "Readability", "Every bullet of the project at game size. Click one to edit it.") {
        hasBackdrop = false;
        addButton("", "Add Backdrop…", [this] { addBackdrop(); });
        connect(&subject.workspace.project, &Project::changed, this, [this] { outdate(); });
        connect(&subject.workspace, &Workspace::previewChanged, this, [this] { outdate(); });
        later.setSingleShot(true);
        connect(&later, &QTimer::timeout, this, [this] {
            paintBoards();
            Q_EMIT changed();
        });
    }

    void refresh(bool /*isOther*/) override { boards.clear(); }

    std::vector<Pane> panes() const override {
        layOut();
        std::vector<Pane> all;
        all.reserve(visionNames.size() + 1);
        for (const char* name : visionNames)
            all.push_back({{Vec2(0), Vec2(boardSize())}, qt(name).left(1).toUpper() + qt(name).mid(1), 1, 0.01, 1});
        if (!palettePath().empty())
            all.push_back({all[0].content, "Snapped to " + Workspace::titleOf(palettePath()), 1, 0.01, 1});
        return all;
    }

    void draw(int pane, DrawList& list) override {
        // The boards are drawn in another GL context, which cannot be entered in the middle of this frame.
        if (boards.empty() && !later.isActive())
            later.start();
        if (pane < std::ssize(shownBoards))
            list.add(ImageDraw{shownBoards[pane], {Vec2(0), Vec2(shownBoards[pane]->size())}, list.camera.zoom < 1});
    }

    void hover(const std::optional<Pointer>& pointer) override {
        if (const std::string path = pointer ? bulletAt(pointer->at) : ""; !path.empty())
            Q_EMIT subject.workspace.hinted(qt(subject.workspace.project.shortPath(path)));
    }
    void press(const Pointer& pointer) override {
        if (const std::string path = bulletAt(pointer.at); !path.empty())
            Q_EMIT subject.workspace.showRequested({path});
    }

private:
    void outdate() {
        boards.clear();
        Q_EMIT changed();
    }

    void layOut() const {
        paths = subject.workspace.project.presets(Bullet::kind);
        if (paths.empty())
            paths = subject.workspace.available(Bullet::kind);
        backdrops.clear();
        if (const auto settings = subject.workspace.load(subject.workspace.projectFile())->as<ProjectFile>())
            for (const Backdrop& backdrop : settings->backdrops)
                if (backdrop.image)
                    backdrops.push_back(backdrop.image->first());
        if (backdrops.empty())
            for (const std::uint32_t shade : {0x101322, 0xe8eef5})
                backdrops.push_back(std::make_shared<const Image>(Int2(1), Color::hex(shade)));
        pitch = 16;
        for (const std::string& path : paths)
            pitch =
                std::max(pitch, static_cast<int>(std::min(subject.workspace.load(path)->as<Bullet>()->size, 160.0)));
        const int count = static_cast<int>(paths.size());
        grid.x = std::min(count, static_cast<int>(std::ceil(std::sqrt(count * static_cast<double>(backdrops.size())))));
        grid.y = (count + grid.x - 1) / grid.x;
    }
    Int2 boardSize() const { return glm::min(grid * Int2(1, backdrops.size()) * pitch, limits::imageSide); }

    std::string palettePath() const {
        const std::vector<std::string> own = subject.workspace.project.presets(Palette::kind);
        return !subject.workspace.previewPalette.empty() ? subject.workspace.previewPalette
               : own.empty()                             ? ""
                                                         : own.front();
    }

    std::string bulletAt(Vec2 point) const {
        if (!Box{Vec2(0), Vec2(boardSize()) - 0.01}.contains(point))
            return "";
        const Int2 cell = Int2(point) / pitch;
        const std::size_t index = cell.y % grid.y * grid.x + cell.x;
        return index < paths.size() ? paths[index] : "";
    }

    void paintBoards() {
        layOut();
        DrawList list(boardSize());
        list.background = black;
        list.camera = {};
        BulletDraw batch;
        const Int2 band = grid * pitch;
        for (int number = 0; number < std::ssize(backdrops); ++number) {
            const Image& shot = *backdrops[number];
            const Int2 size = glm::min(band, shot.size());
            const Vec2 corner(0, number * band.y);
            list.add(ImageDraw{std::make_shared<const Image>(shot.cropped((shot.size() - size) / 2, size)),
                               {corner, corner + Vec2(band)},
                               false,
                               Vec2(band) / Vec2(size)});
            for (int i = 0; i < std::ssize(paths); ++i)
                batch.addUpright(*subject.workspace.load(paths[i])->as<Bullet>(),
                                 corner + (Vec2(Int2(i % grid.x, i / grid.x)) + 0.5) * (pitch + 0.0));
        }
        list.add(std::move(batch));
        Image board(Int2(1));
        subject.workspace.attempt([&] { board = subject.workspace.offscreen.render(list); });
        boards.clear();
        for (const Vision vision : allVisions)
            boards.push_back(std::make_shared<const Image>(seenWith(vision, board)));
        if (const auto palette = palettePath().empty() ? nullptr : subject.workspace.load(palettePath())->as<Palette>())
            boards.push_back(std::make_shared<const Image>(palette->table()->snap(board)));
        shownBoards = boards;
    }

    void addBackdrop() {
        Workspace& workspace = subject.workspace;
        const std::string file =
            workspace.askForFile(QApplication::activeWindow(), "Choose a screenshot of your level");
        if (file.empty())
            return;
        workspace.editProjectFile("Add backdrop", [&](Draft& draft, const std::string& path) {
            Value::Array items = draft.get(path, "/backdrops").items();
            items.push_back(Value::object({{"image", referenceTo(path, adoptImage(workspace.project, file))}}));
            draft.set(path, "/backdrops", items);
        });
    }

    mutable std::vector<std::string> paths;
    mutable std::vector<ImagePtr> backdrops;
    mutable Int2 grid{1};
    mutable int pitch = 1;
    std::vector<ImagePtr> boards; ///< Empty while out of date.
    std::vector<ImagePtr> shownBoards;
    QTimer later;
};

} // namespace

View* readabilityView(Subject& subject) {
    return new ReadabilityView(subject);
}

} // namespace shotglass
