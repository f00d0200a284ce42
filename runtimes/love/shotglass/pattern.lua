-- A pattern while it is being fired. `bullets:start` makes one.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local program = require(here .. "program")

local DOWN, USUAL_RANK, FOREVER = 90, 0.5, 1e9

local Pattern = {}
Pattern.__index = Pattern

function Pattern.new(preset, x, y)
  return setmetatable({preset = preset, x = x, y = y, facing = DOWN, rank = USUAL_RANK, radius = 0, seed = 0,
    shooter = 0, age = 0}, Pattern)
end

-- The point that aimed layers fire at, and that bullets home in on.
function Pattern:aim(x, y) self.target = x and {x = x, y = y} end

function Pattern:stop() self.stopped = true end

-- The bullet or the laser of a number: first each layer's own, and then those of steps and children.
function Pattern:styleOf(number)
  local layers = self.preset.layers
  local style = layers[number + 1] and layers[number + 1].bullet or self.preset.more_styles[number + 1 - #layers]
  return style and not style.retired and style or nil
end

-- At the start, after a jump in the age, and after a reload, it takes up its age's place in the cycle.
function Pattern:startOver()
  local preset = self.preset
  self.code, self.runners = preset.code, {}
  for i, entry in ipairs(preset.entries) do
    self.runners[i] = program.newRunner(self, preset.code, preset.places)
    local cycleStart = self.age - self.age % math.max(1, numbers.toTicks(preset.duration))
    self.runners[i].threads[1], self.runners[i].quietUntil = program.newThread(entry, {FOREVER}, cycleStart), self.age
  end
end

local function isNoBeam(thread) return not thread.shines end

-- Fires what is due at this tick, and goes on to the next.
function Pattern:fire(bullets)
  if self.preset.retired then return end
  if self.code ~= self.preset.code or self.age ~= self.nextAge then self:startOver() end
  local cycle = math.floor(self.age / math.max(1, numbers.toTicks(self.preset.duration)))
  local variety = self.preset.repeats_exactly and 0 or numbers.scramble(numbers.scramble(self.shooter) + cycle)
  self.salt = self.seed + variety
  for _, runner in ipairs(self.runners) do
    runner.x, runner.y, runner.facing, runner.radius = self.x, self.y, self.facing, self.radius
    runner[program.RANK] = self.rank
    -- After a pause, a beam would come back without its warning.
    if bullets.tick ~= self.nextTick then numbers.keepOnly(runner.threads, isNoBeam) end
    program.run(runner, self.age, bullets)
    program.fly(runner)
    -- When a script's emitter vanishes, the thread that starts it in each cycle stays.
    if runner[program.GONE] ~= 0 then runner[program.GONE], runner.threads = 0, {runner.threads[1]} end
    runner.quietUntil = nil
  end
  self.age, self.nextAge, self.nextTick = self.age + 1, self.age + 1, bullets.tick + 1
end

return Pattern
