#include "core/preset/format_1.h"

#include "core/arena/arena.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/base/stock.h"
#include "core/fields/pointer.h"
#include "core/preset/format_1_arena.h"
#include "core/preset/format_1_job.h"
#include "core/preset/project_file.h"

#include <algorithm>

namespace shotglass {
namespace {

/// For each kind, the defaults that have changed since. A list's one item stands for all of them.
const Value& oldDefaults() {
    static const Value byKind = parseJson(resource("format-1/defaults.json"));
    return byKind;
}

/// "stock:format-1/NAME" for a stock preset that has been retuned since, and any other path as it is.
Value releasedPath(const Value& path) {
    if (!isStock(path.text()))
        return path;
    const std::string name = path.text().substr(stockPrefix.size());
    const auto isOldOne = [start = "format-1/stock/" + name + "."](const Resource& file) {
        return file.path.starts_with(start);
    };
    return std::ranges::any_of(resources(), isOldOne) ? Value("stock:format-1/" + name) : path;
}

/// A reference, with the released preset written in place of a retuned one. The reference becomes its `name`.
Value withReleasedStock(const Field& field, const Value& reference) {
    const Value path = releasedPath(reference);
    // Steps nest deeply, and may name one child thousands of times, so copies there could pass the limits.
    if (path == reference || &field == &fieldOf(&Step::pattern))
        return path;
    const Value old = parseJson(stockPresetText(path.text()));
    return old["kind"] == field.kind ? old.without("shotglass").without("kind").with("/name", reference) : reference;
}

Value withMigratedJobs(const Value& project, Problems& problems) {
    Value::Array jobs = project["exports"].items();
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        jobs[i] = migratedJob(jobs[i], childPointer("/exports", i), problems);
        // A job can only name a preset.
        if (Value::Array presets = jobs[i]["presets"].items(); !presets.empty()) {
            std::ranges::transform(presets, presets.begin(), releasedPath);
            jobs[i] = jobs[i].with("/presets", presets);
        }
    }
    return jobs.empty() ? project : project.with("/exports", jobs);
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
        const Value preset = withReleasedStock(field, json);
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
    if (kind.name == Trail::kind && migrated.find("palette"))
        migrated = migrated.without("palette").with(pointerTo(&Trail::finish, &Finish::palette), migrated["palette"]);
    if (kind.name == ProjectFile::kind)
        migrated = withMigratedJobs(migrated, problems);
    return withMigratedPresets(kind.root, migrated, problems);
}

} // namespace shotglass
