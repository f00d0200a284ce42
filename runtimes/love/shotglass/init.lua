-- Live effects from Shotglass. Copy this folder into your game, and require it.
local here = (...):gsub("[./]init$", "") .. "."
local presets = require(here .. "presets")
local figures = require(here .. "figures")

return {
  index = presets.index,
  preset = function(name, kind) return (presets.find(name, kind)) end,
  reload = presets.reload,
  bullets = require(here .. "bullets").new,
  fight = require(here .. "fight").new,
  game = require(here .. "game").new,
  lens = require(here .. "lens").new,
  screen = require(here .. "screen").new,
  sheet = figures.sheet,
  shield = figures.shield,
  sprite = figures.sprite,
  trail = figures.trail,
}
