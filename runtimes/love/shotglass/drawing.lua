-- Runs the library's draw commands, whatever effect they show.
local ffi = require("ffi")
local core = require((...):match("^(.*%.)") .. "core")
local C, sg = core.C, core.sg

local SAMPLERS = {[0] = "image0", "image1", "image2", "image3"}
-- LÖVE's transform has 32 bits, so its axes are measured over a long way.
local STRIDE = 4096

local drawing = {}
local view, drawn = ffi.new("sg_view"), ffi.new("sg_drawing")
local shaders, slots = {}, {}
local graphics, square, given, copy

local function prepare()
  graphics = core.need(love.graphics, "drawing needs LÖVE's graphics module; turn it on in conf.lua")
  core.need(graphics.getSupported().glsl3, "drawing needs OpenGL 3.3 or OpenGL ES 3; update the graphics driver")
  square = graphics.newMesh({{"VertexPosition", "float", 2}}, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}, "strip", "static")
  given = require("love.data").newByteData(ffi.sizeof("float[64]"))
  view.largest_texture = graphics.getSystemLimits().texturesize
end

-- The size of what is being drawn into, and its pixels to a unit.
function drawing.canvasSize()
  if not square then prepare() end
  local canvas = graphics.getCanvas()
  if not canvas then return graphics.getWidth(), graphics.getHeight(), graphics.getDPIScale() end
  if type(canvas) == "table" then canvas = canvas[1][1] end
  return canvas:getWidth(), canvas:getHeight(), canvas:getDPIScale()
end

-- The rectangle of the canvas that the scissor leaves, and its pixels to a unit.
function drawing.window()
  local width, height, density = drawing.canvasSize()
  local x, y, cutWidth, cutHeight = graphics.getScissor()
  return x or 0, y or 0, cutWidth or width, cutHeight or height, density
end

local function measureView()
  local left, top, width, height, density = drawing.window()
  local x, y = graphics.transformPoint(0, 0)
  local xx, xy = graphics.transformPoint(STRIDE, 0)
  local yx, yy = graphics.transformPoint(0, STRIDE)
  local scale = density / STRIDE
  view.xx, view.xy, view.yx, view.yy = (xx - x) * scale, (xy - y) * scale, (yx - x) * scale, (yy - y) * scale
  view.origin_x, view.origin_y = (x - left) * density, (y - top) * density
  view.width, view.height = width * density, height * density
end

local function newSlot(format, width, height)
  local slot = {format = format, width = width, height = height}
  if format == C.SG_TARGET then
    slot.texture = graphics.newCanvas(width, height, {dpiscale = 1, format = "rgba8"})
  else
    slot.pixels = love.image.newImageData(width, height, format == C.SG_NUMBERS and "rgba32f" or "rgba8")
    slot.rowBytes = slot.pixels:getSize() / height
    slot.texture = graphics.newImage(slot.pixels, {linear = true, dpiscale = 1})
  end
  slot.texture:setFilter(format == C.SG_NUMBERS and "nearest" or "linear")
  slot.texture:setWrap("repeat")
  return slot
end

local function upload(texture)
  local slot = slots[texture.slot]
  if slot and slot.revision == texture.revision then return end
  if not slot or slot.format ~= texture.format or slot.width ~= texture.width or slot.height ~= texture.height then
    -- Lua does not see their size, and would be slow to collect them.
    if slot then slot.texture:release() end
    if slot and slot.pixels then slot.pixels:release() end
    slot = newSlot(texture.format, texture.width, texture.height)
    slots[texture.slot] = slot
  end
  slot.revision = texture.revision
  if slot.pixels then
    ffi.copy(slot.pixels:getFFIPointer(), sg.texture_pixels(texture.slot), slot.rowBytes * texture.rows_used)
    slot.texture:replacePixels(slot.pixels)
  end
end

-- Targets are drawn from the bottom up, and the game's own picture is not.
local function shaderFor(number, isBottomUp)
  local key = isBottomUp and number or -1 - number
  if not shaders[key] then
    local parts = {BODY = sg.shader_source(number, C.SG_GLSL_BODY), BOTTOM_UP = tostring(isBottomUp)}
    shaders[key] = graphics.newShader((core.need(core.read("wrapper.glsl")):gsub("THE_([%u_]+)", parts)))
  end
  return shaders[key]
end

local function bind(shader, name, slot, picture)
  if slot ~= C.SG_NO_TEXTURE and shader:hasUniform(name) then
    shader:send(name, slot == C.SG_PICTURE and picture or slots[slot].texture)
  end
end

-- What the window of the present canvas holds by now. LÖVE cannot read the screen itself, so there it gives nil.
local function copyOfCanvas()
  local canvas = graphics.getCanvas()
  if not canvas then return nil end
  if type(canvas) == "table" then canvas = canvas[1][1] end
  local left, top, width, height, density = drawing.window()
  if not copy or copy:getWidth() ~= width or copy:getHeight() ~= height or copy:getDPIScale() ~= density then
    if copy then copy:release() end
    copy = graphics.newCanvas(width, height, {dpiscale = density})
  end
  graphics.push("all")
  graphics.reset()
  graphics.setCanvas(copy)
  graphics.setBlendMode("replace", "premultiplied")
  graphics.draw(canvas, -left, -top)
  graphics.pop()
  return copy
end

local function run(command, picture)
  if command.images[0] == C.SG_PICTURE then
    picture = picture or copyOfCanvas()
    if not picture then return end
  end
  local shader = shaderFor(command.shader, not picture)
  ffi.copy(given:getFFIPointer(), command.given, given:getSize())
  shader:send("given", given)
  bind(shader, "numbers", command.numbers)
  for i = 0, #SAMPLERS do bind(shader, SAMPLERS[i], command.images[i], picture) end
  graphics.setShader(shader)
  graphics.drawInstanced(square, command.count)
end

-- A target is drawn each time, since LÖVE clears its canvases when the window changes its mode.
local function begin(target)
  graphics.push("all")
  if target ~= C.SG_CANVAS then
    graphics.reset()
    graphics.setCanvas(slots[target].texture)
    graphics.clear(0, 0, 0, 0)
    -- As in the editor, where an edge through a pixel's middle would otherwise fall on its other side.
    graphics.translate(0, slots[target].height)
    graphics.scale(1, -1)
  end
  graphics.setBlendMode("alpha", "premultiplied")
  graphics.setMeshCullMode("none")
end

-- Draws a part of an effect as it was `back` ticks ago. A screen is given the game's own `picture`.
function drawing.draw(handle, part, back, picture)
  measureView()
  view.part, view.back = part, back
  sg.draw(handle, view, drawn)
  for i = 0, drawn.texture_count - 1 do upload(drawn.textures[i]) end
  local target
  for i = 0, drawn.command_count - 1 do
    local command = drawn.commands[i]
    if command.target ~= target then
      if target then graphics.pop() end
      target = command.target
      begin(target)
    end
    run(command, picture)
  end
  if target then graphics.pop() end
end

return drawing
