#include "app/export/targets/engine_plan.h"
#include "app/export/targets/plans.h"
#include "app/project/qt_text.h"
#include "core/base/json.h"

namespace shotglass {
namespace {

/// Godot's strings cannot hold a zero.
std::string godotText(const std::string& text) {
    return utf8(qt(text).replace(QChar::Null, QChar::ReplacementCharacter));
}

/// Godot reads every number as a double, so one with more digits becomes text.
Value readableByGodot(const Value& value) {
    if (value.digits() || value.isText())
        return godotText(value.digits() ? value.digits()->text : value.text());
    Value::Array items = value.items();
    std::ranges::transform(items, items.begin(), readableByGodot);
    Value::Object members;
    for (const auto& [key, member] : value.members())
        members.emplace_back(godotText(key), readableByGodot(member));
    return value.isArray() ? Value(items) : value.isObject() ? Value(members) : value;
}

} // namespace

void planGodot4(Export& out) {
    planEngine(out, {.name = "Godot 4",
                     .home = "addons/shotglass/",
                     .entryFiles = {{"project.godot", 2}},
                     .extension = ".json",
                     .script = [](const Value& value) { return writeJson(readableByGodot(value)); },
                     .wrapsImages = true});
}

} // namespace shotglass
