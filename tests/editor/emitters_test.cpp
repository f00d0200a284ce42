#include "app/editor/bullet/variations.h"
#include "app/editor/controls/preset_grid.h"
#include "app/editor/view/layer_tracks.h"
#include "core/arena/arena.h"
#include "tests/editor/editor.h"
#include "tests/support/flights.h"

namespace shotglass::test {

/// One window serves them all, since opening it takes longer than most of them do.
class EmittersTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder;
    std::optional<Editor> editor;

    Panel& show(const std::string& path) {
        Q_EMIT editor->workspace.showRequested({path});
        Editor::settle();
        return *editor->panelFor(editor->workspace.load(path)->kind->name);
    }
    /// Through the menu's own entries.
    Panel& create(const QString& kind, const QString& starter) {
        for (QAction* group : editor->library->newMenu->actions())
            for (QAction* entry : group->text() == kind ? QMenu::menuInAction(group)->actions() : QList<QAction*>())
                if (entry->text() == starter)
                    entry->trigger();
        Editor::settle();
        return *editor->panelFor(utf8(kind.toLower()));
    }
    static LayerTracks& tracksOf(Panel& panel) {
        return *static_cast<LayerTracks*>(Editor::named<QWidget>(&panel, "Layers"));
    }
    /// With one move, and no waiting on the way.
    static void pull(QWidget* widget, QPointF from, QPointF to) {
        QWindow* window = widget->window()->windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, widget->mapTo(widget->window(), from).toPoint());
        QTest::mouseMove(window, widget->mapTo(widget->window(), to).toPoint());
        QTest::mouseRelease(window, Qt::LeftButton, {}, widget->mapTo(widget->window(), to).toPoint());
    }
    static void pullHandle(Panel& panel, const QString& hint, Vec2 to) {
        Editor::settle();
        for (const Handle& each : panel.view()->handles(0))
            if (each.hint.contains(hint))
                return pull(panel.viewport, panel.viewport->placeOf(0, each.at), panel.viewport->placeOf(0, to));
        throw Error("no handle is for " + utf8(hint));
    }
    static void pick(QWidget* row, const QString& name) {
        Editor::click(row->findChild<PresetButton*>());
        Editor::type(name + "\r");
        Editor::settle();
    }
    /// The particles and bullets that the view draws, in the preset's pixels.
    static std::vector<Vec2> drawnAt(Panel& panel, int tick) {
        panel.transport->seek(tick);
        DrawList list({100, 100});
        list.camera = {};
        panel.view()->draw(0, list);
        std::vector<Vec2> places;
        for (const DrawList::Entry& entry : list.entries)
            if (const auto* batch = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item))
                for (const auto& instances : (*batch)->byBlend)
                    for (const BulletDraw::Instance& instance : instances)
                        places.emplace_back(entry.camera.toScreen(Vec2(instance.position)));
        return places;
    }
    static Image pictureAt(Panel& panel, int tick) {
        panel.transport->seek(tick);
        return fromQImage(panel.viewport->grabFramebuffer());
    }
    Arena tryingOut(const std::string& path, bool arenaUsesIt = false) {
        Arena arena;
        arena.player.sprite = {editor->workspace.load("stock:ship")->as<Sprite>()};
        const LoadedPtr preset = editor->workspace.load(path);
        editor->workspace.editorOf(*preset->kind).tryOut(arena, *preset, arenaUsesIt);
        return arena;
    }

private Q_SLOTS:
    void initTestCase() {
        folder.emplace();
        folder->preset("timed.json", "burst",
                       "'speed': 2, 'layers': [{'count': 5, 'lifetime': 1, 'variation': 0, 'spread': 40}, "
                       "{'count': 0, 'rate': 30, 'duration': 1, 'lifetime': 1, 'variation': 0}]");
        folder->preset("own.json", "bullet", "'trail': {'kind': 'burst', 'layers': [{'rate': 20}]}");
        folder->preset("heavy.json", "burst", "'layers': [{'count': 1000}]");
        // Listed before "heavy", in a search for that name.
        folder->preset("a-bit-heavy.json", "burst");
        folder->preset("runaway.json", "burst", "'layers': [{'count': 1000, 'lifetime': 10}]");
        folder->preset("fire.json", "pattern");
        editor.emplace(folder->path());
        editor->panelFor("arena")->hide();
    }
    void cleanupTestCase() { editor.reset(); }

    void everyStarterIsOfItsKind() {
        for (const EffectEditor& effect : editor->workspace.editors)
            for (const EffectEditor::Starter& starter : effect.starters)
                QVERIFY2(starter.stock.empty() || editor->project.loader.document(starter.stock)["kind"] == effect.kind,
                         starter.stock.c_str());
    }

    void anExplosionGetsAPalettesColoursInOneClick() {
        Panel& panel = create("Burst", "Explosion");
        const auto colours = [&] {
            std::set<std::uint32_t> found;
            for (const Color pixel : pictureAt(panel, 12).pixels)
                found.insert(std::bit_cast<std::uint32_t>(pixel));
            return found.size();
        };
        QVERIFY(colours() > 200);
        Editor::click(Editor::named(panel.inspector, "Make Pixel Art"));
        // One more for the backdrop.
        QVERIFY(colours() > 4 && colours() <= 64 + 1);
        pick(panel.inspector->reveal("/finish/palette", false), "arcade-16");
        QVERIFY(colours() > 4 && colours() <= 16 + 1);
        Editor::click(Editor::named(panel.inspector, "Make Smooth"));
        QVERIFY(colours() > 200);
    }

    void aShieldOfPixelArtStaysTranslucent() {
        Panel& panel = show(folder->preset("glass.json", "shield"));
        Editor::click(Editor::named(panel.inspector, "Make Pixel Art"));
        QCOMPARE(panel.subject.as<Shield>()->finish.pixel, 2);
        QCOMPARE(panel.subject.as<Shield>()->finish.alpha, Finishing::Alpha::Soft);
    }

    void tracksAndHandlesSetALayer() {
        Panel& panel = show(folder->path("timed.json"));
        LayerTracks& tracks = tracksOf(panel);
        const auto layer = [&](std::size_t index) { return panel.subject.as<Burst>()->layers[index]; };
        QCOMPARE(drawnAt(panel, 10).size(), 5 + 11U);
        Editor::click(&tracks, tracks.placeOf(1, LayerTracks::Part::Mute).center());
        QCOMPARE(drawnAt(panel, 10).size(), 5U);
        Editor::click(&tracks, tracks.placeOf(1, LayerTracks::Part::Solo).center());
        QCOMPARE(drawnAt(panel, 10).size(), 11U);

        pullHandle(panel, "direction", {0, -40});
        QNEAR(layer(0).angle, -90, 2);
        pullHandle(panel, "born", {10, 20});
        QNEAR_POINT(layer(0).birth.offset, Vec2(10, 20), 1);

        // At twice the speed, 30 ticks of the ruler are a second of the layer's.
        pull(&tracks, tracks.placeOf(1, 60), tracks.placeOf(1, 45));
        QCOMPARE(layer(1).lifetime, 0.5);
        pull(&tracks, tracks.placeOf(1, 30), tracks.placeOf(1, 18));
        QCOMPARE(layer(1).duration, 0.6);
        pull(&tracks, tracks.placeOf(1, 6), tracks.placeOf(1, 12));
        QCOMPARE(layer(1).delay, 0.2);
        Editor::settle();
        QVERIFY(panel.inspector->findChild<QWidget*>("/layers/1/rate")->isVisible());
        QVERIFY(!panel.inspector->findChild<QWidget*>("/layers/0/rate")->isVisible());
        QVERIFY(panel.inspector->reveal("/layers/1/size_curve", false)->childAt(20, 40)->width() >
                panel.inspector->width() * 0.8);
    }

    void aNewShockWaveHasSomethingToBend() {
        Panel& panel = show(folder->path("timed.json"));
        Editor::chooseUnder(Editor::named(&panel, "Add Layer"), "Shock Wave");
        QTRY_COMPARE(panel.subject.chosen(), "/layers/2");
        Editor::settle();
        Editor::click(&tracksOf(panel), tracksOf(panel).placeOf(2, LayerTracks::Part::Solo).center());
        QVERIFY(pictureAt(panel, 2) != pictureAt(panel, 30));
        QVERIFY(pictureAt(panel, 29) == pictureAt(panel, 30));
    }

    void aLoopIsDraggedAndPlaysOnWithoutAJump() {
        Panel& panel = create("Burst", "Exhaust");
        LayerTracks& tracks = tracksOf(panel);
        const int period = toTicks(panel.subject.as<Burst>()->loop);
        pull(&tracks, {tracks.placeOf(0, period).x(), 8}, {tracks.placeOf(0, period + 6).x(), 8});
        QCOMPARE(toTicks(panel.subject.as<Burst>()->loop), period + 6);
        const Timing timing = panel.view()->timing();
        QVERIFY(!drawnAt(panel, timing.loopStart).empty());
        QVERIFY(drawnAt(panel, timing.length) == drawnAt(panel, timing.loopStart));
    }

    void aShipGetsAnExhaustThatLeavesItsTail() {
        Panel& panel = show("stock:ship");
        panel.showViewNamed("Sockets");
        Editor::settle();
        const auto sockets = [&] { return panel.subject.as<Sprite>()->sockets; };
        QTest::mouseDClick(panel.viewport, Qt::LeftButton, {}, panel.viewport->placeOf(0, {0, 18}).toPoint());
        Editor::settle();
        QCOMPARE(sockets().at(0).at, Vec2(0, 6));
        pick(panel.inspector->findChild<QWidget*>("/sockets/0/carries"), "exhaust");
        const auto farthest = [&] {
            const std::vector<Vec2> flame = drawnAt(panel, panel.view()->timing().loopStart);
            return flame.empty() ? Vec2(0) : std::ranges::max(flame, {}, [](Vec2 at) { return glm::length(at); });
        };
        QVERIFY(farthest().y > 40 && std::abs(farthest().x) < 20);
        pullHandle(panel, "ahead", {40, 18});
        QVERIFY(farthest().x < -30);
        pullHandle(panel, "this socket", {6, 12});
        QCOMPARE(sockets().at(0).at, Vec2(2, 4));

        const QPointF wing = panel.viewport->placeOf(0, {-18, 0});
        QMimeData streak;
        streak.setData(PresetGrid::dragType, "stock:streak");
        Editor::drop(panel.viewport, streak, wing);
        QCOMPARE(sockets().at(1).name, "socket 2");
        QVERIFY(sockets().at(1).carries.trail && sockets().at(1).angle == 0);
        Editor::click(panel.viewport, panel.viewport->placeOf(0, {-18, 0}), Qt::RightButton);
        QCOMPARE(sockets().size(), 1U);

        Panel& patterns = show(folder->path("fire.json"));
        Editor::click(Editor::named(patterns.inspector->reveal("/layers/0/socket", false), "Choose a socket"));
        Editor::choose("socket (ship");
        QCOMPARE(patterns.subject.as<Pattern>()->layers[0].socket, "socket");
    }

    void aBulletSmokesAtOnceAndKeepsItsTrailWhenThatIsMoved() {
        Panel& panel = create("Bullet", "Plain");
        QCOMPARE(drawnAt(panel, 0).size(), 1U);
        pick(panel.findChild<QToolBar*>(), "missile-smoke");
        const std::vector<Vec2> drawn = drawnAt(panel, 0);
        QVERIFY(std::ranges::count_if(drawn, [](Vec2 at) { return at.x < -50; }) > 5);

        Editor::click(Editor::named(panel.findChild<QToolBar*>(), "Open, copy or clear the trail"));
        Editor::choose("Make Unique");
        const std::string copy = panel.subject.target("/trail");
        QVERIFY(copy.ends_with(".burst.json"));
        editor->project.move(copy, folder->path("fx/puffs.burst.json"));
        QCOMPARE(panel.subject.target("/trail"), folder->path("fx/puffs.burst.json"));
        QVERIFY(drawnAt(panel, 0) == drawn);
        editor->keys("Ctrl+Z");
        QCOMPARE(panel.subject.target("/trail"), copy);
    }

    void aTrailThatIsWrittenInPlaceIsEditedAsItsOwnKind() {
        Panel& panel = show(folder->path("own.json"));
        Editor::click(Editor::named(panel.inspector->reveal("/trail", false), "Its own burst"));
        editor->enter(panel, "/trail/layers/0/rate", "45");
        QCOMPARE(panel.subject.as<Bullet>()->trail.burst->layers[0].rate, 45);
        pick(panel.inspector->reveal("/trail", false), "streak");
        QVERIFY(panel.subject.as<Bullet>()->trail.trail->isRibbon());
        editor->keys("Ctrl+Z");
        Editor::click(Editor::named(panel.findChild<QToolBar*>(), "Open, copy or clear the trail"));
        Editor::choose("Save as Its Own Preset");
        QCOMPARE(editor->workspace.load(panel.subject.target("/trail"))->as<Burst>()->layers[0].rate, 45);
    }

    void whatWouldRunAwayIsRefusedByName() {
        Panel& panel = show(folder->path("runaway.json"));
        const Value before = panel.subject.loaded().document;
        editor->enter(panel, "/layers/0/rate", "9999999");
        QCONTAINS(utf8(editor->status()), "/layers/0/rate: would keep");
        editor->enter(panel, "/loop", "0.02");
        QCONTAINS(utf8(editor->status()), "/loop: would keep");
        pick(panel.inspector->reveal("/layers/0/child", false), "heavy");
        QCONTAINS(utf8(editor->status()), "/layers/0/child: would keep");
        pick(panel.inspector->reveal("/layers/0/child", false), "runaway");
        QCONTAINS(utf8(editor->status()), "/layers/0/child: \"runaway\" leads back");
        QVERIFY(panel.subject.loaded().document == before);
    }

    void loopsAndRibbonsAreTriedWhereTheyBelong() {
        const Socket exhaust = tryingOut("stock:exhaust").player.sprite->sockets.at(0);
        QVERIFY(exhaust.carries.burst && exhaust.at.y > 0 && exhaust.angle == -90);
        QCOMPARE(tryingOut("stock:aura").player.sprite->sockets.at(0).at, Vec2(0));
        QVERIFY(tryingOut("stock:explosion").player.bullet->bursts.impact);
        QVERIFY(tryingOut("stock:streak").player.bullet->trail.trail);
        QVERIFY(tryingOut("stock:sand").player.trail);
    }

    void aSpriteThatTheArenaOnlyRefersToIsFlown() {
        const std::string sprite = folder->preset("hull.json", "sprite");
        QVERIFY(tryingOut(sprite, true).player.sprite.preset == editor->workspace.load(sprite)->as<Sprite>());
    }

    void aFittedBulletKeepsItsNumberOfSquares() {
        Bullet bullet;
        bullet.finish.pixel = 4;
        const Bullet fitted = stillFitting(bullet, 1);
        QNEAR(fitted.size / fitted.finish.pixel, bullet.size / 4, 1e-9);
    }
};

SHOTGLASS_SUITE(EmittersTest)

} // namespace shotglass::test

#include "emitters_test.moc"
