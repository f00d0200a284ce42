-- A trail of bands or cloud behind whatever you move.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")
local Buffer = require(here .. "wake_buffer")
local Wake = require(here .. "wake")

local VORONOI_CELLS = 32

local Trail = {}
Trail.__index = Trail

-- Without a place, the trail starts at the first `move`.
function Trail.new(preset, x, y)
  return assets.follow(setmetatable({preset = preset, x = x, y = y, wake = x and Wake.new(preset, x, y),
    buffer = Buffer.new(preset), scroll = {unpack(preset.scroll)}, presetScroll = preset.scroll, goal = 1}, Trail))
end

function Trail:reloaded()
  if self.presetScroll == self.preset.scroll then return end
  self.presetScroll, self.scroll = self.preset.scroll, {unpack(self.preset.scroll)}
end

-- The emitter gets there during the next `update`.
function Trail:move(x, y)
  self.x, self.y = x, y
  self.wake = self.wake or Wake.new(self.preset, x, y)
end

function Trail:update(dt)
  if not self.wake then return end
  self.wake.scroll = self.scroll
  self.wake:travel(self.x, self.y, dt)
end

-- In place of `move` and `update`: goes along the preset's own path. Gives true once it has stopped.
function Trail:followPath(dt)
  local path = self.preset.path
  if not self.wake then self:move(unpack(path.points[1])) end
  local idle = 0
  while path.speed > 0 and path.points[self.goal] and idle <= #path.points do
    local x, y = unpack(path.points[self.goal])
    local takes = numbers.length(x - self.x, y - self.y) / path.speed
    if takes > dt then
      self:move(numbers.mix(self.x, x, dt / takes), numbers.mix(self.y, y, dt / takes))
      self:update(dt)
      return false
    end
    self:move(x, y)
    self:update(takes)
    dt, idle = dt - takes, takes > 1e-9 and 0 or idle + 1
    self.goal = path.loop and self.goal % #path.points + 1 or self.goal + 1
  end
  self:update(dt)
  return true
end

local function sendBands(shader, preset)
  local ranges, colors, rectangles = {}, {}, {}
  for i, band in ipairs(preset.bands) do
    ranges[i], colors[i], rectangles[i] = {band.from, band.to}, band.color, band.texture or {0, 0, 1, 1}
  end
  shader:send("bandCount", #ranges)
  if #ranges == 0 then return end
  shader:send("ranges", unpack(ranges))
  shader:send("colors", unpack(colors))
  shader:send("rectangles", unpack(rectangles))
end

-- Paints a rectangle in the trail's style. `uniforms` says where the values come from.
local function paint(preset, uniforms, left, top, width, height)
  local voronoi, cloud, palette = assets.image("voronoi.png"), preset.cloud, preset.palette
  voronoi:setWrap("repeat")
  local random = numbers.random(preset.seed)
  uniforms.voronoi, uniforms.noiseStart = voronoi, {random(), random()}
  uniforms.edge = {cloud.edge, cloud.edge + cloud.outline_width}
  uniforms.outline, uniforms.outer, uniforms.inner = cloud.outline, cloud.outer, cloud.inner
  uniforms.textured, uniforms.textures = preset.textures ~= nil, preset.textures and assets.image(preset.textures)
  uniforms.paletteSide = palette and palette.table_size or 0
  uniforms.paletteTable = palette and assets.image(palette.table)
  uniforms.box = {left, top, width, height}
  assets.shaded("trail", uniforms, function(shader)
    sendBands(shader, preset)
    love.graphics.draw(voronoi, left, top, 0, width / voronoi:getWidth(), height / voronoi:getHeight())
  end)
end

function Trail:draw()
  if not self.wake then return end
  local preset, buffer = self.preset, self.buffer
  buffer:fill(self.wake, assets.visible())
  local ground = {numbers.round(self.wake.groundX), numbers.round(self.wake.groundY)}
  paint(preset, {
    isSky = false, isCloud = preset.style == "cloud", values = buffer.image, texels = {buffer.columns, buffer.rows},
    ground = ground, noiseShift = preset.noise.sticks and ground or {0, 0}, noiseAmount = preset.noise.amount,
    noiseSpan = preset.noise.scale * VORONOI_CELLS,
  }, buffer.left, buffer.top, buffer.columns * preset.downscale, buffer.rows * preset.downscale)
end

-- Fills the view with the preset's ground colour and background clouds.
function Trail:drawBackground()
  local preset, clouds, view = self.preset, self.preset.clouds, assets.visible()
  local width, height = view.right - view.left, view.bottom - view.top
  love.graphics.push("all")
  love.graphics.setColor(preset.ground)
  love.graphics.rectangle("fill", view.left, view.top, width, height)
  love.graphics.pop()
  if clouds.cover == 0 then return end
  local time = self.wake and self.wake.time or 0
  paint(preset, {
    isSky = true, isCloud = true, cover = clouds.cover, octaves = clouds.octaves,
    noiseSpan = clouds.scale * VORONOI_CELLS,
    noiseShift = {numbers.round(clouds.wind[1] * time), numbers.round(clouds.wind[2] * time)},
  }, view.left, view.top, width, height)
end

return Trail
