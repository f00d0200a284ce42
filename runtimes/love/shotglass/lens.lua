-- Thin lenses that bend bullets and multiply their damage.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")

local GRAZING, TOLERANCE, MOST_CROSSINGS = 0.001, 1e-6, 255
local GLASS = {0.81, 0.92, 1}

local Lens = {}
Lens.__index = Lens

-- The preset's lenses, with its origin at (x, y).
function Lens.new(preset, x, y)
  local lens = setmetatable({preset = preset, glasses = {}, originX = x or 0, originY = y or 0}, Lens)
  lens:reloaded()
  return assets.follow(lens)
end

local function withOptics(glass, optics)
  glass.focal, glass.aperture, glass.gain = optics.focal, optics.aperture, optics.gain
  return glass
end

-- The preset's lenses go to their places, and those that the game has put down stay.
function Lens:reloaded()
  numbers.keepOnly(self.glasses, function(glass) return glass.placed and withOptics(glass, self.preset.play) end)
  for i, lens in ipairs(self.preset.lenses) do
    local glass = {x = self.originX + lens.at[1], y = self.originY + lens.at[2], angle = lens.angle}
    table.insert(self.glasses, i, withOptics(glass, lens))
  end
end

-- Adds the lens that the preset gives the player.
function Lens:place(x, y, angle)
  self.glasses[#self.glasses + 1] = withOptics({x = x, y = y, angle = angle, placed = true}, self.preset.play)
  return self.glasses[#self.glasses]
end

-- How far along a ray it meets a glass, and its heading after it. An `endless` glass has no rim, and may lie behind.
function Lens.crossing(glass, x, y, dx, dy, reach, endless)
  local axisX, axisY = numbers.direction(glass.angle)
  if dx * axisX + dy * axisY < 0 then axisX, axisY = -axisX, -axisY end
  local forward = dx * axisX + dy * axisY
  local distance = ((glass.x - x) * axisX + (glass.y - y) * axisY) / forward
  if forward < GRAZING or not endless and (distance < -TOLERANCE or distance > reach) then return nil end
  local height = (y + dy * distance - glass.y) * axisX - (x + dx * distance - glass.x) * axisY
  if not endless and math.abs(height) > glass.aperture / 2 + 1e-9 then return nil end
  local slope = (dy * axisX - dx * axisY) / forward - height / glass.focal
  local length = numbers.length(1, slope)
  return distance, (axisX - axisY * slope) / length, (axisY + axisX * slope) / length
end

-- The number of the first glass that a ray crosses, how far away it is, and the heading after it.
-- `touching` numbers the glass that it has just crossed, so that it counts once.
function Lens.firstCrossing(glasses, x, y, dx, dy, reach, touching)
  local first, nearest, outX, outY
  for i, glass in ipairs(glasses) do
    local distance, bentX, bentY = Lens.crossing(glass, x, y, dx, dy, reach)
    local ahead = distance and (i > touching or distance >= TOLERANCE)
    if ahead and (not first or distance <= nearest - TOLERANCE) then
      first, nearest, outX, outY = i, distance, bentX, bentY
    end
  end
  return first, nearest, outX, outY
end

-- Follows a ray for `reach` pixels.
function Lens:trace(x, y, dx, dy, reach, touching)
  local ray = {points = {{x, y, gain = 1}}, dx = dx, dy = dy, gain = 1, reach = reach or math.huge,
    touching = touching or 0}
  for _ = 1, MOST_CROSSINGS do
    local first, nearest, outX, outY = Lens.firstCrossing(self.glasses, x, y, ray.dx, ray.dy, ray.reach, ray.touching)
    if not first then break end
    x, y = x + ray.dx * nearest, y + ray.dy * nearest
    ray.dx, ray.dy, ray.reach, ray.touching = outX, outY, ray.reach - math.max(nearest, 0), first
    ray.gain = math.min(ray.gain * self.glasses[first].gain, 1e300)
    ray.points[#ray.points + 1] = {x, y, gain = ray.gain}
  end
  return ray
end

-- The hue, saturation and value that show a multiple of the starting damage.
function Lens:colorOf(boost)
  local colors = self.preset.colors
  local amount = numbers.saturate(math.log(math.max(boost, 1)) / math.log(colors.max_damage))
  return numbers.mix(colors.hue_from, colors.hue_to, amount), numbers.mix(colors.saturation_from, 1, amount),
    numbers.mix(colors.value_from, 1, amount)
end

-- Call it after each move of a bullet, from (lastX, lastY) to (x, y). Gives true if the bullet crossed a glass.
-- With `keepsDamage`, it is only turned.
function Lens:bend(bullet, keepsDamage)
  local stepX, stepY = bullet.x - bullet.lastX, bullet.y - bullet.lastY
  local length = numbers.length(stepX, stepY)
  if length == 0 then return false end
  local touching = bullet.lastLens == self and bullet.lastGlass or 0
  local ray = self:trace(bullet.lastX, bullet.lastY, stepX / length, stepY / length, length, touching)
  if #ray.points == 1 then return false end
  local last, backwards = ray.points[#ray.points], bullet.speed < 0 and -1 or 1
  bullet.lastX, bullet.lastY, bullet.lastLens, bullet.lastGlass = last[1], last[2], self, ray.touching
  bullet.x, bullet.y = last[1] + ray.dx * ray.reach, last[2] + ray.dy * ray.reach
  bullet.dx, bullet.dy = ray.dx * backwards, ray.dy * backwards
  -- Its steps go on from the new heading.
  bullet.bent = (bullet.bent or 0) + numbers.degreesOf(numbers.turned(ray.dx, ray.dy, stepX, -stepY))
  if keepsDamage then return true end
  bullet.damage, bullet.boost = bullet.damage * ray.gain, (bullet.boost or 1) * ray.gain
  if bullet.boost ~= 1 then bullet.hue, bullet.saturation, bullet.value = self:colorOf(bullet.boost) end
  return true
end

-- The start of each of the preset's rays, as {x, y, angle}.
function Lens:sources()
  local starts = {}
  for _, source in ipairs(self.preset.rays) do
    local cos, sin = numbers.direction(source.angle)
    for i = 0, source.count - 1 do
      local place = source.count == 1 and 0 or i / (source.count - 1) - 0.5
      starts[#starts + 1] = {source.from[1] - sin * place * source.width, source.from[2] + cos * place * source.width,
        source.angle + place * source.spread}
    end
  end
  return starts
end

-- A glass bulges if it converges, and is hollow if it diverges.
local function drawGlass(glass)
  local bulge, outline = math.min(9, glass.aperture * 0.07), {}
  for face = 1, -1, -2 do
    for i = 0, 16 do
      local along = face * (i / 8 - 1)
      local thickness = glass.focal > 0 and 1.05 - along ^ 2 or 0.2 + 0.8 * along ^ 2
      outline[#outline + 1] = face * bulge * thickness
      outline[#outline + 1] = along * glass.aperture / 2
    end
  end
  love.graphics.push("all")
  love.graphics.translate(glass.x, glass.y)
  love.graphics.rotate(math.rad(glass.angle))
  love.graphics.setColor(GLASS[1], GLASS[2], GLASS[3], 0.14)
  -- LÖVE fills a fan from the first corner, so a hollow glass must start in its middle.
  love.graphics.polygon("fill", 0, 0, outline[#outline - 1], outline[#outline], unpack(outline))
  love.graphics.setColor(GLASS)
  love.graphics.setLineWidth(1.5)
  love.graphics.setLineJoin("bevel")
  love.graphics.polygon("line", outline)
  love.graphics.pop()
end

function Lens:draw()
  for _, glass in ipairs(self.glasses) do drawGlass(glass) end
end

return Lens
