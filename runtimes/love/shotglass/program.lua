-- Runs the instructions that layers, steps and BulletML compile to, on a small stack machine.
-- A bearing is an angle in degrees, clockwise from straight up. Times are ticks.
local numbers = require((...):match("^(.*%.)") .. "numbers")

-- A runner's own registers, of which the first four can glide. Each thread's follow, and then the passing ones.
local BEARING, SPEED, DRIFT_X, DRIFT_Y, MOVED_X, MOVED_Y, PLACE_X, PLACE_Y, STYLE, GONE = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
local RANK, FIRST_OF_THREAD, SHOT_STYLE, SHOT_ALONG, SHOT_ACROSS, SHOT_ACCELERATION = 10, 11, 16, 17, 18, 19
local SHOT_TURN, SHOT_TICKS, SHOT_HUE, AHEAD, NOW, THREADS, LATE = 20, 21, 22, 23, 24, 25, 26
local UP, DOWN, FACING = 0, 1, 2
local MOST_INSTRUCTIONS, DEEPEST, MOST_THREADS, LARGEST = 4e6, 2048, 5000, 1e9

local program = {BEARING = BEARING, SPEED = SPEED, DRIFT_X = DRIFT_X, DRIFT_Y = DRIFT_Y, STYLE = STYLE, GONE = GONE,
  RANK = RANK}

-- What is being run.
local bullets, runner, thread, stack, top, now, aheadX, aheadY, isAwake
local passing = {}

local function fail(message)
  error((runner.places[runner.code[4 * thread.current + 4] + 1] or "a pattern") .. ": " .. message, 0)
end

local function finite(number)
  if number ~= number or math.abs(number) > LARGEST then fail("a number here has grown past 1,000,000,000") end
  return number
end

local function push(value) top = top + 1; stack[top] = value end
local function pop() top = top - 1; return stack[top + 1] end
local function popTwo() top = top - 2; return stack[top + 1], stack[top + 2] end
local function popList(count) top = top - count; return {unpack(stack, top + 1, top + count)} end
local function wholeTicks(ticks) return ticks >= 1 and math.floor(math.min(ticks, LARGEST)) or 0 end

local function wrapped(angle)
  if angle > 360 then return angle - 360 * (math.ceil(angle / 360) - 1) end
  return angle < 0 and angle % 360 or angle
end

local function bearingOf(x, y) return wrapped(numbers.degreesOf(x, y) + 90) end

function program.headingOf(bearing) return numbers.direction(bearing - 90) end

function program.velocityOf(flying)
  local x, y = program.headingOf(flying[BEARING])
  return x * flying[SPEED] + flying[DRIFT_X], y * flying[SPEED] + flying[DRIFT_Y]
end

-- A tick's move, for a runner that is no bullet.
function program.fly(flying)
  local x, y = program.velocityOf(flying)
  flying[MOVED_X], flying[MOVED_Y] = flying[MOVED_X] + x * numbers.TICK, flying[MOVED_Y] + y * numbers.TICK
end

-- A runner stands at x, y, and has a `facing` in degrees and a `radius` if it is a layer of a pattern.
function program.newRunner(pattern, code, places)
  return {[0] = 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, pattern = pattern, code = code, places = places, threads = {},
    x = 0, y = 0, radius = 0, random = 0, children = 0}
end

function program.newThread(address, arguments, clock)
  -- As if it had been called from -1.
  local count = #arguments
  arguments[count + 1], arguments[count + 2] = -1, 0
  return {next = address, stack = arguments, top = count + 2, frame = 0, clock = clock, ends = math.huge, glides = {}}
end

local function facing()
  if runner.facing then return numbers.direction(runner.facing) end
  return program.headingOf(runner[BEARING])
end

local function origin()
  local x, y = facing()
  x, y = numbers.turned(runner[PLACE_X], runner[PLACE_Y], y, -x)
  return runner.x + runner[MOVED_X] + x, runner.y + runner[MOVED_Y] + y
end

local function towardsTarget()
  local target, x, y = runner.pattern.target, origin()
  if not target then return facing() end
  return numbers.unitOr(target.x - x, target.y - y, facing())
end

local function applyGlides()
  for register, glide in pairs(thread.glides) do
    runner[register] = now < glide.ends and glide.from + glide.rate * (now - glide.start) or glide.to
    if now >= glide.ends then thread.glides[register] = nil end
  end
end

local function shotAt(angle, speed)
  local dx, dy = numbers.turned(aheadX, aheadY, numbers.direction(finite(angle)))
  local along, across, x, y = runner.radius + passing[SHOT_ALONG], passing[SHOT_ACROSS], origin()
  return {preset = runner.pattern:styleOf(passing[SHOT_STYLE]), side = runner.pattern.side, dx = dx, dy = dy,
    x = x + dx * along + dy * across, y = y + dy * along - dx * across, speed = finite(speed), hue = passing[SHOT_HUE],
    acceleration = passing[SHOT_ACCELERATION], turn = passing[SHOT_TURN], ticks = wholeTicks(passing[SHOT_TICKS])}
end

local function childOf(shot, angle, address, arguments)
  local child = program.newRunner(runner.pattern, runner.code, runner.places)
  child.random, runner.children = numbers.stream(runner.random, runner.children), runner.children + 1
  child[BEARING], child[SPEED], child[RANK] = passing[AHEAD] + angle, shot.speed, runner[RANK]
  child[STYLE], child.threads[1] = passing[SHOT_STYLE], program.newThread(address, arguments)
  if child[STYLE] < 0 then child[MOVED_X], child[MOVED_Y] = shot.x, shot.y end
  return child
end

local function cellsOf(register)
  return register < FIRST_OF_THREAD and runner or register < SHOT_STYLE and thread or passing
end

local function divisor()
  if stack[top] == 0 then fail("a formula here divides by zero") end
  return popTwo()
end

-- Each takes an instruction's count and number. They are named and ordered as in the editor.
local ops = {}
local ORDER = {[0] = "Push", "Local", "SetLocal", "Get", "Put", "Add", "Subtract", "Multiply", "Divide", "Remainder",
  "Min", "Max", "Less", "Floor", "Sine", "Wrap", "Select", "Random", "Seed", "Aim", "Jump", "JumpIf", "Loop", "Call",
  "Enter", "Return", "Fork", "Wait", "Yield", "Change", "Bounce", "Face", "Fire", "Shine"}

function ops.Push(_, number) push(number) end
function ops.Local(slot) push(stack[thread.frame + slot + 1]) end
function ops.SetLocal(slot) stack[thread.frame + slot + 1] = pop() end
function ops.Get(register) push(cellsOf(register)[register] or 0) end
function ops.Put(register) cellsOf(register)[register] = pop() end
function ops.Add() local a, b = popTwo(); push(a + b) end
function ops.Subtract() local a, b = popTwo(); push(a - b) end
function ops.Multiply() local a, b = popTwo(); push(a * b) end
function ops.Divide() local a, b = divisor(); push(a / b) end
function ops.Remainder() push(math.fmod(divisor())) end
function ops.Min() push(math.min(popTwo())) end
function ops.Max() push(math.max(popTwo())) end
function ops.Less() local a, b = popTwo(); push(a < b and 1 or 0) end
function ops.Floor() push(math.floor(finite(pop()))) end
function ops.Sine() local _, sine = numbers.direction(finite(pop())); push(sine) end
function ops.Wrap() push(wrapped(finite(pop()))) end
function ops.Select() local yes, no = popTwo(); push(pop() ~= 0 and yes or no) end
function ops.Aim() push(bearingOf(towardsTarget())) end
function ops.Jump(_, address) thread.next = address end
function ops.JumpIf(_, address) if pop() ~= 0 then thread.next = address end end
function ops.Yield() isAwake = false end

function ops.Random()
  local number
  runner.random, number = numbers.nextOf(runner.random)
  push(number)
end

function ops.Seed()
  local key, subkey = popTwo()
  runner.random, runner.children = numbers.stream(pop() + runner.pattern.salt, key, subkey), 0
end

function ops.Loop(slot, address)
  local at = thread.frame + slot + 1
  stack[at] = stack[at] - 1
  if stack[at] >= 1 then thread.next = address end
end

function ops.Call(count, address)
  push(thread.next)
  push(thread.frame)
  thread.next, thread.frame = address, top - 2 - count
end

function ops.Enter(slots)
  if thread.frame + slots > DEEPEST then fail("this refers to itself without end") end
  for at = top + 1, thread.frame + slots do stack[at] = 0 end
  top = thread.frame + slots
end

function ops.Return(count)
  top = thread.frame
  thread.next, thread.frame = stack[top + count + 1], stack[top + count + 2]
end

function ops.Fork(count, address)
  if #runner.threads > MOST_THREADS then fail("past the limit of 2,000 lasers or actions at once") end
  local ends = thread.clock + wholeTicks(pop())
  local fork = program.newThread(address, popList(count), thread.clock)
  fork.ends, runner.threads[#runner.threads + 1] = ends, fork
end

function ops.Wait()
  thread.clock = thread.clock + wholeTicks(pop())
  passing[LATE] = runner.quietUntil and thread.clock < runner.quietUntil and 1 or 0
  isAwake = thread.clock <= now and thread.clock < thread.ends
end

function ops.Change(register, head)
  local to, ticks = popTwo()
  local from, start = runner[register], thread.clock - head
  thread.glides[register] = {from = from, to = finite(to), rate = (to - from) / math.max(wholeTicks(ticks), 1),
    start = start, ends = start + wholeTicks(ticks)}
  if head ~= 0 then applyGlides() end
end

function ops.Bounce()
  local x, y, edges, stepX, stepY = runner.x, runner.y, bullets.edges or bullets, program.velocityOf(runner)
  stepX, stepY = stepX * 1.01 * numbers.TICK, stepY * 1.01 * numbers.TICK
  local mirrorsX = (x + stepX - numbers.clamp(x + stepX, edges.left, edges.right)) * stepX > 0
  local mirrorsY = (y + stepY - numbers.clamp(y + stepY, edges.top, edges.bottom)) * stepY > 0
  for _, wall in ipairs(bullets.walls) do
    if numbers.entersBox(x, y, stepX, stepY, wall) then
      mirrorsX, mirrorsY = mirrorsX or x < wall.left or x > wall.right, mirrorsY or y < wall.top or y > wall.bottom
    end
  end
  if mirrorsX then runner[BEARING] = -runner[BEARING] end
  if mirrorsY then runner[BEARING] = 180 - runner[BEARING] end
end

function ops.Face(way)
  if way == UP or way == DOWN then
    aheadX, aheadY = 0, way == UP and -1 or 1
  else
    aheadX, aheadY = (way == FACING and facing or towardsTarget)()
  end
  passing[AHEAD] = bearingOf(aheadX, aheadY)
end

function ops.Fire(count, address)
  local angle, speed = popTwo()
  local arguments = popList(count)
  if passing[LATE] ~= 0 or runner.holdsFire then return end
  if bullets:isFull() then fail("what is fired here is past the limit of 200,000 live bullets") end
  local shot = shotAt(angle, speed)
  shot.runner = address >= 0 and childOf(shot, angle, address, arguments) or nil
  bullets.births[#bullets.births + 1] = shot
end

function ops.Shine()
  local angle, age = popTwo()
  local beam = shotAt(angle, 0)
  beam.age, thread.shines = wholeTicks(age), true
  bullets.lasers:shine(beam)
end

local byNumber = {}
for number, name in pairs(ORDER) do byNumber[number] = ops[name] end

local function execute()
  local code, spent = runner.code, 0
  for register = SHOT_STYLE, AHEAD do passing[register] = 0 end
  passing[NOW], passing[THREADS] = now, #runner.threads
  passing[LATE] = runner.quietUntil and thread.clock < runner.quietUntil and 1 or 0
  stack, top, aheadX, aheadY, isAwake = thread.stack, thread.top, 0, -1, true
  while isAwake and thread.next >= 0 do
    local at = 4 * thread.next
    thread.current, thread.next, spent = thread.next, thread.next + 1, spent + 1
    if spent > MOST_INSTRUCTIONS then fail("this never waits") end
    byNumber[code[at + 1]](code[at + 2], code[at + 3])
  end
  thread.top = top
end

local function goesOn(each) return each.clock < each.ends and (each.next >= 0 or next(each.glides) ~= nil) end

-- Runs a runner's threads in turn, at a tick of its own clock. What they fire goes to `into.births`.
function program.run(running, tick, into)
  runner, now, bullets = running, tick, into
  for _, each in ipairs(running.threads) do
    thread, each.clock = each, each.clock or tick
    applyGlides()
    if each.next >= 0 and each.clock <= tick and each.clock < each.ends then execute() end
  end
  numbers.keepOnly(running.threads, goesOn)
end

return program
