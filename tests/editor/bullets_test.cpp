#include "app/project/files.h"
#include "core/bullet/bullet.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class BulletsTest : public QObject {
    Q_OBJECT

    static Image greyOrb() {
        Image orb(Int2(32));
        for (int i = 0; i < 32 * 32; ++i) {
            const double light = saturate(1 - glm::distance(Vec2(Int2(i % 32, i / 32)), Vec2(15.5)) / 16);
            orb.pixels[i] = Color::fromUnit({Rgb(light), saturate(light * 4)});
        }
        return orb;
    }

    static int greenPixels(QOpenGLWidget* viewport) {
        const Image shown = fromQImage(viewport->grabFramebuffer());
        return static_cast<int>(std::count_if(shown.pixels.begin(), shown.pixels.end(), [](Color pixel) {
            return pixel.g > 140 && pixel.r < 90 && pixel.b < 90;
        }));
    }

private Q_SLOTS:
    void aNewUserDesignsSavesAndReopensABullet() {
        const Folder folder;
        const Folder desktop;
        const std::string file = folder.path("glow.bullet.json");
        QImage designed;
        Image preview;
        {
            Editor editor(folder.path());
            Panel& panel = *editor.panelFor("bullet");
            Editor::whenAsked([](QWidget* box) { Editor::click(Editor::named(box, "&Copy into the Project")); });
            Editor::dropFile(panel.viewport, desktop.write("glow.png", greyOrb()));
            QTRY_COMPARE(panel.subject.path(), file);

            const std::size_t stops = panel.subject.as<Bullet>()->ramp->stops.size();
            QWidget* strip = Editor::named<QWidget>(&panel, "Ramp stops");
            Editor::drag(strip, {strip->width() * 0.9, 10}, {strip->width() * 0.8, 10});
            QCOMPARE(panel.subject.as<Bullet>()->ramp->stops.size(), stops + 1);
            QNEAR(panel.subject.as<Bullet>()->ramp->stops.back().at, 0.8, 0.04);
            Editor::click(Editor::named(&panel, "Stop colour"));
            Editor::type("#ff0000\r");

            Panel& arena = *editor.panelFor("arena");
            arena.transport->seek(100);
            const int greenBefore = greenPixels(arena.viewport);
            editor.enter(panel, "/hue", "120,5");
            QCOMPARE(panel.subject.as<Bullet>()->hue, 120.5);
            QCOMPARE(arena.transport->tick(), 100);
            QVERIFY(greenPixels(arena.viewport) > greenBefore + 20);
            designed = panel.viewport->grabFramebuffer();

            editor.keys("Ctrl+Z");
            QCOMPARE(greenPixels(panel.viewport), 0);
            editor.keys("Ctrl+Shift+Z");
            QCOMPARE(panel.viewport->grabFramebuffer(), designed);

            editor.keys("Ctrl+Shift+F");
            QVERIFY(panel.isFloating() && greenPixels(panel.viewport) > 500);
            editor.keys("Ctrl+Shift+F");
            QVERIFY(!panel.isFloating() && greenPixels(panel.viewport) > 500);

            editor.keys("Ctrl+S");
            QVERIFY(!editor.isWindowModified());
            designed = panel.viewport->grabFramebuffer();
            const DrawList list = framed(*panel.subject.loaded().scene(), Int2(48));
            Offscreen& offscreen = editor.workspace.offscreen;
            preview = offscreen.start([&] { return offscreen.draw(list); }).get();
            editor.keys("Ctrl+Q");
            QVERIFY(!editor.isVisible());
        }
        const Editor reopened("");
        QCOMPARE(reopened.panelFor("bullet")->viewport->grabFramebuffer(), designed);
        QSUCCEEDS(shotglass({"render", file, "--size", "48x48", "-o", desktop.path("out.png")}));
        QCOMPARE(difference(desktop.image("out.png"), preview), 0);
    }

    void aDragIsOneStepAndAClickIsNone() {
        const Folder folder;
        const std::string file = folder.preset("b.json", "bullet");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 1, Vec2(0.2));
        QCOMPARE(editor.project.history.count(), 0);
        Editor::drag(panel, 1, Vec2(0), {5, -3});
        QCOMPARE(panel.subject.as<Bullet>()->pivot, Vec2(5, -3));
        QCOMPARE(editor.project.history.count(), 1);
        QCOMPARE(editor.project.history.undoText(), "Change pivot of b");

        Editor::showTab(panel, 1);
        Editor::click(panel, 0, {5.5 * 48, 24});
        QCOMPARE(panel.subject.as<Bullet>()->shape, BuiltInShape::Star);
    }

    void editingStockMakesACopy() {
        const Folder folder;
        Editor editor(folder.path());
        editor.enter(editor.open("stock:nova"), "/size", "50");
        editor.keys("Ctrl+S");
        QCOMPARE(folder.json("nova.bullet.json")["size"].number(), 50);
    }

    void thirtyBulletsBecomeAnAtlas() {
        const Folder folder;
        Editor editor(folder.path());
        for (int region = 0; region < 3; ++region) {
            editor.keys("Ctrl+Shift+B");
            QWidget* dialog = Editor::dialog();
            Editor::type(QString("region %1").arg(region));
            const auto tick = [&](const char* list, std::initializer_list<int> rows) {
                auto* names = Editor::named<QListWidget>(dialog, list);
                for (const int row : rows)
                    Editor::click(names->viewport(), names->visualItemRect(names->item(row)).center());
            };
            if (region == 0) {
                tick("Shapes", {1, 2, 3, 4});
                tick("Ramps", {0});
            } else {
                tick("Hues", {region - 1, region});
            }
            Editor::click(Editor::named(dialog, "Create 10"));
        }
        QCOMPARE(editor.project.history.count(), 3);
        editor.enter(*editor.panelFor("bullet"), "/damage", "4");
        editor.command("folder hue");
        Editor::click(Editor::named<QLineEdit>(Editor::dialog(), "Shift by"));
        Editor::type("15\t");
        Editor::click(Editor::dialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));

        editor.keys("Ctrl+E");
        auto* scope = Editor::named<QComboBox>(Editor::dialog(), "What");
        QTest::keyClick(scope, Qt::Key_End);
        Editor::click(Editor::named(Editor::dialog(), "Keep as a job, for File > Run Export Jobs"), QPointF(8, 8));
        Editor::click(Editor::named(Editor::dialog(), "Save All and Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        const Value bullets = folder.json("exports/atlas/atlas.json")["bullets"];
        QCOMPARE(bullets.items().size(), 30U);
        for (int i = 0; i < 30; ++i) {
            QCOMPARE(bullets.items()[i]["hue"].number(), i < 20 ? i / 10 * 30 : 75);
            QCOMPARE(bullets.items()[i]["damage"].number(), i < 20 ? 1 : 4);
        }
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
    }

    void aWarningLeadsToItsFieldAndCanBeAccepted() {
        const Folder folder;
        folder.preset("pale.json", "bullet");
        Editor editor(folder.path());
        QTRY_VERIFY(editor.problemRows().contains("no colour in its centre"));
        Editor::click(editor.problems->cards, QPointF(60, 14));
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Ramp");
        Editor::click(Editor::named(editor.problems, "Accept"));
        QTRY_COMPARE(editor.problemRows(), "");
    }
};

SHOTGLASS_SUITE(BulletsTest)

} // namespace shotglass::test

#include "bullets_test.moc"
