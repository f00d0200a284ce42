#include "app/export/bundle/bundler.h"
#include "app/export/bundle/bare_script.h"
#include "core/bullet/burst.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"
#include "core/shield/shield.h"
#include "core/sprite/sprite.h"
#include "core/trail/trail.h"

namespace shotglass {
namespace {

/// What is only looked at can be left out, and a replay still fits.
bool holdsOnlyArt(const Field& field) {
    static const std::set<std::string> kinds{Sprite::kind, Font::kind, Shield::kind, Trail::kind, Burst::kind};
    return field.sort == Field::Sort::Image || kinds.contains(field.kind) || &field == &fieldOf(&Sprite::text);
}

/// The art in an image field, as the struct with these fields draws it.
FlatArt artOf(const Fields& fields, const void* owner, const Picture& picture) {
    if (&fields == &Font::fields())
        return FlatArt::of(*static_cast<const Font*>(owner));
    if (std::ranges::count(fields, fieldOf(&Flipbook::cells).key, &Field::key) > 0)
        return FlatArt::of(*static_cast<const Flipbook*>(owner));
    return FlatArt::of(picture);
}

} // namespace

std::string Bundler::add(const std::string& source) {
    if (const auto known = copyOfSource.find(source); known != copyOfSource.end())
        return known->second;
    const LoadedPtr loaded = loader.require(source);
    const Kind* kind = loaded->kind;
    std::string copy = place(source, kind, fileName(source) + (isStock(source) ? "." + kind->name + ".json" : ""));
    copyOfSource[source] = copy;
    sourceOfCopy[copy] = source;
    const Value played = withoutIdleParts(kind->root, loaded->preset.get(), loaded->document);
    const Value preset = copyOfMembers(*kind->root.members, played, {source, copy, loaded->preset.get(), true});
    bundle.parts[copy] = {.preset = asWritten(preset)};
    return copy;
}

Value Bundler::copyOfMembers(const Fields& fields, const Value& json, const Visit& owner) {
    Value::Object members = json.without("$schema").members();
    Value::Object cutting;
    for (auto& [key, value] : members) {
        const auto field = std::ranges::find(fields, key, &Field::key);
        if (field == fields.end() || value.isNull())
            continue;
        const Visit member = owner.into(static_cast<const char*>(owner.value) + field->offset,
                                        !field->applies || field->applies(owner.value));
        if (!member.isShown && holdsOnlyArt(*field)) {
            value = field->fallback;
        } else if (field->sort == Field::Sort::Image) {
            const FlatArt art = artOf(fields, owner.value, **static_cast<const PicturePtr*>(member.value));
            value = referenceTo(owner.copy, addArt(art, owner.source));
            cutting = art.fields;
        } else if (&*field == &fieldOf(&Font::pages)) {
            const Font& font = *static_cast<const Font*>(owner.value);
            Value::Array pages;
            for (int page = 1; page <= std::ssize(font.pages); ++page)
                pages.emplace_back(referenceTo(owner.copy, addArt(FlatArt::of(font, page), owner.source)));
            value = pages;
        } else {
            value = copyOfValue(*field, value, member);
        }
    }
    for (const auto& [key, value] : cutting)
        if (key != fieldOf(&SheetGrid::image).key)
            std::ranges::find(members, key, &Value::Object::value_type::first)->second = value;
    return members;
}

Value Bundler::copyOfValue(const Field& field, const Value& json, const Visit& visit) {
    if (field.item) {
        Value::Array items;
        for (const Value& item : json.items())
            items.push_back(copyOfValue(*field.item, item, visit.into(field.inside(visit.value, items.size()))));
        return items;
    }
    if (const Field& held = field.holding(json); json.isObject())
        return copyOfMembers(*held.members, json, held.inside ? visit.into(held.inside(visit.value, 0)) : visit);
    if (!json.isText() || !field.namesAFile())
        return json;
    const std::string target = resolvePath(visit.source, json.text());
    return referenceTo(visit.copy, field.sort == Field::Sort::Script ? addScript(target) : add(target));
}

std::string Bundler::addScript(const std::string& source) {
    std::string& copy = copyOfSource[source];
    if (copy.empty()) {
        copy = place(source, nullptr, fileName(source));
        bundle.parts[copy] = {.bytes = bareScript(*loader.script(source))};
    }
    return copy;
}

std::string Bundler::addArt(const FlatArt& art, const std::string& source) {
    std::string copy = "images/" + art.hash() + ".png";
    bundle.addImage(copy, [art, source] { return naming(source, [&] { return art.sheet(); }); });
    return copy;
}

} // namespace shotglass
