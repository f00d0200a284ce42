-- Live effects from Shotglass. Copy this folder into your game, and require it.
local here = (...):gsub("%.init$", "")
local assets = require(here .. ".assets")

local function maker(module, kind)
  local Effect = require(here .. "." .. module)
  return function(name, ...) return Effect.new(assets.preset(name, kind or module), ...) end
end

return {
  index = assets.index,
  preset = assets.preset,
  bullets = require(here .. ".bullets").new,
  screen = require(here .. ".screen").new,
  reload = require(here .. ".reload"),
  fight = maker("fight", "arena"),
  lens = maker("lens"),
  sheet = maker("sheet"),
  shield = maker("shield"),
  sprite = maker("sprite"),
  trail = maker("trail"),
}
