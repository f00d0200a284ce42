-- A wake's particles and stamps as a small grey texture. It is summed here, since a canvas of 8 bits would round
-- faint particles away.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")
local clamp, mix = numbers.clamp, numbers.mix

local Buffer = {}
Buffer.__index = Buffer

function Buffer.new(preset) return setmetatable({preset = preset, values = {}}, Buffer) end

local function heightOf(art, width) return art and width * art.size[2] / art.size[1] or width end

-- Gives a function from an offset to the lightness and alpha of an image that is drawn `width` texels wide.
local function sampler(art, width)
  local pixels = assets.pixels(numbers.levelFor(art.levels, art.size[1], width))
  local columns, rows = pixels:getDimensions()
  local height = heightOf(art, width)
  local function along(column, row, share)
    local leftGrey, _, _, leftAlpha = pixels:getPixel(clamp(column, 0, columns - 1), clamp(row, 0, rows - 1))
    local rightGrey, _, _, rightAlpha = pixels:getPixel(clamp(column + 1, 0, columns - 1), clamp(row, 0, rows - 1))
    return mix(leftGrey, rightGrey, share), mix(leftAlpha, rightAlpha, share)
  end
  return function(x, y)
    if math.abs(x) > width / 2 or math.abs(y) > height / 2 then return 0, 0 end
    x, y = (x / width + 0.5) * columns - 0.5, (y / height + 0.5) * rows - 0.5
    local upperGrey, upperAlpha = along(math.floor(x), math.floor(y), x % 1)
    local lowerGrey, lowerAlpha = along(math.floor(x), math.floor(y) + 1, x % 1)
    return mix(upperGrey, lowerGrey, y % 1), mix(upperAlpha, lowerAlpha, y % 1)
  end
end

-- Replaces each value within `reach` texels of a point by paint(value, offset x, offset y).
function Buffer:around(x, y, reach, paint)
  local texel, values, columns = self.preset.downscale, self.values, self.columns
  x, y = (x - self.left) / texel - 0.5, (y - self.top) / texel - 0.5
  for row = math.max(0, math.ceil(y - reach)), math.min(self.rows - 1, math.floor(y + reach)) do
    for column = math.max(0, math.ceil(x - reach)), math.min(columns - 1, math.floor(x + reach)) do
      local i = row * columns + column + 1
      values[i] = paint(values[i], column - x, row - y)
    end
  end
end

function Buffer:addParticle(particle)
  local art, width = self.preset.emitter.image, particle.size / self.preset.downscale
  if width <= 0 then return end
  local sample = art and sampler(art, width)
  self:around(particle.x, particle.y, math.max(width, heightOf(art, width)) / 2, function(value, x, y)
    if not sample then
      return math.min(1, value + particle.weight * math.max(0, 1 - 4 * (x * x + y * y) / (width * width)) ^ 2)
    end
    local grey, alpha = sample(x, y)
    return math.min(1, value + particle.weight * grey * alpha)
  end)
end

local function stampCentre(stamp, wake)
  local x, y = unpack(stamp.offset)
  if stamp.turns then x, y = numbers.turned(x, y, wake.headingX, wake.headingY) end
  return wake.x + x, wake.y + y
end

function Buffer:addStamp(stamp, wake)
  local art, width = stamp.image, stamp.size / self.preset.downscale
  local sample = art and sampler(art, width) or function(x, y)
    local edge = numbers.saturate(4 * numbers.length(x, y) / width - 1)
    return 1, 1 - edge * edge * (3 - 2 * edge)
  end
  -- A mask may be drawn in black on nothing, so only a fully opaque one is read by its lightness.
  local byAlpha = art and stamp.mode == "mask" and not art.opaque
  local centreX, centreY = stampCentre(stamp, wake)
  self:around(centreX, centreY, numbers.length(width, heightOf(art, width)) / 2, function(value, x, y)
    if stamp.turns then x, y = numbers.turned(x, y, wake.headingX, -wake.headingY) end
    local grey, alpha = sample(x, y)
    local cover = byAlpha and alpha or grey * alpha
    return stamp.mode == "add" and math.min(1, value + cover) or value * (1 - cover)
  end)
end

-- Shrinks the buffer to as much of the wake as lies in `view`.
function Buffer:fit(wake, particles, view)
  local preset, texel = self.preset, self.preset.downscale
  local left, top, right, bottom = wake.x, wake.y, wake.x, wake.y
  local function include(art, width, x, y)
    local reach = math.max(width, heightOf(art, width)) / 2
    left, top = math.min(left, x - reach), math.min(top, y - reach)
    right, bottom = math.max(right, x + reach), math.max(bottom, y + reach)
  end
  for _, particle in ipairs(particles) do include(preset.emitter.image, particle.size, particle.x, particle.y) end
  for _, stamp in ipairs(preset.stamps) do include(stamp.image, stamp.size * 1.42, stampCentre(stamp, wake)) end
  self.left = math.floor(clamp(left - texel, view.left, view.right) / texel) * texel
  self.top = math.floor(clamp(top - texel, view.top, view.bottom) / texel) * texel
  self.columns = math.max(1, math.ceil((clamp(right + texel, view.left, view.right) - self.left) / texel))
  self.rows = math.max(1, math.ceil((clamp(bottom + texel, view.top, view.bottom) - self.top) / texel))
end

function Buffer:upload()
  local values, columns, rows = self.values, self.columns, self.rows
  if not self.pixels or self.pixels:getWidth() < columns or self.pixels:getHeight() < rows then
    -- With room to spare, since a wake changes its size in every frame.
    self.pixels = love.image.newImageData(columns + 32, rows + 32)
    self.image = love.graphics.newImage(self.pixels, {linear = true})
  end
  self.pixels:mapPixel(function(column, row)
    return (math.floor(values[row * columns + column + 1] * 255 + 0.5) + 0.25) / 255, 0, 0, 1
  end, 0, 0, columns, rows)
  self.image:replacePixels(self.pixels)
end

function Buffer:fill(wake, view)
  local particles = wake:particles()
  self:fit(wake, particles, view)
  for i = 1, self.columns * self.rows do self.values[i] = 0 end
  for _, particle in ipairs(particles) do self:addParticle(particle) end
  for _, stamp in ipairs(self.preset.stamps) do self:addStamp(stamp, wake) end
  self:upload()
end

return Buffer
