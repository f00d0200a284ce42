// What users stored with format version 1 opens and looks the same. Nothing in the fixtures' folders may change.

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/stock.h"
#include "core/pattern/pattern_flight.h"
#include "tests/support/support.h"

namespace shotglass::test {

class Format1Test : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name) {
        QFETCH_GLOBAL(const QString, era);
        return sourcePath("tests/fixtures/" + utf8(era) + "/" + name);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("era");
        QTest::addColumn<QString>("replay");
        QTest::addColumn<int>("replayTick");
        QTest::addColumn<QString>("replayHash");
        QTest::newRow("the first kinds") << "format-1"
                                         << "run.replay.json" << 500 << "3943f3f6e43021b0";
        // A browser recorded this replay, so it also shows that all systems agree.
        QTest::newRow("fights") << "fights"
                                << "chromium.replay.json" << 335 << "b4800a577176cd85";
    }

    void everyFileIsValidAndSavedUnchanged() {
        QSUCCEEDS(shotglass({"check", fixture("")}));
        QSUCCEEDS(shotglass({"format", "--check", fixture("")}));
    }

    void everyPresetIsDrawnAsItWas() {
        const Value renders = parseJson(QtHost().read(fixture("renders.json"), limits::replayBytes));
        QVERIFY(renders.items().size() > 10);
        for (const Value& each : renders.items()) {
            const std::string& path = each["preset"].text();
            const LoadedPtr preset = load(isStock(path) ? path : fixture(path));
            requireAlike(each["picture"].text(),
                         [&](Int2 size) { return rendered(*preset, each["tick"].integer(), size); });
            if (each.find("hash"))
                QCOMPARE(stateOf(*preset, each["tick"].integer())["hash"].text(), each["hash"].text());
        }
    }

    void theReplayEndsAtItsHashAndPicture() {
        QFETCH_GLOBAL(const QString, replay);
        QFETCH_GLOBAL(const int, replayTick);
        QFETCH_GLOBAL(const QString, replayHash);
        const Run run = shotglass({"simulate", fixture("arena.json"), "--replay", fixture(utf8(replay))});
        QCONTAINS(run.out, utf8(replayHash));
        requireAlike("renders/replay.png", [&](Int2 size) {
            const Folder folder;
            shotglass({"render", fixture("arena.json"), "--replay", fixture(utf8(replay)), "--tick",
                       std::to_string(replayTick), "--size", std::to_string(size.x) + "x" + std::to_string(size.y),
                       "-o", folder.write("run.png", "")});
            return folder.image("run.png");
        });
    }

    /// Release 0.1.0 removed a bullet that left, even if its script could bring it back. Nothing else has changed.
    void theBulletsThatNeverLeftAreWhereTheyWere() {
        const auto pattern = load(sourcePath("tests/fixtures/fights/patterns/weaving.pattern.json"))->as<Pattern>();
        const Box seen = pattern->playfield().grown(glm::length(pattern->styles()[0].bullet->drawnSize()) / 2);
        PatternFlight flight(pattern, {});
        for (int tick = 0; tick <= 150; ++tick) {
            flight.step(tick, pattern->target);
            for (std::size_t i = flight.barrage.bullets.size(); i-- > 0;)
                if (!seen.contains(flight.barrage.bullets.position(i)))
                    flight.barrage.bullets.remove(i);
        }
        Digest digest;
        flight.barrage.digest(digest);
        QCOMPARE(digest.text(), "63aeb93969bdc34a");
    }

private:
    /// Drivers round an edge differently, so one pixel in 200 may be further off.
    static void requireAlike(const std::string& picture, const std::function<Image(Int2)>& draw) {
        const Image expected = fromQImage(QImage(qt(fixture(picture))));
        const Image drawn = draw(expected.size());
        QVERIFY(!expected.pixels.empty() && drawn.size() == expected.size());
        std::size_t unlike = 0;
        for (std::size_t i = 0; i < drawn.pixels.size(); ++i)
            unlike += difference(drawn.pixels[i], expected.pixels[i]) > 4 ? 1 : 0;
        QVERIFY2(unlike * 200 <= drawn.pixels.size(), picture.c_str());
    }
};

SHOTGLASS_SUITE(Format1Test)

} // namespace shotglass::test

#include "format_1_test.moc"
