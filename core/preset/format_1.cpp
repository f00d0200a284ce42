#include "core/preset/format_1.h"

#include "core/arena/arena.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/base/stock.h"
#include "core/preset/format_1_arena.h"
#include "core/preset/format_1_job.h"
#include "core/preset/project_file.h"

#include <map>

namespace shotglass {
namespace {

/// For each kind, the defaults that have changed since. A list's one item stands for all of them.
const Value& oldDefaults() {
    static const Value byKind = parseJson(resource("format-1/defaults.json"));
    return byKind;
}

/// The fields of the stock presets that have been retuned since, by "NAME.KIND.json".
const std::map<std::string, Value>& oldStock() {
    static const auto byFile = [] {
        constexpr std::string_view folder = "format-1/stock/";
        std::map<std::string, Value> all;
        for (const auto& [path, text] : resources())
            if (path.starts_with(folder))
                all.emplace(path.substr(folder.size()), parseJson(text).without("shotglass").without("kind"));
        return all;
    }();
    return byFile;
}

Value withOldDefaults(const Field& field, const Value& json, const Value& old) {
    if (field.item && json.isArray()) {
        Value::Array items;
        for (const Value& item : json.items())
            items.push_back(withOldDefaults(*field.item, item, old.items().front()));
        return items;
    }
    if (field.sort != Field::Sort::Group || !json.isObject())
        return json;
    Value filled = json;
    for (const auto& [key, value] : old.members()) {
        const Field& member = *field.member(key);
        // A group or a list that is left out still has members with defaults.
        const Value leftOut = member.item        ? Value(Value::Array(member.fallback.items().size(), Value::Object()))
                              : value.isObject() ? Value(Value::Object())
                                                 : value;
        const Value* given = json.find(key);
        filled = filled.with("/" + key, withOldDefaults(member, given ? *given : leftOut, value));
    }
    return filled;
}

/// Migrates the presets that a value holds or names, at any depth.
Value withMigratedPresets(const Field& field, const Value& json, Problems& problems) {
    if (field.sort == Field::Sort::Reference) {
        const std::string name = isStock(json.text()) ? json.text().substr(stockPrefix.size()) : "";
        const auto retuned = oldStock().find(name + "." + field.kind + ".json");
        const Value preset = retuned == oldStock().end() ? json : retuned->second.with("/name", name);
        return preset.isObject() ? migratedFromFormat1(*findKind(field.kind), preset, problems) : preset;
    }
    if (field.item && field.item->members && json.isArray()) {
        Value::Array items = json.items();
        for (Value& item : items)
            item = withMigratedPresets(*field.item, item, problems);
        return items;
    }
    if (field.sort != Field::Sort::Group || !json.isObject())
        return json;
    Value::Object members = json.members();
    for (auto& [key, value] : members)
        if (const Field* member = field.member(key))
            value = withMigratedPresets(*member, value, problems);
    return members;
}

} // namespace

Value migratedFromFormat1(const Kind& kind, const Value& fields, Problems& problems) {
    Value migrated = withOldDefaults(kind.root, fields, oldDefaults()[kind.name]);
    if (kind.name == Arena::kind)
        migrated = migratedArena(migrated, problems);
    if (Value::Array jobs = migrated["exports"].items(); kind.name == ProjectFile::kind && !jobs.empty()) {
        for (std::size_t i = 0; i < jobs.size(); ++i)
            jobs[i] = migratedJob(jobs[i], childPointer("/exports", i), problems);
        migrated = migrated.with("/exports", jobs);
    }
    return withMigratedPresets(kind.root, migrated, problems);
}

} // namespace shotglass
