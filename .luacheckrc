std = "luajit+love"
-- LÖVE's own love.run calls it, but luacheck does not list it.
files["benchmarks/love"] = {read_globals = {"love.arg.parseGameArguments"}}
-- The test holds the fire key down.
files["tests/engines/love/play.lua"] = {globals = {"love.keyboard.isScancodeDown"}}
