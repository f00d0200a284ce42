-- Draws records of sixteen numbers as quads, in one call. The shader of a batch's name says what the numbers mean.
local ffi = require("ffi")
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")

local FORMAT = {{"recordA", "float", 4}, {"recordB", "float", 4}, {"recordC", "float", 4}, {"recordD", "float", 4}}
local RECORD_BYTES, LOOK_COLUMNS = 64, 1024

local quads = {}

-- The table of looks that the shaders read.
local looks = assets.follow({
  reloaded = function(self) self.numbers, self.starts, self.isStale = {}, {}, true end,
})
looks:reloaded()

-- Where a bullet's, a laser's or a burst layer's look starts in that table.
function quads.lookOf(preset)
  local start = looks.starts[preset]
  if start then return start end
  start = #looks.numbers / 4
  for _, number in ipairs(preset.look) do looks.numbers[#looks.numbers + 1] = number end
  looks.starts[preset], looks.isStale = start, true
  return start
end

-- A game may change these fields of a bullet's preset.
local function followFields(preset, start)
  local cos, sin = numbers.direction(-preset.facing)
  for i, number in ipairs({preset.size, preset.height, preset.pivot[1], preset.pivot[2], cos, sin,
    preset.turns and 1 or 0, preset.blend == "alpha" and 1 or 0}) do
    looks.isStale = looks.isStale or looks.numbers[4 * start + i] ~= number
    looks.numbers[4 * start + i] = number
  end
end

local function lookImage()
  for preset, start in pairs(looks.starts) do
    if preset.pivot then followFields(preset, start) end
  end
  if looks.isStale then
    local pixels = love.image.newImageData(LOOK_COLUMNS, math.floor(#looks.numbers / 4 / LOOK_COLUMNS) + 1, "rgba32f")
    local floats = ffi.cast("float*", pixels:getPointer())
    for i, number in ipairs(looks.numbers) do floats[i - 1] = number end
    looks.image, looks.isStale = love.graphics.newImage(pixels), false
    looks.image:setFilter("nearest")
  end
  return looks.image
end

local Batch = {}
Batch.__index = Batch

function Batch:grow()
  local room = math.max(64, math.ceil(1.5 * self.room))
  local bytes = love.data.newByteData(room * RECORD_BYTES)
  local floats = ffi.cast("float*", bytes:getPointer())
  if self.floats then ffi.copy(floats, self.floats, self.count * RECORD_BYTES) end
  self.room, self.bytes, self.floats = room, bytes, floats
end

function Batch:add(a1, a2, a3, a4, b1, b2, b3, b4, c1, c2, c3, c4, d1, d2, d3, d4)
  if self.count == self.room then self:grow() end
  local to, at = self.floats, 16 * self.count
  to[at], to[at + 1], to[at + 2], to[at + 3] = a1, a2, a3, a4
  to[at + 4], to[at + 5], to[at + 6], to[at + 7] = b1, b2, b3, b4
  to[at + 8], to[at + 9], to[at + 10], to[at + 11] = c1, c2, c3, c4
  to[at + 12], to[at + 13], to[at + 14], to[at + 15] = d1, d2, d3, d4
  self.count = self.count + 1
end

function Batch:upload()
  if not self.records or self.records:getVertexCount() < self.room then
    self.records = love.graphics.newMesh(FORMAT, self.room, "points", "dynamic")
    self.quad = love.graphics.newMesh({{0, 0}, {1, 0}, {0, 1}, {1, 1}}, "strip", "static")
    for _, attribute in ipairs(FORMAT) do self.quad:attachAttribute(attribute[1], self.records, "perinstance") end
  end
  self.records:setVertices(love.data.newDataView(self.bytes, 0, self.count * RECORD_BYTES))
end

-- Without `uniforms`, the shader gets the export's shapes and ramps, and the looks.
function Batch:draw(uniforms, tick)
  if self.count == 0 then return end
  self:upload()
  uniforms = uniforms
    or {shapes = assets.image("quad_shapes.png"), ramps = assets.image("ramps.png"), looks = lookImage()}
  local originX, originY = love.graphics.transformPoint(0, 0)
  local farX, farY = love.graphics.transformPoint(100, 0)
  uniforms.viewZoom, uniforms.presentTick = numbers.length(farX - originX, farY - originY) / 100, tick
  -- The compiler drops those that a shader does not read.
  for name in pairs(uniforms) do
    if not assets.shader(self.shader):hasUniform(name) then uniforms[name] = nil end
  end
  assets.shaded(self.shader, uniforms, function() love.graphics.drawInstanced(self.quad, self.count) end)
end

local batches = {}

-- An empty batch, which is good until the next with the same shader and blend.
function quads.begin(shader, blend)
  local key = shader .. (blend or "")
  batches[key] = batches[key] or setmetatable({shader = shader, room = 0}, Batch)
  batches[key].count = 0
  return batches[key]
end

return quads
