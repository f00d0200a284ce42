-- The load of ../main.lua on the exported module, up to where drawing would begin.
-- Export orb.bullet.json --to love beside it first. Usage: love . BULLETS FRAMES [no-jit]
local shotglass = require("shotglass")

local WIDTH, HEIGHT, PLAYER_RADIUS = 1280, 720, 6

-- All else of a draw is done, the upload too.
local drawn
function love.graphics.drawInstanced(_, count) drawn = count end

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local count, frames, bullets, times = tonumber(args[1]), tonumber(args[2]), shotglass.bullets(0, 0, WIDTH, HEIGHT), {}
  if args[3] == "no-jit" then
    jit.off()
    jit.flush()
  end
  bullets.bodies[1] = {x = WIDTH / 2, y = HEIGHT / 2, radius = PLAYER_RADIUS}
  love.graphics.setCanvas(love.graphics.newCanvas(WIDTH, HEIGHT))
  for frame = 1, frames do
    local start = love.timer.getTime()
    for _ = bullets:count() + 1, count do
      -- One that turns may come back, and is kept. With these lifetimes about as many are fired anew as by the peer.
      bullets:fire("orb", math.random() * WIDTH, math.random() * HEIGHT, math.random() * 360, 60 + 120 * math.random(),
        {acceleration = 20 * math.random(), turn_rate = math.deg(math.random() - 0.5), lifetime = 7 * math.random()})
    end
    bullets:update(1 / 60)
    bullets:draw()
    times[frame] = (love.timer.getTime() - start) * 1000
    assert(drawn == bullets:count() and drawn > 0.9 * count)
  end
  table.sort(times)
  print(('{"bullets": %d, "script_ms": %.4f}'):format(count, times[math.ceil(frames / 2)]))
  return function() return 0 end
end
