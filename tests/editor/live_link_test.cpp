#include "tests/editor/editor.h"
#include "tests/support/game_bundle.h"
#include <QSignalSpy>

namespace shotglass::test {

class LiveLinkTest : public QObject {
    Q_OBJECT

    /// A project with a bullet, and a job that exports it into a game inside its folder.
    static std::string projectWithGame(const Folder& folder) {
        folder.write("game/project.godot", "mine");
        folder.preset("project.json", "project", "'exports': [{'presets': ['fx'], 'to': 'godot4', 'folder': 'game'}]");
        return folder.preset("fx/a.bullet.json", "bullet");
    }
    static double exportedHue(const Folder& folder) {
        const Value bullet = GameBundle(folder.path("game")).named("a.bullet").preset;
        return bullet.isNull() ? -1 : bullet["hue"].number();
    }

private Q_SLOTS:
    void eachEditIsSavedAndExportedWhileItIsOn() {
        const Folder folder;
        const std::string bullet = projectWithGame(folder);
        Editor editor(folder.path());
        Panel& panel = editor.open(bullet);
        editor.keys("Shift+F7");
        QTRY_COMPARE(exportedHue(folder), 0);
        editor.enter(panel, "/hue", "120");
        QTRY_COMPARE(exportedHue(folder), 120);
        QCOMPARE(folder.json("fx/a.bullet.json")["hue"].number(), 120);
        editor.keys("Ctrl+Z");
        QTRY_COMPARE(exportedHue(folder), 0);
        QTRY_VERIFY(editor.status().startsWith("Live Link: exported"));
        QSUCCEEDS(shotglass({"jobs", folder.path("project.json"), "--check"}));

        // Its own files must not set it off again.
        QTest::qWait(1000);
        const QSignalSpy messages(&editor.workspace, &Workspace::said);
        QTest::qWait(1500);
        QCOMPARE(messages.count(), 0);

        Editor::click(Editor::named(&editor, "Turn Live Link off"));
        editor.enter(panel, "/hue", "240");
        QTest::qWait(500);
        QCOMPARE(exportedHue(folder), 0);
        QCOMPARE(editor.project.modified().size(), 1U);
    }

    void aBrokenPresetLeavesTheLastExport() {
        const Folder folder;
        const std::string bullet = projectWithGame(folder);
        Editor editor(folder.path());
        editor.open(bullet);
        editor.keys("Shift+F7");
        QTRY_COMPARE(exportedHue(folder), 0);
        folder.preset("fx/a.bullet.json", "bullet", "'hue': 90, 'ramp': 'gone.json'");
        QTRY_VERIFY(editor.status().contains("the game keeps the last export"));
        QCOMPARE(exportedHue(folder), 0);
    }

    void jobsIntoOnesOwnGameOnlySaySoInTheStatusBar() {
        const Folder folder;
        const std::string bullet = projectWithGame(folder);
        Editor editor(folder.path());
        editor.open(bullet);
        editor.keys("F7");
        QTRY_VERIFY(editor.status().contains("a game of your own"));
        QVERIFY(!QApplication::activeModalWidget());
    }
};

SHOTGLASS_SUITE(LiveLinkTest)

} // namespace shotglass::test

#include "live_link_test.moc"
