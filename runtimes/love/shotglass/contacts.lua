-- What bullets meet: lenses, walls and bodies. Each is tested along the whole of a bullet's last move.
-- A body has x, y and a radius. With a `side`, only the other side hits it, and with `graze` near misses count.
local here = (...):match("^(.*%.)")
local numbers = require(here .. "numbers")
local Lasers = require(here .. "lasers")

local contacts = {}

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
