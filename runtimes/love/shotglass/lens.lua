-- Thin lenses that bend bullets and multiply their damage.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local presets, Effect, View = core.modules("presets", "effect", "view")
local sg = core.sg

local trace, bent, hsv = core.lister("lens_trace", "sg_ray"), ffi.new("sg_ray"), ffi.new("double[3]")
local Glasses = ffi.typeof("sg_glass[?]")

local Lens = Effect.class()

-- The preset's lenses, with its origin at (x, y).
function Lens.new(name, x, y)
  local preset, handle = presets.find(name, "lens")
  local lens = Effect.new(Lens, sg.lens_create(handle),
    {preset = preset, glasses = {}, originX = x or 0, originY = y or 0})
  lens:send()
  return lens
end

local function withOptics(glass, optics)
  glass.focal, glass.aperture, glass.gain = optics.focal, optics.aperture, optics.gain
  return glass
end

-- The preset's lenses go to their places, and those that the game has put down stay.
function Lens:takePreset()
  local glasses = self.glasses
  for i = #glasses, 1, -1 do
    if glasses[i].placed then withOptics(glasses[i], self.preset.play) else table.remove(glasses, i) end
  end
  for i, lens in ipairs(self.preset.lenses) do
    local glass = {x = self.originX + lens.at[1], y = self.originY + lens.at[2], angle = lens.angle}
    table.insert(glasses, i, withOptics(glass, lens))
  end
end

function Lens:send()
  if self:hasNewPreset() then self:takePreset() end
  local glasses = Glasses(#self.glasses)
  for i, glass in ipairs(self.glasses) do
    local sent = glasses[i - 1]
    sent.x, sent.y, sent.angle = glass.x, glass.y, glass.angle
    withOptics(sent, glass)
  end
  sg.lens_set_glasses(self.handle, glasses, #self.glasses)
end

-- Adds the lens that the preset gives the player.
function Lens:place(x, y, angle)
  self.glasses[#self.glasses + 1] = withOptics({x = x, y = y, angle = angle, placed = true}, self.preset.play)
  return self.glasses[#self.glasses]
end

function Lens:trace(x, y, dx, dy)
  self:send()
  local points, rays, count = {}, trace(self.handle, x, y, dx, dy, math.huge)
  for i = 1, count do points[i] = {rays[i - 1].x, rays[i - 1].y, gain = rays[i - 1].gain} end
  local last = rays[count - 1]
  return {points = points, dx = last.heading_x, dy = last.heading_y, gain = last.gain}
end

-- The hue, saturation and value that show a multiple of the starting damage.
function Lens:colorOf(boost)
  sg.lua_boost_color(self.handle, boost, hsv)
  return hsv[0], hsv[1], hsv[2]
end

-- The start of each of the preset's rays, as {x, y, angle}.
function Lens:sources() return self.preset.ray_starts end

-- Call it after each move of a bullet. Gives true if the bullet crossed a glass.
function Lens:bend(bullet)
  self:send()
  local bullets, id = View.origin(bullet)
  if bullets then
    if sg.lens_bend(self.handle, bullets.handle, id) == 0 then return false end
    bullets.stamp = bullets.stamp + 1
    return true
  end
  if sg.lua_bend(self.handle, bullet.lastX, bullet.lastY, bullet.x, bullet.y, bent) == 0 then return false end
  local forwards = bullet.speed < 0 and -1 or 1
  bullet.x, bullet.y, bullet.dx, bullet.dy = bent.x, bent.y, bent.heading_x * forwards, bent.heading_y * forwards
  bullet.damage, bullet.boost = bullet.damage * bent.gain, (bullet.boost or 1) * bent.gain
  if bullet.boost ~= 1 then bullet.hue, bullet.saturation, bullet.value = self:colorOf(bullet.boost) end
  return true
end

return Lens
