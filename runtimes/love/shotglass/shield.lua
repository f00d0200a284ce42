-- A dome that lights up where it is hit.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")
local quads = require(here .. "quads")
local Grid = require(here .. "shield_grid")

local BURST_SCALE, BLOOM_QUADS = 1.8, 48

local Shield = {}
Shield.__index = Shield

function Shield.new(preset, x, y)
  local shield = setmetatable({preset = preset, x = x or 0, y = y or 0, health = preset.health, tick = 0,
    ticksDown = 0}, Shield)
  shield:reloaded()
  return assets.follow(shield)
end

-- The light stays unless the grid has another size.
function Shield:reloaded()
  local preset = self.preset
  if self.pixels and self.pixels:getWidth() == preset.spokes and self.pixels:getHeight() == preset.rings then return end
  self.grid, self.pixels = Grid.new(preset), love.image.newImageData(preset.spokes, preset.rings, "rgba32f")
  self.image = love.graphics.newImage(self.pixels)
  self.image:setFilter("nearest")
end

function Shield:fromCentre(x, y) return x - self.x - self.preset.offset[1], y - self.y - self.preset.offset[2] end

function Shield:contains(x, y)
  local preset = self.preset
  x, y = self:fromCentre(x, y)
  return numbers.length(x / preset.stretch[1], y / preset.stretch[2]) <= preset.radius
end

function Shield:hit(x, y, damage)
  x, y = self:fromCentre(x, y)
  self.grid:hit(x, y, damage or 1)
end

function Shield:update(dt)
  for _ = 1, numbers.ticksDue(self, dt) do
    self.grid:step()
    self.tick = self.tick + 1
    self.ticksDown = self.health <= 0 and self.ticksDown + 1 or 0
  end
end

-- The brightness, the light all over, and how far it has flown apart.
function Shield:condition()
  local preset = self.preset
  if self.health <= 0 and preset.burst > 0 then
    local burst = numbers.saturate(self.ticksDown / 60 / preset.burst)
    return 1 - burst ^ 2, 1.5 * (1 - burst), burst
  end
  local weakness = preset.flicker * (1 - numbers.saturate(self.health))
  local random = numbers.random(preset.seed, math.floor(self.tick / 3))
  local brightness = 1 - 0.8 * weakness * random()
  return brightness, 0.6 * weakness ^ 2 * random() ^ 2, 0
end

function Shield:drawBloom(strength)
  local preset, color, batch = self.preset, self.preset.bloom_color, quads.begin("bloom")
  for number = 0, BLOOM_QUADS - 1 do
    batch:add(self.x + preset.offset[1], self.y + preset.offset[2], preset.radius * preset.stretch[1],
      preset.radius * preset.stretch[2], color[1], color[2], color[3], strength,
      preset.radius, preset.rim, preset.strength, 0, preset.spokes, preset.rings, number, 0)
  end
  batch:draw({shapes = self.image})
end

function Shield:draw()
  local preset, values = self.preset, self.grid.values
  self.pixels:mapPixel(function(spoke, ring)
    return math.min(values[ring * preset.spokes + spoke + 1], 1e6), 0, 0, 1
  end)
  self.image:replacePixels(self.pixels)
  local brightness, glow, burst = self:condition()
  local radius = preset.radius * (1 + (BURST_SCALE - 1) * burst * (2 - burst))
  local radii = {radius * preset.stretch[1], radius * preset.stretch[2]}
  -- The margin leaves room for the soft edge.
  local halfX, halfY = radii[1] + 2, radii[2] + 2
  assets.shaded("shield", {
    values = self.image, reach = {halfX / radii[1], halfY / radii[2]},
    hasRamp = preset.ramp ~= nil, ramp = preset.ramp and assets.image(preset.ramp) or self.image,
    hasPattern = preset.texture ~= nil, pattern = preset.texture and assets.image(preset.texture) or self.image,
    color = preset.color, hue = preset.hue / 360, covers = preset.blend == "alpha" and 1 or 0, rim = preset.rim,
    resting = preset.resting, patternScale = preset.pattern_scale, lineWidth = preset.line_width, fill = preset.fill,
    facets = preset.facets, brightness = brightness, glow = glow, burst = burst,
  }, function()
    love.graphics.draw(self.image, self.x + preset.offset[1] - halfX, self.y + preset.offset[2] - halfY, 0,
      2 * halfX / preset.spokes, 2 * halfY / preset.rings)
  end)
  if burst == 0 and (preset.bloom or 0) > 0 then self:drawBloom(preset.bloom * brightness) end
end

return Shield
