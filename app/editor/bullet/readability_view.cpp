#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/bullet/readability_page.h"
#include "app/editor/common/theme.h"
#include "core/bullet/bullet_draw.h"
#include "core/preset/project_file.h"
#include <QApplication>
#include <QMenu>

namespace shotglass {
namespace {

/// Every bullet at game size, on a band of each backdrop.
class ReadabilityView : public View {
public:
    explicit ReadabilityView(Subject& shown)
        : View(shown, "Readability", "Every bullet of the project, at its size in the game. Click one to edit it.") {
        hasBackdrop = false;
        addButton("", "Add Backdrop…", [this] { addBackdrop(); });
        groupTools("Tie to a Folder", tools.size());
        QMenu* ties = QMenu::menuInAction(tools.back());
        connect(ties, &QMenu::aboutToShow, this, [this, ties] { offerFolders(*ties); });
        addChoice("Vision", {visionNames.begin(), visionNames.end()}, vision);
        nextPage = addButton("", "Next Page", [this] {
            page = (page + 1) % pages.size();
            requestRefresh();
        });
        connect(&subject.workspace.project, &Project::changed, this, [this] { outdate(); });
        connect(&subject.workspace, &Workspace::readabilityChanged, this, [this] { outdate(); });
        later.setSingleShot(true);
        connect(&later, &QTimer::timeout, this, [this] { orderBoard(); });
    }

    void refresh(bool /*isAnotherPreset*/) override { outdated = true; }
    void resized(Int2 pixels, double pixelRatio) override {
        outdated = outdated || room != pixels;
        room = pixels;
        line = static_cast<int>(22 * pixelRatio);
    }
    std::vector<Pane> panes() const override {
        return {{.content = {Vec2(0), Vec2(room)}, .pixel = 1, .margin = 0, .largestFit = 1}};
    }

    void draw(int /*pane*/, DrawList& list) override {
        if (outdated && !later.isActive())
            later.start();
        if (board)
            list.add(ImageDraw{board, {Vec2(0), Vec2(board->size())}, list.camera.zoom < 1});
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        for (const ReadabilityPage::Band& band : shownPage.bands)
            overlay.label({band.box.centre().x, band.box.low.y + line / 2.0}, band.title);
        for (const ReadabilityPage::Cell& cell : shownPage.cells) {
            const bool isFlagged = std::ranges::any_of(subject.workspace.readability(), [&](const auto& warning) {
                return warning.problem.file == cell.path &&
                       (warning.backdrops.empty() || std::ranges::count(warning.backdrops, cell.backdrop) > 0);
            });
            const int width = static_cast<int>(cell.box.size().x * overlay.zoom()) - 10;
            overlay.labelAt(
                overlay.map({cell.box.centre().x, cell.box.high.y - line / 2.0}),
                overlay.painter.fontMetrics().elidedText(Workspace::titleOf(cell.path), Qt::ElideLeft, width),
                isFlagged ? theme::accent : theme::text);
            if (!isFlagged)
                continue;
            const QRect mark(overlay.map(cell.box.low).toPoint() + QPoint(2, 2), QSize(18, 18));
            overlay.painter.fillRect(mark, theme::base);
            icon("warning").paint(&overlay.painter, mark.adjusted(1, 1, -1, -1));
        }
    }

    void hover(const std::optional<Pointer>& pointer) override {
        const std::string path = pointer ? bulletAt(pointer->at) : "";
        const ReadabilityWarning* warning = warningOf(path);
        if (!path.empty())
            Q_EMIT subject.workspace.hinted(
                qt(subject.workspace.project.shortPath(path) + (warning ? ": " + warning->problem.message : "")));
    }
    void press(const Pointer& pointer) override {
        if (const std::string path = bulletAt(pointer.at); !path.empty())
            Q_EMIT subject.workspace.showRequested({path});
    }

private:
    void outdate() {
        outdated = true;
        Q_EMIT changed();
    }

    const ReadabilityWarning* warningOf(const std::string& path) const {
        for (const ReadabilityWarning& warning : subject.workspace.readability())
            if (warning.problem.file == path)
                return &warning;
        return nullptr;
    }

    std::string bulletAt(Vec2 point) const {
        for (const ReadabilityPage::Cell& cell : shownPage.cells)
            if (cell.box.contains(point))
                return cell.path;
        return "";
    }

    std::vector<ReadabilityPage::Level> levelsFor(const std::vector<std::string>& bullets) const {
        std::vector<ReadabilityPage::Level> levels;
        const LoadedPtr file = subject.workspace.load(subject.workspace.projectFile());
        const auto settings = file->as<ProjectFile>();
        for (std::size_t i = 0; settings && i < settings->backdrops.size(); ++i) {
            const Backdrop& backdrop = settings->backdrops[i];
            if (!backdrop.image)
                continue;
            std::vector<std::string> judged = bullets;
            std::erase_if(judged, [&](const std::string& path) { return !backdrop.isBehind(path, file->path); });
            const QString tie = judged.empty() ? " · no bullets in %1" : " · for %1";
            levels.push_back({backdropName(i) + (backdrop.folder.empty() ? "" : tie.arg(qt(backdrop.folder))),
                              backdrop.image->first(), judged, i});
        }
        if (!levels.empty())
            return levels;
        return {{"On dark", std::make_shared<const Image>(Int2(1), Color::hex(0x101322)), bullets},
                {"On light · add a backdrop to get warnings",
                 std::make_shared<const Image>(Int2(1), Color::hex(0xe8eef5)), bullets}};
    }

    void layOut() {
        constexpr int tallestCell = 256;
        std::vector<std::string> bullets = subject.workspace.project.presets(Bullet::kind);
        if (bullets.empty())
            bullets = subject.workspace.available(Bullet::kind);
        int largest = 16;
        for (const std::string& path : bullets)
            largest =
                std::max(largest, memberOf(subject.workspace.project.loader.document(path), &Bullet::size).integer());
        const int side = std::min(largest + largest / 4, tallestCell);
        pages = ReadabilityPage::layOut(levelsFor(bullets), {room, {std::max(side, 4 * line), side + line}, line});
        page = std::min(page, pages.size() - 1);
        nextPage->setVisible(pages.size() > 1);
        nextPage->setIconText(QString("Page %1 of %2 ›").arg(page + 1).arg(pages.size()));
    }

    void orderBoard() {
        if (ordered)
            return;
        layOut();
        const ReadabilityPage wanted = pages[page];
        std::vector<std::tuple<std::shared_ptr<const Bullet>, Vec2, BulletDraw::Moment>> bullets;
        for (const ReadabilityPage::Cell& cell : wanted.cells) {
            // What has been loaded stays loaded, so the next turn gets further.
            const bool isNew = !subject.workspace.project.loader.hasLoaded(cell.path);
            if (const auto bullet = subject.workspace.load(cell.path)->as<Bullet>()) {
                Bullet settled = *bullet;
                settled.life.wayIn = BulletLife::Way::None;
                const ReadabilityWarning* warning = warningOf(cell.path);
                const Vec2 half = bullet->drawnSize() / 2.0;
                bullets.emplace_back(std::make_shared<const Bullet>(settled),
                                     glm::round(cell.box.centre() - Vec2(0, line / 2.0) - half) + half,
                                     BulletDraw::Moment{.age = warning ? static_cast<float>(warning->age) : 0});
            }
            if (isNew && !previews().hasTimeLeft())
                return later.start();
        }
        outdated = false;
        ordered = true;
        const auto paint = [wanted, bullets, size = room, eyes = allVisions[vision],
                            &offscreen = subject.workspace.offscreen] {
            DrawList list = wanted.backdrops(size);
            BulletDraw batch;
            for (const auto& [bullet, centre, moment] : bullets)
                batch.addUpright(*bullet, centre, moment);
            list.add(std::move(batch));
            return std::make_shared<const Image>(seenWith(eyes, offscreen.draw(list)));
        };
        subject.workspace.offscreen.run(this, paint, [this, wanted](const auto& painted) {
            ordered = false;
            board = painted.get();
            shownPage = wanted;
            Q_EMIT changed();
        });
    }

    Value::Array backdropList() const {
        return memberOf(subject.workspace.project.current(subject.workspace.projectFile()).document,
                        &ProjectFile::backdrops)
            .items();
    }
    QString backdropName(std::size_t index) const {
        return qt(fileName(memberOf(backdropList().at(index), &Backdrop::image).text()));
    }

    void offerFolders(QMenu& menu) {
        Workspace& workspace = subject.workspace;
        qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu.clear();
        std::set<std::string> folders{""};
        for (const std::string& path : workspace.project.presets(Bullet::kind))
            if (folderOf(path) != folderOf(workspace.projectFile()))
                folders.insert(referenceTo(workspace.projectFile(), folderOf(path)));
        const Value::Array backdrops = backdropList();
        for (std::size_t i = 0; i < backdrops.size(); ++i) {
            QMenu* choices = menu.addMenu(plainLabel(backdropName(i)));
            for (const std::string& folder : folders) {
                QAction* tie = choices->addAction(
                    folder.empty() ? "All Bullets" : plainLabel(qt(folder)), [&workspace, i, folder] {
                        workspace.editProjectFile("Tie backdrop", [&](Draft& draft, const std::string& path) {
                            draft.set(path, pointerTo(&ProjectFile::backdrops, i, &Backdrop::folder), folder);
                        });
                    });
                tie->setCheckable(true);
                tie->setChecked(memberOf(backdrops[i], &Backdrop::folder).text() == folder);
            }
        }
        if (backdrops.empty())
            menu.addAction("Add a backdrop first")->setEnabled(false);
    }

    void addBackdrop() {
        Workspace& workspace = subject.workspace;
        QWidget* window = QApplication::activeWindow();
        const auto chosen =
            workspace.imageChoice.choose(window, workspace.askForFile(window, "Choose a screenshot of your level"));
        if (!chosen)
            return;
        workspace.editProjectFile("Add backdrop", [&](Draft& draft, const std::string& path) {
            Value::Array items = draft.get(path, pointerTo(&ProjectFile::backdrops)).items();
            items.push_back(Value::object({{fieldOf(&Backdrop::image).key, referenceTo(path, chosen->path)}}));
            draft.set(path, pointerTo(&ProjectFile::backdrops), items);
        });
    }

    Int2 room{1};
    int line = 22;
    int vision = 0;
    std::vector<ReadabilityPage> pages{1};
    std::size_t page = 0;
    ReadabilityPage shownPage;
    ImagePtr board;
    QAction* nextPage;
    bool outdated = true;
    bool ordered = false;
    QTimer later;
};

} // namespace

View* readabilityView(Subject& subject) {
    return new ReadabilityView(subject);
}

} // namespace shotglass
