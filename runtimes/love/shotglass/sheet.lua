-- Plays the frames of a preset that has no live module.
local assets = require((...):match("^(.*%.)") .. "assets")

local Sheet = {}
Sheet.__index = Sheet

function Sheet.new(preset, x, y) return setmetatable({preset = preset, x = x or 0, y = y or 0, time = 0}, Sheet) end

function Sheet:update(dt) self.time = self.time + dt end

function Sheet:draw()
  local preset, image = self.preset, assets.image(self.preset.image)
  local frame = math.floor(self.time * preset.fps + 1e-6)
  frame = preset.loops and frame % preset.frames or math.min(frame, preset.frames - 1)
  local width, height = unpack(preset.frame_size)
  self.quad = self.quad or love.graphics.newQuad(0, 0, width, height, image:getDimensions())
  self.quad:setViewport(frame % preset.columns * (width + 2 * preset.padding) + preset.padding,
    math.floor(frame / preset.columns) * (height + 2 * preset.padding) + preset.padding, width, height,
    image:getDimensions())
  love.graphics.draw(image, self.quad, self.x - width / 2, self.y - height / 2)
end

return Sheet
