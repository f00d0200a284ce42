-- The lasers of a tick: beams as they were just fired, and ribbons behind their bullets.
-- Each has `nodes`, whose width is a share of the laser's, and is negative past a focus.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local quads = require(here .. "quads")
local Lens = require(here .. "lens")

local FADE_TICKS, SOURCE_TICKS, WIDEST = 12, 6, 8
local SOURCE_FLARE, END_FLARE = -1, -2

local Lasers = {FADE_TICKS = FADE_TICKS}
Lasers.__index = Lasers

function Lasers.new() return setmetatable({laid = {}, beams = {}, ribbons = {}}, Lasers) end

-- How far a ray goes before a wall or the bounds, and whether that is something to land on.
local function clearDistance(bullets, x, y, dx, dy, most)
  local clear = 1 - (numbers.entersBox(x + dx * most, y + dy * most, -dx * most, -dy * most, bullets) or 1)
  local lands = bullets.fenced
  for _, wall in ipairs(bullets.walls) do
    local met = numbers.entersBox(x, y, dx * most, dy * most, wall)
    if met and met < clear then clear, lands = met, true end
  end
  return clear * most, lands and clear < 1
end

-- Follows a beam's middle and its edge as two rays, through lenses and up to a wall.
local function trace(beam, bullets, glasses)
  local preset, node = beam.preset, {x = beam.x, y = beam.y, width = 1, gain = 1}
  local dx, dy, edgeX, edgeY, left, touching = beam.dx, beam.dy, beam.dx, beam.dy, preset.length, 0
  beam.nodes = {node}
  while #beam.nodes < 256 do
    local distance, lands = clearDistance(bullets, node.x, node.y, dx, dy, left)
    local number, along, bentX, bentY = Lens.firstCrossing(glasses, node.x, node.y, dx, dy, distance, touching)
    distance = number and math.max(along, 0) or distance
    local spreading = (dx * edgeY - dy * edgeX) / math.max(dx * edgeX + dy * edgeY, 0.01)
    node = {x = node.x + dx * distance, y = node.y + dy * distance, gain = node.gain,
      width = numbers.clamp(node.width + spreading * distance / (preset.width / 2), -WIDEST, WIDEST)}
    beam.nodes[#beam.nodes + 1], beam.lands = node, lands
    if not number then return end
    local glass, aside = glasses[number], node.width * preset.width / 2
    local _, outX, outY = Lens.crossing(glass, node.x - dy * aside, node.y + dx * aside, edgeX, edgeY, 0, true)
    edgeX, edgeY, dx, dy, left, touching = outX or bentX, outY or bentY, bentX, bentY, left - distance, number
    node.gain = node.gain * (beam.side == "player" and glass.gain or 1)
  end
end

-- A beam lasts one tick, so whoever keeps it going shines it in each.
function Lasers:shine(shot) self.beams[#self.beams + 1] = shot.preset and shot end

function Lasers:layBeams(bullets)
  if #self.beams == 0 then return end
  local glasses = {}
  for _, lens in ipairs(bullets.lenses) do
    for _, glass in ipairs(lens.glasses) do glasses[#glasses + 1] = glass end
  end
  for _, beam in ipairs(self.beams) do
    beam.side, beam.hue, beam.left = beam.side or beam.preset.side, beam.preset.hue + beam.hue, beam.ticks - beam.age
    trace(beam, bullets, glasses)
    self.laid[#self.laid + 1] = beam
  end
  self.beams = {}
end

function Lasers:addRibbon(head)
  self.ribbons[#self.ribbons + 1] = {head = head, preset = head.preset, left = 0, last = 0,
    way = {[0] = {head.x, head.y}}}
end

-- Gives whether anything is left of it.
local function layRibbon(ribbon, tick)
  local head, way, ticks = ribbon.head, ribbon.way, math.max(numbers.toTicks(ribbon.preset.trail), 2)
  local age = tick - head.born
  if not head.dead and head.preset == ribbon.preset then way[age], ribbon.last = {head.x, head.y}, age end
  way[age - ticks - 1] = nil
  ribbon.age, ribbon.side, ribbon.hue, ribbon.nodes, ribbon.lands = age, head.side, head.hue, {}, ribbon.last == age
  for i = math.max(age - ticks, 0), ribbon.last do
    -- A round head, widest a quarter of the way back, and a long tail. The first points narrow to their source.
    local back = math.sqrt((age - i) / ticks)
    local width = 4 * back * (1 - back) * math.min(math.sqrt(i / SOURCE_TICKS), 1)
    ribbon.nodes[#ribbon.nodes + 1] = way[i] and {x = way[i][1], y = way[i][2], width = width, gain = 1}
  end
  return age - ribbon.last < ticks
end

-- Call it after the bullets have moved, and before this tick's beams are added.
function Lasers:stepTo(tick)
  numbers.keepOnly(self.ribbons, function(ribbon) return not ribbon.preset.retired and layRibbon(ribbon, tick) end)
  self.laid = {unpack(self.ribbons)}
end

-- Removes the lasers of a side.
function Lasers:drop(side)
  local function stays(laser) return (laser.head or laser).side ~= side end
  numbers.keepOnly(self.ribbons, stays)
  numbers.keepOnly(self.laid, stays)
end

-- Where a laser first touches a body: the number of the node after that, plus the share of the way there.
function Lasers.touch(laser, body)
  local preset, nodes = laser.preset, laser.nodes
  local isHarmless = not laser.head and (laser.age < numbers.toTicks(preset.warning) or laser.left <= FADE_TICKS)
  for i = 2, isHarmless and 0 or #nodes do
    local from, to = nodes[i - 1], nodes[i]
    local stepX, stepY = to.x - from.x, to.y - from.y
    local nearest = ((body.x - from.x) * stepX + (body.y - from.y) * stepY) / math.max(stepX ^ 2 + stepY ^ 2, 1e-12)
    local reach = preset.hit_width / 2 * math.abs(numbers.mix(from.width, to.width, numbers.saturate(nearest)))
    local met = numbers.entersDisc(from.x, from.y, stepX, stepY, body.x, body.y, body.radius + reach)
    if met then return i + math.min(met, 0.999999) end
  end
end

-- The hit at such a place. A beam ends there, while a ribbon passes through.
function Lasers.land(laser, body, place)
  local i, nodes = math.floor(place), laser.nodes
  local from, to = nodes[i - 1], nodes[i]
  local stepX, stepY = to.x - from.x, to.y - from.y
  local share = not laser.head and numbers.entersDisc(from.x, from.y, stepX, stepY, body.x, body.y, body.radius)
    or place - i
  local hit = {laser = true, preset = laser.preset, side = laser.side, hue = laser.hue, speed = 0,
    x = from.x + stepX * share, y = from.y + stepY * share, damage = laser.preset.damage * from.gain}
  hit.dx, hit.dy = numbers.unitOr(stepX, stepY, 1, 0)
  if not laser.head then
    nodes[i] = {x = hit.x, y = hit.y, width = numbers.mix(from.width, to.width, share), gain = from.gain}
    laser.nodes, laser.lands = {unpack(nodes, 1, i)}, true
  end
  return hit
end

local function addToBatch(batch, laser)
  local nodes, look, length, along = laser.nodes, quads.lookOf(laser.preset), 0, 0
  local function add(i, j, distance)
    local before, from, to, after = nodes[i - 1] or nodes[i], nodes[i], nodes[j], nodes[j + 1] or nodes[j]
    batch:add(before.x, before.y, from.x, from.y, to.x, to.y, after.x, after.y,
      from.width, to.width, distance, length, laser.age, laser.left, laser.hue, look)
  end
  local function lengthTo(i) return numbers.length(nodes[i].x - nodes[i - 1].x, nodes[i].y - nodes[i - 1].y) end
  for i = 2, #nodes do length = length + lengthTo(i) end
  for i = 2, #nodes do
    if lengthTo(i) > 0 then add(i - 1, i, along) end
    along = along + lengthTo(i)
  end
  add(1, 1, SOURCE_FLARE)
  if laser.lands then add(#nodes, #nodes, END_FLARE) end
end

function Lasers:draw()
  local batch = quads.begin("laser")
  for _, laser in ipairs(self.laid) do
    local isShown = #laser.nodes > 1 and (laser.head or laser.left > 0)
    if isShown and not laser.preset.retired then addToBatch(batch, laser) end
  end
  batch:draw()
end

return Lasers
