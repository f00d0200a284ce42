std = "luajit+love"
-- LÖVE's own love.run calls it, but luacheck does not list it.
files["benchmarks/love"] = {read_globals = {"love.arg.parseGameArguments"}}
-- The benchmark stops where drawing would begin.
files["benchmarks/love/module"] = {globals = {"love.graphics.drawInstanced"}}
-- The tests hold keys down.
files["tests/engines/love"] = {globals = {"love.keyboard.isScancodeDown"}}
