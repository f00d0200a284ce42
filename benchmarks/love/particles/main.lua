-- LÖVE's own ParticleSystem, under the load of ../../stream.burst.json. Usage: love . FRAMES [shotglass]
-- With the second word it plays that burst, which must have been exported --to love beside it.
local WIDTH, HEIGHT, RATE, WARM_UP = 1280, 720, 50000, 70

local function ownParticles()
  local system = love.graphics.newParticleSystem(love.graphics.newImage(love.image.newImageData(8, 8)), 2 * RATE)
  system:setEmissionRate(RATE)
  system:setParticleLifetime(1)
  system:setSpeed(400)
  system:setSpread(2 * math.pi)
  system:setLinearDamping(1)
  system:setLinearAcceleration(0, 100)
  system:setSizes(1, 0)
  system:setColors(1, 1, 1, 1, 1, 0.5, 0, 1, 1, 0, 0, 0)
  return function()
    system:update(1 / 60)
    love.graphics.draw(system, WIDTH / 2, HEIGHT / 2)
  end
end

local function exportedBurst()
  local bullets = require("shotglass").bullets(0, 0, WIDTH, HEIGHT)
  bullets:setOff("stream", WIDTH / 2, HEIGHT / 2)
  return function()
    bullets:update(1 / 60)
    bullets:draw()
  end
end

function love.run()
  local args = love.arg.parseGameArguments(arg)
  local frames, playFrame, times = tonumber(args[1]), args[2] and exportedBurst() or ownParticles(), {}
  for frame = 1 - WARM_UP, frames do
    local start = love.timer.getTime()
    playFrame()
    love.graphics.present()
    if frame > 0 then times[frame] = (love.timer.getTime() - start) * 1000 end
  end
  table.sort(times)
  print(('{"frame_ms": %.4f}'):format(times[math.ceil(frames / 2)]))
  return function() return 0 end
end
