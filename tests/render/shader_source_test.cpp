#include "app/project/files.h"
#include "core/authoring/editor_resources.h"
#include "core/authoring/exported_code.h"
#include "core/draw/shader_source.h"
#include "render/gl/gl.h"
#include "render/headless_context.h"
#include "tests/support/support.h"
#include <QRegularExpression>

namespace shotglass::test {

class ShaderSourceTest : public QObject {
    Q_OBJECT

    using Sources = std::map<std::string, std::string>;

    static bool isShader(std::string_view path) {
        return path.ends_with(".glsl") || path.ends_with(".vert") || path.ends_with(".frag") ||
               path.ends_with(".gdshader");
    }
    static bool isShared(const std::string& path) {
        return path.starts_with("shaders/") && path.ends_with(".glsl") && path != "shaders/common.glsl";
    }
    /// Every shader of the editor and of the exports, as it is written.
    static Sources unjoined() {
        Sources sources;
        for (const std::span<const Resource> files : {resources(), editorResources()})
            for (const Resource& file : files)
                if (isShader(file.path))
                    sources.emplace(file.path, file.bytes);
        return sources;
    }
    static QString withoutComments(const std::string& source) { return qt(source).remove(QRegularExpression("//.*")); }
    static std::set<std::string> matchesOf(const char* pattern, const std::string& source) {
        std::set<std::string> found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(withoutComments(source)))
            found.insert(utf8(match.captured(1)));
        return found;
    }
    static std::set<std::string> functionsDefinedIn(const std::string& source) {
        return matchesOf(R"(\n\w+ (\w+)\([^)]*\) \{)", "\n" + source);
    }
    /// The functions that a "Needs:" comment leaves for each shader to define in its own way.
    static std::set<std::string> hooksIn(const Sources& sources) {
        const QRegularExpression needs(R"(// Needs:.*(\n//  .*)*)");
        std::set<std::string> hooks;
        for (const auto& [path, source] : sources)
            for (const QRegularExpressionMatch& comment : needs.globalMatch(qt(source)))
                hooks.merge(matchesOf(R"((\w+)\()", utf8(comment.captured().remove("//"))));
        return hooks;
    }
    /// The numbers and operators of each line that has enough of them to be a formula, whatever its names are.
    static std::set<std::string> formulasIn(const std::string& source) {
        constexpr int fewestNumbers = 3;
        const QRegularExpression name(R"(\b[A-Za-z_][\w.]*|[\s()])");
        const QRegularExpression number(R"(\d[\d.e]*)");
        std::set<std::string> formulas;
        for (QString line : withoutComments(source).split('\n')) {
            line.remove(name);
            if (line.split(number).size() > fewestNumbers)
                formulas.insert(utf8(line));
        }
        return formulas;
    }

private Q_SLOTS:
    void aFileIsIncludedOnceAndInPlace() {
        const ShaderJoiner::OwnFiles own{{"a.glsl", "#include \"b.glsl\"\na\n"}, {"b.glsl", "b\n"}};
        QCOMPARE(ShaderJoiner::join("first\n#include \"a.glsl\"\n#include \"b.glsl\"\nlast", own),
                 std::string("first\nb\na\nlast"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, ShaderJoiner::join("#include \"absent.glsl\"\n"));
    }

    void noSharedFormulaStandsTwice() {
        const Sources sources = unjoined();
        const std::set<std::string> hooks = hooksIn(sources);
        for (const auto& [home, shared] : sources) {
            if (!isShared(home))
                continue;
            QVERIFY2(!functionsDefinedIn(shared).empty(), home.c_str());
            for (const auto& [path, other] : sources) {
                if (path == home)
                    continue;
                for (const auto partsOf : {functionsDefinedIn, formulasIn}) {
                    const std::set<std::string> theirs = partsOf(other);
                    for (const std::string& part : partsOf(shared))
                        QVERIFY2(!theirs.contains(part) || hooks.contains(part),
                                 qPrintable(qt(path) + " repeats " + qt(part) + " from " + qt(home)));
                }
            }
        }
    }

    void theAtlasShadersAreComplete() {
        // What a shader may call without its being defined by the language: the shared functions, and what they need.
        std::set<std::string> ours;
        for (const auto& [path, source] : unjoined())
            ours.merge(functionsDefinedIn(source));
        const std::map<std::string, std::string> shaders = exportedCode("atlas");
        QVERIFY(!shaders.empty());
        for (const auto& [name, source] : shaders) {
            QVERIFY2(source.find("#include") == std::string::npos, name.c_str());
            const std::set<std::string> defined = functionsDefinedIn(source);
            for (const std::string& called : matchesOf(R"((\w+)\()", source))
                QVERIFY2(!ours.contains(called) || defined.contains(called),
                         qPrintable(qt(name) + " lacks " + qt(called)));
        }
    }

    void theAtlasShaderCompilesAsItsCommentSays() {
        const HeadlessContext context;
        std::vector<std::string> versions{"#version 330 core\n"};
        if (epoxy_has_gl_extension("GL_ARB_ES3_compatibility"))
            versions.emplace_back("#version 300 es\n");
        std::vector<std::string> sources;
        for (const std::string& version : versions)
            for (const char* name : {"bullet.glsl", "living_bullet.glsl"})
                sources.push_back(version + exportedCode("atlas").at(name));
        for (const std::string& source : sources) {
            const char* text = source.c_str();
            const GLuint shader = glCreateShader(GL_FRAGMENT_SHADER);
            glShaderSource(shader, 1, &text, nullptr);
            glCompileShader(shader);
            GLint compiled = 0;
            glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
            glDeleteShader(shader);
            QVERIFY2(compiled, text);
        }
    }
};

SHOTGLASS_SUITE(ShaderSourceTest)

} // namespace shotglass::test

#include "shader_source_test.moc"
