-- A whole shmup around a stock fight. Run it with:
--   shotglass export stock:raid --to love -o examples/love && love examples/love
local shotglass = require("shotglass")

local isDown = love.keyboard.isScancodeDown
local fight, rules, ship, shield, lives, bombs, grazes, safeFor, title

local function startFight()
  fight = shotglass.fight("raid")
  rules = fight.preset.player
  ship, shield = shotglass.sprite(rules.sprite), shotglass.shield(rules.shield)
  lives, bombs, grazes, safeFor, title = rules.health, rules.bombs, 0, 0, ""
  fight.bullets.smooth = true
  function fight.onPhase(_, name) title = name end
  function fight.onGraze() grazes = grazes + 1 end
  function fight.onHit(bullet, body)
    if body ~= fight.player or safeFor > 0 or lives == 0 then return end
    lives, safeFor = lives - 1, rules.grace
    shield:hit(bullet.x - bullet.dx * shield.preset.radius, bullet.y - bullet.dy * shield.preset.radius)
    if lives == 0 then ship:play({type = "explode"}) end
  end
end

local function steer(dt)
  local x = (isDown("right", "d") and 1 or 0) - (isDown("left", "a") and 1 or 0)
  local y = (isDown("down", "s") and 1 or 0) - (isDown("up", "w") and 1 or 0)
  local step = rules.speed * (isDown("lshift") and rules.focus or 1) * dt / math.max(math.sqrt(x * x + y * y), 1)
  local player, left, top, right, bottom = fight.player, unpack(fight.preset.floor)
  player.x = math.max(left + 10, math.min(right - 10, player.x + x * step))
  player.y = math.max(top + 10, math.min(bottom - 10, player.y + y * step))
  if isDown("space", "z") then fight:shoot() end
end

love.load = startFight

function love.update(dt)
  dt = math.min(dt, 0.1)
  shotglass.reload()
  if lives > 0 then steer(dt) end
  fight:update(dt)
  safeFor = safeFor - dt
  ship.x, ship.y, shield.x, shield.y = fight.player.x, fight.player.y, fight.player.x, fight.player.y
  ship.flash, shield.health = safeFor > 0 and 0.5 or 0, lives / rules.health
  ship:update(dt)
  shield:update(dt)
end

function love.keypressed(_, key)
  if key == "r" then startFight() end
  if key == "x" and bombs > 0 and lives > 0 then
    bombs, safeFor = bombs - 1, rules.bomb_time
    fight.bullets:cancel()
    fight.bullets:setOff("explosion", fight.player.x, fight.player.y, 0, 4, 190)
  end
end

function love.draw()
  local width, height = love.graphics.getDimensions()
  love.graphics.push()
  love.graphics.translate(width / 2, height / 2)
  fight:drawGround()
  ship:draw()
  shield:draw()
  fight:draw()
  love.graphics.pop()
  love.graphics.setColor(0, 0, 0.05, 0.75)
  love.graphics.rectangle("fill", 0, 0, width, 36)
  love.graphics.setColor(1, 0.4, 0.5, title == "" and 0 or 1)
  love.graphics.rectangle("fill", 10, 28, (width - 20) * fight.boss.health / fight.boss.preset.health, 4)
  love.graphics.setColor(1, 1, 1)
  love.graphics.print(("%d   Lives %d   Bombs %d   %s"):format(fight.score + 10 * grazes, lives, bombs, title), 10, 8)
  local ending = lives == 0 and "Game over. R starts again." or fight.won and "You win! R starts again."
  local hint = fight.tick < 300 and "Arrows fly, Space fires, Shift slows, X bombs, R restarts."
  love.graphics.printf(ending or hint or "", 0, height - 24, width, "center")
end
