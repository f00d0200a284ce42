#include "render/gl/gl.h"
#include "render/headless_context.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ProgramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aShaderThatFailsSaysSoInEveryFrame() {
        const HeadlessContext context;
        gl::Program withoutMain("image", "void notMain() {}\n", "void main() {}\n");
        gl::Program misspelled("image", "nonsense;\n", "void main() {}\n");
        for (int frame = 0; frame < 3; ++frame) {
            QCONTAINS(errorOf([&] { withoutMain.use(); }), "cannot link the shader image");
            QCONTAINS(errorOf([&] { misspelled.use(); }), "refuses the shader image");
        }
    }
};

SHOTGLASS_SUITE(ProgramTest)

} // namespace shotglass::test

#include "program_test.moc"
