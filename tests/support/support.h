#pragma once
#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/random.h"
#include "core/draw/scene.h"
#include "core/preset/loader.h"
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace shotglass::test {

bool registerSuite(const char* file, std::function<QObject*()> make);
/// Runs the suite named by the first argument, such as "core/shield"; further arguments go to Qt Test.
int runSuite(int argc, char** argv);

/// A fresh folder, with a space and other scripts in its path.
class Folder {
public:
    std::string path(const std::string& name = "") const;
    /// These give the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;
    std::string write(const std::string& name, const Image& image) const { return write(name, pngBytes(image)); }
    /// `fields` is what follows the version and the kind: `"radius": 10`, or `'radius': 10` throughout.
    std::string preset(const std::string& name, const std::string& kind, const std::string& fields = "") const;
    std::string read(const std::string& name) const;
    Image image(const std::string& name) const;
    Value json(const std::string& name) const;

private:
    QTemporaryDir folder{QDir::tempPath() + "/shotglass é弾 XXXXXX"};
};

struct Run {
    int status;
    std::string out;
    std::string err;
};
/// Runs any program, with no display unless `environment` ("NAME=value") gives one.
Run runProgram(const std::string& program, const std::vector<std::string>& arguments,
               const std::vector<std::string>& environment = {});
Run shotglass(const std::vector<std::string>& arguments, const std::vector<std::string>& environment = {});
inline bool isLinux() {
    return QSysInfo::kernelType() == "linux";
}
std::string programPath();
std::string sourcePath(const std::string& name);
/// A file of the sample data that lies beside the checkout; see NEEDS_SHARED.
std::string sharedPath(const std::string& name);

/// A preset from the fields after its version and kind. Throws on any error.
LoadedPtr presetOf(const std::string& kind, const std::string& fields = "");
LoadedPtr load(const std::string& path);
/// What `simulate` prints.
Value stateOf(const Loaded& preset, int tick);
/// What `render` draws; a size of 0 holds the whole effect.
Image rendered(const Loaded& preset, int tick = 0, Int2 size = Int2(0), Color background = {});
Image rendered(const DrawList& list);
/// As a window shows it, in 8 bits and premultiplied.
Image onScreen(const DrawList& list);

/// The largest difference in any channel, from 0 to 255, with colours weighted by their alpha.
int difference(Color a, Color b);
int difference(const Image& a, const Image& b);
/// The message of the Error that `work` throws; empty if it throws none.
std::string errorOf(const std::function<void()>& work);

} // namespace shotglass::test

#define SHOTGLASS_SUITE(Class)                                                                                         \
    const bool registered##Class = shotglass::test::registerSuite(__FILE__, [] { return new (Class); });
#define NEEDS_SHARED()                                                                                                 \
    if (!QFileInfo::exists(shotglass::qt(shotglass::test::sharedPath("data"))))                                        \
    QSKIP("the sample data in ../shared is absent")
#define NEEDS_LINUX(what)                                                                                              \
    if (!shotglass::test::isLinux())                                                                                   \
    QSKIP("only on Linux, since it needs " what)
#define QCONTAINS(text, part) QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
#define QNEAR(actual, expected, tolerance)                                                                             \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QString("%1, expected %2").arg(1.0 * (actual)).arg(1.0 * (expected))))
#define QSUCCEEDS(call)                                                                                                \
    do {                                                                                                               \
        const shotglass::test::Run outcome = call;                                                                     \
        QVERIFY2(outcome.status == 0, outcome.err.c_str());                                                            \
    } while (false)
