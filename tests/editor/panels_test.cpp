#include "app/editor/controls/preset_grid.h"
#include "core/arena/arena.h"
#include "core/lens/lens.h"
#include "core/palette/palette.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class PanelsTest : public QObject {
    Q_OBJECT

    static double lightAt(Panel& panel, Vec2 at) {
        const QPoint place = panel.viewport->placeOf(0, at).toPoint();
        const QImage patch = panel.viewport->grabFramebuffer().copy(QRect(place - QPoint(15, 15), QSize(30, 30)));
        return patch.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0).valueF();
    }

private Q_SLOTS:
    void paintsAHexagonAndATriangleAndReloadsAReplacedFile() {
        const Folder folder;
        folder.write("art.png", Image(Int2(5), black));
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png', 'cell': 8");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        // Columns of hexagons are 6 apart, and those of triangles 4; both have rows 6.93 apart.
        Editor::click(panel, 1, {6, -1.7});
        Editor::drag(panel, 2, {-8, 13.9}, {0, 13.9});
        QCOMPARE(editor.project.history.count(), 2);
        editor.keys("Ctrl+S");
        Image expected(Int2(5), black);
        expected.at(3, 2) = expected.at(0, 4) = expected.at(1, 4) = expected.at(2, 4) = white;
        QVERIFY(folder.image("art.png") == expected);

        editor.keys("G");
        Editor::click(panel, 0, {-16, -16});
        QVERIFY(*panel.subject.as<Sprite>()->image->first() == Image(Int2(5), white));
        editor.keys("Ctrl+Z");

        folder.write("art.png", Image(Int2(7), Color::hex(0x00ff00)));
        QTRY_COMPARE(panel.viewport->grabFramebuffer().pixel(panel.viewport->placeOf(1, Vec2(0)).toPoint()),
                     0xff00ff00);
    }

    void theTwoVariantsAreIndependent() {
        const Folder folder;
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:drone");
        Editor::showTab(panel, 1);
        Editor::click(panel, 1, Vec2(0));
        QCOMPARE(panel.subject.as<Sprite>()->offset, Int2(1, 1));
        Editor::click(Editor::named(&panel, "Tip down"), QPointF(8, 8));
        QCOMPARE(panel.subject.as<Sprite>()->offset, Int2(1, 0));
    }

    void anImageThatCannotBeWrittenBackIsPaintedAsACopy() {
        const Folder folder;
        toQImage(Image(Int2(3), black)).save(qt(folder.path("art.jpg")));
        const std::string original = folder.read("art.jpg");
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.jpg'");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, Vec2(0));
        Editor::click(Editor::named(Editor::dialog(), "Paint on a Copy"));
        Editor::click(panel, 0, Vec2(0));
        editor.keys("Ctrl+S");
        QCOMPARE(folder.read("art.jpg"), original);
        QVERIFY(folder.image(folder.json("s.json")["image"].text()).at(1, 1) == white);
    }

    void aShieldLightsUpWhereItIsClicked() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'radius': 50, 'decay': 0.97");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, {48, 0});
        panel.transport->setPlaying(false);
        panel.transport->seek(panel.transport->tick() + 5);
        QVERIFY(lightAt(panel, {42, 0}) > 0.25 && lightAt(panel, {-42, 0}) < 0.1);
        QVERIFY(!editor.isWindowModified());

        QAbstractButton* record = Editor::named(&panel, "Record hits into the preset, in place of its take");
        Editor::click(record);
        Editor::click(panel, 0, {0, -40});
        const int hitAt = panel.transport->tick();
        QTRY_VERIFY(panel.transport->tick() > hitAt + 2);
        Editor::click(record);
        QCOMPARE(panel.subject.value("/hits/0/at").point(), Vec2(0, -40));
    }

    void aTrailFollowsTheHandAndItsPathIsEdited() {
        const Folder folder;
        const std::string file =
            folder.preset("t.json", "trail", "'emitter': {'lifetime': 30}, 'path': {'points': [[20, 20], [300, 20]]}");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::drag(panel, 0, {300, 20}, {280, 40});
        QNEAR(glm::distance(panel.subject.value("/path/points/1").point(), Vec2(280, 40)), 0, 1.5);
        QVERIFY(lightAt(panel, {160, 200}) < 0.1);
        Editor::drag(panel, 0, {40, 200}, {280, 200});
        QTRY_VERIFY(lightAt(panel, {160, 200}) > 0.3);
        QCOMPARE(editor.project.history.count(), 1);
    }

    void aDroppedPaletteCanBeEditedAndSnapsEveryViewport() {
        const Folder folder;
        Editor editor(folder.path());
        Editor::dropFile(&editor, folder.path("gone.hex"));
        QVERIFY(editor.status().contains("gone.hex: no such file"));
        Editor::dropFile(&editor, folder.write("duo.hex", "102030\nffeedd\n"));
        Panel& panel = *editor.panelFor("palette");
        Editor::click(Editor::named(&panel, "Swatch colour"));
        Editor::type("#400000\r");
        editor.command("snap palette duo");
        for (const Color pixel : fromQImage(editor.panelFor("arena")->viewport->grabFramebuffer()).pixels)
            QVERIFY(pixel == Color::hex(0x400000) || pixel == Color::hex(0xffeedd));
    }

    void droppedPhotoshopFilesBecomeAPaletteAndRamps() {
        const Folder folder;
        Editor editor(folder.path());
        Editor::dropFile(&editor, sourcePath("tests/fixtures/palettes/one-colour.aco"));
        const std::string palette = editor.project.folderFor("palette") + "/one-colour.palette.json";
        QCOMPARE(editor.project.current(palette).document.at("/colors/0").text(), "#ff0000");
        Editor::dropFile(&editor, sourcePath("tests/fixtures/palettes/xml-palette.xml"));
        QVERIFY(editor.status().contains("a palette as GIMP's .gpl"));
        Editor::dropFile(&editor, sourcePath("tests/fuzz/seeds/gradient/version-3.grd"));
        const std::string ramp = editor.project.folderFor("ramp") + "/one.ramp.json";
        QCOMPARE(editor.project.current(ramp).document.at("/stops/0/color").text(), "#ff000080");
    }

    void aLensAndItsFocusAreDragged() {
        const Folder folder;
        const std::string file =
            folder.preset("l.json", "lens", "'lenses': [{'focal': 100}], 'rays': [{'from': [-200, 30]}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::drag(panel, 0, {100, 0}, {-60, 0});
        QNEAR(panel.subject.as<Lens>()->lenses[0].focal, -60, 2);
        Editor::drag(panel, 0, Vec2(0), {20, 10});
        QNEAR(glm::distance(panel.subject.as<Lens>()->lenses[0].at, Vec2(20, 10)), 0, 2);
    }

    void anArenaIsArranged() {
        const Folder folder;
        const std::string file = folder.preset("a.json", "arena");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::showTab(panel, 1);
        Editor::click(Editor::named(&panel, "+ Turret"));
        Editor::drag(panel, 0, panel.subject.as<Arena>()->enemies.at(0).at, {200, -100});
        QNEAR(glm::distance(panel.subject.as<Arena>()->enemies[0].at, Vec2(200, -100)), 0, 5);
        QMimeData dragged;
        dragged.setData(PresetGrid::dragType, "stock:soap");
        Editor::drop(panel.viewport, dragged, panel.viewport->placeOf(0, {200, -100}));
        QCOMPARE(panel.subject.value("/enemies/0/shield").text(), "stock:soap");
        for (int step = 0; step < 3; ++step)
            editor.keys("Ctrl+Z");
        QVERIFY(!editor.isWindowModified());
    }

    void theMeterReadsOnlyTheGameInPlay() {
        const Folder folder;
        const std::string file = folder.preset("a.json", "arena", "'enemies': []");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        const QLabel* meter = Editor::named<QLabel>(&editor, "Meter");
        panel.transport->setPlaying(true);
        QTRY_VERIFY(meter->text().startsWith("0 bullets"));
        Editor::showTab(panel, 1);
        QCOMPARE(meter->text(), "");
    }

    void noViewReadsThePresetOfAnotherKind() {
        const Folder folder;
        Editor editor(folder.path());
        for (const EffectEditor& left : editor.workspace.editors)
            for (const EffectEditor& next : editor.workspace.editors) {
                if (left.panel != next.panel || &left == &next)
                    continue;
                Panel& panel = editor.open(findKind(left.kind)->starter);
                // Each view sets its timers and its background work going.
                for (int tab = 0; tab < panel.tabs->count(); ++tab)
                    panel.tabs->setCurrentIndex(tab);
                const QPointer<View> old = panel.view();
                panel.subject.select({findKind(next.kind)->starter});
                // Unlike qWait, this deletes nothing, as when the window is too busy to get round to it.
                for (const QDeadlineTimer wait(300); !wait.hasExpired(); QThread::msleep(10))
                    QCoreApplication::processEvents();
                QVERIFY(old && old != panel.view());
                QCOMPARE(panel.subject.kind().name, next.kind);
                break;
            }
    }

    void aHiddenPanelGivesUpTheViewsOfADeletedPreset() {
        const Folder folder;
        const std::string file = folder.preset("p.json", "pattern");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::showTab(panel, 1);
        const QPointer<View> fairness = panel.view();
        panel.close();
        QVERIFY(QFile::remove(qt(file)));
        QTRY_VERIFY(!fairness);
        editor.open(findKind("bullet")->starter);
        QTRY_VERIFY(panel.isAwake() && panel.viewport->hasView());
    }
};

SHOTGLASS_SUITE(PanelsTest)

} // namespace shotglass::test

#include "panels_test.moc"
