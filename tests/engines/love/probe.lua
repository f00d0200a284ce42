-- Runs each exported preset as its entry in cases.json says, and saves its picture and its state.
local harness = require("harness")
local shotglass = require("shotglass")
local core = require("shotglass.core")

local TICK = 1 / 60
local probes = {}

local function shotsOf(bullets)
  local shots = {}
  for i, bullet in ipairs(bullets.live) do shots[i] = {position = {bullet.x, bullet.y}} end
  return shots
end

function probes.bullet(preset, ticks, case)
  local bullets, back, entry = shotglass.bullets(), 200 * ticks * TICK, nil
  for _, listed in ipairs(shotglass.index) do entry = listed.name == case.preset and listed or entry end
  bullets:fire(entry.name, preset.pivot[1] - back * math.cos(math.rad(preset.facing)),
    preset.pivot[2] - back * math.sin(math.rad(preset.facing)), preset.facing, 200)
  bullets:update(ticks * TICK)
  return function() bullets:draw() end, {name = entry.name, title = entry.title, meta = preset.meta}
end

function probes.pattern(preset, ticks, case)
  local left, top = -preset.area[1] / 2 - preset.emitter[1], -preset.area[2] / 2 - preset.emitter[2]
  local edges = {left = left, top = top, right = left + preset.area[1], bottom = top + preset.area[2]}
  local bullets = shotglass.bullets(unpack(preset.bounds))
  local pattern = bullets:start(preset, 0, 0)
  pattern:aim(unpack(preset.target))
  bullets.edges, pattern.rank = edges, case.rank
  -- Frames that are no whole number of ticks must come to the same.
  for _ = 1, 37 do bullets:update(ticks * TICK / 37) end
  return function()
    love.graphics.translate(unpack(preset.emitter))
    bullets:draw()
  end, {bullets = #bullets.live, shots = shotsOf(bullets)}
end

function probes.fight(preset, ticks, case)
  local fight = shotglass.fight(preset, {phase = case.phase > 0 and case.phase or nil, rank = case.rank})
  for _ = 1, ticks do fight:update(TICK) end
  local boss = fight.boss and {health = fight.boss.health, phase = fight.phase, position = {fight.boss.x, fight.boss.y}}
  return function()
    fight:drawSky()
    fight:drawGround()
    fight:draw()
  end, {bullets = #fight.bullets.live, shots = shotsOf(fight.bullets), boss = boss}
end

function probes.game(preset, ticks, case)
  local game = shotglass.game(preset)
  game:replay(case.replay)
  for _ = 1, ticks do game:step() end
  return function() game:draw() end, {hash = game:stateHash()}
end

function probes.burst(preset, ticks)
  local bullets = shotglass.bullets()
  bullets:setOff(preset, 0, 0)
  bullets:update(ticks * TICK)
  return function() bullets:draw() end, {}
end

-- As the editor shows one: a beam onto a wall, or a ribbon along a wave.
function probes.laser(preset, ticks)
  local bullets, isCurved = shotglass.bullets(), preset.path == "curved"
  bullets.walls[1] = not isCurved and {left = 130, top = -9, right = 150, bottom = 9} or nil
  local head = bullets:laser(preset, -130, isCurved and 36 or 0, 0, {lifetime = 1.5, speed = 0})
  for tick = 1, ticks do
    if isCurved then head.x, head.y = 130 * (tick / 32 - 1), 36 * math.cos(math.rad(450 * tick / 64)) end
    bullets:update(TICK)
  end
  return function() bullets:draw() end, {}
end

function probes.shield(preset, ticks)
  local shield, sprite = shotglass.shield(preset), preset.sprite and shotglass.sprite(preset.sprite)
  for tick = 0, ticks do
    if tick > 0 then shield:update(TICK) end
    for _, hit in ipairs(preset.hits) do
      if hit.tick == tick then shield:hit(hit.at[1] + preset.offset[1], hit.at[2] + preset.offset[2], hit.damage) end
    end
  end
  return function()
    if sprite then sprite:draw() end
    shield:draw()
  end, {}
end

function probes.sprite(preset, ticks)
  local sprite = shotglass.sprite(preset)
  sprite:play()
  sprite:update(ticks * TICK)
  return function() sprite:draw() end, {}
end

function probes.trail(preset, ticks)
  local trail = shotglass.trail(preset)
  for _ = 1, ticks do trail:followPath(TICK) end
  local sprite = preset.sprite and shotglass.sprite(preset.sprite, math.floor(trail.x + 0.5), math.floor(trail.y + 0.5))
  return function()
    love.graphics.translate(-preset.screen[1] / 2, -preset.screen[2] / 2)
    trail:drawBackground()
    if not preset.over_sprite then trail:draw() end
    if sprite then sprite:draw() end
    if preset.over_sprite then trail:draw() end
  end, {}
end

function probes.lens(preset, _, case)
  local lens, rays, flown = shotglass.lens(preset), {}, {}
  for i, start in ipairs(case.rays) do
    local dx, dy = math.cos(math.rad(start[3])), math.sin(math.rad(start[3]))
    local ray = lens:trace(start[1], start[2], dx, dy)
    rays[i] = {points = ray.points, angle = math.deg(math.atan2(ray.dy, ray.dx)), damage = ray.gain}
    -- Steps of 10 pixels end exactly on many a lens, which must still count once.
    local bullet = {x = start[1], y = start[2], dx = dx, dy = dy, speed = 600, damage = 1}
    for _ = 1, 500 do
      bullet.lastX, bullet.lastY = bullet.x, bullet.y
      bullet.x, bullet.y = bullet.x + bullet.dx * 10, bullet.y + bullet.dy * 10
      lens:bend(bullet)
    end
    flown[i] = {angle = math.deg(math.atan2(bullet.dy, bullet.dx)), damage = bullet.damage}
  end
  return function() lens:draw() end, {rays = rays, flown = flown}
end

function probes.palette(preset, _, case)
  local zoom, colours = case.zoom, love.graphics.newImage("colours.png")
  local width, height = colours:getDimensions()
  local screen = shotglass.screen({palette = preset, width = width / zoom, height = height / zoom})
  return function()
    -- The screen magnifies by itself.
    love.graphics.scale(1 / zoom)
    love.graphics.translate(-width / 2, -height / 2)
    screen:draw(function() love.graphics.draw(colours, (screen.width - width) / 2, (screen.height - height) / 2) end)
  end, {}
end

function probes.preview(preset, ticks)
  local sheet = shotglass.sheet(preset)
  sheet:update(ticks * TICK)
  return function() sheet:draw() end, {}
end

local function picture(draw, width, height, zoom)
  local canvas = love.graphics.newCanvas(width, height)
  love.graphics.push("all")
  love.graphics.setCanvas(canvas)
  love.graphics.clear(0x18 / 255, 0x20 / 255, 0x30 / 255)
  love.graphics.translate(width / 2, height / 2)
  -- A canvas is upside down to OpenGL. Drawn the other way up, an edge through a pixel's middle falls as in a window.
  love.graphics.scale(zoom, -zoom)
  draw()
  love.graphics.pop()
  local flipped, upright = canvas:newImageData(), love.image.newImageData(width, height)
  for y = 0, height - 1 do upright:paste(flipped, 0, y, 0, height - 1 - y, width, 1) end
  return upright:encode("png"):getString()
end

function love.load()
  for _, case in ipairs(core.evaluate(core.sg.lua_from_json((love.filesystem.read("cases.json"))))) do
    local draw, state = probes[case.probe](shotglass.preset(case.preset), case.tick, case)
    harness.save(case.number .. ".png", picture(draw, case.size[1], case.size[2], case.zoom))
    harness.save(case.number .. ".json", harness.json(state))
  end
  love.event.quit()
end
