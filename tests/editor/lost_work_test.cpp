#include "app/project/files.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class LostWorkTest : public QObject {
    Q_OBJECT

    static QString question(Editor& editor) { return Editor::named<QLabel>(&editor, "Question")->text(); }

    static void answerWith(const QString& button) {
        Editor::whenAsked([button](QWidget* dialog) { Editor::click(Editor::named(dialog, button)); });
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aHandlerThatThrowsLeavesTheEditorRunning() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        editor.enter(editor.open(file), "/radius", "77");
        QTimer::singleShot(0, [] { throw std::bad_alloc(); });
        QTRY_VERIFY(editor.status().contains("not enough memory"));
        editor.keys("Ctrl+S");
        QCOMPARE(folder.json("s.json")["radius"].number(), 77);
    }

    void aRenamedProjectIsFollowedWithItsEdits() {
        const Folder folder;
        const std::string file = folder.preset("game/s.json", "shield");
        Editor editor(folder.path("game"));
        editor.command("new arena");
        editor.enter(editor.open(file), "/radius", "77");
        std::filesystem::rename(diskPath(folder.path("game")), diskPath(folder.path("better name")));
        QTRY_VERIFY(editor.project.disk.rootIsGone());
        answerWith("OK");
        editor.keys("Ctrl+S");
        QVERIFY(!fileExists(folder.path("game")));
        QVERIFY(question(editor).contains("renamed from game to better name"));
        Editor::click(Editor::named(&editor, "Follow It"));
        QCOMPARE(editor.workspace.firstSelected(), folder.path("better name/s.json"));
        QCOMPARE(editor.panelFor("arena")->subject.path(), folder.path("better name/raid.arena.json"));
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folder.json("better name/s.json")["radius"].number(), 77);
        QVERIFY(!fileExists(folder.path("game")) && editor.recovery.orphans().empty());
    }

    void editsWithNoProjectAreListedAtTheStart() {
        const Folder folder;
        const std::string file = folder.preset("game/s.json", "shield");
        folder.preset("other/b.json", "bullet");
        {
            Editor crashed(folder.path("game"));
            crashed.enter(crashed.open(file), "/radius", "77");
            crashed.recovery.releaseOwnEdits();
        }
        makeFolder(folder.path("archive"));
        std::filesystem::rename(diskPath(folder.path("game")), diskPath(folder.path("archive/game")));
        {
            Editor undecided(folder.path("other"));
            QVERIFY(question(undecided).contains("s.json from " + qt(folder.path("game"))));
            answerWith("Cancel");
            Editor::click(Editor::named(&undecided, "Discard Them"));
            Editor::click(Editor::named(&undecided, "Later"));
        }
        Editor editor(folder.path("other"));
        Editor::whenAsked([&](QWidget* dialog) {
            dialog->findChild<QLineEdit*>()->setText(qt(folder.path("archive/game")));
            QTest::keyClick(dialog->findChild<QLineEdit*>(), Qt::Key_Return);
        });
        Editor::click(Editor::named(&editor, "Find the Project…"));
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folder.json("archive/game/s.json")["radius"].number(), 77);
    }

    void undoAsksBeforeItTakesBackACheckout() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'radius': 10");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        folder.preset("s.json", "shield", "'radius': 20");
        QTRY_COMPARE(panel.subject.value("/radius").number(), 20);
        answerWith("Cancel");
        editor.keys("Ctrl+Z");
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folder.json("s.json")["radius"].number(), 20);
        answerWith("Take It Back");
        editor.keys("Ctrl+Z");
        QCOMPARE(panel.subject.value("/radius").number(), 10);
    }

    void aNameThatWouldBreakElsewhereIsRefused() {
        const Folder folder;
        const std::string ramp = folder.preset("r.ramp.json", "ramp");
        const std::string fire = folder.preset("fire.ramp.json", "ramp");
        Editor editor(folder.path());
        editor.open(ramp);
        // On Windows a backslash names a folder.
        for (const QString name : {isLinux() ? "a\\b" : "a?b", "CON", "a:b", "nul/x", "Fire"}) {
            editor.renameTo(name);
            QVERIFY2(editor.status().contains(name.section('/', 0, 0)), qPrintable(editor.status()));
            QCOMPARE(editor.project.presets(), std::vector({fire, ramp}));
        }
        NEEDS_LINUX("files that go by letter case");
        folder.preset("Fire.ramp.json", "ramp");
        QTRY_VERIFY(editor.problemRows().contains("letter case"));
    }

    void anExportAsksBeforeItReplacesTheUsersFile() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet");
        folder.write("exports/atlas/atlas.json", "{\"mine\": true}");
        Editor editor(folder.path());
        editor.open(bullet);
        editor.keys("Ctrl+E");
        QWidget* dialog = Editor::dialog();
        for (const QString answer : {"Cancel", "Replace"}) {
            QCOMPARE(folder.read("exports/atlas/atlas.json"), "{\"mine\": true}");
            Editor::click(Editor::named(dialog, "Export"));
            QTRY_VERIFY(qobject_cast<QMessageBox*>(QApplication::activeModalWidget()));
            QVERIFY(static_cast<QMessageBox*>(Editor::dialog())->text().contains("atlas.json"));
            Editor::click(Editor::named(Editor::dialog(), answer));
        }
        QTRY_VERIFY(editor.status().startsWith("Exported"));
        QCOMPARE(folder.json("exports/atlas/atlas.json")["bullets"].items().size(), 1U);
    }

    void aReplayThatIsOpenedPlays() {
        const Folder folder;
        folder.preset("a.arena.json", "arena");
        const std::string arena = folder.preset("z.arena.json", "arena", "'enemies': [{'pattern': 'stock:rings'}]");
        const std::string replay = folder.path("run.replay.json");
        QSUCCEEDS(shotglass({"simulate", arena, "--ticks", "6000", "--autopilot", replay}));
        Editor editor(replay);
        Panel& panel = *editor.panelFor("arena");
        QCOMPARE(panel.subject.path(), arena);
        QCOMPARE(panel.view()->timing().length, 6000);
        QVERIFY(editor.findChildren<QDialog*>().isEmpty() && !editor.isWindowModified());
    }

    void aReplayOfOtherRulesSaysThatItMayDiffer() {
        const Folder folder;
        for (const std::string name : {"boomerang.arena.json", "boomerang.replay.json"})
            folder.write(name, folder.read(sourcePath("tests/fixtures/faults/replays/" + name)));
        Editor editor(folder.path("boomerang.replay.json"));
        Editor::click(Editor::named(editor.panelFor("arena"), "Play or pause"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.status().contains("may differ"), 30'000);
    }
};

SHOTGLASS_SUITE(LostWorkTest)

} // namespace shotglass::test

#include "lost_work_test.moc"
