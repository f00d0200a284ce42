#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "tests/app/exporting.h"
#include <QRegularExpression>

namespace shotglass::test {

/// What needs no engine; `./dev engines` runs the exports.
class EngineExportTest : public QObject, Exporting {
    Q_OBJECT

    static inline const std::map<std::string, std::string> homes{
        {"godot4", "addons/shotglass/"}, {"love", "shotglass/"}, {"js", ""}, {"c", ""}};

    static std::map<std::string, std::string> exported(const Folder& folder) {
        std::map<std::string, std::string> files = shownFilesIn(folder.path("out"));
        std::erase_if(files, [&](const auto& file) { return isFolder(folder.path("out/" + file.first)); });
        return files;
    }

private Q_SLOTS:
    void theCodeIsCopiedAsItIsAndOnlyTheBundleAndTheLibrariesAreAdded() {
        for (const auto& [target, home] : homes) {
            if (!isBuilt(target))
                continue;
            const Folder folder;
            QSUCCEEDS(exportTo(folder, target, {"stock:hull", "stock:ember"}));
            const auto files = exported(folder);
            auto rest = files;
            const std::string source = sourcePath("runtimes/" + target);
            for (const std::string& path : listFolder(source).files) {
                const std::string name = referenceFromFolder(source, path);
                QVERIFY2(rest[name] == readIfPossible(path), name.c_str());
                rest.erase(name);
            }
            if (target == "c" || target == "love")
                QVERIFY(rest.at(home + "shotglass.h") == readIfPossible(sourcePath("include/shotglass/shotglass.h")));
            QCOMPARE(rest.erase(home + "presets.shotglass"), 1U);
            for (const auto& file : rest) {
                const std::string name = file.first.substr(home.size());
                QVERIFY2(name.starts_with("bin/") || name.starts_with("licences/") || name == "shotglass.h" ||
                             name == "shotglass.wasm" || name == "shotglass-core.mjs",
                         file.first.c_str());
            }
            QSUCCEEDS(exportTo(folder, target, {"stock:hull", "stock:ember"}));
            QVERIFY(exported(folder) == files);
        }
    }

    void anOldArenaStillBringsItsRetunedStockPresetsAlongByName() {
        const Folder folder;
        const Value enemy = Value::object({{"sprite", "stock:drone"}, {"pattern", "stock:storm"}});
        const Value arena =
            Value::object({{"shotglass", 1}, {"kind", "arena"}, {"enemies", Value::Array{enemy, enemy}}})
                .with("/player/shield", "own.shield.json")
                .with("/player/trail", "stock:ion")
                .with("/player/sprite", "drone.sprite.json")
                .with("/boss/sprite", "stock:leviathan")
                .with("/player/bullet", Value::object({{"name", "own"}}))
                .with("/items", Value::Array{Value().with("/sprite/name", "ship").with("/sprite/text", "B")});
        folder.write("own.shield.json",
                     writeJson(Value::object({{"shotglass", 1}, {"kind", "shield"}, {"sprite", "stock:ship"}})));
        folder.preset("drone.sprite.json", "sprite", "'text': 'A', 'cell': 11");
        const std::string file = folder.write("x.arena.json", writeJson(arena));
        // The second export is of the saved files, over the first.
        for (int pass = 0; pass < 2; ++pass) {
            QSUCCEEDS(exportTo(folder, "godot4", {file}));
            GameBundle bundle(folder.path("out"));
            QCOMPARE(qt(bundle.names()).split(' ').filter(QRegularExpression("\\.(sprite|pattern)$")),
                     QStringList({"drone.sprite", "other-drone.sprite", "ship.sprite", "storm.pattern"}));
            QCOMPARE(bundle.named("drone.sprite").preset["cell"].integer(), 11);
            QCOMPARE(bundle.named("ship.sprite").preset.at("/animation/chunk").integer(), 1);
            QCOMPARE(bundle.pathOf("own.bullet"), "");
            for (const std::string& name : split(bundle.names(), ' '))
                QCOMPARE(errorOf([&] { Loader(bundle).require(bundle.pathOf(name)); }), "");
            QSUCCEEDS(shotglass({"format", file, folder.path("own.shield.json")}));
        }
    }

    void aCopyOfAStockPresetDoesNotReplaceItsHolder() {
        const Folder folder;
        folder.preset("ship.sprite.json", "shield", "'sprite': {'name': 'stock:ship', 'text': 'A'}");
        QSUCCEEDS(
            exportTo(folder, "c",
                     {folder.preset("a.json", "arena", "'player': {'shield': 'ship.sprite.json', 'sprite': null}")}));
        const GameBundle bundle(folder.path("out"));
        QCOMPARE(bundle.named("ship.sprite").preset["kind"].text(), "shield");
        QCOMPARE(bundle.named("other-ship.sprite").preset["text"].text(), "A");
    }

    void everyStockPresetArrivesWithNoWarning() {
        for (const auto& home : homes) {
            if (!isBuilt(home.first))
                continue;
            const Folder folder;
            Words presets{folder.preset("a.lens.json", "lens", "'lenses': [{}], 'object': {'show': true}")};
            for (const std::string& kind : effectKinds())
                std::ranges::copy(stockPresets(kind), std::back_inserter(presets));
            const Run run = exportTo(folder, home.first, presets);
            QSUCCEEDS(run);
            QVERIFY2(run.err.find("warning") == std::string::npos, run.err.c_str());
            GameBundle bundle(folder.path("out"));
            Loader shipped(bundle);
            for (const std::string& kind : effectKinds())
                for (const std::string& stock : stockPresets(kind))
                    QCOMPARE(errorOf([&] { shipped.require(bundle.pathOf(fileName(stock) + "." + kind), kind); }), "");
        }
    }

    void onlyARampAndAFontHaveAPicture() {
        const Folder folder;
        for (const std::string& kind : effectKinds())
            folder.preset("in/" + kind + ".json", kind);
        const auto pictureOf = [&](const std::string& name) {
            const GameBundle bundle(folder.path("out"));
            return *readImage(bundle.parts.at(bundle.named(name).picture).bytes).first();
        };
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("in")}));
        const GameBundle bundle(folder.path("out"));
        for (const std::string& kind : effectKinds()) {
            QCOMPARE(!bundle.named(kind).picture.empty(), kind == "ramp" || kind == "font");
            if (bundle.named(kind).picture.empty())
                continue;
            const Image shown = rendered(*load(folder.path("in/" + kind + ".json")));
            const Image picture = pictureOf(kind);
            QVERIFY(picture.size() == shown.size() + 2);
            QCOMPARE(difference(picture.cropped(Int2(1), shown.size()), shown), 0);
            QVERIFY(picture.at(0, 5) == picture.at(1, 5));
        }
        QSUCCEEDS(exportTo(folder, "godot4", {folder.path("in"), "--size", "400x300", "--background", "#0000ff"}));
        QVERIFY(pictureOf("ramp").size() == Int2(402, 302));
        QVERIFY(pictureOf("font").at(0, 0) == Color::hex(0x0000ff));
        QCOMPARE(GameBundle(folder.path("out")).parts.size(), bundle.parts.size());
    }

    void anyNameAndAnyMetaArriveAsTheyAre() {
        const Folder folder;
        Words names{"index", "A b", "x..y", "弾", "sub/index"};
        if (isLinux())
            names.insert(names.end(), {"a\"b", "a\nb", "a\tb"});
        for (const std::string& name : names)
            folder.preset("in/" + name + ".json", "bullet",
                          "'meta': {'text': '\\u0022\\u005c\\n弾\\u0000', 'id': 9007199254740993}");
        QSUCCEEDS(exportTo(folder, "love", {folder.path("in")}));
        const GameBundle bundle(folder.path("out"));
        for (const std::string& name : names)
            QVERIFY2(bundle.named(name).preset["meta"] == folder.json("in/index.json")["meta"], name.c_str());
    }

    void aPresetIsKnownByTheSameNamesWhicheverFolderIsExported() {
        const Folder folder;
        folder.preset("game/project.json", "project");
        const std::string file = folder.preset("game/fx/ships/hull.shield.json", "shield");
        const auto namesAfter = [&](const std::string& given) {
            std::set<std::string> names;
            if (exportTo(folder, "love", {given, "--only"}).status != 0)
                return names;
            for (const auto& [path, part] : GameBundle(folder.path("out")).parts) {
                names.insert(part.name);
                names.insert(part.aliases.begin(), part.aliases.end());
            }
            std::erase_if(names, [](const std::string& name) { return !name.ends_with("hull.shield"); });
            return names;
        };
        const std::set<std::string> all{"fx/ships/hull.shield", "ships/hull.shield", "hull.shield"};
        for (const std::string& given : {folder.path("game"), folder.path("game/fx"), file})
            QCOMPARE(namesAfter(given), all);

        folder.preset("game/bosses/hull.shield.json", "shield");
        const std::set<std::string> unambiguous{"fx/ships/hull.shield", "ships/hull.shield", "bosses/hull.shield"};
        QCOMPARE(namesAfter(folder.path("game")), unambiguous);
    }

    void whatAnArenaUsesComesAlong() {
        const Folder folder;
        folder.preset("game/a.arena.json", "arena", R"("player": {"shield": "stock:hull", "bullet": "stock:bolt"})");
        folder.preset("game/ships/hull.shield.json", "shield");
        QSUCCEEDS(exportTo(folder, "love", {folder.path("game"), "stock:raid"}));
        for (const char* name : {"bolt.bullet", "ships/hull.shield", "other-hull.shield", "explosion.burst"})
            QVERIFY2(!GameBundle(folder.path("out")).pathOf(name).empty(), name);
    }

    void aFileThatStaysTheSameKeepsItsTime() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:ember"}));
        const auto earlier = std::filesystem::last_write_time(diskPath(folder.path("out"))) - std::chrono::hours(1);
        for (const std::string& path : listFolder(folder.path("out")).files)
            std::filesystem::last_write_time(diskPath(path), earlier);
        QSUCCEEDS(exportTo(folder, "godot4", {"stock:bolt"}));
        for (const std::string& path : listFolder(folder.path("out")).files)
            QCOMPARE(std::filesystem::last_write_time(diskPath(path)) > earlier + std::chrono::minutes(1),
                     fileName(path) == "presets.shotglass");
    }

    void aGalleryWithWindowsLineEndsIsStillTheExports() {
        const Folder folder;
        const Run first = exportTo(folder, "godot4", {"stock:ember"});
        replaceIn(folder, "out/project.godot", "\n", "\r\n");
        const Run again = exportTo(folder, "godot4", {"stock:ember"});
        QSUCCEEDS(again);
        QCOMPARE(again.err, first.err);
    }

    void aUsersOwnGameIsKept() {
        for (const auto& [target, entry] : {std::pair("love", "main.lua"), std::pair("godot4", "project.godot")}) {
            const Folder folder;
            folder.write(joinPath("out", entry), "mine");
            const Run run = exportTo(folder, target, {"stock:ember"});
            QCOMPARE(run.status, 0);
            QCONTAINS(run.err, "a game of your own");
            QCOMPARE(namesIn(folder), "ember.bullet");
            for (const auto& [name, bytes] : exported(folder))
                QVERIFY2(name.starts_with(homes.at(target)) || bytes == "mine", name.c_str());
        }
    }
};

SHOTGLASS_SUITE(EngineExportTest)

} // namespace shotglass::test

#include "engine_export_test.moc"
