#include "app/project/files.h"
#include "app/project/recovery.h"
#include "core/base/json.h"
#include "tests/support/support.h"
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace shotglass::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    struct Opened {
        Opened(const Folder& folder, const std::string& name) : recovery(project, folder.path("stores")) {
            project.open(folder.path(name));
        }
        void setHue(double hue) {
            project.edit("Set", [&](Draft& draft) { draft.set(project.presets().front(), "/hue", hue); });
        }
        double hue() const { return project.current(project.presets().front()).document["hue"].number(); }

        Project project;
        Recovery recovery;
    };

    static std::size_t storesIn(const Folder& folder) {
        return std::ranges::count_if(listFolder(folder.path("stores")).files, isNamedJson);
    }

    static void paint(Project& project, const std::string& file, Int2 at, Color color, int gesture = 0) {
        project.edit(
            "Paint", [&](Draft& draft) { draft.paint(file, {at}, color); }, gesture);
    }

private Q_SLOTS:
    void editsOutliveAnException() {
        const Folder folder;
        folder.preset("game/b.json", "bullet");
        try {
            Opened editor(folder, "game");
            editor.setHue(1);
            editor.setHue(2);
            throw std::bad_alloc();
        } catch (const std::bad_alloc&) {
            QCOMPARE(storesIn(folder), 1U);
        }
        Opened next(folder, "game");
        next.recovery.restore(next.recovery.orphans().at(0).file);
        QCOMPARE(next.hue(), 2);
        QCOMPARE(storesIn(folder), 1U);
        next.project.saveAll();
        QTRY_COMPARE(storesIn(folder), 0U);
    }

    void editsAreOfferedThroughALinkAndAfterARename() {
        const Folder folder;
        folder.preset("game/b.json", "bullet");
        folder.preset("other/b.json", "bullet");
        Opened(folder, "game").setHue(7);
        QVERIFY(Opened(folder, "other").recovery.orphans().empty());
        // On Windows, the other way to the folder is its name in capitals.
        QFile::link(qt(folder.path("game")), qt(folder.path("link")));
        QVERIFY(Opened(folder, isLinux() ? "link" : "GAME").recovery.orphans().at(0).hasProject);

        std::filesystem::rename(diskPath(folder.path("game")), diskPath(folder.path("renamed")));
        QVERIFY(!Opened(folder, "other").recovery.orphans().at(0).hasProject);
        Opened renamed(folder, "renamed");
        renamed.recovery.restore(renamed.recovery.orphans().at(0).file);
        renamed.project.saveAll();
        QCOMPARE(folder.json("renamed/b.json")["hue"].number(), 7);
        QVERIFY(!fileExists(folder.path("game")));
    }

    void aStoreOfTheFirstReleaseIsRestored() {
        const Folder folder;
        makeFolder(folder.path("game"));
        const Value file = Value::object({{"path", folder.path("game/new.bullet.json")},
                                          {"saved", "0"},
                                          {"json", R"({"shotglass": 1, "kind": "bullet", "hue": 33})"}});
        folder.write("stores/old.json",
                     writeJsonLine(Value::object({{"project", folder.path("game")}, {"files", Value::Array{file}}})));
        Opened editor(folder, "game");
        editor.recovery.restore(editor.recovery.orphans().at(0).file);
        QCOMPARE(editor.hue(), 33);
    }

    void aStoreThatCannotBeWrittenIsReportedAndTriedAgain() {
        const Folder folder;
        folder.preset("game/b.json", "bullet");
        folder.write("stores", "a file where the folder should be");
        Opened editor(folder, "game");
        std::string complaint;
        connect(&editor.project, &Project::failed, [&](const std::string& message) { complaint = message; });
        editor.setHue(5);
        QTRY_VERIFY(complaint.starts_with("Unsaved edits cannot be kept"));
        QFile::remove(qt(folder.path("stores")));
        QTRY_COMPARE(storesIn(folder), 1U);
    }

    void aStrokeCostsWhatItChanged() {
        const Folder folder;
        const Image blank(Int2(2048), black);
        const std::string sheet = folder.write("sheet.png", blank);
        Project project;
        project.open(folder.path());
        project.loader.picture(sheet);
#ifdef __GLIBC__
        const auto bytesInUse = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
        const auto staysSmall = qScopeGuard([&, before = bytesInUse()] { QVERIFY(bytesInUse() - before < 50e6); });
#endif
        std::vector<std::weak_ptr<const Image>> versions;
        for (int stroke = 0; stroke < 1000; ++stroke) {
            paint(project, sheet, {stroke, 0}, white);
            versions.push_back(project.current(sheet).picture->first());
        }
        QCOMPARE(project.history.count(), 1000);
        QCOMPARE(std::ranges::count(versions, false, &std::weak_ptr<const Image>::expired), 1);
        project.history.setIndex(990);
        const Image& undone = *project.current(sheet).picture->first();
        QVERIFY(undone.at(989, 0) == white && undone.at(990, 0) == black);
    }

    void anEditSharesTheFieldsThatItLeftAlone() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'hits': [{'tick': 1}, {'tick': 2}]");
        Project project;
        project.open(folder.path());
        project.edit("Set", [&](Draft& draft) { draft.set(file, "/radius", 9); });
        QVERIFY(&project.current(file).document["hits"].items() == &project.saved(file).document["hits"].items());
        QCONTAINS(errorOf([&] { project.edit("Set", [&](Draft& draft) { draft.set(file, "/hits/1/tick", -1); }); }),
                  "/hits/1/tick");
    }

    void strokesAreUndoneAndRedoneExactly() {
        const Folder folder;
        const std::string sheet = folder.write("sheet.png", Image(Int2(4), black));
        Project project;
        project.open(folder.path());
        Random random(2);
        std::vector<Image> states{Image(Int2(4), black)};
        for (int gesture = 1; gesture <= 200; ++gesture) {
            for (int dab = random.below(12); dab >= 0; --dab)
                paint(project, sheet, {random.below(4), random.below(4)}, random.below(2) == 0 ? black : white,
                      gesture);
            if (const Image& now = *project.loader.picture(sheet)->first(); now != states.back())
                states.push_back(now);
        }
        QCOMPARE(project.history.count() + 1, std::ssize(states));
        for (int jump = 0; jump < 100; ++jump) {
            project.history.setIndex(random.below(project.history.count() + 1));
            QVERIFY(*project.loader.picture(sheet)->first() == states[project.history.index()]);
        }
    }
};

SHOTGLASS_SUITE(RecoveryTest)

} // namespace shotglass::test

#include "recovery_test.moc"
