#include "app/editor/arena/arena_editor.h"
#include "app/editor/arena/path_handles.h"
#include "app/editor/common/theme.h"
#include "core/arena/replay/arena_run.h"
#include "core/fields/declare.h"
#include "core/preset/document.h"
#include <QApplication>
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
        addButton("", "+ Wall", [this] { place("wall", pointerTo(&Arena::walls), encoded(Wall{freePlace()})); });
        addButton("", "+ Turret", [this] {
            place("turret", pointerTo(&Arena::enemies),
                  dressed({.at = freePlace(), .cone = 360, .aims = false, .fromRim = false}, "stock:turret",
                          "stock:rings"));
        });
        addButton("", "+ Walker", [this] {
            place("walker", pointerTo(&Arena::enemies),
                  dressed({.at = freePlace(), .speed = 60, .cone = 360, .aims = false, .fromRim = false}, "stock:wasp",
                          "stock:sniper"));
        });
        addButton("", "+ Wave", [this] { addWave(); });
        addButton("", "+ Item", [this] {
            place("item", pointerTo(&Arena::items),
                  encoded(Item{freePlace()}).with(pointerTo(&Item::sprite), "stock:shades"));
        });
        bossAction = addButton("", "Boss", [this] { toggleBoss(); });
        bossAction->setCheckable(true);
        groupTools("Path", tools.size());
        pathMenu = QMenu::menuInAction(tools.back());
        connect(pathMenu, &QMenu::aboutToShow, this, [this] { offerPaths(); });
        tools.move(tools.size() - 1, 0);
    }

    void refresh(bool /*isOther*/) override {
        arena = subject.as<Arena>();
        auto shown = std::make_shared<Arena>(*arena);
        if (arena->edges == Arena::Edges::Open)
            shown->look.screen = Int2(0);
        run.emplace(shown);
        run->options = {.hud = false, .arriving = false};
        bossAction->setChecked(arena->boss.enabled);
        pathMenu->menuAction()->setVisible(!paths().empty());
    }
    std::vector<Pane> panes() const override {
        // Paths begin outside an open arena, so there it is shown whole, and not on its screen.
        Pane pane = paneOf(*arena, viewportPixels);
        if (arena->edges == Arena::Edges::Open)
            pane = {.content = pane.content.grown(90), .margin = 0, .angles = pane.angles};
        return {pane};
    }
    void annotate(int /*pane*/, Overlay& overlay) override {
        for (const EditedPath& path : paths())
            path.annotate(overlay, path.owner == subject.chosen());
        if (chosenPath())
            overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 14}, "Click to add a point to the path",
                            theme::cool);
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
        const std::string kind = subject.workspace.project.loader.document(preset)["kind"].text();
        if (kind == Arena::kind)
            return Q_EMIT subject.workspace.showRequested({preset});
        const std::string object = nearestObject(pointer.at);
        const bool isFired = kind == Pattern::kind || kind == Bullet::kind || kind == Laser::kind;
        if (object != pointerTo(&Arena::boss) || !isFired)
            return assign(preset, kind, fieldFor(kind, object, object));
        auto* menu = new QMenu(QApplication::activeWindow());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (std::size_t i = 0; i < arena->boss.phases.size(); ++i) {
            const std::string phase = pointerTo(&Arena::boss, &Boss::phases, i);
            const QString name = plainLabel(qt(arena->boss.phases[i].title(i)));
            menu->addAction("Use in " + name, this, [=, this] { assign(preset, kind, fieldFor(kind, object, phase)); });
            if (kind == Pattern::kind)
                menu->addAction("Add to " + name, this, [=, this] { addPattern(preset, phase); });
        }
        menu->popup(QCursor::pos());
    }

private:
    void addPattern(const std::string& preset, const std::string& phase) {
        const std::string list = phase + pointerTo(&BossPhase::morePatterns);
        subject.edit("Add " + presetName(preset), [&](Draft& draft, const std::string& path) {
            Value::Array items = draft.get(path, list).items();
            items.emplace_back();
            draft.set(path, list, items);
            draft.refer(path, childPointer(list, items.size() - 1), preset);
        });
    }

    void assign(const std::string& preset, const std::string& kind, const std::string& field) {
        if (field.empty())
            return Q_EMIT subject.workspace.complained("There is no place for a " + qt(kind) +
                                                       " here. Drop it on the player, an enemy or the boss.");
        const std::string firstBullet = pointerTo(&Pattern::layers, 0, &PatternLayer::bullet);
        const bool done = subject.edit("Assign " + presetName(preset), [&](Draft& draft, const std::string& path) {
            if (field.ends_with(firstBullet)) {
                // Others may fire the same pattern, and keep their bullet.
                const std::string pattern = field.substr(0, field.size() - firstBullet.size());
                if (!draft.get(path, pattern).isObject())
                    draft.embed(path, pattern);
            }
            draft.refer(path, field, preset);
        });
        if (done)
            Q_EMIT revealRequested(field);
    }

    std::vector<EditedPath> paths() const {
        std::vector<EditedPath> all;
        for (std::size_t i = 0; arena->boss.enabled && i < arena->boss.phases.size(); ++i) {
            const std::string owner = pointerTo(&Arena::boss, &Boss::phases, i);
            const BossPhase& phase = arena->boss.phases[i];
            all.push_back(
                {owner, owner + pointerTo(&BossPhase::path), phase.path, true, "Boss: " + qt(phase.title(i))});
        }
        for (std::size_t i = 0; i < arena->waves.size(); ++i) {
            const std::string owner = pointerTo(&Arena::waves, i);
            const Wave& wave = arena->waves[i];
            all.push_back({owner, owner + pointerTo(&Wave::path), wave.path, false,
                           QString("Wave %1 ").arg(i + 1) + qt(wave.name)});
        }
        return all;
    }

    std::optional<EditedPath> chosenPath() const {
        for (const EditedPath& path : paths())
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
        for (const EditedPath& path : paths())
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
        std::string nearest;
        double least = 90;
        for (const Handle& handle : objectHandles())
            if (!handle.pointer.starts_with(pointerTo(&Arena::walls)) && glm::distance(handle.at, point) < least) {
                least = glm::distance(handle.at, point);
                nearest = handle.pointer;
            }
        return nearest;
    }

    /// The pointer of a group's reference to a kind; empty if it has none.
    std::string referenceIn(const std::string& group, const std::string& kind) const {
        const Field* holder = fieldAt(subject.kind(), group);
        for (std::size_t i = 0; holder && holder->members && i < holder->members->size(); ++i)
            if (const Field& member = (*holder->members)[i];
                member.sort == Field::Sort::Reference && member.kind == kind)
                return childPointer(group, member.key);
        return "";
    }

    /// Where a preset goes that is dropped on an object, or on the floor if `object` is empty.
    std::string fieldFor(const std::string& kind, const std::string& object, const std::string& shooter) const {
        const std::string pattern = referenceIn(shooter, Pattern::kind);
        const std::string firstLayer = pattern.empty() ? "" : pattern + pointerTo(&Pattern::layers, 0);
        std::vector<std::string> groups{object, shooter, firstLayer, pointerTo(&Arena::look),
                                        pointerTo(&Arena::player)};
        if (object.empty())
            std::ranges::reverse(groups);
        for (const std::string& group : groups)
            if (std::string pointer = referenceIn(group, kind); !pointer.empty())
                return pointer;
        return "";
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
            // A boss that has never had a pattern is new, and fires as the previews do.
            if (wanted && !arena->boss.phases.front().pattern)
                for (const std::string& pointer :
                     {pointerTo(&Arena::boss, &Boss::aims), pointerTo(&Arena::boss, &Boss::fromRim)})
                    draft.set(path, pointer, false);
            for (const auto& [pointer, stock] :
                 {std::pair{pointerTo(&Arena::boss, &Boss::shield), "stock:aegis"},
                  {pointerTo(&Arena::boss, &Boss::phases, 0, &BossPhase::pattern), "stock:pinwheel"}})
                if (wanted && draft.get(path, pointer).isNull())
                    draft.set(path, pointer, stock);
        });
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
