#include "app/project/system.h"
#include "tests/support/support.h"

namespace {

int runTests(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return shotglass::test::runSuite(argc, argv);
}

} // namespace

int main(int argc, char** argv) {
    shotglass::allowLongPaths();
    shotglass::endProgram(runTests(argc, argv));
}
