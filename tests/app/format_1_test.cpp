// What users stored with format 1 opens and looks the same, before and after it is saved in the present format.

#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/pattern/pattern_flight.h"
#include "tests/app/folder_state.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class Format1Test : public QObject {
    Q_OBJECT

    static Value jsonAt(const std::string& path) { return parseJson(QtHost().read(path, SIZE_MAX)); }

    /// Copies a folder, and runs `format` on the copy if asked to.
    static void copyInto(const Folder& copy, const std::string& from, bool isSaved) {
        std::filesystem::copy(diskPath(from), diskPath(copy.path()), std::filesystem::copy_options::recursive);
        for (const auto& entry : std::filesystem::recursive_directory_iterator(diskPath(copy.path())))
            std::filesystem::permissions(entry, std::filesystem::perms::owner_write,
                                         std::filesystem::perm_options::add);
        if (isSaved)
            QSUCCEEDS(shotglass({"format", copy.path()}));
    }

    /// A stock preset as a format 1 file gets it, which may since have been retuned.
    LoadedPtr releasedStock(const std::string& name) const {
        const std::string kind = load(name)->kind->name;
        const std::map<std::string, std::pair<const char*, const char*>> holders{
            {"pattern", {"arena", "/boss/phases/0/pattern"}}, {"sprite", {"shield", "/sprite"}}};
        if (!holders.contains(kind))
            return load(kind == "arena" ? sourcePath("tests/fixtures/released/stock/" + name.substr(6) + ".arena.json")
                                        : name);
        const auto [holder, pointer] = holders.at(kind);
        const Value start = parseJson(R"({"shotglass": 1, "boss": {"phases": [{}]}})");
        const Value json = (kind == "sprite" ? start.without("boss") : start).with("/kind", holder).with(pointer, name);
        const Value migrated = load(folder->write("holder.json", writeJson(json)))->document.at(pointer);
        if (migrated.isText())
            return load(name);
        return load(
            folder->write("inline.json", writeJson(migrated.with("/shotglass", formatVersion).with("/kind", kind))));
    }

    /// Release 0.1.0's hash of a pattern, which is of where its bullets and lasers are, and how they fly.
    static std::string placesDigest(const Barrage& barrage) {
        Digest digest;
        const BulletField& bullets = barrage.bullets;
        for (std::size_t i = 0; i < bullets.size(); ++i) {
            const Vec2 facing = bullets.heading(i) * (bullets.speedOf(i) < 0 ? -1.0 : 1.0);
            for (const double value : {bullets.position(i).x, bullets.position(i).y, facing.x, facing.y,
                                       bullets.speedOf(i), double{bullets.record(i).power}, double{bullets.boostOf(i)}})
                digest.add(value);
            digest.add(bullets.detail(i).style);
        }
        for (const LaserPath& path : barrage.lasers.paths()) {
            digest.add(path.age);
            for (const LaserPath::Node& node : path.nodes) {
                digest.add(node.at.x);
                digest.add(node.at.y);
            }
        }
        return digest.text();
    }

    /// The arenas that had the classic display are drawn anew in format-1-redrawn.
    static std::string pictureFile(const std::string& picture) {
        QFETCH_GLOBAL(const QString, era);
        const std::string redrawn = sourcePath("tests/fixtures/" + utf8(era) + "-redrawn/" + picture);
        return QFileInfo::exists(qt(redrawn)) ? redrawn : sourcePath("tests/fixtures/" + utf8(era) + "/" + picture);
    }

    /// Drivers round an edge differently, so one pixel in 200 may be further off.
    static void requireAlike(const std::string& picture, const std::function<Image(Int2)>& draw) {
        const Image expected = fromQImage(QImage(qt(pictureFile(picture))));
        const Image drawn = draw(expected.size());
        QVERIFY(!expected.pixels.empty() && drawn.size() == expected.size());
        std::size_t unlike = 0;
        for (std::size_t i = 0; i < drawn.pixels.size(); ++i)
            unlike += difference(drawn.pixels[i], expected.pixels[i]) > 4 ? 1 : 0;
        QVERIFY2(unlike * 200 <= drawn.pixels.size(), picture.c_str());
    }

    std::optional<Folder> folder;

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("era");
        QTest::addColumn<QString>("replay");
        QTest::addColumn<int>("replayTick");
        QTest::addColumn<bool>("isSaved");
        for (const bool isSaved : {false, true}) {
            const char* state = isSaved ? "saved" : "as released";
            QTest::addRow("the first kinds, %s", state)
                << QString("format-1") << QString("run.replay.json") << 500 << isSaved;
            // A browser recorded this replay, so it also shows that all systems agree.
            QTest::addRow("fights, %s", state)
                << QString("fights") << QString("chromium.replay.json") << 335 << isSaved;
        }
    }

    void init() {
        QFETCH_GLOBAL(const QString, era);
        QFETCH_GLOBAL(const bool, isSaved);
        copyInto(folder.emplace(), sourcePath("tests/fixtures/" + utf8(era)), isSaved);
    }

    void openingChangesNoFileAndSavingWritesThePresentFormat() {
        QFETCH_GLOBAL(const QString, replay);
        QFETCH_GLOBAL(const bool, isSaved);
        const auto before = filesIn(folder->path());
        QSUCCEEDS(shotglass({"check", folder->path()}));
        QCOMPARE(shotglass({"format", "--check", folder->path()}).status, isSaved ? 0 : 1);
        QVERIFY(filesIn(folder->path()) == before);
        for (const std::string& file : {std::string("arena.json"), std::string("project.json"), utf8(replay)})
            QCOMPARE(folder->json(file)["shotglass"].integer(), isSaved ? 2 : 1);
    }

    void everyPresetIsDrawnAsItWas() {
        const Value renders = folder->json("renders.json");
        QVERIFY(renders.items().size() > 10);
        for (const Value& each : renders.items()) {
            const std::string& path = each["preset"].text();
            const LoadedPtr preset = isStock(path) ? releasedStock(path) : load(folder->path(path));
            requireAlike(each["picture"].text(),
                         [&](Int2 size) { return rendered(*preset, each["tick"].integer(), size); });
            if (!each.find("hash"))
                continue;
            const std::unique_ptr<Scene> scene = preset->scene();
            scene->seek(each["tick"].integer());
            QCOMPARE(placesDigest(*scene->barrage()), each["hash"].text());
        }
    }

    void theArenasPlayAsTheyDid() {
        QFETCH_GLOBAL(const QString, era);
        const Value runs = jsonAt(sourcePath("tests/fixtures/released/runs.json"));
        for (const Value& run : runs.items()) {
            if (run["folder"] != utf8(era))
                continue;
            std::vector<std::string> arguments{"simulate", folder->path("arena.json"), "--shots"};
            for (const Value& option : run["options"].items())
                arguments.push_back(option.text().ends_with(".json") ? folder->path(option.text()) : option.text());
            const Value now = parseJson(shotglass(arguments).out);
            for (const auto& [key, value] : run["state"].members())
                QVERIFY2(now[key] == value, key.c_str());
            QVERIFY(run["shots"].items().size() > 50);
            QVERIFY(!run["exact"].flag() || now["shots"].items().size() == run["shots"].items().size());
            for (const Value& shot : run["shots"].items()) {
                double nearest = 1e9;
                for (const Value& other : now["shots"].items())
                    nearest = std::min(nearest, glm::distance(other["position"].point(),
                                                              Vec2(shot["0"].number(), shot["1"].number())));
                // One tick of its own flight, and of its shooter's walk.
                QNEAR(nearest, 0, run["exact"].flag() ? 0.001 : (shot["2"].number() + 70) * tickSeconds);
            }
        }
    }

    void theReplayPlaysAllItsInputsAndSaysOnceThatItMayDiffer() {
        QFETCH_GLOBAL(const QString, era);
        QFETCH_GLOBAL(const QString, replay);
        QFETCH_GLOBAL(const int, replayTick);
        const std::string file = folder->path(utf8(replay));
        const Value released = jsonAt(sourcePath("tests/fixtures/" + utf8(era + "/" + replay)));
        QVERIFY(load(file)->document["inputs"] == released["inputs"]);
        const Run run = shotglass({"simulate", folder->path("arena.json"), "--replay", file});
        QSUCCEEDS(run);
        QVERIFY(parseJson(run.out)["tick"] == released["ticks"]);
        QCOMPARE(qt(run.err).count("may differ"), 1);
        requireAlike("renders/replay.png", [&](Int2 size) {
            shotglass({"render", folder->path("arena.json"), "--replay", file, "--tick", std::to_string(replayTick),
                       "--size", std::to_string(size.x) + "x" + std::to_string(size.y), "-o", folder->path("run.png")});
            return folder->image("run.png");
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
        QCOMPARE(placesDigest(flight.barrage), "63aeb93969bdc34a");
    }
};

SHOTGLASS_SUITE(Format1Test)

} // namespace shotglass::test

#include "format_1_test.moc"
