-- An arena's boss and waves. The game says where the player is, and the fight does the rest. Its centre is at 0, 0.
local here = (...):match("^(.*%.)")
local assets = require(here .. "assets")
local numbers = require(here .. "numbers")
local Bullets = require(here .. "bullets")
local Foe = require(here .. "foe")

local TICK, BOSS_TURN_RATE, BOSS_DISTANCE, ON_ROUTE, GUN_GAP = numbers.TICK, 70, 260, 0.001, 12

local Fight = {}
Fight.__index = Fight

local function boxOf(row) return {left = row[1], top = row[2], right = row[3], bottom = row[4]} end

-- A route is x, y and the distance so far, for each of its points. Past its end, one stays there.
local function onRoute(route, distance)
  for i = 4, #route, 3 do
    if route[i + 2] > distance then
      local share = (distance - route[i - 1]) / (route[i + 2] - route[i - 1])
      return numbers.mix(route[i - 3], route[i], share), numbers.mix(route[i - 2], route[i + 1], share)
    end
  end
  return route[#route - 2], route[#route - 1]
end

-- `options` may give a rank, and a phase to start at, counted from 1.
function Fight.new(preset, options)
  options = options or {}
  local boss, player = preset.boss, preset.player
  local fight = setmetatable({preset = preset, rank = options.rank, bullets = Bullets.new(), foes = {}, members = {},
    player = {x = player.at[1], y = player.at[2], radius = player.radius, side = "player"},
    score = 0, phase = 1, earliestPhase = 1, alongRoute = 0, tick = -1}, Fight)
  fight.boss = boss and Foe.new(boss, boss.at[1], boss.at[2])
  if boss and boss.aims then
    fight.boss.facing = numbers.degreesOf(player.at[1] - boss.at[1], player.at[2] - boss.at[2])
  end
  if boss and options.phase then fight:skipTo(numbers.clamp(options.phase, 1, #boss.phases)) end
  fight.foes[1] = fight.boss
  fight.bullets.onHit = function(bullet, body) fight:land(bullet, body) end
  fight.bullets.onGraze = function(bullet) fight:tell("onGraze", bullet) end
  fight.bullets:enlist(fight)
  fight:reloaded()
  return assets.follow(fight)
end

function Fight:skipTo(phase)
  local boss, rules = self.boss, self.preset.boss.phases[phase]
  self.phase, self.earliestPhase, self.isAwake, self.skipsWaves = phase, phase, true, boss.preset.waits
  if phase > 1 then boss.health = boss.health * math.max(rules.below, 0.01) end
  if rules.route then boss.x, boss.y = onRoute(rules.route, 0) end
end

function Fight:reloaded()
  local preset, bullets = self.preset, self.bullets
  bullets:setBounds(unpack(preset.bounds))
  bullets.edges, bullets.fenced, bullets.cancelBurst = boxOf(preset.floor), preset.fenced, preset.cancel
  bullets.walls = {}
  for i, wall in ipairs(preset.walls) do bullets.walls[i] = boxOf(wall) end
  self.player.radius, self.player.graze = preset.player.radius, preset.player.graze > 0 and preset.player.graze or nil
  for _, foe in ipairs(self.foes) do
    if foe.preset.retired then foe.health = 0 end
    foe.patterns = bullets.fault and {} or foe.patterns
    foe:reloaded()
  end
  local phases = self.boss and #self.boss.preset.phases or 1
  self.phase, self.earliestPhase = math.min(self.phase, phases), math.min(self.earliestPhase, phases)
end

function Fight:tell(callback, ...)
  if self[callback] then self[callback](...) end
end

-- The player's bullets do this by themselves. With a place, the foe's shield lights up on that side.
function Fight:damage(foe, amount, x, y)
  if foe.health == 0 then return end
  foe:hurt(amount, x, y)
  self.isAwake = self.isAwake or foe == self.boss
  if foe.health > 0 then return end
  local bullets, explosion = self.bullets, self.preset.explosion
  self.score = self.score + foe.preset.score
  if foe == self.boss and foe.preset.phases[self.phase].cancels then bullets:cancel() end
  if explosion then bullets:setOff(explosion, foe.x, foe.y, 0, foe == self.boss and 2 or 1) end
  self:tell("onDeath", foe)
end

-- Call it in each update while the fire key is held. It fires the arena's player's guns, at their rate.
function Fight:shoot(angle)
  local rules, player, due = self.preset.player, self.player, self.shootsAt or 0
  if self.tick < due then return end
  self.shootsAt, angle = (self.tick - due < 1 and due or self.tick) + rules.fire_interval * 60, angle or -90
  local dx, dy = numbers.direction(angle + 90)
  for gun = 1, rules.guns do
    local aside = (gun - (rules.guns + 1) / 2) * GUN_GAP
    self.bullets:fire(rules.bullet, player.x + dx * aside, player.y + dy * aside, angle, rules.bullet_speed,
      {side = "player"})
  end
end

function Fight:land(bullet, body)
  if getmetatable(body) == Foe then self:damage(body, bullet.damage, bullet.x, bullet.y) end
  self:tell("onHit", bullet, body)
end

function Fight:anyWaveLeft()
  for _, wave in ipairs(self.skipsWaves and {} or self.preset.waves) do
    for number = 1, #wave.arrivals do
      local foe = self.members[wave] and self.members[wave][number]
      if not foe or foe.health > 0 then return true end
    end
  end
  return false
end

function Fight:moveWave(wave)
  local members, route = self.members[wave] or {}, wave.route
  self.members[wave] = members
  for number, arrival in ipairs(wave.arrivals) do
    local distance = (self.tick - arrival) * TICK * wave.speed
    if distance >= 0 and not members[number] then
      members[number] = Foe.new(wave)
      members[number].number = number
      self.foes[#self.foes + 1] = members[number]
    end
    local foe = members[number]
    if foe and foe.health > 0 then
      foe.x, foe.y = onRoute(route, distance)
      local aheadX, aheadY = onRoute(route, distance + 1)
      if aheadX ~= foe.x or aheadY ~= foe.y then foe.facing = numbers.degreesOf(aheadX - foe.x, aheadY - foe.y) end
      if distance > route[#route] then foe.health = 0 end
    end
  end
end

function Fight:bossIsAwake() return self.isAwake or not self.boss.preset.waits or not self:anyWaveLeft() end

-- By the boss's health, unless a timeout or the start has passed that phase.
function Fight:phaseDue()
  local due, lowest, rules = 1, 2, self.boss.preset
  for number, phase in ipairs(rules.phases) do
    if self.boss.health <= phase.below * rules.health and phase.below < lowest then
      due, lowest = number, phase.below
    end
  end
  return math.max(due, self.earliestPhase)
end

-- In seconds, or nil if this phase never times out.
function Fight:timeLeft()
  local phases = self.boss and self.boss.preset.phases
  if not self.phaseBegan or self.phase == #phases or phases[self.phase].timeout == 0 then return nil end
  return (self.phaseBegan + numbers.toTicks(phases[self.phase].timeout) - self.tick) / 60
end

function Fight:announcePhase()
  local number, name = self.phase, self.boss.preset.phases[self.phase].name
  self.bullets:later(function() self:tell("onPhase", number, name) end)
end

function Fight:followPhases()
  local boss = self.boss
  if (self:timeLeft() or 1) <= 0 then self.earliestPhase = self.phase + 1 end
  if self.phase == self:phaseDue() then return end
  if boss.preset.phases[self.phase].cancels then self.bullets:cancel() end
  self.phase, self.phaseBegan, self.alongRoute, boss.firingAge, boss.patterns = self:phaseDue(), self.tick, 0, 0, {}
  self:announcePhase()
end

-- It flies straight to its route first. Without one, it closes in on the player.
function Fight:moveBoss()
  local boss, player, rules = self.boss, self.player, self.boss.preset.phases[self.phase]
  local step, route = rules.speed * TICK, rules.route
  local function goal() return onRoute(route, route[#route] > 0 and self.alongRoute % route[#route] or 0) end
  local function away(x, y) return numbers.length(x - boss.x, y - boss.y) end
  if boss.preset.aims then boss:turnTowards(player.x, player.y, BOSS_TURN_RATE) end
  if route and away(goal()) < ON_ROUTE then self.alongRoute = self.alongRoute + step end
  local x, y = player.x, player.y
  if route then x, y = goal() elseif away(x, y) <= BOSS_DISTANCE then return end
  local share = away(x, y) <= step + ON_ROUTE and 1 or step / away(x, y)
  boss.x, boss.y = numbers.mix(boss.x, x, share), numbers.mix(boss.y, y, share)
end

-- One that flies along a path holds its fire until it can be seen.
function Fight:fireFrom(foe, rules)
  local edges = self.bullets.edges
  local isSeen = foe.x >= edges.left and foe.x <= edges.right and foe.y >= edges.top and foe.y <= edges.bottom
  if foe.health > 0 and (isSeen or not rules.route) then foe:fire(rules.patterns, self) end
end

-- One tick. The bullets call it.
function Fight:fire(bullets)
  self.tick = self.tick + 1
  local boss, hasBegun = self.boss and self.boss.health > 0 and self.boss, self.tick > 0
  if boss and self:bossIsAwake() then
    if not self.phaseBegan then self.phaseBegan = self.tick; self:announcePhase() end
    if hasBegun then self:followPhases(); self:moveBoss() end
  end
  for _, wave in ipairs(hasBegun and not self.skipsWaves and self.preset.waves or {}) do self:moveWave(wave) end
  if boss and self:bossIsAwake() then self:fireFrom(boss, boss.preset.phases[self.phase]) end
  numbers.keepOnly(self.foes, function(foe) return not foe:isGone() end)
  bullets.bodies = {self.player}
  for _, foe in ipairs(self.foes) do
    if foe ~= self.boss then self:fireFrom(foe, foe.preset) end
    bullets.bodies[#bullets.bodies + 1] = foe.health > 0 and foe or nil
  end
end

-- Without a place, the player stays where `fight.player` is.
function Fight:update(dt, x, y)
  self.player.x, self.player.y = x or self.player.x, y or self.player.y
  self.bullets:update(dt)
  for _, foe in ipairs(self.foes) do foe:animate(dt) end
  self.won = not (self.boss and self.boss.health > 0) and not self:anyWaveLeft()
end

-- Fills the arena with its floor.
function Fight:drawGround()
  local ground, left, top, right, bottom = self.preset.ground, unpack(self.preset.floor)
  love.graphics.push("all")
  love.graphics.setColor(ground.color)
  if ground.image then
    local image = assets.image(ground.image)
    local scale, seconds = ground.tile / image:getWidth(), self.tick * TICK
    image:setWrap("repeat")
    image:setFilter("nearest")
    self.groundQuad = self.groundQuad or love.graphics.newQuad(0, 0, 1, 1, 1, 1)
    self.groundQuad:setViewport((left - ground.scroll[1] * seconds) / scale + image:getWidth() / 2,
      (top - ground.scroll[2] * seconds) / scale + image:getHeight() / 2, (right - left) / scale,
      (bottom - top) / scale, image:getDimensions())
    love.graphics.draw(image, self.groundQuad, left, top, 0, scale)
  else
    love.graphics.rectangle("fill", left, top, right - left, bottom - top)
  end
  love.graphics.setColor(ground.walls)
  for _, wall in ipairs(self.bullets.walls) do
    love.graphics.rectangle("fill", wall.left, wall.top, wall.right - wall.left, wall.bottom - wall.top)
  end
  love.graphics.pop()
end

-- The boss lies over its own fire.
function Fight:draw()
  for _, foe in ipairs(self.foes) do
    if foe ~= self.boss then foe:draw() end
  end
  self.bullets:draw(function()
    if self.boss and not self.boss:isGone() then self.boss:draw() end
  end)
end

return Fight
