-- A straight laser that the game holds. `bullets:laser` makes one.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local Lasers = require(here .. "lasers")

local Beam = {}
Beam.__index = Beam

-- It warns, burns for `options.lifetime` seconds or until it is stopped, and fades.
function Beam.new(preset, x, y, angle, options)
  return setmetatable({preset = preset, x = x, y = y, angle = angle, side = options.side, hue = options.hue or 0,
    age = 0, ticks = numbers.toTicks(preset.warning + (options.lifetime or 1e6)) + Lasers.FADE_TICKS}, Beam)
end

function Beam:stop() self.ticks = math.min(self.ticks, self.age + Lasers.FADE_TICKS) end

function Beam:fire(bullets)
  self.stopped = self.age >= self.ticks or self.preset.retired
  if self.stopped then return end
  local dx, dy = numbers.direction(self.angle)
  bullets.lasers:shine({preset = self.preset, x = self.x, y = self.y, dx = dx, dy = dy, hue = self.hue,
    side = self.side, age = self.age, ticks = self.ticks})
  self.age = self.age + 1
end

return Beam
