#include "app/editor/bullet/readability_page.h"
#include "app/editor/controls/number_field.h"
#include "app/project/files.h"
#include "core/arena/arena.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

/// Steps of an artist's and a designer's jobs that cross from one part of the editor to another.
class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aFileIsAskedForEvenWhenNoWindowIsActive() {
        const Folder folder;
        Editor editor(folder.path());
        Editor::whenAsked([](QWidget* dialog) { dialog->close(); });
        QCOMPARE(editor.workspace.askForFile(nullptr, "Choose"), "");
    }

    void aFamilyOfTheOpenBulletKeepsAllButItsHue() {
        const Folder folder;
        const std::string file = folder.preset("mine.bullet.json", "bullet",
                                               "'hit_radius': 2.5, 'hue': 77, 'ramp': 'stock:molten', "
                                               "'life': {'way_in': 'flash'}, 'bursts': {'impact': 'stock:impact'}");
        Editor editor(folder.path());
        editor.open(file);
        editor.keys("Ctrl+Shift+B");
        QWidget* dialog = Editor::dialog();
        auto* hues = Editor::named<QListWidget>(dialog, "Hues");
        Editor::click(hues->viewport(), hues->visualItemRect(hues->item(4)).center());
        Editor::click(Editor::named(dialog, "Create 2"));
        QVERIFY(editor.project.current(folder.path("mine-green.bullet.json")).document ==
                editor.project.current(file).document.with("/hue", 120));
    }

    void aStockPresetOpenedFromAReferenceIsReplacedThereByItsCopy() {
        const Folder folder;
        const std::string file =
            folder.preset("p.json", "pattern", "'layers': [{'laser': 'stock:lance'}, {'laser': 'stock:lance'}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(
            Editor::named(panel.inspector->reveal("/layers/0/laser", false), "Open, copy or clear the laser"));
        Editor::choose("Open");
        editor.enter(panel, "/hue", "110");
        for (const Value& layer : editor.project.current(file).document["layers"].items())
            QCOMPARE(layer["laser"].text(), "lance.laser.json");
        editor.keys("Ctrl+Z");
        QVERIFY(editor.project.modified().empty());

        editor.open(file);
        editor.enter(editor.open("stock:lance"), "/hue", "120");
        QVERIFY(!editor.project.isModified(file));
    }

    void aVariedNumberSaysWhereItRunsTo() {
        const Folder folder;
        const std::string file =
            folder.preset("p.json", "pattern", "'layers': [{'count': 12, 'vary': [{'field': 'count', 'to': 40}]}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        QCOMPARE(panel.subject.editor().remarkOn(panel.subject, "/layers/0/count"), "→ 40 by rank");
        QCOMPARE(panel.subject.editor().remarkOn(panel.subject, "/layers/0/speed"), "");
    }

    void bulletsThatVanishOnOneLevelShareACardAndAreMarkedOnlyThere() {
        const Folder folder;
        Image bright(Int2(10), white);
        std::fill_n(bright.pixels.begin(), 30, Color::hex(0xffff00));
        folder.write("bright.png", bright);
        folder.write("dark.png", Image(Int2(4), black));
        folder.preset("project.json", "project", "'backdrops': [{'image': 'dark.png'}, {'image': 'bright.png'}]");
        for (const std::string hue : {"60", "240"})
            folder.preset(hue + ".json", "bullet", "'ramp': 'stock:molten', 'accept': ['pale_centre'], 'hue': " + hue);
        Editor editor(folder.path());
        const int collapsed = editor.problems->height();
        QTRY_COMPARE(editor.workspace.readability().size(), 2U);
        for (const ReadabilityWarning& warning : editor.workspace.readability())
            QCOMPARE(warning.backdrops, std::vector<std::size_t>{1});
        QCOMPARE(editor.problems->windowTitle(), "Problems (1)");
        QTRY_VERIFY(editor.problems->height() >= std::max(collapsed, editor.height() / 6));
    }

    void aWebPageIsOfTheOpenArenaWhateverIsSelected() {
        const Folder folder;
        folder.preset("warden.arena.json", "arena");
        Editor editor(folder.path());
        editor.open("stock:nova");
        editor.keys("Ctrl+E");
        QTest::keyClick(Editor::named<QComboBox>(Editor::dialog(), "As"), Qt::Key_End);
        QCOMPARE(Editor::named<QComboBox>(Editor::dialog(), "What")->currentText(), "warden");
        QVERIFY(Editor::named(Editor::dialog(), "Export")->isEnabled());
        editor.keys("Escape");
    }

    void aReportOpensAtItsMomentWithItsNotePhaseAndRank() {
        const Folder folder;
        const std::string arena =
            folder.preset("a.json", "arena", "'boss': {'enabled': true, 'phases': [{}, {'below': 0.5}]}");
        const std::string replay = folder.path("report-90.replay.json");
        QSUCCEEDS(
            shotglass({"simulate", arena, "--ticks", "90", "--phase", "2", "--rank", "0.8", "--autopilot", replay}));
        folder.write("report-90.txt", "It hit me\n\nGPU: any\n");
        Editor editor(replay);
        Panel& panel = *editor.panelFor("arena");
        QTRY_COMPARE(panel.transport->tick(), 90);
        QVERIFY(!panel.transport->isPlaying());
        QCOMPARE(editor.status(), "Reported at tick 90. It hit me");
        QCOMPARE(Editor::named<NumberField>(&panel, "Rank")->value(), 0.8);
        QVERIFY(Editor::named(&panel, "Phase 2"));
    }

    void theLevelsFillTheReadabilityPage() {
        const ReadabilityPage::Level level{.bullets = {"a", "b"}};
        const ReadabilityPage page = ReadabilityPage::layOut({level, level}, {{400, 600}, {80, 50}, 20}).at(0);
        QCOMPARE(page.bands.at(0).box.high.y, 300);
        QCOMPARE(page.bands.at(1).box.high.y, 600);
        QCOMPARE(page.cells.at(2).box.low.y, 300 + 20 + 115);
    }
};

SHOTGLASS_SUITE(JobsTest)

} // namespace shotglass::test

#include "jobs_test.moc"
