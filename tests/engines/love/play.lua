-- Plays game.lua at a fixed rate as play.txt says: on each page it may click, saves the window, and presses Down.
local harness = require("harness")

local isFiring = false
love.keyboard.isScancodeDown = function(...) return isFiring and table.concat({...}, " "):find("space") ~= nil end

require("game")

local pages, clicks = love.filesystem.read("play.txt"):match("(%d+) (%d+)")

local function send(event, ...)
  if love[event] then love[event](...) end
end

function love.run()
  send("load")
  for page = 0, pages - 1 do
    local x, y = love.graphics.getWidth() * 0.55, love.graphics.getHeight() * 0.45
    for tick = 1, 60 do
      if tick == 45 and clicks == "1" then
        isFiring = true
        love.handlers.mousepressed(x, y, 1)
        love.handlers.mousemoved(x - 20, y + 10)
      end
      send("update", 1 / 60)
    end
    love.graphics.origin()
    love.graphics.clear(love.graphics.getBackgroundColor())
    send("draw")
    love.graphics.captureScreenshot(function(image) harness.save(page .. ".png", image:encode("png"):getString()) end)
    love.graphics.present()
    love.handlers.mousereleased(x, y, 1)
    love.handlers.keypressed("down", "down", false)
  end
  return function() return 0 end
end
