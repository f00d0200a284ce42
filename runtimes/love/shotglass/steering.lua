-- The runners of bullets with steps or a script. Each sleeps until its next step, while its bullet turns and gains
-- speed as all others do.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local program = require(here .. "program")

local BEARING, SPEED, DRIFT_X, DRIFT_Y = program.BEARING, program.SPEED, program.DRIFT_X, program.DRIFT_Y

local EDGE_MARGIN = 48

local steering = {}

-- Scripts are written for games that remove what leaves the screen, so many would otherwise fire or breed without end.
local function holdsFire(runner, bullet, edges)
  local isNear = bullet.x >= edges.left - EDGE_MARGIN and bullet.x <= edges.right + EDGE_MARGIN
    and bullet.y >= edges.top - EDGE_MARGIN and bullet.y <= edges.bottom + EDGE_MARGIN
  return not isNear and runner.pattern.preset.script_styles[runner[program.STYLE] + 1]
end

-- After a lens has bent its bullet.
local function bend(runner, degrees)
  runner[BEARING] = runner[BEARING] + degrees
  for _, thread in ipairs(runner.threads) do
    local turn = thread.glides[BEARING]
    if turn then turn.from, turn.to = turn.from + degrees, turn.to + degrees end
  end
end

-- Hands a runner's motion to its bullet, and gives the next tick at which the two would part.
local function steer(runner, bullet, tick)
  local wakes, rates = math.huge, {[0] = 0, 0, 0, 0}
  for _, thread in ipairs(runner.threads) do
    if thread.next >= 0 then wakes = math.min(wakes, thread.clock) end
    for register, glide in pairs(thread.glides) do rates[register], wakes = glide.rate, math.min(wakes, glide.ends) end
  end
  local turn, gain = rates[BEARING], rates[SPEED]
  local driftChanges = rates[DRIFT_X] ~= 0 or rates[DRIFT_Y] ~= 0
  if runner[DRIFT_X] == 0 and runner[DRIFT_Y] == 0 and not driftChanges then
    -- A move begins by turning and gaining, so the bullet is set a tick back.
    bullet.dx, bullet.dy = program.headingOf(runner[BEARING] - turn)
    bullet.turnCos, bullet.turnSin = numbers.direction(turn)
    bullet.speed, bullet.acceleration = runner[SPEED] - gain, gain / numbers.TICK
    return wakes
  end
  -- The sum of two velocities does not change evenly, so it is worked out in each tick that either changes.
  local x, y = program.velocityOf(runner)
  bullet.dx, bullet.dy = numbers.unitOr(x, y, program.headingOf(runner[BEARING]))
  bullet.speed, bullet.acceleration, bullet.turnCos, bullet.turnSin = numbers.length(x, y), 0, 1, 0
  return (driftChanges or turn ~= 0 or gain ~= 0) and tick + 1 or wakes
end

local function become(bullet, preset, bullets)
  bullets.hues[preset] = preset.hue
  bullet.preset, bullet.hue = preset, bullet.hue - bullet.preset.hue + preset.hue
  bullet.damage = preset.damage * (bullet.boost or 1)
end

-- Gives whether the runner goes on.
local function wake(runner, bullets)
  local bullet, tick = runner.bullet, bullets.tick
  if not bullet then
    program.run(runner, tick, bullets)
    program.fly(runner)
    return runner[program.GONE] == 0 and #runner.threads > 0 and tick < runner.expires
  end
  if bullet.bent then bend(runner, bullet.bent) end
  runner.x, runner.y, bullet.bent = bullet.x, bullet.y, nil
  runner.holdsFire = holdsFire(runner, bullet, bullets.edges or bullets)
  program.run(runner, tick, bullets)
  local preset = runner.pattern:styleOf(runner[program.STYLE])
  bullet.dead = runner[program.GONE] ~= 0 or not preset
  if bullet.dead then return false end
  if preset ~= bullet.preset then become(bullet, preset, bullets) end
  runner.wakes = steer(runner, bullet, tick)
  return #runner.threads > 0
end

-- Wakes those that are due, before the bullets move.
function steering.run(bullets)
  local runners, tick, i = bullets.runners, bullets.tick, 1
  while runners[i] do
    local runner, bullet = runners[i], runners[i].bullet
    local isOver = bullet and (bullet.dead or bullet.expires <= tick or bullet.reflected)
    if not isOver and (runner.wakes > tick or wake(runner, bullets)) then
      i = i + 1
    else
      if bullet then bullet.isSteered = false end
      runners[i] = runners[#runners]
      runners[#runners] = nil
    end
  end
end

return steering
