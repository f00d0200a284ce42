#include "app/export/engine/lua_literal.h"
#include "app/project/files.h"
#include "core/authoring/exported_code.h"
#include "core/base/json.h"
#include "core/preset/paths.h"
#include "tests/support/support.h"
#include <QJsonDocument>
#include <QRegularExpression>

namespace shotglass::test {

/// What needs no engine; `./dev engines` runs the exports.
class EngineExportTest : public QObject {
    Q_OBJECT

    static Run exportTo(const std::string& target, const Folder& folder, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"export", "--to", target, "-o", folder.path("out")});
        return shotglass(arguments);
    }
    static std::map<std::string, std::string> exported(const Folder& folder) {
        std::map<std::string, std::string> files;
        for (const std::string& path : listFolder(folder.path("out")).files) {
            const std::string name = path.substr(folder.path("out").size() + 1);
            files[name] = folder.read("out/" + name);
        }
        return files;
    }

private Q_SLOTS:
    void theCodeIsCopiedAndOnlyDataIsAdded() {
        for (const std::string target : {"love", "godot4"}) {
            const Folder folder;
            QSUCCEEDS(exportTo(target, folder, {"stock:hull", "stock:ember"}));
            const auto files = exported(folder);
            QVERIFY(files.contains(target == "love" ? "main.lua" : "project.godot"));
            const auto code = exportedCode(target);
            for (const auto& [name, bytes] : files)
                QVERIFY2(name.find("shotglass/data/") != std::string::npos || bytes == code.at(name), name.c_str());
            const Run again = exportTo(target, folder, {"stock:hull", "stock:ember"});
            QCOMPARE(again.status, 0);
            QCOMPARE(again.err, std::string());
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
            QSUCCEEDS(exportTo("godot4", folder, {file}));
            QStringList names;
            for (const auto& [name, bytes] : exported(folder))
                if (name.ends_with("_sprite.json") || name.ends_with("_pattern.json"))
                    names << qt(fileName(name));
            QCOMPARE(names, QStringList({"drone_sprite.json", "other_drone_sprite.json", "ship_sprite.json",
                                         "storm_pattern.json"}));
            QCOMPARE(folder.json("out/addons/shotglass/data/drone_sprite.json")["cell"].integer(), 11);
            QCOMPARE(folder.json("out/addons/shotglass/data/ship_sprite.json").at("/animation/chunk").integer(), 1);
            QVERIFY(!exported(folder).contains("addons/shotglass/data/own_bullet.json"));
            QSUCCEEDS(shotglass({"format", file, folder.path("own.shield.json")}));
        }
    }

    void everyKindIsTakenWithAllItsFiles() {
        for (const std::string target : {"love", "godot4"}) {
            const Folder folder;
            for (const std::string& kind : effectKinds())
                folder.preset("in/" + kind + ".json", kind);
            QSUCCEEDS(exportTo(target, folder, {folder.path("in"), "--frames", "2", "--size", "64x64"}));
            const auto files = exported(folder);
            const std::string data = target == "love" ? "shotglass/data/" : "addons/shotglass/data/";
            const std::string& index = files.at(data + (target == "love" ? "index.lua" : "index.json"));
            for (const std::string& kind : effectKinds())
                QCONTAINS(index, '"' + kind + '"');
            const QRegularExpression fileName("\"(\\w+\\.(png|lua|json|png\\.json))\"");
            for (const auto& [name, bytes] : files)
                if (name.starts_with(data) && !name.ends_with(".png"))
                    for (const QRegularExpressionMatch& match : fileName.globalMatch(qt(bytes)))
                        QVERIFY2(files.contains(data + utf8(match.captured(1))), name.c_str());
        }
    }

    void whatIsLostIsNamed() {
        const Folder folder;
        const std::string lens = folder.preset("a.lens.json", "lens", R"("lenses": [{}], "object": {"show": true})");
        const std::string trail = folder.preset("a.trail.json", "trail");
        const std::string arena = folder.preset("a.arena.json", "arena");
        const Run love = exportTo("love", folder, {lens, trail, arena, "--size", "32x32"});
        QCOMPARE(love.status, 0);
        QCONTAINS(love.err, "Gauss's construction");
        QCONTAINS(love.err, "without the isometric view");
        QVERIFY(love.err.find("a.trail.json") == std::string::npos);
        const Folder other;
        QCONTAINS(exportTo("godot4", other, {"stock:pixel"}).err, "export --to font");
        QCOMPARE(exportTo("godot4", other, {"stock:hull", "stock:bloom", "stock:dusk"}).err, std::string());
    }

    void framesThatDoNotFitAreSpreadOverTheEffect() {
        const Folder folder;
        const std::string burst = folder.preset("a.json", "burst", "'layers': [{'lifetime': 1, 'variation': 0}]");
        const Run run = exportTo("love", folder, {burst, "--size", "2100x1300"});
        QCONTAINS(run.err, "only 3 of its 31 frames");
        QCONTAINS(folder.read("out/shotglass/data/a.lua"), "fps = 2,");
    }

    void textStaysText() {
        const Value value = Value::object({{"end", "a\"]]\\\n1<弾\u2028"}, {"n", Value::Array{1, 0.5}}});
        QCOMPARE(luaLiteral(value),
                 std::string("{\n  [\"end\"] = \"a\\\"]]\\\\\\0101<弾\\226\\128\\168\",\n  n = {1, 0.5},\n}"));
    }

    void namesGiveDistinctPlainFiles() {
        const Folder folder;
        std::vector<std::string> names{"index", "shapes", "A b", "x..y", "弾", "幕", "sub/index"};
        if (isLinux())
            names.insert(names.end(), {"a\"b", "a\nb"});
        for (const std::string& name : names)
            folder.preset("in/" + name + ".json", "bullet");
        QSUCCEEDS(exportTo("love", folder, {folder.path("in")}));
        const QRegularExpression plain("\\A[a-z0-9_/]+\\.[a-z]+\\z");
        std::size_t scripts = 0;
        for (const auto& entry : exported(folder)) {
            QVERIFY2(plain.match(qt(entry.first)).hasMatch(), entry.first.c_str());
            scripts += entry.first.starts_with("shotglass/data/") && entry.first.ends_with(".lua") ? 1 : 0;
        }
        // With the index and the checksums.
        QCOMPARE(scripts, names.size() + 2);
    }

    void aPresetIsKnownByTheSameNamesWhicheverFolderIsExported() {
        const Folder folder;
        folder.preset("game/project.json", "project");
        const std::string file = folder.preset("game/fx/ships/hull.shield.json", "shield");
        const auto namesAfter = [&](const std::string& given) {
            const Run run = exportTo("love", folder, {given, "--only"});
            const QString index = qt(run.err + folder.read("out/shotglass/data/index.lua"));
            std::set<std::string> names;
            for (const auto& match :
                 QRegularExpression(R"re((?<!title = )"([\w/]*hull\.shield)")re").globalMatch(index))
                names.insert(utf8(match.captured(1)));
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
        for (const auto& [target, index] :
             {std::pair("love", "shotglass/data/index.lua"), std::pair("godot4", "addons/shotglass/data/index.json")}) {
            QSUCCEEDS(shotglass({"export", folder.path("game"), "--to", target, "-o", folder.path(target), "--size",
                                 "32x32", "--frames", "1"}));
            for (const char* name : {"\"bolt.bullet\"", "\"ships/hull.shield\"", "\"other-hull.shield\""})
                QCONTAINS(folder.read(joinPath(target, index)), name);
        }
    }

    void godot4GetsOnlyItsAddOnAndSoundJson() {
        const Folder folder;
        folder.write("out/project.godot", "mine");
        const std::string odd =
            folder.preset("a.json", "bullet", "'meta': {'text': '\\u0022\\u005c\\n弾\\u0000', 'id': 9007199254740993}");
        QSUCCEEDS(exportTo("godot4", folder, {odd, "stock:raid"}));
        for (const auto& [name, bytes] : exported(folder)) {
            QVERIFY2(name.starts_with("addons/shotglass/") || bytes == "mine", name.c_str());
            QVERIFY2(!name.ends_with(".json") || !QJsonDocument::fromJson(bytes.c_str()).isNull(), name.c_str());
        }
        const Value meta = folder.json("out/addons/shotglass/data/a.json")["meta"];
        QVERIFY(meta == Value::object({{"text", "\"\\\n弾\ufffd"}, {"id", "9007199254740993"}}));
    }

    void aFileThatStaysTheSameKeepsItsTime() {
        const Folder folder;
        QSUCCEEDS(exportTo("godot4", folder, {"stock:ember"}));
        const std::string script = folder.path("out/addons/shotglass/bullets.gd");
        const auto earlier = std::filesystem::last_write_time(diskPath(script)) - std::chrono::hours(1);
        std::filesystem::last_write_time(diskPath(script), earlier);
        QSUCCEEDS(exportTo("godot4", folder, {"stock:bolt"}));
        QVERIFY(std::filesystem::last_write_time(diskPath(script)) == earlier);
    }

    void aGalleryWithWindowsLineEndsIsStillTheExports() {
        const Folder folder;
        QSUCCEEDS(exportTo("godot4", folder, {"stock:ember"}));
        folder.write("out/project.godot", utf8(qt(folder.read("out/project.godot")).replace("\n", "\r\n")));
        QCOMPARE(exportTo("godot4", folder, {"stock:ember"}).err, std::string());
    }

    void aUsersOwnGameIsKept() {
        for (const auto& [target, entry] : {std::pair("love", "main.lua"), std::pair("godot4", "project.godot")}) {
            const Folder folder;
            folder.write(joinPath("out", entry), "mine");
            const Run run = exportTo(target, folder, {"stock:ember"});
            QCOMPARE(run.status, 0);
            QCONTAINS(run.err, "a game of your own");
            const std::string home = target == std::string("love") ? "shotglass/" : "addons/shotglass/";
            QVERIFY(isFolder(folder.path("out/" + home + "data")));
            for (const auto& [name, bytes] : exported(folder))
                QVERIFY2(name.starts_with(home) || bytes == "mine", name.c_str());
        }
    }
};

SHOTGLASS_SUITE(EngineExportTest)

} // namespace shotglass::test

#include "engine_export_test.moc"
