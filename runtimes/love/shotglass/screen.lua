-- What happens to a finished picture, in one pass: large pixels, palette snapping and wobble.
local core = require((...):match("^(.*%.)") .. "core")
local drawing, presets, Effect = core.modules("drawing", "presets", "effect")
local sg = core.sg

local Screen = Effect.class()

-- `options` may give a palette, msaa, and a width and a height for a low-resolution screen.
function Screen.new(options)
  options = options or {}
  local preset, handle
  if options.palette then preset, handle = presets.find(options.palette, "palette") end
  return Effect.new(Screen, sg.screen_create(handle or 0),
    {preset = preset, width = options.width, height = options.height, msaa = options.msaa})
end

function Screen:wobble(pixels, seconds, frequency)
  sg.screen_wobble(self.handle, pixels, seconds or 0.5, frequency or 8)
end

-- The picture's corner, scale and size. It is centred, and enlarged by a whole number.
function Screen:placement()
  local canvasWidth, canvasHeight = drawing.canvasSize()
  local width, height = self.width or canvasWidth, self.height or canvasHeight
  local fit = math.min(canvasWidth / width, canvasHeight / height)
  local scale = fit >= 1 and math.floor(fit) or fit
  local left, top = math.floor((canvasWidth - width * scale) / 2), math.floor((canvasHeight - height * scale) / 2)
  return left, top, scale, width, height
end

-- From a point of the window, such as the mouse, to the picture.
function Screen:toPicture(x, y)
  local left, top, scale = self:placement()
  return (x - left) / scale, (y - top) / scale
end

-- Shows what `drawPicture` draws.
function Screen:draw(drawPicture)
  local graphics, left, top, scale, width, height = love.graphics, self:placement()
  if not self.canvas or self.canvas:getWidth() ~= width or self.canvas:getHeight() ~= height then
    self.canvas = graphics.newCanvas(width, height, {dpiscale = self.width and 1, msaa = self.msaa})
  end
  graphics.push("all")
  graphics.setCanvas(self.canvas)
  graphics.origin()
  graphics.setScissor()
  graphics.clear(graphics.getBackgroundColor())
  drawPicture()
  graphics.pop()

  self:sendAll()
  sg.screen_set_area(self.handle, 0, 0, width, height)
  graphics.push()
  graphics.translate(left, top)
  graphics.scale(scale)
  drawing.draw(self.handle, core.C.SG_MAIN, 0, self.canvas)
  graphics.pop()
end

return Screen
