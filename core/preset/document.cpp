#include "core/preset/document.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/faults.h"
#include "core/preset/format_1.h"

#include <algorithm>

namespace shotglass {
namespace {

using Sort = Field::Sort;
constexpr std::size_t mostProblems = 200;

/// Fills in missing fields, and replaces each bad one with its default and a problem.
class Completer {
public:
    Completer(Problems& found, const Value& before) : problems(found), earlier(before) {}

    Value members(const Fields& fields, const Value& json, const Value& fallback, const std::string& pointer) {
        Value::Object complete;
        complete.reserve(fields.size());
        std::size_t known = 0;
        for (const Field& field : fields) {
            const Value* given = json.find(field.key);
            const Value& standard = fallback[field.key];
            known += given ? 1 : 0;
            const Value* checked = pointer.empty() ? earlier.find(field.key) : nullptr;
            if (given && checked && *given == *checked)
                complete.emplace_back(field.key, *checked);
            else
                complete.emplace_back(field.key,
                                      given ? value(field, *given, standard, pointer + '/' + field.key) : standard);
        }
        if (known == json.members().size())
            return complete;
        std::vector<std::string> keys(fields.size());
        std::ranges::transform(fields, keys.begin(), &Field::key);
        for (const auto& [key, ignored] : json.members())
            if (problems.size() <= mostProblems && std::find(keys.begin(), keys.end(), key) == keys.end())
                report(childPointer(pointer, key), "unknown key " + inQuotes(key) + "; " + suggestion(key, keys));
        return complete;
    }

    /// Moves the keys that every preset may have from `json` to `header`.
    Value takeHeader(Value json, Value::Object& header, const std::string& pointer) {
        for (const std::string key : {"$schema", "name", "meta"}) {
            const Value* given = json.find(key);
            if (!given)
                continue;
            if (key == "meta" ? given->isObject() : given->isText())
                header.emplace_back(key, *given);
            else
                report(childPointer(pointer, key),
                       (key == "meta" ? "expected an object, found " : "expected text, found ") + described(*given));
            json = json.without(key);
        }
        return json;
    }

    Value preset(const Fields& fields, const Value& json, Value::Object header, const std::string& pointer) {
        const Value body = members(fields, takeHeader(json, header, pointer), defaultsOf(fields), pointer);
        // The game's own data goes last, below the fields that people come to read.
        const auto meta =
            std::find_if(header.begin(), header.end(), [](const auto& each) { return each.first == "meta"; });
        header.insert(meta, body.members().begin(), body.members().end());
        return header;
    }

    Value value(const Field& field, const Value& json, const Value& fallback, const std::string& pointer) {
        if (const std::string fault = faultOf(field, json); !fault.empty()) {
            report(pointer, fault);
            return fallback;
        }
        if (json.isNull())
            return json;
        if (field.spec.oneForBoth && json.isNumber())
            return Vec2(json.number());
        switch (field.sort) {
        case Sort::Color: return Color::parse(json.text())->text();
        case Sort::Group: return members(*field.members, json, fallback, pointer);
        case Sort::List: {
            Value::Array items;
            for (const Value& item : json.items())
                items.push_back(value(*field.item, item, field.item->fallback, childPointer(pointer, items.size())));
            return items;
        }
        case Sort::Reference:
        case Sort::Script:
        case Sort::Image: {
            if (json.isObject())
                return presetInPlace(field, json, pointer);
            std::string path = json.text();
            std::replace(path.begin(), path.end(), '\\', '/');
            return path;
        }
        default: return json;
        }
    }

private:
    /// Where it may be of two kinds, it may say which.
    Value presetInPlace(const Field& reference, const Value& json, const std::string& pointer) {
        const Field& held = reference.holding(json);
        return preset(*held.members, reference.other && json["kind"] == held.kind ? json.without("kind") : json, {},
                      pointer);
    }

    void report(const std::string& pointer, const std::string& message) {
        if (problems.size() < mostProblems)
            problems.push_back({.place = pointer, .message = message});
        else if (problems.size() == mostProblems)
            problems.push_back({.message = "and more; fix these first"});
    }

    Problems& problems;
    Value earlier;
};

/// A copy as it is written, without the members that `drop` names, at any depth.
Value filtered(const Field& field, const Value& value, const std::function<bool(const Field*, const Value&)>& drop) {
    if (field.item) {
        Value::Array items;
        for (const Value& item : value.items())
            items.push_back(filtered(*field.item, item, drop));
        return items;
    }
    if (field.spec.oneForBoth && value.point().x == value.point().y)
        return value.point().x;
    if (!value.isObject())
        return value;
    Value::Object members;
    for (const auto& [key, member] : value.members()) {
        const Field* declared = field.member(key);
        if (!drop(declared, member))
            members.emplace_back(key, declared ? filtered(*declared, member, drop) : member);
    }
    return members;
}

bool leadsToGameplayFile(const Field& field) {
    if (field.spec.cosmetic || field.namesAFile())
        return !field.spec.cosmetic;
    return field.item ? leadsToGameplayFile(*field.item)
                      : field.members && std::ranges::any_of(*field.members, leadsToGameplayFile);
}

} // namespace

const Kind& kindOf(const Value& document) {
    const Value& name = document["kind"];
    if (const Kind* kind = findKind(name.text()))
        return *kind;
    if (!name.isText())
        throw Error({"", "/kind", "expected one of " + join(effectKinds(), ", ") + ", found " + described(name)});
    throw Error({"", "/kind", "unknown kind " + inQuotes(name.text()) + "; " + suggestion(name.text(), effectKinds())});
}

bool isRecording(const Value& json) {
    const Kind* kind = findKind(json["kind"].text());
    return kind && kind->role == Kind::Role::Recording;
}

Value toDocument(const Value& json, Problems& problems, const Value& earlier) {
    const std::string present = std::to_string(formatVersion);
    const Value* version = json.isObject() ? json.find("shotglass") : nullptr;
    if (!version)
        throw Error("not a Shotglass preset: expected an object with \"shotglass\": " + present + " and a \"kind\"");
    if (version->number() > formatVersion)
        throw Error({"", "/shotglass",
                     "format version " + described(*version) + " is newer than this release reads (" + present +
                         "); upgrade Shotglass"});
    if (version->number() != 1 && version->number() != formatVersion)
        throw Error(
            {"", "/shotglass", "expected the format version 1 or " + present + ", found " + described(*version)});
    const Kind& kind = kindOf(json);
    const Value body = json.without("shotglass").without("kind");
    return Completer(problems, earlier["kind"] == kind.name ? earlier : Value())
        .preset(*kind.root.members, version->number() == 1 ? migratedFromFormat1(kind, body, problems) : body,
                {{"shotglass", formatVersion}, {"kind", kind.name}}, "");
}

Value completed(const Field& field, const Value& json, const std::string& pointer, Problems& problems) {
    return Completer(problems, {}).value(field, json, field.fallback, pointer);
}

Value defaultDocument(std::string_view kind) {
    Problems none;
    return toDocument(Value::object({{"shotglass", formatVersion}, {"kind", std::string(kind)}}), none);
}

Value asWritten(const Value& document) {
    return filtered(kindOf(document).root, document, [](const Field*, const Value&) { return false; });
}

std::string documentText(const Value& document) {
    const Kind& kind = kindOf(document);
    std::string text = writeJson(asWritten(document));
    if (kind.role != Kind::Role::Recording && text.size() > limits::presetBytes)
        throw Error("saved, it would pass the limit of 8 MiB");
    Problems problems;
    toDocument(parseJson(text), problems);
    if (!problems.empty())
        throw Error(problems.front());
    return text;
}

const Field* fieldAt(const Kind& kind, std::string_view pointer) {
    const Field* field = &kind.root;
    while (field && !pointer.empty()) {
        const auto [step, rest] = firstStep(pointer);
        field = field->member(step);
        pointer = rest;
    }
    return field;
}

Value withoutDefaults(const Field& root, const Value& document) {
    return filtered(root, document,
                    [](const Field* field, const Value& value) { return field && value == field->fallback; });
}

Value gameplayOf(const Field& root, const Value& document) {
    return filtered(root, document, [](const Field* field, const Value&) { return !field || field->spec.cosmetic; });
}

Value withoutIdleParts(const Field& root, const void* preset, const Value& document) {
    if (root.item) {
        Value::Array items;
        for (const Value& item : document.items())
            items.push_back(withoutIdleParts(*root.item, root.inside(preset, items.size()), item));
        return items;
    }
    const void* owner = root.inside && document.isObject() ? root.inside(preset, 0) : preset;
    if (!owner || !document.isObject())
        return document;
    Value::Object members = document.members();
    for (auto& [key, value] : members)
        if (const Field* field = root.member(key); field && leadsToGameplayFile(*field))
            value = field->applies && !field->applies(owner)
                        ? field->fallback
                        : withoutIdleParts(*field, static_cast<const char*>(owner) + field->offset, value);
    return members;
}

} // namespace shotglass
