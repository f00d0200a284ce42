-- When each key and button was last pressed. Asking which are down would miss a tap between two frames.
local LONGEST_WAIT = 0.1

local pressedAt = {key = {}, mouse = {}, pad = {}}

-- Before the game's own callback, which it may set or replace at any time. `place` is that of the button's argument.
local function listen(event, device, place)
  local handle = love.timer and love.handlers and rawget(love.handlers, event)
  if not handle then return end
  love.handlers[event] = function(...)
    pressedAt[device][select(place, ...)] = love.timer.getTime()
    return handle(...)
  end
end
listen("keypressed", "key", 2)
listen("mousepressed", "mouse", 3)
listen("gamepadpressed", "pad", 2)

local presses = {}

function presses.now() return love.timer and love.timer.getTime() or 0 end

-- What was pressed in a menu, while the game stood still, is too old to count.
function presses.cameSince(time, device, button)
  local at = pressedAt[device][button]
  return at ~= nil and at > math.max(time, presses.now() - LONGEST_WAIT)
end

return presses
