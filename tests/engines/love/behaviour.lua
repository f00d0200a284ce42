-- What a game relies on, against values worked out by hand. behaviour.py makes the presets and the later exports.
require("harness")
local shotglass = require("shotglass")

local tests = {}

local function step(effect, ticks)
  for _ = 1, ticks do effect:update(1 / 60) end
end

local function near(got, x, y)
  assert(math.abs(got.x - x) + math.abs(got.y - y) < 0.01, ("%g, %g is not %g, %g"):format(got.x, got.y, x, y))
end

local function isOnly(list, item) return #list == 1 and list[1] == item end

local function logOf(owner, callback)
  local heard = {}
  owner[callback] = function(first, second) heard[#heard + 1] = {first, second} end
  return heard
end

local function pixelsOf(bullets)
  local canvas = love.graphics.newCanvas(64, 64)
  canvas:renderTo(function()
    love.graphics.push()
    love.graphics.translate(32, 32)
    bullets:draw()
    love.graphics.pop()
  end)
  return canvas:newImageData()
end

function tests.aFastBulletHitsOnItsWay(bullets)
  bullets.bodies[1] = {x = 150, y = 0, radius = 10, side = "player"}
  local hits = logOf(bullets, "onHit")
  local shot, friendly = bullets:fire("dot", 0, 0, 0, 6000), bullets:fire("dot", 0, 0, 0, 6000, {side = "player"})
  bullets:update(2 / 60)
  assert(#hits == 1 and hits[1][1] == shot and hits[1][2] == bullets.bodies[1] and isOnly(bullets.live, friendly))
  near(shot, 136, 0)
  assert(#bullets:collide(150, 0, 10, "enemy") == 0 and isOnly(bullets:collide(150, 0, 10), friendly))
end

function tests.aNearMissGrazesOnce(bullets)
  bullets.bodies[1] = {x = 50, y = 15, radius = 3, graze = 10}
  local grazes, fired = logOf(bullets, "onGraze"), logOf(bullets, "onFire")
  local close, far = bullets:fire("dot", 0, 0, 0, 120), bullets:fire("dot", 0, -3, 0, 120)
  step(bullets, 60)
  assert(#grazes == 1 and grazes[1][1] == close and #fired == 2 and isOnly(bullets:graze(120, 0, 20), far))
end

function tests.cancelReflectAndClear(bullets)
  local shots = {}
  for i, x in ipairs({0, 30, 100}) do shots[i] = bullets:fire("dot", x, 0, 90, 60) end
  assert(isOnly(bullets:cancel(0, 0, 10), shots[1]) and isOnly(bullets:reflect(40, 0, 10), shots[2]))
  step(bullets, 60)
  near(shots[2], -30, 0)
  assert(isOnly(bullets:cancel(), shots[3]) and not shots[2].dead)
  bullets:clear()
  assert(#bullets.live == 0 and shots[2].dead)
end

function tests.theFirstVolleyIsAimed(bullets)
  bullets:start("aimed", 0, 0):aim(300, 0)
  step(bullets, 6)
  near(bullets.live[1], 12, 0)
end

function tests.aBeamWarnsAndThenBurnsTheFirstBodyBehindALens(bullets)
  bullets.lenses[1] = shotglass.lens("glass")
  bullets.bodies = {{x = 150, y = -15, radius = 5}, {x = 100, y = 0, radius = 5}}
  local hits = logOf(bullets, "onHit")
  bullets:laser("beam", -50, 30, 0)
  step(bullets, 29)
  assert(#hits == 0)
  step(bullets, 3)
  assert(#hits == 3 and hits[3][2] == bullets.bodies[2])
  near(hits[1][1], 100 - 500 / math.sqrt(10900), 150 / math.sqrt(10900))
end

function tests.boundsFollowTheView(bullets)
  bullets.viewMargin = 10
  local inside = bullets:fire("dot", 41, 0, 0, 0)
  bullets:fire("dot", 43, 0, 0, 0)
  pixelsOf(bullets)
  step(bullets, 1)
  assert(isOnly(bullets.live, inside))
end

function tests.smoothDrawingShowsTheWayBetweenTicks(bullets)
  bullets.smooth = true
  bullets:fire("dot", -10, 0, 0, 2400)
  bullets:update(1.25 / 60)
  assert(pixelsOf(bullets):getPixel(32, 32) > 0.9 and pixelsOf(bullets):getPixel(62, 32) == 0)
end

function tests.damageRunsThePhases()
  local fight = shotglass.fight("duel")
  local changes = logOf(fight, "onPhase")
  step(fight, 10)
  assert(#fight.bullets.live > 0)
  fight:damage(fight.boss, 49)
  fight:shoot()
  step(fight, 60)
  assert(#changes == 2 and changes[1][2] == "Phase 1" and changes[2][1] == 2 and changes[2][2] == "Second")
  assert(fight.boss.health == 50 and #fight.bullets.live == 0 and not fight.won)
  fight:damage(fight.boss, 50)
  step(fight, 2)
  assert(fight.won and fight.score == 1000)
end

function tests.burstsAndArenasAreStillSheets()
  assert(shotglass.sheet("duel").preset.frames == 1 and shotglass.sheet("impact.burst").preset.frames > 1)
end

local function install(export, bullets)
  for _, file in ipairs(love.filesystem.getDirectoryItems("exports/" .. export)) do
    local copy = assert(io.open(love.filesystem.getSource() .. "/shotglass/data/" .. file, "wb"))
    copy:write((love.filesystem.read("exports/" .. export .. "/" .. file)))
    copy:close()
  end
  love.timer.sleep(0.25)
  shotglass.reload()
  return pixelsOf(bullets):getPixel(32, 32)
end

function tests.liveReloadKeepsTheStateAndTheLastGoodExport(bullets)
  local fight, shot = shotglass.fight("duel"), bullets:fire("dot", 0, 0, 0, 0)
  fight:damage(fight.boss, 10)
  step(fight, 5)
  local flying = #fight.bullets.live
  for _, export in ipairs({"first", "half", "cut", "garbage"}) do
    local red, green = install(export, bullets)
    assert(red > 0.9 and green < 0.3, export)
  end
  local red, green = install("green", bullets)
  step(fight, 1)
  assert(green > 0.9 and red < 0.3 and not shot.dead)
  assert(fight.boss.health == 90 and fight.boss.radius == 33, fight.boss.radius)
  assert(flying == 4 and #fight.bullets.live == flying, #fight.bullets.live)
  install("first", bullets)
end

function love.load()
  for _, test in pairs(tests) do test(shotglass.bullets()) end
  love.event.quit()
end
