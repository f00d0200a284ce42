#include "app/export/engine/engine_literal.h"
#include "app/export/targets/engine_plan.h"
#include "app/export/targets/plans.h"

void shotglass::planGodot4(Export& out) {
    planEngine(out, {.name = "Godot 4",
                     .home = "addons/shotglass/",
                     .entryFiles = {"project.godot"},
                     .extension = ".json",
                     .script = [](const Value& value) { return jsonLiteral(value) + "\n"; },
                     .reloads = true,
                     .wrapsImages = true});
}
