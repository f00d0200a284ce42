// What users stored with format version 1 opens and looks the same. Nothing in the fixtures' folder may change.

#include "core/base/json.h"
#include "core/base/limits.h"
#include "tests/support/support.h"

namespace shotglass::test {

class Format1Test : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name) { return sourcePath("tests/fixtures/format-1/" + name); }

private Q_SLOTS:
    void everyFileIsValidAndSavedUnchanged() {
        QSUCCEEDS(shotglass({"check", fixture("")}));
        QSUCCEEDS(shotglass({"format", "--check", fixture("")}));
    }

    void everyPresetIsDrawnAsItWas_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("tick");
        QTest::addColumn<QString>("picture");
        const Value renders = parseJson(QtHost().read(fixture("renders.json"), limits::replayBytes));
        for (const Value& each : renders.items())
            QTest::newRow(each["picture"].text().c_str())
                << qt(each["preset"].text()) << each["tick"].integer() << qt(each["picture"].text());
    }
    void everyPresetIsDrawnAsItWas() {
        QFETCH(QString, preset);
        QFETCH(int, tick);
        QFETCH(QString, picture);
        const Image expected = imageOf(picture);
        const Image drawn =
            rendered(*load(preset.startsWith("stock:") ? utf8(preset) : fixture(utf8(preset))), tick, expected.size());
        requireAlike(drawn, expected);
    }

    void theReplayEndsAtItsHashAndPicture() {
        const Folder folder;
        const Run run = shotglass({"simulate", fixture("arena.json"), "--replay", fixture("run.replay.json")});
        QCONTAINS(run.out, "3943f3f6e43021b0");
        QSUCCEEDS(shotglass({"render", fixture("arena.json"), "--replay", fixture("run.replay.json"), "--tick", "500",
                             "--size", "640x400", "-o", folder.path("run.png")}));
        requireAlike(folder.image("run.png"), imageOf("renders/replay.png"));
    }

private:
    static Image imageOf(const QString& name) { return fromQImage(QImage(qt(fixture(utf8(name))))); }

    /// Drivers round an edge differently, so one pixel in 200 may be further off.
    static void requireAlike(const Image& drawn, const Image& expected) {
        QVERIFY(!expected.pixels.empty() && drawn.size() == expected.size());
        std::size_t unlike = 0;
        for (std::size_t i = 0; i < drawn.pixels.size(); ++i)
            unlike += difference(drawn.pixels[i], expected.pixels[i]) > 4 ? 1 : 0;
        QNEAR(static_cast<double>(unlike), 0, static_cast<double>(drawn.pixels.size()) / 200);
    }
};

SHOTGLASS_SUITE(Format1Test)

} // namespace shotglass::test

#include "format_1_test.moc"
