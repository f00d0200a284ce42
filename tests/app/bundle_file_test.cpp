#include "core/base/json.h"
#include "core/preset/bundle_file.h"
#include "tests/app/exporting.h"

namespace shotglass::test {

class BundleFileTest : public QObject, Exporting {
    Q_OBJECT

    static BundleParts sampleParts() {
        std::string everyByte;
        for (int byte = 0; byte < 256; ++byte)
            everyByte += static_cast<char>(byte);
        const Value preset =
            parseJson(R"({"kind": "ramp", "meta": {"text": "\t\r\n\u0000弾 {}", "id": 9007199254740993}})");
        return {{"a/End\t\n.json",
                 {.preset = preset, .name = "弾\n", .aliases = {"b", "c/d"}, .picture = "p.png", .folder = "c/"}},
                {"empty.xml", {}},
                {"p.png", {.bytes = everyByte}}};
    }
    static std::string refusalOf(const std::string& bytes) {
        return errorOf([&] { readBundle(bytes); });
    }

private Q_SLOTS:
    void whatIsWrittenIsRead() {
        for (const BundleParts& parts : {sampleParts(), BundleParts()})
            QVERIFY(readBundle(bundleText(parts)) == parts);
    }

    void theFormatIsAsItsHeaderSays() {
        // The checksums are those of Python's zlib.crc32.
        const std::string text = "Shotglass bundle, format 2\n\n"
                                 "2379862370 {\"file\": \"a.json\", \"name\": \"a\"}\t{\"hue\": 5}\n\n"
                                 "2988753452 {\"file\": \"b.xml\"}\tYWJj\n\n"
                                 "End\n";
        QCOMPARE(
            bundleText({{"a.json", {.preset = Value::object({{"hue", 5}}), .name = "a"}}, {"b.xml", {.bytes = "abc"}}}),
            text);
    }

    void lineEndsAndAByteOrderMarkMakeNoDifference() {
        const std::string text = bundleText(sampleParts());
        const std::string windows = utf8(qt(text).replace("\n", "\r\n"));
        for (const std::string& saved : {windows, "\xef\xbb\xbf" + text, "\xef\xbb\xbf" + windows,
                                         text.substr(0, text.size() - 1), utf8(qt(text).replace("\n", "  \n"))})
            QVERIFY(readBundle(saved) == sampleParts());
    }

    void oneThatIsCutShortIsRefused() {
        const std::string text = bundleText(sampleParts());
        for (std::size_t size = 0; size < text.size() - 1; ++size)
            QCONTAINS(refusalOf(text.substr(0, size)), size < text.find('\n') ? "not a Shotglass bundle" : "cut short");
    }

    void noChangedByteGivesOtherParts() {
        const std::string text = bundleText(sampleParts());
        for (std::size_t i = 0; i < text.size(); ++i)
            for (const int bit : {1, 32, 128}) {
                std::string changed = text;
                changed[i] = static_cast<char>(changed[i] ^ bit);
                QVERIFY2(!refusalOf(changed).empty(), changed.c_str());
            }
        QCONTAINS(refusalOf(utf8(qt(text).replace("ramp", "romp"))), "presets.shotglass:3: it is damaged");
    }

    void anotherFileIsNamedForWhatItIs() {
        QCONTAINS(refusalOf("Shotglass bundle, format 3\n\nEnd\n"), "newer release");
        QCONTAINS(refusalOf("Shotglass bundle, format 2\r\rEnd\r"), "not a Shotglass bundle");
        QCONTAINS(refusalOf("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n"), "git lfs pull");
        QCONTAINS(refusalOf("{\"shotglass\": 2}"), "not a Shotglass bundle");
    }

    void aMergeConflictIsNamedAndItsSoundPartsCanBeHad() {
        const QString text = qt(bundleText(sampleParts()));
        const QString line = text.section('\n', 2, 2);
        const std::string merged = utf8(
            QString(text).replace(line, "<<<<<<< HEAD\n" + line + "\n=======\n" + line.left(40) + "\n>>>>>>> one"));
        QCONTAINS(refusalOf(merged), "merge conflict");
        QVERIFY(soundPartsOfBundle(merged) == sampleParts());
    }

    void aPresetThatIsNestedToTheLimitReachesTheGame() {
        const Folder folder;
        const auto nested = [&](std::size_t lists) {
            return folder.preset("deep.json", "bullet",
                                 "'meta': {'a': " + std::string(lists, '[') + std::string(lists, ']') + "}");
        };
        QCONTAINS(exportTo(folder, "c", {nested(limits::nesting - 1)}).err, "nested deeper than the limit");
        QSUCCEEDS(exportTo(folder, "c", {nested(limits::nesting - 2)}));
        QSUCCEEDS(exportTo(folder, "c", {"stock:dusk"}));
        QVERIFY(GameBundle(folder.path("out")).named("deep").preset["meta"] == folder.json("deep.json")["meta"]);
    }

    void anExportOverAPointerFileSaysWhatItIsAndLosesNothing() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "c", {"stock:ember"}));
        folder.write("out/presets.shotglass", "version https://git-lfs.github.com/spec/v1\n");
        const auto before = filesIn(folder.path());
        QCONTAINS(exportTo(folder, "c", {"stock:dusk"}).err, "git lfs pull");
        QVERIFY(filesIn(folder.path()) == before);
    }
};

SHOTGLASS_SUITE(BundleFileTest)

} // namespace shotglass::test

#include "bundle_file_test.moc"
