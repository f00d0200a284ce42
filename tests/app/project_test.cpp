#include "app/project/files.h"
#include "app/project/project.h"
#include "core/preset/document.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ProjectTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder;
    std::optional<Project> project;
    std::string bullet;
    std::string ramp;

    void set(const std::string& path, const std::string& pointer, const Value& value, int gesture = 0) {
        project->edit(
            "Set", [&](Draft& draft) { draft.set(path, pointer, value); }, gesture);
    }

    double hue() const { return project->current(bullet).document["hue"].number(); }

private Q_SLOTS:
    void init() {
        folder.emplace();
        qputenv("XDG_DATA_HOME", folder->path(".data").c_str());
        ramp = folder->preset("r.ramp.json", "ramp");
        bullet = folder->preset("b.bullet.json", "bullet", "'ramp': 'r.ramp.json'");
        project.emplace().open(folder->path());
    }

    void cleanup() { project.reset(); }

    void aGestureIsOneStepAndNoneIfItEndsWhereItBegan() {
        for (const int degrees : {10, 20, 30})
            set(bullet, "/hue", degrees, 7);
        QCOMPARE(project->history.count(), 1);
        set(bullet, "/hue", 0, 7);
        QCOMPARE(project->history.count(), 0);
        QVERIFY(project->modified().empty());
        QCONTAINS(errorOf([&] { set(bullet, "/size", -1); }), "/size");
    }

    void referencesFollowARename() {
        set(bullet, "/hue", 5);
        project->move(ramp, folder->path("ramps/hot.ramp.json"));
        QCOMPARE(folder->json("b.bullet.json")["ramp"].text(), "ramps/hot.ramp.json");
        QVERIFY(folder->json("b.bullet.json")["hue"] == 0 && hue() == 5);
        project->history.undo();
        QCOMPARE(load(bullet)->document["ramp"].text(), "r.ramp.json");
    }

    void deletingGoesToTheTrashAndCanBeUndone() {
        const std::string text = folder->read("r.ramp.json");
        project->trash({ramp});
        QVERIFY(!fileExists(ramp) && hasErrors(project->loader.load(bullet)->problems));
        if (isLinux())
            QCOMPARE(folder->read(".data/Trash/files/r.ramp.json"), text);
        project->history.undo();
        QCOMPARE(folder->read("r.ramp.json"), text);
    }

    void aChangeOnDiskIsReloadedAndCanBeUndone() {
        folder->preset("b.bullet.json", "bullet", "'hue': 77");
        QTRY_COMPARE(hue(), 77);
        QVERIFY(project->modified().empty());
        project->history.undo();
        QCOMPARE(hue(), 0);
    }

    void twoEditorsNeverOverwriteEachOtherSilently() {
        Project other;
        other.open(folder->path());
        other.edit("Set", [&](Draft& draft) { draft.set(bullet, "/hue", 1); });
        set(bullet, "/hue", 2);
        other.saveAll();
        QCONTAINS(errorOf([&] { project->saveAll(); }), "changed by another program");
        QCOMPARE(folder->json("b.bullet.json")["hue"].number(), 1);
        project->resolve(bullet, true);
        project->saveAll();
        QCOMPARE(folder->json("b.bullet.json")["hue"].number(), 2);
    }

    void aCheckoutEndsInTheRightState() {
        const std::string conflict = "{\n<<<<<<< HEAD\n\"shotglass\": 1\n=======\n>>>>>>> other\n}";
        folder->write("b.bullet.json", conflict);
        QFile::remove(qt(ramp));
        const std::string added = folder->preset("new/s.json", "shield");
        QTRY_VERIFY(project->presets() == std::vector({bullet, added}) && project->current(bullet).broken);
        QCONTAINS(project->loader.load(bullet)->problems.at(0).text(), "conflict");
        project->saveAll();
        QCOMPARE(folder->read("b.bullet.json"), conflict);
        folder->preset("r.ramp.json", "ramp");
        folder->preset("b.bullet.json", "bullet", "'ramp': 'r.ramp.json', 'hue': 3");
        QTRY_VERIFY(hue() == 3 && project->loader.allProblems(bullet).empty());
    }

    void editsToTwoObjectsOfAnArenaMerge() {
        NEEDS_LINUX("git");
        const Value arena = load("stock:demo")->document;
        const Run merged = runProgram(
            "git", {"merge-file", "-p", folder->write("mine", documentText(arena.with("/walls/0/size", Vec2(9)))),
                    folder->write("base", documentText(arena)),
                    folder->write("theirs", documentText(arena.with("/walls/1/at", Vec2(7))))});
        QCOMPARE(merged.out, documentText(arena.with("/walls/0/size", Vec2(9)).with("/walls/1/at", Vec2(7))));
    }

    void aHalfWrittenImageKeepsTheLastGoodOne() {
        const std::string art = folder->write("art.png", Image(Int2(2), white));
        set(bullet, "/image", "art.png");
        const std::string bytes = pngBytes(Image(Int2(3), black));
        QFile file(qt(art));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write(bytes.data(), 40);
        QTRY_VERIFY(project->unreadable().contains(art));
        QCOMPARE(project->loader.picture(art)->first()->width, 2);
        file.write(bytes.data() + 40, std::ssize(bytes) - 40);
        QTRY_COMPARE(project->loader.picture(art)->first()->width, 3);
        QVERIFY(project->unreadable().empty());
    }
};

SHOTGLASS_SUITE(ProjectTest)

} // namespace shotglass::test

#include "project_test.moc"
