#include "core/c/preset_fields.h"

#include "core/arena/cast.h"
#include "core/draw/scene.h"
#include "core/fields/pointer.h"
#include "core/lens/lens.h"
#include "core/pattern/pattern_flight.h"
#include "core/preset/paths.h"
#include "core/sprite/sprite.h"

namespace shotglass::c {

namespace {

constexpr const char* presetKey = "$preset";

/// A script's numbers are doubles, so one with more digits becomes text.
Value withLongNumbersAsText(const Value& value) {
    if (value.digits())
        return value.digits()->text;
    Value::Array items = value.items();
    std::ranges::transform(items, items.begin(), withLongNumbersAsText);
    Value::Object members = value.members();
    for (auto& member : members)
        member.second = withLongNumbersAsText(member.second);
    return value.isArray() ? Value(items) : value.isObject() ? Value(members) : value;
}

Value shownValue(const Preset& preset, const Field& field, const Value& json, const std::string& pointer) {
    if (json.isNull())
        return json;
    if (field.sort == Field::Sort::Reference)
        return Value::object({{presetKey, std::size_t{preset.bundle->usedBy(preset, pointer, json).handle}}});
    if (field.namesAFile())
        return resolvePath(preset.path, json.text());
    if (field.sort == Field::Sort::Color) {
        const Rgba unit = Color::parse(json.text()).value_or(Color{}).unit();
        return Value::Array{unit.r, unit.g, unit.b, unit.a};
    }
    Value::Array items;
    for (const Value& item : json.items())
        items.push_back(field.item ? shownValue(preset, *field.item, item, childPointer(pointer, items.size())) : item);
    Value::Object members = json.members();
    for (auto& [key, value] : members)
        if (const Field* member = field.member(key))
            value = shownValue(preset, *member, value, childPointer(pointer, key));
    return json.isArray() ? Value(items) : json.isObject() ? Value(members) : json;
}

/// `before` is what the document has there.
Value writtenValue(const Preset& preset, const Field& field, const Value& shown, const Value& before) {
    if (const Value* handle = shown.find(presetKey); handle && field.sort == Field::Sort::Reference) {
        const Preset& used = the<Preset>(static_cast<sg_handle>(checked("a preset", handle->number(), 0, INT32_MAX)));
        return used.pointer.empty() ? Value(referenceTo(preset.path, used.path))
                                    : movedDocument(used.slot->loaded->document, used.path, preset.path);
    }
    if (field.namesAFile() && shown.isText())
        return referenceTo(preset.path, shown.text());
    if (const Value::Array& unit = shown.items(); field.sort == Field::Sort::Color && unit.size() >= 3)
        return Color::fromUnit(
                   {unit[0].number(), unit[1].number(), unit[2].number(), unit.size() > 3 ? unit[3].number() : 1})
            .text();
    if (field.item && shown.isArray()) {
        Value::Array items;
        for (const Value& item : shown.items())
            items.push_back(writtenValue(preset, *field.item, item, before[std::to_string(items.size())]));
        return items;
    }
    if (!field.members || !shown.isObject())
        return shown;
    Value written = before.isObject() ? before : Value::object({});
    for (const auto& [key, value] : shown.members()) {
        const Field* member = field.member(key);
        written =
            written.with(childPointer("", key), member ? writtenValue(preset, *member, value, before[key]) : value);
    }
    return written;
}

Value sidesOf(const Box& box) {
    return Value::Array{box.low.x, box.low.y, box.high.x, box.high.y};
}

Value withArenaFacts(Value fields, const Arena& arena) {
    for (std::size_t i = 0; i < arena.boss.phases.size(); ++i)
        fields =
            fields.with(pointerTo(&Arena::boss, &Boss::phases, i, &BossPhase::name), arena.boss.phases[i].title(i));
    return fields.with("/floor", sidesOf(arena.bounds())).with("/bounds", sidesOf(Cast(arena).bulletBounds));
}

/// The sizes and the rays that a game lays its screen out by.
Value withMeasures(const Value& fields, const Loaded& loaded) {
    if (const auto bullet = loaded.as<Bullet>())
        return fields.with("/height", bullet->drawnSize().y);
    if (const auto sprite = loaded.as<Sprite>())
        return fields.with("/size", sprite->pixelSize());
    const auto lens = loaded.as<Lens>();
    if (!lens)
        return fields;
    Value::Array starts;
    for (const TracedRay& ray : Lens{.rays = lens->rays}.traced())
        starts.emplace_back(Value::Array{ray.start.x, ray.start.y, degreesOf(ray.heading)});
    return fields.with("/ray_starts", starts);
}

} // namespace

Value fieldsOf(const Preset& preset) {
    const Loaded& loaded = *preset.slot->loaded;
    Value fields = shownValue(preset, loaded.kind->root, loaded.document.without("shotglass"), "")
                       .with("/kind", preset.kind())
                       .with("/meta", withLongNumbersAsText(loaded.document["meta"].members()));
    const BundleParts& parts = preset.bundle->parts();
    if (const auto part = parts.find(preset.path);
        part != parts.end() && preset.pointer.empty() && !part->second.picture.empty())
        fields = fields.with("/picture", part->second.picture);
    fields = withMeasures(fields, loaded);
    if (const auto pattern = loaded.as<Pattern>())
        return fields.with("/bounds", sidesOf(PatternFlight(pattern, {}).bounds()));
    if (loaded.as<Lens>())
        return fields.with("/bounds", sidesOf(loaded.scene()->bounds()));
    const auto arena = loaded.as<Arena>();
    return arena ? withArenaFacts(fields, *arena) : fields;
}

Value withChanges(const Preset& preset, const Value& changes) {
    if (!changes.isObject() || changes.find("kind"))
        throw std::invalid_argument("expected a JSON object of fields, without \"kind\"");
    const Loaded& loaded = *preset.slot->loaded;
    return writtenValue(preset, loaded.kind->root, changes, loaded.document);
}

} // namespace shotglass::c
