#include "app/editor/arena/arena_editor.h"
#include "app/editor/arena/path_handles.h"
#include "app/editor/common/theme.h"
#include "core/arena/replay/arena_run.h"
#include "core/fields/declare.h"
#include <QMenu>

namespace shotglass {
namespace {

class ArrangeView : public View {
public:
    explicit ArrangeView(Subject& shown)
        : View(shown, "Arrange",
               "Drag what is on the floor. Drop presets from the Library on the player, an enemy, the boss or an "
               "item.") {
        takesPresets = true;
        hasBackdrop = false;
        bossAction = addButton("", "Boss", [this] { toggleBoss(); });
        bossAction->setCheckable(true);
        bossAction->setToolTip("Switch the boss on or off");
        addButton("", "+ Wave", [this] { addWave(); });
        addButton("", "+ Wall", [this] { place("wall", pointerTo(&Arena::walls), encoded(Wall{freePlace()})); });
        addButton("", "+ Turret", [this] {
            place("turret", pointerTo(&Arena::enemies), dressed({.at = freePlace()}, "stock:turret", "stock:rings"));
        });
        addButton("", "+ Walker", [this] {
            place("walker", pointerTo(&Arena::enemies),
                  dressed({.at = freePlace(), .speed = 60}, "stock:wasp", "stock:sniper"));
        });
        addButton("", "+ Item", [this] {
            place("item", pointerTo(&Arena::items),
                  encoded(Item{freePlace()}).with(pointerTo(&Item::sprite), "stock:shades"));
        });
        groupTools("Path", tools.size());
        pathMenu = QMenu::menuInAction(tools.back());
        connect(pathMenu, &QMenu::aboutToShow, this, [this] { offerPaths(); });
        tools.move(tools.size() - 1, 0);
    }

    void refresh(bool /*isAnotherPreset*/) override {
        arena = subject.as<Arena>();
        auto shown = std::make_shared<Arena>(*arena);
        if (arena->edges == Arena::Edges::Open)
            shown->look.screen = Int2(0);
        // One that flies in is shown where it arrives.
        if (const std::vector<Vec2>& path = arena->boss.phases.front().path;
            !arena->bounds().contains(arena->boss.at) && !path.empty())
            shown->boss.at = path.front();
        run.emplace(shown);
        run->options = {.hud = false, .bullets = false, .arriving = false};
        bossAction->setChecked(arena->boss.enabled);
        pathMenu->menuAction()->setVisible(!pathsOf(*arena).empty());
    }
    std::vector<Pane> panes() const override {
        // Paths begin outside an open arena, so there it is shown whole, and not on its screen.
        Pane pane = paneOf(*arena, viewportPixels);
        if (arena->edges == Arena::Edges::Open)
            pane = {.content = pane.content.grown(90).including(
                        Box::around(arena->boss.enabled ? arena->boss.at : Vec2(0), Vec2(16))),
                    .margin = 0,
                    .angles = pane.angles};
        return {pane};
    }
    void annotate(int /*pane*/, Overlay& overlay) override {
        for (const EditedPath& path : pathsOf(*arena))
            path.annotate(overlay, path.owner == subject.chosen());
        if (bossFliesIn()) {
            overlay.line(arena->boss.at, run->world().arena()->boss.at, theme::dim);
            overlay.labelAt(overlay.map(arena->boss.at) + QPointF(48, 2), "Boss enters", theme::dim);
        }
        if (chosenPath())
            overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 14},
                            "Click to add a point, right-click to remove one", theme::cool);
    }
    void press(const Pointer& pointer) override {
        if (const std::optional<EditedPath> path = chosenPath(); path && pointer.button == Qt::LeftButton)
            path->insert(subject, pointer.at);
    }
    bool key(const QKeyEvent& event, bool down) override {
        if (down && event.key() == Qt::Key_Escape)
            choosePath("");
        return false;
    }
    void draw(int /*pane*/, DrawList& list) override { run->draw(list); }

    std::vector<Handle> handles(int /*pane*/) override {
        if (const std::optional<EditedPath> path = chosenPath())
            return path->handles(subject);
        return objectHandles();
    }

    std::vector<Handle> objectHandles() {
        std::vector<Handle> all{{.at = arena->player.at,
                                 .hint = "Drag this to set where the player starts.",
                                 .drag = moving(pointerTo(&Arena::player, &Player::at)),
                                 .pointer = pointerTo(&Arena::player)}};
        if (arena->boss.enabled)
            all.push_back({.at = arena->boss.at,
                           .hint = "Drag this to set where the boss starts.",
                           .drag = arena->edges == Arena::Edges::Open ? placing(pointerTo(&Arena::boss, &Boss::at))
                                                                      : moving(pointerTo(&Arena::boss, &Boss::at)),
                           .pointer = pointerTo(&Arena::boss),
                           .remove = [this] { toggleBoss(); }});
        if (bossFliesIn())
            all.push_back({.at = run->world().arena()->boss.at,
                           .hint = "Drag this to set where the boss arrives.",
                           .drag = placing(pointerTo(&Arena::boss, &Boss::phases, 0, &BossPhase::path, 0)),
                           .pointer = pointerTo(&Arena::boss)});
        addHandles(all, &Arena::enemies, "enemy");
        addHandles(all, &Arena::items, "item");
        addHandles(all, &Arena::walls, "wall");
        for (std::size_t i = 0; i < arena->walls.size(); ++i) {
            const auto resize = [this, i, centre = arena->walls[i].at](Vec2 to, int gesture) {
                subject.set(pointerTo(&Arena::walls, i, &Wall::size),
                            glm::clamp(glm::round(to - centre) * 2.0, 4.0, 4096.0), gesture);
            };
            all.push_back({.at = arena->walls[i].box().high,
                           .hint = "Drag this to resize the wall.",
                           .drag = resize,
                           .minor = true,
                           .pointer = pointerTo(&Arena::walls, i)});
        }
        return all;
    }

    void dropPreset(const Pointer& pointer, const std::string& preset) override {
        dropOnArena(subject, nearestObject(pointer.at), preset);
    }

private:
    bool bossFliesIn() const { return arena->boss.enabled && run->world().arena()->boss.at != arena->boss.at; }

    std::optional<EditedPath> chosenPath() const {
        for (const EditedPath& path : pathsOf(*arena))
            if (path.owner == subject.chosen())
                return path;
        return std::nullopt;
    }

    void choosePath(const std::string& owner) {
        subject.choose(owner);
        Q_EMIT changed();
    }

    void offerPaths() {
        pathMenu->clear();
        const auto offer = [&](const QString& text, const std::string& owner, bool isChosen) {
            QAction* action = pathMenu->addAction(plainLabel(text.simplified()), [=, this] { choosePath(owner); });
            action->setCheckable(true);
            action->setChecked(isChosen);
        };
        offer("None: Move Things Instead (Esc)", "", !chosenPath());
        for (const EditedPath& path : pathsOf(*arena))
            offer(path.name, path.owner, path.owner == subject.chosen());
    }

    void addWave() {
        const Box floor = arena->bounds();
        const Wave wave{.start = arena->waves.empty() ? 1 : arena->waves.back().start + 4,
                        .path = {glm::round(Vec2(floor.low.x / 2, floor.low.y - 20)), glm::round(floor.low / 3.0),
                                 glm::round(Vec2(floor.high.x + 20, 0))},
                        .front = Front::Bottom};
        const Value dressedWave = encoded(wave)
                                      .with(pointerTo(&Wave::sprite), "stock:skiff")
                                      .with(pointerTo(&Wave::pattern), "stock:potshot");
        if (subject.append("Add wave", pointerTo(&Arena::waves), dressedWave))
            choosePath(pointerTo(&Arena::waves, arena->waves.size() - 1));
    }

    std::function<void(Vec2, int)> moving(const std::string& pointer) {
        return [this, place = placing(pointer)](Vec2 to, int gesture) { place(arena->bounds().nearest(to), gesture); };
    }

    template <class Thing>
    void addHandles(std::vector<Handle>& all, std::vector<Thing> Arena::*list, const std::string& name) {
        for (std::size_t i = 0; i < (*arena.*list).size(); ++i)
            all.push_back({.at = (*arena.*list)[i].at,
                           .hint = qt("Drag this to move the " + name + "."),
                           .drag = moving(pointerTo(list, i, &Thing::at)),
                           .pointer = pointerTo(list, i),
                           .remove = [=, this] { subject.remove("Remove " + name, pointerTo(list), i); }});
    }

    std::string nearestObject(Vec2 point) {
        constexpr double reach = 90;
        const bool isOnBoss =
            arena->boss.enabled && glm::distance(run->world().arena()->boss.at, point) < arena->boss.radius;
        std::string nearest = isOnBoss ? pointerTo(&Arena::boss) : "";
        double least = isOnBoss ? glm::distance(run->world().arena()->boss.at, point) : reach;
        for (const Handle& handle : objectHandles())
            if (!handle.pointer.starts_with(pointerTo(&Arena::walls)) && glm::distance(handle.at, point) < least) {
                least = glm::distance(handle.at, point);
                nearest = handle.pointer;
            }
        return nearest;
    }

    /// The place nearest the middle that is clear of everything.
    Vec2 freePlace() {
        const std::vector<Handle> taken = objectHandles();
        for (int i = 0; i < 200; ++i) {
            const Vec2 place =
                arena->bounds().nearest(glm::round(direction(i * 137.5) * std::sqrt(i) * 3.0) * 10.0 + 0.0);
            if (std::none_of(taken.begin(), taken.end(),
                             [&](const Handle& handle) { return glm::distance(handle.at, place) < 80; }))
                return place;
        }
        return Vec2(0);
    }

    static Value dressed(const Enemy& enemy, const char* sprite, const char* pattern) {
        return encoded(enemy).with(pointerTo(&Enemy::sprite), sprite).with(pointerTo(&Enemy::pattern), pattern);
    }

    void place(const std::string& name, const std::string& list, const Value& item) {
        if (subject.append("Add " + name, list, item))
            Q_EMIT revealRequested(childPointer(list, subject.value(list).items().size() - 1));
    }

    void toggleBoss() {
        const bool wanted = !arena->boss.enabled;
        subject.edit(wanted ? "Add boss" : "Remove boss", [&](Draft& draft, const std::string& path) {
            draft.set(path, pointerTo(&Arena::boss, &Boss::enabled), wanted);
            for (const auto& [pointer, stock] :
                 {std::pair{pointerTo(&Arena::boss, &Boss::shield), "stock:aegis"},
                  {pointerTo(&Arena::boss, &Boss::phases, 0, &BossPhase::pattern), "stock:pinwheel"}})
                if (wanted && draft.get(path, pointer).isNull())
                    draft.set(path, pointer, stock);
        });
        if (!wanted)
            Q_EMIT subject.workspace.said(
                "The boss is switched off, and keeps its phases. Press Boss to bring it back.");
    }

    std::shared_ptr<const Arena> arena;
    std::optional<ArenaRun> run;
    QAction* bossAction;
    QMenu* pathMenu;
};

} // namespace

View* arrangeView(Subject& subject) {
    return new ArrangeView(subject);
}

} // namespace shotglass
