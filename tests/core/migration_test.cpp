// The migration of format 1, judged by that release's own schema and stock.

#include "core/arena/arena.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/preset/document.h"
#include "tests/support/flights.h"

namespace shotglass::test {
namespace {

std::string releasedPath(const std::string& name) {
    return sourcePath("tests/fixtures/released/" + name);
}

const Value& releasedSchema() {
    static const Value schema = parseJson(QtHost().read(releasedPath("schema.json"), SIZE_MAX));
    return schema;
}

/// The released stock presets' files, by "stock:NAME".
const std::map<std::string, std::string>& releasedStockFiles() {
    static const auto files = [] {
        std::map<std::string, std::string> all;
        for (const QString& file : QDir(qt(releasedPath("stock"))).entryList({"*.json"}))
            all["stock:" + utf8(file.section('.', 0, 0))] = releasedPath("stock/" + utf8(file));
        return all;
    }();
    return files;
}

Value releasedStockJson(const std::string& name) {
    return parseJson(QtHost().read(releasedStockFiles().at(name), SIZE_MAX));
}

const Value& stockDocument(const std::string& name) {
    static QtHost host;
    static Loader loader(host);
    return loader.document(name);
}

/// Whether a lens's hidden object shines through all lenses has no effect, so it may be as it is today.
Value releasedFields(const std::string& name) {
    const Value old = releasedStockJson(name);
    const bool hidesObject = old["kind"] == "lens" && !old.at("/object/show").flag();
    return hidesObject ? old.with("/object/through_all", stockDocument(name).at("/object/through_all")) : old;
}

/// The kind that a schema's reference names; empty if it is no reference.
std::string kindNamedBy(const Value& schema) {
    const std::string& target = schema.at("/anyOf/2/$ref").text();
    return target.empty() ? "" : target.substr(target.find("inline_") + 7);
}

/// Makes valid format 1 presets, with fields left out, presets written in place, and stock references.
class Format1Maker {
public:
    explicit Format1Maker(int seed) : random(seed, 26) {}

    Value preset(const std::string& kind) {
        return value(releasedSchema()[kind], 0).with("/shotglass", 1).with("/kind", kind);
    }

private:
    const Value& oneOf(const Value::Array& all) { return all[random.below(static_cast<int>(all.size()))]; }

    Value reference(const std::string& kind, int depth) {
        Value::Array choices{Value(), "other/é.json"};
        for (const auto& [name, file] : releasedStockFiles())
            if (file.ends_with("." + kind + ".json"))
                choices.emplace_back(name);
        return depth < 3 && random.below(3) == 0 ? value(releasedSchema()[kind], depth + 1) : oneOf(choices);
    }

    Value value(const Value& schema, int depth) {
        if (const std::string kind = kindNamedBy(schema); !kind.empty())
            return reference(kind, depth);
        if (schema.find("anyOf"))
            return value(oneOf(schema["anyOf"].items()), depth);
        if (schema.find("enum"))
            return oneOf(schema["enum"].items());
        const std::string& type = schema["type"].text();
        if (type == "boolean")
            return random.below(2) == 0;
        if (type == "number" || type == "integer") {
            const double low = schema["minimum"].number();
            const double high = schema["maximum"].number();
            const double number = oneOf({low, high, random.between(low, high), random.between(low, high)}).number();
            return type == "integer" ? std::round(number) + 0.0 : number;
        }
        if (type == "string")
            return schema.find("pattern") ? Color::hex(random.below(1 << 24), random.below(256)).text()
                                          : oneOf({"a", "é", "弾"});
        if (type == "array") {
            Value::Array items(std::min(schema["minItems"].integer() + random.below(3), schema["maxItems"].integer()));
            for (Value& item : items)
                item = value(schema["items"], depth);
            return items;
        }
        if (type != "object")
            return {};
        // The game's own data may look like anything of ours.
        if (!schema.find("properties"))
            return parseJson(R"({"sprite": "stock:ship", "debris": {"count": 1}})");
        Value::Object members;
        for (const auto& [key, member] : schema["properties"].members())
            if (!member.find("const") && random.below(2) == 0)
                members.emplace_back(key, value(member, depth));
        return members;
    }

    Random random;
};

/// Lists each value of a format 1 preset, given or by default, that its migrated document does not hold.
class LossFinder {
public:
    void compare(const Value& schema, const Value& old, const Value& now, const std::string& place) {
        const std::string kind = kindNamedBy(schema);
        if (!kind.empty() && isStock(old.text()))
            compare(releasedSchema()[kind], releasedFields(old.text()), now.isText() ? stockDocument(now.text()) : now,
                    place);
        else if (!kind.empty() && old.isObject())
            compare(releasedSchema()[kind], old, now, place);
        else if (schema.at("/properties/fade_to").isObject())
            compareSparks(schema, old, now, place);
        else if (schema.find("properties"))
            compareMembers(schema, old, now, place);
        else if (schema.find("items") && old.items().size() == now.items().size())
            for (std::size_t i = 0; i < old.items().size(); ++i)
                compare(schema["items"], old.items()[i], now.items()[i], childPointer(place, i));
        else if (now != old && !(old.isNumber() && now == Value(Vec2(old.number()))))
            losses += place + ": " + writeJsonLine(old) + " became " + writeJsonLine(now) + "\n";
        ++compared;
    }

    std::string losses;
    int compared = 0;

private:
    static Value memberOf(const Value& schema, const Value& old, const std::string& key) {
        if (old.find(key))
            return old[key];
        return schema["default"].find(key) ? schema["default"][key] : schema["properties"][key]["default"];
    }

    void compareMembers(const Value& schema, const Value& old, const Value& now, const std::string& place) {
        for (const auto& [key, member] : schema["properties"].members()) {
            const bool isHeader =
                member.find("const") || (!member.find("default") && !old.find(key) && !member.find("properties"));
            // There is one display now. What jobs become is tested with the exports.
            const bool isRetired = childPointer(place, key) == "/look/style" ||
                                   (place.starts_with("/exports/") &&
                                    (key == "transparent" || key == "background" || old[key] == Value("godot")));
            // A trail's palette is its finish's.
            const Value& moved = key == "palette" && now.find("bands") ? now["finish"][key] : now[key];
            if (!isHeader && !isRetired)
                compare(member, memberOf(schema, old, key), moved, childPointer(place, key));
        }
    }

    void compareSparks(const Value& schema, const Value& old, const Value& now, const std::string& place) {
        const Value& fields = schema["properties"];
        if (!old["burst"].isNull())
            return compare(fields["burst"], old["burst"], now, place);
        const std::map<std::string, std::string> moves{{"count", "/count"},
                                                       {"speed", "/speed"},
                                                       {"size", "/size"},
                                                       {"lifetime", "/lifetime"},
                                                       {"color", "/ramp/stops/0/color"},
                                                       {"fade_to", "/ramp/stops/1/color"}};
        for (const auto& [key, pointer] : moves)
            compare(fields[key], memberOf(schema, old, key), now.at("/layers/0" + pointer), childPointer(place, key));
    }
};

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

    static std::string format1(const std::string& kind, std::string fields) {
        std::replace(fields.begin(), fields.end(), '\'', '"');
        return writeJson(parseJson("{" + fields + "}").with("/shotglass", 1).with("/kind", kind));
    }

    /// A released stock preset as a file of its own, in which each stock reference names such a file too.
    static LoadedPtr standingAlone(const Folder& folder, const std::string& name) {
        Value json = releasedStockJson(name);
        for (const Link& link : linksOf(json))
            if (link.field->sort == Field::Sort::Reference) {
                standingAlone(folder, link.target);
                json = json.with(link.pointer, link.target.substr(6) + ".json");
            }
        return load(folder.write(name.substr(6) + ".json", writeJson(json)));
    }

    /// What the migration makes of a reference to a stock preset, as a preset of its own.
    static LoadedPtr referredTo(const Folder& folder, const std::string& name) {
        const std::string kind = releasedStockJson(name)["kind"].text();
        const std::map<std::string, std::array<std::string, 2>> holders{
            {"bullet", {"lens", "/bullet"}},       {"ramp", {"bullet", "/ramp"}},
            {"burst", {"arena", "/cancel"}},       {"laser", {"pattern", "/layers/0/laser"}},
            {"sprite", {"shield", "/sprite"}},     {"pattern", {"pattern", "/layers/0/steps/0/pattern"}},
            {"font", {"sprite", "/font"}},         {"shield", {"arena", "/player/shield"}},
            {"trail", {"arena", "/player/trail"}}, {"palette", {"arena", "/look/palette"}},
            {"lens", {"arena", "/player/lens"}}};
        const auto& [holder, pointer] = holders.at(kind);
        const Value json = parseJson(format1(holder, holder == "pattern" ? "'layers': [{'steps': [{}]}]" : ""));
        Problems problems;
        const Value migrated = toDocument(json.with(pointer, name), problems).at(pointer);
        if (migrated.isText())
            return load(migrated.text());
        return load(
            folder.write("in place.json", writeJson(migrated.with("/shotglass", formatVersion).with("/kind", kind))));
    }

    static std::vector<Vec2> placesAt(const Loaded& pattern, int tick) {
        const std::unique_ptr<Scene> scene = pattern.scene();
        scene->seek(tick);
        std::vector<Vec2> places;
        for (const Flying& each : flyingIn(*scene->barrage()))
            places.push_back(each.at);
        return places;
    }

private Q_SLOTS:
    void randomPresetsOfEveryKindLoseNoValue() {
        QCOMPARE(releasedSchema().members().size(), 14U);
        for (const auto& [kind, schema] : releasedSchema().members()) {
            LossFinder finder;
            for (int seed = 0; seed < 60; ++seed) {
                const Value old = Format1Maker(seed).preset(kind);
                Problems problems;
                const Value document = toDocument(old, problems);
                QCOMPARE(problems.empty() ? "" : problems.front().text() + writeJsonLine(old), "");
                const Value saved = parseJson(documentText(document));
                QCOMPARE(saved["shotglass"].integer(), 2);
                QVERIFY(toDocument(saved, problems) == document);
                finder.compare(schema, old, document, "");
                QVERIFY2(finder.losses.empty(), (finder.losses + writeJsonLine(old)).c_str());
            }
            QVERIFY2(finder.compared > 300, kind.c_str());
        }
    }

    /// If this fails for a preset that has been retuned, or that uses one, copy its released file into
    /// resources/format-1/stock.
    void aReferenceToAStockPresetKeepsWhatWasReleased() {
        const Folder folder;
        for (const auto& [name, file] : releasedStockFiles()) {
            QCOMPARE(load(name)->kind->name, releasedStockJson(name)["kind"].text());
            if (load(name)->as<Arena>())
                continue;
            const LoadedPtr released = standingAlone(folder, name);
            const LoadedPtr referred = referredTo(folder, name);
            LossFinder finder;
            finder.compare(releasedSchema()[released->kind->name], releasedFields(name), referred->document, "");
            QVERIFY2(finder.losses.empty(), (name + finder.losses).c_str());
            QVERIFY2(rendered(*released, 20, Int2(64)) == rendered(*referred, 20, Int2(64)), name.c_str());
            if (const auto pattern = released->as<Pattern>()) {
                const int later = pattern->cycleTicks() + 150;
                QVERIFY2(placesAt(*released, later) == placesAt(*referred, later), name.c_str());
            }
        }
        for (const QString& file : QDir(qt(releasedPath("stock"))).entryList({"*.pixels"}))
            QVERIFY2(QtHost().read(releasedPath("stock/" + utf8(file)), SIZE_MAX) ==
                         QtHost().read(sourcePath("resources/stock/" + utf8(file)), SIZE_MAX),
                     qPrintable(file));
    }

    void aRetunedChildPassesNoLimitThatItKeptBefore() {
        const Value fire = Value::object({{"do", "fire"}, {"pattern", "stock:blossom"}});
        Value pattern =
            Value().with("/layers", Value::Array{Value().with("/count", 1).with("/steps", Value::Array{fire})});
        for (int depth = 0; depth < 4; ++depth)
            pattern = pattern.with("/layers/0/steps/0/pattern", pattern);
        const Folder folder;
        const std::string file =
            folder.write("deep.json", writeJson(pattern.with("/shotglass", 1).with("/kind", "pattern")));
        QSUCCEEDS(shotglass({"format", file}));
        QCONTAINS(folder.read("deep.json"), "stock:format-1/blossom");
    }

    void theGoodValuesAreTheDefaults() {
        const Folder folder;
        const std::vector<std::tuple<std::string, std::string, std::string, Value, Value>> cases{
            {"arena", "'enemies': [{}]", "/enemies/0/aims", true, false},
            {"arena", "'enemies': [{}]", "/enemies/0/from_rim", true, false},
            {"arena", "'seed': 1", "/boss/aims", true, false},
            {"arena", "'seed': 1", "/boss/phases/0/cancels", false, true},
            {"arena", "'seed': 1", "/cancel", Value(), "stock:cancel"},
            {"pattern", "'seed': 1", "/repeats_exactly", true, false},
            {"sprite", "'cell': 1", "/animation/scatter", 0, 0.8},
            {"shield", "'seed': 1", "/bloom", 0, 0.6}};
        for (const auto& [kind, fields, pointer, old, good] : cases) {
            QVERIFY2(load(folder.write("old.json", format1(kind, fields)))->document.at(pointer) == old,
                     pointer.c_str());
            QVERIFY2(presetOf(kind, fields)->document.at(pointer) == good, pointer.c_str());
        }
    }

    void aBrokenOrNewerFileIsRefusedAndLeftAlone() {
        const std::vector<std::pair<std::string, std::string>> cases{
            {format1("arena", "'debris': {'count': 'many'}"), "/debris/count: expected a whole number"},
            {format1("arena", "'explosion': {'colour': '#ffffff'}"), "/explosion/colour: unknown key"},
            {format1("arena", "'explosion': {'lifetime': 0}"), "/explosion/lifetime: 0 is out of range"},
            {format1("arena", "'explosion': 'stock:explosion'"), "/explosion: expected an object"},
            {format1("arena", "'explosion': {'burst': 7}"), "/explosion: expected a burst"},
            {format1("arena", "'look': {'style': 'arcad'}"), "/look/style: unknown value"},
            {format1("arena", "'look': 1"), "/look: expected an object"},
            {format1("arena", "'boss': []"), "/boss: expected an object"},
            {format1("arena", "'boss': {'phases': 3}"), "/boss/phases: expected a list"},
            {format1("arena", "'enemies': {'aims': true}"), "/enemies: expected a list"},
            {format1("arena", "'enemies': [null]"), "/enemies/0: expected an object"},
            {format1("arena", "'seed': 1e300, 'enemies': [{}]"), "/seed"},
            {format1("shield", "'sprite': {'animation': 'explode'}"), "/sprite/animation: expected an object"},
            {format1("project", "'exports': [7]"), "/exports/0: expected an object"},
            {writeJson(parseJson(format1("arena", "")).with("/shotglass", 3)),
             "newer than this release reads (2); upgrade"},
            {writeJson(parseJson(format1("arena", "")).with("/shotglass", 1.5)), "expected the format version 1 or 2"},
            {writeJson(parseJson(format1("arena", "")).with("/shotglass", "1")), "expected the format version 1 or 2"},
            {writeJson(parseJson(format1("arena", "'look': {'style': 'arcade'}")).with("/shotglass", 2)),
             "unknown key"}};
        for (const auto& [text, message] : cases) {
            const Folder folder;
            const std::string sound = format1("ramp", "");
            folder.write("sound.json", sound);
            folder.write("bad.json", text);
            const Run run = shotglass({"format", folder.path()});
            QCOMPARE(run.status, 1);
            QCONTAINS(run.err, message);
            QVERIFY(folder.read("bad.json") == text && folder.read("sound.json") == sound);
        }
    }

    void theDesignsExamplesAreDrawnTheSameOnceSaved() {
        NEEDS_SHARED();
        const Folder folder;
        const QStringList files = QDir(qt(sharedPath("examples"))).entryList(QDir::Files);
        for (const QString& file : files)
            folder.write(utf8(file), QtHost().read(sharedPath("examples/" + utf8(file)), SIZE_MAX));
        QSUCCEEDS(shotglass({"format", folder.path()}));
        QVERIFY(files.filter(".json").size() >= 7);
        for (const QString& file : files.filter(".json")) {
            QCOMPARE(folder.json(utf8(file))["shotglass"].integer(), 2);
            QVERIFY(rendered(*load(folder.path(utf8(file))), 30) ==
                    rendered(*load(sharedPath("examples/" + utf8(file))), 30));
        }
    }
};

SHOTGLASS_SUITE(MigrationTest)

} // namespace shotglass::test

#include "migration_test.moc"
