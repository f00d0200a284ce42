#include "app/editor/controls/color_button.h"
#include "app/editor/controls/preset_button.h"
#include "core/bullet/bullet.h"
#include "tests/editor/editor.h"
#include "tests/support/green_strip.h"

namespace shotglass::test {

class LivingBulletsTest : public QObject {
    Q_OBJECT

    static int pixelsOf(QOpenGLWidget* viewport, Color color) {
        return static_cast<int>(std::ranges::count(fromQImage(viewport->grabFramebuffer()).pixels, color));
    }

    static void choose(Editor& editor, Panel& panel, const std::string& pointer, const QString& name) {
        Editor::click(panel.inspector->reveal(pointer, false)->findChild<PresetButton*>());
        Editor::type(name + "\r");
        editor.keys("Shift+F5");
    }

private Q_SLOTS:
    void aStripBecomesAnAnimatedBulletWithBurstsAndIsExported() {
        const Folder folder;
        Editor editor(folder.path());
        Panel& panel = *editor.panelFor("bullet");
        Editor::dropFile(panel.viewport, folder.write("gem.png", greenStrip()));
        QTRY_COMPARE(panel.subject.path(), folder.path("gem.bullet.json"));
        QVERIFY(panel.subject.as<Bullet>()->isPlaying() && pixelsOf(panel.viewport, Color::hex(0x20c040)) > 100);
        choose(editor, panel, "/bursts/muzzle", "muzzle");
        choose(editor, panel, "/bursts/impact", "impact");
        QVERIFY(panel.subject.value("/bursts/muzzle") == "stock:muzzle" &&
                panel.subject.value("/bursts/impact") == "stock:impact");

        Panel& arena = *editor.panelFor("arena");
        arena.transport->seek(110);
        QTRY_VERIFY(pixelsOf(arena.viewport, Color::hex(0x20c040)) > 20);

        editor.keys("Ctrl+E");
        QCOMPARE(Editor::named<QComboBox>(Editor::dialog(), "As")->currentIndex(), 0);
        Editor::click(Editor::named<QLineEdit>(Editor::dialog(), "Scale"));
        Editor::type("4\t");
        Editor::click(Editor::named(Editor::dialog(), "Save All and Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        QCOMPARE(folder.json("exports/sheet/gem.bullet.sheet.json")["frames"].items().at(0)["frame"]["w"].integer(),
                 48);
    }

    void theProjectsShapesAreOnTheContactSheetAndInFamilies() {
        const Folder folder;
        folder.write("gem.png", greenStrip());
        folder.preset("owner.json", "bullet", "'image': 'gem.png', 'grid': [12, 12], 'frame': 3");
        const std::string plain = folder.preset("plain.json", "bullet");
        Editor editor(folder.path());
        Panel& panel = editor.open(plain);
        Editor::showTab(panel, 1);
        Editor::click(panel, 0, {9.5 * 48, 24});
        QVERIFY(panel.subject.target("/image") == folder.path("gem.png") && panel.subject.as<Bullet>()->frame == 3);
        editor.keys("Ctrl+Shift+B");
        auto* shapes = Editor::named<QListWidget>(Editor::dialog(), "Shapes");
        QVERIFY(shapes->count() == 11 && shapes->item(0)->text() == "as it is" && shapes->item(10)->text() == "gem");
        editor.keys("Escape");
    }

    void theContactSheetLeadsBackToABulletsOwnColours() {
        const Folder folder;
        folder.write("gem.png", greenStrip());
        const std::string file = folder.preset("b.json", "bullet", "'image': 'gem.png', 'own_colors': true");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::showTab(panel, 1);
        Editor::click(panel, 0, {9.5 * 48, 1.5 * 48});
        QVERIFY(!panel.subject.as<Bullet>()->keepsColors());
        Editor::click(panel, 0, {9.5 * 48, 0.5 * 48});
        QVERIFY(panel.subject.as<Bullet>()->keepsColors());
    }

    void aStopIsShownAndPickedInTheColourThatItIsDrawn() {
        const Folder folder;
        const std::string file = folder.preset(
            "b.json", "bullet", "'hue': 137, 'blend': 'alpha', 'ramp': {'stops': [{'color': '#ff0000'}]}");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        panel.inspector->reveal("/ramp/stops", false);
        auto* button = static_cast<ColorButton*>(Editor::named(&panel, "Stop colour"));
        QVERIFY(button->color() == Color::hex(0x00ff48));
        Editor::click(button);
        Editor::type("#4d9be6\r");
        QVERIFY(button->color() == Color::hex(0x4d9be6));
        QNEAR(difference(
                  Color::hex(panel.viewport->grabFramebuffer().pixel(panel.viewport->placeOf(0, Vec2(0)).toPoint())),
                  Color::hex(0x4d9be6)),
              0, 1);
    }

    void aBurstsCurveIsEditedInTheBulletsPanel() {
        const Folder folder;
        Editor editor(folder.path());
        editor.command("file new burst");
        Panel& panel = *editor.panelFor("bullet");
        QCOMPARE(panel.subject.kind().name, "burst");
        const std::size_t points = panel.subject.as<Burst>()->layers[0].sizeCurve.size();
        QWidget* row = panel.inspector->reveal("/layers/0/size_curve", false);
        Editor::settle();
        QWidget* graph = row->childAt(row->width() * 2 / 3, row->height() / 2);
        QCOMPARE(graph->accessibleName(), "Size curve");
        Editor::click(graph, QPointF(graph->width() / 2.0, 8));
        QCOMPARE(panel.subject.as<Burst>()->layers[0].sizeCurve.size(), points + 1);
        QNEAR(curveAt(panel.subject.as<Burst>()->layers[0].sizeCurve, 0.5), 2, 0.15);
    }

    void readabilityIsAtGameSize() {
        const Folder folder;
        folder.write("square.png", Image(Int2(2), Color::hex(0xff00ff)));
        std::string file;
        for (int i = 0; i < 30; ++i)
            file =
                folder.preset(QString("b%1.json").arg(i).toStdString(), "bullet",
                              i == 0 ? "'image': 'square.png', 'size': 64, 'own_colors': true, 'blend': 'alpha'" : "");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        panel.showViewNamed("Readability");
        QTRY_VERIFY(pixelsOf(panel.viewport, Color::hex(0xff00ff)) > 0);
        QCOMPARE(pixelsOf(panel.viewport, Color::hex(0xff00ff)) % (64 * 64), 0);
        QTRY_COMPARE(editor.workspace.readability().size(), 29U);
    }
};

SHOTGLASS_SUITE(LivingBulletsTest)

} // namespace shotglass::test

#include "living_bullets_test.moc"
