#include "app/project/files.h"
#include "core/base/json.h"
#include "core/preset/paths.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

/// The editor of 0.1.0 wrote tests/fixtures/editor-0.1.0, with a copy of format-1 open as /tmp/game.
class UpgradeTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder;

    QString relocated(QString text) const {
        return text.replace("/tmp/game/", qt(folder->path() + "/")).replace("/tmp/game", qt(folder->path()));
    }

    std::map<std::string, std::string> files() const {
        std::map<std::string, std::string> all;
        for (const std::string& path : listFolder(folder->path()).files)
            all[fileName(path)] = folder->read(path);
        return all;
    }

    /// With the bullet's size set to 23, a copy of the arena, and one pixel of the sprite painted white.
    void placeRecoveryStore() const {
        makeFolder(dataFolder() + "/recovery");
        writeFile(dataFolder() + "/recovery/old.json",
                  utf8(relocated(qt(folder->read(sourcePath("tests/fixtures/editor-0.1.0/recovery.json"))))));
    }

private Q_SLOTS:
    void init() {
        QSettings().clear();
        folder.emplace();
        for (const QFileInfo& file : QDir(qt(sourcePath("tests/fixtures/format-1"))).entryInfoList(QDir::Files))
            folder->write(utf8(file.fileName()), folder->read(utf8(file.filePath())));
    }

    void openingChangesNothingAndSavingRewritesOnlyTheEditedFile() {
        std::map<std::string, std::string> expected = files();
        Editor editor(folder->path());
        QCOMPARE(editor.project.presets().size(), 11U);
        for (const std::string& path : editor.project.presets())
            if (path != editor.workspace.projectFile())
                QCOMPARE(editor.open(path).subject.path(), path);
        QVERIFY(!editor.isWindowModified() && editor.project.history.count() == 0);
        editor.keys("Ctrl+Shift+S");
        QVERIFY(files() == expected);

        editor.enter(editor.open(folder->path("orb.bullet.json")), "/size", "23");
        editor.keys("Ctrl+S");
        const Value saved = folder->json("orb.bullet.json");
        QVERIFY(saved["shotglass"] == formatVersion && saved["size"] == 23 && saved["hue"] == 200);
        expected["orb.bullet.json"] = folder->read("orb.bullet.json");
        QVERIFY(files() == expected && !editor.isWindowModified());
    }

    void aStockPresetThatIsWrittenInPlaceKeepsItsName() {
        Editor editor(folder->path());
        Panel& panel = editor.open(folder->path("arena.json"));
        Editor::showTab(panel, 1);
        QWidget* field = panel.inspector->reveal("/enemies/2/sprite", false);
        QVERIFY(Editor::named(&panel, "3  sniper, wasp"));
        Editor::click(Editor::named(field, "Open, copy or clear the sprite"));
        Editor::choose("Save as Its Own Preset");
        QCOMPARE(presetName(panel.subject.target("/enemies/2/sprite")), "wasp");
    }

    void aRecoveryStoreIsRestoredWhole() {
        const Value bullet = load(folder->path("orb.bullet.json"))->document.with("/size", 23);
        Image smile = folder->image("smile.png");
        smile.at(11, 4) = white;
        placeRecoveryStore();
        Editor editor(folder->path());
        Editor::click(Editor::named(&editor, "Restore Them"));
        QVERIFY(!editor.questions.isVisible());
        editor.keys("Ctrl+Shift+S");
        QVERIFY(folder->json("arena.arena.json")["shotglass"] == formatVersion);
        QCOMPARE(writeJson(load(folder->path("arena.arena.json"))->document),
                 writeJson(load(folder->path("arena.json"))->document));
        QCOMPARE(writeJson(load(folder->path("orb.bullet.json"))->document), writeJson(bullet));
        QCOMPARE(difference(folder->image("smile.png"), smile), 0);
    }

    void aFileThatChangedAfterTheRecoveryStoreIsAskedAbout() {
        placeRecoveryStore();
        QFile changed(qt(folder->preset("orb.bullet.json", "bullet", "'size': 9")));
        QVERIFY(changed.open(QFile::Append) &&
                changed.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        changed.close();
        Editor editor(folder->path());
        Editor::click(Editor::named(&editor, "Restore Them"));
        Editor::click(Editor::named(&editor, "Load from Disk"));
        QCOMPARE(editor.panelFor("bullet")->subject.value("/size").number(), 9);
    }

    void theLayoutAndTheOpenPresetsComeBack() {
        const QSettings old(qt(sourcePath("tests/fixtures/editor-0.1.0/settings.ini")), QSettings::IniFormat);
        for (const QString& key : old.allKeys())
            QSettings().setValue(key, old.value(key));
        const QString root = relocated(old.value("recent").toString());
        const QStringList presets = old.value("openPresets").toMap().first().toStringList();
        QSettings().setValue("recent", root);
        QSettings().setValue("openPresets", QVariantMap{{root, relocated(presets.join('\n')).split('\n')}});
        const Editor editor("");
        QCOMPARE(editor.panelFor("bullet")->subject.path(), folder->path("pattern.json"));
        QVERIFY(editor.panelFor("lens")->isAwake() && editor.panelFor("arena")->isAwake() &&
                editor.library->isHidden());
    }
};

SHOTGLASS_SUITE(UpgradeTest)

} // namespace shotglass::test

#include "upgrade_test.moc"
