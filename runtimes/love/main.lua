-- The Shotglass gallery. Each export replaces this file, until you remove this line.
local shotglass = require("shotglass")
local List = require("gallery.list")
local pages = require("gallery.pages")
local theme = require("gallery.theme")

local HEADER, MOST_ZOOM = 80, 8
local list, page, dragging

local function stage()
  local width, height = love.graphics.getDimensions()
  return List.WIDTH, HEADER, width - List.WIDTH, height - HEADER
end

-- The middle of the stage, and the scale at which the page fits it: whole if it can be, to keep pixels square.
local function camera()
  local left, top, width, height = stage()
  local fit = math.min(width / page.width, height / page.height)
  local zoom = (fit < 1 or page.smooth) and fit or math.floor(fit)
  return left + math.floor(width / 2), top + math.floor(height / 2), math.min(zoom, MOST_ZOOM)
end

local function toPage(x, y)
  local centreX, centreY, zoom = camera()
  return (x - centreX) / zoom, (y - centreY) / zoom
end

local function open()
  local entry = list:current()
  page, dragging = pages[entry.kind](shotglass.preset(entry.name)), false
end

function love.load()
  love.graphics.setBackgroundColor(theme.stage)
  list = List.new(shotglass.index)
  open()
end

function love.update(dt)
  shotglass.reload()
  page.update(math.min(dt, 0.1))
end

function love.draw()
  local centreX, centreY, zoom = camera()
  love.graphics.push("all")
  love.graphics.setScissor(stage())
  love.graphics.translate(centreX, centreY)
  love.graphics.scale(zoom)
  page.draw()
  love.graphics.pop()

  love.graphics.push("all")
  love.graphics.setColor(theme.panel)
  love.graphics.rectangle("fill", 0, 0, love.graphics.getWidth(), HEADER)
  theme.print(list:current().title, theme.large, theme.text, List.WIDTH + 24, 14)
  theme.print(page.hint, theme.normal, theme.faint, List.WIDTH + 24, 48)
  list:draw()
  love.graphics.pop()
end

function love.keypressed(key)
  if key == "escape" then love.event.quit() end
  if key == "up" or key == "down" then
    list:step(key == "up" and -1 or 1)
    open()
  end
end

function love.mousepressed(x, y, button)
  if x < List.WIDTH then
    if list:pick(y) then open() end
  elseif y >= HEADER and page.press then
    dragging = true
    x, y = toPage(x, y)
    page.press(x, y, button)
  end
end

function love.mousemoved(x, y)
  if dragging and page.drag then page.drag(toPage(x, y)) end
end

function love.mousereleased()
  if dragging and page.release then page.release() end
  dragging = false
end

function love.wheelmoved(_, notches) list:scrollBy(-3 * notches) end
