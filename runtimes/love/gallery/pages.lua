-- One page for each module, and so an example of each. A page has its origin in its middle.
local shotglass = require("shotglass")

local pages = {}

local function fromHsv(hue, saturation, value)
  local function channel(shift)
    local sixths = (shift + hue / 60) % 6
    return value * (1 - saturation * math.max(0, math.min(sixths, 4 - sixths, 1)))
  end
  return channel(5), channel(3), channel(1)
end

function pages.bullet(preset)
  local size = math.max(preset.size, preset.height)
  local reach = math.max(330, size * 3)
  local bullets, large = shotglass.bullets(-3 * reach, -3 * reach, 3 * reach, 3 * reach), shotglass.bullets()
  large:fire(preset, preset.pivot[1], preset.pivot[2], preset.facing, 0)
  local page = {width = 2 * reach, height = 2 * reach, hint = "Magnified in the middle. Click for a ring in every hue."}
  local wait, turn = 0, 0
  function page.update(dt)
    wait = wait - dt
    if wait <= 0 then
      wait, turn = 0.4, turn + 7
      for angle = turn, turn + 359, 20 do
        local x, y = math.cos(math.rad(angle)) * reach * 0.42, math.sin(math.rad(angle)) * reach * 0.42
        bullets:fire(preset, x, y, angle, reach * 0.4, {turn_rate = 10})
      end
    end
    bullets:update(dt)
  end
  function page.press(x, y)
    for angle = 0, 359, 12 do bullets:fire(preset, x, y, angle, reach * 0.7, {hue = angle}) end
  end
  function page.draw()
    bullets:draw()
    love.graphics.scale(reach * 0.6 / size)
    large:draw()
  end
  for _ = 1, 200 do page.update(1 / 60) end
  return page
end

function pages.pattern(preset)
  local width, height = unpack(preset.area)
  local bullets = shotglass.bullets(-2 * width, -2 * height, 2 * width, 2 * height)
  local pattern = bullets:start(preset, unpack(preset.emitter))
  local page = {width = width, height = height, hint = "Drag to move it. Right-click to aim it."}
  local moving
  function page.update(dt) bullets:update(dt) end
  function page.drag(x, y)
    if moving then pattern.x, pattern.y = x, y else pattern:aim(x, y) end
  end
  function page.press(x, y, button)
    moving = button == 1
    page.drag(x, y)
  end
  function page.draw() bullets:draw() end
  bullets:update(2)
  return page
end

function pages.shield(preset)
  local shield, sprite = shotglass.shield(preset), preset.sprite and shotglass.sprite(preset.sprite)
  local page = {
    width = 2.6 * (preset.radius * preset.stretch[1] + math.abs(preset.offset[1])),
    height = 2.6 * (preset.radius * preset.stretch[2] + math.abs(preset.offset[2])),
    hint = "Click to hit it. Right-click to wear it down.",
  }
  -- Until the first click, it is hit every second.
  local wait, turn, down = 0, 0, 0
  function page.update(dt)
    wait, down = wait - dt, shield.health <= 0 and down + dt or 0
    if wait <= 0 then
      wait, turn = 1, turn + 2.4
      shield:hit(math.cos(turn) * page.width, math.sin(turn) * page.height)
    end
    if down > preset.burst + 1 then shield.health = 1 end
    shield:update(dt)
    if sprite then sprite:update(dt) end
  end
  function page.press(x, y, button)
    wait = math.huge
    shield:hit(x, y)
    if button == 2 then shield.health = shield.health - 0.25 end
  end
  function page.draw()
    if sprite then sprite:draw() end
    shield:draw()
  end
  return page
end

function pages.trail(preset)
  local trail, sprite = shotglass.trail(preset), preset.sprite and shotglass.sprite(preset.sprite)
  local width, height = unpack(preset.screen)
  local page = {width = width, height = height, hint = "Drag to steer. Let go, and it returns to its path."}
  local pointer
  function page.update(dt)
    if sprite then sprite:update(dt) end
    if pointer then
      local share = 1 - math.exp(-12 * dt)
      trail:move(trail.x + (pointer[1] - trail.x) * share, trail.y + (pointer[2] - trail.y) * share)
      trail:update(dt)
    elseif trail:followPath(dt) and preset.path.speed > 0 and #preset.path.points > 1 then
      trail = shotglass.trail(preset)
      trail:followPath(0)
    end
  end
  function page.drag(x, y) pointer = {x + width / 2, y + height / 2} end
  page.press = page.drag
  function page.release() pointer = nil end
  function page.draw()
    love.graphics.translate(-width / 2, -height / 2)
    trail:drawBackground()
    if not preset.over_sprite then trail:draw() end
    if sprite then
      sprite.x, sprite.y = trail.x, trail.y
      sprite:draw()
    end
    if preset.over_sprite then trail:draw() end
  end
  trail:followPath(math.min(preset.emitter.lifetime, 2))
  return page
end

function pages.sprite(preset)
  local NEXT_TILING = {square = "hexagon", hexagon = "triangle", triangle = "square"}
  local EXITS = {"explode", "teleport", "fade"}
  local sprite = shotglass.sprite(preset)
  sprite:play()
  local page = {
    width = 1.3 * math.max(1, preset.size[1] * preset.cell), height = 1.6 * math.max(1, preset.size[2] * preset.cell),
    hint = "Click to morph it. Right-click to explode, teleport or fade it.",
  }
  local exits, rested, touched = 0, 0, false
  function page.update(dt)
    sprite:update(dt)
    rested = sprite:finished() and rested + dt or 0
    local last = sprite.animation
    if not touched and rested > 1 then
      sprite:play()
    elseif touched and rested > 0.3 and last.type ~= "morph" and not last.reverse then
      sprite:play({type = last.type, reverse = true})
    end
  end
  function page.press(_, _, button)
    local last = sprite.animation
    if last.type == "morph" and not last.reverse then sprite.tiling = last.to end
    touched, exits = true, button == 1 and exits or exits % #EXITS + 1
    sprite:play({type = button == 1 and "morph" or EXITS[exits], to = NEXT_TILING[sprite.tiling], reverse = false})
  end
  function page.draw() sprite:draw() end
  return page
end

function pages.lens(preset)
  local left, top, right, bottom = unpack(preset.bounds)
  local centreX, centreY, reach = (left + right) / 2, (top + bottom) / 2, 2 * (right - left + bottom - top)
  local lens = shotglass.lens(preset)
  local bullets = shotglass.bullets(left - reach, top - reach, right + reach, bottom + reach)
  local page = {width = right - left, height = bottom - top, smooth = true,
    hint = "Drag a lens. Right-click to put down the player's."}
  local wait, held = 0, nil
  function page.update(dt)
    wait = wait - dt
    if wait <= 0 and preset.bullet then
      wait = 1 / 3
      for _, start in ipairs(lens:sources()) do bullets:fire(preset.bullet, start[1], start[2], start[3], 200) end
    end
    bullets:update(dt, function(bullet) lens:bend(bullet) end)
  end
  function page.drag(x, y)
    if held then held.x, held.y = x + centreX, y + centreY end
  end
  function page.press(x, y, button)
    local function away(glass) return (glass.x - x - centreX) ^ 2 + (glass.y - y - centreY) ^ 2 end
    if button == 2 then lens:place(x + centreX, y + centreY, 0) end
    for _, glass in ipairs(lens.glasses) do
      if not held or away(glass) < away(held) then held = glass end
    end
    page.drag(x, y)
  end
  local function drawRay(ray)
    for i, from in ipairs(ray.points) do
      local to = ray.points[i + 1] or {from[1] + ray.dx * reach, from[2] + ray.dy * reach}
      local r, g, b = fromHsv(lens:colorOf(from.gain))
      for _, stroke in ipairs({{width = 6, alpha = 0.08}, {width = 1.2, alpha = 0.7}}) do
        love.graphics.setColor(r, g, b, stroke.alpha)
        love.graphics.setLineWidth(stroke.width)
        love.graphics.line(from[1], from[2], to[1], to[2])
      end
    end
  end
  function page.draw()
    love.graphics.translate(-centreX, -centreY)
    for _, start in ipairs(lens:sources()) do
      drawRay(lens:trace(start[1], start[2], math.cos(math.rad(start[3])), math.sin(math.rad(start[3]))))
    end
    love.graphics.setColor(1, 1, 1)
    lens:draw()
    bullets:draw()
  end
  for _ = 1, 200 do page.update(1 / 60) end
  return page
end

function pages.palette(preset)
  local WIDTH, HEIGHT = 280, 84
  local spectrum = love.image.newImageData(WIDTH, HEIGHT)
  spectrum:mapPixel(function(x, y)
    local r, g, b = fromHsv(x / WIDTH * 360, math.min(0.85, 2 * y / HEIGHT), math.min(1, 2 - 2 * y / HEIGHT))
    return r, g, b, 1
  end)
  local image, picture = love.graphics.newImage(spectrum), love.graphics.newCanvas(WIDTH, HEIGHT)
  picture:setFilter("nearest")
  local screen = shotglass.screen({palette = preset})
  local page = {width = 320, height = 240, hint = "Every colour, the same snapped, and the swatches. Click to wobble."}
  function page.update(dt)
    screen:update(dt)
    picture:renderTo(function() screen:draw(function() love.graphics.draw(image) end) end)
  end
  function page.press() screen:wobble(8, 1, 4) end
  function page.draw()
    love.graphics.draw(image, -WIDTH / 2, -104)
    love.graphics.draw(picture, -WIDTH / 2, -12)
    local width = WIDTH / #preset.colors
    for i, color in ipairs(preset.colors) do
      love.graphics.setColor(color[1], color[2], color[3])
      love.graphics.rectangle("fill", (i - 1) * width - WIDTH / 2, 80, width, 24)
    end
  end
  page.update(0)
  return page
end

function pages.laser(preset)
  local bullets = shotglass.bullets(-900, -900, 900, 900)
  local page = {width = 640, height = 640, hint = "Click to fire it, and drag to sweep it."}
  local laser, angle, wait = nil, 0, 0
  function page.update(dt)
    wait = wait - dt
    if wait <= 0 then wait, laser = preset.warning + 2.5, bullets:laser(preset, -280, 0, angle, {lifetime = 2}) end
    laser.angle = angle
    bullets:update(dt)
  end
  function page.drag(x, y) angle = math.deg(math.atan2(y, x + 280)) end
  function page.press(x, y)
    page.drag(x, y)
    if laser.stop then laser:stop() end
    wait = 0
  end
  function page.draw() bullets:draw() end
  page.update(0)
  return page
end

function pages.burst(preset)
  local bullets, wait, seconds = shotglass.bullets(), 0, shotglass.sheet(preset).ticks / 60
  local page = {width = 320, height = 320, hint = "Click to set it off."}
  function page.press(x, y) bullets:setOff(preset, x, y) end
  function page.update(dt)
    wait = wait - dt
    if wait <= 0 then
      wait = seconds
      page.press(0, 0)
    end
    bullets:update(dt)
  end
  function page.draw() bullets:draw() end
  return page
end

function pages.arena(preset)
  local game = shotglass.game(preset)
  local page = {width = preset.size[1], height = preset.size[2], hint = "Play it with the keys that it names."}
  function page.update(dt) game:update(dt) end
  function page.draw() game:draw() end
  return page
end

function pages.font(preset)
  local sheet, line = shotglass.sheet(preset, 0, -30), shotglass.sprite(preset)
  local page = {width = sheet.width + 40, height = sheet.height + 120, hint = "Its letters, and text that changes."}
  local seconds = 0
  line.y = sheet.height / 2 + 10
  function page.update(dt)
    seconds = seconds + dt
    line.text = ("%06d"):format(seconds * 100)
  end
  function page.draw()
    sheet:draw()
    line:draw()
  end
  page.update(0)
  return page
end

function pages.ramp(preset)
  local sheet = shotglass.sheet(preset)
  local page = {width = sheet.width, height = sheet.height, hint = "The colours that it gives to a bullet or a laser."}
  function page.update() end
  function page.draw() sheet:draw() end
  return page
end

return pages
