-- Pixel art as squares, hexagons or triangles, which can morph, fade, teleport and explode.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")

-- Six corners and the centre in twelfths of the pitch, then the same for a high hexagon or a downward triangle.
local SQUARE = {{-6, -6}, {6, -6}, {6, 0}, {6, 6}, {-6, 6}, {-6, 0}, {0, 0}}
local TILINGS = {
  square = {pitch = {1, 1}, SQUARE, SQUARE},
  hexagon = {
    pitch = {0.75, math.sqrt(3) / 2},
    {{-4, -3}, {4, -3}, {8, 3}, {4, 9}, {-4, 9}, {-8, 3}, {0, 3}},
    {{-4, -9}, {4, -9}, {8, -3}, {4, 3}, {-4, 3}, {-8, -3}, {0, -3}},
  },
  triangle = {
    pitch = {0.5, math.sqrt(3) / 2},
    {{0, -6}, {0, -6}, {6, 0}, {12, 6}, {-12, 6}, {-6, 0}, {0, 2}},
    {{-12, -6}, {12, -6}, {6, 0}, {0, 6}, {0, 6}, {-6, 0}, {0, -2}},
  },
}
local MOTIONS = {none = 0, morph = 1, fade = 2, teleport = 3, explode = 4}
local EASINGS = {
  linear = function(t) return t end,
  ["in"] = function(t) return t * t end,
  out = function(t) return t * (2 - t) end,
  in_out = function(t) return t * t * (3 - 2 * t) end,
}

local Sprite = {}
Sprite.__index = Sprite

function Sprite.new(preset, x, y)
  return assets.follow(setmetatable({preset = preset, x = x or 0, y = y or 0, angle = 0, flash = 0, time = 0,
    tiling = preset.tiling, cell = preset.cell, presetTiling = preset.tiling, presetCell = preset.cell}, Sprite))
end

-- What the game has set stays, unless the preset's own value has been edited.
function Sprite:reloaded()
  local preset = self.preset
  if self.presetTiling ~= preset.tiling then self.tiling, self.presetTiling = preset.tiling, preset.tiling end
  if self.presetCell ~= preset.cell then self.cell, self.presetCell = preset.cell, preset.cell end
end

-- Starts an animation. `changes` overrides fields of the preset's own: {type = "explode", reverse = true}.
function Sprite:play(changes)
  local animation = {}
  for key, value in pairs(self.preset.animation) do animation[key] = value end
  for key, value in pairs(changes or {}) do animation[key] = value end
  self.animation, self.started = animation, self.time
end

function Sprite:finished() return not self.animation or self.time - self.started >= self.animation.duration - 1e-9 end

function Sprite:update(dt) self.time = self.time + dt end

function Sprite:progress()
  if not self.animation then return 0 end
  local forwards = self:finished() and 1 or (self.time - self.started) / self.animation.duration
  return EASINGS[self.animation.easing](self.animation.reverse and 1 - forwards or forwards)
end

-- One polygon of six triangles, to be drawn once for each visible pixel of a frame.
local function newPolygons(preset, frame)
  local pixels, variants, cells = assets.pixels(preset.image), assets.pixels(preset.variants), {}
  for row = 0, preset.size[2] - 1 do
    for column = 0, preset.size[1] - 1 do
      local r, g, b, a = pixels:getPixel(frame[1] + column, frame[2] + row)
      local high, down = variants:getPixel(column, row)
      if a > 0 then cells[#cells + 1] = {column, row, high, down, r, g, b, a} end
    end
  end
  if #cells == 0 then return {count = 0} end
  local corners = {}
  for side = 0, 5 do
    for _, corner in ipairs({side, (side + 1) % 6, 6}) do corners[#corners + 1] = {corner, 0} end
  end
  local mesh = love.graphics.newMesh(corners, "triangles", "static")
  local instances = love.graphics.newMesh({{"cell", "float", 4}, {"cellColor", "float", 4}}, cells, "points", "static")
  mesh:attachAttribute("cell", instances, "perinstance")
  mesh:attachAttribute("cellColor", instances, "perinstance")
  return {count = #cells, mesh = mesh}
end

local polygonsOfFrame = setmetatable({}, {__mode = "k"})

function Sprite:polygons()
  local frames = self.preset.frames
  local time = (self.time + 1e-9) % frames[#frames][3]
  for _, frame in ipairs(frames) do
    if time < frame[3] then
      if not polygonsOfFrame[frame] or polygonsOfFrame[frame].generation ~= assets.generation then
        polygonsOfFrame[frame] = newPolygons(self.preset, frame)
        polygonsOfFrame[frame].generation = assets.generation
      end
      return polygonsOfFrame[frame]
    end
  end
end

function Sprite:sendLattice(shader, prefix, name)
  local tiling = TILINGS[name]
  local pitch = self.preset.keep_aspect and {1, 1} or tiling.pitch
  shader:send(prefix .. "Lattice", {pitch[1] * self.cell / 12, pitch[2] * self.cell / 12, name == "hexagon" and 1 or 0})
  local corners = {unpack(tiling[1])}
  for _, corner in ipairs(tiling[2]) do corners[#corners + 1] = corner end
  shader:send(prefix .. "Corners", unpack(corners))
end

function Sprite:draw()
  local preset, polygons, animation = self.preset, self:polygons(), self.animation
  if polygons.count == 0 then return end
  local blast = animation or preset.animation
  assets.shaded("sprite", {
    blast = {1 + 2 * (blast.speed or 1), blast.scatter or 0, blast.chunk or 1, blast.linger or 0},
    pixels = preset.size, gap = preset.gap, outline = preset.outline, flash = self.flash,
    motion = MOTIONS[animation and animation.type or "none"], progress = numbers.saturate(self:progress()),
  }, function(shader)
    self:sendLattice(shader, "from", self.tiling)
    self:sendLattice(shader, "to", animation and animation.to or self.tiling)
    love.graphics.drawInstanced(polygons.mesh, polygons.count, self.x, self.y, math.rad(self.angle))
  end)
end

return Sprite
