#include "tests/editor/editor.h"

namespace shotglass::test {

/// What comes between a press and its release.
class GesturesTest : public QObject {
    Q_OBJECT

    static QPoint placeIn(QWidget* widget, QPointF at) { return widget->mapTo(widget->window(), at).toPoint(); }
    static void press(QWidget* widget, QPointF at) {
        QTest::mousePress(widget->window()->windowHandle(), Qt::LeftButton, {}, placeIn(widget, at));
        Editor::settle();
    }
    static void letGo(QWidget* widget, QPointF at) {
        QTest::mouseRelease(widget->window()->windowHandle(), Qt::LeftButton, {}, placeIn(widget, at));
        Editor::settle();
    }
    static void sweep(QWidget* widget, QPointF from, QPointF to) {
        for (int step = 0; step <= 5; ++step)
            QTest::mouseMove(widget->window()->windowHandle(), placeIn(widget, from + (to - from) * step / 5));
        Editor::settle();
    }

    /// Opens a dialog or a menu by its keys, lets the button go there, and closes it.
    static void interrupt(Editor& editor, QWidget* widget, QPointF at) {
        QFETCH(const QByteArray, keys);
        QTest::keySequence(editor.windowHandle(), QKeySequence(QString(keys)));
        QTRY_VERIFY(QApplication::activeModalWidget() || QApplication::activePopupWidget());
        letGo(widget, at);
        if (QWidget* menu = QApplication::activePopupWidget())
            QTest::keyClick(menu, Qt::Key_Escape);
        else if (QApplication::activeModalWidget())
            editor.keys("Escape");
        QTRY_VERIFY(!QApplication::activeModalWidget() && !QApplication::activePopupWidget());
    }
    static void addInterruptions() {
        QTest::addColumn<QByteArray>("keys");
        QTest::newRow("a dialog") << QByteArray("Ctrl+K");
        QTest::newRow("a menu") << QByteArray("Alt+H");
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void thePencilIsUpAfterTheQuestionAboutACopy_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("steps");
        QTest::newRow("cancelled") << "Cancel" << 0;
        QTest::newRow("copied") << "Paint on a Copy" << 1;
    }
    void thePencilIsUpAfterTheQuestionAboutACopy() {
        QFETCH(const QString, answer);
        QFETCH(const int, steps);
        const Folder folder;
        for (const std::string name : {"hero.png", "hero.sprite.json", "ship.aseprite", "ship.sprite.json"})
            QVERIFY(QFile::copy(qt(sourcePath("tests/fixtures/faults/stuck-pencil/" + name)), qt(folder.path(name))));
        Editor editor(folder.path());
        Panel& panel = editor.open(folder.path("ship.sprite.json"));
        const auto at = [&](double x) { return panel.viewport->placeOf(0, Vec2(x, 0)); };
        press(panel.viewport, at(0));
        QWidget* question = Editor::dialog();
        letGo(panel.viewport, at(0));
        for (QAbstractButton* button : question->findChildren<QAbstractButton*>())
            if (button->text().remove('&') == answer) {
                Editor::click(button);
                break;
            }
        for (const char* sprite : {"ship.sprite.json", "hero.sprite.json"}) {
            editor.open(folder.path(sprite));
            sweep(panel.viewport, at(-8), at(8));
            QVERIFY(!QApplication::activeModalWidget());
            QCOMPARE(editor.project.history.count(), steps);
        }
    }

    void aStrokeEnds_data() { addInterruptions(); }
    void aStrokeEnds() {
        const Folder folder;
        const std::string art = folder.write("art.png", Image(Int2(9), black));
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png', 'cell': 1");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        const auto at = [&](double x) { return panel.viewport->placeOf(0, Vec2(x, 0)); };
        const auto paintedPixels = [&] {
            return std::ranges::count(editor.project.loader.picture(art)->first()->pixels, white);
        };
        press(panel.viewport, at(0));
        QCOMPARE(paintedPixels(), 1);
        interrupt(editor, panel.viewport, at(0));
        sweep(panel.viewport, at(-3), at(3));
        QCOMPARE(paintedPixels(), 1);
        Editor::click(panel.viewport, at(2));
        QCOMPARE(paintedPixels(), 2);
    }

    void aNumbersDragEnds_data() { addInterruptions(); }
    void aNumbersDragEnds() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'rings': 20");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        QWidget* field = panel.inspector->reveal("/rings", false)->findChildren<QLineEdit*>().back();
        Editor::settle();
        press(field, {10, 8});
        sweep(field, {10, 8}, {20, 8});
        const int dragged = panel.subject.value("/rings").integer();
        QVERIFY(dragged > 20);
        interrupt(editor, field, {20, 8});
        sweep(field, {20, 8}, {45, 8});
        QCOMPARE(panel.subject.value("/rings").integer(), dragged);
    }

    void aScrubEnds_data() { addInterruptions(); }
    void aScrubEnds() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        QSlider* timeline = editor.open(file).transport->timeline;
        const auto at = [&](double share) { return QPointF(timeline->width() * share, timeline->height() / 2.0); };
        press(timeline, at(0.3));
        const int tick = timeline->value();
        QVERIFY(timeline->isSliderDown());
        interrupt(editor, timeline, at(0.3));
        sweep(timeline, at(0.3), at(0.8));
        QCOMPARE(timeline->value(), tick);
        QVERIFY(!timeline->isSliderDown());
    }

    void aButtonThatIsHeldWhenADialogOpensIsNotClicked() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        QAbstractButton* play = Editor::named(&panel, "Play or pause");
        press(play, play->rect().center());
        editor.keys("Ctrl+K");
        letGo(play, play->rect().center());
        editor.keys("Escape");
        QVERIFY(!play->isDown() && !panel.transport->isPlaying());
    }
};

SHOTGLASS_SUITE(GesturesTest)

} // namespace shotglass::test

#include "gestures_test.moc"
