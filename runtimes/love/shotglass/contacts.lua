-- What bullets meet: lenses, walls and bodies. Each is tested along the whole of a bullet's last move.
-- A body has x, y and a radius. With a `side`, only the other side hits it, and with `graze` near misses count.
local bit = require("bit")
local ffi = require("ffi")
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local Lasers = require(here .. "lasers")

-- A coarse grid, which repeats without end, spares most bullets the tests. Longer steps always get them.
local CELL, CELLS, LONGEST_STEP = 32, 64, 12
local busy = ffi.new("bool[?]", CELLS * CELLS)

local contacts = {}

local function cellAt(column, row) return bit.band(row, CELLS - 1) * CELLS + bit.band(column, CELLS - 1) end

local function markBusy(left, top, right, bottom, margin)
  local firstColumn, firstRow = math.floor((left - margin) / CELL), math.floor((top - margin) / CELL)
  for row = firstRow, math.min((bottom + margin) / CELL, firstRow + CELLS - 1) do
    for column = firstColumn, math.min((right + margin) / CELL, firstColumn + CELLS - 1) do
      busy[cellAt(column, row)] = true
    end
  end
end

-- The cells in which a bullet may have met something, or nil if there is nothing to meet.
function contacts.busyCells(bullets)
  if #bullets.bodies + #bullets.walls + #bullets.lenses == 0 then return nil end
  ffi.fill(busy, CELLS * CELLS)
  local widest = 0
  for preset in pairs(bullets.hues) do widest = math.max(widest, preset.hit_radius) end
  for _, body in ipairs(bullets.bodies) do
    markBusy(body.x, body.y, body.x, body.y, body.radius + (body.graze or 0) + widest + LONGEST_STEP)
  end
  for _, wall in ipairs(bullets.walls) do
    markBusy(math.max(wall.left, -1e9), math.max(wall.top, -1e9), wall.right, wall.bottom, LONGEST_STEP)
  end
  for _, lens in ipairs(bullets.lenses) do
    for _, glass in ipairs(lens.glasses) do
      markBusy(glass.x, glass.y, glass.x, glass.y, glass.aperture / 2 + LONGEST_STEP)
    end
  end
  return busy
end

function contacts.mayMeet(cells, x, y, speed)
  return cells and (math.abs(speed) > LONGEST_STEP * 60 or cells[cellAt(math.floor(x / CELL), math.floor(y / CELL))])
end

-- The share of its last move at which a bullet came within a margin of a body, or nil.
function contacts.touch(bullet, body, margin)
  if bullet.dead or bullet.side == body.side then return nil end
  local x, y = bullet.lastX, bullet.lastY
  return numbers.entersDisc(x, y, bullet.x - x, bullet.y - y, body.x, body.y,
    body.radius + margin + bullet.preset.hit_radius)
end

-- The head of a ribbon hits nothing itself, since the whole ribbon does.
function contacts.hits(bullet, body) return not bullet.preset.path and contacts.touch(bullet, body, 0) or nil end

-- Each bullet grazes once.
function contacts.grazes(bullet, body, margin)
  if bullet.grazed or not contacts.touch(bullet, body, margin) then return false end
  bullet.grazed = true
  return true
end

-- Ends a bullet at a share of its last move.
function contacts.land(bullets, bullet, share)
  bullet.x, bullet.y = numbers.mix(bullet.lastX, bullet.x, share), numbers.mix(bullet.lastY, bullet.y, share)
  bullet.dead = true
  bullets.bursts:startFor(bullet, "impact")
end

function contacts.meet(bullets, bullet)
  for _, lens in ipairs(bullets.lenses) do
    local isHostile = bullet.side == "enemy"
    if not isHostile or bullet.preset.path or lens.preset.play.bends_enemy_bullets then lens:bend(bullet, isHostile) end
  end
  local first, struck
  for _, wall in ipairs(bullets.walls) do
    local share = numbers.entersBox(bullet.lastX, bullet.lastY, bullet.x - bullet.lastX, bullet.y - bullet.lastY, wall)
    if share and (not first or share < first) then first = share end
  end
  for _, body in ipairs(bullets.bodies) do
    local share = contacts.hits(bullet, body)
    if share and (not first or share < first) then first, struck = share, body end
  end
  if first then contacts.land(bullets, bullet, first) end
  if struck then bullets:tell("onHit", bullet, struck) end
  for _, body in ipairs(bullets.bodies) do
    if body.graze and contacts.grazes(bullet, body, body.graze) then bullets:tell("onGraze", bullet, body) end
  end
end

-- Calls `report(hit, body)` for each body that a ribbon touches, and for the first that a beam does.
function contacts.burn(laser, bodies, report)
  local first, struck
  for _, body in ipairs(bodies) do
    local place = body.side ~= laser.side and Lasers.touch(laser, body)
    if place and laser.head then
      report(Lasers.land(laser, body, place), body)
    elseif place and (not first or place < first) then
      first, struck = place, body
    end
  end
  if struck then report(Lasers.land(laser, struck, first), struck) end
end

return contacts
