#include "app/project/files.h"
#include "core/base/json.h"
#include "tests/app/folder_state.h"
#include "tests/support/support.h"
#include <QDir>

namespace shotglass::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    /// Runs shotglass under a limit of the shell's, such as "-f 8".
    static Run limited(const std::string& limit, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"-c", "ulimit " + limit + " && exec \"$@\"", "sh", programPath()});
        return runProgram("/bin/sh", arguments, {"LP_NUM_THREADS=1", "MESA_SHADER_CACHE_DISABLE=true"});
    }

private Q_SLOTS:
    void everyKindStartsValidFormattedAndVisible() {
        const Folder folder;
        for (const std::string& kind : effectKinds()) {
            const std::string file = folder.path(kind + ".json");
            QSUCCEEDS(shotglass({"new", kind, "-o", file}));
            QSUCCEEDS(shotglass({"check", "--strict", file}));
            QSUCCEEDS(shotglass({"format", "--check", file}));
            QSUCCEEDS(shotglass({"render", file, "--tick", "40", "-o", folder.path("out.png")}));
            QVERIFY2(difference(folder.image("out.png"), Image(folder.image("out.png").size())) > 100, kind.c_str());
            QCOMPARE(parseJson(shotglass({"simulate", file, "--ticks", "7"}).out)["tick"].number(), 7);
            QCOMPARE(shotglass({"new", kind, "-o", file}).status, 1);
        }
    }

    void statusTellsAWrongCallFromBadInput() {
        for (const char* command : {"play", "new", "check", "format", "render", "simulate", "import", "snap", "export",
                                    "bench", "schema", "jobs"}) {
            QCONTAINS(shotglass({command, "--help"}).out, std::string("Usage: shotglass ") + command);
            QCOMPARE(shotglass({command, "--nonsense"}).status, 2);
        }
        QSUCCEEDS(shotglass({"--version"}));
        QCOMPARE(shotglass({"render", "stock:hull"}).status, 2);
        QCOMPARE(shotglass({"render", "stock:hull", "-o", "x.png", "--size", "big"}).status, 2);
        QCOMPARE(shotglass({"simulate", "stock:nothing", "--ticks", "1"}).status, 1);
        NEEDS_LINUX("a way to take the display away");
        QCONTAINS(shotglass({"play", "stock:demo"}).err, "cannot open a window");
    }

    void checkReportsEveryProblemAndPassesOverOtherJson() {
        const Folder folder;
        folder.write("package.json", "{\"name\": \"game\"}");
        QSUCCEEDS(shotglass({"check", folder.path()}));
        folder.preset("a.json", "shield", "'decay': 2, 'rings': 0");
        folder.preset("deep/b.json", "bullet", "'image': 'broken.png'");
        folder.write("deep/broken.png", pngBytes(Image(Int2(4))).substr(0, 40));
        const Run run = shotglass({"check", folder.path()});
        QCOMPARE(run.status, 1);
        for (const char* part : {"a.json: /decay", "a.json: /rings", "b.json: /image", "broken.png"})
            QCONTAINS(run.err, part);
    }

    void formatLeavesBadFilesAndLineEndsAlone() {
        const Folder folder;
        const std::string file = folder.preset("a.json", "shield");
        QCOMPARE(shotglass({"format", "--check", file}).status, 1);
        QSUCCEEDS(shotglass({"format", file}));
        folder.write("a.json", utf8(qt(folder.read("a.json")).replace("\n", "\r\n")));
        QSUCCEEDS(shotglass({"format", "--check", file}));
        folder.preset("a.json", "shield", "'decay': 2");
        QCOMPARE(shotglass({"format", file}).status, 1);
        QCONTAINS(folder.read("a.json"), "\"decay\": 2}");
    }

    void aFailedFormatChangesNoFile() {
        NEEDS_LINUX("ulimit");
        const Folder folder;
        folder.preset("a.json", "ramp");
        folder.preset("b.json", "shield", "'decay': 2");
        folder.preset("c.json", "ramp", "'name': '" + std::string(20'000, 'n') + "'");
        const auto before = filesIn(folder.path());
        const Run broken = shotglass({"format", folder.path()});
        QCOMPARE(broken.status, 1);
        QCONTAINS(broken.err, "b.json: /decay");
        QVERIFY(filesIn(folder.path()) == before);
        QCONTAINS(limited("-f 8", {"format", folder.path("a.json"), folder.path("c.json")}).err,
                  "c.json: cannot be written");
        QVERIFY(filesIn(folder.path()) == before);
    }

    void anotherProgramsJsonIsPassedOver() {
        const Folder folder;
        folder.preset("orb.json", "bullet", "'side': 'player'");
        folder.write("tsconfig.json", "{\n  // Strict.\n  \"compilerOptions\": {\"strict\": true,},\n}\n");
        folder.write("five.json", "{name: 'game', tools: ['shotglass']}");
        folder.write("wide.json", std::string("\xff\xfe{\0\"\0a\0\"\0:\0\x31\0}\0", 16));
        folder.write("empty.json", "");
        folder.write("package.json", R"({"name": "shotglass", "scripts": {"shotglass": "shotglass jobs"}})");
        folder.write("level.json", "[" + std::string(70 << 20, ' ') + "]");
        QSUCCEEDS(shotglass({"check", "--strict", folder.path()}));
        QSUCCEEDS(shotglass({"format", folder.path()}));
        QSUCCEEDS(shotglass({"export", folder.path(), "--to", "atlas", "-o", folder.path("out")}));
        QCOMPARE(folder.read("empty.json"), "");
    }

    void aBrokenPresetIsStillReported() {
        const Folder folder;
        std::string wide = "\xff\xfe";
        for (const char each : std::string(R"({"shotglass": 1, "kind": "ramp"})"))
            wide += {each, '\0'};
        const std::map<std::string, std::string> broken{
            {"empty.bullet.json", ""},
            {"merged.json", "{\n<<<<<<< HEAD\n  \"hue\": 1\n=======\n  \"hue\": 2\n>>>>>>> other\n}\n"},
            {"cut.json", "{\"shotglass\": 1, \"kind\": \"bul"},
            {"cut-early.json", "{\n  \"shot"},
            {"pointer.json", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"},
            {"commented.json", "// Mine.\n{\"kind\": \"ramp\", \"shotglass\": 1}"},
            {"wide.json", wide}};
        for (const auto& [name, text] : broken)
            folder.write(name, text);
        const Run run = shotglass({"check", folder.path()});
        QCOMPARE(run.status, 1);
        for (const auto& entry : broken)
            QCONTAINS(run.err, "/" + entry.first + ":");
    }

    void checkWarnsOfNamesThatOtherSystemsRefuse() {
        NEEDS_LINUX("such names");
        const Folder folder;
        for (const char* name : {"fine", "console", "com10", "a.con"})
            folder.preset(std::string(name) + ".ramp.json", "ramp");
        QSUCCEEDS(shotglass({"check", "--strict", folder.path()}));
        for (const char* name : {"a\\b", "a:b", "CON", "dot./a", "space /a", "Fire", "fire", "Éclair/a", "éclair/b"})
            folder.preset(std::string(name) + ".ramp.json", "ramp");
        folder.write("nul.png", Image(Int2(2), white));
        folder.preset("ship.json", "sprite", "'image': 'nul.png'");
        const Run run = shotglass({"check", folder.path()});
        QCOMPARE(run.status, 0);
        for (const char* part :
             {"character '\\'", "character ':'", "device CON", "device NUL", "ends in a dot", "ends in a space",
              R"("fire.ramp.json" and "Fire.ramp.json")", R"("éclair" and "Éclair")"})
            QCONTAINS(run.err, part);
        QCOMPARE(qt(run.err).count('\n'), 8);
        QCOMPARE(shotglass({"check", "--strict", folder.path("Fire.ramp.json"), folder.path("fire.ramp.json")}).status,
                 1);
    }

    void noSvgAbortsACommand() {
        NEEDS_LINUX("Qt Svg");
        const Folder folder;
        const std::string text = folder.read(sourcePath("tests/fixtures/faults/text.svg"));
        const auto svg = [](const std::string& body) {
            return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='16' "
                   "height='16'>" +
                   body + "</svg>";
        };
        const auto showing = [&](const std::string& link) {
            return svg("<image width=\"16\" height=\"16\" xlink:href=\"" + link + "\"/>");
        };
        const std::string plain = folder.write("text.svg", text);
        const std::vector<std::string> images{
            plain,
            folder.write("text.svgz", runProgram("gzip", {"-c", plain}).out),
            folder.write("inner.svg",
                         showing("data:image/png;base64," + QByteArray::fromStdString(text).toBase64().toStdString())),
            folder.write("linked.svg", showing(folder.write("drawing", text))),
            folder.write("itself.svg", showing(folder.path("itself.svg"))),
            folder.write("deep.svg", svg(utf8(QString("<g>").repeated(100'000) + QString("</g>").repeated(100'000))))};
        for (const std::string& image : images) {
            const std::string bullet = folder.preset("b.json", "bullet", "'image': '" + image + "'");
            for (const Run& run :
                 {shotglass({"import", image, "-o", folder.path("s.json")}), shotglass({"check", bullet}),
                  shotglass({"render", bullet, "-o", folder.path("b.png")})}) {
                QCOMPARE(run.status, 1);
                QCONTAINS(run.err, image);
                QCONTAINS(run.err, "save it as PNG");
            }
        }
        const std::string shapes =
            folder.write("shapes.svg", svg(R"(<g font-family="serif" font-size="9"><rect width="9" height="9"/></g>)"));
        QSUCCEEDS(shotglass({"import", shapes, "-o", folder.path("s.json")}));
    }

    void aFailedWriteLeavesTheOldFile() {
        NEEDS_LINUX("ulimit");
        const Folder folder;
        const std::string picture = pngBytes(Image(Int2(1), white));
        const std::string old = folder.write("out.png", picture);
        QCONTAINS(shotglass({"render", "stock:hull", "-o", folder.path("no/out.png")}).err,
                  "no/out.png: cannot be written");
        QCOMPARE(shotglass({"render", folder.preset("a.json", "shield", "'decay': 2"), "-o", old}).status, 1);
        QCONTAINS(limited("-f 8", {"render", "stock:storm", "--tick", "99", "-o", old}).err,
                  "out.png: cannot be written");
        folder.write("sheets/hull.shield.png", "old");
        const Run sheet =
            limited("-f 8", {"export", "stock:hull", "--to", "sheet", "-o", folder.path("sheets"), "--force"});
        QCOMPARE(sheet.status, 1);
        QCONTAINS(sheet.err, "hull.shield.png: cannot be written");
        QCOMPARE(folder.read("out.png") + folder.read("sheets/hull.shield.png"), picture + "old");
        QCOMPARE(
            QDir(qt(folder.path("sheets"))).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
            1);
    }

    void theLocaleChangesNothing() {
        NEEDS_LINUX("localedef");
        const Folder folder;
        const auto outputIn = [&](const std::string& locale) {
            const std::vector<std::string> variables{"LOCPATH=" + folder.path(), "LC_ALL=" + locale};
            const std::string file =
                folder.preset("İı.JSON", "lens", "'lenses': [{'focal': 99.5}], 'rays': [{'from': [-9, 0.25]}]");
            shotglass({"format", folder.path()}, variables);
            shotglass({"export", file, "--to", "svg", "-o", folder.path(locale + " out")}, variables);
            shotglass({"render", "stock:hull", "--tick", "30", "--zoom", "1.5", "-o", folder.path(locale + ".png")},
                      variables);
            return shotglass({"simulate", file, "--ticks", "0"}, variables).out + folder.read("İı.JSON") +
                   folder.read(locale + " out/İı.svg") + folder.read(locale + ".png");
        };
        const std::string plain = outputIn("C");
        for (const std::string locale : {"de_DE", "tr_TR"}) {
            QSUCCEEDS(runProgram("localedef", {"-i", locale, "-f", "UTF-8", folder.path(locale)}));
            QCOMPARE(runProgram("locale", {"decimal_point"}, {"LOCPATH=" + folder.path(), "LC_ALL=" + locale}).out,
                     ",\n");
            QVERIFY(outputIn(locale) == plain);
        }
    }

    void everyLimitRefusesUnderAMemoryCap() {
        NEEDS_LINUX("ulimit");
#ifdef SHOTGLASS_SANITIZE
        QSKIP("ASan does not start under a memory cap");
#endif
        const Folder folder;
        const std::string out = folder.path("out");
        const std::string colors = utf8(QString("'#000000', ").repeated(4096)) + "'#000000'";
        const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
            {{"render", "stock:hull", "--size", "8193x10", "-o", out}, "8192"},
            {{"render", "stock:hull", "--tick", "216001", "-o", out}, "216000"},
            {{"simulate", "stock:demo", "--ticks", "216001"}, "216000"},
            {{"bench", "stock:ember", "--bullets", "2000001", "--frames", "1"}, "2000000"},
            {{"export", "stock:hull", "--to", "sheet", "--size", "8190x5000", "--frames", "2", "-o", out}, "8192"},
            {{"check", folder.preset("a", "palette", "'colors': [" + colors + "]")}, "4096"},
            {{"check", folder.preset("b", "shield", "'rings': 257")}, "256"},
            {{"check", folder.preset("c", "pattern", "'layers': [{'count': 2000, 'interval': 0.02, 'lifetime': 60}]")},
             "2000000"},
            {{"check", folder.write("d", std::string(70 << 20, ' '))}, "MiB"}};
        for (const auto& [arguments, limit] : cases) {
            const Run run = limited("-v 2097152", arguments);
            QVERIFY(run.status == 1 || run.status == 2);
            QCONTAINS(utf8(qt(run.err).remove(',')), limit);
        }
        QVERIFY(!fileExists(out));
    }

    void benchKeepsItsLoadAlive() {
        const Folder folder;
        const Value result = parseJson(shotglass({"bench", "stock:ember", "--bullets", "500", "--frames", "3", "--size",
                                                  "64x48", "-o", folder.path("b.png")})
                                           .out);
        QCOMPARE(result["bullets"].number(), 500);
        QVERIFY(result["step_ms"].isNumber() && result["frame_ms"].isNumber() && !result["renderer"].text().empty());
        QVERIFY(folder.image("b.png").at(5, 40).r > 100);
    }
};

SHOTGLASS_SUITE(CommandLineTest)

} // namespace shotglass::test

#include "command_line_test.moc"
