#include "core/base/text.h"
#include "core/bulletml/script.h"
#include "core/play/replay_files.h"
#include "tests/support/flights.h"
#include <QDirIterator>

namespace shotglass::test {

class BulletmlTest : public QObject {
    Q_OBJECT

    static std::string scriptOf(const std::string& top, const std::string& more = "") {
        return "<bulletml>\n<action label='top'>\n" + top + "\n</action>\n" + more + "</bulletml>\n";
    }
    static std::string shotOf(const std::string& direction, const std::string& speed = "1") {
        return "<fire><direction type='absolute'>" + direction + "</direction><speed>" + speed +
               "</speed><bullet/></fire>";
    }
    static std::string patternWith(const Folder& folder, const std::string& script, const std::string& more = "") {
        folder.write("s.xml", script);
        return folder.preset("p.json", "pattern",
                             "'duration': 1, 'layers': [{'type': 'script', 'source': 's.xml'" + more + "}]");
    }
    static std::string errorFor(const std::string& script, int ticks = 1, double rank = 0.5) {
        const Folder folder;
        return errorOf([&] { flyingAt(load(patternWith(folder, script)), ticks, {rank}); });
    }

private Q_SLOTS:
    void aScriptStartsAtItsLayerAndWaitsForTheNextCycle() {
        const Folder folder;
        const std::string script = scriptOf(shotOf("7 % 4 * 30", "2") + "<wait>70</wait>");
        const LoadedPtr pattern = load(patternWith(folder, script, ", 'offset': [5, 6], 'speed': 30"));
        QNEAR_POINT(flyingAt(pattern, 10).at(0).at, Vec2(15, 6), 1e-4);
        QCOMPARE(flyingAt(pattern, 119).size(), 1U);
        QCOMPARE(flyingAt(pattern, 120).size(), 2U);
    }

    void anActionThatEndsInItselfRunsForEver() {
        const Folder folder;
        const std::string script = scriptOf(shotOf("0", "0") + "<wait>1</wait><actionRef label='top'/>");
        QCOMPARE(flyingAt(load(patternWith(folder, script, ", 'lifetime': 120")), 4999).size(), 5000U);
    }

    void formsThatTheFiveGamesLackGiveLibbulletmlsBullets() {
        const auto placesOf = [](const std::string& name) {
            const Folder folder;
            const std::string script = QtHost().read(sourcePath("tests/fixtures/faults/bulletml/" + name), SIZE_MAX);
            QStringList places;
            for (const auto& bullet : flyingAt(load(patternWith(folder, script)), 10))
                places << QString::asprintf("%.2f %.2f", bullet.at.x, std::abs(bullet.at.y));
            places.sort();
            return places.join(", ");
        };
        QCOMPARE(placesOf("sequence-after-turn.xml"), "15.76 2.78");
        QCOMPARE(placesOf("repeat-two-actions.xml"), "-20.00 0.00, 20.00 0.00");
        QCOMPARE(placesOf("vanish-in-repeat.xml"), "16.00 0.00, 20.00 0.00");
    }

    void aReferenceReturnsWhereLibbulletmlWouldCrashOrHang() {
        const Folder folder;
        const std::string labelled = "<action label='a'>" + shotOf("0") + "</action>";
        for (const std::string& first : {labelled, "<repeat><times>1</times>" + labelled + "</repeat>"})
            QCOMPARE(flyingAt(load(patternWith(folder, scriptOf(first + "<actionRef label='a'/>"))), 5).size(), 2U);
    }

    void labelsThatEachRunAllTheOthersAreRefused() {
        QString labels;
        for (int i = 0; i < 9000; ++i)
            labels += QString("<action label='a%1'/><actionRef label='a%1'/><wait>0</wait>").arg(i);
        QCONTAINS(errorFor(scriptOf(utf8(labels))), "the script is past the limit of 200,000 instructions");
    }

    void aLoopThroughAnotherActionRunsForEver() {
        const Folder folder;
        const std::string script = scriptOf(shotOf("0", "0") + "<actionRef label='a'/>",
                                            "<action label='a'><wait>1</wait><actionRef label='top'/></action>");
        QCOMPARE(flyingAt(load(patternWith(folder, script, ", 'lifetime': 120")), 1999).size(), 2000U);
    }

    void filesAsPeopleSaveThemGiveTheSameShots() {
        const std::string clean = scriptOf(shotOf("90 + $rank"));
        const QString text = qt(clean);
        const std::string utf16 =
            "\xff\xfe" + std::string(reinterpret_cast<const char*>(text.utf16()), 2 * text.size());
        for (const std::string& saved :
             {"\xef\xbb\xbf" + clean, utf8(QString(text).replace("\n", "\r\n\t")), utf16,
              utf8(text.toUpper().replace("TOP", "top")), utf8(QString(text).replace("90", "<!-- é -->9<![CDATA[0]]>")),
              "<?xml version='1.0' encoding='Shift_JIS'?><!DOCTYPE bulletml SYSTEM 'bulletml.dtd'><!-- \x92\x65 -->" +
                  clean}) {
            QVERIFY(isBulletml(saved));
            QCOMPARE(readScript("a", saved)->digest(), readScript("b", clean)->digest());
        }
    }

    void mistakesNameTheFileAndThePlace_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& script, const char* message) {
            QTest::newRow(message) << qt(script) << message;
        };
        const std::string splitter = "<bullet label='b'><speed>0</speed><action><repeat><times>9</times><action><fire>"
                                     "<bulletRef label='b'/></fire></action></repeat></action></bullet>";
        row(scriptOf("<fire>"), "s.xml:4:3: broken XML");
        row(scriptOf("<fier/>"), "s.xml:3:1: found the element \"fier\"");
        row(scriptOf("<fire/>"), "s.xml:3:1: fire needs the element \"bullet\"");
        row(scriptOf(" <fireRef label='x'/>"), "s.xml:3:2: no fire has the label \"x\"");
        row(scriptOf("<wait>1,5</wait>"), "a comma; write decimals with a point");
        row(scriptOf("<wait>2/(1-1)</wait>"), "s.xml:3:1: the formula \"2/(1-1)\" has a division by zero");
        row(scriptOf("<wait>2/($1-1)</wait>"), "s.xml:3:1: a formula here divides by zero");
        row(scriptOf("<wait>" + std::string(99, '(') + "</wait>"), "past the limit of 32 deep");
        row("<!DOCTYPE b [<!ENTITY e '1'>]>" + scriptOf("<wait>&e;</wait>"), "\"&e;\" where a number should be");
        row(scriptOf("<actionRef label='top'/>"), "this never waits");
        row(scriptOf("<repeat><times>999999999</times><action>" + shotOf("0") + "</action></repeat>"), "s.xml:3:");
        row(scriptOf("<actionRef label='a'/>", "<action label='a'><actionRef label='a'/><vanish/></action>"),
            "this refers to itself without end");
        row(scriptOf("<fire><wait>1</wait><bullet/></fire>"), "s.xml:3:7: found the element \"wait\" before a bullet");
        row(scriptOf("<fire><bulletRef label='b'/></fire>", splitter), "past the limit of 200,000 live bullets");
        row(scriptOf(shotOf("0", "999999*999999")), "has grown past the limit");
        row("<bulletml/>", "s.xml:1:1: no action has a label that starts with \"top\"");
    }
    void mistakesNameTheFileAndThePlace() {
        QFETCH(QString, script);
        QFETCH(QString, message);
        const std::string error = errorFor(utf8(script), 20);
        QCONTAINS(error, "s.xml:");
        QCONTAINS(error, utf8(message));
    }

    void aFaultAtOneRankStopsOnlyThatRun() {
        const Folder folder;
        const std::string pattern = patternWith(folder, scriptOf("<wait>5</wait>" + shotOf("1/$rank")));
        QSUCCEEDS(shotglass({"simulate", pattern, "--ticks", "99"}));
        const Run run = shotglass({"simulate", pattern, "--ticks", "99", "--rank", "0"});
        QCOMPARE(run.status, 1);
        QCONTAINS(run.err, "s.xml:3:15: a formula here divides by zero");
    }

    void importMakesAPatternThatFollowsItsFile() {
        const Folder folder;
        const std::string script = folder.write("s.xml", scriptOf(shotOf("180") + "<wait>600</wait>" + shotOf("180")));
        QSUCCEEDS(shotglass({"import", script, "-o", folder.path("p.json")}));
        QCOMPARE(folder.json("p.json").at("/layers/0/source").text(), "s.xml");
        QCOMPARE(folder.json("p.json")["duration"].number(), 12);
        folder.write("s.xml", scriptOf(shotOf("90")));
        QNEAR(flyingAt(load(folder.path("p.json")), 1).at(0).angle, 0, 1e-6);
        QCONTAINS(shotglass({"import", folder.write("bad.xml", scriptOf("<a>")), "-o", folder.path("q.json")}).err,
                  "bad.xml:4:3: broken XML");
    }

    void aPackCarriesTheScriptAndAReplayNoticesItsChange() {
        const Folder folder;
        patternWith(folder, scriptOf(shotOf("180")));
        const std::string arena = folder.preset("a.json", "arena", "'enemies': [{'pattern': 'p.json'}]");
        const std::string replay = folder.path("r.json");
        QSUCCEEDS(shotglass({"simulate", arena, "--ticks", "60", "--autopilot", replay}));
        QSUCCEEDS(shotglass({"export", arena, "--to", "pack", "-o", folder.path("pack")}));
        QVERIFY(QDirIterator(qt(folder.path("pack")), {"s.xml"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
        folder.write("s.xml", "<!-- a note -->" + scriptOf(shotOf("180")));
        QSUCCEEDS(shotglass({"simulate", arena, "--replay", replay}));
        folder.write("s.xml", scriptOf(shotOf("181")));
        QCONTAINS(shotglass({"simulate", arena, "--replay", replay}).err, "s.xml has changed");
    }
};

SHOTGLASS_SUITE(BulletmlTest)

} // namespace shotglass::test

#include "bulletml_test.moc"
