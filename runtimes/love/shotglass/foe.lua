-- The boss, or a member of a wave. It is a body for the bullets: x, y, radius and side.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local Pattern = require(here .. "pattern")
local Shield = require(here .. "shield")
local Sprite = require(here .. "sprite")

local DOWN, FLASH_SECONDS, TURN_STEP = 90, 5 / 60, 360 / 32
local FRONTS = {top = -90, bottom = 90, left = 180, right = 0}
local DEATH = {type = "explode", duration = 0.6, easing = "linear", reverse = false}

local Foe = {}
Foe.__index = Foe

-- `preset` is the arena's boss, or one of its waves.
function Foe.new(preset, x, y)
  local foe = setmetatable({preset = preset, x = x, y = y, facing = DOWN, side = "enemy", health = preset.health,
    firingAge = 0, patterns = {}, flash = 0}, Foe)
  foe:reloaded()
  return foe
end

-- An effect stays as long as its preset does.
local function effectFor(preset, effect, Effect)
  if effect and effect.preset == preset then return effect end
  return preset and Effect.new(preset)
end

function Foe:reloaded()
  local preset = self.preset
  self.sprite = effectFor(preset.sprite, self.sprite, Sprite)
  self.shield = effectFor(preset.shield, self.shield, Shield)
  self.radius = preset.radius
end

-- Fires each of some patterns for one tick.
function Foe:fire(presets, fight)
  local rules = self.preset
  for i, preset in ipairs(presets) do
    if not self.patterns[i] or self.patterns[i].preset ~= preset then self.patterns[i] = Pattern.new(preset) end
    local pattern = self.patterns[i]
    pattern.x, pattern.y, pattern.facing = self.x, self.y, rules.aims and self.facing or DOWN
    pattern.radius, pattern.seed = rules.from_rim and rules.radius * 0.95 or 0, rules.seed
    pattern.shooter = rules.shooter + (self.number or 1) - 1
    pattern.age, pattern.rank, pattern.side = self.firingAge, fight.rank or fight.preset.rank, "enemy"
    pattern.target = fight.player
    pattern:fire(fight.bullets)
  end
  if #presets > 0 then self.firingAge = self.firingAge + 1 end
end

-- Eases towards a point, no faster than so many degrees a second.
function Foe:turnTowards(x, y, rate)
  local cos, sin = numbers.direction(self.facing)
  local ahead, aside = numbers.turned(x - self.x, y - self.y, cos, -sin)
  ahead, aside = numbers.unitOr(ahead, aside, 1, 0)
  local most, eased = rate * numbers.TICK, numbers.degreesOf(numbers.mix(1, ahead, 0.15), 0.15 * aside)
  self.facing = self.facing + (ahead > 0 and numbers.clamp(eased, -most, most) or aside < 0 and -most or most)
end

function Foe:hurt(damage, x, y)
  self.health, self.flash = math.max(0, self.health - damage), 1
  if self.shield and x then
    local shield = self.shield.preset
    local dx, dy = numbers.unitOr(x - self.x, y - self.y, 0, 1)
    self.shield.grid:hit(dx * shield.stretch[1] * shield.radius, dy * shield.stretch[2] * shield.radius, damage)
  end
  if self.health == 0 and self.sprite then self.sprite:play(DEATH) end
end

function Foe:isGone() return self.health == 0 and (not self.sprite or self.sprite:finished()) end

function Foe:animate(dt)
  self.flash = math.max(0, self.flash - dt / FLASH_SECONDS)
  if self.sprite then self.sprite:update(dt) end
  if self.shield then self.shield:update(dt) end
end

function Foe:draw()
  local sprite, shield, front = self.sprite, self.shield, FRONTS[self.preset.front]
  if sprite then
    -- A large boss that is hit all the time would be white all the time.
    sprite.x, sprite.y, sprite.flash = self.x, self.y, self.flash * (self.preset.phases and 0.22 or 0.7)
    sprite.angle = front and numbers.round((self.facing - front) / TURN_STEP) * TURN_STEP or 0
    sprite:draw()
  end
  if shield and (self.health > 0 or shield.preset.burst > 0) then
    shield.x, shield.y, shield.health = self.x, self.y, self.health / self.preset.health
    shield:draw()
  end
end

return Foe
