#include "tests/app/exporting.h"
#include "tests/support/hopping_sprite.h"

namespace shotglass::test {

class Format1JobTest : public QObject, Exporting {
    Q_OBJECT

    static void setOldJob(const Folder& folder, const std::string& job) {
        folder.write("project.json",
                     utf8(qt("{'shotglass': 1, 'kind': 'project', 'exports': [" + job + "]}").replace('\'', '"')));
    }

    /// The job runs, before and after it is saved anew, and adds nothing but the add-on and its manifest.
    static void requireGameLeftAlone(const Folder& folder, const std::string& game) {
        const auto before = filesIn(folder.path(game));
        QVERIFY(before.contains("gallery/page.gd"));
        for (int run = 0; run < 2; ++run) {
            QSUCCEEDS(jobs(folder));
            QSUCCEEDS(check(folder));
            QCOMPARE(namesIn(folder, game), "orb.bullet");
            auto after = filesIn(folder.path(game));
            std::erase_if(after, [](const auto& file) {
                return file.first.starts_with("addons") || file.first == ".shotglass.manifest";
            });
            QVERIFY(after == before);
            QSUCCEEDS(shotglass({"format", folder.path("project.json")}));
        }
        QCOMPARE(folder.json("project.json").at("/exports/0/to").text(), "godot4");
    }

private Q_SLOTS:
    void aGodot3JobLeavesItsFolderAlone() {
        for (const std::string_view projectFile : {"the gallery's", "the user's", "none"}) {
            const Folder folder;
            copyFixture(folder, "godot-3-job");
            if (projectFile == "the user's")
                folder.write("game/project.godot", "config_version=4\n");
            if (projectFile == "none")
                remove(folder, "game/project.godot");
            requireGameLeftAlone(folder, "game");
        }
    }

    void aGodot3FolderWithNoRecordIsLeftAloneToo() {
        const Folder folder;
        copyFixture(folder, "exported-0.1.0");
        setOldJob(folder, "{'presets': ['presets/orb.bullet.json'], 'to': 'godot', 'folder': 'godot'}");
        requireGameLeftAlone(folder, "godot");
    }

    void aGifKeepsItsBackground() {
        const Folder folder;
        folder.write("dot.png", Image(Int2(1), Color::hex(0xff0000, 204)));
        folder.preset("dot.json", "sprite", "'image': 'dot.png', 'cell': 1");
        struct Case {
            std::string options;
            Color around;
            Color dot; ///< Four fifths of it are its own red.
        };
        const Color onBlack = Color::hex(0xcc0000);
        const Color onBlue = Color::hex(0xcc0033);
        for (const auto& [options, around, dot] :
             std::vector<Case>{{"'fps': 30", black, onBlack},
                               {"'background': '#00000000'", black, onBlack},
                               {"'background': '#0000ff00', 'transparent': false", black, onBlack},
                               {"'background': '#0000ff'", Color::hex(0x0000ff), onBlue},
                               {"'background': '#0000ff64'", Color::hex(0x000064), Color::hex(0xcc0014)},
                               {"'transparent': true", {}, onBlack},
                               {"'background': '#0000ff', 'transparent': true", {}, onBlue},
                               {"'background': '#0000ff64', 'transparent': true", {}, onBlue}}) {
            setOldJob(folder, "{'presets': ['dot.json'], 'to': 'gif', 'size': [3, 3], " + options + "}");
            QSUCCEEDS(jobs(folder));
            const Image gif = fromQImage(QImage(qt(folder.path("exports/dot.gif"))));
            QVERIFY2(gif.at(0, 0).a == around.a && (around.a == 0 || gif.at(0, 0) == around), options.c_str());
            QVERIFY2(difference(gif.at(1, 1), dot) <= 1, options.c_str());
        }
    }

    void transparentMeantNothingToOtherTargets() {
        const Folder folder;
        hoppingSprite(folder);
        setOldJob(folder, "{'presets': ['hop.json'], 'to': 'frames', 'background': '#0000ff', 'transparent': true}");
        QSUCCEEDS(jobs(folder));
        QVERIFY(folder.image("exports/hop-0000.png").at(0, 0) == Color::hex(0x0000ff));
    }

    void aStockPresetThatWasRetunedIsExportedAsItWas() {
        const Folder folder;
        setOldJob(folder, "{'presets': ['stock:storm', 'stock:ember'], 'to': 'frames', 'start': 420, 'frames': 1}");
        const Image released = rendered(*load(sourcePath("resources/format-1/stock/storm.pattern.json")), 420);
        QVERIFY(released != rendered(*load("stock:storm"), 420));
        for (int run = 0; run < 2; ++run) {
            QSUCCEEDS(jobs(folder));
            QCOMPARE(shown(folder, "exports"), "ember.bullet-0000.png storm.pattern-0000.png");
            QCOMPARE(difference(folder.image("exports/storm.pattern-0000.png"), released), 0);
            QSUCCEEDS(shotglass({"format", folder.path("project.json")}));
        }
    }

    void aBadJobIsRefusedAndLeftAsItIs() {
        const Folder folder;
        for (const auto& [job, place] : std::vector<std::pair<std::string, std::string>>{
                 {"{'to': 'gif', 'transparent': 'yes'}", "/exports/0/transparent"},
                 {"{'to': 'gif', 'transparent': true, 'background': 'blue'}", "/exports/0/background"},
                 {"{'to': 'gif', 'background': null}", "/exports/0/background"},
                 {"{'to': 3}", "/exports/0/to"},
                 {"{}, 'godot'", "/exports/1"}}) {
            setOldJob(folder, job);
            const auto before = filesIn(folder.path());
            const Run refused = shotglass({"format", folder.path("project.json")});
            QCOMPARE(refused.status, 1);
            QCONTAINS(refused.err, place);
            QVERIFY(filesIn(folder.path()) == before);
        }
    }
};

SHOTGLASS_SUITE(Format1JobTest)

} // namespace shotglass::test

#include "format_1_job_test.moc"
