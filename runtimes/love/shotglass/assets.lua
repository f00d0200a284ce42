-- Loads the exported presets, images and shaders, each once.
local folder = (...):gsub("%.assets$", ""):gsub("%.", "/") .. "/"

-- What has been loaded, by its sort and its file. reload.lua replaces it.
local assets = {loaded = {script = {}, pixels = {}, image = {}, shader = {}}, held = {}, generation = 0}

local function remembered(sort, load)
  local known = assets.loaded[sort]
  return function(file)
    known[file] = known[file] or load(file)
    return known[file]
  end
end

function assets.readFromDisk(file) return assert(love.filesystem.read(folder .. "data/" .. file)) end

-- With live reload, the last whole export is held, since the disk may have half of the next.
local function read(file) return assets.held[file] or assets.readFromDisk(file) end

function assets.parse(file, bytes) return setfenv(assert(loadstring(bytes, "=" .. file)), {})() end

local script = remembered("script", function(file) return assets.parse(file, read(file)) end)

assets.index = script("index.lua")

assets.pixels = remembered("pixels", function(file)
  return love.image.newImageData(love.filesystem.newFileData(read(file), file))
end)

assets.image = remembered("image", function(file)
  local image = love.graphics.newImage(assets.pixels(file), {linear = true})
  image:setFilter("linear")
  return image
end)

-- Those whose `reloaded` is called after each reload.
assets.followers = setmetatable({}, {__mode = "k"})

function assets.follow(effect)
  assets.followers[effect] = true
  return effect
end

assets.shader = remembered("shader", function(name)
  local function source(file) return (love.filesystem.read(folder .. "shaders/" .. file .. ".glsl")) end
  return love.graphics.newShader(source("common") .. source(name))
end)

-- `name` is "hull.shield", or "hull" if a module or a kind is given. A table is taken to be the preset itself.
function assets.preset(name, module)
  if type(name) == "table" then return name end
  local function answers(entry, called)
    local fits = module == nil or entry.module == module or entry.kind == module
    return fits and (called == name or module and called == name .. "." .. entry.kind)
  end
  for _, entry in ipairs(assets.index) do
    if answers(entry, entry.name) then return script(entry.file) end
  end
  for _, entry in ipairs(assets.index) do
    for _, alias in ipairs(entry.aliases) do
      if answers(entry, alias) then return script(entry.file) end
    end
  end
  error(("no %s named %q was exported; see %sdata/index.lua"):format(module or "preset", name, folder), 3)
end

-- What can be seen of the world, under the current transform and scissor.
function assets.visible()
  local x, y, width, height = love.graphics.getScissor()
  local canvas = love.graphics.getCanvas()
  if not x then
    x, y = 0, 0
    if canvas then width, height = canvas:getDimensions() else width, height = love.graphics.getDimensions() end
  end
  local view = {left = math.huge, top = math.huge, right = -math.huge, bottom = -math.huge}
  for corner = 0, 3 do
    local cornerX, cornerY =
      love.graphics.inverseTransformPoint(x + corner % 2 * width, y + math.floor(corner / 2) * height)
    view.left, view.right = math.min(view.left, cornerX), math.max(view.right, cornerX)
    view.top, view.bottom = math.min(view.top, cornerY), math.max(view.bottom, cornerY)
  end
  return view
end

-- Draws through a shader that gives premultiplied colour, and leaves the graphics state as it was.
function assets.shaded(name, uniforms, draw)
  local shader = assets.shader(name)
  for key, value in pairs(uniforms) do shader:send(key, value) end
  love.graphics.push("all")
  love.graphics.setShader(shader)
  love.graphics.setBlendMode("alpha", "premultiplied")
  draw(shader)
  love.graphics.pop()
end

return assets
