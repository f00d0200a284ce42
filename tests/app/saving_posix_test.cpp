#include "app/project/files.h"
#include "app/project/project.h"
#include "tests/support/support.h"
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace shotglass::test {

class SavingPosixTest : public QObject {
    Q_OBJECT

    std::optional<Folder> folder;
    std::optional<Project> project;
    std::string bullet;

    void set(const std::string& path, const std::string& pointer, const Value& value) {
        project->edit("Set", [&](Draft& draft) { draft.set(path, pointer, value); });
    }

private Q_SLOTS:
    void init() {
        folder.emplace();
        bullet = folder->preset("b.bullet.json", "bullet", "'ramp': 'r.ramp.json'");
        folder->preset("r.ramp.json", "ramp");
        project.emplace().open(folder->path());
    }

    void cleanup() { project.reset(); }

    void savingKeepsPermissionsAndLinks() {
        const std::string real = folder->preset(".real/s.json", "shield");
        const auto permissions =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::WriteGroup;
        QFile::setPermissions(qt(real), permissions);
        QFile::link(qt(real), qt(folder->path("s.json")));
        project->open(folder->path());
        set(folder->path("s.json"), "/radius", 9);
        project->saveAll();
        QVERIFY(QFileInfo(qt(folder->path("s.json"))).isSymLink());
        QCOMPARE(folder->json(".real/s.json")["radius"].number(), 9);
        QCOMPARE(QFile::permissions(qt(real)), permissions);
    }

    void aFullDiskLeavesTheFileWholeAndTheEditsOpen() {
        const std::string text = folder->read("b.bullet.json");
        set(bullet, "/hue", 5);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const std::string error = errorOf([&] { project->saveAll(); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QCONTAINS(error, "b.bullet.json: cannot be written");
        QCOMPARE(folder->read("b.bullet.json"), text);
        QVERIFY(project->isModified(bullet));
    }

    void aReadOnlyFolderLeavesTheEditsOpen() {
        const std::string text = folder->read("b.bullet.json");
        set(bullet, "/hue", 5);
        QFile::setPermissions(qt(bullet), QFile::ReadOwner | QFile::ReadOther);
        QFile::setPermissions(qt(folder->path()),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        // Root may write anywhere.
        const bool root = geteuid() == 0 && seteuid(65534) == 0;
        const std::string error = errorOf([&] { project->saveAll(); });
        QVERIFY(!root || seteuid(0) == 0);
        QFile::setPermissions(qt(folder->path()), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCONTAINS(error, "cannot be written");
        QVERIFY(folder->read("b.bullet.json") == text && project->isModified(bullet));
    }

    void aKillInTheMiddleOfASaveLeavesTheOldFile() {
        const std::string text = folder->read("b.bullet.json");
        // The signal for passing this limit ends the child after its first 100 bytes.
        const pid_t child = fork();
        if (child == 0) {
            const rlimit full{100, 100};
            std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
            setrlimit(RLIMIT_FSIZE, &full);
            writeFile(bullet, std::string(5000, ' '));
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        QVERIFY(WIFSIGNALED(status));
        QCOMPARE(folder->read("b.bullet.json"), text);
    }
};

SHOTGLASS_SUITE(SavingPosixTest)

} // namespace shotglass::test

#include "saving_posix_test.moc"
