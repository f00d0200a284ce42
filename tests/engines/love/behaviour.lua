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

local function pictureOf(draw, side)
  local canvas = love.graphics.newCanvas(side, side)
  canvas:renderTo(function()
    love.graphics.push()
    love.graphics.translate(side / 2, side / 2)
    draw()
    love.graphics.pop()
  end)
  return canvas:newImageData()
end

local function pixelsOf(effect) return pictureOf(function() effect:draw() end, 64) end

-- The error must name this file, and so the game's own line.
local function refuses(words, call)
  local isDone, message = pcall(call)
  assert(not isDone and message:find("^main%.lua:%d+: Shotglass: ") and message:find(words, 1, true), message)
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

function tests.placedEnemiesAndItemsTakePartAndHoldTheBossBack()
  local fight = shotglass.fight("camp")
  local phases, deaths, items = logOf(fight, "onPhase"), logOf(fight, "onDeath"), logOf(fight, "onPickUp")
  local turret = fight.foes[2]
  step(fight, 30)
  assert(#fight.foes == 2 and turret.preset == fight.preset.enemies[1] and turret.health == 5)
  assert(#phases == 0 and fight.bullets:count() == 0)
  local picture = pictureOf(function() fight:draw() end, 256)
  assert(picture:getPixel(228, 28) > 0.9 and picture:getPixel(28, 228) > 0.9 and picture:getPixel(28, 28) == 0)
  assert(select(3, pictureOf(function() fight:drawSky() end, 8):getPixel(0, 0)) == 1)
  fight:damage(turret, 5)
  assert(deaths[1][1] == turret and turret.health == 0 and fight.score == 70)
  fight:update(2 / 60, -100, 100)
  assert(#phases == 1 and isOnly(fight.foes, fight.boss) and #items == 1 and items[1][1] == fight.preset.items[1])
end

function tests.aFightFiresInTheSameTickAsAGame()
  local fight, game = shotglass.fight("camp"), shotglass.game("camp")
  local inFight, inGame = logOf(fight, "onFire"), logOf(game, "onFire")
  fight:shoot()
  fight:update(1 / 60)
  game:steer(0, 0, 0, 0, {fire = true})
  game:step()
  assert(#inFight == 1 and #inGame == 1 and inGame[1][1].name == "dot.bullet")
  near(inFight[1][1], inGame[1][1].x, inGame[1][1].y - 10)
  assert(inFight[1][1].preset.preset_name == "dot.bullet")
  local other = shotglass.fight("camp")
  local ofBullets = logOf(other.bullets, "onFire")
  other:shoot()
  other:update(1 / 60)
  assert(#ofBullets == 1)
end

function tests.aGameFollowsTheKeysAndRecordsThem()
  local game, again = shotglass.game("camp"), shotglass.game("camp")
  local items, isDown = logOf(game, "onPickUp"), love.keyboard.isScancodeDown
  love.keyboard.isScancodeDown = function(key) return key == "a" end
  game:update(0.5)
  love.keyboard.isScancodeDown = isDown
  game:update(0.5)
  near(game.player, -game.preset.player.speed / 2, 100)
  assert(game.tick == 60 and #items == 1 and items[1][1].preset == shotglass.preset("block.sprite"))
  again:replay(game:recording())
  assert(again.tick == 0 and again:stateHash() ~= game:stateHash())
  step(again, 60)
  assert(again:stateHash() == game:stateHash())
end

function tests.aGameFeelsATapBetweenTwoFramesButNoneFromItsPause()
  local game = shotglass.game("stock:raid")
  local bombs = logOf(game, "onBomb")
  love.handlers.keypressed("x", "x", false)
  love.timer.sleep(0.15)
  step(game, 2)
  assert(#bombs == 0)
  love.timer.sleep(0.002)
  love.handlers.keypressed("x", "x", false)
  step(game, 2)
  assert(#bombs == 1)
end

function tests.aGameKeepsToItsRectangle()
  local game = shotglass.game("camp")
  local picture = pictureOf(function() game:draw(0, -32, 32, 32) end, 64)
  assert(select(4, picture:getPixel(31, 32)) == 0 and select(4, picture:getPixel(32, 32)) == 1)
end

function tests.aBulletKeepsItsIdentityAndTheGamesKeys(bullets)
  bullets:fire("dot", 0, 0, 0, 60).name = "mine"
  for _ = 1, 200 do bullets:fire("dot", 0, 0, 0, 60, {lifetime = 0.05}) end
  step(bullets, 10)
  collectgarbage()
  local shot = bullets.live[1]
  assert(#bullets.live == 1 and shot.name == "mine" and shot.preset == shotglass.preset("dot.bullet"))
  shot.dx, shot.dy, shot.speed, shot.side, shot.damage = 0, 1, 120, "player", 3
  step(bullets, 10)
  near(shot, 10, 20)
  assert(isOnly(bullets:collide(10, 20, 1, "player"), shot) and shot.dead and shot.damage == 3)
end

function tests.visitSeesEachMoveOnceAndMayRemove(bullets)
  local moves, shot = {}, bullets:fire("dot", 0, 0, 180, 60)
  bullets:start("aimed", 0, 0):aim(300, 0)
  bullets:update(3, function(bullet)
    moves[bullet] = (moves[bullet] or 0) + 1
    assert(bullet == shot or math.abs(bullet.x - 2 * moves[bullet]) < 0.01)
    bullet.dead = bullet.x < -4.5
  end)
  assert(moves[shot] == 5 and shot.dead and bullets:count() > 1)
end

function tests.wallsStopBulletsAndStoppedPatternsRest(bullets)
  bullets.walls[1] = {left = 50, top = -math.huge, right = math.huge, bottom = math.huge}
  local pattern, hits = bullets:start("aimed", 0, 0), logOf(bullets, "onHit")
  pattern:aim(300, 0)
  step(bullets, 1)
  pattern:stop()
  local shot = bullets.live[1]
  step(bullets, 120)
  near(shot, 50, 0)
  assert(shot.dead and #hits == 0 and #bullets.live == 0)
end

function tests.aLensBendsTheBulletsThatItIsShown(bullets)
  local lens, shot = shotglass.lens("glass", 0, 5), bullets:fire("dot", -15, 30, 0, 600)
  lens.glasses[1].y, lens.glasses[1].gain = 0, 3
  bullets:update(5 / 60, function(bullet) lens:bend(bullet) end)
  near(shot, 3500 / math.sqrt(10900), 30 - 1050 / math.sqrt(10900))
  assert(shot.damage == 3)
end

function tests.aRunawayScriptStopsOnlyThePatterns(bullets)
  bullets:start("runaway", 0, 0)
  assert(not bullets.fault)
  bullets:update(70)
  assert(bullets.fault:find("runaway.xml", 1, true) and bullets:count() == 0, bullets.fault)
end

function tests.aChangedFieldChangesTheEffectsOfItsPreset()
  local shield = shotglass.shield("hull")
  local preset, color = shield.preset, shield.preset.color
  assert(preset == shotglass.preset("hull.shield") and shotglass.sprite(preset.sprite).preset == preset.sprite)
  preset.color, preset.sound = {0, 1, 0, 1}, print
  local red, green = pixelsOf(shield):getPixel(62, 32)
  assert(green > 0 and red == 0)
  preset.color[1], preset.color[2] = 1, 0
  red, green = pixelsOf(shield):getPixel(62, 32)
  assert(red > 0 and green == 0)
  preset.radius = -1
  refuses("radius", function() shield:update(0) end)
  assert(preset.radius == 36)
  preset.color = color
end

function tests.aSpritesTextChanges()
  local function inkOf(sprite)
    local ink = 0
    pixelsOf(sprite):mapPixel(function(_, _, red, green, blue, alpha)
      ink = ink + red
      return red, green, blue, alpha
    end)
    return ink
  end
  for _, name in ipairs({"block", "stock:pixel"}) do
    local sprite = shotglass.sprite(name)
    sprite.text, sprite.cell = 1, 2
    local one = inkOf(sprite)
    sprite.text = "111"
    assert(one > 0 and inkOf(sprite) == 3 * one)
    sprite.color = {0, 1, 0}
    assert(inkOf(sprite) == 0)
  end
end

function tests.drawingFollowsTheGraphicsStateAndLeavesIt(bullets)
  local graphics, game = love.graphics, shotglass.game("stock:demo")
  bullets:fire("dot", 5, 0, 0, 0)
  local picture = pictureOf(function()
    graphics.push("all")
    graphics.rotate(math.pi / 2)
    graphics.scale(2)
    graphics.setColor(0.5, 1, 1)
    graphics.setScissor(32, 0, 32, 64)
    graphics.setBlendMode("subtract")
    local canvas = graphics.getCanvas()
    game:draw(-9, -9, -5, -5)
    bullets:draw()
    assert(graphics.getCanvas() == canvas and graphics.getBlendMode() == "subtract" and not graphics.getShader())
    assert(graphics.getScissor() == 32 and graphics.getColor() == 0.5 and graphics.getStackDepth() == 2)
    graphics.pop()
  end, 64)
  assert(math.abs(picture:getPixel(36, 42) - 0.5) < 0.02 and picture:getPixel(28, 42) == 0)
end

function tests.badInputIsRefusedAtTheGamesLine(bullets)
  local shot, shield = bullets:fire("dot", 1, 2, 0, 0), shotglass.shield("hull")
  refuses("nan is out of range", function() bullets:fire("dot", 0 / 0, 0, 0, 0) end)
  refuses("nan is out of range", function() shot.x = 0 / 0 end)
  refuses("dt: nan is out of range", function() bullets:update(0 / 0) end)
  refuses('did you mean "dot"', function() bullets:fire("dots", 0, 0, 0, 0) end)
  refuses('"shoot" is not one of bomb, down', function() shotglass.game("camp"):steer(0, 0, 0, 0, {shoot = true}) end)
  refuses('only "dot.bullet"', function() shotglass.shield("dot") end)
  refuses("rank: 9 is out of range, expected 0 to 1", function() shotglass.game("camp", {rank = 9}) end)
  refuses("did not expect a nil value", function() bullets:fire("dot", 0, 0) end)
  refuses("replay", function() shotglass.game("camp"):replay("{") end)
  shield:release()
  refuses("has been destroyed", function() shield:hit(0, 0) end)
  near(shot, 1, 2)
end

function tests.anEffectGoesWithItsTable(bullets)
  local handle = shotglass.shield("hull").handle
  bullets:start("aimed", 0, 0)
  collectgarbage()
  collectgarbage()
  refuses("has been destroyed", function() require("shotglass.core").sg.step(handle) end)
  bullets:update(1)
  assert(bullets:count() > 1)
end

-- So it is as fast where LÖVE has no JIT.
function tests.luaDoesNothingForEachBullet()
  local function instructionsFor(count)
    local bullets, instructions = shotglass.bullets(), 0
    bullets.bodies[1] = {x = 500, y = 500, radius = 1}
    for _ = 1, count do bullets:fire("dot", 0, 0, 0, 60) end
    for frame = 1, 2 do
      collectgarbage()
      if frame == 2 then debug.sethook(function() instructions = instructions + 1 end, "", 1) end
      bullets:update(1 / 60)
      pixelsOf(bullets)
    end
    debug.sethook()
    return instructions
  end
  jit.off()
  jit.flush()
  local few, many = instructionsFor(100), instructionsFor(10000)
  jit.on()
  assert(few > 100 and many < few + 100, few .. " and " .. many)
end

function tests.burstsAndArenasAreStillSheets()
  local burst = shotglass.sheet("impact.burst")
  local first = pixelsOf(burst):getString()
  step(burst, 5)
  assert(pixelsOf(burst):getString() ~= first and select(4, pixelsOf(shotglass.sheet("duel")):getPixel(0, 0)) == 1)
end

local function install(export, bullets)
  local bundle = assert(io.open(love.filesystem.getSource() .. "/shotglass/presets.shotglass", "wb"))
  bundle:write((love.filesystem.read("exports/" .. export)))
  bundle:close()
  love.timer.sleep(0.25)
  local isTaken, reason = shotglass.reload()
  assert(isTaken or export == "first" or reason:find("export the presets again"), reason)
  return pixelsOf(bullets):getPixel(32, 32)
end

function tests.liveReloadKeepsTheStateAndTheLastGoodExport(bullets)
  local fight, shot = shotglass.fight("duel"), bullets:fire("dot", 0, 0, 0, 0)
  fight:damage(fight.boss, 10)
  step(fight, 5)
  local flying = #fight.bullets.live
  for _, export in ipairs({"first", "flipped", "cut", "garbage"}) do
    local red, green = install(export, bullets)
    assert(red > 0.9 and green < 0.3, export)
  end
  local red, green = install("green", bullets)
  step(fight, 1)
  assert(green > 0.9 and red < 0.3 and not shot.dead)
  assert(fight.boss.health == 90 and fight.boss.radius == 33, fight.boss.radius)
  assert(fight.boss.preset.radius == 33 and fight.preset == shotglass.preset("duel.arena"))
  assert(flying == 4 and #fight.bullets.live == flying, #fight.bullets.live)
  install("first", bullets)
end

function love.load()
  local status = 0
  for name, test in pairs(tests) do
    local hasPassed, message = xpcall(test, debug.traceback, shotglass.bullets())
    if not hasPassed then
      io.stderr:write(name, ": ", tostring(message), "\n")
      status = 1
    end
  end
  love.event.quit(status)
end
