#include "app/editor/window/application.h"
#include "app/project/demo_project.h"
#include "app/project/files.h"
#include "core/preset/document.h"
#include "tests/editor/editor.h"
#include "tests/support/random_values.h"
#include <QSignalSpy>

namespace shotglass::test {

class RandomEditsTest : public QObject {
    Q_OBJECT

    static Contents contentsOf(Project& project) {
        Contents all;
        for (const std::string& path : project.presets()) {
            all[path] = project.current(path);
            for (const std::string& used : project.loader.load(path)->uses)
                if (used.ends_with(".png"))
                    all[used].picture = project.loader.picture(used);
        }
        return all;
    }

    static void scribble(Panel& panel, Random& random) {
        const auto somewhere = [&] {
            return QPoint(random.below(panel.viewport->width()), random.below(panel.viewport->height()));
        };
        QPoint at = somewhere();
        if (const std::vector<Handle> handles = panel.view()->handles(0); !handles.empty())
            at = panel.viewport->placeOf(0, handles[random.below(static_cast<int>(handles.size()))].at).toPoint();
        const Qt::MouseButton button = random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(panel.viewport, button, {}, at);
        QTest::mouseMove(panel.viewport, at = somewhere());
        QTest::mouseRelease(panel.viewport, button, {}, at);
        panel.transport->setPlaying(false);
    }

private Q_SLOTS:
    void undoingEverythingRestoresTheStart() {
        const Folder folder;
        writeDemoProject(folder.path());
        Editor editor(folder.path());
        Project& project = editor.project;
        const Contents start = contentsOf(project);
        const QSignalSpy failures(qobject_cast<Application*>(qApp), &Application::failed);
        Random random(qEnvironmentVariableIsSet("SEED") ? qEnvironmentVariableIntValue("SEED") : 8);
        Panel* panel = editor.panels.all().front();
        int edits = 0;
        for (int turn = 0; turn < 3000; ++turn) {
            const std::string path = panel->subject.path();
            const int dice = random.below(100);
            if (turn % 25 == 0) {
                const std::vector<std::string> all =
                    editor.workspace.available(effectKinds()[turn / 25 % effectKinds().size()]);
                const std::string& next = all[random.below(static_cast<int>(all.size()))];
                Q_EMIT editor.workspace.showRequested({next});
                panel = editor.panelFor(editor.workspace.load(next)->kind->name);
                QCoreApplication::processEvents();
                panel->tabs->setCurrentIndex(random.below(panel->tabs->count()));
            } else if (dice < 60) {
                const std::string pointer = randomPointer(panel->subject.loaded().document, random);
                edits +=
                    panel->subject.set(pointer, randomValue(*fieldAt(panel->subject.kind(), pointer), random)) ? 1 : 0;
            } else if (dice < 74) {
                scribble(*panel, random);
            } else if (dice < 88) {
                project.history.undo();
            } else if (dice < 96) {
                project.history.redo();
            } else if (dice < 98) {
                project.saveAll();
            } else if (fileExists(path) && project.current(path).exists()) {
                writeFile(path, documentText(project.saved(path).document.with("/name", std::to_string(turn))));
                project.disk.recheck();
                project.resolve(path, random.below(2) == 0);
            }
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.value(0).value(0).toString()));
        QVERIFY(edits > 1500);
        project.history.setIndex(0);
        QVERIFY(contentsOf(project) == start);
        project.saveAll();
        Project reopened;
        reopened.open(folder.path());
        QVERIFY(contentsOf(reopened) == start);
    }
};

SHOTGLASS_SUITE(RandomEditsTest)

} // namespace shotglass::test

#include "random_edits_test.moc"
