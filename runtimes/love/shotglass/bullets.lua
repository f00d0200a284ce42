-- Any mix of bullets and lasers, moved at 60 ticks a second, with the bursts that they set off.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local contacts = require(here .. "contacts")
local numbers = require(here .. "numbers")
local quads = require(here .. "quads")
local steering = require(here .. "steering")
local Beam = require(here .. "beam")
local Bursts = require(here .. "bursts")
local Lasers = require(here .. "lasers")
local Pattern = require(here .. "pattern")

local TICK, MOST_BULLETS = numbers.TICK, 200000

local Bullets = {}
Bullets.__index = Bullets

-- Bullets that leave the rectangle for good are removed. Without one, only their lifetime ends them.
-- `hues` has the hue of each preset that has been fired, as of the last reload.
function Bullets.new(left, top, right, bottom)
  local bullets = setmetatable({live = {}, patterns = {}, bodies = {}, walls = {}, lenses = {}, tick = 0, presets = {},
    hues = {}, starting = {}, news = {}}, Bullets)
  bullets:setBounds(left or -math.huge, top or -math.huge, right or math.huge, bottom or math.huge)
  bullets:clear()
  return assets.follow(bullets)
end

function Bullets:setBounds(left, top, right, bottom)
  self.left, self.top, self.right, self.bottom = left, top, right, bottom
end

function Bullets:isFull() return #self.live + #self.runners + #self.births >= MOST_BULLETS end

-- The game's callbacks wait until the tick is over, so they may do anything to the bullets.
function Bullets:later(call) self.news[#self.news + 1] = call end

function Bullets:tell(callback, bullet, body)
  if self[callback] then self:later(function() self[callback](bullet, body) end) end
end

function Bullets:tellNews()
  local news = self.news
  self.news = {}
  for _, call in ipairs(news) do call() end
end

function Bullets:add(shot)
  local preset = shot.preset
  local turnCos, turnSin = numbers.direction(shot.turn)
  local bullet = {
    preset = preset, x = shot.x, y = shot.y, lastX = shot.x, lastY = shot.y, dx = shot.dx, dy = shot.dy,
    speed = shot.speed, acceleration = shot.acceleration, turnCos = turnCos, turnSin = turnSin,
    born = self.tick, expires = self.tick + shot.ticks, side = shot.side or preset.side, damage = preset.damage,
    hue = preset.hue + shot.hue, saturation = 1, value = 1, dead = false,
  }
  self.live[#self.live + 1], self.hues[preset] = bullet, preset.hue
  if preset.path then self.lasers:addRibbon(bullet) end
  self.bursts:startFor(bullet, "muzzle")
  self:tell("onFire", bullet)
  return bullet
end

-- Lets the bullets that the patterns have just fired appear.
function Bullets:deliver()
  local births = self.births
  self.births = {}
  for _, shot in ipairs(births) do
    local runner, bullet = shot.runner, shot.preset and self:add(shot)
    if runner then
      runner.bullet, runner.wakes, runner.expires = bullet, self.tick, self.tick + shot.ticks
      self.runners[#self.runners + 1] = runner
      if bullet then bullet.isSteered = true end
    end
  end
end

-- `options` may give acceleration, turn_rate, lifetime and hue, as a pattern's layer does, and a side.
function Bullets:fire(name, x, y, angle, speed, options)
  options = options or {}
  local preset = self.presets[name] or assets.preset(name, "bullet")
  self.presets[name] = preset
  local dx, dy = numbers.direction(angle)
  return self:add({preset = preset, x = x, y = y, dx = dx, dy = dy, speed = speed, side = options.side,
    acceleration = options.acceleration or 0, turn = (options.turn_rate or 0) * TICK, hue = options.hue or 0,
    ticks = numbers.toTicks(options.lifetime or 10)})
end

-- Has anything with a `fire(bullets)` called in each tick, from this one on, until it is `stopped`.
function Bullets:enlist(source)
  self.patterns[#self.patterns + 1], self.starting[#self.starting + 1] = source, source
  return source
end

-- Fires a pattern from now on, and gives it, to be moved, aimed or stopped.
function Bullets:start(name, x, y) return self:enlist(Pattern.new(assets.preset(name, "pattern"), x, y)) end

-- A straight laser is a beam, to be moved, turned or stopped. A curved one is fired as a bullet is.
function Bullets:laser(name, x, y, angle, options)
  local preset = assets.preset(name, "laser")
  options = options or {}
  if preset.path == "curved" then return self:fire(preset, x, y, angle, options.speed or 200, options) end
  return self:enlist(Beam.new(preset, x, y, angle, options))
end

function Bullets:setOff(name, x, y, angle, scale, hue)
  local dx, dy = numbers.direction(angle or 0)
  self.bursts:start(assets.preset(name, "burst"), x, y, dx, dy, scale or 1, hue or 0)
end

-- A script that runs away clears the bullets, and nothing runs again before a reload.
function Bullets:runPrograms(sources, withRunners)
  if self.fault then return end
  local isSound, message = pcall(function()
    for _, source in ipairs(sources) do
      if not source.stopped then source:fire(self) end
    end
    if withRunners then steering.run(self) end
  end)
  if isSound then return end
  self:clear()
  self.fault = message
  print("Shotglass: " .. message)
end

-- A pattern's first volley waits until the bullets are next used, so that it can be aimed first.
function Bullets:catchUp()
  if #self.starting == 0 then return end
  local starting = self.starting
  self.starting = {}
  self:runPrograms(starting, false)
  self:deliver()
  self.lasers:layBeams(self)
end

local function isAlive(bullet) return not bullet.dead end

local function isInside(box, x, y) return x >= box.left and x <= box.right and y >= box.top and y <= box.bottom end

-- Gives the few that may have met something, left the bounds or run out. It has no inner loop, so LuaJIT compiles it.
function Bullets:move()
  local live, lastTick, busy, suspects = self.live, self.tick + 1, contacts.busyCells(self), {}
  for i = 1, #live do
    local bullet = live[i]
    if not bullet.dead and bullet.expires >= lastTick then
      local dx, dy = numbers.turned(bullet.dx, bullet.dy, bullet.turnCos, bullet.turnSin)
      local speed = bullet.speed + bullet.acceleration * TICK
      local x, y = bullet.x + dx * speed * TICK, bullet.y + dy * speed * TICK
      bullet.lastX, bullet.lastY = bullet.x, bullet.y
      bullet.x, bullet.y, bullet.dx, bullet.dy, bullet.speed = x, y, dx, dy, speed
      if contacts.mayMeet(busy, x, y, speed) or not isInside(self, x, y) or bullet.expires == lastTick then
        suspects[#suspects + 1] = bullet
      end
    else
      bullet.dead = true
    end
  end
  return suspects
end

local function closes(gap, inwards, step, gain, turningPull, moves)
  return gap <= math.max((step * inwards + math.max(turningPull, gain * inwards) * (moves + 1) / 2) * moves, 0)
end

-- Whether it could be back over each side that it is beyond, if all that changes its velocity drew it that way.
function Bullets:mayReturn(bullet)
  -- A ribbon is laid up to its head's first place outside.
  local wasInside = isInside(self, bullet.lastX, bullet.lastY)
  if bullet.isSteered or (bullet.preset.path and wasInside) then return true end
  local step, gain, moves = bullet.speed * TICK, bullet.acceleration * TICK * TICK, bullet.expires - self.tick - 1
  local chord, pull = numbers.length(bullet.turnCos - 1, bullet.turnSin), 0
  if chord > 0 then
    -- One that turns is judged as it leaves, and not again while its circle reaches the bounds.
    local gap = math.max(self.left - bullet.x, self.top - bullet.y, bullet.x - self.right, bullet.y - self.bottom)
    local fastest = math.max(math.abs(step), math.abs(step + gain * moves))
    if not wasInside and gap * chord <= 2 * math.abs(step) then return true end
    if gap * chord > 2 * (fastest + math.abs(gain) * moves) then return false end
    pull = math.abs(gain) + chord * fastest
  end
  return closes(self.left - bullet.x, bullet.dx, step, gain, pull, moves)
    and closes(self.top - bullet.y, bullet.dy, step, gain, pull, moves)
    and closes(bullet.x - self.right, -bullet.dx, step, gain, pull, moves)
    and closes(bullet.y - self.bottom, -bullet.dy, step, gain, pull, moves)
end

function Bullets:settle(bullet)
  if bullet.dead then return end
  bullet.dead = not isInside(self, bullet.x, bullet.y) and (self.fenced or not self:mayReturn(bullet))
  if bullet.dead and self.fenced then self.bursts:startFor(bullet, "impact") end
  if not bullet.dead and bullet.expires == self.tick + 1 then self.bursts:startFor(bullet, "cancel") end
end

function Bullets:fly(visit)
  local live, suspects = self.live, self:move()
  for _, bullet in ipairs(suspects) do contacts.meet(self, bullet) end
  for i = 1, visit and #live or 0 do
    if not live[i].dead then visit(live[i]) end
  end
  -- The game may have moved any of them.
  for _, bullet in ipairs(visit and live or suspects) do self:settle(bullet) end
  numbers.keepOnly(live, isAlive)
end

function Bullets:step(visit)
  self:catchUp()
  self.tick = self.tick + 1
  self.bursts:stepTo(self.tick)
  numbers.keepOnly(self.patterns, function(source) return not source.stopped end)
  self:runPrograms(self.patterns, true)
  self:fly(visit)
  self:deliver()
  self.lasers:stepTo(self.tick)
  self.lasers:layBeams(self)
  for _, laser in ipairs(self.lasers.laid) do
    contacts.burn(laser, self.bodies, function(hit, body) self:tell("onHit", hit, body) end)
  end
  self:tellNews()
end

-- `visit(bullet)` is called after each move. It may bend the bullet, or set `bullet.dead`.
function Bullets:update(dt, visit)
  self:catchUp()
  for _ = 1, numbers.ticksDue(self, dt) do self:step(visit) end
end

-- Gives the bullets for which `act(bullet, circle)` is true. With a side, only those of that side are offered.
function Bullets:select(x, y, radius, side, act)
  self:catchUp()
  local circle, chosen = {x = x, y = y, radius = radius, side = side and (side == "enemy" and "player" or "enemy")}, {}
  for _, bullet in ipairs(self.live) do
    if act(bullet, circle) then chosen[#chosen + 1] = bullet end
  end
  return chosen, circle
end

-- Removes the bullets that touched a circle in their last move, and gives them, and a hit for each laser there.
function Bullets:collide(x, y, radius, side)
  local hits, circle = self:select(x, y, radius, side, contacts.hits)
  for _, bullet in ipairs(hits) do contacts.land(self, bullet, contacts.hits(bullet, circle)) end
  for _, laser in ipairs(self.lasers.laid) do
    contacts.burn(laser, {circle}, function(hit) hits[#hits + 1] = hit end)
  end
  return hits
end

-- Gives the enemy's bullets that have come within a circle for the first time.
function Bullets:graze(x, y, radius, side)
  local function grazes(bullet, circle) return contacts.grazes(bullet, circle, 0) end
  return (self:select(x, y, radius, side or "enemy", grazes))
end

local function isWithin(bullet, circle) return contacts.touch(bullet, circle, 0) end

-- Removes the enemy's bullets in a circle, or everywhere, each with its cancel burst, and gives them.
function Bullets:cancel(x, y, radius, side)
  side = side or "enemy"
  local cancelled = self:select(x or 0, y or 0, radius or math.huge, side, isWithin)
  for _, bullet in ipairs(cancelled) do
    bullet.dead = true
    self.bursts:startFor(bullet, "cancel", self.cancelBurst)
  end
  if not radius then
    numbers.keepOnly(self.runners, function(runner) return runner.bullet or side == "player" end)
    self.lasers:drop(side)
  end
  return cancelled
end

-- Sends the enemy's bullets in a circle straight away from its centre, as the player's, and gives them.
function Bullets:reflect(x, y, radius)
  local reflected = self:select(x, y, radius, "enemy", isWithin)
  for _, bullet in ipairs(reflected) do
    bullet.dx, bullet.dy = numbers.unitOr(bullet.x - x, bullet.y - y, -bullet.dx, -bullet.dy)
    bullet.speed, bullet.acceleration, bullet.turnCos, bullet.turnSin = math.abs(bullet.speed), 0, 1, 0
    bullet.side, bullet.reflected = "player", true
  end
  return reflected
end

-- Removes everything at once. Patterns go on firing.
function Bullets:clear()
  for _, bullet in ipairs(self.live) do bullet.dead = true end
  self.live, self.runners, self.births, self.lasers, self.bursts = {}, {}, {}, Lasers.new(), Bursts.new()
  self.bursts:stepTo(self.tick)
end

function Bullets:reloaded()
  for _, bullet in ipairs(self.live) do
    local preset = bullet.preset
    bullet.dead = bullet.dead or preset.retired or false
    bullet.hue = bullet.hue + preset.hue - (self.hues[preset] or preset.hue)
  end
  for preset in pairs(self.hues) do self.hues[preset] = preset.hue end
  for _, source in ipairs(self.fault and self.patterns or {}) do source.code = nil end
  self.presets, self.fault = {}, nil
end

-- Fills a batch for each blend, `back` ticks before the present.
function Bullets:batch(back)
  local alpha, additive = quads.begin("bullet", "alpha"), quads.begin("bullet")
  local tick, live, preset, batch, look = self.tick - back, self.live, nil, nil, nil
  for i = 1, #live do
    local bullet = live[i]
    if bullet.preset ~= preset then
      preset = bullet.preset
      batch, look = not preset.path and (preset.blend == "alpha" and alpha or additive), quads.lookOf(preset)
    end
    if batch and not bullet.dead then
      local x, y, speed = bullet.x, bullet.y, bullet.speed
      local forwards = speed < 0 and -1 or 1
      if back > 0 then x, y = numbers.mix(x, bullet.lastX, back), numbers.mix(y, bullet.lastY, back) end
      batch:add(x, y, bullet.dx * forwards, bullet.dy * forwards,
        math.max(tick - bullet.born, 0) * TICK, (bullet.expires - tick) * TICK, speed * forwards, look,
        bullet.hue, bullet.saturation, bullet.value, 1, 1, 1, 0, 0)
    end
  end
  return alpha, additive
end

-- `between` is drawn over the bullets and under the bursts.
function Bullets:draw(between)
  self:catchUp()
  if self.viewMargin then
    local view, margin = assets.visible(), self.viewMargin
    self:setBounds(view.left - margin, view.top - margin, view.right + margin, view.bottom + margin)
  end
  local back = self.smooth and numbers.saturate(1 - (self.spare or 0)) or 0
  self.lasers:draw()
  local alpha, additive = self:batch(back)
  alpha:draw()
  additive:draw()
  if type(between) == "function" then between() end
  self.bursts:draw(self.tick - back)
end

return Bullets
