#include "app/export/engine/engine_literal.h"
#include "app/export/targets/engine_plan.h"
#include "app/export/targets/plans.h"

void shotglass::planLove(Export& out) {
    planEngine(out, {.name = "LÖVE",
                     .entryFiles = {"main.lua", "conf.lua"},
                     .extension = ".lua",
                     .script =
                         [](const Value& value) {
                             return "-- Each export from Shotglass replaces this file.\nreturn " + luaLiteral(value) +
                                    "\n";
                         },
                     .reloads = true});
}
