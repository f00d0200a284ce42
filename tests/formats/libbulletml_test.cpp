#include "core/base/text.h"
#include "tests/support/bulletml_reference.h"
#include "tests/support/random_script.h"
#include "tests/support/support.h"
#include <QDirIterator>

namespace shotglass::test {

/// Scripts give the shots that the format's own library gives.
class LibbulletmlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFileOfFiveGamesGivesLibbulletmlsShots() {
        int files = 0;
        for (const QString game : {"noiz2sa", "rrootage", "parsec47", "tumiki-fighters", "torus-trooper"})
            for (QDirIterator each("/usr/share/games/" + game, {"*.xml"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext(); ++files) {
                const std::string file = utf8(each.next());
                for (const double rank : {0.0, 0.5, 1.0})
                    QCOMPARE(qt(differenceFromLibbulletml(file, rank, 300)), "");
            }
        QCOMPARE(files, 323);
    }

    void theFormatsOwnSamplesMatch() {
        const QDir samples("/usr/share/doc/libbulletml-dev/doc/sample");
        if (!samples.exists())
            QSKIP("this system installs no documentation");
        for (const QString& name : samples.entryList({"*_*.xml"}))
            QCOMPARE(qt(differenceFromLibbulletml(utf8(samples.filePath(name)), 0.5, 300)), "");
    }

    /// SHOTGLASS_SCRIPTS sets how many.
    void scriptsFromTheWholeGrammarMatch() {
        const int scripts = std::max(qEnvironmentVariableIntValue("SHOTGLASS_SCRIPTS"), 600);
        const Folder folder;
        std::size_t compared = 0;
        for (int seed = 0; seed < scripts; ++seed) {
            const std::string text = randomScript(seed);
            const ScriptPair pair = scriptPair(folder.write("s.xml", text), seed % 5 / 4.0);
            for (int tick = 0; tick < 60; ++tick) {
                pair.stepReference();
                if (pair.bullets() > 300 || pair.needsDoubles())
                    break;
                pair.stepOurs();
                if (const std::string found = pair.difference(true); !found.empty()) {
                    qInfo("seed %d, tick %d:\n%s", seed, tick, text.c_str());
                    QFAIL(found.c_str());
                }
                compared += pair.bullets();
            }
        }
        QVERIFY2(compared > std::size_t{200} * scripts, qPrintable(QString::number(compared)));
    }

    void whatThoseFilesDoNotUseMatchesToo() {
        const std::string forEngines = sourcePath("tests/fixtures/faults/bulletml/beyond-the-grammar.xml");
        QCOMPARE(qt(differenceFromLibbulletml(forEngines, 0.5, 200)), "");
        const Folder folder;
        const std::string mover =
            "<bullet label='b'><speed type='relative'>$2+$rand</speed><actionRef label='late'/><action>"
            "<accel><vertical type='relative'>-$1</vertical><horizontal "
            "type='sequence'>0.1</horizontal><term>9.7</term></accel>"
            "<changeDirection><direction type='relative'>180</direction><term>0</term></changeDirection></action>"
            "<action><changeSpeed><speed "
            "type='sequence'>-0.1</speed><term>30</term></changeSpeed><wait>0</wait></action>"
            "</bullet><action label='late'><wait>20</wait><fire><speed "
            "type='sequence'>9</speed><bullet/></fire></action>"
            "<fire label='f'><direction type='absolute'>$rand*90-$rand*45</direction>"
            "<bulletRef label='b'><param>$1</param><param>0.5</param><param>$rand</param></bulletRef></fire>";
        const std::string top =
            "<action label='top'><repeat><times>0</times><action><fireRef label='f'/></action></repeat>"
            "<repeat><times>4.9</times><action><wait>7.5</wait>"
            "<fireRef label='f'><param>-2*-$rank</param></fireRef></action></repeat></action>";
        for (const std::string type : {"vertical", "horizontal"}) {
            const std::string text = join({"<bulletml type='", type, "'>", top, mover, "</bulletml>"}, "");
            QCOMPARE(qt(differenceFromLibbulletml(folder.write("s.xml", text), 0.3, 200)), "");
        }
    }
};

SHOTGLASS_SUITE(LibbulletmlTest)

} // namespace shotglass::test

#include "libbulletml_test.moc"
