-- The bursts that are playing. The shader works out each particle from its burst's seed and age.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local quads = require(here .. "quads")

local MOST_BURSTS, MOST_PARTICLES = 512, 6000

local Bursts = {}
Bursts.__index = Bursts

function Bursts.new() return setmetatable({playing = {}, particles = 0, tick = 0, startedInTick = 0}, Bursts) end

-- Past a budget of particles, the oldest bursts make room.
function Bursts:start(preset, x, y, dx, dy, scale, hue)
  local playing = self.playing
  playing[#playing + 1] = {preset = preset, x = x, y = y, dx = dx, dy = dy, scale = scale, started = self.tick,
    hue = preset.takes_hue and hue or 0, particles = preset.particles,
    seed = (preset.seed + numbers.scramble(self.tick) + self.startedInTick) % 2 ^ 32}
  self.particles, self.startedInTick = self.particles + preset.particles, self.startedInTick + 1
  while #playing > MOST_BURSTS or #playing > 1 and self.particles > MOST_PARTICLES do
    self.particles = self.particles - table.remove(playing, 1).particles
  end
end

-- A bullet's "muzzle", "impact" or "cancel" burst, or else the usual one, if there is either.
function Bursts:startFor(bullet, which, usual)
  local bursts = bullet.preset.bursts
  local preset = bursts and bursts[which] or usual
  if not preset then return end
  local forwards, hue = bullet.speed < 0 and -1 or 1, bullet.hue + (bursts and bursts.hue or 0)
  self:start(preset, bullet.x, bullet.y, bullet.dx * forwards, bullet.dy * forwards, bursts and bursts.scale or 1, hue)
end

function Bursts:stepTo(tick)
  self.tick, self.startedInTick = tick, 0
  numbers.keepOnly(self.playing, function(burst)
    local isOver = tick - burst.started >= burst.preset.ticks or burst.preset.retired
    if isOver then self.particles = self.particles - burst.particles end
    return not isOver
  end)
end

function Bursts:draw(tick)
  local alpha, additive = quads.begin("burst", "alpha"), quads.begin("burst")
  for _, burst in ipairs(self.playing) do
    for _, layer in ipairs(burst.preset.layers) do
      local batch, look = layer.blend == "alpha" and alpha or additive, quads.lookOf(layer)
      for number = 0, layer.count - 1 do
        batch:add(burst.x, burst.y, burst.dx, burst.dy, layer.hue + burst.hue, burst.scale,
          math.floor(burst.seed / 65536), burst.seed % 65536, burst.started, look, number, 0, 0, 0, 0, 0)
      end
    end
  end
  alpha:draw(nil, tick)
  additive:draw(nil, tick)
end

return Bursts
