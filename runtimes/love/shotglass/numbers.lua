-- The arithmetic that the effects share.
local bit = require("bit")

local numbers = {TICK = 1 / 60}

function numbers.clamp(value, low, high) return math.max(low, math.min(high, value)) end
function numbers.saturate(value) return math.max(0, math.min(1, value)) end
function numbers.mix(from, to, amount) return from + (to - from) * amount end
function numbers.round(value) return value < 0 and math.ceil(value - 0.5) or math.floor(value + 0.5) end
function numbers.length(x, y) return math.sqrt(x * x + y * y) end
function numbers.toTicks(seconds) return numbers.round(seconds * 60) end
function numbers.turned(x, y, cos, sin) return x * cos - y * sin, x * sin + y * cos end

-- Right angles come out exact, as in the editor.
function numbers.direction(degrees)
  local quarters = math.floor(degrees / 90 + 0.5)
  local rest = math.rad(degrees - quarters * 90)
  local cos, sin = math.cos(rest), math.sin(rest)
  if quarters % 2 == 1 then cos, sin = -sin, cos end
  if quarters % 4 >= 2 then return -cos, -sin end
  return cos, sin
end

function numbers.degreesOf(x, y) return math.deg(math.atan2(y, x)) end

function numbers.unitOr(x, y, otherX, otherY)
  local length = numbers.length(x, y)
  if length < 1e-9 then return otherX, otherY end
  return x / length, y / length
end

-- The share of a step at which it first touches a disc, or nil.
function numbers.entersDisc(x, y, stepX, stepY, centreX, centreY, radius)
  x, y = x - centreX, y - centreY
  local outside, approach = x * x + y * y - radius * radius, -(x * stepX + y * stepY)
  if outside <= 0 then return 0 end
  local squared = stepX * stepX + stepY * stepY
  local discriminant = approach * approach - squared * outside
  if approach <= 0 or discriminant < 0 then return nil end
  local share = (approach - math.sqrt(discriminant)) / squared
  return share <= 1 and share or nil
end

-- Narrows the shares of a step from `enter` to `leave` to those that lie between two lines.
local function between(from, step, low, high, enter, leave)
  if step == 0 then return enter, (from < low or from > high) and -1 or leave end
  local first, second = (low - from) / step, (high - from) / step
  return math.max(enter, math.min(first, second)), math.min(leave, math.max(first, second))
end

-- The same for a box, which has a left, a top, a right and a bottom.
function numbers.entersBox(x, y, stepX, stepY, box)
  local enter, leave = between(y, stepY, box.top, box.bottom, between(x, stepX, box.left, box.right, 0, 1))
  return enter <= leave and enter or nil
end

-- Removes from a list what `stays` does not accept, and keeps the order.
function numbers.keepOnly(list, stays)
  local kept = 0
  for i = 1, #list do
    if stays(list[i]) then
      kept = kept + 1
      list[kept] = list[i]
    end
  end
  for i = #list, kept + 1, -1 do list[i] = nil end
end

-- The mipmap level of an image `width` wide that is drawn `drawn` wide.
function numbers.levelFor(levels, width, drawn)
  return levels[numbers.clamp(math.floor(math.log(width / drawn) / math.log(2) + 0.5) + 1, 1, #levels)]
end

-- How many whole ticks have passed. The rest is kept in `clock.spare`.
function numbers.ticksDue(clock, dt)
  local due = (clock.spare or 0) + dt * 60
  local whole = math.floor(due + 1e-6)
  clock.spare = due - whole
  return whole
end

-- In halves, since a whole 32-bit product would not fit a Lua number.
local function times(a, b)
  return bit.tobit(bit.lshift(bit.rshift(a, 16) * b, 16) + bit.band(a, 0xffff) * b)
end

local function scramble(bits)
  bits = times(bit.bxor(bits, bit.rshift(bits, 16)), 0x85ebca6b)
  bits = times(bit.bxor(bits, bit.rshift(bits, 13)), 0xc2b2ae35)
  return bit.bxor(bits, bit.rshift(bits, 16))
end

numbers.scramble = scramble

-- The editor's own streams of numbers, so that a seed looks the same in the game. This gives a stream's first state.
function numbers.stream(seed, key, subkey) return scramble(scramble(scramble(seed) + (key or 0)) + (subkey or 0)) end

-- The next state, and a number from 0 to 1.
function numbers.nextOf(state)
  state = bit.tobit(state + 0x9e3779b9)
  return state, scramble(state) % 2 ^ 32 / 2 ^ 32
end

-- A stream as a function.
function numbers.random(seed, key, subkey)
  local state, number = numbers.stream(seed, key, subkey), nil
  return function()
    state, number = numbers.nextOf(state)
    return number
  end
end

return numbers
