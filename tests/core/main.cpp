#include "tests/support/support.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return shotglass::test::runSuite(argc, argv);
}
