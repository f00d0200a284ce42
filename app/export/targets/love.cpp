#include "app/export/engine/lua_literal.h"
#include "app/export/targets/engine_plan.h"
#include "app/export/targets/plans.h"

void shotglass::planLove(Export& out) {
    planEngine(out, {.name = "LÖVE",
                     .home = "shotglass/",
                     .entryFiles = {{"main.lua", 1}, {"conf.lua", 1}},
                     .extension = ".lua",
                     .script = [](const Value& value) {
                         return "-- Each export from Shotglass replaces this file.\nreturn " + luaLiteral(value) + "\n";
                     }});
}
