#include "app/editor/window/exporting.h"
#include "tests/app/folder_state.h"
#include "tests/editor/editor.h"
#include "tests/support/game_bundle.h"
#include "tests/support/hopping_sprite.h"

namespace shotglass::test {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static QWidget* openFor(Editor& editor, const std::string& preset) {
        editor.open(preset);
        editor.keys("Ctrl+E");
        return Editor::dialog();
    }

    static void enter(Editor& editor, const QString& field, const QString& text) {
        Editor::click(Editor::named<QLineEdit>(Editor::dialog(), field));
        Editor::type(text);
        editor.keys("Return");
    }

    static void choose(const QString& box, const QString& choice) {
        Editor::click(Editor::named<QComboBox>(Editor::dialog(), box));
        auto* list = QApplication::activePopupWidget()->findChild<QListView*>();
        const QModelIndex item = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, choice).at(0);
        QTest::keyClick(list, Qt::Key_Home);
        for (int row = 0; row < item.row(); ++row)
            QTest::keyClick(list, Qt::Key_Down);
        QTest::keyClick(list, Qt::Key_Return);
        Editor::settle();
    }

    static void tick(const QString& box) { Editor::click(Editor::named(Editor::dialog(), box), QPointF(8, 8)); }
    static QString field(const QString& name) { return Editor::named<QLineEdit>(Editor::dialog(), name)->text(); }
    static QString label(const QString& name) { return Editor::named<QLabel>(Editor::dialog(), name)->text(); }
    static bool offers(const QString& name) {
        return errorOf([&] { Editor::named<QWidget>(Editor::dialog(), name); }).empty();
    }

    static int pixelsOf(QWidget* widget, Color color) {
        return static_cast<int>(std::ranges::count(fromQImage(widget->grab().toImage()).pixels, color));
    }

private Q_SLOTS:
    void whatItForetellsIsWrittenAndKeptAsAJob() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, sprite);
        // Cells of 12×10, in five columns.
        QTRY_COMPARE(label("Result"), "30 frames of 8×6, on a sheet of 60×60.");
        QCOMPARE(field("Last tick"), "58");

        enter(editor, "Scale", "2");
        enter(editor, "Columns", "3");
        enter(editor, "First tick", "26");
        enter(editor, "Last tick", "33");
        tick("Trim");
        choose("Layout", "PixiJS");
        QTRY_COMPARE(label("Result"), "4 frames of 8×6, on a sheet of 36×20.");
        tick("Keep as a job, for File > Run Export Jobs");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));

        const Image sheet = folder.image("exports/sheet/hop.png");
        QCOMPARE(sheet.size(), Int2(36, 20));
        QVERIFY(sheet.at(12 + 2, 2) == hopperRed && sheet.at(24 + 2 + 7, 2 + 5) == hopperBlue);
        const Value job = folder.json("project.json")["exports"].items().at(0);
        QVERIFY(job["scale"] == Value(2) && job["start"] == Value(26) && job["frames"] == Value(4));
        QVERIFY(job["trim"] == Value(true) && job["columns"] == Value(3) && job["layout"].text() == "pixi");
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
    }

    void aSecondExportJoinsTheJobAndTheGame() {
        const Folder folder;
        const std::array presets{folder.preset("a.pattern.json", "pattern"), folder.preset("b.burst.json", "burst")};
        Editor editor(folder.path());
        for (const std::string& preset : {presets[0], presets[1], presets[0]}) {
            const QPointer<QWidget> dialog = openFor(editor, preset);
            choose("As", "Godot 4 add-on");
            tick("Keep as a job, for File > Run Export Jobs");
            Editor::click(Editor::named(dialog, "Export"));
            QTRY_VERIFY(!dialog || !dialog->isVisible());
        }
        const Value jobs = folder.json("project.json")["exports"];
        QCOMPARE(jobs.items().size(), 1U);
        QVERIFY(jobs.at("/0/presets") == Value(Value::Array{"a.pattern.json", "b.burst.json"}));
        QVERIFY(!jobs.at("/0/id").text().empty());
        QCOMPARE(GameBundle(folder.path("exports/godot4")).names(), "a.pattern b.burst");
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
    }

    void keptWithOtherOptionsAPresetLeavesItsEarlierJob() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        for (const char* scale : {"2", "3"}) {
            const QPointer<QWidget> dialog = openFor(editor, sprite);
            enter(editor, "Scale", scale);
            tick("Keep as a job, for File > Run Export Jobs");
            Editor::click(Editor::named(dialog, "Export"));
            QTRY_VERIFY(!dialog || !dialog->isVisible());
        }
        const Value jobs = folder.json("project.json")["exports"];
        QVERIFY(jobs.items().size() == 1 && jobs.at("/0/scale") == Value(3));
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
    }

    void theBackgroundIsClearAndTheOptionsAreRemembered() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, sprite);
        QVERIFY(label("Advice").contains("Frames repeat"));
        enter(editor, "Scale", "3");
        enter(editor, "First tick", "26");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        const Image sheet = folder.image("exports/sheet/hop.png");
        for (const Color pixel : sheet.pixels)
            QVERIFY(pixel.a == 0 || pixel == hopperRed || pixel == hopperBlue);

        openFor(editor, sprite);
        QCOMPARE(field("Scale"), "3");
        QCOMPARE(field("First tick"), "0");
    }

    void leftAloneItExportsWhatTheCommandDoes() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet", "'bursts': {'impact': 'stock:impact'}");
        Editor editor(folder.path());
        for (const auto& [title, target] : {std::pair("GIF", "gif"), std::pair("PNG frames", "frames")}) {
            const QPointer<QWidget> dialog = openFor(editor, bullet);
            choose("As", title);
            QVERIFY(label("Advice").contains("tick With bursts"));
            Editor::click(Editor::named(dialog, "Export"));
            QTRY_VERIFY(!dialog || !dialog->isVisible());
            const Folder byCommand;
            QSUCCEEDS(shotglass({"export", bullet, "--to", target, "-o", byCommand.path()}));
            QVERIFY(shownFilesIn(folder.path(joinPath("exports", target))) == shownFilesIn(byCommand.path()));
        }
    }

    void transparentIsKeptAsTheBackgroundsAlpha() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, sprite);
        choose("As", "GIF");
        QVERIFY(!Editor::named<QCheckBox>(dialog, "Transparent")->isChecked());
        tick("Transparent");
        tick("Keep as a job, for File > Run Export Jobs");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        QCOMPARE(folder.json("project.json").at("/exports/0/background").text(), "#00000000");
        QCOMPARE(QImage(qt(folder.path("exports/gif/hop.gif"))).pixelColor(0, 0).alpha(), 0);
        QVERIFY(Editor::named<QCheckBox>(openFor(editor, sprite), "Transparent")->isChecked());
    }

    void thePreviewPlaysRoundAndRound() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        QWidget* preview = Editor::named<QWidget>(openFor(editor, sprite), "Preview");
        // One pixel, shown at 800%.
        for (const Color color : {hopperRed, hopperBlue, hopperRed})
            QTRY_COMPARE_WITH_TIMEOUT(pixelsOf(preview, color), 64, 30'000);
    }

    void aCallersRangeOfTicksHoldsUntilFramesAreGiven() {
        const Folder folder;
        Editor editor(folder.path());
        askForExport(editor.workspace, &editor, {"stock:ember"}, {}, TickRange{10, 40});
        QTRY_VERIFY(label("Result").startsWith("16 frames"));
        enter(editor, "Frame rate", "60");
        QCOMPARE(field("Frames"), "31");
        choose("As", "GIF"); // At 50 frames a second.
        QTRY_VERIFY(label("Result").startsWith("26 frames") && label("Warnings").contains("50 frames a second"));
        enter(editor, "Frames", "6");
        QCOMPARE(field("Last tick"), "16");
        enter(editor, "Last tick", "4");
        QVERIFY(field("First tick") == "4" && field("Frames") == "1");
    }

    void itWarnsAndRefusesBeforeTheExport() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder, "hexagon");
        Editor editor(folder.path());
        const QWidget* start = Editor::named(openFor(editor, sprite), "Export");
        QTRY_VERIFY(label("Warnings").contains("raise Scale to 4"));
        enter(editor, "Scale", "4");
        QTRY_COMPARE(label("Warnings"), "");
        enter(editor, "Width", "96");
        enter(editor, "Columns", "41");
        QTRY_VERIFY(label("Warnings").contains("sheet of 4100") && start->isEnabled());
        enter(editor, "Columns", "82");
        QTRY_VERIFY(label("Warnings").contains("8192") && !start->isEnabled());
        enter(editor, "Columns", "0");
        QTRY_VERIFY(label("Result").startsWith("30 frames of 96×") && start->isEnabled());
    }

    void onlyWhatMattersToTheTargetIsOfferedAndKept() {
        const Folder folder;
        const std::string shield = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, shield);
        QVERIFY(offers("Padding") && offers("Layout") && offers("Hide sprite") && !offers("Transparent"));
        enter(editor, "Columns", "3");
        choose("As", "PNG frames");
        QVERIFY(offers("Scale") && !offers("Padding") && !offers("Columns") && !offers("Layout"));
        choose("As", "GIF");
        QVERIFY(offers("Transparent"));
        // A shield is live in these.
        for (const char* engine : {"LÖVE folder", "JavaScript module", "C library"}) {
            choose("As", engine);
            QVERIFY(!offers("Scale") && !offers("Frame rate") && !offers("Width"));
        }
        tick("Keep as a job, for File > Run Export Jobs");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        QVERIFY(folder.json("project.json")["exports"].items().at(0)["columns"] == Value(0));
        QCOMPARE(GameBundle(folder.path("exports/c")).names(), "s");
    }

    void thePackedAtlasIsForetold() {
        const Folder folder;
        const std::string sprite = hoppingSprite(folder);
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, sprite);
        choose("As", "Packed atlas (Phaser, PixiJS…)");
        QVERIFY(offers("Padding") && !offers("Trim") && !offers("Columns"));
        // Two pixels, each with its padding.
        QTRY_COMPARE(label("Result"), "30 frames of 8×6, stored as 2, on a page of 10×5.");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        QCOMPARE(folder.image("exports/packed/packed-0.png").size(), Int2(10, 5));
    }

    void severalKindsInTheLibraryShareOnePackedAtlas() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet");
        const std::string burst = folder.preset("pop.json", "burst", "'layers': [{'lifetime': 0.1}]");
        Editor editor(folder.path());
        editor.open(bullet);
        QTest::mouseClick(editor.library->grid->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          editor.library->grid->placeOf(burst).center());
        editor.keys("Ctrl+E");
        QWidget* dialog = Editor::dialog();
        QTRY_COMPARE(label("Result"), "2 presets, in one atlas.");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        const Value animations = folder.json("exports/packed/packed-0.json")["animations"];
        QVERIFY(!animations["b"].isNull() && !animations["pop"].isNull());
    }

    void aSnappedViewIsExportedAsItIsSeen() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet");
        const std::string palette = folder.preset("green.json", "palette", "'colors': ['#000000', '#00c000']");
        Editor editor(folder.path());
        editor.workspace.snapTo(palette);
        QWidget* dialog = openFor(editor, bullet);
        QCOMPARE(Editor::named<QComboBox>(dialog, "Palette")->currentText(), "green");
        choose("As", "Bullet atlas");
        QVERIFY(label("Warnings").contains("keeps the true colours"));
        choose("As", "PNG frames");
        tick("Keep as a job, for File > Run Export Jobs");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        const Image frame = folder.image("exports/frames/b-0000.png");
        QVERIFY(std::ranges::count(frame.pixels, Color::hex(0x00c000)) > 0);
        for (const Color pixel : frame.pixels)
            QVERIFY(pixel.a == 0 || pixel == black || pixel == Color::hex(0x00c000));
        QCOMPARE(folder.json("project.json").at("/exports/0/palette").text(), "green.json");

        editor.open(palette);
        editor.renameTo("lime");
        QCOMPARE(folder.json("project.json").at("/exports/0/palette").text(), "lime.json");
    }

    void itFilmsTheWatchedReplayWithinADraggedCrop() {
        const Folder folder;
        const std::string arena = folder.preset(
            "a.json", "arena", "'camera': 'top_down', 'size': [240, 200], 'enemies': [{'at': [60, -60]}]");
        const std::string replay = folder.path("run.replay.json");
        QSUCCEEDS(shotglass({"simulate", arena, "--ticks", "60", "--autopilot", replay}));
        Editor editor(folder.path());
        editor.open(arena).openFile(replay);
        Editor::settle();
        editor.keys("Ctrl+E");
        QWidget* dialog = Editor::dialog();
        QCOMPARE(Editor::named<QComboBox>(dialog, "Player")->currentText(), "Replay: run");
        QTRY_VERIFY_WITH_TIMEOUT(label("Result").startsWith("31 frames") && label("Result").contains("KB"), 30'000);
        // The picture is shown at 100%, in the middle of 400 pixels.
        const Int2 whole = naturalSize(*load(arena)->scene());
        const QPointF corner = QPoint(400 - whole.x, 400 - whole.y) / 2;
        Editor::drag(Editor::named<QWidget>(dialog, "Preview"), corner + QPointF(20, 30), corner + QPointF(220, 180));
        tick("Hide display");
        const QRegularExpression foretold(R"(^31 frames of 200×150, about (\d+) KB)");
        QTRY_VERIFY_WITH_TIMEOUT(label("Result").contains(foretold), 30'000);
        const double bytes = 1000 * foretold.match(label("Result")).captured(1).toDouble();
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.status().startsWith("Exported"), 30'000);

        QSUCCEEDS(shotglass({"export", arena, "--to", "gif", "--replay", replay, "--crop", "20,30,200,150",
                             "--hide-hud", "-o", folder.path("by-hand")}));
        const std::string gif = folder.read("exports/gif/a.gif");
        QVERIFY(gif == folder.read("by-hand/a.gif"));
        QNEAR(bytes / static_cast<double>(gif.size()), 1, 0.15);
    }

    void aScaleStaysWithItsPresetAndPrewarmWithWhatFillsUp() {
        const Folder folder;
        const std::string burst = folder.preset("b.json", "burst");
        const std::string pattern = folder.preset("p.json", "pattern");
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, burst);
        QVERIFY(!offers("Pre-warm") && !offers("Player") && !offers("Crop left"));
        enter(editor, "Scale", "0.5");
        enter(editor, "Frame rate", "5");
        Editor::click(Editor::named(dialog, "Export"));
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        openFor(editor, pattern);
        QVERIFY(offers("Pre-warm") && field("Scale") == "1" && field("Frame rate") == "5");
    }

    void lossesAreNamedBeforeTheExport() {
        const Folder folder;
        const std::string palette = folder.preset("near.json", "palette", "'colors': ['#000000', '#000001']");
        const std::string kept = folder.preset("kept.json", "bullet");
        folder.preset("gone.json", "bullet");
        QSUCCEEDS(shotglass({"export", folder.path(), "--to", "atlas", "-o", folder.path("exports/atlas")}));
        QFile::remove(qt(folder.path("gone.json")));
        Editor editor(folder.path());
        QWidget* dialog = openFor(editor, palette);
        QTRY_VERIFY(label("Warnings").contains("tells #000001 from #000000"));
        Editor::click(Editor::named(dialog, "Cancel"));
        openFor(editor, kept);
        choose("What", "The whole project");
        QTRY_COMPARE(label("Warnings"), "exports/atlas: Will no longer hold gone.");
        QVERIFY(!fileExists(folder.path("exports/lut")));
    }

    void itAnswersWhileALongPreviewIsMade() {
        const Folder folder;
        Editor editor(folder.path());
        askForExport(editor.workspace, &editor, {"stock:storm"}, ExportTarget::Frames, TickRange{200'000, 208'000});
        tick("Trim");
        QTRY_COMPARE(label("Result"), "4001 frames, being trimmed…");
        tick("Trim");
        enter(editor, "Last tick", "0");
        QTRY_VERIFY_WITH_TIMEOUT(label("Result").startsWith("1 frame of"), 30'000);
    }
};

SHOTGLASS_SUITE(ExportDialogTest)

} // namespace shotglass::test

#include "export_dialog_test.moc"
