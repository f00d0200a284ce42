#include "core/authoring/schema.h"

#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/base/text.h"
#include "core/preset/document.h"

namespace shotglass {
namespace {

using Object = Value::Object;
using Array = Value::Array;

Value typed(const char* type, Object rules = {}) {
    rules.insert(rules.begin(), {"type", type});
    return rules;
}

Value schemaOf(const Field& field);

Value objectSchema(const Fields& fields, Object properties) {
    for (const Field& field : fields)
        properties.emplace_back(field.key,
                                schemaOf(field).with("/description", field.help).with("/default", field.fallback));
    return typed("object", {{"properties", properties}, {"additionalProperties", false}});
}

Object headerProperties() {
    return {{"$schema", typed("string")}, {"name", typed("string")}, {"meta", typed("object")}};
}

Value schemaOf(const Field& field) {
    using enum Field::Sort;
    const Spec& spec = field.spec;
    Value number = typed(field.sort == Integer || field.sort == Integers ? "integer" : "number",
                         {{"minimum", spec.min}, {"maximum", spec.max}});
    const Value path = typed("string", {{"minLength", 1}});
    switch (field.sort) {
    case Flag: return typed("boolean");
    case Integer:
    case Number: return number;
    case Text: return typed("string", {{"minLength", spec.shortest}, {"maxLength", spec.longest}});
    case Color: {
        const Value code = typed("string", {{"pattern", "^#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"}});
        return field.nullable ? Object{{"anyOf", Array{typed("null"), code}}} : code;
    }
    case Choice: return Object{{"enum", Array(field.choices.begin(), field.choices.end())}};
    case Integers:
    case Numbers: {
        const Value row = typed("array", {{"items", number}, {"minItems", field.length}, {"maxItems", field.length}});
        return spec.oneForBoth ? Object{{"anyOf", Array{number, row}}} : row;
    }
    case Group: return objectSchema(*field.members, {});
    case List:
        return typed("array",
                     {{"items", schemaOf(*field.item)}, {"minItems", spec.shortest}, {"maxItems", spec.longest}});
    case Reference: {
        Array forms{typed("null"), path};
        for (const std::string& kind : field.kinds())
            forms.push_back(Value::object({{"$ref", "#/definitions/inline_" + kind}}));
        return Object{{"anyOf", forms}};
    }
    case Field::Sort::Script:
    case Image: return Object{{"anyOf", Array{typed("null"), path}}};
    }
    return {};
}

void appendRows(std::string& page, const Fields& fields, const Value& defaults, const std::string& prefix) {
    for (const Field& field : fields) {
        const Field& element = field.item ? *field.item : field;
        const bool nested = element.sort == Field::Sort::Group;
        const std::string fallback = writeJsonLine(defaults[field.key]);
        std::string values = expectation(field) + (field.item && !nested ? ": " + expectation(element) : "");
        if (!field.spec.unit.empty())
            values.append(" (").append(field.spec.unit).append(")");
        const std::string shown = field.sort == Field::Sort::Group ? ""
                                  : fallback.size() > 40           ? "see `shotglass schema`"
                                                                   : '`' + fallback + '`';
        page += "| " + join({'`' + prefix + field.key + '`', values, shown, field.help}, " | ") + " |\n";
        if (nested)
            appendRows(page, *element.members, field.item ? element.fallback : defaults[field.key],
                       prefix + field.key + (field.item ? "[]." : "."));
    }
}

} // namespace

Value presetSchema() {
    Object definitions;
    Array names;
    Array cases;
    for (const Kind& kind : kinds()) {
        Object header = headerProperties();
        if (kind.scene)
            definitions.emplace_back("inline_" + kind.name, objectSchema(*kind.root.members, header));
        header.emplace_back("shotglass", Object{{"const", formatVersion}});
        header.emplace_back("kind", Object{{"const", kind.name}});
        definitions.emplace_back(kind.name, objectSchema(*kind.root.members, header));
        names.emplace_back(kind.name);
        cases.push_back(
            Value().with("/if/properties/kind/const", kind.name).with("/then/$ref", "#/definitions/" + kind.name));
    }
    return Object{{"$schema", "http://json-schema.org/draft-07/schema#"},
                  {"title", "Shotglass preset"},
                  {"type", "object"},
                  {"required", Array{"shotglass", "kind"}},
                  {"properties", Value().with("/kind/enum", names)},
                  {"allOf", cases},
                  {"definitions", definitions}};
}

std::string presetReference() {
    std::string page = "# Preset reference\n\nMade by `shotglass schema --markdown` from the field declarations. "
                       "[Preset files](commands.md#preset-files) gives the rules that all kinds share.\n";
    for (const Kind& kind : kinds()) {
        page += "\n## " + kind.name + "\n\n| Field | Values | Default | Meaning |\n|---|---|---|---|\n";
        appendRows(page, *kind.root.members, defaultsOf(*kind.root.members), "");
        if (const auto stock = stockPresets(kind.name); !stock.empty())
            page += "\nBuilt in: `" + join(stock, "`, `") + "`.\n";
    }
    return page;
}

} // namespace shotglass
