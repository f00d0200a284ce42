#include "core/authoring/schema.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include "tests/support/random_values.h"
#include "tests/support/support.h"

namespace shotglass::test {

class PresetTest : public QObject {
    Q_OBJECT

    static std::string errorIn(const std::string& text) {
        return errorOf([&] { load(Folder().write("bad.json", text)); });
    }

    static bool isFinite(const Value& value) {
        return std::isfinite(value.number()) && std::ranges::all_of(value.items(), isFinite) &&
               std::ranges::all_of(value.members(), [](const auto& member) { return isFinite(member.second); });
    }

private Q_SLOTS:
    void namesTheFileThePlaceAndTheCause() {
        const std::vector<std::array<std::string, 3>> cases{
            {"shield", "'decay': 1.5", "test.json: /decay: 1.5 is out of range, expected 0 to 0.999"},
            {"shield", "'rings': 1.5", "/rings: expected a whole number"},
            {"shield", "'rings': true", "/rings: expected a whole number"},
            {"shield", "'spokes': 1025", "to 1024"},
            {"shield", "'radius': '40'", "/radius: expected a number"},
            {"shield", "'radius': 1e400", "test.json"},
            {"shield", "'radus': 4", "did you mean \"radius\""},
            {"shield", "'hologram': 4", "newer release"},
            {"shield", "'radius': 4, 'radius': 5", "/radius"},
            {"shield", "'hits': [{'tick': 0, 'at': [1]}]", "/hits/0/at"},
            {"bullet", "'blend': 'aditive'", "did you mean \"additive\""},
            {"bullet", "'image': 'gone.png'", "gone.png: no such file"},
            {"bullet", "'ramp': 'stock:hull'", "ramp"},
            {"bullet", "'ramp': {'stops': []}", "/ramp/stops: may not be empty"},
            {"ramp", "'stops': [{'at': 0, 'color': 'red'}]", "/stops/0/color: expected a colour"},
            {"trail", "'emitter': {'spacing': 0}", "/emitter/spacing"},
            {"trail", "'path': {'points': []}", "/path/points: may not be empty"},
            {"trail", "'emitter': {'spacing': 0.01, 'lifetime': 60}, 'path': {'speed': 5000, 'loop': true}", "limit"},
            {"palette", "'colors': []", "/colors: may not be empty"},
            {"lens", "'lenses': [{'focal': 0}]", "/lenses/0/focal"},
            {"sheild", "", "did you mean \"shield\""}};
        for (const auto& each : cases)
            QCONTAINS(errorOf([&] { presetOf(each[0], each[1]); }), each[2]);
        QCONTAINS(errorIn("{\n  \"shotglass\": 1,\n  kind}"), "bad.json:3:");
        QCONTAINS(errorIn("{\"shotglass\": 3, \"kind\": \"ramp\"}"), "upgrade");
        QCONTAINS(errorIn("{\"shotglass\": 1, \"meta\": " + std::string(40, '[')), "32");
        QCONTAINS(errorIn(std::string(limits::presetBytes + 1, ' ')), "8 MiB");
        QCONTAINS(errorIn("version https://git-lfs.github.com/spec/v1\n"), "Git LFS pointer");
        QCONTAINS(errorIn("{\n<<<<<<< HEAD\n\"shotglass\": 1\n=======\n>>>>>>> other\n}"), "conflict");
    }

    void namesAPathInTheWrongCase() {
        NEEDS_LINUX("files that go by letter case");
        const Folder folder;
        folder.write("Art/Orb.png", Image(Int2(2), white));
        QCONTAINS(errorOf([&] { load(folder.preset("a.json", "bullet", "'image': 'art/orb.png'")); }), "letter case");
    }

    void readsAFileAsWindowsSavesIt() {
        const Folder folder;
        folder.preset("ramps/hot.json", "ramp");
        const Value clean =
            load(folder.preset("a.json", "shield", "'color': '#aabbcc', 'ramp': 'ramps/hot.json'"))->document;
        const std::string text = "\xef\xbb\xbf{\r\n\t\"ramp\": \"ramps\\\\hot.json\", \"color\": \"#AABBCCFF\",\r\n\r\n"
                                 "\t\"kind\": \"shield\", \"shotglass\": 2.0\r\n}";
        QVERIFY(load(folder.write("b.json", text))->document == clean);
    }

    void savesShortNumbersAndTheGamesOwnData() {
        const Value document =
            presetOf("shield", "'decay': 0.3, 'name': 'é', '$schema': 's', 'meta': {'id': 9007199254740993}")->document;
        const std::string text = documentText(document);
        for (const char* line : {"\n  \"decay\": 0.3,\n", "\"name\": \"é\"", "\"$schema\": \"s\"", "9007199254740993"})
            QCONTAINS(text, line);
        const QStringList before = qt(text).split('\n');
        const QStringList after = qt(documentText(document.with("/radius", 7))).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE((QSet(after.begin(), after.end()) - QSet(before.begin(), before.end())).size(), 1);
    }

    void theDesignsExamplesLoad() {
        NEEDS_SHARED();
        QSUCCEEDS(shotglass({"check", sharedPath("examples")}));
    }

    void everyValidPresetSurvivesSavingAndDraws() {
        QtHost host;
        Loader loader(host);
        for (const std::string& name : effectKinds()) {
            Random random(1);
            int valid = 0;
            for (int tries = 0; tries < 2000 && valid < 16; ++tries) {
                const Value json =
                    randomValue(findKind(name)->root, random).with("/shotglass", formatVersion).with("/kind", name);
                const LoadedPtr loaded = loader.link("/random.json", json);
                if (hasErrors(loaded->problems))
                    continue;
                ++valid;
                const std::string text = documentText(loaded->document);
                const LoadedPtr again = loader.link("/random.json", parseJson(text));
                QVERIFY2(again->document == loaded->document && documentText(again->document) == text, text.c_str());
                // A GL error throws.
                const int tick = random.below(12);
                QCOMPARE(errorOf([&] { rendered(*loaded, tick, Int2(48)); }), "");
                QVERIFY2(isFinite(stateOf(*loaded, tick)), text.c_str());
            }
            QVERIFY2(valid == 16, name.c_str());
        }
    }

    void scrubbingEqualsPlaying() {
        for (const char* name : {"hull", "bastion", "sand", "cloud", "storm", "burning-glass", "demo"}) {
            const LoadedPtr preset = load(std::string("stock:") + name);
            const std::unique_ptr<Scene> played = preset->scene();
            for (int tick = 0; tick <= 100; ++tick)
                played->seek(tick);
            const std::unique_ptr<Scene> scrubbed = preset->scene();
            for (const int tick : {400, 3, 310, 100})
                scrubbed->seek(tick);
            QVERIFY2(played->state() == scrubbed->state(), name);
            const Image picture = rendered(framed(*played, Int2(200)));
            QVERIFY2(picture != Image(Int2(200), picture.at(0, 0)), name);
            QVERIFY2(picture == rendered(framed(*scrubbed, Int2(200))), name);
        }
    }

    void theSchemaAgreesWithAnotherValidator() {
        NEEDS_LINUX("Python");
        const Folder folder;
        std::vector<std::string> arguments{"-m", "jsonschema"};
        for (const std::string& stock : stockPresets())
            arguments.insert(arguments.end(),
                             {"-i", folder.write(stock.substr(6), documentText(load(stock)->document))});
        arguments.push_back(folder.write("schema.json", shotglass({"schema"}).out));
        QSUCCEEDS(runProgram("/usr/bin/python3", arguments));
        for (const char* bad : {"'decay': 1.5", "'radus': 1", "'ramp': {'stops': []}"})
            QCOMPARE(runProgram("/usr/bin/python3",
                                {"-m", "jsonschema", "-i", folder.preset("bad", "shield", bad), arguments.back()})
                         .status,
                     1);
    }

    void theManualsReferenceIsCurrent() {
        QVERIFY2(QtHost().read(sourcePath("docs/presets.md"), SIZE_MAX) == shotglass({"schema", "--markdown"}).out,
                 "run: ./dev run schema --markdown > docs/presets.md");
    }
};

SHOTGLASS_SUITE(PresetTest)

} // namespace shotglass::test

#include "preset_test.moc"
