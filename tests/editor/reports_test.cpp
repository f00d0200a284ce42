#include "core/play/game.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class ReportsTest : public QObject {
    Q_OBJECT

    static constexpr const char* note = "<b>It</b> hit me, größer";

    static Image screenshot() { return Image({300, 200}, Color::hex(0x20c060)); }

    /// At tick 90 of an arena that it writes into the folder.
    static Replay reportIn(const Folder& folder) {
        Host host;
        Loader loader(host);
        Game game(loader, folder.preset("a.json", "arena", "'seed': 7"));
        for (int i = 0; i < 90; ++i)
            game.advance(tickSeconds, {}, {300, 200});
        Replay replay = game.report("GPU: any", screenshot());
        replay.report.note = note;
        return replay;
    }

    static QString wordsIn(Panel& panel) {
        return Editor::named<QPlainTextEdit>(&panel, "The tester's note")->toPlainText();
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void opensAtItsMomentWithItsNoteAndPicture_data() {
        QTest::addColumn<QString>("form");
        for (const char* form : {"one file", "0.1.0's pack", "0.1.0's web page"})
            QTest::newRow(form) << form;
    }
    void opensAtItsMomentWithItsNoteAndPicture() {
        QFETCH(QString, form);
        const Folder project;
        const Folder mail;
        Replay replay = reportIn(project);
        std::string file = mail.write("renamed (1).json", replay.text());
        replay.report = {};
        if (form == "0.1.0's pack") {
            file = mail.write("report-1/run.replay.json", replay.text());
            mail.write("report-1/note.txt", note + std::string("\n"));
            mail.write("report-1/system.txt", "GPU: any\n");
            mail.write("report-1/screenshot.png", screenshot());
        } else if (form == "0.1.0's web page") {
            file = mail.write("report-90.replay.json", replay.text());
            mail.write("report-90.txt", note + std::string("\n\nGPU: any\n"));
            mail.write("report-90.png", screenshot());
        }
        Editor editor(project.path());
        Editor::dropFile(&editor, file);
        Panel& panel = *editor.panelFor("arena");
        QTRY_COMPARE(panel.transport->tick(), 90);
        QVERIFY(!panel.transport->isPlaying());
        QCOMPARE(wordsIn(panel), qt(note) + "\n\nGPU: any");

        Editor::click(Editor::named(&panel, "The tester's picture"));
        QTRY_VERIFY(panel.findChild<QDialog*>());
        QVERIFY(fromQImage(panel.findChild<QDialog*>()->findChild<QLabel*>()->pixmap().toImage()) == screenshot());
        panel.findChild<QDialog*>()->close();

        Editor::click(Editor::named(&panel, "Restart"));
        QCONTAINS(errorOf([&] { wordsIn(panel); }), "no control");
    }

    void watchingAReportOpensItsArenaAndClosesTheLastPicture() {
        const Folder project;
        const Folder mail;
        const std::string file = mail.write("report-90.replay.json", reportIn(project).text());
        const std::string other = project.preset("b.json", "arena", "'seed': 8");
        Editor editor(other);
        Panel& panel = *editor.panelFor("arena");
        QString filter;
        QCOMPARE(panel.subject.path(), other);
        Editor::whenAsked([&](QWidget* dialog) {
            filter = qobject_cast<QFileDialog*>(dialog)->selectedNameFilter();
            QApplication::clipboard()->setText(qt(file));
            QTest::keySequence(dialog->focusWidget(), QKeySequence::Paste);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        Editor::chooseUnder(Editor::named(&panel, "Testing"), "Watch a Replay");
        QTRY_COMPARE(panel.subject.path(), project.path("a.json"));
        QTRY_COMPARE(panel.transport->tick(), 90);
        QVERIFY(wordsIn(panel).startsWith(qt(note)));
        QVERIFY(filter.startsWith("Replays"));

        Editor::click(Editor::named(&panel, "The tester's picture"));
        QTRY_VERIFY(panel.findChild<QDialog*>());
        Editor::dropFile(&editor, file);
        QTRY_VERIFY(!panel.findChild<QDialog*>());
    }

    void theNoteIsShownThoughTheArenaHasChangedAndThePictureIsDamaged() {
        const Folder project;
        Replay replay = reportIn(project);
        replay.report.picture.resize(40);
        project.preset("a.json", "arena", "'seed': 8");
        Editor editor(project.write("report-90.replay.json", replay.text()));
        QTRY_VERIFY(editor.status().contains("has changed"));
        QVERIFY(wordsIn(*editor.panelFor("arena")).startsWith(qt(note)));
    }
};

SHOTGLASS_SUITE(ReportsTest)

} // namespace shotglass::test

#include "reports_test.moc"
