#include "app/editor/effects/effects.h"
#include "app/editor/view/thinning.h"
#include "app/editor/window/exporting.h"
#include "app/editor/window/start_mark.h"
#include "core/bullet/bullet_draw.h"
#include "core/pattern/pattern.h"
#include "core/sprite/sprite.h"
#include "tests/editor/editor.h"
#include "tests/support/heavy_presets.h"

namespace shotglass::test {

/// How long the window takes to answer is for the benchmark to show. These check that the work is cut down.
class HeavyTest : public QObject {
    Q_OBJECT

    static QString noticeOf(const Panel& panel) {
        const QLabel* notice = panel.viewport->findChild<QLabel*>();
        return notice->isVisible() ? notice->text() : "";
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aHeavyPresetHasAWarningAPlaceholderAndAReducedPreview() {
        const Folder folder;
        const std::vector<std::string> heavy = writeHeavyPresets(folder);
        Editor editor(folder.path());
        const QImage placeholder = editor.workspace.thumbnails.of(heavy.front()).toImage();
        QVERIFY(!placeholder.isNull());
        for (const std::string& path : heavy) {
            QTRY_VERIFY(editor.problemRows().contains(qt(fileName(path))));
            const Panel& panel = editor.open(path);
            QVERIFY2(noticeOf(panel).contains("reduced"), path.c_str());
            QCOMPARE(editor.workspace.thumbnails.of(path).toImage(), placeholder);
        }
        QVERIFY(noticeOf(editor.open("stock:storm")).isEmpty());
        QTRY_VERIFY(!editor.workspace.thumbnails.of("stock:storm").isNull());
    }

    void typingAHugeCountKeepsItAndReducesOnlyThePreview() {
        const Folder folder;
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:storm");
        editor.enter(panel, "/layers/0/count", "4000");
        editor.enter(panel, "/layers/0/interval", "0.02");
        QVERIFY(noticeOf(panel).contains("behind"));
        QVERIFY(panel.subject.as<Pattern>()->layers[0].count < 4000);
        editor.keys("Ctrl+S");
        QCOMPARE(folder.json("storm.pattern.json").at("/layers/0/count").number(), 4000);
    }

    void anInspectorThatIsBuiltInSlicesEndsWithEveryFieldOfTheLastKind() {
        Editor editor("");
        const Panel& panel = editor.open("stock:ember");
        // No turn of the event loop lies between them, so the rows of one are still waiting when the next is shown.
        for (const char* path : {"stock:storm", "stock:ember", "stock:storm", "stock:ember"})
            Q_EMIT editor.workspace.showRequested({path});
        QTRY_VERIFY(!panel.inspector->isBuilding());
        for (const Field& field : Bullet::fields()) {
            const std::string name = field.section.empty() ? "/" + std::string(field.key) : field.section;
            QCOMPARE(panel.inspector->findChildren<QWidget*>(qt(name)).size(), 1);
        }
        QVERIFY(!panel.inspector->findChild<QWidget*>("/layers"));
    }

    void theArenaTriesOutTheReducedCopyAndSaysSo() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'rings': 256, 'spokes': 1024, 'spread': 1");
        Editor editor(folder.path());
        editor.open(file);
        QVERIFY(editor.panelFor("arena")->view()->isReduced());
        editor.open("stock:hull");
        QVERIFY(!editor.panelFor("arena")->view()->isReduced());
    }

    void aLongSeekGoesOnBetweenEvents() {
        const Folder folder;
        const std::string file = folder.preset("p.json", "pattern", "'duration': 600, 'layers': [{'count': 300}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        const QImage before = panel.viewport->grabFramebuffer();
        QTest::keyClick(Editor::named<QSlider>(&panel, "Time"), Qt::Key_End);
        QTRY_VERIFY(noticeOf(panel).contains("catching up"));
        QTest::keyClick(Editor::named<QSlider>(&panel, "Time"), Qt::Key_Home);
        QTRY_VERIFY(!noticeOf(panel).contains("catching up"));
        QCOMPARE(panel.transport->tick(), 0);
        QVERIFY(panel.viewport->grabFramebuffer() != before);
    }

    void aCrowdThatFillsTheScreenIsThinned() {
        const auto crowd = [](double zoom) {
            DrawList list(Int2(1000));
            list.camera.zoom = zoom;
            BulletDraw batch;
            for (int i = 0; i < 1000; ++i)
                batch.addUpright({}, Vec2(0));
            list.add(batch);
            return list;
        };
        DrawList distant = crowd(1);
        DrawList closeUp = crowd(100);
        QVERIFY(!thinOut(distant, 5e6) && thinOut(closeUp, 5e6));
        // Each covers the whole million pixels, and a thinned frame takes three quarters of the budget, rounded up.
        QCOMPARE(std::get<DrawList::Shared<BulletDraw>>(closeUp.entries.at(0).item)->byBlend[0].size(), 4U);
    }

    void aCancelledExportLeavesNothingAndMakesWayForTheNext() {
        const Folder folder;
        // Its first frame alone would take hours without a GPU.
        const std::string dense = folder.preset(
            "p.json", "pattern", "'layers': [{'count': 3000, 'interval': 0.02, 'bullet': {'size': 512}}]");
        Editor editor(folder.path());
        const ExportJob endless{
            .presets = {dense}, .to = ExportTarget::Frames, .folder = folder.path("out"), .prewarm = true};
        runExports(editor.workspace, &editor, {endless}, false);
        QTest::qWait(1500);
        Editor::click(Editor::named(editor.findChild<QProgressDialog*>(), "Cancel"));
        runExports(editor.workspace, &editor, {{.presets = {"stock:ember"}, .folder = folder.path("atlas")}}, false);
        QTRY_VERIFY_WITH_TIMEOUT(editor.status().startsWith("Exported"), 60'000);
        QVERIFY(!QFileInfo::exists(qt(folder.path("out"))));
    }

    void aLargeImageIsReadInTheBackground() {
        const Folder folder;
        folder.write("sheet.png", Image(Int2(2048), Color::hex(0x00ff00)));
        const std::string file = folder.preset("hero.json", "sprite", "'image': 'sheet.png', 'grid': [32, 32]");
        Workspace workspace(effectEditors());
        workspace.project.open(folder.path());
        QVERIFY(workspace.load(file)->awaitsImage && workspace.load(file)->problems.empty());
        QTRY_VERIFY(workspace.load(file)->as<Sprite>()->image);

        Editor editor(folder.path());
        const Panel& panel = editor.open(file);
        QTRY_COMPARE(panel.viewport->hasView()
                         ? panel.viewport->grabFramebuffer().pixel(panel.viewport->placeOf(0, Vec2(4)).toPoint())
                         : 0,
                     0xff00ff00);
    }

    void afterAKillAtTheStartThePreviewsAreOff() {
        NEEDS_LINUX("to share its folders with another program");
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'bloom': 0");
        const QString mark = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/starting.lock";
        {
            const Running killed({folder.path()});
            QTRY_VERIFY(QFileInfo(mark).size() > 0);
        }
        const StartMark next(folderOf(utf8(mark)));
        QVERIFY(next.lastStartFailed());
        QVERIFY(!StartMark(folderOf(utf8(mark))).lastStartFailed());

        Editor editor(folder.path());
        editor.questions.startWithoutPreviews();
        Editor::settle();
        Panel& panel = editor.open(file);
        QVERIFY(!panel.view() && noticeOf(panel).contains("off") && editor.workspace.thumbnails.of(file).isNull());
        editor.enter(panel, "/radius", "77");
        Editor::click(Editor::named(&editor, "Show Previews"));
        QVERIFY(panel.view() && noticeOf(panel).isEmpty());
        QCOMPARE(panel.view()->panes().at(0).content.size(), Vec2(2 * 77 + 4));
    }
};

SHOTGLASS_SUITE(HeavyTest)

} // namespace shotglass::test

#include "heavy_test.moc"
