std = "luajit+love"
-- luacheck lists neither the event handlers' fields nor what LÖVE's own love.run calls.
globals = {love = {fields = {handlers = {other_fields = true}}}}
files["benchmarks/love"] = {read_globals = {"love.arg.parseGameArguments"}}
-- The benchmark stops where drawing would begin.
files["benchmarks/love/module"] = {globals = {"love.graphics.drawInstanced"}}
-- The tests hold keys down.
files["tests/engines/love"] = {globals = {"love.keyboard.isScancodeDown"}}
