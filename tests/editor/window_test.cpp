#include "app/project/files.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class WindowTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> recoveryStores() {
        std::vector<std::string> stores =
            listFolder(utf8(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) + "/recovery")
                .files;
        std::erase_if(stores, [](const std::string& path) { return !path.ends_with(".json"); });
        return stores;
    }

    /// The panes in which next to nothing stands out from the backdrop.
    static QString blankPanes(Panel& panel) {
        const QImage shown = panel.viewport->grabFramebuffer();
        const std::vector<Pane> panes = panel.view()->panes();
        QString blank = panes.empty() ? "no panes" : "";
        for (int pane = 0; pane < std::ssize(panes); ++pane) {
            const Box box = panes[pane].content;
            const QPolygonF corners{panel.viewport->placeOf(pane, box.low), panel.viewport->placeOf(pane, box.high),
                                    panel.viewport->placeOf(pane, {box.low.x, box.high.y}),
                                    panel.viewport->placeOf(pane, {box.high.x, box.low.y})};
            const Image part = fromQImage(shown.copy(corners.boundingRect().toRect() & shown.rect()));
            const auto standsOut = [&](Color pixel) {
                return difference(pixel, panel.viewport->backdrop->color) > 24 &&
                       difference(pixel, part.pixels.front()) > 24;
            };
            if (std::ranges::count_if(part.pixels, standsOut) < 20)
                blank += QString("%1 %2 %3; ").arg(qt(panel.kinds.front()), panel.view()->title).arg(pane);
        }
        return blank;
    }

private Q_SLOTS:
    void aPresetFoundByNameTakesTheKeysWithIt() {
        const Folder folder;
        Editor editor(folder.path());
        editor.keys("Ctrl+F");
        editor.command("show shield hull");
        QTRY_COMPARE(editor.workspace.firstSelected(), "stock:hull");
        editor.keys("Ctrl+1");
        editor.command("show arena demo");
        editor.command("enlarge");
        QTRY_VERIFY(editor.panelFor("arena")->isVisible() && !editor.panelFor("bullet")->isVisible());
    }
    void aPanelFirstSeenShowsItsViewsTabs() {
        const Folder folder;
        Editor editor(folder.path());
        editor.command("reset layout");
        editor.command("show sprite ship");
        const QTabBar* tabs = editor.panelFor("sprite")->tabs;
        QTRY_VERIFY(tabs->count() > 1 && tabs->width() >= tabs->tabRect(0).width());
    }
    void init() { QSettings().clear(); }

    void theFirstStartShowsTheDemoOnASmallScreen() {
        Editor editor("");
        QCOMPARE(fileName(editor.panelFor("arena")->subject.path()), "demo.arena.json");
        for (const std::string& kind : effectKinds()) {
            Panel& panel = editor.open(findKind(kind)->starter);
            for (int tab = 0; tab < panel.tabs->count(); ++tab) {
                panel.tabs->setCurrentIndex(tab);
                Editor::settle();
                QVERIFY2(editor.minimumSizeHint().boundedTo({1366, 720}) == editor.minimumSizeHint(), kind.c_str());
                QTRY_COMPARE(blankPanes(panel), "");
                for (const QWidget* control : panel.inspector->findChildren<QWidget*>())
                    if (control->isVisible() && control->focusPolicy() & Qt::TabFocus)
                        QVERIFY2(!(control->accessibleName() + control->property("text").toString()).isEmpty(),
                                 kind.c_str());
            }
        }
        QCOMPARE(editor.problemRows(), "");
    }

    void aViewportShowsThePresetsOwnColour() {
        const Folder folder;
        const Color green = Color::hex(0x00ff00);
        folder.write("art.png", Image(Int2(4), green));
        const std::string stops = "'stops': [{'at': 0, 'color': '#00ff00'}]";
        const std::string bullet = "'blend': 'alpha', 'size': 40, 'ramp': {" + stops + "}";
        const std::map<std::string, std::string> presets{
            {"arena", "'player': {'sprite': {'image': 'art.png', 'cell': 16}}"},
            {"bullet", bullet},
            {"pattern", "'layers': [{'bullet': {" + bullet + "}}]"},
            {"ramp", stops},
            {"shield", "'resting': 1, 'ramp': {" + stops + "}"},
            {"sprite", "'image': 'art.png'"},
            {"trail", "'bands': [{'from': 0.1, 'to': 1, 'color': '#00ff00'}]"}};
        for (const auto& [kind, fields] : presets)
            folder.preset(kind + ".json", kind, fields);
        Editor editor(folder.path());
        for (const auto& entry : presets) {
            const Panel& panel = editor.open(folder.path(entry.first + ".json"));
            // The window may have paused while the ship was still appearing.
            if (entry.first == "arena")
                panel.transport->seek(100);
            const auto greenPixels = [&] {
                return std::ranges::count_if(fromQImage(panel.viewport->grabFramebuffer()).pixels,
                                             [&](Color pixel) { return difference(pixel, green) < 60; });
            };
            QTRY_VERIFY2(greenPixels() > 100, entry.first.c_str());
        }
    }

    void theLibraryMakesRenamesAndDeletes() {
        const Folder folder;
        const std::string ramp = folder.preset("r.ramp.json", "ramp");
        folder.preset("b.json", "bullet", "'ramp': 'r.ramp.json', 'side': 'player'");
        Editor editor(folder.path());
        editor.open(ramp);
        for (const QString name : {"<b>hot", "&amp;hot"})
            editor.renameTo(name);
        QVERIFY(editor.status().contains("\"<b>hot.ramp.json\" holds the character '<'"));
        QCOMPARE(folder.json("b.json")["ramp"].text(), "&amp;hot.ramp.json");
        editor.command("new shield");
        editor.keys("Ctrl+D");
        editor.keys("Ctrl+Shift+S");
        editor.open(folder.path("shield.shield.json"));
        editor.keys("Del");
        QCOMPARE(editor.project.presets("shield"), std::vector{folder.path("shield-2.shield.json")});
    }

    void closingAsksAboutUnsavedEdits() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        editor.enter(editor.open(file), "/radius", "77");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::SaveAll}) {
            QVERIFY(editor.isVisible());
            Editor::whenAsked(
                [answer](QWidget* dialog) { Editor::click(static_cast<QMessageBox*>(dialog)->button(answer)); });
            editor.keys("Ctrl+Q");
        }
        QVERIFY(!editor.isVisible() && folder.json("s.json")["radius"] == 77);
    }

    void theUserChoosesBetweenTheirEditAndTheDisks() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        editor.enter(panel, "/radius", "77");
        folder.preset("s.json", "shield", "'radius': 9");
        QTRY_VERIFY(editor.problemRows().contains("changed on disk"));
        Editor::click(Editor::named(&editor, "Load from Disk"));
        QCOMPARE(panel.subject.value("/radius").number(), 9);
    }

    void aBrokenReferenceIsRelinkedAndABrokenFileIsLeftAlone() {
        const Folder folder;
        const std::string file = folder.preset("a.json", "shield", "'ramp': 'gone.json'");
        const std::string bad = folder.preset("b.json", "shield", "'decay': 7");
        folder.preset("moved.json", "ramp");
        Editor editor(folder.path());
        QTRY_VERIFY(editor.problemRows().contains("b.json · decay"));
        Editor::whenAsked([](QWidget* dialog) { QTest::keyClicks(dialog->findChild<QLineEdit*>(), "moved.json\r"); });
        Editor::click(Editor::named(&editor, "Relink…"));
        editor.enter(editor.open(bad), "/radius", "77");
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(load(file)->document["ramp"].text(), "moved.json");
        QCONTAINS(folder.read("b.json"), "\"decay\": 7}");
    }

    void editsComeBackAfterAKill() {
        NEEDS_LINUX("xdotool");
        const Folder folder;
        folder.preset("b.bullet.json", "bullet", "'hue': 33");
        {
            Running killed({folder.path()});
            QVERIFY(killed.send("key --window 0 ctrl+d"));
            QTRY_COMPARE_WITH_TIMEOUT(recoveryStores().size(), 1U, 30'000);
            // The store of an editor that still runs is its own.
            QVERIFY(Editor(folder.path()).recovery.orphans().empty());
        }
        Editor editor(folder.path());
        Editor::click(Editor::named(&editor, "Restore Them"));
        editor.keys("Ctrl+Shift+S");
        QCOMPARE(folder.json("b-2.bullet.json")["hue"].number(), 33);
        QVERIFY(recoveryStores().empty());
    }

    void paintedPixelsComeBackToo() {
        const Folder folder;
        folder.write("art.png", Image(Int2(1), black));
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png'");
        {
            Editor editor(folder.path());
            Editor::click(editor.open(file), 0, Vec2(0));
            QTRY_COMPARE(recoveryStores().size(), 1U);
            // A copy has no lock, like the store of an editor that has crashed.
            QFile::copy(qt(recoveryStores()[0]), qt(recoveryStores()[0] + ".json"));
        }
        Editor editor(folder.path());
        Editor::click(Editor::named(&editor, "Restore Them"));
        editor.keys("Ctrl+Shift+S");
        QVERIFY(folder.image("art.png").at(0, 0) == white);
    }

    void aRunRecordedInTheWindowGivesItsHash() {
        NEEDS_LINUX("xdotool");
        const Folder folder;
        Running game({"play", "stock:demo", "--size", "640x360", "--record", folder.path("r.json")});
        QVERIFY(game.send("mousedown 1 keydown --window 0 a sleep 2 key --window 0 space keyup --window 0 a mouseup 1 "
                          "sleep 1 key --window 0 Escape"));
        QVERIFY(game.waitForFinished() && game.exitCode() == 0);
        const Value replay = folder.json("r.json");
        const Value state = parseJson(shotglass({"simulate", "stock:demo", "--ticks", writeJsonLine(replay["ticks"]),
                                                 "--replay", folder.path("r.json")})
                                          .out);
        QCOMPARE(state["hash"].text(), replay["hash"].text());
        QVERIFY(state.at("/player/position") != load("stock:demo")->document.at("/player/at"));
    }

    void withoutOpenGl33ThereIsAMessage() {
        NEEDS_LINUX("xdotool");
        for (const char* variable : {"MESA_GL_VERSION_OVERRIDE=2.1", "QT_XCB_GL_INTEGRATION=none"}) {
            Running editor({}, {variable});
            QByteArray said;
            QTRY_VERIFY_WITH_TIMEOUT((said += editor.readAllStandardError()).contains("needs OpenGL 3.3"), 30'000);
            QVERIFY(editor.send("key --window 0 Return") && editor.waitForFinished());
            QVERIFY(editor.exitStatus() == QProcess::NormalExit && editor.exitCode() == 1);
        }
    }
};

SHOTGLASS_SUITE(WindowTest)

} // namespace shotglass::test

#include "window_test.moc"
