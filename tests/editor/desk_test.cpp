#include "app/editor/controls/number_field.h"
#include "core/bullet/bullet.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class DeskTest : public QObject {
    Q_OBJECT

    static void clickDockTab(Editor& editor, const QString& title) {
        for (QTabBar* bar : editor.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
            for (int i = 0; i < bar->count() && bar->isVisible(); ++i)
                if (bar->tabText(i) == title)
                    return Editor::click(bar, bar->tabRect(i).center());
        throw Error("there is no such tab");
    }
    static void answerWith(const QString& text, const std::function<void()>& afterwards = {}) {
        Editor::whenAsked([=](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), text + "\r");
            if (afterwards)
                afterwards();
        });
    }

private Q_SLOTS:
    void severalPresetsShowWhereTheyDiffer() {
        const Folder folder;
        const std::string a = folder.preset("a.json", "bullet", "'size': 10, 'turns': false");
        const std::string b = folder.preset("b.json", "bullet", "'size': 20, 'blend': 'alpha'");
        Editor editor(folder.path());
        Q_EMIT editor.workspace.showRequested({a, b});
        Panel& panel = *editor.panelFor("bullet");
        const auto isMixed = [&](const char* pointer) {
            return static_cast<NumberField*>(panel.inspector->reveal(pointer, false)->findChild<QLineEdit*>())->isMixed;
        };
        QVERIFY(isMixed("/size") && !isMixed("/damage"));
        QCOMPARE(panel.inspector->reveal("/blend", false)->findChild<QComboBox*>()->currentIndex(), -1);
        QCOMPARE(panel.inspector->reveal("/turns", false)->findChild<QCheckBox*>()->checkState(), Qt::PartiallyChecked);
        // The first one's own value must reach the other too.
        editor.enter(panel, "/size", "10");
        QVERIFY(editor.workspace.load(b)->as<Bullet>()->size == 10 && !isMixed("/size"));
    }

    void undoNamesTheFieldAndShowsWhatItChanges() {
        const Folder folder;
        const std::string trail = folder.preset("sand.json", "trail");
        const std::string shield = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        editor.enter(editor.open(trail), "/bands/0/to", "0.33");
        editor.open(shield);
        QVERIFY(!editor.panelFor("trail")->isAwake());
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.status(), "Undone: Change Bands › 1 › To of sand");
        QVERIFY(editor.panelFor("trail")->isAwake());
    }

    void aPalettesNameShowsItAndSnappingSaysSoAndSparesTheSource() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet");
        folder.preset("duo.json", "palette", "'colors': ['#000000', '#00ff00']");
        Editor editor(folder.path());
        editor.command("duo");
        QVERIFY(editor.workspace.snapPalette().empty() && editor.workspace.firstSelected() == folder.path("duo.json"));

        Panel& panel = editor.open(bullet);
        const auto middleOf = [&](int pane) {
            return panel.viewport->grabFramebuffer().pixel(panel.viewport->placeOf(pane, Vec2(0)).toPoint());
        };
        const QRgb source = middleOf(1);
        editor.command("snap duo");
        QCOMPARE(middleOf(0), qRgb(0, 255, 0));
        QCOMPARE(middleOf(1), source);
        Editor::click(Editor::named(&editor, "Stop snapping to the palette"));
        QVERIFY(middleOf(0) != qRgb(0, 255, 0));
    }

    void theClickedPanelIsEnlargedAndFloatingKeepsTheSelection() {
        const Folder folder;
        const std::string shield = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        Panel& shields = editor.open(shield);
        Editor::click(editor.panelFor("arena")->viewport);
        clickDockTab(editor, "Shields");
        editor.keys("F11");
        QVERIFY(shields.isAwake() && !editor.panelFor("arena")->isVisible());
        editor.keys("F11");
        QVERIFY(shields.isAwake() && editor.panelFor("arena")->isVisible());
        shields.setFloating(true);
        Editor::settle();
        QCOMPARE(editor.workspace.selection(), std::vector{shield});
    }

    void thePanelTurnedToWhileEnlargedStaysInFront() {
        const Folder folder;
        Editor editor(folder.path());
        for (const char* keys : {"Ctrl+1", "F11", "Ctrl+5", "F11"})
            editor.keys(keys);
        QVERIFY(editor.panelFor("lens")->isAwake() && editor.panelFor("lens")->viewport->hasFocus());
        QVERIFY(!editor.panelFor("bullet")->isAwake() && editor.panelFor("arena")->isAwake());
        for (const char* keys : {"F11", "Ctrl+6", "F11"})
            editor.keys(keys);
        QVERIFY(editor.panelFor("lens")->isAwake() && editor.panelFor("arena")->viewport->hasFocus());
    }

    void tabGoesFromTheViewportDownTheInspectorAndEveryStopShowsIt() {
        const Folder folder;
        folder.preset("b.json", "bullet");
        Editor editor(folder.path());
        QTRY_VERIFY(!editor.problems->isClear());
        editor.keys("Ctrl+1");
        const Panel& panel = *editor.panelFor("bullet");
        QList<QWidget*> stops;
        QStringList unmarked;
        for (editor.keys("Tab"); !stops.contains(QApplication::focusWidget());) {
            QWidget* stop = stops.emplace_back(QApplication::focusWidget());
            const bool isInSight = !stop->visibleRegion().isEmpty();
            const QImage focused = stop->grab().toImage();
            QTest::keyClick(editor.windowHandle(), Qt::Key_Tab);
            if (!isInSight || stop->grab().toImage() == focused)
                unmarked << stop->metaObject()->className() + (" " + stop->accessibleName());
        }
        QCOMPARE(unmarked.join(", "), "");
        QVERIFY(stops.contains(editor.panelFor("arena")->viewport) && stops.contains(editor.library->search));
        const auto isInInspector = [&](const QWidget* stop) { return panel.inspector->isAncestorOf(stop); };
        QVERIFY(isInInspector(stops.front()) && std::ranges::is_partitioned(stops, isInInspector));
        for (int i = 1; isInInspector(stops[i]); ++i)
            QVERIFY2(stops[i]->mapTo(&panel, stops[i]->rect().bottomLeft()).y() >
                         stops[i - 1]->mapTo(&panel, QPoint()).y(),
                     qPrintable(stops[i]->accessibleName()));
    }

    void aPresetThatCannotBeReadForAWhileStaysInItsPanel() {
        const Folder folder;
        folder.preset("a.json", "shield");
        const std::string file = folder.preset("z.json", "shield", "'radius': 10");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        const auto visibleFields = [&] {
            return std::ranges::count_if(panel.inspector->findChildren<QLineEdit*>(), &QWidget::isVisible);
        };
        const auto usualFields = visibleFields();
        int radius = 10;
        for (const std::string text : {"<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs\n", "{\"shotglass\"", ""}) {
            folder.write("z.json", text);
            QTRY_VERIFY(!editor.workspace.load(file)->kind);
            editor.enter(panel, "/radius", "77");
            QVERIFY2(editor.status().contains("z.json: cannot be read"), qPrintable(editor.status()));
            QCOMPARE(panel.subject.path(), file);
            QCOMPARE(panel.inspector->reveal("/radius", false)->findChild<QLineEdit*>()->text().toInt(), radius);
            QCOMPARE(visibleFields(), usualFields);
            QVERIFY(!editor.isWindowModified());
            folder.preset("z.json", "shield", "'radius': " + std::to_string(++radius));
            QTRY_COMPARE(panel.subject.value("/radius").number(), radius);
        }
        QFile::remove(qt(file));
        QTRY_COMPARE(panel.subject.path(), folder.path("a.json"));
    }

    void aRestartOpensTheSamePresets() {
        const Folder folder;
        folder.preset("a.json", "shield");
        const std::string second = folder.preset("z.json", "shield");
        {
            Editor editor(folder.path());
            editor.open(second);
            editor.keys("Ctrl+Q");
        }
        QCOMPARE(Editor("").panelFor("shield")->subject.path(), second);
    }

    void aComplaintGoesWithTheNextEditAndTheMeterFollowsAScrub() {
        const Folder folder;
        const std::string bullet = folder.preset("b.json", "bullet");
        Editor editor(folder.path());
        editor.open("stock:nova");
        editor.keys("F2");
        QVERIFY(editor.status().contains("keeps its name"));
        editor.enter(editor.open(bullet), "/size", "20");
        QVERIFY(!editor.status().contains("keeps its name"));

        const auto meter = [&] { return Editor::named<QLabel>(&editor, "Meter")->text(); };
        Transport* transport = editor.panelFor("arena")->transport;
        transport->seek(200);
        // The turret's first ring, which is there at tick 0.
        const int firstRing = 18;
        QTRY_VERIFY(meter().section(' ', 0, 0).toInt() > firstRing);
        transport->seek(0);
        QTRY_COMPARE(meter().section(' ', 0, 0).toInt(), firstRing);
    }

    void severalPresetsMoveInOneStepAndARefusedNameIsKept() {
        const Folder folder;
        const std::string a = folder.preset("a.json", "bullet");
        const std::string b = folder.preset("b.json", "bullet");
        Editor editor(folder.path());
        Q_EMIT editor.workspace.showRequested({a, b});
        QString offered;
        answerWith("../out", [&] {
            Editor::whenAsked([&](QWidget* again) {
                offered = again->findChild<QLineEdit*>()->text();
                QTest::keyClicks(again->findChild<QLineEdit*>(), "lava\r");
            });
        });
        editor.keys("F2");
        QCOMPARE(offered, "../out");
        QCOMPARE(editor.project.presets(), std::vector({folder.path("lava/a.json"), folder.path("lava/b.json")}));
        editor.keys("Ctrl+Z");
        QCOMPARE(editor.project.presets(), std::vector({a, b}));

        editor.command("export selected");
        QCOMPARE(Editor::named<QComboBox>(Editor::dialog(), "What")->itemText(0), "The 2 selected presets");
    }

    void oneProblemOfManyFilesIsOneCardWithItsCure() {
        const Folder folder;
        for (int i = 0; i < 6; ++i)
            folder.preset(QString("b%1.json").arg(i).toStdString(), "bullet");
        Editor editor(folder.path());
        QTRY_COMPARE(editor.problemRows(),
                     "An enemy bullet with no colour in its centre reads as harmless; colour the left "
                     "end of its ramp.\nb0.json, b1.json, b2.json, b3.json and 2 more · ramp\n");
        Editor::click(Editor::named(editor.problems, "Use a Coloured Ramp"));
        QTRY_COMPARE(editor.problemRows(), "");
        QCOMPARE(editor.project.history.count(), 1);
    }

    void theEyedropperTakesAColourFromTheWindow() {
        const Folder folder;
        folder.write("teal.png", Image(Int2(4), Color::hex(0x11aa99)));
        const std::string file = folder.preset("s.json", "shield", "'sprite': {'image': 'teal.png'}");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel.inspector->reveal("/color", false)->findChild<QAbstractButton*>());
        QTest::mouseClick(Editor::named(QApplication::activePopupWidget(), "Pick a colour from the screen"),
                          Qt::LeftButton);
        QTest::mouseClick(editor.windowHandle(), Qt::LeftButton, {},
                          panel.viewport->mapTo(&editor, panel.viewport->placeOf(0, Vec2(0))).toPoint());
        QCOMPARE(panel.subject.value("/color").text(), "#11aa99");
        QVERIFY(!QApplication::overrideCursor());
    }
};

SHOTGLASS_SUITE(DeskTest)

} // namespace shotglass::test

#include "desk_test.moc"
